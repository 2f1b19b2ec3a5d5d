//! Turns what a user gave into a request.
//!
//! Each kind of request takes the options that it uses out of [`Options`]. Any that is then left
//! would be ignored, and so is refused.

use std::mem::take;
use std::path::PathBuf;
use std::time::Duration;

use super::{Count, CountMethod, Estimation, Join, Solutions, Storage, messages};
use crate::choice::Choice;
use crate::complete::Turn;
use crate::count::{Kernel, Resources, Scheme, Shard};
use crate::request::complete::Complete;
use crate::{Message, Result, Rules};

/// All that a user can say about a count, before it is known to make sense.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub method: CountMethod,
    pub rules: Rules,
    pub symmetry: Option<Turn>,
    pub black_rows: Option<Vec<usize>>,
    pub fundamental: bool,
    /// Its threads are an upper bound, which every kind of count keeps to.
    pub resources: Resources,
    pub scheme: Option<Scheme>,
    pub checkpoint: Option<PathBuf>,
    pub shard: Option<Shard>,
    pub skip: Vec<PathBuf>,
}

impl Options {
    /// Whether the board is a map, and not a size.
    pub fn need_a_map(&self) -> bool {
        self.rules.need_a_map()
    }

    pub fn count(mut self) -> Result<Count> {
        let rules = self.rules;
        let threads = self.resources.threads;
        if let Some(turn) = self.symmetry.take() {
            self.refuse_the_rest(|option| messages::cannot_go_with(option, messages::symmetry()))?;
            return Ok(Count::Symmetric {
                rules,
                turn,
                threads,
            });
        }
        if !rules.are_standard() {
            // A torus has more symmetries than the eight that `--fundamental` means.
            let solutions = if rules.wrap() {
                Solutions::All
            } else {
                self.take_solutions()
            };
            self.refuse_the_rest(|option| messages::not_for_rules(option, rules.name()))?;
            return Ok(Count::OtherRules {
                rules,
                solutions,
                threads,
            });
        }
        let method = take(&mut self.method);
        let count = match method {
            CountMethod::Auto | CountMethod::Join => self.take_count_by_join()?,
            CountMethod::Tables => self.take_count_by_tables(),
            CountMethod::Classic(method) => Count::Classic {
                method,
                solutions: self.take_solutions(),
            },
        };
        self.refuse_the_rest(|option| match count {
            Count::BlackRowsByJoin { .. } | Count::BlackRowsByTables { .. } => {
                messages::cannot_go_with(option, messages::black_rows())
            }
            _ => messages::not_for_method(option, method.name()),
        })?;
        Ok(count)
    }

    /// An estimate from the samples that finish within `time`, which has a default.
    pub fn estimation(mut self, time: Option<Duration>, seed: u64) -> Result<Estimation> {
        if !self.rules.are_standard() {
            return messages::not_for_rules(messages::estimate(), self.rules.name()).refuse();
        }
        let method = take(&mut self.method);
        if !matches!(method, CountMethod::Auto | CountMethod::Join) {
            return messages::not_for_method(messages::estimate(), method.name()).refuse();
        }
        let join = self.take_join()?;
        self.refuse_the_rest(|option| messages::cannot_go_with(option, messages::estimate()))?;
        Ok(Estimation::new(join, time, seed))
    }

    pub fn map_count(self) -> Result<Complete> {
        self.refuse_the_rest(|option| messages::not_for_rules(option, self.rules.name()))?;
        Ok(Complete {
            seed: 0,
            threads: self.resources.threads,
        })
    }

    fn take_count_by_join(&mut self) -> Result<Count> {
        if let Some(rows) = self.black_rows.take() {
            return Ok(Count::BlackRowsByJoin {
                rows,
                memory: self.resources.memory.take(),
                kernel: self.resources.kernel.take(),
            });
        }
        let join = self.take_join()?;
        let solutions = self.take_solutions();
        let storage = self.take_storage()?;
        let Some(shard) = self.shard.take() else {
            return Ok(Count::Whole {
                join,
                solutions,
                storage,
            });
        };
        let storage = storage.ok_or_else(messages::shard_needs_checkpoint)?;
        if solutions == Solutions::Fundamental {
            return messages::shard_is_partial().refuse();
        }
        Ok(Count::Shard {
            join,
            shard,
            storage,
        })
    }

    fn take_count_by_tables(&mut self) -> Count {
        let memory = self.resources.memory.take();
        match self.black_rows.take() {
            Some(rows) => Count::BlackRowsByTables { rows, memory },
            None => Count::Tables {
                solutions: self.take_solutions(),
                threads: self.resources.threads,
                memory,
            },
        }
    }

    fn take_join(&mut self) -> Result<Join> {
        self.resources.kernel.map(Kernel::check).transpose()?;
        Ok(Join {
            scheme: self.scheme.take(),
            resources: take(&mut self.resources),
        })
    }

    fn take_storage(&mut self) -> Result<Option<Storage>> {
        let skip = take(&mut self.skip);
        match self.checkpoint.take() {
            Some(checkpoint) => Ok(Some(Storage { checkpoint, skip })),
            None if skip.is_empty() => Ok(None),
            None => messages::skip_needs_checkpoint().refuse(),
        }
    }

    fn take_solutions(&mut self) -> Solutions {
        if take(&mut self.fundamental) {
            Solutions::Fundamental
        } else {
            Solutions::All
        }
    }

    /// Refuses the first option that is left. `why` gets its name.
    fn refuse_the_rest(&self, why: impl Fn(Message) -> Message) -> Result<()> {
        // Naming every field here makes the compiler point at this list when an option is added.
        let Self {
            method,
            rules: _,
            symmetry,
            black_rows,
            fundamental,
            resources,
            scheme,
            checkpoint,
            shard,
            skip,
        } = self;
        let options = [
            (
                *method != CountMethod::Auto,
                messages::method(method.name()),
            ),
            (symmetry.is_some(), messages::symmetry()),
            (black_rows.is_some(), messages::black_rows()),
            (*fundamental, messages::fundamental()),
            (scheme.is_some(), messages::scheme()),
            (checkpoint.is_some(), messages::checkpoint()),
            (shard.is_some(), messages::shard()),
            (!skip.is_empty(), messages::skip()),
            (resources.memory.is_some(), messages::memory()),
            (resources.kernel.is_some(), messages::kernel()),
        ];
        match options.into_iter().find(|(is_left, _)| *is_left) {
            Some((_, option)) => why(option).refuse(),
            None => Ok(()),
        }
    }
}
