//! Solutions on the torus whose queens are evenly spaced: column c has row first + slope * c.
//!
//! Search finds no solution on a large torus. But such a line is one wherever slope - 1, slope and
//! slope + 1 share no factor with n, and trying every slope takes linear time. On a torus of prime
//! size, any two peaceful queens lie on one.

use crate::random::Random;
use crate::{Control, Puzzle, Result, Square};

/// Lines tried for each slope where no queen is given, and some squares are closed.
const FIRST_ROWS_TRIED: usize = 8;
const SLOPES_PER_CHECK: usize = 1 << 12;

/// The rows of the empty columns, if a line holds the given queens and no closed square.
pub(super) fn on_a_line(
    puzzle: &Puzzle,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Vec<u32>>> {
    let n = puzzle.n();
    let is_fit = |slope: usize| (slope - 1..=slope + 1).all(|slope| gcd(slope, n) == 1);
    // The slopes from 2 to n - 2, starting at a random one that is fit.
    let slopes = n - 3;
    let mut starts = std::iter::repeat_with(|| random.below(slopes));
    let start = starts.find(|start| is_fit(2 + start)).expect("2 is fit");
    for step in 0..slopes {
        if step.is_multiple_of(SLOPES_PER_CHECK) {
            control.check()?;
        }
        let slope = 2 + (start + step) % slopes;
        let tries = if puzzle.queens().is_empty() {
            FIRST_ROWS_TRIED
        } else {
            1
        };
        for _ in 0..tries {
            let any_first = || Square::new(0, random.below(n) as u32);
            let line = Line {
                n,
                slope,
                through: puzzle.queens().first().copied().unwrap_or_else(any_first),
            };
            if puzzle.queens().iter().all(|&queen| line.holds(queen))
                && is_fit(slope)
                && (puzzle.has_only_queens() || line.queens().all(|queen| puzzle.allows(queen)))
            {
                let added = line.queens().filter(|&queen| !puzzle.has_queen(queen));
                return Ok(Some(added.map(|queen| queen.row).collect()));
            }
        }
    }
    Ok(None)
}

#[derive(Clone, Copy)]
struct Line {
    n: usize,
    slope: usize,
    through: Square,
}

impl Line {
    fn row(self, column: u32) -> u32 {
        let n = self.n as u64;
        let columns_on = u64::from(column) + n - u64::from(self.through.column);
        ((u64::from(self.through.row) + self.slope as u64 * columns_on) % n) as u32
    }

    fn holds(self, queen: Square) -> bool {
        self.row(queen.column) == queen.row
    }

    fn queens(self) -> impl Iterator<Item = Square> {
        (0..self.n as u32).map(move |column| Square::new(column, self.row(column)))
    }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
