//! Simulated annealing: try a random move, and make it if it does no harm, or else with the chance
//! e^(-harm / T).
//!
//! While the temperature T is high the search can leave any trap, and as it falls the search
//! settles.

use super::mover::Mover;
use super::position::Position;
use super::step::{Data, Gamble, GaveUp, Step};
use crate::Square;
use crate::random::Random;

/// The first temperature, at which a move that adds one attack is made once in 7 tries.
const HOT: f64 = 0.5;
/// Here a move that adds one attack is made once in 20,000 tries, and the search is frozen.
const COLD: f64 = 0.1;
/// The temperature falls by a factor of e in this many tries for each square.
const TRIES_PER_SQUARE: f64 = 50.0;

#[derive(Clone, Debug)]
pub(super) struct Annealing {
    temperature: f64,
    last_gamble: Option<Gamble>,
}

impl Annealing {
    pub fn new() -> Self {
        Self {
            temperature: HOT,
            last_gamble: None,
        }
    }
}

impl Mover for Annealing {
    fn step(&mut self, position: &mut Position, random: &mut Random) -> Result<Step, GaveUp> {
        self.last_gamble = None;
        if self.temperature < COLD {
            return Err(GaveUp::Frozen);
        }
        let n = position.n();
        self.temperature *= 1.0 - 1.0 / (TRIES_PER_SQUARE * (n * n) as f64);

        // Any queen, and any other row of her column.
        let from = position.queen_in(random.below(n));
        let rows_down = 1 + random.below(n - 1) as u32;
        let to = Square::new(from.column, (from.row + rows_down) % n as u32);

        let harm = position.harm(to);
        if harm > 0 {
            let chance = (-f64::from(harm) / self.temperature).exp();
            self.last_gamble = Some(Gamble {
                harm: harm as u32,
                chance,
            });
            if random.fraction() >= chance {
                return Ok(Step::Refuse(from, to));
            }
        }
        position.move_to(to);
        Ok(Step::Move(from, to))
    }

    fn data(&self) -> Data {
        Data::Temperature(self.temperature)
    }

    fn gamble(&self) -> Option<Gamble> {
        self.last_gamble
    }

    fn duplicate(&self) -> Box<dyn Mover> {
        Box::new(self.clone())
    }
}
