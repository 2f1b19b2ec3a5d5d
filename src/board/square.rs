use std::fmt;

use serde::{Deserialize, Serialize};

use crate::message::Value;

/// A square, ordered by column and then by row. It prints as `[column, row]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize, Serialize)]
#[serde(from = "(u32, u32)", into = "(u32, u32)")]
pub struct Square {
    /// From 0, at the left.
    pub column: u32,
    /// From 0, at the top.
    pub row: u32,
}

impl Square {
    /// The square in `column` and `row`.
    pub const fn new(column: u32, row: u32) -> Self {
        Self { column, row }
    }

    /// Column + row, which is the same all along a rising diagonal.
    pub const fn sum(self) -> i64 {
        self.column as i64 + self.row as i64
    }

    /// Column - row, which is the same all along a falling diagonal.
    pub const fn difference(self) -> i64 {
        self.column as i64 - self.row as i64
    }
}

impl From<(u32, u32)> for Square {
    fn from((column, row): (u32, u32)) -> Self {
        Self { column, row }
    }
}

impl From<Square> for (u32, u32) {
    fn from(square: Square) -> Self {
        (square.column, square.row)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.column, self.row)
    }
}

impl From<Square> for Value {
    fn from(square: Square) -> Self {
        square.to_string().into()
    }
}
