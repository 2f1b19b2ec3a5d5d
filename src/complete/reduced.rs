//! What the given queens leave of a board. Every later stage is sized by the empty lines, not by n.

use super::outcome::{Halt, Reason};
use super::tuning::{BYTES_PER_COLUMN, BYTES_PER_EMPTY_COLUMN, ITEMS_PER_CHECK};
use crate::bits::{BitSet, set_of};
use crate::board::Conflict;
use crate::{Control, Error, Puzzle, Result, Square, memory};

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
        (
            column as usize + row as usize,
            column as usize + self.last - row as usize,
        )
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
    /// Under other rules than the standard ones, the two further families of lines.
    further: Option<[BitSet; 2]>,
    missing: usize,
    /// A square that is closed although the puzzle allows it.
    pub shunned: Option<Square>,
}

impl<'a> Reduced<'a> {
    pub fn new(puzzle: &'a Puzzle, control: &Control) -> Result<Self, Halt> {
        let n = puzzle.n();
        if puzzle.is_a_torus_without_solutions() {
            return Err(Reason::Torus.into());
        }
        let bytes =
            BYTES_PER_COLUMN * n + BYTES_PER_EMPTY_COLUMN * n.saturating_sub(puzzle.queens().len());
        memory::require("completing this board", bytes as u64).map_err(Error::Refused)?;
        let sums = set_of(
            2 * n,
            puzzle.excluded_sums().iter().map(|&sum| sum as usize),
        );
        let differences = set_of(
            2 * n,
            puzzle
                .excluded_differences()
                .iter()
                .map(|&d| (d + n as i64 - 1) as usize),
        );
        let diagonals = Diagonals {
            last: n - 1,
            sums,
            differences,
        };
        let [columns, rows] = [n; 2].map(BitSet::with_capacity);
        let mut reduced = Self {
            puzzle,
            columns,
            rows,
            diagonals,
            further: None,
            missing: n,
            shunned: None,
        };
        if !puzzle.rules().are_standard() {
            reduced.further = Some([puzzle.further_lines(); 2].map(BitSet::with_capacity));
        }
        for queens in puzzle.queens().chunks(ITEMS_PER_CHECK) {
            control.check()?;
            for &queen in queens {
                let column = queen.column as usize;
                let row = queen.row as usize;
                if reduced.columns.contains(column)
                    || reduced.rows.contains(row)
                    || !reduced.is_allowed(queen)
                    || reduced.is_ruled_out(queen)
                {
                    return Err(fault(puzzle, queen).into());
                }
                if let Some([first_family, second_family]) = &mut reduced.further {
                    let [first, second] = puzzle.lines_through(queen);
                    first_family.insert(first);
                    second_family.insert(second);
                }
                reduced.take(queen);
            }
        }
        Ok(reduced)
    }

    pub fn take(&mut self, queen: Square) {
        self.columns.insert(queen.column as usize);
        self.rows.insert(queen.row as usize);
        self.missing -= 1;
        if !self.puzzle.rules().need_a_map() {
            self.diagonals.take(queen.column, queen.row);
        }
    }

    /// Takes a given queen off again. Only for the standard rules, with no excluded diagonals.
    pub fn release(&mut self, queen: Square) {
        self.columns.remove(queen.column as usize);
        self.rows.remove(queen.row as usize);
        self.missing += 1;
        self.diagonals.release(queen.column, queen.row);
    }

    /// How many queens are missing.
    pub fn missing(&self) -> usize {
        self.missing
    }

    pub fn empty_columns(&self, control: &Control) -> Result<Vec<u32>> {
        gather(
            self.missing(),
            self.columns.zeroes().map(|column| column as u32),
            control,
        )
    }

    pub fn empty_rows(&self, control: &Control) -> Result<Vec<u32>> {
        gather(
            self.missing(),
            self.rows.zeroes().map(|row| row as u32),
            control,
        )
    }

    /// Whether a queen may go on this square of an empty column and an empty row.
    #[inline]
    pub fn is_open(&self, square: Square) -> bool {
        self.is_allowed(square) && !self.is_ruled_out(square)
    }

    #[inline]
    fn is_allowed(&self, square: Square) -> bool {
        self.diagonals.are_free(square.column, square.row) && !self.is_blocked(square)
    }

    /// Whether the square is shunned, or a given queen attacks it in a way that only other rules
    /// have.
    #[inline]
    pub fn is_ruled_out(&self, square: Square) -> bool {
        let is_attacked = |further: &[BitSet; 2]| {
            let [first, second] = self.puzzle.lines_through(square);
            further[0].contains(first)
                || further[1].contains(second)
                || self.puzzle.is_a_leap_from_a_queen(square)
        };
        self.shunned == Some(square) || self.further.as_ref().is_some_and(is_attacked)
    }

    /// Whether anything but a diagonal closes the square.
    #[inline]
    pub fn is_closed(&self, square: Square) -> bool {
        self.is_blocked(square) || self.is_ruled_out(square)
    }

    #[inline]
    fn is_blocked(&self, square: Square) -> bool {
        self.puzzle.blocked().binary_search(&square).is_ok()
    }
}

/// Why a given queen cannot join those before it.
fn fault(puzzle: &Puzzle, queen: Square) -> Reason {
    if let Some(obstacle) = puzzle.forbids(queen) {
        return Reason::Forbidden(queen, obstacle);
    }
    let mut others = puzzle.queens().iter().filter(|&&other| other != queen);
    let conflict = others.find_map(|&other| {
        let first = other.min(queen);
        let second = other.max(queen);
        Some(Conflict {
            first,
            second,
            cause: puzzle.cause(first, second)?,
        })
    });
    Reason::Conflict(conflict.expect("only another queen can rule out a square that is allowed"))
}

/// The rows of a full board, from the given queens and the rows found for the empty columns, left
/// to right.
pub(super) fn merge(given: &[Square], found: Vec<u32>, control: &Control) -> Result<Vec<u32>> {
    if given.is_empty() {
        return Ok(found);
    }
    let n = given.len() + found.len();
    let mut given = given.iter().peekable();
    let mut found = found.into_iter();
    let rows =
        (0..n as u32).map_while(
            |column| match given.next_if(|queen| queen.column == column) {
                Some(queen) => Some(queen.row),
                None => found.next(),
            },
        );
    gather(n, rows, control)
}

/// Collects `len` numbers, which on the largest boards takes long enough to need stopping.
fn gather(
    len: usize,
    mut numbers: impl Iterator<Item = u32>,
    control: &Control,
) -> Result<Vec<u32>> {
    let mut all = Vec::with_capacity(len);
    for chunk in 0..len.div_ceil(ITEMS_PER_CHECK) {
        if chunk > 0 {
            control.check()?;
        }
        all.extend(numbers.by_ref().take(ITEMS_PER_CHECK));
    }
    Ok(all)
}
