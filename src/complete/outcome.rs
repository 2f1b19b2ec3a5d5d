//! How a completion ends.

use std::fmt;

use crate::board::{Conflict, Obstacle};
use crate::{Board, Error, Square};

/// The answer to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Completion {
    /// A solution that keeps the given queens.
    Solved(Board),
    /// It is proved that there is no solution.
    Impossible(Reason),
    /// The search was stopped first; nothing is claimed.
    Unknown,
}

/// Why a puzzle has no solution. It prints as a clause, such as `column 3 has no square left`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// Two given queens attack each other.
    Conflict(Conflict),
    /// A given queen stands on a blocked square or an excluded diagonal.
    Forbidden(Square, Obstacle),
    /// Every square of this empty column is attacked, blocked or excluded.
    Column(u32),
    /// Every square of this empty row is attacked, blocked or excluded.
    Row(u32),
    /// A counting argument shows that the missing queens do not fit on the lines that are left.
    Crowded,
    /// The whole search space was ruled out.
    Exhausted,
    /// On a torus, n shares a factor with 6.
    Torus,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Forbidden(queen, obstacle) => write!(f, "{queen} holds a queen but {obstacle}"),
            Self::Column(column) => write!(f, "column {column} has no square left"),
            Self::Row(row) => write!(f, "row {row} has no square left"),
            Self::Conflict(conflict) => write!(f, "the queens on {conflict}"),
            Self::Torus => f.write_str(
                "on a torus, n must share no factor with 6: otherwise the sums of the diagonals' numbers, or of their \
                 squares, cannot match those of the rows and columns (Pólya, 1918)",
            ),
            Self::Crowded => f.write_str("the open squares crowd onto too few lines to hold the missing queens"),
            Self::Exhausted => f.write_str("every way to place the missing queens was ruled out"),
        }
    }
}

/// The part of the solver that settled a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Decider {
    /// A look at the givens and at the squares that they leave.
    #[default]
    Inspection,
    /// Evenly spaced queens on a torus.
    Formula,
    /// The local search, which finds solutions and proves nothing.
    LocalSearch,
    /// The exact search.
    Search,
    /// The counting argument.
    Bound,
}

/// What it took to settle a puzzle. It does not depend on the machine or on the threads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Effort {
    /// The nodes that the exact search visited.
    pub nodes: u64,
    /// What settled it, or what was at work when it was stopped.
    pub decided_by: Decider,
}

/// What ends a stage early, so that `?` carries a proof out as it does an error.
#[derive(Debug)]
pub(super) enum Halt {
    Impossible(Reason),
    Failed(Error),
}

impl From<Reason> for Halt {
    fn from(reason: Reason) -> Self {
        Self::Impossible(reason)
    }
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}
