//! The fuller colour's counts, each times the lighter colour's. They are never stored.
//!
//! A group takes as many consecutive lanes as its length calls for. So the lanes of a block belong
//! to neighbouring groups, and one shuffle of the matrix's row finds the weight of each.

use super::list::List;
use super::matrix::{BAND, Weights};
use super::probes::{MOST_PROBES, Probes};
use super::table::{Counts, MOST_IN_A_RUN, Table, block_of, for_nonzero};
use super::transpose::LANES;
use crate::count::kernel::Simd;

// A byte numbers a band's groups. Some CPUs add two products in 15 bits, and all add four from each
// run in 32.
const _: () = assert!(
    BAND <= 256
        && 2 * 255 * MOST_IN_A_RUN < 1 << 15
        && MOST_PROBES as u64 * 4 * 255 * (MOST_IN_A_RUN as u64) < 1 << 32
);

/// For each lane: where its placements start, a bit for each that there is, and their group.
///
/// ```text
/// groups of 11, 0 and 3 placements:
///
/// lane      0          1          2
/// starts    0          8          11
/// present   11111111   00000111   00000111
/// groups    0          0          2
/// ```
#[derive(Default)]
pub struct Product {
    starts: Vec<u32>,
    present: Vec<u8>,
    groups: Vec<u8>,
}

impl Product {
    /// The sum, over the pairs of a placement of the list and a probe, of their columns' weights.
    pub fn sum<S: Simd>(
        &mut self,
        simd: S,
        table: &mut Table,
        list: &List,
        probes: &Probes<'_>,
        weights: &[Weights<'_>],
    ) -> u128 {
        let lanes = simd.vectorize(
            #[inline(always)]
            || self.lay_out(list, S::WINDOW),
        );
        debug_assert_eq!(
            self.present[..lanes]
                .iter()
                .map(|bits| bits.count_ones() as usize)
                .sum::<usize>(),
            list.len(),
            "each placement is in one lane"
        );
        let blocks = self.starts[..lanes]
            .as_chunks()
            .0
            .iter()
            .zip(self.present.as_chunks().0)
            .zip(self.groups.as_chunks().0);
        let mut sum = 0;
        for ((starts, present), groups) in blocks {
            table.fill(simd, list, starts, present, probes);
            for weights in weights {
                let weigh = if weights.has_high_bytes {
                    weigh::<S, 2>
                } else {
                    weigh::<S, 1>
                };
                sum += u128::from(weigh(simd, table, probes, groups, weights)) << weights.shift;
            }
        }
        sum
    }

    /// Returns the number of lanes, in whole blocks. Each `window` lanes are of `window`
    /// neighbouring groups at most.
    #[inline(always)]
    fn lay_out(&mut self, list: &List, window: usize) -> usize {
        let most = list.len() / 8 + 2 * list.ends().len() + 3 * LANES;
        if self.starts.len() < most {
            self.starts = vec![0; most];
            self.present = vec![0; most];
            self.groups = vec![0; most];
        }
        let starts = &mut self.starts[..most];
        let present = &mut self.present[..most];
        let groups = &mut self.groups[..most];
        let mut lane = 0;
        let mut start = 0;
        for (group, &end) in (0..=u8::MAX).zip(list.ends()) {
            let len = (end - start) as usize;
            let first_in_window = lane - lane % window;
            if usize::from(group.wrapping_sub(groups[first_in_window])) >= window
                && lane > first_in_window
            {
                pad(starts, present, groups, lane..first_in_window + window);
                lane = first_in_window + window;
            }
            // Writing eight lanes whatever the length spares most branches.
            let mut done = 0;
            loop {
                let at = lane + done;
                *starts[at..].first_chunk_mut().expect("there is room") =
                    [0, 8, 16, 24, 32, 40, 48, 56].map(|offset| start + 8 * done as u32 + offset);
                present[at..at + 8].fill(u8::MAX);
                groups[at..at + 8].fill(group);
                done += 8;
                if 8 * done >= len {
                    break;
                }
            }
            present[lane + len / 8] = (1 << (len % 8)) - 1;
            lane += len.div_ceil(8);
            start = end;
        }
        pad(starts, present, groups, lane..lane.next_multiple_of(LANES));
        lane.next_multiple_of(LANES)
    }
}

/// Makes lanes empty.
#[inline(never)]
fn pad(starts: &mut [u32], present: &mut [u8], groups: &mut [u8], lanes: std::ops::Range<usize>) {
    let group = groups[lanes.start.saturating_sub(1)];
    starts[lanes.clone()].fill(0);
    present[lanes.clone()].fill(0);
    groups[lanes].fill(group);
}

/// The block's sum, with weights of `BYTES` bytes.
#[inline(never)]
fn weigh<S: Simd, const BYTES: usize>(
    simd: S,
    table: &Table,
    probes: &Probes<'_>,
    groups: &[u8; LANES],
    weights: &Weights<'_>,
) -> u64 {
    let rows = weights.rows;
    let groups = groups.map(|group| weights.first + group);
    simd.vectorize(
        #[inline(always)]
        move || {
            if !S::SHUFFLES {
                let mut sum = 0;
                table.probe(
                    simd,
                    probes,
                    #[inline(always)]
                    |slot, counts| {
                        let row = &rows[usize::from(slot)].0;
                        let byte = |lane: usize, byte: usize| {
                            usize::from(groups[lane]) % BAND + byte * BAND
                        };
                        let weight = |lane| {
                            (0..BYTES)
                                .map(|at| u64::from(row[byte(lane, at)]) << (8 * at))
                                .sum::<u64>()
                        };
                        for_nonzero(simd, counts, |lane, count| {
                            sum += weight(lane) * u64::from(count)
                        });
                    },
                );
                return sum;
            }
            let mut windows = [0; 4];
            let mut indices = block_of(&groups);
            for (word, indices) in indices.iter_mut().enumerate() {
                let lanes = &groups[8 * word / S::WINDOW * S::WINDOW..][..S::WINDOW];
                // A window that is aligned touches fewer cache lines.
                let first = lanes[0];
                let aligned = lanes[S::WINDOW - 1] / S::WINDOW as u8 * S::WINDOW as u8;
                let first = first.min(aligned);
                windows[8 * word / S::WINDOW] = first;
                *indices -= u64::from_le_bytes([first; 8]);
            }
            let mut sums = [[simd.splat(0); 4]; BYTES];
            table.probe(
                simd,
                probes,
                #[inline(always)]
                |slot, counts: Counts<S>| {
                    let row = &rows[usize::from(slot)].0;
                    for part in 0..S::PARTS {
                        let windows = &windows[part * LANES / S::WINDOW / S::PARTS..];
                        for byte in 0..BYTES {
                            let window = |piece: usize| {
                                row[byte * BAND + usize::from(windows[piece]) % BAND..]
                                    .first_chunk()
                                    .expect("it fits")
                            };
                            let weights = simd.look_up(window, simd.load(&indices, part));
                            sums[byte][part] =
                                simd.add_products(sums[byte][part], weights, counts[part]);
                        }
                    }
                },
            );
            let mut total = 0;
            let mut block = [0; 8];
            for byte in 0..BYTES {
                for part in 0..S::PARTS {
                    simd.store(sums[byte][part], &mut block, part);
                }
                total += block
                    .iter()
                    .map(|word| (word >> 32) + u64::from(*word as u32))
                    .sum::<u64>()
                    << (8 * byte);
            }
            total
        },
    )
}
