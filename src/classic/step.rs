//! What a search shows of itself: its steps, its cost and its own data.

use std::fmt;

use crate::Square;
use crate::board::{Line, Obstacle};

/// One move of a search. It prints as a sentence.
///
/// In the search tree, `Place` goes down to a new node, `Reject` is a leaf beside it, and `BackUp`
/// returns to the parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// A queen is put on a safe square, and stays there.
    Place(Square),
    /// A queen is tried on a square, and taken off again for this reason.
    Reject(Square, Obstacle),
    /// A full board is thrown away, since its queen on this square has this fault. So is a faulty
    /// set of given queens.
    Discard(Square, Obstacle),
    /// The board is a solution.
    Solution,
    /// Nothing is left to try after this queen, so it is taken off.
    BackUp(Square),
    /// Looking ahead has found that this column or row has no square left.
    RunOut(Line),
}

impl Step {
    /// A word for the kind of step.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Place(_) => "place",
            Self::Reject(..) => "reject",
            Self::Discard(..) => "discard",
            Self::Solution => "solution",
            Self::BackUp(_) => "back_up",
            Self::RunOut(_) => "run_out",
        }
    }

    /// The square that the step is about.
    pub const fn square(self) -> Option<Square> {
        match self {
            Self::Place(square)
            | Self::Reject(square, _)
            | Self::Discard(square, _)
            | Self::BackUp(square) => Some(square),
            Self::Solution | Self::RunOut(_) => None,
        }
    }

    /// Why a try failed.
    pub const fn obstacle(self) -> Option<Obstacle> {
        match self {
            Self::Reject(_, obstacle) | Self::Discard(_, obstacle) => Some(obstacle),
            _ => None,
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(square) => write!(f, "place a queen on {square}"),
            Self::Reject(square, obstacle) => write!(f, "try {square}: it {obstacle}"),
            Self::Discard(square, obstacle) => write!(f, "discard the board: {square} {obstacle}"),
            Self::Solution => f.write_str("solution"),
            Self::RunOut(line) => write!(f, "{line} has no square left"),
            Self::BackUp(square) => {
                write!(
                    f,
                    "back up to column {}: take the queen off {square}",
                    square.column
                )
            }
        }
    }
}

/// What a search has found and spent. Given queens cost nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cost {
    /// Solutions found.
    pub solutions: u64,
    /// The times that a queen was put on a square, attacked or not.
    pub placements: u64,
    /// Full boards examined.
    pub boards: u64,
}

/// How a method itself holds the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Data {
    /// The row of each column's queen.
    List(Vec<Option<u32>>),
    /// Rows of 0 and 1, from the top.
    Matrix(Vec<Vec<u8>>),
    /// For each empty column, a bit for each row that is left.
    Domains(Vec<Option<u32>>),
    /// How many squares each column and row has left, unless it has its queen.
    #[non_exhaustive]
    Options {
        /// From the left.
        columns: Vec<Option<u32>>,
        /// From the top.
        rows: Vec<Option<u32>>,
    },
    /// What bears on the next empty column. Bit r stands for row r.
    #[non_exhaustive]
    Masks {
        /// Rows that hold a placed queen.
        rows: u32,
        /// Squares that a placed queen attacks along a rising diagonal.
        rising: u32,
        /// Squares that a placed queen attacks along a falling diagonal.
        falling: u32,
        /// Free squares that are yet to be tried.
        untried: u32,
    },
}
