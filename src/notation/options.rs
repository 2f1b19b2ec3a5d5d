//! The choices that reading and writing offer, with the names that users type.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use crate::choice::choice;
use crate::message::{Value, excerpt, terms};
use crate::{Error, Square};

/// A way to write a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// `[1, 3, 0, 2]`
    List,
    /// `1 3 0 2`
    Plain,
    /// A line such as `[0, 0, 1, 0]` for each row.
    Matrix,
    /// A line such as `..Q*` for each row, where `*` is a blocked square.
    Grid,
    /// `a3 b1 c4 d2`, where row 0 is the top rank.
    Squares,
    /// `2Q1/Q3/3Q/1Q2`
    Fen,
    /// A drawing for a terminal, with attacks marked.
    Board,
    /// The matrix, for a spreadsheet.
    Csv,
    /// The whole puzzle as one JSON object.
    Json,
    /// A picture.
    Svg,
    /// The puzzle for a SAT solver.
    Dimacs,
    /// The puzzle as a MiniZinc model.
    Minizinc,
}

choice!(Format, "format");

/// A way to read a board, for text that does not settle it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Notation {
    /// A row for each column, with or without brackets.
    List,
    /// Rows of 0 and 1, or all n by n of them on one line.
    Matrix,
    /// Rows of marks, where `*` is a blocked square.
    Grid,
    /// Chess squares such as `a3`, with rank 1 at the bottom.
    Squares,
    /// The first field of a chess position in FEN.
    Fen,
    /// A puzzle as a JSON object.
    Json,
    /// Rows of marks, where `*` is a queen.
    Stars,
    /// Spreadsheet cells such as `A2`, with row 1 at the top.
    Cells,
    /// Two numbers for each queen.
    Pairs,
    /// A list with one digit for each queen, such as `3142`.
    Digits,
    /// A CSPLib parameter file.
    Param,
    /// Facts for answer set programming.
    Asp,
    /// An index and a value for each queen, such as `{0: 1, 1: 3}` or `q0 = 1`.
    Assignments,
    /// A variable for each square, such as `x[1,0] = 1`.
    Variables,
    /// A SAT solver's model.
    Sat,
}

choice!(Notation, "notation");

/// What lists count from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
pub enum Base {
    /// From 0, with -1 for empty.
    #[strum(serialize = "0")]
    Zero,
    /// From 1, with 0 for empty.
    #[strum(serialize = "1")]
    One,
}

choice!(Base, "base");

impl Base {
    /// The number of the first row or column.
    pub(crate) fn first(self) -> u32 {
        match self {
            Self::Zero => 0,
            Self::One => 1,
        }
    }
}

/// What a list's index is, and what a pair of numbers starts with.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Display,
    IntoStaticStr,
    VariantArray,
    Deserialize,
    Serialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Axis {
    /// The column.
    Column,
    /// The row.
    Row,
}

choice!(Axis, "index");

impl Axis {
    /// The square of two numbers, of which the first is along this axis.
    pub(crate) fn square(self, first: u32, second: u32) -> Square {
        match self {
            Self::Column => Square::new(first, second),
            Self::Row => Square::new(second, first),
        }
    }

    pub(crate) fn other(self) -> Self {
        if self == Self::Row {
            Self::Column
        } else {
            Self::Row
        }
    }
}

impl From<Axis> for Value {
    fn from(axis: Axis) -> Self {
        match axis {
            Axis::Column => terms::column().into(),
            Axis::Row => terms::row().into(),
        }
    }
}

/// How a text's characters are stored. It parses from a name such as `gbk` or `utf-16le`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()) {
            Some(encoding) => Ok(Self(encoding)),
            None => super::messages::unknown_encoding(excerpt(name)).refuse(),
        }
    }
}

/// What a format may need to know to write a board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    pub format: Format,
    pub base: Base,
    pub by: Axis,
    pub colour: bool,
}
