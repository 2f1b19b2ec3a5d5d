//! Listing and tracing by the classic methods.

use super::compare::Contender;
use crate::board::Obstacle;
use crate::choice::Choice;
use crate::classic::{Method, Moves, Search, Solutions, Step, Steps};
use crate::message::messages;
use crate::{Control, Result, Square};

messages! {
    join_does_not_list(methods) =
        "the join counts solutions without seeing them, so it does not list; choose auto or one of {methods}";
}

/// The method of this name for listing, where `auto` is the fastest.
pub fn listing_method(name: &str) -> Result<Method> {
    match Contender::named(name)? {
        Contender::Classic(method) => Ok(method),
        Contender::Join if name.eq_ignore_ascii_case("auto") => Ok(Method::Bitmask),
        Contender::Join => join_does_not_list(Method::names().join(", ")).refuse(),
    }
}

pub struct List {
    pub n: usize,
    pub method: Method,
    pub fundamental: bool,
}

impl List {
    pub fn run(&self, control: &Control) -> Result<Solutions> {
        let search = Search::new(self.method, self.n)?.control(control);
        Ok(if self.fundamental { search.fundamental_solutions() } else { search.solutions() })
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
