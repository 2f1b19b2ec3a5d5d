//! The lighter colour's counts, for one slice of its groups.
//!
//! Eight groups share the sixteen lanes of a piece, each as many as its length calls for, and every
//! lane takes the same number of steps of eight placements. A few shuffles then bring each group's
//! lanes together. A kernel that has no shuffles gives every group two lanes.

use super::list::{Aligned, List};
use super::probes::{Probes, Slot};
use super::table::{Counts, MOST_IN_A_RUN, Table, block_of};
use super::transpose::LANES;
use crate::count::kernel::{Block, PIECE, Simd};

/// The groups of a block.
pub const GROUPS: usize = LANES / 2;
/// The shuffle's index for a zero.
const NOTHING: u8 = 128;

// A sum is drained once it reaches 128, and a group's lanes are added in 16 bits.
const _: () = assert!(
    127 + MOST_IN_A_RUN <= u8::MAX as usize && PIECE * u8::MAX as usize <= u16::MAX as usize
);

/// Which placements each lane has, and whose they are.
///
/// ```text
/// one piece, where group 0 is three times as long as groups 1 and 2:
///
/// lane          0 1 2 3 4 ...
/// groups        0 0 0 1 2
///
/// group         0     1     2    ...     16 bits each; - is a zero
/// shuffle 0     0 -   3 -   4 -
/// shuffle 1     1 -   - -   - -          adding the shuffled counts
/// shuffle 2     2 -   - -   - -          gives each group's total
/// ```
struct Lanes {
    starts: [u32; LANES],
    ends: [u32; LANES],
    groups: [u8; LANES],
    steps: u32,
    /// Shuffle `k` puts each group's lane number `k` in the group's 16 bits.
    shuffles: [[u8; LANES]; PIECE],
    most_lanes: usize,
}

impl Lanes {
    /// For the groups that end at `ends`, of which the first starts at `start`.
    #[inline(always)]
    fn new<S: Simd>(mut start: u32, ends: &[u32]) -> Self {
        let mut steps_alone = [0.0; GROUPS];
        let mut before = start;
        for (steps, &end) in steps_alone.iter_mut().zip(ends) {
            *steps = (end - before).div_ceil(8) as f32;
            before = end;
        }
        let most_in_a_piece = |lanes: &[f32; GROUPS]| {
            lanes
                .as_chunks::<8>()
                .0
                .iter()
                .map(|piece| piece.iter().sum::<f32>() as u32)
                .max()
                .unwrap_or(0)
        };
        let mut steps = most_in_a_piece(&steps_alone).div_ceil(PIECE as u32).max(1);
        let mut lanes = [0.0; GROUPS];
        loop {
            for (lanes, alone) in lanes.iter_mut().zip(steps_alone) {
                *lanes = (alone / steps as f32).ceil();
            }
            if most_in_a_piece(&lanes) <= PIECE as u32
                && (S::SHUFFLES || lanes.iter().all(|&lanes| lanes <= 2.0))
            {
                break;
            }
            steps += 1 + steps / 16;
        }
        let groups = [0; LANES];
        let shuffles = [[NOTHING; LANES]; PIECE];
        let mut layout = Self {
            starts: [0; LANES],
            ends: [0; LANES],
            groups,
            steps,
            shuffles,
            most_lanes: 0,
        };
        let mut lane = 0;
        for (group, &end) in ends.iter().enumerate() {
            lane = if group.is_multiple_of(8) || !S::SHUFFLES {
                2 * group
            } else {
                lane
            };
            let first = lane;
            while start < end {
                layout.starts[lane] = start;
                layout.groups[lane] = group as u8;
                start = end.min(start + 8 * steps);
                layout.ends[lane] = start;
                layout.shuffles[lane - first][2 * group] = (lane % PIECE) as u8;
                lane += 1;
            }
            debug_assert!(
                lane <= (group / 8 + 1) * PIECE,
                "a group stays in its piece"
            );
            layout.most_lanes = layout.most_lanes.max(lane - first);
        }
        layout
    }

    /// Takes up to eight placements off each lane.
    #[inline(always)]
    fn step(&mut self) -> ([u32; LANES], [u8; LANES]) {
        let starts = self.starts;
        let mut present = [0; LANES];
        for lane in 0..LANES {
            let len = (self.ends[lane] - starts[lane]).min(8);
            self.starts[lane] = starts[lane] + len;
            present[lane] = ((1u32 << len) - 1) as u8;
        }
        (starts, present)
    }
}

/// For each block of groups and each slot, a count of 32 bits for each group: the even ones, then
/// the odd.
///
/// ```text
/// a row:   first block    group 0, 2, 4 ... 30
///          second block   group 1, 3, 5 ... 31
/// ```
#[derive(Default)]
pub struct Tile {
    counts: Aligned,
    slots: usize,
    /// One for each run, and zero between calls.
    sums: Aligned,
}

type Row = [Block; 2];

impl Tile {
    pub fn reset(&mut self, slots: usize, groups: usize) {
        let words = 16 * slots * groups.div_ceil(GROUPS);
        self.counts.grow(words, 0);
        self.counts.words_mut()[..words].fill(0);
        self.slots = slots;
    }

    /// The rows of one block of groups, by slot.
    #[inline(always)]
    pub fn rows(&self, block: usize) -> &[Row] {
        &self.counts.words().as_chunks().0.as_chunks().0[block * self.slots..][..self.slots]
    }

    /// Those of the groups from `4 * four` on.
    #[inline(always)]
    pub fn four_counts([even, odd]: &Row, four: usize) -> [u32; 4] {
        [even[four], odd[four], even[four] >> 32, odd[four] >> 32].map(|count| count as u32)
    }

    /// Adds the pairs of a placement of the list and a probe.
    pub fn add<S: Simd>(&mut self, simd: S, table: &mut Table, list: &List, probes: &Probes<'_>) {
        self.sums.grow(8 * probes.run_count(), 0);
        let sums = self.sums.words_mut().as_chunks_mut().0;
        let rows = self.counts.words_mut().as_chunks_mut().0;
        let mut start = 0;
        for (ends, rows) in list
            .ends()
            .chunks(GROUPS)
            .zip(rows.as_chunks_mut().0.chunks_mut(self.slots))
        {
            let first = start;
            let end = ends[ends.len() - 1];
            if std::mem::replace(&mut start, end) == end {
                continue;
            }
            simd.vectorize(
                #[inline(always)]
                || {
                    let mut layout = Lanes::new::<S>(first, ends);
                    for steps_left in (0..layout.steps).rev() {
                        let (starts, present) = layout.step();
                        table.fill(simd, list, &starts, &present, probes);
                        match (steps_left, layout.most_lanes) {
                            (1.., _) => save(simd, table, probes, sums, &layout, rows),
                            (0, ..=2) => finish::<S, 2>(simd, table, probes, sums, &layout, rows),
                            (0, ..=4) => finish::<S, 4>(simd, table, probes, sums, &layout, rows),
                            (0, ..=7) => finish::<S, 7>(simd, table, probes, sums, &layout, rows),
                            (0, _) => finish::<S, PIECE>(simd, table, probes, sums, &layout, rows),
                        }
                    }
                },
            );
        }
    }
}

/// Any step but the last adds to the runs' sums.
#[inline(never)]
fn save<S: Simd>(
    simd: S,
    table: &Table,
    probes: &Probes<'_>,
    sums: &mut [Block],
    layout: &Lanes,
    rows: &mut [Row],
) {
    simd.vectorize(
        #[inline(always)]
        move || {
            let mut sums = sums.iter_mut();
            table.probe(
                simd,
                probes,
                #[inline(always)]
                |slot: Slot, mut counts: Counts<S>| {
                    let saved = sums.next().expect("there is one for each run");
                    let mut all = simd.splat(0);
                    for part in 0..S::PARTS {
                        counts[part] = simd.add(counts[part], simd.load(saved, part));
                        simd.store(counts[part], saved, part);
                        all = simd.or(all, counts[part]);
                    }
                    if simd.any_high_byte(all) {
                        drain_early(saved, layout, &mut rows[usize::from(slot)]);
                    }
                },
            );
        },
    );
}

#[cold]
#[inline(never)]
fn drain_early(sums: &mut Block, layout: &Lanes, row: &mut Row) {
    let counts = std::mem::take(sums).into_iter().flat_map(u64::to_le_bytes);
    counts
        .zip(layout.groups)
        .for_each(|(count, group)| add_one(row, group, count));
}

#[inline(always)]
fn add_one(row: &mut Row, group: u8, count: u8) {
    let group = usize::from(group);
    row[group % 2][group / 4 % 8] += u64::from(count) << (group / 2 % 2 * 32);
}

/// The last step hands the sums to their groups, none of which has more than `SHUFFLES` lanes.
#[inline(never)]
fn finish<S: Simd, const SHUFFLES: usize>(
    simd: S,
    table: &Table,
    probes: &Probes<'_>,
    sums: &mut [Block],
    layout: &Lanes,
    rows: &mut [Row],
) {
    simd.vectorize(
        #[inline(always)]
        move || {
            let mut sums = sums.iter_mut();
            let mut shuffles = [[0; 8]; SHUFFLES];
            for k in 0..SHUFFLES {
                shuffles[k] = block_of(&layout.shuffles[k]);
            }
            table.probe(
                simd,
                probes,
                #[inline(always)]
                |slot: Slot, mut counts: Counts<S>| {
                    let saved = sums.next().expect("there is one for each run");
                    let row = &mut rows[usize::from(slot)];
                    for part in 0..S::PARTS {
                        counts[part] = simd.add(counts[part], simd.load(saved, part));
                        simd.store(simd.splat(0), saved, part);
                    }
                    for part in 0..S::PARTS {
                        let mut totals = simd.splat(0);
                        for (k, shuffle) in (0..).zip(&shuffles) {
                            let lanes = match S::SHUFFLES {
                                true => simd.shuffle(counts[part], simd.load(shuffle, part)),
                                false => simd.and(
                                    simd.shift_right(counts[part], 8 * k),
                                    simd.splat(0x00ff_00ff_00ff_00ff),
                                ),
                            };
                            totals = simd.add(totals, lanes);
                        }
                        let low = simd.splat(0x0000_ffff_0000_ffff);
                        let [even, odd] = row;
                        simd.store(
                            simd.add(simd.load(even, part), simd.and(totals, low)),
                            even,
                            part,
                        );
                        simd.store(
                            simd.add(
                                simd.load(odd, part),
                                simd.and(simd.shift_right(totals, 16), low),
                            ),
                            odd,
                            part,
                        );
                    }
                },
            );
        },
    );
}
