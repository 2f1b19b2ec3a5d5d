//! One colour's peelings within a unit. Members of different families often probe with the same
//! rows.

use super::peeling::Peeling;
use crate::count::sets::{Colour, Set};

/// What tells a unit's peelings apart, among those with columns of one parity.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key {
    pub colour: Colour,
    /// Those of the probing quarter's parity.
    pub black_rows: Set,
    pub pass: usize,
}

/// The first is in use.
pub struct Peelings(Vec<(Option<Key>, Peeling)>);

impl Default for Peelings {
    fn default() -> Self {
        Self(vec![Default::default()])
    }
}

impl Peelings {
    pub fn forget(&mut self) {
        self.0.truncate(1);
        self.0[0].0 = None;
    }

    /// Returns the peeling if it is new, and must be reset. Others are kept within `most_bytes`.
    pub fn turn_to(&mut self, key: Key, most_bytes: usize) -> Option<&mut Peeling> {
        if let Some(known) = self.0.iter().position(|&(other, _)| other == Some(key)) {
            self.0.swap(0, known);
            return None;
        }
        if self.0[0].0.is_some() && self.idle_bytes() + self.0[0].1.bytes() < most_bytes {
            self.0.insert(0, Default::default());
        }
        self.0[0].0 = Some(key);
        Some(self.in_use())
    }

    pub fn in_use(&mut self) -> &mut Peeling {
        &mut self.0[0].1
    }

    /// What the others take.
    pub fn idle_bytes(&self) -> usize {
        self.0[1..].iter().map(|(_, peeling)| peeling.bytes()).sum()
    }
}
