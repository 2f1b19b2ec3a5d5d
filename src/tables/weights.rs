//! The weights of every scheme, word for word as docs/checkpoints.md defines them. The join has its
//! own reading of them.
//!
//! The names are that page's: `re` and `ro` are the even and the odd rows whose queen is on black,
//! and `ce` and `co` are the columns likewise. A parity is 0 for even lines and 1 for odd ones.

use std::cmp::{Ordering, Reverse};

use super::colour::Sets;
use super::scheme::Scheme;
use super::sets::{self, shape};

pub struct Weights {
    n: usize,
    scheme: Scheme,
    /// For `rings-1`, the bracelet of each set. Planning asks for each of them thousands of times.
    bracelets: Vec<u32>,
}

/// Of two images under a symmetry, the greater counts for both. Equal ones count once each.
fn w<T: Ord>(a: T, b: T) -> u32 {
    match a.cmp(&b) {
        Ordering::Greater => 2,
        Ordering::Equal => 1,
        Ordering::Less => 0,
    }
}

impl Weights {
    pub fn new(n: usize, scheme: Scheme) -> Self {
        let scheme = scheme.on_board(n);
        let h = n / 2;
        let bracelets = match scheme {
            Scheme::Rings1 => (0..1 << h).map(|x| sets::bracelet(x, h)).collect(),
            Scheme::Colours1 | Scheme::Shapes1 => vec![],
        };
        Self {
            n,
            scheme,
            bracelets,
        }
    }

    pub fn of_rows(&self, [re, ro]: Sets) -> u32 {
        match (self.scheme, self.n % 2) {
            (Scheme::Colours1, 0) => {
                let members = ro.count_ones();
                let others = self.not(1, ro).count_ones();
                let is_chosen = members > others || members == others && ro < self.not(1, ro);
                if is_chosen {
                    2 * w(self.key(0, re, ro), self.key(1, ro, ro))
                } else {
                    0
                }
            }
            (Scheme::Colours1, _) => w(self.rev(1, ro), ro),
            (Scheme::Shapes1, 0) => {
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
            (Scheme::Shapes1, _) => w((self.rev(1, ro), self.rev(0, re)), (ro, re)),
            (Scheme::Rings1, _) => self.of_colour(ro) * w(self.key(0, re, ro), self.key(1, ro, ro)),
        }
    }

    /// The factor m in the row weight of `rings-1`.
    fn of_colour(&self, ro: u32) -> u32 {
        let not_ro = self.not(1, ro);
        match ro.count_ones().cmp(&not_ro.count_ones()) {
            Ordering::Greater => 2,
            Ordering::Less => 0,
            Ordering::Equal => w(self.bracelet(not_ro), self.bracelet(ro)),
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
        self.scheme == Scheme::Shapes1 && self.n % 2 == 1 && self.lead_of_black(ro) > 0
    }

    /// The number by which the set `x` is compared. `ro` tells which colour has more queens.
    fn key(&self, parity: usize, x: u32, ro: u32) -> u32 {
        let not_x = self.not(parity, x);
        let rev_x = self.rev(parity, x);
        match self.scheme {
            Scheme::Colours1 if parity == 0 => x.min(not_x),
            Scheme::Colours1 if self.n % 2 == 1 => x.min(rev_x),
            Scheme::Colours1 => rev_x.min(self.not(1, rev_x)),
            Scheme::Shapes1 => match self.lead_of_black(ro).cmp(&0) {
                Ordering::Greater => shape(x),
                Ordering::Equal => shape(x).min(shape(not_x)),
                Ordering::Less => shape(not_x),
            },
            Scheme::Rings1 => match self.lead_of_black(ro) {
                0 => self.bracelet(x).min(self.bracelet(not_x)),
                _ => self.bracelet(x),
            },
        }
    }

    /// How many more queens stand on black than on white.
    pub fn lead_of_black(&self, ro: u32) -> i32 {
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
        sets::rev(x, self.bits(parity))
    }

    fn not(&self, parity: usize, x: u32) -> u32 {
        sets::not(x, self.bits(parity))
    }

    fn bracelet(&self, x: u32) -> u32 {
        self.bracelets[x as usize]
    }
}
