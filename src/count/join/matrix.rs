//! Where the two colours meet: for each choice of columns, one colour's count times the other's.
//!
//! What one colour lists, the other probes with. So the first colour's counts are turned over on their way into the
//! matrix, and both colours then work along rows, which stay in the cache.

use super::lanes::LANES;
use super::tally::Sink;
use crate::count::tuning::{DENSE_LANES, MOST_GROUPS};

/// A row for each slot, of a count for each group of a slice.
///
/// The first colour has at most 15 queens, and at most 8 in a quarter. A count is then under 8! * 7!, and fits 32
/// bits even with its weight.
#[derive(Default)]
pub struct Tile(Vec<[u32; MOST_GROUPS]>);

impl Tile {
    pub fn reset(&mut self, slots: usize, groups: usize) {
        self.0.resize(slots, [0; MOST_GROUPS]);
        self.0.iter_mut().for_each(|row| row[..groups].fill(0));
    }
}

impl Sink for Tile {
    #[inline(always)]
    fn take(&mut self, slot: u16, groups: &[u8; LANES], counts: &[u8; LANES], nonzero: u64) {
        let row = &mut self.0[usize::from(slot)];
        fold(groups, counts, nonzero, row, |row, group, count| {
            row[group] += count;
            row
        });
    }
}

/// The first colour's weighted counts: a row for each of its groups, of a count for each of its slots.
#[derive(Default)]
pub struct Matrix {
    counts: Vec<u32>,
    width: usize,
}

impl Matrix {
    /// Makes room for `rows` rows. The first `stored` are yet to be stored, and the others are zero.
    pub fn reshape(&mut self, rows: usize, stored: usize, width: usize) {
        self.width = width;
        // The slack lets a whole slice of groups be read from anywhere in the last row.
        self.counts.resize(rows * width + MOST_GROUPS, 0);
        self.counts[stored * width..].fill(0);
    }

    /// Stores the tile's groups from row `first` on. `weights` has, for each group, a weight for each slot.
    pub fn store<'a>(&mut self, first: usize, tile: &Tile, weights: impl Iterator<Item = &'a [u8]> + Clone) {
        // A band of the tile's rows stays in the L1 cache while its columns are read.
        const BAND: usize = 16;
        for (band, slots) in tile.0[..self.width].chunks(BAND).enumerate() {
            for (group, weights) in (0..MOST_GROUPS).zip(weights.clone()) {
                let counts = &mut self.counts[(first + group) * self.width + band * BAND..];
                for ((count, slot), &weight) in counts.iter_mut().zip(slots).zip(&weights[band * BAND..]) {
                    *count = slot[group] * u32::from(weight);
                }
            }
        }
    }

    /// A sink for the second colour's slice that starts at group `first`.
    pub fn product(&self, first: usize) -> Product<'_> {
        Product { counts: &self.counts[first..], width: self.width, sum: 0 }
    }
}

/// Sums the second colour's counts, each times its entry in the matrix.
pub struct Product<'a> {
    counts: &'a [u32],
    width: usize,
    pub sum: u128,
}

impl Sink for Product<'_> {
    #[inline(always)]
    fn take(&mut self, slot: u16, groups: &[u8; LANES], counts: &[u8; LANES], nonzero: u64) {
        let row: &[u32; MOST_GROUPS] =
            self.counts[usize::from(slot) * self.width..].first_chunk().expect("there is slack");
        let sum =
            fold(groups, counts, nonzero, 0, move |sum, group, count| sum + u64::from(row[group]) * u64::from(count));
        self.sum += u128::from(sum);
    }
}

/// Folds `visit(state, group, count)` over the lanes, or over those that are not zero where they are few.
#[inline(always)]
fn fold<T>(
    groups: &[u8; LANES],
    counts: &[u8; LANES],
    mut nonzero: u64,
    mut state: T,
    visit: impl Fn(T, usize, u32) -> T,
) -> T {
    if nonzero.count_ones() > DENSE_LANES {
        return fold_all(groups, counts, state, visit);
    }
    while nonzero != 0 {
        let lane = nonzero.trailing_zeros() as usize;
        state = visit(state, groups[lane].into(), counts[lane].into());
        nonzero &= nonzero - 1;
    }
    state
}

/// Kept out of the kernels' code, where the compiler would use gather instructions, which are slower.
#[inline(never)]
fn fold_all<T>(groups: &[u8; LANES], counts: &[u8; LANES], state: T, visit: impl Fn(T, usize, u32) -> T) -> T {
    groups.iter().zip(counts).fold(state, |state, (&group, &count)| visit(state, group.into(), count.into()))
}
