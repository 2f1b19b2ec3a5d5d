//! Knuth's estimate of the backtrack tree (1975), from random paths.
//!
//! Go down from the root, taking a safe square at random. If the columns so far offered a, b, c... squares, guess that
//! their levels have a, ab, abc... nodes. Each guess is right on average.

use std::f64::consts::LN_10;
use std::fmt;

use crate::error::check_size;
use crate::random::{Random, mix};
use crate::threads::{self, Tickets};
use crate::{Control, Result};

const MAX_N: usize = 1000;
/// The paths fall into this many blocks, whatever the threads.
const BLOCKS: u64 = 256;

/// A number that may pass the range of a float. It prints in decimal, with an exponent where it is large.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Large {
    ln: f64,
}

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

impl Large {
    const ZERO: Self = Self {
        ln: f64::NEG_INFINITY,
    };

    /// It is infinite past the range of a float. Logarithms leave ten digits right.
    pub fn to_f64(self) -> f64 {
        format!("{:.9e}", self.ln.exp())
            .parse()
            .unwrap_or(f64::INFINITY)
    }

    /// Its size against another.
    pub fn over(self, other: Self) -> f64 {
        (self.ln - other.ln).exp()
    }

    fn add(&mut self, ln: f64) {
        let (low, high) = (self.ln.min(ln), self.ln.max(ln));
        self.ln = if low == f64::NEG_INFINITY {
            high
        } else {
            high + (low - high).exp().ln_1p()
        };
    }
}

impl fmt::Display for Large {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (power, digits) = (self.ln / LN_10, f.precision().unwrap_or(9));
        match power {
            ..9.0 => write!(f, "{:.0}", self.to_f64()),
            _ => write!(
                f,
                "{:.digits$}e{}",
                10f64.powf(power.fract()),
                power.trunc()
            ),
        }
    }
}

/// For each level, and then for the whole tree: the sum of the guesses and that of their squares.
type Sums = Vec<[Large; 2]>;

/// Estimates the tree of n up to 1,000 from so many paths. The seed alone decides the result.
pub fn estimate_tree(
    n: usize,
    probes: u64,
    seed: u64,
    threads: Option<usize>,
    control: &Control,
) -> Result<TreeEstimate> {
    check_size(n, 1..=MAX_N)?;
    let (probes, tickets) = (probes.max(1), Tickets::new(BLOCKS as usize));
    control.begin(Some(probes));
    let block = |block: usize| {
        let (mut sums, mut solved, mut random) = (
            vec![[Large::ZERO; 2]; n + 2],
            0,
            Random::new(mix(seed) ^ block as u64),
        );
        for _ in (block as u64..probes).step_by(BLOCKS as usize) {
            control.check()?;
            solved += u64::from(probe(n, &mut random, &mut sums));
            control.advance(1);
        }
        Ok((block, sums, solved))
    };
    let work = || tickets.draw().map(block).collect::<Result<Vec<_>>>();
    let mut blocks = threads::run(threads::resolve(threads)?, work)
        .into_iter()
        .collect::<Result<Vec<_>>>()?
        .concat();
    blocks.sort_by_key(|block| block.0);
    let mean_and_error = |level: usize| {
        let [mut sum, mut squares] = [Large::ZERO; 2];
        for [own, own_squares] in blocks.iter().map(|block| block.1[level]) {
            sum.add(own.ln);
            squares.add(own_squares.ln);
        }
        let (count, mean) = (probes as f64, sum.ln - (probes as f64).ln());
        let spread = Some((squares.ln - count.ln() - 2.0 * mean).exp_m1())
            .filter(|&spread| spread > 1e-9)
            .unwrap_or(0.0);
        (
            Large { ln: mean },
            Large {
                ln: mean + (spread / (count - 1.0).max(1.0)).ln() / 2.0,
            },
        )
    };
    let solved = blocks.iter().map(|block| block.2).sum();
    Ok(TreeEstimate {
        levels: (0..=n).map(mean_and_error).collect(),
        nodes: mean_and_error(n + 1),
        solved,
    })
}

/// Adds one path's guesses, and says whether it came to a solution.
fn probe(n: usize, random: &mut Random, sums: &mut Sums) -> bool {
    let (mut rows, mut rising, mut falling) =
        (Vec::from_iter(0..n), vec![false; 2 * n], vec![false; 2 * n]);
    let (mut guess, mut whole, mut safe) = (0.0, Large::ZERO, Vec::with_capacity(n));
    let mut record = |level: usize, ln: f64| {
        sums[level]
            .iter_mut()
            .zip([ln, 2.0 * ln])
            .for_each(|(sum, ln)| sum.add(ln))
    };
    for column in 0..=n {
        record(column, guess);
        whole.add(guess);
        safe.clear();
        safe.extend(
            (0..rows.len()).filter(|&index| {
                !rising[column + rows[index]] & !falling[column + n - rows[index]]
            }),
        );
        if safe.is_empty() {
            break;
        }
        guess += (safe.len() as f64).ln();
        let row = rows.swap_remove(random.choose(&safe));
        (rising[column + row], falling[column + n - row]) = (true, true);
    }
    record(n + 1, whole.ln);
    rows.is_empty()
}
