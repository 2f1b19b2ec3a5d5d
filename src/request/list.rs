//! Listing the solutions.

use super::compare::Contender;
use crate::choice::Choice;
use crate::classic::{Method, Search};
use crate::complete::{Completer, Symmetric, Turn};
use crate::message::messages;
use crate::{Board, Control, Puzzle, Result, Rules};

messages! {
    Argument {
        symmetry_has_no_method() =
            "{--symmetry} has a search of its own, so it cannot go with {--method}",
            "{--symmetry} 有自己的搜索方法，不能与 {--method} 同用";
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
            self.empty
                .require_standard("a list up to rotation and reflection")?;
        }
        let boards: Boards = match (self.symmetry, self.method) {
            (Some(_), Some(_)) => return symmetry_has_no_method().refuse(),
            _ if self.method.is_none() && self.empty.is_a_torus_without_solutions() => {
                Box::new(std::iter::empty())
            }
            (Some(turn), None) => Box::new(Symmetric::new(n, rules, turn, control)?),
            (None, None) if rules != Rules::Standard => {
                Box::new(Completer::new(&self.empty).control(control).all()?)
            }
            (None, method) => {
                let search = Search::from_puzzle(method.unwrap_or(Method::Bitmask), &self.empty)?
                    .control(control);
                return Ok(Box::new(if fundamental {
                    search.fundamental_solutions()
                } else {
                    search.solutions()
                }));
            }
        };
        Ok(Box::new(boards.filter(move |board| {
            !fundamental || board.as_ref().map_or(true, Board::is_fundamental)
        })))
    }
}
