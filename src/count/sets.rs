//! Lines, their parity and their colours, and sets of them as bit masks.

use std::ops::{Index, IndexMut};

/// A set of lines of one parity: bit `i` stands for line `2i` or `2i + 1`.
pub(super) type Set = u32;

/// Some rows: the set of the even ones, and that of the odd.
pub(super) type Rows = [Set; 2];

/// The most lines of one parity.
pub(super) const MOST_LINES: usize = 15;

/// Whether a row's or a column's number is even or odd.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Parity {
    Even,
    Odd,
}

/// A square is black if its row and its column have the same parity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Colour {
    Black,
    White,
}

impl Parity {
    pub const BOTH: [Self; 2] = [Self::Even, Self::Odd];

    pub fn other(self) -> Self {
        if self == Self::Even {
            Self::Odd
        } else {
            Self::Even
        }
    }

    /// The numbers of such lines on an n by n board.
    pub fn lines(self, n: usize) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        (self as usize..n).step_by(2)
    }
}

impl<T> Index<Parity> for [T; 2] {
    type Output = T;

    fn index(&self, parity: Parity) -> &T {
        &self[parity as usize]
    }
}

impl<T> IndexMut<Parity> for [T; 2] {
    fn index_mut(&mut self, parity: Parity) -> &mut T {
        &mut self[parity as usize]
    }
}

impl Colour {
    pub fn other(self) -> Self {
        if self == Self::Black {
            Self::White
        } else {
            Self::Black
        }
    }

    /// The parity of the lines that cross such a line on this colour.
    pub fn across(self, line: Parity) -> Parity {
        if self == Self::Black {
            line
        } else {
            line.other()
        }
    }

    /// The lines of one parity whose queens are on this colour, given those whose queens are on
    /// black.
    pub fn holds(self, n: usize, parity: Parity, black: Set) -> Set {
        if self == Self::Black {
            black
        } else {
            black ^ all(lines(n, parity))
        }
    }
}

/// How many queens stand on black, given their odd rows. They have as many even ones, and one more
/// on an odd board.
pub(super) fn black_queens(n: usize, odd_rows: Set) -> usize {
    2 * odd_rows.count_ones() as usize + n % 2
}

/// How many lines of an n by n board have that parity.
pub(super) fn lines(n: usize, parity: Parity) -> usize {
    parity.lines(n).len()
}

pub(super) fn all(lines: usize) -> Set {
    ((1u64 << lines) - 1) as Set
}

/// The members, from the lowest.
#[inline(always)]
pub(super) fn members(mut set: Set) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros());
        set &= set.wrapping_sub(1);
        member
    })
}

pub(super) fn reversed(set: Set, lines: usize) -> Set {
    set.reverse_bits()
        .checked_shr(Set::BITS - lines as u32)
        .unwrap_or(0)
}

/// The set moved down until it has line 0, unless it is empty.
pub(super) fn lowered(set: Set) -> Set {
    set.checked_shr(set.trailing_zeros()).unwrap_or(0)
}

/// The set with each line moved on by one, and the last made the first.
pub(super) fn rotated(set: Set, lines: usize) -> Set {
    (set << 1 | set >> (lines - 1)) & all(lines)
}

/// The least set that rotating this one or its reverse gives.
pub(super) fn bracelet(set: Set, lines: usize) -> Set {
    let rotations = |set: Set| std::iter::successors(Some(set), |&set| Some(rotated(set, lines)));
    let images = rotations(set)
        .zip(rotations(reversed(set, lines)))
        .take(lines);
    images.fold(set, |least, (plain, reverse)| least.min(plain).min(reverse))
}

/// Every subset of `lines` lines, filed by its size, in increasing order.
pub(super) fn by_size(lines: usize) -> Vec<Vec<Set>> {
    let mut sets = vec![Vec::new(); lines + 1];
    for set in 0..=all(lines) {
        sets[set.count_ones() as usize].push(set);
    }
    sets
}

/// Bits 0, 2, 4 and so on, side by side.
pub(super) fn even_bits(bits: u32) -> Set {
    let steps = [
        (1, 0x3333_3333),
        (2, 0x0f0f_0f0f),
        (4, 0x00ff_00ff),
        (8, 0x0000_ffff),
    ];
    steps
        .into_iter()
        .fold(bits & 0x5555_5555, |bits, (shift, mask)| {
            (bits | bits >> shift) & mask
        })
}
