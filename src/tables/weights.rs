//! The weights of both schemes, word for word as docs/checkpoints.md defines them. The join has its
//! own reading of them.
//!
//! The names are that page's: `re` and `ro` are the even and the odd rows whose queen is on black,
//! and `ce` and `co` are the columns likewise. A parity is 0 for even lines and 1 for odd ones.

use std::cmp::{Ordering, Reverse};

use super::colour::Sets;

/// A family's moves are made on a strip of rows in which the board starts at this one. No board is
/// taller, so a row that moves off the board stays on the strip, where it can be seen.
const MARGIN: usize = 32;
/// Reversing takes row r to this row minus r. It is even, so that each row keeps its parity, and
/// past the last row of every board.
const REVERSED_FIRST_ROW: u32 = 30;

pub struct Weights {
    n: usize,
    /// Whether the scheme is `shapes-1`, and not `colours-1`.
    by_shapes: bool,
}

/// Of two images under a symmetry, the greater counts for both. Equal ones count once each.
fn w<T: Ord>(a: T, b: T) -> u32 {
    match a.cmp(&b) {
        Ordering::Greater => 2,
        Ordering::Equal => 1,
        Ordering::Less => 0,
    }
}

/// The least number that the set or its reverse becomes when shifted without losing a member.
fn shape(x: u32) -> u32 {
    let lowered = |x: u32| if x == 0 { 0 } else { x >> x.trailing_zeros() };
    lowered(x).min(lowered(x.reverse_bits()))
}

impl Weights {
    pub fn new(n: usize, by_shapes: bool) -> Self {
        Self { n, by_shapes }
    }

    pub fn of_rows(&self, [re, ro]: Sets) -> u32 {
        match (self.by_shapes, self.n % 2) {
            (false, 0) => {
                let members = ro.count_ones();
                let others = self.not(1, ro).count_ones();
                let is_chosen = members > others || members == others && ro < self.not(1, ro);
                if is_chosen {
                    2 * w(self.key(0, re, ro), self.key(1, ro, ro))
                } else {
                    0
                }
            }
            (false, _) => w(self.rev(1, ro), ro),
            (true, 0) => {
                let turned = [self.rev(1, ro), self.rev(0, re)];
                let not = |x| self.not(0, x);
                let mut images = [[re, ro], turned, [re, ro].map(not), turned.map(not)];
                images.sort_by_key(|&[re, ro]| (Reverse(ro.count_ones()), shape(ro), ro, re));
                if images[0] == [re, ro] {
                    images.chunk_by(|a, b| a == b).count() as u32
                } else {
                    0
                }
            }
            (true, _) => w((self.rev(1, ro), self.rev(0, re)), (ro, re)),
        }
    }

    pub fn of_columns(&self, [re, ro]: Sets, [ce, co]: Sets) -> u32 {
        let by_odd_columns = w(self.key(1, co, ro), self.key(1, ro, ro));
        match self.n % 2 {
            0 => w(self.key(0, ce, ro), self.key(1, ro, ro)).min(by_odd_columns),
            _ if self.is_by_even_lines(ro) => w(self.rev(0, ce), ce) * w(shape(ce), shape(re)),
            _ => w(self.rev(0, ce), ce) * by_odd_columns,
        }
    }

    pub fn is_by_even_lines(&self, ro: u32) -> bool {
        self.by_shapes && self.n % 2 == 1 && self.lead_of_black(ro) > 0
    }

    /// The family of some rows, from its first member.
    pub fn family(&self, rows: Sets) -> Vec<Sets> {
        if !self.by_shapes {
            return vec![rows];
        }
        let weight = self.of_rows(rows);
        // An exclusive or with this turns the black rows into the fuller colour's, and back.
        let is_white_fuller = self.lead_of_black(rows[1]) < 0;
        let colour_swap = if is_white_fuller {
            (1 << self.n) - 1
        } else {
            0
        };
        let fuller = self.interleaved(rows) ^ colour_swap;
        let reversed = fuller.reverse_bits() >> (u128::BITS - 1 - REVERSED_FIRST_ROW);

        let mut family = Vec::new();
        for shift in (0..=2 * MARGIN).step_by(2) {
            for moved in [fuller << shift, reversed << shift] {
                let is_above_board = moved & ((1 << MARGIN) - 1) != 0;
                let is_below_board = moved >> (MARGIN + self.n) != 0;
                if is_above_board || is_below_board {
                    continue;
                }
                let black = self.by_parity((moved >> MARGIN) ^ colour_swap);
                if self.of_rows(black) == weight {
                    family.push(black);
                }
            }
        }
        family.sort_by_key(|&[re, ro]| (ro, re));
        family.dedup();
        family
    }

    /// The even and the odd rows as one set, in which bit r stands for row r.
    fn interleaved(&self, rows: Sets) -> u128 {
        let bit_of = |row: usize| u128::from((rows[row % 2] >> (row / 2)) & 1);
        (0..self.n).map(|row| bit_of(row) << row).sum()
    }

    /// The inverse of [`Self::interleaved`].
    fn by_parity(&self, rows: u128) -> Sets {
        let mut sets = [0, 0];
        for row in 0..self.n {
            let bit = (rows >> row) as u32 & 1;
            sets[row % 2] |= bit << (row / 2);
        }
        sets
    }

    /// The number by which the set `x` is compared. `ro` tells which colour has more queens.
    fn key(&self, parity: usize, x: u32, ro: u32) -> u32 {
        let not_x = self.not(parity, x);
        if self.by_shapes {
            return match self.lead_of_black(ro).cmp(&0) {
                Ordering::Greater => shape(x),
                Ordering::Equal => shape(x).min(shape(not_x)),
                Ordering::Less => shape(not_x),
            };
        }
        let rev_x = self.rev(parity, x);
        if parity == 0 {
            x.min(not_x)
        } else if self.n % 2 == 1 {
            x.min(rev_x)
        } else {
            rev_x.min(self.not(1, rev_x))
        }
    }

    /// How many more queens stand on black than on white.
    fn lead_of_black(&self, ro: u32) -> i32 {
        let n = self.n as i32;
        // Re has as many members as Ro, and one more on an odd board.
        let black = 2 * ro.count_ones() as i32 + n % 2;
        let white = n - black;
        black - white
    }

    /// How many lines have this parity.
    fn bits(&self, parity: usize) -> usize {
        (self.n + 1 - parity) / 2
    }

    fn rev(&self, parity: usize, x: u32) -> u32 {
        (u64::from(x).reverse_bits() >> 32 >> (32 - self.bits(parity))) as u32
    }

    fn not(&self, parity: usize, x: u32) -> u32 {
        !x & ((1 << self.bits(parity)) - 1)
    }
}
