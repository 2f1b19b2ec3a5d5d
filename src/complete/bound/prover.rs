//! The bound at length, for a board that only just has no room.
//!
//! The weights of such a board never settle. They drift, too slowly to use up the slack, but the
//! drift is itself a set of weights, and it proves the point much sooner. Momentum makes it show
//! sooner still.

use super::scaling::{Packing, Scales, clamp};
use crate::{Control, Result};

const SWEEPS_PER_LOOK: usize = 8;
/// The weights have settled once none moves by more than this fraction between looks.
const SETTLED: f64 = 1e-4;
/// Weights that neither settle nor prove anything are given up at this many looks.
const MOST_LOOKS: u32 = 2048;

#[derive(Default)]
pub struct Prover {
    scales: Scales,
    weights: Vec<f64>,
    /// The weights after the last sweep, without momentum.
    swept: Vec<f64>,
    /// Those weights at the last look.
    seen: Vec<f64>,
    /// Those weights at the last look whose number was a power of two, which shows a slow drift.
    mark: Vec<f64>,
    looks: u32,
    is_done: bool,
    steps: u64,
}

impl Prover {
    /// Works until it has taken `steps` in all or can do no more, and says whether there is surely
    /// no solution.
    pub fn refutes(&mut self, packing: Packing<'_>, steps: u64, control: &Control) -> Result<bool> {
        for weights in [
            &mut self.weights,
            &mut self.swept,
            &mut self.seen,
            &mut self.mark,
        ] {
            weights.resize(packing.capacities.len(), 1.0);
        }
        while !self.is_done && self.steps < steps {
            for _ in 0..SWEEPS_PER_LOOK {
                control.check()?;
                self.sweep(packing);
            }
            self.steps += (2 * SWEEPS_PER_LOOK as u64) * packing.sweep_steps();
            if self.look(packing) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn sweep(&mut self, packing: Packing<'_>) {
        self.scales.balance(packing, &mut self.weights, 1, false);
        for (line, (weight, swept)) in self.weights.iter_mut().zip(&mut self.swept).enumerate() {
            let moved = *weight / *swept;
            *swept = *weight;
            // Go on by 7/8 of the last move. A move is a factor, so that is moved / moved^(1/8).
            let eighth_root = moved.sqrt().sqrt().sqrt();
            *weight = clamp(*weight * moved / eighth_root, packing.is_diagonal(line));
        }
    }

    fn look(&mut self, packing: Packing<'_>) -> bool {
        let refutes = [&self.seen, &self.mark].into_iter().any(|earlier| {
            let drifts = self.swept.iter().zip(earlier).enumerate();
            let drifts: Vec<_> = drifts
                .map(|(line, (now, then))| clamp(now / then, packing.is_diagonal(line)))
                .collect();
            self.scales.slack(packing, &drifts) < 0.0
        });
        self.looks += 1;
        let is_settled = self
            .swept
            .iter()
            .zip(&self.seen)
            .all(|(now, then)| (now / then - 1.0).abs() < SETTLED);
        self.is_done = is_settled || self.looks == MOST_LOOKS;
        self.seen.clone_from(&self.swept);
        if self.looks.is_power_of_two() {
            self.mark.clone_from(&self.swept);
        }
        refutes || self.scales.slack(packing, &self.swept) < 0.0
    }
}
