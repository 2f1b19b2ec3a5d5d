//! Many different puzzles. Tries are numbered and taken in order, so threads cannot change the result.

use std::collections::{HashSet, VecDeque};

use super::recipe::{Generated, Recipe};
use crate::board::Parts;
use crate::random::mix;
use crate::threads::{self, Tickets};
use crate::{Control, Result, Square};

/// Tries that are made together, at most.
const WAVE: usize = 4096;

/// The puzzles of a [`Generator`](crate::complete::Generator). After a stop, the last item is an error.
#[derive(Debug)]
pub struct Puzzles {
    recipe: Recipe,
    seed: u64,
    threads: usize,
    control: Control,
    left: usize,
    tries: u64,
    /// Tries since the last new puzzle.
    misses: usize,
    seen: HashSet<(Vec<Square>, Vec<String>)>,
    ready: VecDeque<Option<Generated>>,
}

impl Puzzles {
    pub(super) fn new(
        recipe: Recipe,
        left: usize,
        seed: u64,
        threads: Option<usize>,
        control: &Control,
    ) -> Result<Self> {
        recipe.check()?;
        control.begin(Some(left as u64 * recipe.n as u64).filter(|_| left < u32::MAX as usize));
        let (threads, control, seen, ready) = (
            threads::resolve(threads)?,
            control.clone(),
            HashSet::new(),
            VecDeque::new(),
        );
        Ok(Self {
            recipe,
            seed,
            threads,
            control,
            left,
            tries: 0,
            misses: 0,
            seen,
            ready,
        })
    }

    fn try_more(&mut self) -> Result<()> {
        // On a large board each puzzle is worth having at once.
        let most =
            (WAVE * 100 / self.recipe.n.pow(2) / self.recipe.cost()).clamp(self.threads, WAVE);
        let (tickets, is_first) = (
            Tickets::new(self.left.max(self.misses).min(most)),
            self.tries == 0 && self.left == 1,
        );
        let control = if is_first {
            self.control.clone()
        } else {
            self.control.child(None)
        };
        let seed = |index: u64| {
            if index == 0 {
                self.seed
            } else {
                mix(mix(self.seed).wrapping_add(index))
            }
        };
        let work = || {
            tickets
                .draw()
                .map(|index| {
                    Ok((
                        index,
                        self.recipe
                            .attempt(seed(self.tries + index as u64), &control)?,
                    ))
                })
                .collect()
        };
        let threads = if is_first { 1 } else { self.threads };
        let mut made = threads::run(threads, work)
            .into_iter()
            .collect::<Result<Vec<Vec<_>>>>()?
            .concat();
        made.sort_unstable_by_key(|&(index, _)| index);
        self.tries += made.len() as u64;
        self.ready.extend(made.into_iter().map(|(_, made)| made));
        Ok(())
    }
}

impl Iterator for Puzzles {
    type Item = Result<Generated>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.left > 0 && self.misses < self.recipe.patience(self.seen.len()) {
            if self.ready.is_empty()
                && let Err(error) = self.try_more()
            {
                self.left = 0;
                return Some(Err(error));
            }
            let key = |Parts {
                           queens, regions, ..
                       }| (queens, regions);
            if let Some(made) = self
                .ready
                .pop_front()?
                .filter(|made| self.seen.insert(key(made.puzzle.clone().into())))
            {
                (self.left, self.misses) = (self.left - 1, 0);
                self.control.advance(self.recipe.n as u64);
                return Some(Ok(made));
            }
            self.misses += 1;
        }
        None
    }
}
