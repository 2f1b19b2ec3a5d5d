//! Finding a solution: by formula, at random, or by local search.

use super::boards::{Purpose, Subject};
use super::complete::Complete;
use super::limits::{self, Bounds};
use super::search::{LocalSearch, WalkOptions};
use crate::complete::{Construction, Reason};
use crate::message::messages;
use crate::{Board, Control, Message, Puzzle, Result, Rules, local};

messages! {
    Argument {
        local_is_not_fair() =
            "a local search finds one board, and not fairly, so {--method} cannot go with \
             {--uniform}",
            "局部搜索只找一个棋盘，而且不均匀，所以 {--method} 不能与 {--uniform} 同用";
    }
    Remark {
        none_exists(n, reason) = "no solution exists for n = {n}: {reason}", "n = {n} 时无解：{reason}";
        always_attack(n) =
            "however {n} queens stand on the board, two attack each other",
            "{n} 个皇后无论怎么放，总有两个互相攻击";
    }
}

/// All that a user can say about solving, before it is known to make sense.
#[derive(Clone, Copy, Default)]
pub struct Options {
    pub rules: Rules,
    pub seed: Option<u64>,
    /// So many fair samples.
    pub samples: Option<usize>,
    pub method: Option<local::Method>,
    pub climbing: WalkOptions,
    pub threads: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Solve {
    rules: Rules,
    way: Way,
}

#[derive(Clone, Copy)]
enum Way {
    Formula,
    Search(Complete),
    Uniform(Complete, usize),
    Local(LocalSearch),
}

pub enum Solved {
    /// The rows of a board that may be too large to hold.
    Streamed {
        n: usize,
        rows: Construction,
    },
    /// Solutions of the board that was given.
    Boards {
        task: Puzzle,
        boards: Vec<Board>,
    },
    Impossible {
        n: usize,
        why: Message,
    },
    /// A local search gave up.
    Stuck {
        n: usize,
        why: Message,
    },
}

impl Options {
    /// `fresh_seed` is called if a seed is needed and none was given.
    pub fn request(self, fresh_seed: impl FnOnce() -> u64) -> Result<Solve> {
        let complete = |seed| Complete {
            threads: self.threads,
            seed,
        };
        if self.method.is_none() {
            self.climbing.check_unused()?;
        }
        let way = match (self.method, self.samples) {
            (Some(_), Some(_)) => return local_is_not_fair().refuse(),
            (Some(method), None) => {
                let seed = self.seed.unwrap_or_else(fresh_seed);
                Way::Local(LocalSearch::new(
                    method,
                    WalkOptions {
                        seed,
                        ..self.climbing
                    },
                )?)
            }
            (None, Some(samples)) => {
                Way::Uniform(complete(self.seed.unwrap_or_else(fresh_seed)), samples)
            }
            (None, None) if self.seed.is_none() && self.rules.are_standard() => Way::Formula,
            (None, None) => Way::Search(complete(self.seed.unwrap_or(0))),
        };
        Ok(Solve {
            rules: self.rules,
            way,
        })
    }
}

impl Solve {
    pub fn sizes(self) -> Bounds<usize> {
        match self.way {
            Way::Formula => limits::FORMULA_N,
            Way::Search(_) | Way::Uniform(..) => limits::PUZZLE_N,
            Way::Local(search) => search.sizes(),
        }
    }

    /// How to read a board, if one may stand in place of a size.
    pub fn purpose(self) -> Option<Purpose> {
        match self.way {
            Way::Local(_) => Some(Purpose::Show),
            _ => self.rules.need_a_map().then_some(Purpose::Complete),
        }
    }

    pub fn run(self, subject: Subject, control: &Control) -> Result<Solved> {
        if let (Way::Formula, &Subject::Size(n)) = (self.way, &subject) {
            return Ok(match Construction::new(n)? {
                Some(rows) => Solved::Streamed { n, rows },
                None => Solved::Impossible {
                    n,
                    why: why_none(&Puzzle::new(n)?),
                },
            });
        }
        let task = subject.into_board(self.rules)?;
        let n = task.n();
        let boards = match self.way {
            Way::Formula => Vec::from_iter(Complete::default().one(&task, control)?),
            Way::Search(complete) => Vec::from_iter(complete.one(&task, control)?),
            Way::Uniform(complete, samples) => complete.uniform(&task, samples, control)?,
            Way::Local(search) => match search.solve(&task, control)? {
                Ok(board) => vec![board],
                Err(stuck) if stuck.is_impossible => {
                    return Ok(Solved::Impossible {
                        n,
                        why: stuck.message,
                    });
                }
                Err(stuck) => {
                    return Ok(Solved::Stuck {
                        n,
                        why: stuck.message,
                    });
                }
            },
        };
        if boards.is_empty() {
            return Ok(Solved::Impossible {
                n,
                why: why_none(&task),
            });
        }
        Ok(Solved::Boards { task, boards })
    }
}

/// For a board that is known to have no solution.
pub(super) fn why_none(task: &Puzzle) -> Message {
    let n = task.n();
    if task.is_a_torus_without_solutions() {
        return none_exists(n, Reason::Torus.to_string());
    }
    if !task.is_bare() {
        return none_exists(n, Reason::Exhausted.to_string());
    }
    none_exists(n, always_attack(n))
}
