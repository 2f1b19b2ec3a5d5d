//! Rules out rows and columns that would crowd one colour's queens onto too few diagonals.
//!
//! Measure a queen's row r and column c from any point. Her diagonals are r + c and r - c, and
//!
//! ```text
//! (r + c)² + (r - c)² = 2 (r² + c²)
//! ```
//!
//! The q queens of a colour are on diagonals at least two apart, so each term on the left sums to
//! at least q (q² - 1) / 3 over them. So then does r² + c², whose sum the sets of lines alone decide.
//!
//! Lengths here are in half squares, so that the centre of every board is a whole number.

use crate::count::scheme::{Family, Unit};
use crate::count::sets::Parity::{self, Even, Odd};
use crate::count::sets::{Colour, Set, members};

/// The bound for the fuller colour of one unit. Only a colour with well over half of the queens
/// comes near it.
pub struct Crowding {
    n: usize,
    colour: Colour,
    /// By parity, the greatest spread among the unit's sets of columns.
    widest: [i32; 2],
}

impl Crowding {
    pub fn new(n: usize, unit: &Unit) -> Self {
        let mut crowding = Self {
            n,
            colour: unit.fuller,
            widest: [0; 2],
        };
        crowding.widest = Parity::BOTH.map(|parity| {
            unit.columns[parity]
                .iter()
                .map(|&(set, _)| crowding.spread(parity, set))
                .max()
                .unwrap_or(0)
        });
        crowding
    }

    /// By how much the family's rows and the widest columns pass the bound.
    pub fn slack(&self, family: &Family) -> i32 {
        let [even, odd] = family.members[0];
        let rows = || self.offsets(Even, even).chain(self.offsets(Odd, odd));
        let queens = rows().count() as i32;
        // Measuring the rows from their own mean makes the bound tightest.
        let off_centre = rows().sum::<i32>().pow(2) / queens.max(1);
        let spread = rows().map(|row| row * row).sum::<i32>() - off_centre
            + self.widest[Even]
            + self.widest[Odd];
        spread - 4 * (queens.pow(3) - queens) / 3
    }

    /// The least slack with which a set of black columns can have solutions.
    pub fn slack_needed(&self, parity: Parity, columns: Set) -> i32 {
        self.widest[parity] - self.spread(parity, columns)
    }

    /// The unit without the sets that are too central whichever others go with them, or nothing if
    /// all are.
    pub fn trim(&self, unit: &Unit) -> Option<Unit> {
        let mut unit = unit.clone();
        unit.families.retain(|family| self.slack(family) >= 0);
        let slacks = unit.families.iter().map(|family| self.slack(family));
        let most_slack = slacks.max()?;
        for (parity, columns) in Parity::BOTH.into_iter().zip(&mut unit.columns) {
            columns.retain(|&(set, _)| self.slack_needed(parity, set) <= most_slack);
        }
        Some(unit)
    }

    fn spread(&self, parity: Parity, black: Set) -> i32 {
        self.offsets(parity, black).map(|line| line * line).sum()
    }

    /// Where the colour's lines of one parity lie, from the board's centre.
    fn offsets(&self, parity: Parity, black: Set) -> impl Iterator<Item = i32> {
        let first = 2 * parity as i32 - (self.n as i32 - 1);
        members(self.colour.holds(self.n, parity, black)).map(move |line| first + 4 * line as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::scheme::{Scheme, Units};

    fn trimmed(n: usize) -> impl Iterator<Item = (u32, Option<Unit>)> {
        let units = Units::new(n, Scheme::Colours1, &crate::Control::new()).unwrap();
        (0..units.count).map(move |index| {
            let unit = units.unit(index);
            (
                2 * unit.odd_rows.count_ones(),
                Crowding::new(n, &unit).trim(&unit),
            )
        })
    }

    #[test]
    fn sixteen_of_eighteen_queens_never_fit_one_colour() {
        let crowded: Vec<_> = trimmed(18).filter(|&(queens, _)| queens >= 16).collect();
        assert!(!crowded.is_empty() && crowded.iter().all(|(_, unit)| unit.is_none()));
    }

    #[test]
    fn a_board_that_meets_the_bound_exactly_is_kept() {
        assert!(trimmed(1).all(|(_, unit)| {
            unit.is_some_and(|unit| unit.columns.iter().all(|sets| sets.len() == 1))
        }));
    }
}
