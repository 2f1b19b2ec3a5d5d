//! The placements of a quarter, compiled into a program that tests them against 512 placements of
//! another.
//!
//! The program fills a table, in which each entry has a bit for each of the 512. The first 64
//! entries say which hold each diagonal, and the next which are there at all. Then come those that
//! leave each square free, and then those that leave each placement of the first half of the rows
//! free, and of the second half. A probe is one AND of those two.

use super::quarter::{Placement, Row};
use crate::count::sets::{Set, members};

/// Where an entry of the table starts, in words.
pub type Entry = u16;
/// The number that a unit gives a set of the probing quarter's columns.
pub type Slot = u16;

pub const PRESENT: Entry = 8 * 64;
pub const FIRST_SQUARE: Entry = PRESENT + 8;
const MOST_ENTRIES: usize = 1 << 12;
const _: () = assert!(8 * MOST_ENTRIES <= Entry::MAX as usize);

/// Marks a set of columns that the unit leaves out.
pub const NO_SLOT: Slot = Slot::MAX;
/// Probes that use the same columns are summed in runs of at most this many.
pub const LONGEST_RUN: usize = 8;
/// This keeps a program's runs few enough to be summed in 32 bits.
pub const MOST_PROBES: usize = 1 << 15;

/// The lengths of a program's sections.
///
/// ```text
/// | squares | halves | runs of 1 probe | runs of 2 | ... | runs of 8 |
///
/// a run of 2:   slot, first half, second half, first half, second half
/// ```
#[derive(Clone, Copy, Default)]
pub struct Sections([u32; 2 + LONGEST_RUN]);

pub struct Probes<'a> {
    /// The planes of each square's diagonals.
    pub squares: &'a [[Entry; 2]],
    /// For each further entry, the two earlier ones whose AND it is.
    pub halves: &'a [[Entry; 2]],
    /// By length: a run is its slot, and two entries for each probe.
    pub runs: [&'a [u16]; LONGEST_RUN],
}

impl Sections {
    pub fn has_runs(&self) -> bool {
        self.0[2..] != [0; LONGEST_RUN]
    }

    /// Takes this program off the front of `code`.
    #[inline(always)]
    pub fn split_off<'a>(&self, code: &mut &'a [u16]) -> Probes<'a> {
        let [squares, halves, runs @ ..] = self
            .0
            .map(|len| code.split_off(..len as usize).expect("it was written"));
        Probes {
            squares: squares.as_chunks().0,
            halves: halves.as_chunks().0,
            runs,
        }
    }
}

impl Probes<'_> {
    pub fn run_count(&self) -> usize {
        (1..)
            .zip(self.runs)
            .map(|(len, runs)| runs.len() / (1 + 2 * len))
            .sum()
    }
}

/// Whether the ways to go on from `placed` are sure to fit the table, and to be few enough.
pub fn fit(rows: &[Row], placed: Placement) -> bool {
    let squares = |row: &Row| row.free(placed).count_ones() as usize;
    let tree = |rows: &[Row]| {
        rows.iter()
            .rfold(0, |below, row| squares(row).saturating_mul(1 + below))
    };
    let (first, second) = rows.split_at(rows.len() / 2);
    // A row cannot take the columns of the rows before it.
    let columns = rows
        .iter()
        .fold(0, |all, row| all | row.free(placed))
        .count_ones() as usize;
    let ways = (0..).zip(rows).fold(1usize, |ways, (before, row)| {
        ways.saturating_mul(squares(row).min(columns.saturating_sub(before)))
    });
    ways <= MOST_PROBES
        && usize::from(FIRST_SQUARE / 8)
            + rows.iter().map(squares).sum::<usize>()
            + tree(first)
            + tree(second)
            <= MOST_ENTRIES
}

/// A placement of half of the rows.
#[derive(Clone, Copy)]
struct Half {
    placement: Placement,
    entry: Entry,
}

/// The probes of one set of columns that are not yet in a run.
#[derive(Clone, Copy, Default)]
struct Open {
    pairs: [[Entry; 2]; LONGEST_RUN],
}

/// Writes programs, and keeps its working space from one to the next.
#[derive(Default)]
pub struct Compiler {
    halves: [Vec<Half>; 2],
    parents: Vec<Half>,
    found: Vec<(Slot, [Entry; 2])>,
    /// By slot. All are empty between calls.
    open: Vec<Open>,
    lens: Vec<u8>,
    touched: Vec<Slot>,
    runs: [Vec<u16>; LONGEST_RUN],
}

impl Compiler {
    /// Appends to `code` the ways to go on from `placed` with a queen in each of `rows`, which must
    /// [`fit`]. `slots` numbers the sets of columns.
    #[inline(always)]
    pub fn compile(
        &mut self,
        rows: &[Row],
        placed: Placement,
        slots: &[Slot],
        code: &mut Vec<u16>,
    ) -> Sections {
        let start = code.len();
        let mut sections = Sections::default();
        let mut next = FIRST_SQUARE;
        for row in rows {
            for column in members(row.free(placed)) {
                code.extend(row.diagonal_bits(column).map(|bit| 8 * bit as Entry));
            }
        }
        sections.0[0] = (code.len() - start) as u32;
        let (first, second) = rows.split_at(rows.len() / 2);
        self.place_half(0, first, placed, &mut next, start, code);
        self.place_half(1, second, placed, &mut next, start, code);
        sections.0[1] = (code.len() - start) as u32 - sections.0[0];
        let found = self.pair_up(placed, slots);
        debug_assert!(found <= MOST_PROBES && self.lens.iter().all(|&len| len == 0));
        self.sort_into_runs(found, slots.len());
        for (len, runs) in sections.0[2..].iter_mut().zip(&mut self.runs) {
            *len = runs.len() as u32;
            code.append(runs);
        }
        if !sections.has_runs() {
            code.truncate(start);
        }
        sections
    }

    /// `square` is the entry of the rows' first free square, and the program starts at `start` of
    /// the code.
    #[inline(always)]
    fn place_half(
        &mut self,
        which: usize,
        rows: &[Row],
        placed: Placement,
        square: &mut Entry,
        start: usize,
        code: &mut Vec<u16>,
    ) {
        let halves = &mut self.halves[which];
        let parents = &mut self.parents;
        halves.clear();
        halves.push(Half {
            placement: placed,
            entry: PRESENT,
        });
        for row in rows {
            let free = row.free(placed);
            std::mem::swap(halves, parents);
            halves.clear();
            for parent in parents.iter() {
                for column in members(row.free(parent.placement)) {
                    let mut entry =
                        *square + 8 * (free & ((1 << column) - 1)).count_ones() as Entry;
                    if parent.entry != PRESENT {
                        let pair = [parent.entry, entry];
                        entry = FIRST_SQUARE + 4 * (code.len() - start) as Entry;
                        code.extend(pair);
                    }
                    halves.push(Half {
                        placement: parent.placement.with(*row, column),
                        entry,
                    });
                }
            }
            *square += 8 * free.count_ones() as Entry;
        }
    }

    /// Fills `found` with the pairs of halves that do not attack each other and have a slot, and
    /// returns their number.
    #[inline(always)]
    fn pair_up(&mut self, placed: Placement, slots: &[Slot]) -> usize {
        // A half's own lines: its diagonals, and above them its columns.
        let lines = |half: &Half| {
            let Placement { columns, diagonals } = half.placement;
            let mut diagonals = diagonals ^ placed.diagonals;
            let columns = columns ^ placed.columns;
            members(columns).map(move |column| {
                let falling = diagonals.trailing_zeros();
                let rising = 63 - diagonals.leading_zeros();
                diagonals ^= 1 << falling | 1 << rising;
                [
                    falling as usize % 64,
                    rising as usize % 64,
                    64 + column as usize % 32,
                ]
            })
        };
        let [firsts, seconds] = &self.halves;
        let mut found = 0;
        self.found.resize(MOST_PROBES + 1, Default::default());
        for seconds in seconds.chunks(64) {
            let mut holders = [0u64; 64 + Set::BITS as usize];
            for (index, second) in seconds.iter().enumerate() {
                lines(second).for_each(|lines| {
                    lines
                        .into_iter()
                        .for_each(|line| holders[line] |= 1 << index)
                });
            }
            for first in firsts {
                let all = u64::MAX >> (64 - seconds.len());
                let mut partners = lines(first).fold(all, |left, [a, b, c]| {
                    left & !(holders[a] | holders[b] | holders[c])
                });
                while partners != 0 {
                    let second = &seconds[partners.trailing_zeros() as usize];
                    let slot = slots[(first.placement.columns | second.placement.columns) as usize];
                    self.found[found] = (slot, [first.entry, second.entry]);
                    found += usize::from(slot != NO_SLOT);
                    partners &= partners - 1;
                }
            }
        }
        found
    }

    #[inline(always)]
    fn sort_into_runs(&mut self, found: usize, slots: usize) {
        self.open
            .resize(self.open.len().max(slots), Open::default());
        self.lens.resize(self.open.len(), 0);
        self.touched.resize(MOST_PROBES + 1, 0);
        let mut close = |slot: Slot, open: &Open, len: usize| {
            // Copying a whole run and cutting it short is faster than copying a part.
            let runs = &mut self.runs[len - 1];
            runs.push(slot);
            runs.extend_from_slice(open.pairs.as_flattened());
            runs.truncate(runs.len() - 2 * (LONGEST_RUN - len));
        };
        let mut touched = 0;
        for &(slot, pair) in &self.found[..found] {
            let open = &mut self.open[usize::from(slot)];
            let len = &mut self.lens[usize::from(slot)];
            self.touched[touched] = slot;
            touched += usize::from(*len == 0);
            if usize::from(*len) == LONGEST_RUN {
                close(slot, open, LONGEST_RUN);
                *len = 0;
            }
            open.pairs[usize::from(*len) % LONGEST_RUN] = pair;
            *len += 1;
        }
        for &slot in &self.touched[..touched] {
            close(
                slot,
                &self.open[usize::from(slot)],
                std::mem::take(&mut self.lens[usize::from(slot)]).into(),
            );
        }
    }
}
