//! Moving a colour's rows up, down or end over end, which leaves its count as it is.

use crate::count::sets::Parity::{self, Even, Odd};
use crate::count::sets::{self, MOST_LINES, Rows, Set};

#[derive(Clone, Debug)]
pub struct Shapes {
    /// By parity, the set of all lines.
    all: Rows,
    /// By set, that set reversed as one of [`MOST_LINES`] lines, and its shape.
    table: Vec<[u16; 2]>,
}

impl Shapes {
    pub fn new(n: usize) -> Self {
        let all = Parity::BOTH.map(|parity| sets::all(sets::lines(n, parity)));
        let lowered = |set: Set| set.checked_shr(set.trailing_zeros()).unwrap_or(0);
        let entry = |set| {
            let reversed = sets::reversed(set, MOST_LINES);
            [reversed, lowered(set).min(lowered(reversed))].map(|set| set as u16)
        };
        Self {
            all,
            table: (0..=all[Even]).map(entry).collect(),
        }
    }

    /// The least set that moving or reversing this one gives.
    pub fn of(&self, set: Set) -> Set {
        self.table[set as usize][1].into()
    }

    /// Each way to move or to reverse some rows, of which there is at least one, so that they keep
    /// their parity and stay on the board. Staying put is one.
    pub fn moves(&self, rows: Rows) -> impl Iterator<Item = Rows> {
        let lowered = |rows: Rows| rows.map(|set| set >> (rows[Even] | rows[Odd]).trailing_zeros());
        let [even, odd] = rows.map(|set| Set::from(self.table[set as usize][0]));
        // An odd row follows its even one, and so comes before it once reversed.
        let plain = lowered(rows);
        let reversed = lowered([even << 1, odd]);
        let room = |rows: Rows| {
            let [even, odd] = Parity::BOTH
                .map(|p| (rows[p].leading_zeros() + 1).saturating_sub(self.all[p].leading_zeros()));
            even.min(odd)
        };
        let places = [
            room(plain),
            if reversed == plain { 0 } else { room(reversed) },
        ];
        (0..places[0] + places[1]).map(move |place| match place.checked_sub(places[0]) {
            None => plain.map(|set| set << place),
            Some(place) => reversed.map(|set| set << place),
        })
    }
}
