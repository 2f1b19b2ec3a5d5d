//! Boards in and out, with the command line's own reader and writer.

use serde::Deserialize;
use serde_json::{Value, json};

use super::wire::{checked, empty_board, wording};
use crate::Result;
use crate::board::Parts;
use crate::choice::Choice;
use crate::notation::{Axis, Base, Format, Writer};
use crate::request::boards::{Input, Purpose, Reading};

/// Text, or a file's bytes in whatever encoding it has.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Text {
    Typed(String),
    Bytes(Vec<u8>),
}

impl Text {
    pub fn input(&self) -> Input<'_> {
        let bytes = match self {
            Self::Typed(text) => text.as_bytes(),
            Self::Bytes(bytes) => bytes,
        };
        Input::Text(Box::new(bytes), None)
    }
}

/// The options are the command line's flags of the same names.
#[derive(Deserialize)]
pub struct Pasted {
    input: Text,
    from: Option<String>,
    base: Option<String>,
    by: Option<String>,
    size: Option<usize>,
    first: Option<usize>,
}

impl Pasted {
    /// The first board, and whether others follow.
    pub fn read(&self) -> Result<Value> {
        self.size.map(empty_board).transpose()?;
        let (from, base, by) = (choice(&self.from)?, choice(&self.base)?, choice(&self.by)?);
        let reading = Reading { from, base, by, size: self.size, first: self.first, purpose: Purpose::Complete };
        let (mut puzzles, notes, more) = reading.first(1, self.input.input())?;
        empty_board(puzzles[0].n())?;
        let notes: Vec<Value> = notes.iter().map(wording).collect();
        Ok(json!({ "puzzle": Parts::from(puzzles.remove(0)), "notes": notes, "more": more }))
    }
}

#[derive(Deserialize)]
pub struct Wanted {
    puzzle: Parts,
    format: String,
    base: Option<String>,
    by: Option<String>,
}

impl Wanted {
    /// The text, or why the format cannot hold the board, which is an answer like any other.
    pub fn write(self) -> Result<Value> {
        let (base, by) = (choice(&self.base)?.unwrap_or(Base::Zero), choice(&self.by)?.unwrap_or(Axis::Column));
        let (writer, puzzle) = (Writer::new(Format::named(&self.format)?).base(base).by(by), checked(self.puzzle)?);
        Ok(match writer.refusal(&puzzle) {
            None => json!({ "text": writer.to_string(&puzzle)? }),
            Some(refusal) => json!({ "refusal": wording(&refusal) }),
        })
    }
}

pub fn choice<T: Choice>(name: &Option<String>) -> Result<Option<T>> {
    name.as_deref().map(T::named).transpose()
}
