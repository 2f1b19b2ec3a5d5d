//! Hill climbing by steepest ascent: of all moves of one queen within her column, make one that
//! leaves the fewest attacks.
//!
//! It is stuck where no move helps. A few sideways moves, which neither help nor harm, often lead
//! on from there, and starting again from a random board always does in the end.

use super::lowest::Lowest;
use super::mover::Mover;
use super::position::Position;
use super::step::{GaveUp, Step};
use crate::Square;
use crate::random::Random;

#[derive(Clone, Debug)]
pub(super) struct HillClimbing {
    most_sideways: u64,
    /// Sideways moves since the last one that helped.
    sideways: u64,
    restarts_left: u64,
    best_moves: Lowest<Square>,
}

impl HillClimbing {
    pub fn new(most_sideways: u64, restarts: u64) -> Self {
        Self {
            most_sideways,
            sideways: 0,
            restarts_left: restarts,
            best_moves: Lowest::new(),
        }
    }

    /// Where a queen should go to leave the fewest attacks.
    fn best_move(&mut self, position: &Position, random: &mut Random) -> Square {
        self.best_moves.clear();
        for column in 0..position.n() {
            let queen = position.queen_in(column);
            for square in position.squares_of(column) {
                if square != queen {
                    self.best_moves.offer(square, position.harm(square));
                }
            }
        }
        self.best_moves.choose(random)
    }
}

impl Mover for HillClimbing {
    fn step(&mut self, position: &mut Position, random: &mut Random) -> Result<Step, GaveUp> {
        let to = self.best_move(position, random);
        let harm = position.harm(to);
        if harm < 0 {
            self.sideways = 0;
            let from = position.move_to(to);
            Ok(Step::Move(from, to))
        } else if harm == 0 && self.sideways < self.most_sideways {
            self.sideways += 1;
            let from = position.move_to(to);
            Ok(Step::Sideways(from, to))
        } else if self.restarts_left > 0 {
            self.restarts_left -= 1;
            self.sideways = 0;
            *position = Position::random(&vec![None; position.n()], random);
            Ok(Step::Restart)
        } else if harm == 0 {
            Err(GaveUp::NoMoveHelps(self.most_sideways))
        } else {
            Err(GaveUp::EveryMoveHarms)
        }
    }

    fn duplicate(&self) -> Box<dyn Mover> {
        Box::new(self.clone())
    }
}
