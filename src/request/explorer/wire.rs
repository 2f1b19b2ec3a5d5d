//! Boards and messages as the page holds them.

use serde_json::{Value, json};

use crate::board::Parts;
use crate::classic::Search;
use crate::error::check_size;
use crate::{Language, Message, Puzzle, Result};

pub const MAX_N: usize = Search::MAX_N;

/// A board in one character a column, since a page holds thousands: the row in base 36, or a dot.
pub fn packed(rows: Vec<Option<u32>>) -> String {
    rows.into_iter()
        .map(|row| row.and_then(|row| char::from_digit(row, 36)).unwrap_or('.'))
        .collect()
}

pub fn checked(parts: Parts) -> Result<Puzzle> {
    check_size(parts.n, 1..=MAX_N)?;
    parts.build()
}

pub fn empty_board(n: usize) -> Result<Puzzle> {
    checked(Parts::of(n, vec![]))
}

/// The page joins the pieces of its language, and names the options after its fields.
pub fn wording(message: &Message) -> Value {
    json!({
        "kind": message.name(),
        "pieces": { "en": message.pieces(Language::English), "zh": message.pieces(Language::Chinese) },
        "line": message.place().line,
        "character": message.place().character,
        "message": message.to_string(),
    })
}
