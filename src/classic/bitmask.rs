//! Backtrack on three bit masks, in which bit r stands for row r of the current column.
//!
//! One mask holds the rows that are taken, and two the squares that diagonals attack. From one
//! column to the next, a rising diagonal goes up a row and a falling one goes down, which is a
//! shift of its mask. What no mask covers is free, so an attacked square is never even tried.

use super::source::{Source, seek};
use super::start::{Start, rows_with};
use super::step::{Cost, Data, Step};
use crate::Square;

/// What the queens to the left mean for one column.
#[derive(Clone, Copy, Debug, Default)]
struct Masks {
    rows: u32,
    rising: u32,
    falling: u32,
    /// The free squares that are yet to be tried.
    untried: u32,
}

/// An empty column.
#[derive(Clone, Copy, Debug, Default)]
struct Level {
    column: u32,
    /// How many columns it lies to the right of the previous empty one.
    distance: u32,
    /// Its squares that the puzzle and the given queens leave open.
    open: u32,
    /// The bit of its queen.
    queen: u32,
    /// The masks to come back to.
    masks: Masks,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Bitmask {
    given: Vec<Option<u32>>,
    /// One for each empty column, and a last one with no open square.
    levels: Vec<Level>,
    /// How many queens the search has on the board.
    depth: usize,
    /// How many it must place.
    goal: usize,
    masks: Masks,
    /// Whether the last step filled the board, so that the next reports a solution.
    just_filled: bool,
    cost: Cost,
}

impl Bitmask {
    pub fn new(start: Start) -> Self {
        let last = Level {
            distance: 1,
            ..Level::default()
        };
        let mut levels = vec![last; start.empty_columns.len() + 1];
        let mut previous = 0;
        for (level, &column) in levels.iter_mut().zip(&start.empty_columns) {
            let open = start.open_rows(column);
            *level = Level {
                column,
                distance: column - previous,
                open,
                ..Level::default()
            };
            previous = column;
        }
        let masks = Masks {
            untried: levels[0].open,
            ..Masks::default()
        };
        let goal = start.empty_columns.len();
        Self {
            given: start.given,
            levels,
            depth: 0,
            goal,
            masks,
            just_filled: false,
            cost: Cost::default(),
        }
    }
}

impl Level {
    #[inline]
    fn square(&self) -> Square {
        Square::new(self.column, self.queen.trailing_zeros())
    }
}

impl Source for Bitmask {
    #[inline(always)]
    fn step(&mut self) -> Option<Step> {
        let Masks {
            rows,
            rising,
            falling,
            untried,
        } = self.masks;

        if untried == 0 {
            if self.just_filled {
                self.just_filled = false;
                self.cost.solutions += 1;
                return Some(Step::Solution);
            }
            // Nothing is left to try here: return to the previous column and its masks.
            self.depth = self.depth.checked_sub(1)?;
            let level = self.levels.get(self.depth)?;
            self.masks = level.masks;
            return Some(Step::BackUp(level.square()));
        }

        // The lowest bit is the topmost free square.
        let queen = untried & untried.wrapping_neg();
        let level = self.levels.get_mut(self.depth)?;
        level.queen = queen;
        level.masks = Masks {
            rows,
            rising,
            falling,
            untried: untried ^ queen,
        };
        let square = level.square();
        self.cost.placements += 1;

        self.depth += 1;
        let Level { distance, open, .. } = *self.levels.get(self.depth)?;
        let rows = rows | queen;
        let rising = (rising | queen) >> distance;
        let falling = (falling | queen) << distance;
        self.masks = Masks {
            rows,
            rising,
            falling,
            untried: open & !(rows | rising | falling),
        };
        self.just_filled = self.depth == self.goal;
        Some(Step::Place(square))
    }

    fn rows(&self) -> Vec<Option<u32>> {
        rows_with(
            self.given.clone(),
            self.levels[..self.depth].iter().map(Level::square),
        )
    }

    /// Every full board is a solution, since only free squares are tried.
    fn cost(&self) -> Cost {
        Cost {
            boards: self.cost.solutions + u64::from(self.just_filled),
            ..self.cost
        }
    }

    fn data(&self) -> Data {
        let Masks {
            rows,
            rising,
            falling,
            untried,
        } = self.masks;
        // A falling diagonal's bit stays in its mask after it has left the board.
        let on_board = u32::MAX >> (u32::BITS - self.given.len() as u32);
        Data::Masks {
            rows,
            rising,
            falling: falling & on_board,
            untried,
        }
    }

    /// The search is moved into a local variable for the loop. The compiler then keeps its masks in
    /// registers and not in memory, which saves a third of the time.
    fn seek(&mut self) -> Option<bool> {
        let mut local = std::mem::take(self);
        let found = seek(&mut local);
        *self = local;
        found
    }
}
