//! What the methods of full boards share: make each board in turn, and test it only when it is
//! full.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use super::odometer::Odometer;
use super::source::Source;
use super::start::Start;
use super::step::{Cost, Step};
use crate::Square;
use crate::board::{Line, Obstacle};

/// Which boards there are.
pub(super) trait Boards:
    Clone + Debug + Send + Sync + UnwindSafe + RefUnwindSafe + 'static
{
    /// The number of choices for each empty column.
    fn choices(start: &Start) -> Vec<u32>;

    /// Moves the queens of the empty columns to what `wheels` say. Those before index `first` are
    /// already there.
    fn arrange(start: &Start, wheels: &[u32], first: usize, rows: &mut [u32]);
}

#[derive(Clone, Debug)]
pub(super) struct FullBoards<B> {
    start: Start,
    odometer: Odometer,
    /// The row of each column's queen.
    rows: Vec<u32>,
    cost: Cost,
    boards: std::marker::PhantomData<B>,
}

impl<B: Boards> FullBoards<B> {
    pub fn new(start: Start) -> Self {
        let odometer = Odometer::new(B::choices(&start));
        let mut rows: Vec<u32> = start.given.iter().map(|row| row.unwrap_or(0)).collect();
        B::arrange(&start, &odometer.wheels, 0, &mut rows);
        Self {
            start,
            odometer,
            rows,
            cost: Cost::default(),
            boards: std::marker::PhantomData,
        }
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

    #[inline]
    fn spend(&mut self, boards: u64) {
        self.cost.boards += boards;
        self.cost.placements += boards * self.start.empty_columns.len() as u64;
    }
}

impl<B: Boards> Source for FullBoards<B> {
    #[inline(always)]
    fn step(&mut self) -> Option<Step> {
        if self.cost.boards > 0 {
            let first = self.odometer.turn()?;
            B::arrange(&self.start, &self.odometer.wheels, first, &mut self.rows);
        }
        self.spend(1);
        if let Some((queen, obstacle)) = self.first_fault() {
            return Some(Step::Discard(queen, obstacle));
        }
        self.cost.solutions += 1;
        Some(Step::Solution)
    }

    /// Every board that starts as a faulty one does, up to its fault, is discarded for the same
    /// reason.
    fn repeat_step(&mut self, most: u64) -> u64 {
        if self.cost.boards == 0 {
            return 0;
        }
        let Some((queen, _)) = self.first_fault() else {
            return 0;
        };
        let kept = self
            .start
            .empty_columns
            .partition_point(|&column| column <= queen.column);
        let boards = self.odometer.skip(kept, most);
        B::arrange(&self.start, &self.odometer.wheels, kept, &mut self.rows);
        self.spend(boards);
        boards
    }

    fn rows(&self) -> Vec<Option<u32>> {
        if self.cost.boards == 0 {
            self.start.given.clone()
        } else {
            self.rows.iter().copied().map(Some).collect()
        }
    }

    fn cost(&self) -> Cost {
        self.cost
    }

    fn arrivals(&self) -> Option<Vec<u64>> {
        self.odometer.arrivals(self.cost.boards)
    }
}
