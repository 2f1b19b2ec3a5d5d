//! Hill climbing by steepest ascent: of all moves of one queen within her column, make one that leaves the fewest attacks.
//!
//! It is stuck where no move helps. A few sideways moves, which neither help nor harm, often lead on from there, and
//! starting again from a random board always does in the end.

use super::position::{Position, lowest};
use super::step::{Mover, Step};
use crate::random::Random;

#[derive(Clone, Debug)]
pub(super) struct HillClimbing {
    most_sideways: u64,
    /// Sideways moves since the last one that helped.
    sideways: u64,
    restarts: u64,
    ties: Vec<(usize, u32)>,
}

impl HillClimbing {
    pub fn new(most_sideways: u64, restarts: u64) -> Self {
        Self {
            most_sideways,
            sideways: 0,
            restarts,
            ties: Vec::new(),
        }
    }
}

impl Mover for HillClimbing {
    fn step(&mut self, position: &mut Position, random: &mut Random) -> Option<Step> {
        let (n, board) = (position.n(), &*position);
        let moves = (0..n).flat_map(|column| {
            (0..n as u32)
                .filter(move |&row| row != board.rows[column])
                .map(move |row| (column, row))
        });
        let ((column, row), change) = lowest(
            moves.map(|to| (to, board.change(to.0, to.1))),
            &mut self.ties,
            random,
        )?;
        if change < 0 {
            self.sideways = 0;
            Step::of(Step::Move, column, position.shift(column, row), row)
        } else if change == 0 && self.sideways < self.most_sideways {
            self.sideways += 1;
            Step::of(Step::Sideways, column, position.shift(column, row), row)
        } else {
            (self.restarts, self.sideways) = (self.restarts.checked_sub(1)?, 0);
            *position = Position::random(&vec![None; n], random);
            Some(Step::Restart)
        }
    }

    fn duplicate(&self) -> Box<dyn Mover> {
        Box::new(self.clone())
    }
}
