//! Where the two colours meet: the lighter colour's weighted count for each choice of columns,
//! summed over a family.
//!
//! What one colour lists, the other probes with. So the lighter colour's counts are turned over on
//! their way in, and both colours then work along rows. A count is kept as its separate bytes,
//! which is how vectors look up and multiply.

use super::probes::Slot;
use super::tile::{GROUPS, Tile};
use crate::count::sets::MOST_LINES;

/// The fuller colour's groups that are kept together, so that a slice's part of the matrix stays in
/// the cache.
pub const BAND: usize = 128;
/// One slot's counts for one band.
///
/// ```text
/// byte   0 ............. 127   128 ............ 255   256 ... 319
///        each low byte         each high byte         padding
/// ```
///
/// The padding lets a window of 64 bytes start anywhere. It also makes the number of cache lines
/// odd, which spreads the rows over the cache.
#[derive(Clone)]
#[repr(align(64))]
pub struct Row(pub [u8; 2 * BAND + 64]);

/// The columns that are added at a time. A small board's row is much shorter than a band.
pub const STEP: usize = 32;

impl Row {
    /// The low and the high bytes of one step's columns.
    #[inline(always)]
    fn step(&self, step: usize) -> [&[u8; STEP]; 2] {
        let (low, high) = self.0.as_chunks().0.split_at(BAND / STEP);
        [&low[step], &high[step]]
    }

    #[inline(always)]
    fn step_mut(&mut self, step: usize) -> [&mut [u8; STEP]; 2] {
        let (low, high) = self.0.as_chunks_mut().0.split_at_mut(BAND / STEP);
        [&mut low[step], &mut high[step]]
    }
}

// The lighter colour has at most seven queens in a quarter. Its columns weigh at most 4, and a
// family's rows stand in no more places than there are lines, either way up. Only `add_one` can
// go further, and it checks.
const _: () = assert!(MOST_LINES / 2 <= 7 && 5040 * 5040 * 4 * 2 * (MOST_LINES as u64) < 1 << 32);

const ZEROS: Row = Row([0; _]);

/// For each band, a row for each of the fuller colour's slots.
#[derive(Default)]
pub struct Matrix {
    /// The counts' low 16 bits, and their high ones if any has those.
    halves: [Vec<Row>; 2],
    /// For each band, all of its counts ORed.
    bits: Vec<u32>,
    rows: usize,
    width: usize,
}

/// One band of one half of the counts.
#[derive(Clone, Copy)]
pub struct Weights<'a> {
    pub rows: &'a [Row],
    /// Where in a row the slice's groups start.
    pub first: u8,
    pub has_high_bytes: bool,
    /// How far these 16 bits are from the counts' lowest.
    pub shift: u32,
}

impl Matrix {
    /// Becomes `rows` rows of `width` zeros.
    pub fn reset(&mut self, rows: usize, width: usize) {
        self.rows = rows;
        self.width = width;
        self.bits.clear();
        self.bits.resize(width.div_ceil(BAND), 0);
        self.halves.iter_mut().for_each(Vec::clear);
        self.fill_with_zeros(0);
    }

    /// Gives one half of the counts its rows. Inlining this would swell the loops that add.
    #[inline(never)]
    fn fill_with_zeros(&mut self, half: usize) {
        let rows = self.bits.len() * self.rows;
        self.halves[half].reserve_exact(rows);
        self.halves[half].resize(rows, ZEROS);
    }

    /// Adds each of the tile's groups to its `row`, if it has one. Each column takes its slot in
    /// `order`, or else that of its own number. `weights` has, for each group, a weight for each
    /// column, and zeros to the end of a [`STEP`].
    #[inline(always)]
    pub fn add(
        &mut self,
        tile: &Tile,
        weights: &[&[u8]],
        row: impl Fn(usize) -> Option<usize>,
        order: Option<&[Slot]>,
    ) {
        for (block, weights) in weights.chunks(GROUPS).enumerate() {
            let slots = tile.rows(block);
            for first in (0..self.width).step_by(STEP) {
                let mut turned = [[0; STEP]; GROUPS];
                for (at, column) in (0..STEP).zip(first..self.width) {
                    let slot = &slots[order.map_or(column, |order| order[column].into())];
                    for (four, groups) in turned.as_chunks_mut::<4>().0[..weights.len().div_ceil(4)]
                        .iter_mut()
                        .enumerate()
                    {
                        [groups[0][at], groups[1][at], groups[2][at], groups[3][at]] =
                            Tile::four_counts(slot, four);
                    }
                }
                for (group, weights) in weights.iter().enumerate() {
                    let Some(row) = row(block * GROUPS + group) else {
                        continue;
                    };
                    let mut counts = turned[group];
                    for (count, &weight) in counts.iter_mut().zip(&weights[first..first + STEP]) {
                        *count *= u32::from(weight);
                    }
                    self.add_step(row, first, counts);
                }
            }
        }
    }

    /// Adds the counts of one step's columns to `counts`.
    #[inline(always)]
    fn add_step_to(&self, row: usize, first: usize, counts: &mut [u32; STEP]) {
        debug_assert!(row < self.rows && first < self.width);
        let band = first / BAND;
        let step = first % BAND / STEP;
        for half in 0..self.halves_in_use(band) {
            let [low, high] = self.halves[half][band * self.rows + row].step(step);
            for column in 0..STEP {
                counts[column] +=
                    u32::from(u16::from_le_bytes([low[column], high[column]])) << (16 * half);
            }
        }
    }

    #[inline(always)]
    fn add_step(&mut self, row: usize, first: usize, mut counts: [u32; STEP]) {
        let band = first / BAND;
        self.add_step_to(row, first, &mut counts);
        self.bits[band] |= counts.iter().fold(0, |bits, count| bits | count);
        for half in 0..self.halves_in_use(band) {
            // Narrowing in two stages, with a loop for each byte, is what the compiler turns into
            // vectors.
            let mut narrow = [0; STEP];
            let [low, high] = self.row_mut(half, band, row).step_mut(first % BAND / STEP);
            for column in 0..STEP {
                narrow[column] = (counts[column] >> (16 * half)) as u16;
            }
            for column in 0..STEP {
                low[column] = narrow[column] as u8;
            }
            for column in 0..STEP {
                high[column] = (narrow[column] >> 8) as u8;
            }
        }
    }

    #[inline(always)]
    fn halves_in_use(&self, band: usize) -> usize {
        1 + usize::from(self.bits[band] >> 16 > 0)
    }

    /// Adds another matrix of the same size.
    #[inline(always)]
    pub fn add_matrix(&mut self, other: &Self) {
        for band in 0..self.bits.len() {
            for row in 0..self.rows {
                for first in (band * BAND..self.width.min((band + 1) * BAND)).step_by(STEP) {
                    let mut counts = [0; STEP];
                    other.add_step_to(row, first, &mut counts);
                    self.add_step(row, first, counts);
                }
            }
        }
    }

    /// One count, by the fuller colour's slot and the number of its group.
    #[inline]
    pub fn count(&self, row: usize, column: usize) -> u32 {
        let band = column / BAND;
        let mut count = 0;
        for half in 0..self.halves_in_use(band) {
            let Row(bytes) = &self.halves[half][band * self.rows + row];
            let low = bytes[column % BAND];
            let high = bytes[BAND + column % BAND];
            count |= u32::from(u16::from_le_bytes([low, high])) << (16 * half);
        }
        count
    }

    /// Adds `term` to one count.
    #[inline]
    pub fn add_one(&mut self, row: usize, column: usize, term: u32) {
        let count = self.count(row, column).checked_add(term);
        let count = count.expect("no shape of columns has billions of placements");
        let band = column / BAND;
        self.bits[band] |= count;
        for half in 0..self.halves_in_use(band) {
            let [low, high] = ((count >> (16 * half)) as u16).to_le_bytes();
            let Row(bytes) = self.row_mut(half, band, row);
            bytes[column % BAND] = low;
            bytes[BAND + column % BAND] = high;
        }
    }

    /// The high halves take their memory when the first count needs them.
    #[inline(always)]
    fn row_mut(&mut self, half: usize, band: usize, row: usize) -> &mut Row {
        if self.halves[half].is_empty() {
            self.fill_with_zeros(half);
        }
        &mut self.halves[half][band * self.rows + row]
    }

    /// The halves that are not all zero, for the fuller colour's groups from `first` to the end of
    /// its band.
    pub fn weights(&self, first: usize) -> impl Iterator<Item = Weights<'_>> {
        let band = first / BAND;
        let start = band * self.rows;
        let halves = [0, 16]
            .into_iter()
            .zip(&self.halves)
            .map(move |(shift, half)| (shift, half, (self.bits[band] >> shift) as u16));
        halves
            .filter(|half| half.2 > 0)
            .map(move |(shift, half, bits)| Weights {
                rows: &half[start..],
                first: (first % BAND) as u8,
                has_high_bytes: bits > 255,
                shift,
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::join::list::List;
    use crate::count::join::probes::{PRESENT, Probes};
    use crate::count::join::product::Product;
    use crate::count::join::table::Table;
    use crate::count::kernel::{Job, Kernel, Simd};

    /// Joins a group of so many empty placements with the empty probe, and then one of three.
    struct Through(usize);

    impl Job for Through {
        type Output = u128;

        fn run<S: Simd>(self, simd: S) -> u128 {
            let group = |len: usize| {
                let mut list = List::default();
                (0..len).for_each(|_| list.push_empty());
                list.end_group();
                list
            };
            let probes = Probes {
                squares: &[],
                halves: &[],
                runs: [&[0, PRESENT, PRESENT], &[], &[], &[], &[], &[], &[], &[]],
            };
            let mut table = Table::new(30);
            let mut tile = Tile::default();
            let mut matrix = Matrix::default();
            tile.reset(1, 1);
            tile.add(simd, &mut table, &group(self.0), &probes);
            matrix.reset(1, 1);
            [1, 2, 1]
                .into_iter()
                .for_each(|weight| matrix.add(&tile, &[&[weight; STEP]], Some, None));
            Product::default().sum(
                simd,
                &mut table,
                &group(3),
                &probes,
                &Vec::from_iter(matrix.weights(0)),
            )
        }
    }

    #[test]
    fn sums_that_outgrow_a_half_are_kept_whole() {
        let cells = [(0, 0), (1, STEP), (2, BAND + 1)];
        let [mut one, mut sum] = [Matrix::default(), Matrix::default()];
        one.reset(3, BAND + 2);
        sum.reset(3, BAND + 2);
        for (row, column) in cells {
            one.add_one(row, column, 40_000);
            sum.add_one(row, column, 255);
        }
        one.add_one(2, BAND + 1, 3_000_000);
        sum.add_matrix(&one);
        sum.add_matrix(&one);
        let found = cells.map(|(row, column)| sum.count(row, column));
        assert_eq!(found, [80_255, 80_255, 6_080_255]);
        assert_eq!(sum.count(1, 0), 0);
    }

    #[test]
    fn counts_of_every_width_come_through() {
        for kernel in Kernel::available() {
            for count in [1, 63, 64, 16_383, 16_384, 4_200_001] {
                assert_eq!(
                    kernel.run(Through(count)),
                    Ok(12 * count as u128),
                    "{kernel}"
                );
            }
        }
    }
}
