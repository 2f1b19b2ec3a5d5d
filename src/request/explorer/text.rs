//! Boards in and out, with the command line's own reader and writer.

use serde::Deserialize;
use serde_json::{Value, json};

use super::wire::{MAX_N, checked, empty_board, wording};
use crate::board::Parts;
use crate::choice::Choice;
use crate::notation::{Axis, Base, Format, Writer};
use crate::request::boards::{Input, Purpose, Reading};
use crate::request::grade::Grade;
use crate::{Control, Result};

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
    rules: Option<String>,
}

impl Pasted {
    /// The first board, and whether others follow.
    pub fn read(&self) -> Result<Value> {
        self.size.map(empty_board).transpose()?;
        let (from, base, by) = (choice(&self.from)?, choice(&self.base)?, choice(&self.by)?);
        let reading = Reading {
            from,
            base,
            by,
            size: self.size,
            first: self.first,
            rules: choice(&self.rules)?,
            purpose: Purpose::Complete,
        };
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
        let (base, by) = (
            choice(&self.base)?.unwrap_or(Base::Zero),
            choice(&self.by)?.unwrap_or(Axis::Column),
        );
        let (writer, puzzle) = (
            Writer::new(Format::named(&self.format)?).base(base).by(by),
            checked(self.puzzle)?,
        );
        Ok(match writer.refusal(&puzzle) {
            None => json!({ "text": writer.to_string(&puzzle)? }),
            Some(refusal) => json!({ "refusal": wording(&refusal) }),
        })
    }
}

/// What a program printed for a task.
#[derive(Deserialize)]
pub struct Output {
    puzzle: Parts,
    input: Text,
    expect: Option<String>,
    base: Option<String>,
    by: Option<String>,
}

impl Output {
    pub fn grade(self, control: &Control) -> Result<Value> {
        let reading = Reading {
            base: choice(&self.base)?,
            by: choice(&self.by)?,
            ..Reading::default()
        };
        let verdict = Grade {
            expect: choice(&self.expect)?,
            reading,
        }
        .run(&checked(self.puzzle)?, self.input.input(), control)?;
        let wrong = verdict
            .first_wrong()
            .filter(|board| board.n() <= MAX_N)
            .cloned()
            .map(Parts::from);
        Ok(
            json!({ "correct": verdict.correct, "findings": Vec::from_iter(verdict.findings.iter().map(wording)), "wrong": wrong }),
        )
    }
}

pub fn choice<T: Choice>(name: &Option<String>) -> Result<Option<T>> {
    name.as_deref().map(T::named).transpose()
}
