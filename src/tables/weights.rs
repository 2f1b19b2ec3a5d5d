//! The weights of both schemes, word for word as docs/checkpoints.md defines them. The join has its
//! own reading of them.

use std::cmp::Reverse;

use super::colour::Sets;

pub struct Weights {
    n: usize,
    /// Whether the scheme is `shapes-1`, and not `colours-1`.
    by_shapes: bool,
}

fn w<T: Ord>(a: T, b: T) -> u32 {
    u32::from(a > b) + u32::from(a >= b)
}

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
        let n = self.n;
        let weight = self.of_rows(rows);
        let white = if self.lead_of_black(rows[1]) < 0 {
            (1 << n) - 1
        } else {
            0
        };
        let fuller = (0..n)
            .map(|r| u128::from(rows[r % 2] >> (r / 2) & 1) << r)
            .sum::<u128>()
            ^ white;
        // Moves are made on a board that starts at row 32, so that no row is lost off the bottom.
        let moves = (0..=64)
            .step_by(2)
            .flat_map(|by| [fuller << by, fuller.reverse_bits() >> (127 - 30) << by]);
        let on_board = moves.filter(|moved| moved >> 32 << 32 == *moved && moved >> (32 + n) == 0);
        let black = |moved: u128| {
            [0, 1].map(|parity| {
                (parity..n)
                    .step_by(2)
                    .map(|r| ((moved >> 32 ^ white) >> r & 1) << (r / 2))
                    .sum::<u128>() as u32
            })
        };
        let mut family = Vec::from_iter(
            on_board
                .map(black)
                .filter(|&moved| self.of_rows(moved) == weight),
        );
        family.sort_by_key(|&[re, ro]| (ro, re));
        family.dedup();
        family
    }

    fn key(&self, parity: usize, x: u32, ro: u32) -> u32 {
        let not_x = self.not(parity, x);
        let rev_x = self.rev(parity, x);
        match (self.by_shapes, self.lead_of_black(ro)) {
            (true, 1..) => shape(x),
            (true, 0) => shape(x).min(shape(not_x)),
            (true, _) => shape(not_x),
            _ if parity == 0 => x.min(not_x),
            _ => rev_x.min(if self.n % 2 == 1 {
                x
            } else {
                self.not(1, rev_x)
            }),
        }
    }

    /// How many more queens stand on black than on white.
    fn lead_of_black(&self, ro: u32) -> i32 {
        2 * (2 * ro.count_ones() as i32 + self.n as i32 % 2) - self.n as i32
    }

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
