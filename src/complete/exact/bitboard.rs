//! A search of a map of regions that needs no tables. Most maps fall in a few dozen steps, which is
//! less than it takes to set the lanes up.
//!
//! The open squares are the bits of a few words. Each step fills the column, row or region with the
//! fewest of them.

use fearless_simd::{Level, dispatch};

use crate::complete::reduced::Reduced;
use crate::{Puzzle, Square};

/// The largest board whose squares fit eight words.
const MAX_N: usize = 22;

/// Takes a solution's missing queens, and says whether to go on.
pub type Visit<'a> = &'a mut dyn FnMut(&[Square]) -> bool;

/// Says whether the search came to its end within so many queens placed. It never does under other
/// rules.
pub fn search(reduced: &Reduced<'_>, steps: u64, visit: Visit<'_>) -> bool {
    let puzzle = reduced.puzzle;
    // This also brings in the processor's own population count.
    puzzle.rules().need_a_map()
        && dispatch!(Level::new(), _simd => match puzzle.n() {
            ..=8 => run::<1>(reduced, steps, visit),
            9..=11 => run::<2>(reduced, steps, visit),
            12..=16 => run::<4>(reduced, steps, visit),
            17..=MAX_N => run::<8>(reduced, steps, visit),
            _ => false,
        })
}

/// Bit `column * n + row` stands for a square.
#[derive(Clone, Copy)]
struct Squares<const W: usize>([u64; W]);

impl<const W: usize> Squares<W> {
    const NONE: Self = Self([0; W]);

    #[inline(always)]
    fn with(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| {
            combine(self.0[word], other.0[word])
        }))
    }

    #[inline(always)]
    fn shared_with(self, other: Self) -> u32 {
        self.with(other, |a, b| a & b)
            .0
            .iter()
            .map(|word| word.count_ones())
            .sum()
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<usize> {
        let (index, word) = self
            .0
            .iter_mut()
            .enumerate()
            .find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(64 * index + bit)
    }
}

/// The state before a queen was placed, and her other choices.
struct Branch<const W: usize> {
    open: Squares<W>,
    /// A bit for each unit without a queen.
    empty: u128,
    /// The squares of her unit that are still to try.
    untried: Squares<W>,
}

/// The numbers of a square's region, column and row among all three kinds of unit.
#[inline(always)]
fn units_of(puzzle: &Puzzle, square: Square) -> [usize; 3] {
    [
        puzzle.lines_through(square)[0],
        puzzle.n() + square.column as usize,
        2 * puzzle.n() + square.row as usize,
    ]
}

#[inline(always)]
fn run<const W: usize>(reduced: &Reduced<'_>, mut steps: u64, visit: Visit<'_>) -> bool {
    let puzzle = reduced.puzzle;
    let n = reduced.puzzle.n();
    let mut units = [Squares::<W>::NONE; 3 * MAX_N];
    let mut open = Squares::NONE;
    for column in reduced.columns.zeroes() {
        for row in reduced.rows.zeroes() {
            let square = Square::new(column as u32, row as u32);
            let at = column * n + row;
            let bit = u64::from(reduced.is_open(square)) << (at % 64);
            open.0[at / 64] |= bit;
            units_of(puzzle, square)
                .into_iter()
                .for_each(|unit| units[unit].0[at / 64] |= bit);
        }
    }
    let without = |empty: u128, queen| {
        units_of(puzzle, queen)
            .iter()
            .fold(empty, |empty, unit| empty & !(1 << unit))
    };
    let mut empty = puzzle
        .queens()
        .iter()
        .copied()
        .fold((1 << (3 * n)) - 1, without);
    let mut branches = Vec::with_capacity(n);
    let mut queens = Vec::with_capacity(n);
    loop {
        if empty != 0 {
            let mut least = u32::MAX;
            let mut shortest = 0;
            let mut left = empty;
            while left != 0 && least > 1 {
                let unit = left.trailing_zeros() as usize;
                let size = units[unit].shared_with(open);
                if size < least {
                    least = size;
                    shortest = unit;
                }
                left &= left - 1;
            }
            let untried = units[shortest].with(open, |unit, open| unit & open);
            branches.push(Branch {
                open,
                empty,
                untried,
            });
        } else {
            debug_assert_eq!(queens.len(), reduced.missing(), "every column has a queen");
            if !visit(&queens) {
                return true;
            }
        }
        let at = loop {
            let Some(branch) = branches.last_mut() else {
                return true;
            };
            if let Some(at) = branch.untried.pop() {
                open = branch.open;
                empty = branch.empty;
                break at;
            }
            branches.pop();
        };
        let Some(fewer) = steps.checked_sub(1) else {
            return false;
        };
        let queen = Square::new((at / n) as u32, (at % n) as u32);
        debug_assert!(reduced.is_open(queen));
        queens.truncate(branches.len() - 1);
        queens.push(queen);
        steps = fewer;
        empty = without(empty, queen);
        open = units_of(puzzle, queen)
            .iter()
            .fold(open, |open, &unit| open.with(units[unit], |a, b| a & !b));
        for square in puzzle.leaps_from(queen) {
            let touched = square.column as usize * n + square.row as usize;
            open.0[touched / 64] &= !(1 << (touched % 64));
        }
    }
}
