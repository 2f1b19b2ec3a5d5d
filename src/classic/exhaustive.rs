//! Try every board: count through all n^n lists like an odometer, and test each only when it is full.

use super::source::Source;
use super::start::Start;
use super::step::{Cost, Step};
use crate::Square;
use crate::board::{Line, Obstacle};

#[derive(Clone, Debug)]
pub(super) struct Exhaustive {
    start: Start,
    /// The row of each column's queen.
    rows: Vec<u32>,
    cost: Cost,
}

impl Exhaustive {
    pub fn new(start: Start) -> Self {
        let rows = start.given.iter().map(|row| row.unwrap_or(0)).collect();
        Self { start, rows, cost: Cost::default() }
    }

    /// Moves the last queen that can go down a row, and sends those after it back to the top.
    #[inline]
    fn move_to_next_board(&mut self) -> Option<()> {
        let columns = &self.start.empty_columns;
        let moving = columns.iter().rposition(|&column| self.rows[column as usize] + 1 < self.start.n)?;
        self.rows[columns[moving] as usize] += 1;
        for &column in &columns[moving + 1..] {
            self.rows[column as usize] = 0;
        }
        Some(())
    }

    /// Tests each queen against those to its left.
    #[inline]
    fn first_fault(&self) -> Option<(Square, Obstacle)> {
        let queen_in = |column: usize| Square::new(column as u32, self.rows[column]);
        for column in 0..self.rows.len() {
            let queen = queen_in(column);
            if let Some(obstacle) = self.start.forbids(queen) {
                return Some((queen, obstacle));
            }
            for other in (0..column).map(queen_in) {
                if let Some(line) = Line::through(other, queen) {
                    return Some((queen, Obstacle::Queen(other, line)));
                }
            }
        }
        None
    }
}

impl Source for Exhaustive {
    #[inline(always)]
    fn step(&mut self) -> Option<Step> {
        if self.cost.boards > 0 {
            self.move_to_next_board()?;
        }
        self.cost.boards += 1;
        self.cost.placements += self.start.empty_columns.len() as u64;
        if let Some((queen, obstacle)) = self.first_fault() {
            return Some(Step::Discard(queen, obstacle));
        }
        self.cost.solutions += 1;
        Some(Step::Solution)
    }

    fn rows(&self) -> Vec<Option<u32>> {
        if self.cost.boards == 0 { self.start.given.clone() } else { self.rows.iter().copied().map(Some).collect() }
    }

    fn cost(&self) -> Cost {
        self.cost
    }

    /// The odometer's k-th last wheel moves every n^k boards.
    fn arrivals(&self) -> Option<Vec<u64>> {
        let before = self.cost.boards.checked_sub(1)?;
        let wheels = (0..self.start.empty_columns.len() as u32).rev();
        Some(wheels.map(|wheel| before - before % u64::from(self.start.n).saturating_pow(wheel) + 1).collect())
    }
}
