//! Min-conflicts (Minton, Johnston, Philips and Laird, 1992): take any queen that is attacked, and move her to the row
//! of her column where the fewest attack her.
//!
//! A greedy start, which places each queen by the same rule, leaves about a dozen attacks however large the board is.
//! So the number of repairs hardly grows with n.

use super::position::{Position, lowest};
use super::step::{Mover, Step};
use crate::random::Random;
use crate::{Control, Result};

/// On a larger board, the start looks for a safe row by trying empty ones at random before it looks at them all.
const LARGEST_SCANNED: usize = 64;
const RANDOM_TRIES: usize = 256;

#[derive(Clone, Debug)]
pub(super) struct MinConflicts {
    steps_left: u64,
    ties: Vec<u32>,
}

impl MinConflicts {
    pub fn new(position: &Position) -> Self {
        Self {
            steps_left: 1000 + 10 * position.attacks.min(position.n() as u64),
            ties: Vec::new(),
        }
    }
}

pub(super) fn greedy_start(
    given: &[Option<u32>],
    random: &mut Random,
    control: &Control,
) -> Result<Position> {
    let (n, mut position, mut ties) = (given.len(), Position::empty(given.len()), Vec::new());
    given
        .iter()
        .enumerate()
        .for_each(|(column, row)| row.iter().for_each(|&row| position.put(column, row)));
    let mut unused = Vec::from_iter(0..n as u32);
    for column in (0..n).filter(|&column| given[column].is_none()) {
        let mut tries = (0..if n > LARGEST_SCANNED { RANDOM_TRIES } else { 0 })
            .map(|_| random.below(unused.len()));
        let row = match tries.find(|&index| position.on_lines(column, unused[index]) == 0) {
            Some(index) => unused.swap_remove(index),
            None => {
                control.check()?;
                let rows = (0..n as u32).map(|row| (row, position.on_lines(column, row) as i32));
                lowest(rows, &mut ties, random).map_or(0, |(row, _)| row)
            }
        };
        position.put(column, row);
    }
    Ok(position)
}

impl Mover for MinConflicts {
    fn step(&mut self, position: &mut Position, random: &mut Random) -> Option<Step> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        let attacked = Vec::from_iter(
            (0..position.n())
                .filter(|&column| position.attackers(column, position.rows[column]) > 0),
        );
        let column = random.choose(&attacked);
        let rows =
            (0..position.n() as u32).map(|row| (row, position.attackers(column, row) as i32));
        let (row, _) = lowest(rows, &mut self.ties, random)?;
        Step::of(Step::Move, column, position.shift(column, row), row)
    }

    fn duplicate(&self) -> Box<dyn Mover> {
        Box::new(self.clone())
    }
}
