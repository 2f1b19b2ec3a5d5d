//! A vector search for a crowded colour, in place of listing and probing.
//!
//! The join places one whole quarter before it meets the other. That pays while many pairs of
//! placements are at peace. But where a colour has some two thirds of the queens, hardly any are.
//! Filling the rows of both quarters from the centre outwards finds that out much sooner, since the
//! central queens take the diagonals that the outer rows need.
//!
//! Each depth has a stack of partial placements, and a sweep works on a vector of them at a time:
//!
//! ```text
//! for each placement on top of the stack:
//!     put a queen on the first of its untried squares
//!     if it has more untried squares, keep it on the stack
//!     if every later row still has a free square, push the longer placement on the next stack
//! ```

use crate::count::kernel::{HALVES, Simd};
use crate::count::scheme::Unit;
use crate::count::sets::{self, Colour, Parity, Rows, Set};
use crate::{Control, Result};

/// The most placements in one sweep. With more, the busy stacks outgrow the L1 cache.
const SWEPT: usize = 256;
/// A stack with fewer waits for more, so that few vectors are part empty.
const WORTH_A_SWEEP: usize = 128;
/// A stack may get a whole sweep when it is almost worth one. A power of two spares checks.
const ROOM: usize = (SWEPT + WORTH_A_SWEEP).next_power_of_two();
/// Sweeps at this depth and above are rare enough to look at the clock.
const CHECKED_DEPTH: usize = 6;
/// Where the odd columns start in a mask of columns.
const ODD_COLUMNS: u32 = 16;

/// Whether the search is likely to be faster than the join, for this unit's fuller colour.
///
/// It gains as the colour gets more crowded. The join gains as the unit leaves out more sets of
/// columns, which the search has to visit all the same. The line between them was fitted to real
/// units of n = 22 to 28 on a Zen 5: the two are level when the colour has 59% of the queens and
/// all sets are listed, and again when it has 72% and hardly any are.
pub fn pays(open: &[u32], unit: &Unit) -> bool {
    const LEVEL_WITH_ALL_SETS: f64 = 0.587;
    const LEVEL_WITH_NO_SETS: f64 = 0.72;
    /// The units of a smaller board take too little time to gain.
    const SMALLEST_BOARD: usize = 20;

    let n = open.len();
    // Closed squares change both costs, in ways that were not measured.
    let is_all_open = || open.iter().all(|&row| row & sets::all(n) == sets::all(n));
    if n < SMALLEST_BOARD || !is_all_open() {
        return false;
    }
    let parity = unit.fuller.across(Parity::Even);
    let listed = &unit.columns[parity];
    let (Some(family), Some(&(first_set, _))) = (unit.families.first(), listed.first()) else {
        return false;
    };
    let queens = rows(open, unit.fuller, family.members[0]).len();
    let all_sets = sets_of_size(sets::lines(n, parity), first_set.count_ones() as usize);
    let twins = if unit.has_twins { 2.0 } else { 1.0 };
    let listed_share = twins * listed.len() as f64 / all_sets;
    let level = LEVEL_WITH_NO_SETS + listed_share * (LEVEL_WITH_ALL_SETS - LEVEL_WITH_NO_SETS);
    queens as f64 / n as f64 >= level
}

/// The binomial coefficient.
fn sets_of_size(lines: usize, size: usize) -> f64 {
    let factor = |taken: usize| (lines - taken) as f64 / (taken + 1) as f64;
    (0..size).map(factor).product()
}

/// The squares of one colour in one row. Bit `j` of them is column `2j` or `2j + 1`, and these
/// shifts bring a placement's columns and diagonals under them.
#[derive(Clone, Copy)]
pub struct Row {
    pub open: Set,
    columns: u32,
    falling: u32,
    rising: u32,
}

/// The colour's rows, from the centre outwards, given the black ones.
pub fn rows(open: &[u32], colour: Colour, black: Rows) -> Vec<Row> {
    let n = open.len();
    let mut numbers = Vec::new();
    for parity in Parity::BOTH {
        let held = sets::members(colour.holds(n, parity, black[parity]));
        numbers.extend(held.map(|line| (2 * line as usize + parity as usize, parity)));
    }
    numbers.sort_by_key(|&(row, _)| (2 * row).abs_diff(n - 1));
    let describe = |(row, parity): (usize, Parity)| {
        let first = colour.across(parity) as usize;
        Row {
            open: sets::even_bits((open[row] & sets::all(n)) >> first),
            columns: ODD_COLUMNS * first as u32,
            falling: ((first + n - 1 - row) / 2) as u32,
            rising: ((first + row) / 2) as u32,
        }
    };
    numbers.into_iter().map(describe).collect()
}

impl Row {
    /// The parity of its squares' columns.
    pub fn parity(self) -> Parity {
        Parity::BOTH[(self.columns / ODD_COLUMNS) as usize]
    }
}

/// One field of each placement of a stack. A whole vector can be written at any place.
#[derive(Clone)]
#[repr(align(64))]
struct Field([u32; ROOM + HALVES]);

impl Field {
    #[inline(always)]
    fn at(&mut self, place: usize) -> &mut [u32; HALVES] {
        self.0[place % ROOM..]
            .first_chunk_mut()
            .expect("there is room")
    }
}

/// Placements of the same first rows.
///
/// ```text
/// columns   odd columns << 16 | even columns
/// falling   a bit for each falling diagonal that is taken
/// rising    the same for the rising ones
/// untried   the squares of the next row that are free and yet to be tried; never none
/// ```
#[derive(Clone)]
struct Stack {
    columns: Field,
    falling: Field,
    rising: Field,
    untried: Field,
    len: usize,
}

/// The stacks, which are empty between searches.
#[derive(Default)]
pub struct Search {
    stacks: Vec<Stack>,
}

/// A vector of placements. Each has one half of a word in each field.
#[derive(Clone, Copy)]
struct Placements<S: Simd> {
    columns: S::Vector,
    falling: S::Vector,
    rising: S::Vector,
}

impl<S: Simd> Placements<S> {
    /// A shift of a whole word brings bits of one half into the other, but only above the squares.
    #[inline(always)]
    fn free_in(self, simd: S, row: &Row) -> S::Vector {
        let columns = simd.shift_right(self.columns, row.columns);
        let falling = simd.shift_right(self.falling, row.falling);
        let rising = simd.shift_right(self.rising, row.rising);
        let taken = simd.or(columns, simd.or(falling, rising));
        simd.and_not(splat_halves(simd, row.open), taken)
    }

    #[inline(always)]
    fn with(self, simd: S, row: &Row, square: S::Vector) -> Self {
        Self {
            columns: simd.or(self.columns, simd.shift_left(square, row.columns)),
            falling: simd.or(self.falling, simd.shift_left(square, row.falling)),
            rising: simd.or(self.rising, simd.shift_left(square, row.rising)),
        }
    }
}

#[inline(always)]
fn splat_halves<S: Simd>(simd: S, half: u32) -> S::Vector {
    simd.splat(u64::from(half) << 32 | u64::from(half))
}

impl Stack {
    /// Writes the chosen placements at `end`, and returns the new end.
    #[inline(always)]
    fn put<S: Simd>(
        &mut self,
        simd: S,
        end: usize,
        chosen: u16,
        placements: Placements<S>,
        untried: S::Vector,
    ) -> usize {
        simd.pack_halves(placements.columns, chosen, self.columns.at(end));
        simd.pack_halves(placements.falling, chosen, self.falling.at(end));
        simd.pack_halves(placements.rising, chosen, self.rising.at(end));
        simd.pack_halves(untried, chosen, self.untried.at(end));
        end + chosen.count_ones() as usize
    }
}

impl Search {
    /// The sum of `weight`, of the even and the odd columns, over every way to fill the rows.
    pub fn sum(
        &mut self,
        simd: impl Simd,
        rows: &[Row],
        weight: &impl Fn([Set; 2]) -> u64,
        control: &Control,
    ) -> Result<u128> {
        let field = Field([0; _]);
        let empty = Stack {
            columns: field.clone(),
            falling: field.clone(),
            rising: field.clone(),
            untried: field,
            len: 0,
        };
        self.stacks.clear();
        self.stacks.resize(rows.len() + 1, empty);
        self.stacks[0].untried.0[0] = rows[0].open;
        self.stacks[0].len = usize::from(rows[0].open != 0);

        let mut total = 0;
        let mut finish = |full: &mut Stack| {
            let columns = &full.columns.0[..std::mem::take(&mut full.len)];
            let split = |both: u32| [both & sets::all(ODD_COLUMNS as usize), both >> ODD_COLUMNS];
            total += u128::from(columns.iter().map(|&both| weight(split(both))).sum::<u64>());
        };
        // What waits on each stack for more is swept last, from the root down.
        for depth in 0..rows.len() {
            self.work(simd, rows, depth, 1, &mut finish, control)?;
        }
        Ok(total)
    }

    /// Sweeps the stack at `depth` for as long as it has `least` placements.
    fn work(
        &mut self,
        simd: impl Simd,
        rows: &[Row],
        depth: usize,
        least: usize,
        finish: &mut impl FnMut(&mut Stack),
        control: &Control,
    ) -> Result<()> {
        while self.stacks[depth].len >= least {
            if depth <= CHECKED_DEPTH {
                control.check()?;
            }
            let [own, next] = self
                .stacks
                .get_disjoint_mut([depth, depth + 1])
                .expect("they differ");
            sweep(simd, own, next, &rows[depth], &rows[depth + 1..]);
            if depth + 1 == rows.len() {
                finish(next);
            } else {
                self.work(simd, rows, depth + 1, WORTH_A_SWEEP, finish, control)?;
            }
        }
        Ok(())
    }
}

/// With the number of later rows fixed, their loop is written out.
fn sweep<S: Simd>(simd: S, own: &mut Stack, next: &mut Stack, row: &Row, later: &[Row]) {
    macro_rules! looking_at {
        ($($rows:literal)*) => {
            $(if let Some(later) = later.first_chunk::<$rows>() {
                return sweep_looking_at(simd, own, next, row, later);
            })*
        };
    }
    looking_at!(12 10 9 8 7 6 5 4 3 2 1 0);
}

#[inline(never)]
fn sweep_looking_at<S: Simd, const ROWS: usize>(
    simd: S,
    own: &mut Stack,
    next: &mut Stack,
    &row: &Row,
    &later: &[Row; ROWS],
) {
    simd.vectorize(
        #[inline(always)]
        move || {
            let lanes = HALVES / S::PARTS;
            let end = own.len;
            let start = end.saturating_sub(SWEPT);
            let mut kept = start;
            let mut made = next.len;
            let mut at = start;
            while at < end {
                let present = ((1u32 << (end - at).min(lanes)) - 1) as u16;
                let placements = Placements::<S> {
                    columns: simd.load_halves(own.columns.at(at)),
                    falling: simd.load_halves(own.falling.at(at)),
                    rising: simd.load_halves(own.rising.at(at)),
                };
                let untried = simd.load_halves(own.untried.at(at));
                // This takes 1 from both halves of each word. Neither is 0, so neither borrows.
                let minus_one = simd.splat((1u64 << 32 | 1).wrapping_neg());
                let rest = simd.and(untried, simd.add(untried, minus_one));
                let stays = simd.nonzero_halves(rest) & present;
                kept = own.put(simd, kept, stays, placements, rest);

                let longer = placements.with(simd, &row, simd.xor(untried, rest));
                let mut alive = present;
                let mut free = simd.splat(0);
                for row in later.iter().rev() {
                    free = longer.free_in(simd, row);
                    alive &= simd.nonzero_halves(free);
                }
                made = next.put(simd, made, alive, longer, free);
                at += lanes;
            }
            debug_assert!(kept <= end && made <= ROOM);
            own.len = kept;
            next.len = made;
        },
    );
}
