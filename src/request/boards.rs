//! Boards in.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use crate::message::messages;
use crate::notation::{Axis, Base, Encoding, Item, Notation, Reader, messages as reading};
use crate::{Message, Place, Puzzle, Result, Rules};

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
    pub encoding: Option<Encoding>,
    pub has_header: bool,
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

/// What a command that takes N or a board was given.
pub enum Subject {
    Size(usize),
    Board(Puzzle),
}

impl Subject {
    pub fn into_board(self, rules: Rules) -> Result<Puzzle> {
        match self {
            Self::Size(n) => Puzzle::new(n)?.with_rules(rules),
            Self::Board(board) => Ok(board),
        }
    }
}

pub enum Input<'a> {
    /// Text in any encoding, and what to call it in a message.
    Text(Box<dyn Read + 'a>, Option<String>),
    /// A program's nested lists, written on one line. A place in them is given by indices.
    Values(String),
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
    /// One of its boards, or the fault in it.
    Entry(Result<Puzzle, Message>, Origin),
}

/// Which of an input's boards a result is for.
#[derive(Clone, Default, serde::Serialize)]
pub struct Origin {
    /// Its number among them, from 0.
    pub index: usize,
    #[serde(skip)]
    pub line: Option<u64>,
    /// What its JSON called it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<serde_json::Value>,
}

/// The first boards of an input.
pub struct Start {
    pub puzzles: Vec<Puzzle>,
    pub notes: Vec<Message>,
    pub has_more: bool,
}

/// Text that both the reader and the messages about it can see.
#[derive(Clone)]
struct Shared(std::rc::Rc<String>);

impl AsRef<[u8]> for Shared {
    fn as_ref(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl Reading {
    pub fn reader(self) -> Reader {
        Reader::new()
            .notation(self.from)
            .size(self.size)
            .first(self.first)
            .base(self.base)
            .by(self.by)
            .rules(self.rules)
            .encoding(self.encoding)
            .header(self.has_header)
            .expect_partial(self.purpose == Purpose::Complete)
            .expect_queens(self.purpose == Purpose::Check)
    }

    pub fn all<'a>(self, input: Input<'a>) -> impl Iterator<Item = Found> + 'a {
        let mut name = None;
        let mut values = None;
        let items = match input {
            Input::Text(text, own_name) => {
                name = own_name;
                self.reader().items(text)
            }
            Input::Values(text) => {
                let shared = values.insert(Shared(text.into())).clone();
                self.reader().of_passed_values().items(Cursor::new(shared))
            }
        };
        let placed = move |message: Message| match &values {
            Some(Shared(text)) => among_values(message, text),
            None => message.in_source(name.as_deref()),
        };
        let mut index = 0;
        items.map(move |item| match item {
            Item::Note(note) => Found::Note(placed(note)),
            Item::Entry { puzzle, line, id } => {
                let origin = Origin { index, line, id };
                index += 1;
                Found::Entry(puzzle.map_err(&placed), origin)
            }
        })
    }

    /// The first `most` boards. A fault among them is an error.
    pub fn first(self, most: usize, input: Input<'_>) -> Result<Start> {
        let mut start = Start {
            puzzles: Vec::new(),
            notes: Vec::new(),
            has_more: false,
        };
        let mut unsettled = Vec::new();
        for found in self.all(input) {
            match found {
                Found::Note(note) => unsettled.push(note),
                Found::Entry(..) if start.puzzles.len() == most => {
                    return Ok(Start {
                        has_more: true,
                        ..start
                    });
                }
                Found::Entry(puzzle, _) => {
                    start.puzzles.push(puzzle?);
                    start.notes.append(&mut unsettled);
                }
            }
        }
        start.notes.append(&mut unsettled);
        Ok(start)
    }

    /// The input's only board, and the notes on it.
    pub fn one(self, input: Input<'_>) -> Result<(Puzzle, Vec<Message>)> {
        let mut start = self.first(2, input)?;
        match start.puzzles.pop() {
            Some(puzzle) if start.puzzles.is_empty() => Ok((puzzle, start.notes)),
            _ => reading::several().refuse(),
        }
    }
}

/// Gives a message the indices of the value at its place, in place of a line and a character.
fn among_values(message: Message, text: &str) -> Message {
    let before = message.place().character.unwrap_or(1) - 1;
    let mut indices = Vec::new();
    let mut in_string = false;
    for character in text.chars().take(before) {
        match character {
            '"' => in_string ^= true,
            _ if in_string => {}
            '[' => indices.push(0),
            ']' => drop(indices.pop()),
            ',' => indices.last_mut().into_iter().for_each(|index| *index += 1),
            _ => {}
        }
    }
    message.at(Place {
        indices,
        ..Place::default()
    })
}
