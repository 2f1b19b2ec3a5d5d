//! The board from which a search starts.

use std::sync::Arc;

use itertools::Itertools;

use super::Step;
use crate::board::{Line, Obstacle};
use crate::{Puzzle, Square};

/// A column's rows are the bits of a `u32`.
pub(super) const MAX_N: usize = u32::BITS as usize;

/// What a search starts from. The given queens stay where they are, and the search fills the other
/// columns.
#[derive(Clone, Debug)]
pub(super) struct Start {
    pub n: u32,
    /// The row of each column's given queen.
    pub given: Vec<Option<u32>>,
    /// The columns without a given queen, from left to right.
    pub empty_columns: Vec<u32>,
    puzzle: Arc<Puzzle>,
    has_only_queens: bool,
}

impl Start {
    pub fn new(puzzle: &Puzzle) -> Self {
        let n = puzzle.n() as u32;
        let given = rows_with(vec![None; puzzle.n()], puzzle.queens().iter().copied());
        let empty_columns = (0..n)
            .filter(|&column| given[column as usize].is_none())
            .collect();
        Self {
            n,
            given,
            empty_columns,
            puzzle: Arc::new(puzzle.clone()),
            has_only_queens: puzzle.has_only_queens(),
        }
    }

    pub fn queens(&self) -> &[Square] {
        self.puzzle.queens()
    }

    /// Whether the square is blocked or on an excluded diagonal.
    #[inline]
    pub fn forbids(&self, square: Square) -> Option<Obstacle> {
        if self.has_only_queens {
            None
        } else {
            self.puzzle.forbids(square)
        }
    }

    /// A bit for each row of an empty column that the puzzle and its queens leave open.
    pub fn open_rows(&self, column: u32) -> u32 {
        let mut open = 0;
        for row in 0..self.n {
            let square = Square::new(column, row);
            let attacks = |&queen: &Square| Line::through(queen, square).is_some();
            if self.forbids(square).is_none() && !self.queens().iter().any(attacks) {
                open |= 1 << row;
            }
        }
        open
    }

    /// The only step, where the given queens are at fault or leave nothing to search.
    pub fn only_step(&self) -> Option<Step> {
        for [&first, &second] in self.queens().iter().array_combinations() {
            if let Some(line) = Line::through(first, second) {
                return Some(Step::Discard(second, Obstacle::Queen(first, line)));
            }
        }
        for &queen in self.queens() {
            if let Some(obstacle) = self.forbids(queen) {
                return Some(Step::Discard(queen, obstacle));
            }
        }
        self.empty_columns.is_empty().then_some(Step::Solution)
    }
}

/// The row of each column's queen, once `queens` have joined those in `rows`.
pub(super) fn rows_with(
    mut rows: Vec<Option<u32>>,
    queens: impl Iterator<Item = Square>,
) -> Vec<Option<u32>> {
    for queen in queens {
        rows[queen.column as usize] = Some(queen.row);
    }
    rows
}
