//! Many runs of one search, each from a seed of its own.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Walk;
use crate::threads::{self, Tickets};
use crate::{Result, memory};

const MOST_BINS: u64 = 20;
/// The threads draw runs in about this many blocks.
const BLOCKS: u64 = 1024;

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
    /// Runs the search from so many seeds in a row, starting with its own. By default it uses every core.
    pub fn trials(&self, runs: u64, threads: Option<usize>) -> Result<Trials> {
        let (runs, tickets) = (runs.max(1), Tickets::new(BLOCKS as usize));
        self.control.begin(Some(runs));
        let work = || {
            // By steps and by whether they were stuck.
            let mut ends = BTreeMap::<(u64, bool), u64>::new();
            for run in tickets
                .draw()
                .flat_map(|block| (block as u64..runs).step_by(BLOCKS as usize))
            {
                let mut steps = self.steps_from(self.seed.wrapping_add(run))?;
                let is_stuck = steps.finish(&self.control)?.is_err();
                *ends.entry((steps.taken(), is_stuck)).or_default() += 1;
                self.control.advance(1);
            }
            Ok(Vec::from_iter(ends))
        };
        let affordable =
            memory::free().map_or(usize::MAX, |free| (free / self.bytes()).max(1) as usize);
        let ends = threads::run(threads::resolve(threads)?.min(affordable), work)
            .into_iter()
            .collect::<Result<Vec<_>>>()?
            .concat();
        let tally = |is_stuck: bool, steps: std::ops::RangeInclusive<u64>| {
            let own = ends
                .iter()
                .filter(|((taken, stuck), _)| *stuck == is_stuck && steps.contains(taken));
            own.fold((0, 0), |(count, sum), &((taken, _), runs)| {
                (count + runs, sum + u128::from(taken) * u128::from(runs))
            })
        };
        let [(solved, mean_steps_solved), (_, mean_steps_stuck)] = [false, true].map(|is_stuck| {
            let (count, sum) = tally(is_stuck, 0..=u64::MAX);
            (count, (count > 0).then(|| sum as f64 / count as f64))
        });
        let longest = ends.iter().map(|((taken, _), _)| *taken).max().unwrap_or(0);
        let mut widths = (0..).flat_map(|power| [1, 2, 5].map(|first| first * 10u64.pow(power)));
        let width = widths
            .find(|width| longest / width < MOST_BINS)
            .expect("they grow without end");
        let bin = |first: u64| {
            let [solved, stuck] =
                [false, true].map(|is_stuck| tally(is_stuck, first..=first + width - 1).0);
            Bin {
                first,
                last: first + width - 1,
                solved,
                stuck,
            }
        };
        let (share, histogram) = (
            solved as f64 / runs as f64,
            (0..=longest / width)
                .map(|index| bin(index * width))
                .collect(),
        );
        let share_error = (share * (1.0 - share) / runs as f64).sqrt();
        Ok(Trials {
            runs,
            solved,
            share,
            share_error,
            mean_steps_solved,
            mean_steps_stuck,
            histogram,
        })
    }
}
