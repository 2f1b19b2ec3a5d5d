//! Counts a colour once for each shape of its columns.
//!
//! Moving all of one colour's queens two columns to the side, or reflecting them in a column, keeps
//! their colour and their peace. So a third to a half of the colour's counts are copies of others,
//! and sparing those saves about a sixth of the time. It needs all sets of columns with one shape to
//! have one weight, as they do in a ring's unit. With n = 8, and the even columns listed:
//!
//! ```text
//! column      0 1 2 3 4 5 6 7    listed set   probing set
//! a copy      . . x x x . . x    {1, 2}       {1, 3}
//! original    x x x . . x . .    {0, 1}       {0, 2}
//! ```
//!
//! Where the odd columns are listed, all sets are first seen in the mirror. Call a listed set
//! *oriented* if, moved to the edge, it is no less than its reverse. Every shape then has a member
//! in one of three *passes*:
//!
//! ```text
//! pass   the listed set                    the probing set
//! 0      is oriented, and has member 0     is any
//! 1      is oriented, and lacks member 0   has member 0
//! 2      is not oriented, and has 0        has the last member
//! ```
//!
//! The first two are the shapes that have been reflected to be oriented, and moved to the edge. The
//! third are those as wide as the board, whose reflection would not fit on it.
//!
//! The lighter colour's other counts are copied from those of the passes. The fuller colour's are
//! never stored, so there the matrix's other cells are added to those of the passes.

use crate::count::sets::{self, Colour, Parity, Set};
use crate::{Control, Result};

pub const PASSES: usize = 3;
/// The passes of the table above, and the number of a set that none lists.
const ORIENTED_AT_EDGE: usize = 0;
const ORIENTED_INSIDE: usize = 1;
const REVERSED_AT_EDGE: usize = 2;
const NO_PASS: usize = PASSES;

/// One colour's moves on an even board, where it has a queen in each quarter.
#[derive(Clone, Copy)]
pub struct Moves {
    lines: usize,
    colour: Colour,
    listed: Parity,
}

impl Moves {
    pub fn new(n: usize, colour: Colour, listed: Parity) -> Self {
        Self {
            lines: n / 2,
            colour,
            listed,
        }
    }

    /// The pass that lists this set of black columns, or [`NO_PASS`] if none does.
    pub fn pass_of(self, black: Set) -> usize {
        let listed = self.own(black);
        match (self.is_oriented(listed), listed & 1 == 1) {
            (true, true) => ORIENTED_AT_EDGE,
            (true, false) => ORIENTED_INSIDE,
            (false, true) => REVERSED_AT_EDGE,
            (false, false) => NO_PASS,
        }
    }

    /// The probing quarter's column that the colour must hold in this pass, if there is one.
    pub fn needed_column(self, pass: usize) -> Set {
        self.seen_from_edge(match pass {
            ORIENTED_INSIDE => 1,
            REVERSED_AT_EDGE => 1 << (self.lines - 1),
            _ => 0,
        })
    }

    /// The colour's own columns of either parity, from the edge at which the passes count them.
    fn own(self, black: Set) -> Set {
        let held = self.colour.holds(2 * self.lines, self.listed, black);
        self.seen_from_edge(held)
    }

    /// This is its own inverse.
    fn seen_from_edge(self, set: Set) -> Set {
        match self.listed {
            Parity::Even => set,
            Parity::Odd => sets::reversed(set, self.lines),
        }
    }

    fn is_oriented(self, listed: Set) -> bool {
        sets::lowered(listed) >= sets::lowered(sets::reversed(listed, self.lines))
    }

    /// Some black sets, as this colour's moves see them.
    fn sets_of(self, black: &[Set]) -> Sets {
        let own = Vec::from_iter(black.iter().map(|&set| self.own(set)));
        let mut numbers = vec![None; 1 << self.lines];
        for (number, &set) in (0..).zip(&own) {
            numbers[set as usize] = Some(number);
        }
        let reversed = own.iter().map(|&set| sets::reversed(set, self.lines));
        Sets {
            reversed: reversed.collect(),
            own,
            numbers,
        }
    }

    /// Calls `visit` with each choice of columns that is in no pass, and then the one of its shape
    /// that is. The choices are of the black sets that this colour lists, and those it probes with.
    pub fn for_each_copy(
        self,
        listed_black: &[Set],
        probing_black: &[Set],
        control: &Control,
        mut visit: impl FnMut(Choice, Choice),
    ) -> Result<()> {
        /// Strips this narrow stay in the cache, whichever way the matrix lies.
        const STRIP: usize = 256;

        let listed = self.sets_of(listed_black);
        let probing = self.sets_of(probing_black);
        for first in (0..probing.own.len()).step_by(STRIP) {
            control.check()?;
            for (group, &black) in listed_black.iter().enumerate() {
                let pass = self.pass_of(black);
                // A listed set that is not oriented becomes so by a reflection. A probing column
                // follows its listed one, and so comes before it once reflected. That can put the
                // listed set one past the board, but in every copy the move to the edge undoes it.
                let (listed_set, probing_sets) = match pass {
                    ORIENTED_AT_EDGE => continue,
                    ORIENTED_INSIDE => (listed.own[group], &probing.own),
                    _ => (listed.reversed[group] << 1, &probing.reversed),
                };
                let strip = probing_sets.iter().enumerate().skip(first).take(STRIP);
                for (slot, &probing_set) in strip {
                    // Pass 1 needs the first member, and pass 2 the last, which is the first of
                    // the reversed set.
                    let is_in_pass = pass != NO_PASS && probing_set & 1 == 1;
                    if is_in_pass {
                        continue;
                    }
                    let distance_to_edge = (listed_set | probing_set).trailing_zeros();
                    let original = Choice {
                        group: listed.number_of(listed_set >> distance_to_edge),
                        slot: probing.number_of(probing_set >> distance_to_edge),
                    };
                    visit(Choice { group, slot }, original);
                }
            }
        }
        Ok(())
    }
}

/// A choice of a colour's columns: the number of its listed set, and that of its probing set.
#[derive(Clone, Copy)]
pub struct Choice {
    pub group: usize,
    pub slot: usize,
}

/// The sets of columns along one side of the matrix.
struct Sets {
    own: Vec<Set>,
    reversed: Vec<Set>,
    /// By the set, its place in `own`.
    numbers: Vec<Option<u16>>,
}

impl Sets {
    fn number_of(&self, set: Set) -> usize {
        let number = self.numbers[set as usize];
        number
            .expect("a ring's unit has every set of a shape")
            .into()
    }
}
