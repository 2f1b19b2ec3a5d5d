//! Turning the rows of an even board as a ring, for the scheme `rings-1`.
//!
//! Take the last row off the board, and put it back before the first. One colour does not hold that
//! row, so its queens only move down, and its counts stay as they were. With n = 8:
//!
//! ```text
//! rows     0 1 2 3 4 5 6 7
//!          B B w B w w B w
//! a turn   w B B w B w w B      black has only moved
//! another  B w B B w B w w      white has only moved
//! ```
//!
//! So the n sets of rows in a ring need n tables of counts, and not 2n. A move by one row would
//! change each queen's colour, so every other set is also flipped upside down, which restores it.

use super::unit::Family;
use crate::count::sets::Parity::{Even, Odd};
use crate::count::sets::{self, Rows, Set};

#[derive(Clone, Debug)]
pub struct Rings {
    n: usize,
    /// By the set of lines of one parity.
    bracelets: Vec<u16>,
}

impl Rings {
    pub fn new(n: usize) -> Self {
        let lines = n / 2;
        let all = 0..=sets::all(lines);
        Self {
            n,
            bracelets: all.map(|set| sets::bracelet(set, lines) as u16).collect(),
        }
    }

    /// As [`sets::bracelet`].
    pub fn bracelet(&self, set: Set) -> Set {
        self.bracelets[set as usize].into()
    }

    /// Whether these rows have the least odd set of their ring, and then the least even one.
    pub fn is_first(&self, rows: Rows) -> bool {
        let rank = |rows: Rows| (rows[Odd], rows[Even]);
        self.walk(rows).all(|other| rank(other.rows) >= rank(rows))
    }

    /// The ring of these black rows, in families. Black must be the fuller colour.
    pub fn families(&self, rows: Rows, weight: u8) -> Vec<Family> {
        let mut steps = Vec::from_iter(self.walk(rows));
        // Starting where black changes keeps each family in one piece.
        let start = steps.iter().position(|step| step.black_changes);
        steps.rotate_left(start.unwrap_or(0));

        let mut families = Vec::<Family>::new();
        let mut has_last_step = false;
        for (done, step) in steps.iter().enumerate() {
            // A ring with a symmetry comes to some rows twice.
            if steps[..done].iter().any(|other| other.rows == step.rows) {
                has_last_step = false;
                continue;
            }
            match families.last_mut() {
                Some(family) if has_last_step && !step.black_changes => {
                    family.members.push(step.rows);
                }
                _ => families.push(Family {
                    members: vec![step.rows],
                    weight,
                    follows: has_last_step,
                }),
            }
            has_last_step = true;
        }
        families
    }

    /// Once round the ring, from these rows.
    fn walk(&self, rows: Rows) -> impl Iterator<Item = Step> {
        let lines = self.n / 2;
        let turn = move |&[even, odd]: &Rows| Some([sets::turned(odd, lines), even]);
        let turns = std::iter::successors(Some(rows), turn).take(self.n);
        turns.enumerate().map(move |(done, [even, odd])| {
            let flipped = [odd, even].map(|set| sets::reversed(set, lines));
            Step {
                rows: if done % 2 == 0 { [even, odd] } else { flipped },
                black_changes: even & 1 == 1,
            }
        })
    }
}

/// One set of black rows of a ring.
struct Step {
    rows: Rows,
    /// Whether the turn that led here took a black row round, and so only moved white.
    black_changes: bool,
}
