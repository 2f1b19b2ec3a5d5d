//! Knuth's estimate of the backtrack tree (1975), from random paths.
//!
//! Go down from the root, taking a safe square at random. If the columns so far offered a, b, c...
//! squares, guess that their levels have a, ab, abc... nodes. Each guess is right on average.

use super::Large;
use crate::error::check_size;
use crate::random::{Random, mix};
use crate::{Control, Result, threads};

const MAX_N: usize = 1000;
/// The paths fall into this many blocks, each with a seed of its own, so that the number of threads
/// does not change the result.
const BLOCKS: usize = 256;
/// A relative variance under this is the rounding of the logarithms, and counts as none.
const ROUNDING: f64 = 1e-9;

/// What random paths tell of the tree. Each figure comes with one standard error.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TreeEstimate {
    /// The nodes on each level, of which the last are the solutions.
    pub levels: Vec<(Large, Large)>,
    /// All nodes, with the root.
    pub nodes: (Large, Large),
    /// The paths that came to a solution. Where they are few, the errors are themselves too small.
    pub solved: u64,
}

/// Estimates the tree of n up to 1,000 from so many paths. The seed alone decides the result.
pub fn estimate_tree(
    n: usize,
    probes: u64,
    seed: u64,
    threads: Option<usize>,
    control: &Control,
) -> Result<TreeEstimate> {
    check_size(n, 1..=MAX_N)?;
    let probes = probes.max(1);
    control.begin(Some(probes));
    let blocks = threads::map(threads::resolve(threads)?, BLOCKS, |block| {
        let mut random = Random::new(mix(seed) ^ block as u64);
        let mut paths = Paths::new(n);
        for _ in (block as u64..probes).step_by(BLOCKS) {
            control.check()?;
            paths.follow_one(&mut random);
            control.advance(1);
        }
        Ok(paths)
    })?;
    let mut all = Paths::new(n);
    for block in &blocks {
        all.merge(block);
    }
    let levels = all.levels.iter().map(|level| level.mean_and_error(probes));
    Ok(TreeEstimate {
        levels: levels.collect(),
        nodes: all.nodes.mean_and_error(probes),
        solved: all.solved,
    })
}

/// Many guesses at one number.
#[derive(Clone, Copy)]
struct Guesses {
    sum: Large,
    sum_of_squares: Large,
}

impl Guesses {
    const NONE: Self = Self {
        sum: Large::ZERO,
        sum_of_squares: Large::ZERO,
    };

    fn add(&mut self, guess: Large) {
        self.sum = self.sum.plus(guess);
        self.sum_of_squares = self.sum_of_squares.plus(guess.squared());
    }

    fn merge(&mut self, other: Self) {
        self.sum = self.sum.plus(other.sum);
        self.sum_of_squares = self.sum_of_squares.plus(other.sum_of_squares);
    }

    /// A path that ended before this level guessed 0, so the paths are counted apart.
    fn mean_and_error(self, paths: u64) -> (Large, Large) {
        let paths = paths as f64;
        let mean = self.sum.times(1.0 / paths);
        // variance / mean² = (mean of the squares) / mean² - 1
        let relative_variance = self.sum_of_squares.over(mean.squared()) / paths - 1.0;
        if relative_variance > ROUNDING {
            let relative_error = (relative_variance / (paths - 1.0).max(1.0)).sqrt();
            (mean, mean.times(relative_error))
        } else {
            (mean, Large::ZERO)
        }
    }
}

/// What some random paths have guessed.
struct Paths {
    levels: Vec<Guesses>,
    nodes: Guesses,
    solved: u64,
}

impl Paths {
    fn new(n: usize) -> Self {
        Self {
            levels: vec![Guesses::NONE; n + 1],
            nodes: Guesses::NONE,
            solved: 0,
        }
    }

    fn merge(&mut self, other: &Self) {
        for (level, &guesses) in self.levels.iter_mut().zip(&other.levels) {
            level.merge(guesses);
        }
        self.nodes.merge(other.nodes);
        self.solved += other.solved;
    }

    fn follow_one(&mut self, random: &mut Random) {
        let n = self.levels.len() - 1;
        let mut free_rows: Vec<usize> = (0..n).collect();
        let mut is_rising_taken = vec![false; 2 * n];
        let mut is_falling_taken = vec![false; 2 * n];
        let mut safe = Vec::with_capacity(n);
        let mut level_guess = Large::ONE;
        let mut tree_guess = Large::ZERO;
        for column in 0..=n {
            self.levels[column].add(level_guess);
            tree_guess = tree_guess.plus(level_guess);
            safe.clear();
            for (index, &row) in free_rows.iter().enumerate() {
                if !is_rising_taken[column + row] & !is_falling_taken[column + n - row] {
                    safe.push(index);
                }
            }
            if safe.is_empty() {
                break;
            }
            level_guess = level_guess.times(safe.len() as f64);
            let row = free_rows.swap_remove(random.choose(&safe));
            is_rising_taken[column + row] = true;
            is_falling_taken[column + n - row] = true;
        }
        self.nodes.add(tree_guess);
        self.solved += u64::from(free_rows.is_empty());
    }
}
