//! A vector search for a crowded colour, in place of peeling and probing.
//!
//! Probing tests every way to fill a quarter against every listed placement that is left. That pays
//! while many of them are at peace. But where a colour has well over half of the queens, hardly any
//! are. This search fills the quarter's rows for each listed placement, and drops it as soon as
//! some row has no free square.
//!
//! Each row has a stack of the placements that wait for its queen, and a sweep works on a vector of
//! them at a time:
//!
//! ```text
//! for each placement on top of the stack:
//!     put a queen on the first of its untried squares
//!     if it has more untried squares, keep it on the stack
//!     if every later row still has a free square, push the longer placement on the next stack
//! ```
//!
//! A placement is known by what it leaves free, in fields of 16 bits. Two fields make a pair, and a
//! vector holds the same pair of many placements:
//!
//! ```text
//! pair    0                                1
//! field   0                1               2                3
//!         unused columns   the last row's  those of the     ...
//!                          free squares    row before
//! ```
//!
//! The last field in use holds the untried squares. So a placement gets shorter as it is filled.

use super::probes::{NO_SLOT, Slot};
use super::quarter::{Diagonals, Row};
use crate::count::kernel::{HALVES, Simd};
use crate::count::sets::{MOST_LINES, Set};
use crate::{Control, Result};

/// The most placements in one sweep. With more, the busy stacks outgrow the L1 cache.
const SWEPT: usize = 256;
/// A stack with fewer waits for more, so that few vectors are part empty.
const WORTH_A_SWEEP: usize = 128;
/// A stack may get a whole sweep when it is almost worth one. A power of two spares checks.
const ROOM: usize = (SWEPT + WORTH_A_SWEEP).next_power_of_two();
/// With at least this many rows to fill, sweeps are rare enough to look at the clock.
const ROWS_WORTH_A_CHECK: usize = 7;

const FIELD_BITS: usize = 16;
const MOST_PAIRS: usize = (1 + MOST_LINES).div_ceil(2);
const _: () = assert!(MOST_LINES < FIELD_BITS, "the top bit of a field is spare");

/// One pair of each placement of a stack. A whole vector can be written at any place.
#[derive(Clone)]
#[repr(align(64))]
struct Pairs([u32; ROOM + HALVES]);

impl Pairs {
    #[inline(always)]
    fn at(&mut self, place: usize) -> &mut [u32; HALVES] {
        self.0[place % ROOM..]
            .first_chunk_mut()
            .expect("there is room")
    }
}

/// Placements that have as many rows to fill.
#[derive(Clone)]
struct Stack {
    pairs: [Pairs; MOST_PAIRS],
    len: usize,
}

/// What a queen of one row attacks in each field, given the bit of her square.
///
/// She takes her own column, and the squares some distance to its left and right. No instruction
/// shifts each field by a distance of its own, but products do.
#[derive(Clone, Copy, Default)]
struct Attacks {
    /// The low half of the product has her column, and the square to its right.
    right: [u32; MOST_PAIRS],
    /// Scaling by this gives the square to its left.
    left: [u32; MOST_PAIRS],
}

impl Attacks {
    /// For a queen of `row`, and the rows of fields 1 and on.
    fn new(row: Row, later: &[Row]) -> Self {
        let mut attacks = Self::default();
        attacks.right[0] = 1;
        for (field, other) in (1..).zip(later) {
            let distance = row.distance(*other);
            let shift = FIELD_BITS * (field % 2);
            attacks.right[field / 2] |= (1 | 1 << distance) << shift;
            // One less keeps a square just off the edge from being rounded onto the board.
            attacks.left[field / 2] |= ((1 << (15 - distance)) - 1) << shift;
        }
        attacks
    }
}

/// A search of one quarter. Its stacks are empty between calls.
#[derive(Default)]
pub struct Search {
    /// The last to be filled comes first, as in the fields.
    rows: Vec<Row>,
    attacks: Vec<Attacks>,
    /// By the number of rows to fill.
    stacks: Vec<Stack>,
    all_columns: Set,
    /// The columns that each set with a slot leaves unused, and that slot.
    slots: Vec<(Set, Slot)>,
    /// By the columns that a full placement leaves unused.
    weights: Vec<u32>,
}

impl Search {
    /// Turns to a quarter whose rows are filled in this order. `slots` numbers its sets of columns.
    pub fn reset(&mut self, mut rows: Vec<Row>, slots: &[Slot]) {
        rows.reverse();
        let attacks = |(later, &row)| Attacks::new(row, &rows[..later]);
        self.attacks = rows.iter().enumerate().map(attacks).collect();
        let empty = || Stack {
            pairs: std::array::from_fn(|_| Pairs([0; _])),
            len: 0,
        };
        let stacks = self.stacks.len().max(rows.len() + 1);
        self.stacks.resize_with(stacks, empty);
        // A search that was stopped leaves placements behind.
        self.stacks.iter_mut().for_each(|stack| stack.len = 0);
        self.rows = rows;

        self.all_columns = slots.len() as Set - 1;
        self.slots.clear();
        for (set, &slot) in (0..).zip(slots).filter(|&(_, &slot)| slot != NO_SLOT) {
            self.slots.push((set ^ self.all_columns, slot));
        }
        self.weights.clear();
        self.weights.resize(slots.len(), 0);
    }

    /// Gives each slot's set of columns its weight. The other sets weigh nothing.
    pub fn weigh(&mut self, weight: impl Fn(Slot) -> u32) {
        for &(unused, slot) in &self.slots {
            self.weights[unused as usize] = weight(slot);
        }
    }

    /// The weights of all ways to fill the quarter, beside each of the listed placements, added up.
    pub fn sum(
        &mut self,
        simd: impl Simd,
        listed: &[Diagonals],
        control: &Control,
    ) -> Result<u128> {
        let rows = self.rows.len();
        if rows == 0 {
            let weight = self.weights[self.all_columns as usize];
            return Ok(listed.len() as u128 * u128::from(weight));
        }
        let mut sum = 0;
        for some in listed.chunks(SWEPT) {
            self.push_listed(simd, some);
            sum += self.work(simd, rows, WORTH_A_SWEEP, control)?;
        }
        // What waits on each stack for more is swept last.
        for rows in (1..=rows).rev() {
            sum += self.work(simd, rows, 1, control)?;
        }
        Ok(sum)
    }

    /// Stacks those that leave every row a free square.
    fn push_listed<S: Simd>(&mut self, simd: S, listed: &[Diagonals]) {
        let stack = &mut self.stacks[self.rows.len()];
        let rows = self.rows.as_slice();
        let all_columns = self.all_columns;
        // A placement that holds every diagonal leaves no square.
        let (whole, rest) = listed.as_chunks::<HALVES>();
        let mut padded = [Diagonals::MAX; HALVES];
        padded[..rest.len()].copy_from_slice(rest);
        let last = (!rest.is_empty()).then_some(&padded);
        simd.vectorize(
            #[inline(always)]
            move || {
                for placements in whole.iter().chain(last) {
                    let [first, second] = placements.as_chunks::<8>().0 else {
                        unreachable!("there are two blocks");
                    };
                    for part in 0..S::PARTS {
                        let words = [simd.load(first, part), simd.load(second, part)];
                        push_vector(simd, words, rows, all_columns, stack);
                    }
                }
            },
        );
    }

    /// Sweeps the stack with so many rows to fill, for as long as it has `least` placements. Returns
    /// the weight of those that it fills.
    fn work(
        &mut self,
        simd: impl Simd,
        rows: usize,
        least: usize,
        control: &Control,
    ) -> Result<u128> {
        if rows == 0 {
            return Ok(self.take_full().into());
        }
        let mut sum = 0;
        while self.stacks[rows].len >= least {
            if rows >= ROWS_WORTH_A_CHECK {
                control.check()?;
            }
            let [own, next] = self
                .stacks
                .get_disjoint_mut([rows, rows - 1])
                .expect("they differ");
            sweep(simd, rows, own, next, &self.attacks[rows - 1]);
            sum += self.work(simd, rows - 1, WORTH_A_SWEEP, control)?;
        }
        Ok(sum)
    }

    /// Empties the stack of full placements, and returns their weight.
    fn take_full(&mut self) -> u64 {
        let full = &mut self.stacks[0];
        let pairs = &full.pairs[0].0[..std::mem::take(&mut full.len)];
        let weights = &self.weights[..=self.all_columns as usize];
        let weight = |pair: &u32| u64::from(weights[(pair & self.all_columns) as usize]);
        pairs.iter().map(weight).sum()
    }
}

/// Stacks the placements of two vectors of words, if they leave every row a free square.
#[inline(always)]
fn push_vector<S: Simd>(
    simd: S,
    [first, second]: [S::Vector; 2],
    rows: &[Row],
    all_columns: Set,
    stack: &mut Stack,
) {
    // One vector gets the falling diagonals of all, a half of a word each, and another the rising.
    let [falling, rising] = simd.trade(first, second, u32::BITS);
    let mut pairs = [each(simd, all_columns); MOST_PAIRS];
    let mut lives = u16::MAX;
    for (field, row) in (1..).zip(rows) {
        // A shift of a word brings bits of one half into the other, but only above the squares.
        let [first_falling, first_rising] = row.diagonal_bits(0);
        let attacked = simd.or(
            simd.shift_right(falling, first_falling),
            simd.shift_right(rising, first_rising - u32::BITS),
        );
        let free = simd.and_not(each(simd, row.open), attacked);
        lives &= simd.nonzero_halves(free);
        let pair = &mut pairs[field / 2 % MOST_PAIRS];
        *pair = if field % 2 == 0 {
            free
        } else {
            simd.or(*pair, simd.shift_left(free, FIELD_BITS as u32))
        };
    }
    for (&pair, out) in pairs.iter().zip(&mut stack.pairs[..=rows.len() / 2]) {
        simd.pack_halves(pair, lives, out.at(stack.len));
    }
    stack.len += lives.count_ones() as usize;
}

/// The same pair for every placement.
#[inline(always)]
fn each<S: Simd>(simd: S, pair: u32) -> S::Vector {
    simd.splat(u64::from(pair) << u32::BITS | u64::from(pair))
}

/// With the number of rows fixed, the loops over pairs are written out.
fn sweep<S: Simd>(simd: S, rows: usize, own: &mut Stack, next: &mut Stack, attacks: &Attacks) {
    macro_rules! with_rows {
        ($($rows:literal)*) => {
            match rows {
                $($rows => sweep_with_rows::<S, $rows>(simd, own, next, attacks),)*
                _ => unreachable!("no quarter has {rows} rows"),
            }
        };
    }
    with_rows!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
}

#[inline(never)]
fn sweep_with_rows<S: Simd, const ROWS: usize>(
    simd: S,
    own: &mut Stack,
    next: &mut Stack,
    &attacks: &Attacks,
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
                let mut placements = Placements::<S, ROWS>::load(simd, own, at);
                let squares = placements.take_squares();
                let stays = placements.have_untried() & present;
                kept = placements.store(own, kept, stays, ROWS);

                placements.strike_out(squares, &attacks);
                let lives = placements.have_room() & present;
                made = placements.store(next, made, lives, ROWS - 1);
                at += lanes;
            }
            debug_assert!(kept <= end && made <= ROOM);
            own.len = kept;
            next.len = made;
        },
    );
}

/// A vector of placements that have `ROWS` rows to fill. Field number `ROWS` holds their untried
/// squares, and any after it holds rubbish.
struct Placements<S: Simd, const ROWS: usize> {
    simd: S,
    pairs: [S::Vector; MOST_PAIRS],
}

impl<S: Simd, const ROWS: usize> Placements<S, ROWS> {
    /// Where the untried squares start in their pair.
    const UNTRIED_SHIFT: usize = FIELD_BITS * (ROWS % 2);

    #[inline(always)]
    fn load(simd: S, stack: &mut Stack, place: usize) -> Self {
        let mut pairs = [simd.splat(0); MOST_PAIRS];
        for pair in 0..=ROWS / 2 {
            pairs[pair] = simd.load_halves(stack.pairs[pair].at(place));
        }
        Self { simd, pairs }
    }

    /// Writes the chosen ones at `end`, with the fields of so many rows. Returns the new end.
    #[inline(always)]
    fn store(&self, stack: &mut Stack, end: usize, chosen: u16, rows: usize) -> usize {
        for pair in 0..=rows / 2 {
            let out = stack.pairs[pair].at(end);
            self.simd.pack_halves(self.pairs[pair], chosen, out);
        }
        end + chosen.count_ones() as usize
    }

    /// Takes the first untried square off each, and returns it in both fields of a pair.
    #[inline(always)]
    fn take_squares(&mut self) -> S::Vector {
        let simd = self.simd;
        let before = self.pairs[ROWS / 2];
        // This takes 1 from each field of untried squares. None is 0, so none borrows.
        let ones = (1u64 << 32 | 1) << Self::UNTRIED_SHIFT;
        let after = simd.and(before, simd.add(before, simd.splat(ones.wrapping_neg())));
        self.pairs[ROWS / 2] = after;
        let squares = simd.xor(before, after);
        let copies = if Self::UNTRIED_SHIFT == 0 {
            simd.shift_left(squares, FIELD_BITS as u32)
        } else {
            simd.shift_right(squares, FIELD_BITS as u32)
        };
        simd.or(squares, copies)
    }

    /// A bit for each that has an untried square.
    #[inline(always)]
    fn have_untried(&self) -> u16 {
        let field = each(self.simd, 0xffff << Self::UNTRIED_SHIFT);
        let untried = self.simd.and(self.pairs[ROWS / 2], field);
        self.simd.nonzero_halves(untried)
    }

    /// Takes what queens on these squares attack out of the other fields.
    #[inline(always)]
    fn strike_out(&mut self, squares: S::Vector, attacks: &Attacks) {
        let simd = self.simd;
        for pair in 0..ROWS.div_ceil(2) {
            let right = simd.low_products(squares, each(self.simd, attacks.right[pair]));
            let left = simd.scaled(squares, each(self.simd, attacks.left[pair]));
            self.pairs[pair] = simd.and_not(self.pairs[pair], simd.or(right, left));
        }
    }

    /// A bit for each that has a free square in every later row.
    #[inline(always)]
    fn have_room(&self) -> u16 {
        let simd = self.simd;
        // Adding this sets a field's top bit if it is not empty, or in any case if it is no row's.
        let addend = |field: usize| -> u32 {
            if (1..ROWS).contains(&field) { 0x7fff } else { 0x8000 }
        };
        let mut in_all = each(self.simd, u32::MAX);
        for pair in 0..ROWS.div_ceil(2) {
            let addends = addend(2 * pair) | addend(2 * pair + 1) << FIELD_BITS;
            in_all = simd.and(in_all, simd.add(self.pairs[pair], each(self.simd, addends)));
        }
        let missing = simd.and_not(each(self.simd, 0x8000_8000), in_all);
        !simd.nonzero_halves(missing)
    }
}
