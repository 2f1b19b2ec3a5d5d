//! Choosing a method of a course, and running a local search.

use super::limits::Bounds;
use crate::board::Obstacle;
use crate::choice::Choice;
use crate::classic::{Method, Moves, Search, Step, Steps};
use crate::local::{self, Walk};
use crate::message::messages;
use crate::{Board, Control, Message, Puzzle, Result, Square};

/// Up to this n, an exact search tells at once whether there is a solution to be found.
const LARGEST_SEARCHED_N: usize = 8;

messages! {
    Remark {
        try_again(stuck) =
            "{stuck}. That does not show that there is no solution, and another {--seed} may find \
             one",
            "{stuck}。这并不说明无解，换一个{--seed}也许能找到";
        nothing_to_find(stuck, n) =
            "{stuck}. No solution exists for n = {n}, so no search can find one",
            "{stuck}。n = {n} 时无解，任何搜索都不可能找到";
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
        Method::all()
            .map(Self::Classic)
            .chain(local::Method::all().map(Self::Local))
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
pub struct WalkOptions {
    pub seed: u64,
    pub sideways: u64,
    pub restarts: u64,
}

impl WalkOptions {
    pub fn walk(self, method: local::Method, board: &Puzzle, control: &Control) -> Result<Walk> {
        Ok(Walk::from_board(method, board)?
            .seed(self.seed)
            .sideways(self.sideways)
            .restarts(self.restarts)
            .control(control))
    }

    /// Refuses the options of hill climbing, for any other method.
    pub fn check_unused(self) -> Result<()> {
        if self.sideways == 0 && self.restarts == 0 {
            Ok(())
        } else {
            local::messages::only_for_climbing().refuse()
        }
    }
}

/// A method of local search, with options that it takes.
#[derive(Clone, Copy, Debug)]
pub struct LocalSearch {
    pub method: local::Method,
    options: WalkOptions,
}

/// How a local search ended without a solution.
pub struct Stuck {
    /// Whether an exact search has shown that there is none to find.
    pub is_impossible: bool,
    pub message: Message,
}

impl LocalSearch {
    pub fn new(method: local::Method, options: WalkOptions) -> Result<Self> {
        if method != local::Method::HillClimbing {
            options.check_unused()?;
        }
        Ok(Self { method, options })
    }

    /// The sizes of board that it takes.
    pub fn sizes(self) -> Bounds<usize> {
        Bounds::new("N", 1, self.method.max_n())
    }

    pub fn walk(self, start: &Puzzle, control: &Control) -> Result<Walk> {
        self.options.walk(self.method, start, control)
    }

    pub fn solve(self, start: &Puzzle, control: &Control) -> Result<Result<Board, Stuck>> {
        let mut steps = self.walk(start, control)?.steps()?;
        steps.finish(control)?;
        Ok(match Stuck::of(&steps)? {
            Some(stuck) => Err(stuck),
            None => Ok(Board::from_rows(steps.rows().to_vec())),
        })
    }
}

impl Stuck {
    /// `None` unless the search is stuck.
    pub fn of(steps: &local::Steps) -> Result<Option<Self>> {
        let Some(reason) = steps.stuck() else {
            return Ok(None);
        };
        let n = steps.rows().len();
        let is_impossible =
            n <= LARGEST_SEARCHED_N && Search::new(Method::Bitmask, n)?.cost()?.solutions == 0;
        let message = if is_impossible {
            nothing_to_find(reason, n)
        } else {
            try_again(reason)
        };
        Ok(Some(Self {
            is_impossible,
            message,
        }))
    }
}

/// Whether each of the method's steps is a full board, so that its search has no levels.
pub fn steps_by_boards(method: Method) -> bool {
    method.description().moves == Moves::Boards
}

/// The queen that made a try fail.
pub fn attacker(step: Step) -> Option<Square> {
    if let Obstacle::Queen(queen, _) = step.obstacle()? {
        Some(queen)
    } else {
        None
    }
}

/// The board as a list by column, with -1 for an empty one.
pub fn list_of(steps: &Steps) -> Vec<i64> {
    steps
        .rows()
        .into_iter()
        .map(|row| row.map_or(-1, i64::from))
        .collect()
}
