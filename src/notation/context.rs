//! What a format knows beside its own lines: the options, and what stood before them.

use super::options::{Axis, Base, Encoding, Notation};
use super::text::headings::Heading;
use super::text::span::Span;
use crate::{Message, Rules};

/// The options of a [`Reader`](super::Reader).
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub from: Option<Notation>,
    pub size: Option<usize>,
    pub base: Option<Base>,
    pub by: Option<Axis>,
    pub first: Option<usize>,
    pub rules: Option<Rules>,
    pub encoding: Option<Encoding>,
    pub has_header: bool,
    pub expects_partial: bool,
    pub expects_queens: bool,
    /// Whether the text stands for a list that a program passed, and not for one that was saved.
    pub is_passed: bool,
}

/// A number that stood before a board.
pub struct Stated {
    pub value: usize,
    pub span: Span,
    /// Whether it was named n. A bare one may be a count instead.
    pub is_size: bool,
}

#[derive(Default)]
pub struct Context {
    pub options: Options,
    pub stated: Option<Stated>,
    /// The rules that the text gives the next board.
    pub rules: Option<Rules>,
    /// What the board's JSON calls it.
    pub id: Option<serde_json::Value>,
    pub heading: Option<Heading>,
    /// The notation of the last board.
    pub previous: Option<Notation>,
    /// The notes on the board that is being read.
    pub notes: Vec<Message>,
    /// Those on earlier boards.
    pub noted: Vec<Message>,
}

impl Context {
    /// Adds a note on the board that is being read. Each kind comes once in an input.
    pub fn note(&mut self, at: &Span, note: Message) {
        if !self
            .noted
            .iter()
            .chain(&self.notes)
            .any(|known| known.is_like(&note))
        {
            self.notes.push(note.on_line(at.line()));
        }
    }

    pub fn by(&self) -> Axis {
        self.options.by.unwrap_or(Axis::Column)
    }

    /// n, if an option or a line such as `n = 8` gave it.
    pub fn size(&self) -> Option<usize> {
        let stated = self.stated.as_ref().filter(|stated| stated.is_size);
        self.options.size.or(stated.map(|stated| stated.value))
    }

    pub fn is_from(&self, notation: Notation) -> bool {
        self.options.from == Some(notation)
    }
}
