//! Simulated annealing: try a random move, and make it if it does no harm, or else with the chance e^(-harm / T).
//!
//! While the temperature T is high the search can leave any trap, and as it falls the search settles.

use super::position::Position;
use super::step::{Data, Mover, Step};
use crate::random::Random;

const HOT: f64 = 0.5;
/// Here a move that adds one attack is made once in 20,000 tries, and the search is frozen.
const COLD: f64 = 0.1;
/// The temperature falls by a factor of e in this many tries for each square.
const TRIES_PER_SQUARE: f64 = 50.0;

#[derive(Clone, Debug)]
pub(super) struct Annealing {
    temperature: f64,
}

impl Annealing {
    pub fn new() -> Self {
        Self { temperature: HOT }
    }
}

impl Mover for Annealing {
    fn step(&mut self, position: &mut Position, random: &mut Random) -> Option<Step> {
        let n = position.n();
        if self.temperature < COLD {
            return None;
        }
        self.temperature *= 1.0 - 1.0 / (TRIES_PER_SQUARE * (n * n) as f64);
        let column = random.below(n);
        let row = ((position.rows[column] as usize + 1 + random.below(n - 1)) % n) as u32;
        let harm = position.change(column, row);
        if harm <= 0 || random.fraction() < (-f64::from(harm) / self.temperature).exp() {
            Step::of(Step::Move, column, position.shift(column, row), row)
        } else {
            Step::of(Step::Refuse, column, position.rows[column], row)
        }
    }

    fn data(&self) -> Data {
        Data::Temperature(self.temperature)
    }

    fn duplicate(&self) -> Box<dyn Mover> {
        Box::new(self.clone())
    }
}
