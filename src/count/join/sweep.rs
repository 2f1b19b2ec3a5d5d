//! One step of the [search](super::search): a further queen for a vector of placements at a time.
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

use super::quarter::{Diagonals, Row};
use crate::count::kernel::{HALVES, Simd};
use crate::count::sets::{MOST_LINES, Set};

/// The most placements in one sweep. With more, the busy stacks outgrow the L1 cache.
pub const SWEPT: usize = 256;
/// A stack with fewer waits for more, so that few vectors are part empty.
pub const WORTH_A_SWEEP: usize = 128;
/// A stack may get a whole sweep when it is almost worth one. A power of two spares checks.
const ROOM: usize = (SWEPT + WORTH_A_SWEEP).next_power_of_two();

const FIELD_BITS: usize = 16;
const MOST_PAIRS: usize = (1 + MOST_LINES).div_ceil(2);
const _: () = assert!(MOST_LINES < FIELD_BITS, "the top bit of a field is spare");

/// One pair of each placement of a stack. A whole vector can be written at any place.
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
pub struct Stack {
    pairs: [Pairs; MOST_PAIRS],
    len: usize,
}

impl Stack {
    pub fn new() -> Self {
        Self {
            pairs: std::array::from_fn(|_| Pairs([0; _])),
            len: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Each placement's unused columns, with another field or rubbish above them.
    pub fn first_pairs(&self) -> &[u32] {
        &self.pairs[0].0[..self.len]
    }

    /// Takes the listed placements that leave every row a free square. `rows` are those of fields 1
    /// and on, and there is at least one.
    pub fn push_listed<S: Simd>(
        &mut self,
        simd: S,
        listed: &[Diagonals],
        rows: &[Row],
        all_columns: Set,
    ) {
        // The last vector is filled up with placements that hold every diagonal. They leave no
        // square, and so are dropped.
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
                        push_vector(simd, words, rows, all_columns, self);
                    }
                }
            },
        );
    }
}

/// What a queen of one row attacks in each field, given the bit of her square.
///
/// She takes her own column, and the squares some distance to its left and right. No instruction
/// shifts each field by a distance of its own, but products do.
#[derive(Clone, Copy, Default)]
pub struct Attacks {
    /// 1 + 2^distance, or just 1 for the columns. The product keeps her bit, and shifts it up.
    right: [u32; MOST_PAIRS],
    /// About 2^(15 - distance). [`Simd::scaled`] divides the product by 2^15, and so shifts it down.
    left: [u32; MOST_PAIRS],
}

impl Attacks {
    /// For a queen of `row`, and the rows of fields 1 and on.
    pub fn new(row: Row, later: &[Row]) -> Self {
        let mut attacks = Self::default();
        attacks.right[0] = 1;
        for (field, other) in (1..).zip(later) {
            let distance = row.distance(*other);
            let shift = FIELD_BITS * (field % 2);
            attacks.right[field / 2] |= (1 | 1 << distance) << shift;
            // Scaling rounds a half up, so a bit that is shifted just off the edge would come back.
            // With one less it stays off.
            attacks.left[field / 2] |= ((1 << (15 - distance)) - 1) << shift;
        }
        attacks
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

/// Sweeps the top of a stack whose placements have so many rows to fill.
pub fn sweep<S: Simd>(simd: S, rows: usize, own: &mut Stack, next: &mut Stack, attacks: &Attacks) {
    // With the number of rows fixed, the loops over pairs are written out.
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
            if (1..ROWS).contains(&field) {
                0x7fff
            } else {
                0x8000
            }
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
