//! Listing and tracing by the methods of a course.

use super::compare::Contender;
use crate::board::Obstacle;
use crate::choice::Choice;
use crate::classic::{Method, Moves, Search, Step, Steps};
use crate::complete::{Completer, Symmetric, Turn};
use crate::local::{self, Walk};
use crate::message::messages;
use crate::{Board, Control, Message, Puzzle, Result, Rules, Square};

messages! {
    symmetry_has_no_method() = "{--symmetry} has a search of its own, so it cannot go with {--method}";
    join_does_not_list(methods) =
        "the join counts solutions without seeing them, so it does not list; choose auto or one of {methods}";
}

/// The method of this name for listing, or none for `auto`.
pub fn listing_method(name: &str) -> Result<Option<Method>> {
    match Contender::named(name)? {
        Contender::Classic(method) => Ok(Some(method)),
        Contender::Join if name.eq_ignore_ascii_case("auto") => Ok(None),
        Contender::Join => join_does_not_list(Method::names().join(", ")).refuse(),
    }
}

pub type Boards = Box<dyn Iterator<Item = Result<Board>> + Send>;

pub struct List {
    pub empty: Puzzle,
    pub method: Option<Method>,
    pub symmetry: Option<Turn>,
    pub fundamental: bool,
}

impl List {
    pub fn run(&self, control: &Control) -> Result<Boards> {
        let (n, rules, fundamental) = (self.empty.n(), self.empty.rules(), self.fundamental);
        if fundamental && rules == Rules::Torus {
            self.empty.require_standard("a list up to rotation and reflection")?;
        }
        let boards: Boards = match (self.symmetry, self.method) {
            (Some(_), Some(_)) => return symmetry_has_no_method().refuse(),
            _ if self.method.is_none() && self.empty.is_a_torus_without_solutions() => Box::new(std::iter::empty()),
            (Some(turn), None) => Box::new(Symmetric::new(n, rules, turn, control)?),
            (None, None) if rules != Rules::Standard => {
                Box::new(Completer::new(&self.empty).control(control).try_all()?)
            }
            (None, method) => {
                let search = Search::from_puzzle(method.unwrap_or(Method::Bitmask), &self.empty)?.control(control);
                return Ok(Box::new(if fundamental { search.fundamental_solutions() } else { search.solutions() }));
            }
        };
        Ok(Box::new(boards.filter(move |board| !fundamental || board.as_ref().map_or(true, Board::is_fundamental))))
    }
}

/// A method that can be followed step by step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Traced {
    Classic(Method),
    Local(local::Method),
}

impl Choice for Traced {
    const WHAT: &'static str = "method";

    fn all() -> impl Iterator<Item = Self> {
        Method::all().map(Self::Classic).chain(local::Method::all().map(Self::Local))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Classic(method) => method.name(),
            Self::Local(method) => method.name(),
        }
    }
}

/// What a local search takes beside its board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(default)]
pub struct Luck {
    pub seed: u64,
    pub sideways: u64,
    pub restarts: u64,
}

impl Luck {
    pub fn walk(self, method: local::Method, board: &Puzzle, control: &Control) -> Result<Walk> {
        Ok(Walk::from_board(method, board)?
            .seed(self.seed)
            .sideways(self.sideways)
            .restarts(self.restarts)
            .control(control))
    }

    /// A solution, or the words for being stuck.
    pub fn solve(self, method: local::Method, board: &Puzzle, control: &Control) -> Result<Result<Board, Message>> {
        self.walk(method, board, control)?.steps()?.finish(control)
    }

    /// Refuses the options of hill climbing, for a method that is no local search.
    pub fn check_unused(self) -> Result<()> {
        if (self.sideways, self.restarts) == (0, 0) { Ok(()) } else { local::messages::only_for_climbing().refuse() }
    }
}

/// Whether each of the method's steps is a full board, so that its search has no levels.
pub fn steps_by_boards(method: Method) -> bool {
    method.description().moves == Moves::Boards
}

/// The queen that made a try fail.
pub fn attacker(step: Step) -> Option<Square> {
    if let Obstacle::Queen(queen, _) = step.obstacle()? { Some(queen) } else { None }
}

/// The board as a list by column, with -1 for an empty one.
pub fn list_of(steps: &Steps) -> Vec<i64> {
    steps.rows().into_iter().map(|row| row.map_or(-1, i64::from)).collect()
}
