//! Boards, choices and messages as the page holds them.

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::board::{Line, Parts};
use crate::choice::Choice;
use crate::classic::Search;
use crate::complete::logic::Unit;
use crate::error::check_size;
use crate::message::Piece;
use crate::{Language, Message, Puzzle, Result};

pub const MAX_N: usize = Search::MAX_N;

/// A board in one character a column, since a page of steps holds thousands: the row in base 36,
/// or a dot for an empty column.
pub fn packed(rows: &[impl Copy + Into<Option<u32>>]) -> String {
    let digit = |row: Option<u32>| char::from_digit(row?, 36);
    rows.iter()
        .map(|&row| digit(row.into()).unwrap_or('.'))
        .collect()
}

pub fn checked(parts: Parts) -> Result<Puzzle> {
    check_size(parts.n, 1..=MAX_N)?;
    parts.build()
}

pub fn empty_board(n: usize) -> Result<Puzzle> {
    checked(Parts::of(n, vec![]))
}

/// A column or a row, in the form that the page also has for regions.
pub fn unit_of(line: Line) -> Option<Unit> {
    match line {
        Line::Column(column) => Some(Unit::Column(column)),
        Line::Row(row) => Some(Unit::Row(row)),
        Line::Rising(_) | Line::Falling(_) => None,
    }
}

/// A choice, read from its name.
#[derive(Clone, Copy)]
pub struct Named<T>(pub T);

impl<'de, T: Choice> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        T::named(&name).map(Self).map_err(de::Error::custom)
    }
}

/// The choice, if one was made.
pub fn chosen<T>(named: Option<Named<T>>) -> Option<T> {
    named.map(|named| named.0)
}

/// A message in both languages, so that it outlives a change of language. The page joins the
/// pieces, and names the options after its own fields.
#[derive(Serialize)]
pub struct Wording {
    en: Vec<Piece>,
    zh: Vec<Piece>,
}

impl Wording {
    pub fn of(message: &Message) -> Self {
        Self {
            en: message.pieces(Language::English),
            zh: message.pieces(Language::Chinese),
        }
    }

    pub fn of_each(messages: &[Message]) -> Vec<Self> {
        messages.iter().map(Self::of).collect()
    }
}
