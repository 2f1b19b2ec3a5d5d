//! Tracing the methods of a course.

use crate::board::Obstacle;
use crate::choice::Choice;
use crate::classic::{Method, Moves, Step, Steps};
use crate::local::{self, Walk};
use crate::{Board, Control, Message, Puzzle, Result, Square};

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

    /// A solution, or the words for being stuck.
    pub fn solve(
        self,
        method: local::Method,
        board: &Puzzle,
        control: &Control,
    ) -> Result<Result<Board, Message>> {
        let mut steps = self.walk(method, board, control)?.steps()?;
        let solution = steps.finish(control)?;
        Ok(solution.ok_or_else(|| steps.stuck().expect("it found no solution")))
    }

    /// Refuses the options of hill climbing, for a method that is no local search.
    pub fn check_unused(self) -> Result<()> {
        if (self.sideways, self.restarts) == (0, 0) {
            Ok(())
        } else {
            local::messages::only_for_climbing().refuse()
        }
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
