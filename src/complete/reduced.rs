//! What the given queens leave of a board. Every later stage is sized by the empty lines, not by n.

use super::outcome::{Halt, Reason};
use super::tuning::ITEMS_PER_CHECK;
use crate::bits::{BitSet, set_of};
use crate::board::{Attack, Line, Obstacle};
use crate::{Control, Puzzle, Result, Square};

/// The diagonals on which no further queen may stand.
#[derive(Clone)]
pub(super) struct Diagonals {
    last: usize,
    pub sums: BitSet,
    pub differences: BitSet,
}

impl Diagonals {
    /// A square's places in `sums` and in `differences`.
    #[inline]
    pub fn through(&self, column: u32, row: u32) -> (usize, usize) {
        (column as usize + row as usize, column as usize + self.last - row as usize)
    }

    #[inline]
    pub fn are_free(&self, column: u32, row: u32) -> bool {
        let (sum, difference) = self.through(column, row);
        // Without a branch between them, the two cache misses overlap.
        !(self.sums.contains(sum) | self.differences.contains(difference))
    }

    #[inline]
    pub fn take(&mut self, column: u32, row: u32) {
        let (sum, difference) = self.through(column, row);
        self.sums.insert(sum);
        self.differences.insert(difference);
    }

    #[inline]
    pub fn release(&mut self, column: u32, row: u32) {
        let (sum, difference) = self.through(column, row);
        self.sums.remove(sum);
        self.differences.remove(difference);
    }
}

/// The lines that a puzzle's queens and exclusions have taken.
pub(super) struct Reduced<'a> {
    pub puzzle: &'a Puzzle,
    pub columns: BitSet,
    pub rows: BitSet,
    pub diagonals: Diagonals,
}

impl<'a> Reduced<'a> {
    pub fn new(puzzle: &'a Puzzle, control: &Control) -> Result<Self, Halt> {
        let n = puzzle.n();
        let sums = set_of(2 * n, puzzle.excluded_sums().iter().map(|&sum| sum as usize));
        let differences = set_of(2 * n, puzzle.excluded_differences().iter().map(|&d| (d + n as i64 - 1) as usize));
        let diagonals = Diagonals { last: n - 1, sums, differences };
        let mut reduced = Self { puzzle, columns: BitSet::with_capacity(n), rows: BitSet::with_capacity(n), diagonals };
        for queens in puzzle.queens().chunks(ITEMS_PER_CHECK) {
            control.check()?;
            for &queen in queens {
                let (column, row) = (queen.column as usize, queen.row as usize);
                if reduced.columns.contains(column) || reduced.rows.contains(row) || !reduced.is_open(queen) {
                    return Err(fault(puzzle, queen).into());
                }
                reduced.columns.insert(column);
                reduced.rows.insert(row);
                reduced.diagonals.take(queen.column, queen.row);
            }
        }
        Ok(reduced)
    }

    /// How many queens are missing.
    pub fn missing(&self) -> usize {
        self.puzzle.n() - self.puzzle.queens().len()
    }

    pub fn empty_columns(&self, control: &Control) -> Result<Vec<u32>> {
        gather(self.missing(), self.columns.zeroes().map(|column| column as u32), control)
    }

    pub fn empty_rows(&self, control: &Control) -> Result<Vec<u32>> {
        gather(self.missing(), self.rows.zeroes().map(|row| row as u32), control)
    }

    /// Whether a queen may go on this square of an empty column and an empty row.
    #[inline]
    pub fn is_open(&self, square: Square) -> bool {
        self.diagonals.are_free(square.column, square.row) && !self.is_blocked(square)
    }

    #[inline]
    pub fn is_blocked(&self, square: Square) -> bool {
        self.puzzle.blocked().binary_search(&square).is_ok()
    }
}

/// Why a given queen cannot join those before it.
fn fault(puzzle: &Puzzle, queen: Square) -> Reason {
    let attack = |&first: &Square| Some(Attack { first, second: queen, line: Line::through(first, queen)? });
    match puzzle.queens().iter().take_while(|&&other| other < queen).find_map(attack) {
        Some(attack) => Reason::Attack(attack),
        None => Reason::Forbidden(queen, puzzle.forbids(queen).unwrap_or(Obstacle::Blocked)),
    }
}

/// The rows of a full board, from the given queens and the rows found for the empty columns, left to right.
pub(super) fn merge(given: &[Square], found: Vec<u32>, control: &Control) -> Result<Vec<u32>> {
    if given.is_empty() {
        return Ok(found);
    }
    let n = given.len() + found.len();
    let (mut given, mut found) = (given.iter().peekable(), found.into_iter());
    let rows = (0..n as u32).map_while(|column| match given.next_if(|queen| queen.column == column) {
        Some(queen) => Some(queen.row),
        None => found.next(),
    });
    gather(n, rows, control)
}

/// Collects `len` numbers, which on the largest boards takes long enough to need stopping.
fn gather(len: usize, mut numbers: impl Iterator<Item = u32>, control: &Control) -> Result<Vec<u32>> {
    let mut all = Vec::with_capacity(len);
    for chunk in 0..len.div_ceil(ITEMS_PER_CHECK) {
        if chunk > 0 {
            control.check()?;
        }
        all.extend(numbers.by_ref().take(ITEMS_PER_CHECK));
    }
    Ok(all)
}
