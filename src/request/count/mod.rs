//! Counting all solutions, and estimating a count.
//!
//! A host gathers what the user gave in [`Options`]. Those become one of three requests, each of
//! which holds only what it uses: a [`Count`], an [`Estimation`] or, for a map, a
//! [`Complete`](super::complete::Complete).

mod estimate;
mod messages;
mod method;
mod options;
mod stored;

use serde::Serialize;

pub use self::estimate::{Estimated, Estimation};
pub use self::method::CountMethod;
pub use self::options::Options;
pub use self::stored::{Storage, open_checkpoint};
use super::limits::{self, Bounds};
use super::wire::{as_text, some_as_text};
use super::{Engine, Listener, Resources, forecast};
use crate::classic::{Method, Search};
use crate::clock::Instant;
use crate::complete::{Completer, Completion, Symmetric, Turn};
use crate::count::{Kernel, Scheme, Shard};
use crate::tables::TableCounter;
use crate::{Control, Message, Puzzle, Result, Rules, threads};

/// Which solutions count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    All,
    /// Those that differ by more than a rotation or a reflection.
    Fundamental,
}

/// How the join is set up.
#[derive(Clone, Copy, Debug)]
pub struct Join {
    /// By default that of the count's checkpoints, or else the fastest.
    pub scheme: Option<Scheme>,
    pub resources: Resources,
}

impl Join {
    fn engine(self, n: usize) -> Result<Engine> {
        Engine::in_scheme(n, self.scheme, self.resources)
    }
}

/// A count of an empty board of any size.
#[derive(Clone, Debug)]
pub enum Count {
    /// All of it, by the join.
    Whole {
        join: Join,
        solutions: Solutions,
        storage: Option<Storage>,
    },
    /// One shard's part, which is of use only in its checkpoint.
    Shard {
        join: Join,
        shard: Shard,
        storage: Storage,
    },
    /// By the second counter.
    Tables {
        solutions: Solutions,
        threads: Option<usize>,
        memory: Option<u64>,
    },
    BlackRowsByJoin {
        rows: Vec<usize>,
        memory: Option<u64>,
        kernel: Option<Kernel>,
    },
    BlackRowsByTables {
        rows: Vec<usize>,
        memory: Option<u64>,
    },
    /// By a method of a course.
    Classic {
        method: Method,
        solutions: Solutions,
    },
    /// The solutions that a turn leaves unchanged.
    Symmetric {
        rules: Rules,
        turn: Turn,
        threads: Option<usize>,
    },
    /// By the exact search, under rules that the join does not know.
    OtherRules {
        rules: Rules,
        solutions: Solutions,
        threads: Option<usize>,
    },
}

/// The answer to a [`Count`].
#[derive(Clone, Debug, Serialize)]
pub struct Counted {
    pub n: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub black_rows: Option<Vec<usize>>,
    #[serde(
        skip_serializing_if = "Option::is_none",
        serialize_with = "some_as_text"
    )]
    pub shard: Option<Shard>,
    #[serde(flatten)]
    pub total: Total,
    /// By the clock.
    pub seconds: f64,
    #[serde(serialize_with = "some_as_text")]
    pub kernel: Option<Kernel>,
    pub threads: usize,
    /// Why the count is 0, where a theorem says so and nothing was searched.
    #[serde(skip)]
    pub reason: Option<Message>,
}

/// A shard's part has a name of its own, so that no program takes it for the count.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Total {
    Count(#[serde(serialize_with = "as_text")] u128),
    PartialCount(#[serde(serialize_with = "as_text")] u128),
}

impl Total {
    pub fn get(self) -> u128 {
        match self {
            Self::Count(count) | Self::PartialCount(count) => count,
        }
    }
}

impl Counted {
    fn new(n: usize, count: u128, threads: usize) -> Self {
        Self {
            n,
            black_rows: None,
            shard: None,
            total: Total::Count(count),
            seconds: 0.0,
            kernel: None,
            threads,
            reason: None,
        }
    }

    fn by_join(engine: &Engine, count: u128) -> Self {
        Self {
            kernel: Some(engine.kernel()),
            ..Self::new(engine.n(), count, engine.threads())
        }
    }
}

impl Count {
    /// The sizes that can be asked for.
    pub fn sizes(&self) -> Bounds<usize> {
        match self {
            // Most tori need no counting.
            Self::Symmetric { rules, .. } | Self::OtherRules { rules, .. } if rules.wrap() => {
                limits::PUZZLE_N
            }
            Self::Symmetric { .. } => limits::SYMMETRIC_N,
            _ => limits::COUNT_N,
        }
    }

    /// Refuses at once what a count of several sizes would meet only after hours.
    pub fn check_range(&self, first: usize, last: usize) -> Result<()> {
        match self {
            _ if first == last => Ok(()),
            Self::Whole {
                join,
                storage: None,
                ..
            } => join.engine(last).map(drop),
            Self::Whole { .. } | Self::Shard { .. } => messages::one_n_in_a_file().refuse(),
            Self::Tables {
                threads, memory, ..
            } => TableCounter::new(last, *threads, *memory).map(drop),
            _ => Ok(()),
        }
    }

    /// Whether the listener hears beforehand how long this will take. If not, a host can only
    /// watch the pace.
    pub fn is_forecast(&self) -> bool {
        matches!(
            self,
            Self::Whole { .. } | Self::Shard { .. } | Self::Classic { .. }
        )
    }

    pub fn run(&self, n: usize, control: &Control, listener: &mut Listener<'_>) -> Result<Counted> {
        let started = Instant::now();
        let mut counted = match *self {
            Self::Whole {
                join,
                solutions,
                ref storage,
            } => {
                let engine = join.engine(n)?;
                let all = match storage {
                    Some(storage) => storage.count(&engine, Shard::WHOLE, control, listener)?,
                    None => {
                        listener
                            .forecast(|| forecast::count(&engine, Shard::WHOLE, 1.0, control))?;
                        engine.count(control)?
                    }
                };
                match solutions {
                    Solutions::All => Counted::by_join(&engine, all),
                    Solutions::Fundamental => {
                        Counted::by_join(&engine, engine.fundamental(all, control)?)
                    }
                }
            }
            Self::Shard {
                join,
                shard,
                ref storage,
            } => {
                let engine = join.engine(n)?;
                let part = storage.count(&engine, shard, control, listener)?;
                Counted {
                    shard: Some(shard),
                    total: Total::PartialCount(part),
                    ..Counted::by_join(&engine, part)
                }
            }
            Self::Tables {
                solutions,
                threads,
                memory,
            } => {
                let tables = TableCounter::new(n, threads, memory)?;
                let mut count = tables.count(control)?;
                if solutions == Solutions::Fundamental {
                    count = crate::count::fundamental(n, count, threads, control)?;
                }
                Counted::new(n, count, tables.threads)
            }
            Self::BlackRowsByJoin {
                ref rows,
                memory,
                kernel,
            } => {
                let resources = Resources {
                    threads: Some(1),
                    memory,
                    kernel,
                };
                let engine = Engine::with_black_rows(n, rows, resources)?;
                Counted {
                    black_rows: Some(rows.clone()),
                    ..Counted::by_join(&engine, engine.count(control)?)
                }
            }
            Self::BlackRowsByTables { ref rows, memory } => {
                let count = TableCounter::new(n, Some(1), memory)?.black_rows(rows, control)?;
                Counted {
                    black_rows: Some(rows.clone()),
                    ..Counted::new(n, count, 1)
                }
            }
            Self::Classic { method, solutions } => {
                Counted::new(n, classically(method, n, solutions, control, listener)?, 1)
            }
            Self::Symmetric {
                rules,
                turn,
                threads,
            } => by_search(n, rules, threads, |_| {
                Symmetric::new(n, rules, turn, control)?.total(threads)
            })?,
            Self::OtherRules {
                rules,
                solutions,
                threads,
            } => by_search(n, rules, threads, |empty| {
                under_other_rules(empty, solutions, threads, control)
            })?,
        };
        counted.seconds = started.elapsed().as_secs_f64();
        Ok(counted)
    }
}

fn classically(
    method: Method,
    n: usize,
    solutions: Solutions,
    control: &Control,
    listener: &mut Listener<'_>,
) -> Result<u128> {
    let search = Search::new(method, n)?.control(control);
    match solutions {
        Solutions::All => {
            listener.forecast(|| forecast::classic(method, n, 1.0, control))?;
            search.count()
        }
        Solutions::Fundamental => {
            // The search for these leaves out the mirror images, which are half of the tree.
            listener.forecast(|| forecast::classic(method, n, 0.5, control))?;
            let boards = search.fundamental_solutions();
            boards.map(|board| board.map(|_| 1)).sum()
        }
    }
}

/// Calls `count` with the empty board, unless a theorem says that it has no solution.
fn by_search(
    n: usize,
    rules: Rules,
    threads: Option<usize>,
    count: impl FnOnce(&Puzzle) -> Result<u128>,
) -> Result<Counted> {
    let empty = Puzzle::new(n)?.with_rules(rules)?;
    let threads = threads::resolve(threads)?;
    if empty.is_a_torus_without_solutions()
        && let Completion::Impossible(reason) = Completer::new(&empty).complete()?
    {
        return Ok(Counted {
            reason: Some(messages::there_is_none(reason.to_string())),
            ..Counted::new(n, 0, threads)
        });
    }
    Ok(Counted::new(n, count(&empty)?, threads))
}

fn under_other_rules(
    empty: &Puzzle,
    solutions: Solutions,
    threads: Option<usize>,
    control: &Control,
) -> Result<u128> {
    let all = by_exact_search(empty, threads, control)?;
    if solutions == Solutions::All || empty.n() == 1 {
        return Ok(all);
    }
    // By Burnside's lemma. No reflection leaves a solution of n > 1 unchanged.
    let unchanged = |turn| Symmetric::new(empty.n(), empty.rules(), turn, control)?.total(threads);
    Ok((all + unchanged(Turn::Half)? + 2 * unchanged(Turn::Quarter)?) / 8)
}

fn by_exact_search(puzzle: &Puzzle, threads: Option<usize>, control: &Control) -> Result<u128> {
    let completer = Completer::new(puzzle).control(control);
    completer.threads(threads::resolve(threads)?).count()
}
