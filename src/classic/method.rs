//! The methods, each described once. The command line, Python and the page take all that they know of one from here.

use super::backtrack::Backtrack;
use super::bitmask::Bitmask;
use super::exhaustive::Exhaustive;
use super::matrix::Matrix;
use super::source::Source;
use super::start::Start;
use crate::choice::choices;

choices! {
    /// A classic way to search. Each finds the solutions in lexicographic order.
    #[non_exhaustive]
    Method, "classic method" {
        /// Tries all n^n boards, testing each only when it is full.
        Exhaustive = "exhaustive",
        /// Backtracks column by column on an n by n matrix of 0 and 1.
        Matrix = "matrix",
        /// Backtracks on the list of rows.
        Backtrack = "backtrack",
        /// Backtracks on three bit masks, trying free squares only.
        Bitmask = "bitmask",
    }
}

pub(crate) struct Description {
    /// A line for the command's help.
    pub summary: &'static str,
    pub reach: Reach,
    pub moves: Moves,
    /// How the page shows the method's [`Data`](super::Data).
    pub data: &'static str,
    /// The method in Python. A comment names the action of each line that takes a step.
    pub lesson: &'static str,
    pub(super) start: fn(Start) -> Box<dyn Source>,
}

/// The largest n to run unasked, measured on one core of an AMD Zen 4. One more takes at least six times as long.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    /// Under a second, so that a chart of all methods fills quickly.
    pub quick: usize,
    /// About three seconds.
    pub patient: usize,
}

/// What a method's steps are made of, which decides how its tree is drawn.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Moves {
    /// Each step is a full board, which is a solution or is discarded.
    Boards,
    /// Each square is tried, and its queen placed or rejected.
    Tries,
    /// Only safe squares are tried, so a branch ends where a column has none.
    Placements,
}

macro_rules! lesson {
    ($name:literal) => {
        include_str!(concat!("../../web/page/python/", $name, ".py"))
    };
}

impl Method {
    pub(crate) const fn description(self) -> Description {
        match self {
            Self::Exhaustive => Description {
                summary: "Try all n^n boards",
                reach: Reach { quick: 8, patient: 8 },
                moves: Moves::Boards,
                data: "list",
                lesson: lesson!("exhaustive"),
                start: |start| Box::new(Exhaustive::new(start)),
            },
            Self::Matrix => Description {
                summary: "Backtrack on a matrix",
                reach: Reach { quick: 12, patient: 13 },
                moves: Moves::Tries,
                data: "matrix",
                lesson: lesson!("matrix"),
                start: |start| Box::new(Matrix::new(start)),
            },
            Self::Backtrack => Description {
                summary: "Backtrack on the list",
                reach: Reach { quick: 12, patient: 13 },
                moves: Moves::Tries,
                data: "list",
                lesson: lesson!("backtrack"),
                start: |start| Box::new(Backtrack::new(start)),
            },
            Self::Bitmask => Description {
                summary: "Backtrack on three bit masks",
                reach: Reach { quick: 14, patient: 15 },
                moves: Moves::Placements,
                data: "masks",
                lesson: lesson!("bitmask"),
                start: |start| Box::new(Bitmask::new(start)),
            },
        }
    }
}
