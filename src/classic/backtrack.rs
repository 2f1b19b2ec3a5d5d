//! Backtrack on a list: test each queen as it is put down, and never build on a board that already
//! fails.
//!
//! ```text
//! extend(queens):
//!     if every column has a queen: it is a solution
//!     else for each row of the next column:
//!         if no queen attacks that square: extend(queens + [square])
//! ```
//!
//! The list of queens is the recursion's own stack: a push is the call, and a pop is the return.
//! With the stack in hand, the search can pause after any step.

use super::source::Source;
use super::start::{Start, rows_with};
use super::step::{Cost, Step};
use crate::Square;
use crate::board::{Line, Obstacle};

#[derive(Clone, Debug)]
pub(super) struct Backtrack {
    start: Start,
    /// The given queens, and then those placed, from left to right.
    queens: Vec<Square>,
    /// The row to try next.
    row: u32,
    cost: Cost,
}

impl Backtrack {
    pub fn new(start: Start) -> Self {
        Self {
            queens: start.queens().to_vec(),
            start,
            row: 0,
            cost: Cost::default(),
        }
    }

    #[inline]
    fn attacker(&self, square: Square) -> Option<Obstacle> {
        self.queens
            .iter()
            .find_map(|&queen| Some(Obstacle::Queen(queen, Line::through(queen, square)?)))
    }
}

impl Source for Backtrack {
    #[inline(always)]
    fn step(&mut self) -> Option<Step> {
        let n = self.start.n;
        let depth = self.queens.len() - self.start.queens().len();

        // Nothing is left to try here: return to the previous column, and go on below its queen.
        if self.row == n {
            if depth == 0 {
                return None;
            }
            let queen = self.queens.pop()?;
            self.row = queen.row + 1;
            return Some(Step::BackUp(queen));
        }

        let Some(&column) = self.start.empty_columns.get(depth) else {
            self.row = n;
            self.cost.solutions += 1;
            return Some(Step::Solution);
        };

        let square = Square::new(column, self.row);
        self.cost.placements += 1;
        self.cost.boards += u64::from(self.queens.len() as u32 + 1 == n);
        if let Some(obstacle) = self.start.forbids(square).or_else(|| self.attacker(square)) {
            self.row += 1;
            return Some(Step::Reject(square, obstacle));
        }

        // The square is safe: go on to the next column, from its top.
        self.queens.push(square);
        self.row = 0;
        Some(Step::Place(square))
    }

    fn rows(&self) -> Vec<Option<u32>> {
        rows_with(self.start.given.clone(), self.queens.iter().copied())
    }

    fn cost(&self) -> Cost {
        self.cost
    }
}
