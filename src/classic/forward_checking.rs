//! Forward checking: keep the rows that are left in every column, and back up as soon as any column has none.
//!
//! Plain backtracking notices a column without a safe square only when it gets there. Here each new queen strikes out
//! what she attacks in all the empty columns, so a dead end shows at once.

use super::source::Source;
use super::start::{Start, rows_with};
use super::step::{Cost, Data, Step};
use crate::Square;
use crate::board::Line;

/// For each column, a bit for each row that is left.
pub(super) type Domains = [u32; 32];

/// Chooses the next column, from a bit for each empty one.
pub(super) type Order = fn(&Domains, u32) -> u32;

pub(super) fn leftmost(_: &Domains, empty: u32) -> u32 {
    empty.trailing_zeros()
}

/// The board after some queens.
#[derive(Clone, Debug)]
struct Level {
    queen: Option<Square>,
    left: Domains,
    empty: u32,
    /// The next column and its rows that are yet to be tried, once it is chosen.
    next: Option<(u32, u32)>,
}

#[derive(Clone, Debug)]
pub(super) struct ForwardChecking {
    given: Vec<Option<u32>>,
    order: Order,
    levels: Vec<Level>,
    cost: Cost,
}

impl ForwardChecking {
    pub fn new(start: Start, order: Order) -> Self {
        let (mut left, mut empty) = ([0; 32], 0);
        for &column in &start.empty_columns {
            (left[column as usize], empty) = (start.open_rows(column), empty | 1 << column);
        }
        Self {
            given: start.given,
            order,
            levels: vec![Level {
                queen: None,
                left,
                empty,
                next: None,
            }],
            cost: Cost::default(),
        }
    }
}

impl Source for ForwardChecking {
    fn step(&mut self) -> Option<Step> {
        let (n, level) = (self.given.len(), self.levels.last_mut()?);
        let Some((column, untried)) = &mut level.next else {
            // Just arrived: the board is full, or a column has run out, or else there is a next one to fill.
            level.next = Some((0, 0));
            if level.empty == 0 {
                self.cost.solutions += 1;
                return Some(Step::Solution);
            }
            if let Some(column) =
                (0..n).find(|&column| level.empty >> column & 1 == 1 && level.left[column] == 0)
            {
                return Some(Step::RunOut(Line::Column(column as u32)));
            }
            let column = (self.order)(&level.left, level.empty);
            level.next = Some((column, level.left[column as usize]));
            return self.step();
        };

        if *untried == 0 {
            let queen = level.queen?;
            self.levels.pop();
            return Some(Step::BackUp(queen));
        }

        let (queen, bit) = (
            Square::new(*column, untried.trailing_zeros()),
            *untried & untried.wrapping_neg(),
        );
        *untried ^= bit;
        let (mut left, empty) = (level.left, level.empty ^ 1 << queen.column);
        for (other, rows) in (0..).zip(&mut left[..n]) {
            let apart = queen.column.abs_diff(other);
            *rows &= !(bit | bit << apart | bit >> apart);
        }
        self.cost.placements += 1;
        self.cost.boards += u64::from(empty == 0);
        self.levels.push(Level {
            queen: Some(queen),
            left,
            empty,
            next: None,
        });
        Some(Step::Place(queen))
    }

    fn rows(&self) -> Vec<Option<u32>> {
        rows_with(
            self.given.clone(),
            self.levels.iter().filter_map(|level| level.queen),
        )
    }

    fn cost(&self) -> Cost {
        self.cost
    }

    fn data(&self) -> Data {
        let Level { left, empty, .. } = &self.levels[self.levels.len() - 1];
        Data::Domains(
            (0..self.given.len())
                .map(|column| (empty >> column & 1 == 1).then_some(left[column]))
                .collect(),
        )
    }
}
