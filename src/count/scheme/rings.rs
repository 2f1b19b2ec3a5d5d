//! Rotating the rows of an even board as a ring, for the scheme `rings-1`.
//!
//! Take the last row off the board, and put it back before the first. One colour does not hold that
//! row, so its queens only move down, and its counts stay as they were. But a move by one row would
//! put each queen on the other colour. So every other set of rows is also flipped upside down, which
//! puts her back. With n = 8:
//!
//! ```text
//! step   rotated            the ring's member
//! 0      B B w B w w B w    B B w B w w B w    one family: black has one shape
//! 1      w B B w B w w B    B w w B w B B w
//! 2      B w B B w B w w    B w B B w B w w    the next family: white has kept its shape
//! ```
//!
//! Each step changes one colour, so a ring's n members need n tables of counts, and not 2n. The
//! even steps are the maps r → r + 2t of docs/checkpoints.md, and the odd ones are r → 2t - r.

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
            let last_family = families.last().map(|family| family.members[0]);
            match families.last_mut() {
                Some(family) if has_last_step && !step.black_changes => {
                    family.members.push(step.rows);
                }
                _ => families.push(Family {
                    members: vec![step.rows],
                    weight,
                    follows: last_family.filter(|_| has_last_step),
                }),
            }
            has_last_step = true;
        }
        families
    }

    /// Once round the ring, from these rows.
    fn walk(&self, rows: Rows) -> impl Iterator<Item = Step> {
        let lines = self.n / 2;
        // The even rows become the odd ones, and the last odd row becomes row 0.
        let rotate = move |&[even, odd]: &Rows| Some([sets::rotated(odd, lines), even]);
        let rotations = std::iter::successors(Some(rows), rotate).take(self.n);
        rotations.enumerate().map(move |(done, [even, odd])| {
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
    /// Whether the row that came round to be row 0 is black, so that white has only moved.
    black_changes: bool,
}
