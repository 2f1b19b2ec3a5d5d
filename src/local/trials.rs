//! Many runs of one search, each from a seed of its own.

use std::collections::BTreeMap;
use std::ops::RangeBounds;

use serde::Serialize;

use super::Walk;
use crate::{Result, memory, threads};

/// The histogram fits a terminal's screen.
const MOST_BINS: u64 = 20;
/// The threads draw runs in this many blocks, which keeps them all busy to the end.
const BLOCKS: usize = 1024;

/// What many runs came to. Each error is one standard error.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Trials {
    /// How many there were.
    pub runs: u64,
    /// How many found a solution.
    pub solved: u64,
    /// Their share.
    pub share: f64,
    /// Its error.
    pub share_error: f64,
    /// Their mean number of steps, if there are any.
    pub mean_steps_solved: Option<f64>,
    /// That of the others.
    pub mean_steps_stuck: Option<f64>,
    /// The runs by their steps.
    pub histogram: Vec<Bin>,
}

/// The runs that took from `first` to `last` steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Bin {
    /// The fewest steps.
    pub first: u64,
    /// The most.
    pub last: u64,
    /// Those that found a solution.
    pub solved: u64,
    /// The others.
    pub stuck: u64,
}

impl Walk {
    /// Runs the search from so many seeds in a row, starting with its own. By default it uses every
    /// core.
    pub fn trials(&self, runs: u64, threads: Option<usize>) -> Result<Trials> {
        let runs = runs.max(1);
        let mut threads = threads::resolve(threads)?;
        if let Some(free) = memory::free() {
            let affordable = (free / self.bytes()).max(1);
            threads = affordable.min(threads as u64) as usize;
        }
        self.control.begin(Some(runs));
        let blocks = threads::map(threads, BLOCKS, |block| self.run_block(block, runs))?;
        let mut all = Endings::default();
        for block in &blocks {
            all.solved.merge(&block.solved);
            all.stuck.merge(&block.stuck);
        }

        let solved = all.solved.runs(..);
        let share = solved as f64 / runs as f64;
        Ok(Trials {
            runs,
            solved,
            share,
            share_error: (share * (1.0 - share) / runs as f64).sqrt(),
            mean_steps_solved: all.solved.mean(),
            mean_steps_stuck: all.stuck.mean(),
            histogram: all.histogram(),
        })
    }

    fn run_block(&self, block: usize, runs: u64) -> Result<Endings> {
        let mut endings = Endings::default();
        for run in (block as u64..runs).step_by(BLOCKS) {
            let mut steps = self.steps_from(self.seed.wrapping_add(run))?;
            match steps.finish(&self.control)? {
                Some(_) => endings.solved.add(steps.taken(), 1),
                None => endings.stuck.add(steps.taken(), 1),
            }
            self.control.advance(1);
        }
        Ok(endings)
    }
}

/// How some runs ended.
#[derive(Default)]
struct Endings {
    solved: Lengths,
    stuck: Lengths,
}

impl Endings {
    fn histogram(&self) -> Vec<Bin> {
        let longest = self.solved.longest().max(self.stuck.longest());
        let width = round_width(longest);
        let mut bins = Vec::new();
        for index in 0..=longest / width {
            let first = index * width;
            let last = first + width - 1;
            bins.push(Bin {
                first,
                last,
                solved: self.solved.runs(first..=last),
                stuck: self.stuck.runs(first..=last),
            });
        }
        bins
    }
}

/// The first of 1, 2, 5, 10, 20, 50... that covers the runs with few enough bins.
fn round_width(longest: u64) -> u64 {
    let mut power_of_ten = 1;
    loop {
        for width in [power_of_ten, 2 * power_of_ten, 5 * power_of_ten] {
            if longest / width < MOST_BINS {
                return width;
            }
        }
        power_of_ten *= 10;
    }
}

/// For each number of steps, how many runs took it.
#[derive(Default)]
struct Lengths(BTreeMap<u64, u64>);

impl Lengths {
    fn add(&mut self, steps: u64, runs: u64) {
        *self.0.entry(steps).or_default() += runs;
    }

    fn merge(&mut self, other: &Self) {
        for (&steps, &runs) in &other.0 {
            self.add(steps, runs);
        }
    }

    fn runs(&self, steps: impl RangeBounds<u64>) -> u64 {
        self.0.range(steps).map(|(_, runs)| runs).sum()
    }

    fn longest(&self) -> u64 {
        self.0.last_key_value().map_or(0, |(&steps, _)| steps)
    }

    fn mean(&self) -> Option<f64> {
        let mut all_steps = 0;
        for (&steps, &runs) in &self.0 {
            all_steps += u128::from(steps) * u128::from(runs);
        }
        let runs = self.runs(..);
        (runs > 0).then(|| all_steps as f64 / runs as f64)
    }
}
