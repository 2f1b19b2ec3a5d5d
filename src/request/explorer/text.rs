//! Text in and out, with the command line's own reader, writer and grader.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::Explorer;
use super::wire::{MAX_N, Named, Wording, checked, chosen, empty_board};
use crate::board::Parts;
use crate::grade::Expect;
use crate::notation::{Axis, Base, Format, Notation, Writer};
use crate::request::boards::{Input, Purpose, Reading};
use crate::request::grade::Grade;
use crate::{Control, Puzzle, Result, Rules};

/// What was typed, or a file's bytes in whatever encoding it has.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Text {
    Typed(String),
    File { base64: String },
}

impl Text {
    fn into_input(self) -> Result<Input<'static>> {
        let bytes = match self {
            Self::Typed(text) => text.into_bytes(),
            Self::File { base64 } => BASE64_STANDARD
                .decode(base64)
                .map_err(|error| Explorer::not_understood(error.to_string()))?,
        };
        Ok(Input::Text(Box::new(Cursor::new(bytes)), None))
    }
}

/// The options are the command line's flags of the same names.
#[derive(Deserialize)]
pub struct Pasted {
    input: Text,
    from: Option<Named<Notation>>,
    base: Option<Named<Base>>,
    by: Option<Named<Axis>>,
    size: Option<usize>,
    first: Option<usize>,
    rules: Option<Named<Rules>>,
    header: Option<String>,
    encoding: Option<String>,
}

#[derive(Serialize)]
pub struct Read {
    /// The first board.
    puzzle: Parts,
    notes: Vec<Wording>,
    /// Whether others follow.
    more: bool,
}

impl Pasted {
    pub fn read(self) -> Result<Read> {
        if let Some(size) = self.size {
            empty_board(size)?;
        }
        let reading = Reading {
            from: chosen(self.from),
            base: chosen(self.base),
            by: chosen(self.by),
            size: self.size,
            first: self.first,
            rules: chosen(self.rules),
            encoding: self.encoding.as_deref().map(str::parse).transpose()?,
            has_header: self.header.is_some(),
            purpose: Purpose::Complete,
        };
        let mut start = reading.first(1, self.input.into_input()?)?;
        let puzzle = start.puzzles.remove(0);
        empty_board(puzzle.n())?;
        Ok(Read {
            puzzle: puzzle.into(),
            notes: Wording::of_each(&start.notes),
            more: start.has_more,
        })
    }
}

#[derive(Deserialize)]
pub struct Wanted {
    puzzle: Parts,
    /// Without it, the simplest that holds the whole puzzle.
    format: Option<Named<Format>>,
    base: Option<Named<Base>>,
    by: Option<Named<Axis>>,
}

/// The text, or why the format cannot hold the board, which is an answer like any other.
#[derive(Serialize)]
pub struct Written {
    format: &'static str,
    text: Option<String>,
    refusal: Option<Wording>,
}

impl Wanted {
    pub fn write(self) -> Result<Written> {
        let puzzle = checked(self.puzzle)?;
        let writer_of = |format| {
            let writer = Writer::new(format);
            // Only a list has these options, and the page hides them for the other formats.
            if !matches!(format, Format::List | Format::Plain) {
                return writer;
            }
            let base = chosen(self.base).unwrap_or(Base::Zero);
            let by = chosen(self.by).unwrap_or(Axis::Column);
            writer.base(base).by(by)
        };
        let fits_a_list = writer_of(Format::List).to_string(&puzzle).is_ok();
        let format = match chosen(self.format) {
            Some(format) => format,
            None if fits_a_list => Format::List,
            None => Format::Json,
        };
        let text = writer_of(format).to_string(&puzzle);
        Ok(Written {
            format: format.name(),
            refusal: text
                .as_ref()
                .err()
                .map(|error| Wording::of(&error.message())),
            text: text.ok(),
        })
    }
}

/// What a program printed for a task.
#[derive(Deserialize)]
pub struct Output {
    puzzle: Parts,
    input: Text,
    expect: Option<Named<Expect>>,
    base: Option<Named<Base>>,
    by: Option<Named<Axis>>,
}

#[derive(Serialize)]
pub struct Graded {
    verdict: &'static str,
    findings: Vec<Wording>,
    /// The first wrong board, if the page can draw it.
    wrong: Option<Parts>,
}

impl Output {
    pub fn grade(self, control: &Control) -> Result<Graded> {
        let task = checked(self.puzzle)?;
        let request = Grade {
            expect: chosen(self.expect),
            reading: Reading {
                base: chosen(self.base),
                by: chosen(self.by),
                ..Reading::default()
            },
        };
        let verdict = request.run(&task, self.input.into_input()?, control)?;
        let is_drawable = |board: &&Puzzle| board.n() <= MAX_N;
        let wrong = verdict.first_wrong().filter(is_drawable);
        Ok(Graded {
            verdict: verdict.standing().into(),
            findings: Wording::of_each(&verdict.findings),
            wrong: wrong.cloned().map(Parts::from),
        })
    }
}
