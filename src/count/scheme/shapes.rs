//! Moving a colour's rows up, down or end over end, which leaves its count as it is.

use crate::count::sets::Parity::{self, Even, Odd};
use crate::count::sets::{self, MOST_LINES, Rows, Set};

#[derive(Clone, Debug)]
pub struct Shapes {
    /// By parity, the set of all lines.
    all: Rows,
    /// An entry for each set.
    table: Vec<Entry>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    /// The set reversed, as one of [`MOST_LINES`] lines.
    reversed: u16,
    shape: u16,
}

impl Shapes {
    pub fn new(n: usize) -> Self {
        let all = Parity::BOTH.map(|parity| sets::all(sets::lines(n, parity)));
        let entry = |set| {
            let reversed = sets::reversed(set, MOST_LINES);
            let shape = sets::lowered(set).min(sets::lowered(reversed));
            Entry {
                reversed: reversed as u16,
                shape: shape as u16,
            }
        };
        Self {
            all,
            table: (0..=all[Even]).map(entry).collect(),
        }
    }

    /// The least set that moving or reversing this one gives.
    pub fn of(&self, set: Set) -> Set {
        self.table[set as usize].shape.into()
    }

    /// Each way to move or to reverse some rows, of which there is at least one, so that they keep
    /// their parity and stay on the board. Staying put is one.
    pub fn moves(&self, rows: Rows) -> impl Iterator<Item = Rows> {
        let lowered = |rows: Rows| rows.map(|set| set >> (rows[Even] | rows[Odd]).trailing_zeros());
        let [even, odd] = rows.map(|set| Set::from(self.table[set as usize].reversed));
        let plain = lowered(rows);
        // An odd row follows its even one, and so comes before it once reversed.
        let reversed = lowered([even << 1, odd]);
        let plain_places = self.places(plain);
        // Rows that are their own reverse would otherwise come twice.
        let reversed_places = if reversed == plain {
            0
        } else {
            self.places(reversed)
        };
        (0..plain_places + reversed_places).map(move |place| {
            if place < plain_places {
                plain.map(|set| set << place)
            } else {
                reversed.map(|set| set << (place - plain_places))
            }
        })
    }

    /// How many shifts, from 0 up, leave these rows on the board.
    fn places(&self, rows: Rows) -> u32 {
        let [even, odd] = Parity::BOTH.map(|parity| {
            let zeros_above_rows = rows[parity].leading_zeros();
            let zeros_above_board = self.all[parity].leading_zeros();
            (zeros_above_rows + 1).saturating_sub(zeros_above_board)
        });
        even.min(odd)
    }
}
