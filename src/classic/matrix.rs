//! Backtrack on an n by n matrix, where 1 is a queen. It takes the same steps as backtracking on a
//! list, but to test a square it must walk along the row and the diagonals, cell by cell.

use super::source::Source;
use super::start::Start;
use super::step::{Cost, Data, Step};
use crate::Square;
use crate::board::{Line, Obstacle};

/// The six ways out of a square that may lead to a queen, as columns and rows. Only given queens
/// stand to the right.
const DIRECTIONS: [(i32, i32); 6] = [(-1, 0), (-1, -1), (-1, 1), (1, 0), (1, -1), (1, 1)];

#[derive(Clone, Debug)]
pub(super) struct Matrix {
    start: Start,
    /// Indexed by row and then by column.
    cells: Vec<Vec<u8>>,
    /// How many queens the search has on the board.
    depth: usize,
    /// The row to try next.
    row: u32,
    cost: Cost,
}

impl Matrix {
    pub fn new(start: Start) -> Self {
        let cells_of = |row: u32| {
            start
                .given
                .iter()
                .map(|&given| u8::from(given == Some(row)))
                .collect()
        };
        Self {
            cells: (0..start.n).map(cells_of).collect(),
            start,
            depth: 0,
            row: 0,
            cost: Cost::default(),
        }
    }

    fn set(&mut self, square: Square, value: u8) {
        self.cells[square.row as usize][square.column as usize] = value;
    }

    fn row_of_queen(&self, column: u32) -> Option<u32> {
        self.cells
            .iter()
            .position(|cells| cells[column as usize] == 1)
            .map(|row| row as u32)
    }

    #[inline]
    fn attacker(&self, square: Square) -> Option<Obstacle> {
        let on_board = 0..self.start.n as i32;
        for (right, down) in DIRECTIONS {
            let mut column = square.column as i32 + right;
            let mut row = square.row as i32 + down;
            while on_board.contains(&column) && on_board.contains(&row) {
                if self.cells[row as usize][column as usize] == 1 {
                    let queen = Square::new(column as u32, row as u32);
                    return Some(Obstacle::Queen(queen, Line::through(queen, square)?));
                }
                column += right;
                row += down;
            }
        }
        None
    }
}

impl Source for Matrix {
    #[inline(always)]
    fn step(&mut self) -> Option<Step> {
        // Nothing is left to try here: find the 1 in the previous column, clear it, and go on below
        // it.
        if self.row == self.start.n {
            self.depth = self.depth.checked_sub(1)?;
            let column = self.start.empty_columns[self.depth];
            let queen = Square::new(column, self.row_of_queen(column)?);
            self.set(queen, 0);
            self.row = queen.row + 1;
            return Some(Step::BackUp(queen));
        }

        if self.depth == self.start.empty_columns.len() {
            self.row = self.start.n;
            self.cost.solutions += 1;
            return Some(Step::Solution);
        }

        let square = Square::new(self.start.empty_columns[self.depth], self.row);
        self.set(square, 1);
        self.cost.placements += 1;
        self.cost.boards += u64::from(self.depth + 1 == self.start.empty_columns.len());
        if let Some(obstacle) = self.start.forbids(square).or_else(|| self.attacker(square)) {
            self.set(square, 0);
            self.row += 1;
            return Some(Step::Reject(square, obstacle));
        }

        // The square is safe: go on to the next column, from its top.
        self.depth += 1;
        self.row = 0;
        Some(Step::Place(square))
    }

    fn rows(&self) -> Vec<Option<u32>> {
        (0..self.start.n)
            .map(|column| self.row_of_queen(column))
            .collect()
    }

    fn cost(&self) -> Cost {
        self.cost
    }

    fn data(&self) -> Data {
        Data::Matrix(self.cells.clone())
    }
}
