//! The methods, each described once. The command line, Python and the page take all that they know
//! of one from here.

use strum::{Display, IntoStaticStr, VariantArray};

use super::backtrack::Backtrack;
use super::bitmask::Bitmask;
use super::dancing_links::DancingLinks;
use super::exhaustive::Exhaustive;
use super::forward_checking::{ForwardChecking, Order};
use super::full_boards::FullBoards;
use super::matrix::Matrix;
use super::permutations::Permutations;
use super::source::Source;
use super::start::Start;
use crate::choice::choice;

/// A classic way to search. Each finds every solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Method {
    /// Tries all n^n boards, testing each only when it is full.
    Exhaustive,
    /// Backtracks column by column on an n by n matrix of 0 and 1.
    Matrix,
    /// Backtracks on the list of rows.
    Backtrack,
    /// Backtracks on three bit masks, trying free squares only.
    Bitmask,
    /// Tries all n! boards that have one queen in each row.
    Permutations,
    /// Keeps the rows left in each column, and backs up as soon as one has none.
    ForwardChecking,
    /// Likewise, and fills the column with the fewest rows left first.
    Mrv,
    /// Exact cover by dancing links.
    DancingLinks,
}

choice!(Method, "classic method");

/// All that the hosts know of a method.
pub(crate) struct Description {
    /// A line for the command's help.
    pub summary: &'static str,
    pub reach: Reach,
    pub moves: Moves,
    /// The heading under which the page offers it.
    pub family: &'static str,
    /// Whether it fills the columns from left to right, and so finds the solutions in lexicographic
    /// order.
    pub is_in_order: bool,
    /// Whether a comparison has it unasked.
    pub is_usual: bool,
    /// How the page shows the method's [`Data`](super::Data).
    pub data: &'static str,
    /// The method in Python. A comment names the action of each line that takes a step.
    pub lesson: &'static str,
    pub(super) start: fn(Start) -> Box<dyn Source>,
}

/// The largest n to run unasked, measured on one core of an AMD Zen 4. One more takes at least six
/// times as long.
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
        include_str!(concat!("../lessons/", $name, ".py"))
    };
}

impl Method {
    pub(crate) const fn description(self) -> Description {
        match self {
            Self::Exhaustive => Description {
                summary: "Try all n^n boards",
                reach: Reach {
                    quick: 8,
                    patient: 8,
                },
                moves: Moves::Boards,
                family: "boards",
                is_in_order: true,
                is_usual: true,
                data: "list",
                lesson: lesson!("exhaustive"),
                start: |start| Box::new(FullBoards::<Exhaustive>::new(start)),
            },
            Self::Matrix => Description {
                summary: "Backtrack on a matrix",
                reach: Reach {
                    quick: 12,
                    patient: 13,
                },
                moves: Moves::Tries,
                family: "backtracking",
                is_in_order: true,
                is_usual: true,
                data: "matrix",
                lesson: lesson!("matrix"),
                start: |start| Box::new(Matrix::new(start)),
            },
            Self::Backtrack => Description {
                summary: "Backtrack on the list",
                reach: Reach {
                    quick: 12,
                    patient: 13,
                },
                moves: Moves::Tries,
                family: "backtracking",
                is_in_order: true,
                is_usual: true,
                data: "list",
                lesson: lesson!("backtrack"),
                start: |start| Box::new(Backtrack::new(start)),
            },
            Self::Bitmask => Description {
                summary: "Backtrack on three bit masks",
                reach: Reach {
                    quick: 14,
                    patient: 15,
                },
                moves: Moves::Placements,
                family: "backtracking",
                is_in_order: true,
                is_usual: true,
                data: "masks",
                lesson: lesson!("bitmask"),
                start: |start| Box::new(Bitmask::new(start)),
            },
            Self::Permutations => Description {
                summary: "Try all n! boards with one queen in each row",
                reach: Reach {
                    quick: 10,
                    patient: 11,
                },
                moves: Moves::Boards,
                family: "boards",
                is_in_order: true,
                is_usual: false,
                data: "list",
                lesson: lesson!("permutations"),
                start: |start| Box::new(FullBoards::<Permutations>::new(start)),
            },
            Self::ForwardChecking => Description {
                summary: "Backtrack, keeping the rows left in each column",
                reach: Reach {
                    quick: 13,
                    patient: 14,
                },
                moves: Moves::Placements,
                family: "lookahead",
                is_in_order: true,
                is_usual: false,
                data: "domains",
                lesson: lesson!("forward_checking"),
                start: |start| Box::new(ForwardChecking::new(start, Order::Leftmost)),
            },
            Self::Mrv => Description {
                summary: "Forward checking, on the column with the fewest rows first",
                reach: Reach {
                    quick: 13,
                    patient: 14,
                },
                moves: Moves::Placements,
                family: "lookahead",
                is_in_order: false,
                is_usual: false,
                data: "domains",
                lesson: lesson!("mrv"),
                start: |start| Box::new(ForwardChecking::new(start, Order::FewestRows)),
            },
            Self::DancingLinks => Description {
                summary: "Exact cover by dancing links",
                reach: Reach {
                    quick: 12,
                    patient: 14,
                },
                moves: Moves::Placements,
                family: "lookahead",
                is_in_order: false,
                is_usual: false,
                data: "options",
                lesson: lesson!("dancing_links"),
                start: |start| Box::new(DancingLinks::new(start)),
            },
        }
    }
}
