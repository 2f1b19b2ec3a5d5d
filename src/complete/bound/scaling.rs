//! The bound for crowded boards, where plain search never finishes.
//!
//! Give each line a positive weight, at most 1 for a diagonal, and let a square weigh the product
//! of its four lines. A solution uses every column and row once and each diagonal at most once, so
//! its squares multiply to at least the product of all the lines' weights. If even the heaviest
//! squares multiply to less, there is no solution. That holds for any weights. Sinkhorn's scaling
//! finds good ones: it rescales each family of lines in turn until each line's squares weigh as
//! much as the queens that it holds. A square's weight then also estimates its chance of a queen.
//!
//! Only `+`, `-`, `*`, `/` and square roots are used, which round alike on every machine.

use crate::complete::lines::{Families, Lines};

/// Four weights in this range multiply without overflow or loss of precision. A slow drift needs
/// all of it.
const LIGHTEST: f64 = 1e-75;
const HEAVIEST: f64 = 1e75;
/// A square's relative weight is rounded up to this, which can only add to the slack.
const NEGLIGIBLE: f64 = 1e-200;
/// Added to the slack for each queen that a line can hold: far more than the error of `log2` and of
/// the sums.
const ROUNDING: f64 = 1e-6;

/// Working space for the bound.
#[derive(Default)]
pub struct Scales {
    /// Each square's weight.
    pub chances: Vec<f64>,
    /// Each square's weight against the heaviest in its column and row.
    relative: Vec<f64>,
    /// By line: a total or a maximum, then the factor that it calls for.
    factors: Vec<f64>,
}

/// Squares, and how many queens each of their lines holds: exactly for columns and rows, at most
/// for diagonals.
#[derive(Clone, Copy)]
pub struct Packing<'a> {
    pub squares: &'a [Lines],
    pub families: &'a Families,
    /// 0 for a line on which none of the squares lies.
    pub capacities: &'a [f64],
}

impl Packing<'_> {
    pub fn is_diagonal(&self, line: usize) -> bool {
        line >= self.families[2].start
    }

    pub fn sweep_steps(&self) -> u64 {
        (8 * self.squares.len() + 4 * self.capacities.len()) as u64
    }
}

/// The nearest weight that a line may have.
pub fn clamp(weight: f64, is_diagonal: bool) -> f64 {
    weight.clamp(LIGHTEST, if is_diagonal { 1.0 } else { HEAVIEST })
}

impl Scales {
    /// Improves `weights`. To `overshoot` on the diagonals gets further in a few sweeps.
    pub fn balance(
        &mut self,
        packing: Packing<'_>,
        weights: &mut [f64],
        sweeps: usize,
        overshoot: bool,
    ) {
        self.weigh(packing.squares, weights);
        self.factors.clear();
        self.factors.resize(weights.len(), 1.0);
        // Each pass applies the previous family's factors while it adds up the next one's lines.
        for (previous, family) in [(0, 2), (2, 3), (3, 1), (1, 0)]
            .into_iter()
            .cycle()
            .take(4 * sweeps)
        {
            let lines = packing.families[family].clone();
            let is_diagonal = family >= 2;
            self.factors[lines.clone()].fill(0.0);
            for (square, chance) in packing.squares.iter().zip(&mut self.chances) {
                *chance *= self.factors[square[previous] as usize];
                self.factors[square[family] as usize] += *chance;
            }
            let totals = self.factors[lines.clone()]
                .iter_mut()
                .zip(&packing.capacities[lines.clone()]);
            for ((factor, &capacity), weight) in totals.zip(&mut weights[lines]) {
                let ratio = if *factor > 0.0 {
                    capacity / *factor
                } else {
                    1.0
                };
                let ratio = if overshoot && is_diagonal {
                    ratio * ratio.sqrt()
                } else {
                    ratio
                };
                let scaled = clamp(*weight * ratio, is_diagonal);
                *factor = scaled / *weight;
                *weight = scaled;
            }
        }
    }

    /// Whether a solution may use the square with this index, given what `slack` last returned.
    pub fn allows(&self, index: usize, slack: f64) -> bool {
        // Few squares come close, so a power of 2 spares most of the logarithms.
        let relative = self.relative[index];
        relative * f64::from(1u32 << (slack as u32).min(31)) >= 1.0 || log2(relative) + slack >= 0.0
    }

    fn weigh(&mut self, squares: &[Lines], weights: &[f64]) {
        self.chances.clear();
        self.chances.extend(squares.iter().map(|lines| {
            lines
                .iter()
                .map(|&line| weights[line as usize])
                .product::<f64>()
        }));
    }

    /// By how many bits the heaviest squares outweigh the lines. Below 0, there is no solution.
    ///
    /// The proof rests on the weights alone, as [`clamp`] leaves them, and not on how they were
    /// found.
    pub fn slack(&mut self, packing: Packing<'_>, weights: &[f64]) -> f64 {
        self.weigh(packing.squares, weights);
        self.relative.clone_from(&self.chances);
        self.factors.clear();
        self.factors.resize(weights.len(), 0.0);
        for family in 0..2 {
            for (square, &weight) in packing.squares.iter().zip(&self.relative) {
                let heaviest = &mut self.factors[square[family] as usize];
                *heaviest = if weight > *heaviest {
                    weight
                } else {
                    *heaviest
                };
            }
            for (square, weight) in packing.squares.iter().zip(&mut self.relative) {
                *weight = (*weight / self.factors[square[family] as usize]).max(NEGLIGIBLE);
            }
        }
        self.factors[packing.families[2].start..].fill(1.0);
        let mut slack = 0.0;
        for ((&heaviest, &weight), &capacity) in
            self.factors.iter().zip(weights).zip(packing.capacities)
        {
            if capacity > 0.0 {
                slack += capacity
                    * (ROUNDING
                        + if heaviest == weight {
                            0.0
                        } else {
                            log2(heaviest / weight)
                        });
            }
        }
        slack
    }
}

/// The logarithm of a normal positive number, within 1e-8. The standard one differs between
/// machines.
fn log2(x: f64) -> f64 {
    // Split x into a power of 2 and a factor between the square roots of 1/2 and 2.
    let exponent = (x.to_bits() as i64 - std::f64::consts::FRAC_1_SQRT_2.to_bits() as i64) >> 52;
    let factor = f64::from_bits((x.to_bits() as i64 - (exponent << 52)) as u64);
    let z = (factor - 1.0) / (factor + 1.0);
    let series = [1.0 / 7.0, 0.2, 1.0 / 3.0, 1.0]
        .iter()
        .fold(1.0 / 9.0, |sum, term| sum * (z * z) + term);
    exponent as f64 + 2.0 * std::f64::consts::LOG2_E * z * series
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_logarithm_is_as_close_as_it_claims() {
        let mut x = 1e-290;
        while x < 1e290 {
            assert!((super::log2(x) - f64::log2(x)).abs() < 1e-8, "{x}");
            x *= 1.013;
        }
    }
}
