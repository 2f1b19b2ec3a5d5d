//! How values that JSON has no type for are written in answers.

use std::fmt::Display;

use serde::{Serialize, Serializer};

use crate::notation::{Setting, Writer};
use crate::{Puzzle, Square};

/// A count that is written as a decimal string, since JavaScript's numbers end at 2^53.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decimal(pub u128);

impl Serialize for Decimal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl From<u64> for Decimal {
    fn from(count: u64) -> Self {
        Self(count.into())
    }
}

/// What became of a board that was to be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Solved,
    Impossible,
    Unknown,
    /// It could not be read.
    Error,
}

/// A board as a list, with what is needed to read it back.
#[derive(Serialize)]
pub struct Listed {
    #[serde(flatten)]
    setting: Setting,
    pub board: Option<Vec<i32>>,
}

impl Listed {
    pub fn nothing() -> Self {
        Self {
            setting: Setting::default(),
            board: None,
        }
    }

    /// These queens under the rules of `puzzle`, in the base and the order of `lists`.
    pub fn new(puzzle: &Puzzle, queens: impl IntoIterator<Item = Square>, lists: &Writer) -> Self {
        Self {
            setting: lists.setting(puzzle),
            board: Some(lists.values(puzzle.n(), queens)),
        }
    }
}

/// Writes a value as it prints. It is for serde's `serialize_with`.
pub fn as_text<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

/// The same for a value that may be missing.
pub fn some_as_text<S: Serializer>(
    value: &Option<impl Display>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match value {
        Some(value) => as_text(value, serializer),
        None => serializer.serialize_none(),
    }
}
