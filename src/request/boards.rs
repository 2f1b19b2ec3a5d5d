//! Boards in and out.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::message::messages;
use crate::notation::{Axis, Base, Item, Notation, Reader, Values, Writer, reading_messages};
use crate::{Error, Message, Puzzle, Result, Rules};

messages! {
    File {
        cannot_read(path, cause) = "cannot read {path}: {cause}", "无法读取 {path}：{cause}";
    }
}

/// How to read boards, where their text does not settle it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    pub from: Option<Notation>,
    pub size: Option<usize>,
    pub base: Option<Base>,
    pub by: Option<Axis>,
    pub first: Option<usize>,
    pub rules: Option<Rules>,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Show,
    /// Stars among dots are then queens.
    Check,
    /// Several zeros in a list may then be meant as empty columns, so such a list needs a base.
    Complete,
}

pub enum Input<'a> {
    /// Text in any encoding, and what to call it in a message.
    Text(Box<dyn Read + 'a>, Option<String>),
    Values(Values),
}

impl Input<'_> {
    pub fn file(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        match File::open(path) {
            Ok(file) => Ok(Self::Text(Box::new(file), Some(name))),
            Err(error) => cannot_read(name, error.to_string()).refuse(),
        }
    }
}

/// What comes of an input, in its order.
#[allow(
    clippy::large_enum_variant,
    reason = "nearly all are entries, and each is used at once"
)]
pub enum Found {
    Note(Message),
    Entry(Entry),
}

/// One of an input's boards, or the fault in it.
pub struct Entry {
    pub puzzle: Result<Puzzle, Message>,
    /// Its number among them, from 0.
    pub index: usize,
    pub line: Option<u64>,
    /// What its JSON called it.
    pub id: Option<serde_json::Value>,
}

impl Reading {
    pub fn reader(self) -> Reader {
        let reader = Reader::new()
            .notation(self.from)
            .size(self.size)
            .first(self.first)
            .base(self.base)
            .by(self.by);
        reader
            .rules(self.rules)
            .expect_partial(self.purpose == Purpose::Complete)
            .expect_queens(self.purpose == Purpose::Check)
    }

    pub fn all<'a>(self, input: Input<'a>) -> impl Iterator<Item = Found> + 'a {
        let (items, source) = match input {
            Input::Text(text, source) => (self.reader().items(text), source),
            Input::Values(values) => (self.reader().items_of(values), None),
        };
        let mut indices = 0..;
        items.filter_map(move |item| {
            let (puzzle, line, id) = match item {
                Item::Text(_) => return None,
                Item::Note(note) => return Some(Found::Note(note.in_source(source.as_deref()))),
                Item::Board(puzzle, id, span) => (Ok(puzzle), span.place().line, id),
                Item::Fault(fault, id) => (
                    Err(fault.clone().in_source(source.as_deref())),
                    fault.place().line,
                    id,
                ),
            };
            Some(Found::Entry(Entry {
                puzzle,
                index: indices.next()?,
                line,
                id,
            }))
        })
    }

    /// The first `most` boards, the notes on them, and whether another follows. A fault among them is an error.
    pub fn first(self, most: usize, input: Input<'_>) -> Result<(Vec<Puzzle>, Vec<Message>, bool)> {
        let (mut puzzles, mut notes, mut settled) = (Vec::new(), Vec::new(), 0);
        for found in self.all(input) {
            match found {
                Found::Note(note) => notes.push(note),
                Found::Entry(_) if puzzles.len() == most => {
                    return Ok((puzzles, notes[..settled].into(), true));
                }
                Found::Entry(entry) => {
                    (_, settled) = (
                        puzzles.push(entry.puzzle.map_err(Error::Refused)?),
                        notes.len(),
                    )
                }
            }
        }
        Ok((puzzles, notes, false))
    }

    /// The input's only board, and the notes on it.
    pub fn one(self, input: Input<'_>) -> Result<(Puzzle, Vec<Message>)> {
        match self.first(2, input)? {
            (mut puzzles, notes, _) if puzzles.len() == 1 => Ok((puzzles.remove(0), notes)),
            _ => reading_messages::several().refuse(),
        }
    }
}

/// Refuses a puzzle that the writer's format cannot hold in full.
pub fn check_format(writer: &Writer, puzzle: &Puzzle) -> Result<()> {
    writer.refusal(puzzle).map_or(Ok(()), Message::refuse)
}
