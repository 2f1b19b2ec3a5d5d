//! The smallest part of a count that a scheme defines.

use crate::count::sets::{self, Colour, Parity, Rows, Set};

/// The solutions whose black queens stand in certain rows. "Black rows" and "black columns" are
/// those queens' lines.
#[derive(Clone, Debug)]
pub struct Unit {
    /// The odd black rows of the first member of every family, or of a ring's first set of rows.
    pub odd_rows: Set,
    pub families: Vec<Family>,
    /// The sets of even and of odd black columns that count, each with a weight of 1 or 2. A set's
    /// [`Unit::twin`] counts as well, and is left out.
    pub columns: [Vec<(Set, u8)>; 2],
    /// The colour with more queens, or either if they have as many.
    pub fuller: Colour,
    pub(super) n: usize,
    pub(super) symmetry: Symmetry,
    /// Whether a set of columns stands for its mirror image too.
    pub has_twins: bool,
    /// Whether its families are a ring. Its sets of columns then weigh the same as all that
    /// rotating or reversing makes of them.
    pub is_ring: bool,
}

/// The symmetries that the weights make use of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    None,
    EvenBoard,
    OddBoard,
}

/// Sets of black rows for which the fuller colour has the same count, whatever the columns.
#[derive(Clone, Debug)]
pub struct Family {
    pub members: Vec<Rows>,
    /// That of each member.
    pub weight: u8,
    /// In a ring, the first member of the family before, if the lighter colour has the same counts
    /// in that family's last member as in this one's first.
    pub follows: Option<Rows>,
}

/// A unit and its mirror image have the same count, by way of other placements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Plain,
    Mirrored,
}

impl Unit {
    /// One of so many runs of its families. It may be empty.
    pub fn piece(mut self, piece: u64, pieces: u64) -> Self {
        let start_of = |piece: u64| (self.families.len() as u64 * piece / pieces) as usize;
        let run = start_of(piece)..start_of(piece + 1);
        self.families = self.families.drain(run).collect();
        self
    }

    /// Only for the empty board, which is its own mirror image.
    pub fn seen(mut self, view: View) -> Self {
        if view == View::Plain {
            return self;
        }
        // On an even board, the mirror also turns black into white and even columns into odd ones.
        let other_colour = if self.n.is_multiple_of(2) {
            sets::all(self.n / 2)
        } else {
            0
        };
        self.odd_rows ^= other_colour;
        for family in &mut self.families {
            let all_rows = family.members.iter_mut().chain(&mut family.follows);
            all_rows.flatten().for_each(|set| *set ^= other_colour);
        }
        for (parity, columns) in Parity::BOTH.into_iter().zip(&mut self.columns) {
            let lines = sets::lines(self.n, parity);
            columns
                .iter_mut()
                .for_each(|(set, _)| *set = sets::reversed(*set, lines) ^ other_colour);
        }
        if self.n.is_multiple_of(2) {
            self.columns.reverse();
            self.fuller = self.fuller.other();
        }
        self
    }

    /// How many more queens the fuller colour has than the lighter.
    pub fn lead(&self) -> usize {
        let black = sets::black_queens(self.n, self.odd_rows);
        black.abs_diff(self.n - black)
    }

    /// The mirror image of a set of columns, where that is another set and this one stands for
    /// both.
    pub fn twin(&self, parity: Parity, columns: Set) -> Option<Set> {
        self.has_twins
            .then(|| sets::reversed(columns, sets::lines(self.n, parity)))
            .filter(|&image| image != columns)
    }

    /// The weight of a solution's columns, from those of its even and its odd black columns.
    pub fn combine(&self, one: u8, other: u8) -> u8 {
        if self.symmetry == Symmetry::EvenBoard {
            one.min(other)
        } else {
            one * other
        }
    }
}
