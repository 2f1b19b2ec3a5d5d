//! Listing the solutions.

use super::compare::Contender;
use super::solve::why_none;
use crate::board::messages::rules_unserved;
use crate::choice::Choice;
use crate::classic::{Method, Search};
use crate::complete::{Completer, Symmetric, Turn};
use crate::message::messages;
use crate::{Board, Control, Message, Puzzle, Result, Rules};

messages! {
    Argument {
        symmetry_has_no_method() =
            "{--symmetry} has a search of its own, so it cannot go with {--method}",
            "{--symmetry} 有自己的搜索方法，不能与 {--method} 同用";
        only_plain() =
            "the regions rules can serve only a plain list",
            "区域规则只支持普通的列出";
        join_does_not_list(methods) =
            "the join counts solutions without seeing them, so it does not list; choose auto or \
             one of {methods}",
            "join 只计数而不生成解，所以不能列出；请选 auto 或 {methods} 之一";
    }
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

/// A listing of the solutions of any board.
#[derive(Clone, Copy)]
pub struct List {
    way: Way,
    fundamental: bool,
}

#[derive(Clone, Copy)]
enum Way {
    Classic(Method),
    Symmetric(Turn),
    /// For rules that the methods of a course do not know.
    ExactSearch,
}

impl List {
    pub fn new(
        rules: Rules,
        method: Option<Method>,
        symmetry: Option<Turn>,
        fundamental: bool,
    ) -> Result<Self> {
        // A torus has more symmetries than the usual eight, and a map has none.
        if fundamental && rules.fills_a_third_family() {
            return rules_unserved("a list up to rotation and reflection", rules.name()).refuse();
        }
        if rules.need_a_map() && (symmetry.is_some() || method.is_some()) {
            return only_plain().refuse();
        }
        let way = match (symmetry, method) {
            (Some(_), Some(_)) => return symmetry_has_no_method().refuse(),
            (Some(turn), None) => Way::Symmetric(turn),
            (None, Some(method)) => Way::Classic(method),
            (None, None) if rules.are_standard() => Way::Classic(Method::Bitmask),
            (None, None) => Way::ExactSearch,
        };
        Ok(Self { way, fundamental })
    }

    /// Why the list is empty, where a theorem says so.
    pub fn note(task: &Puzzle) -> Option<Message> {
        task.is_a_torus_without_solutions().then(|| why_none(task))
    }

    pub fn run(self, task: &Puzzle, control: &Control) -> Result<Boards> {
        let boards: Boards = match self.way {
            Way::Classic(method) => {
                let search = Search::from_puzzle(method, task)?.control(control);
                let boards = if self.fundamental {
                    search.fundamental_solutions()
                } else {
                    search.solutions()
                };
                return Ok(Box::new(boards));
            }
            _ if task.is_a_torus_without_solutions() => Box::new(std::iter::empty()),
            Way::Symmetric(turn) => {
                Box::new(Symmetric::new(task.n(), task.rules(), turn, control)?)
            }
            Way::ExactSearch => Box::new(Completer::new(task).control(control).all()?),
        };
        if !self.fundamental {
            return Ok(boards);
        }
        Ok(Box::new(boards.filter(|board| {
            board.as_ref().map_or(true, Board::is_fundamental)
        })))
    }
}
