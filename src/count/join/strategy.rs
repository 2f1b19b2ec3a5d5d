//! The choices of how a unit is joined. None changes its count.

use super::crowding::Crowding;
use super::share::Share;
use super::side::{Side, Way};
use crate::count::kernel::Simd;
use crate::count::scheme::{Family, Unit};
use crate::count::sets::Parity::{self, Even, Odd};
use crate::count::sets::{Colour, Rows, Set, members};
use crate::count::tuning::{self, FULLER, LIGHTER, Tuning};

pub struct Strategy {
    n: usize,
    fuller: Colour,
    /// Whether the fuller colour is searched, in place of peeling and probing.
    pub is_searched: bool,
    /// Whether each colour is counted once for each shape of its columns.
    pub has_moves: bool,
    /// Whether the families have the same odd rows, and so can use the same compiled probes.
    pub shares_probes: bool,
    /// Whether a family leaves its last counts of the lighter colour for the next.
    pub carries: bool,
    most_probes: [f64; 2],
}

/// A unit's two colours. Adding to the matrix costs more than reading it, so the lighter fills it.
pub struct Sides {
    pub lighter: Side,
    pub fuller: Side,
}

impl Strategy {
    pub fn new<S: Simd>(n: usize, unit: &Unit, tuning: Tuning) -> Self {
        let is_crowded = S::PACKS_HALVES && unit.lead() >= tuning::searched_lead(n);
        let is_searched = is_crowded || tuning.always_searches;
        let factor = if S::SHUFFLES {
            1.0
        } else {
            tuning::MORE_PROBES_WITHOUT_SHUFFLES
        };
        // From two thirds of the queens on, the bound on crowding saves more than moves would.
        let has_moves = unit.is_ring && 3 * unit.lead() < n;
        Self {
            n,
            fuller: unit.fuller,
            is_searched,
            has_moves,
            shares_probes: !unit.is_ring && unit.families.len() > 1,
            carries: has_moves && tuning.has_room_to_carry,
            most_probes: tuning.most_probes.map(|probes| probes * factor),
        }
    }

    /// The parity of the rows that both colours list, for the family of these black rows.
    ///
    /// Rows that lie closer together have fewer placements, and each attacks more squares. Listing
    /// the fuller colour's closer rows makes it a tenth faster if it is probed, and up to 1.6 times
    /// as fast if it is searched.
    pub fn rows_to_list(&self, black: Rows) -> Parity {
        // On an odd board, the quarter in the even rows has the columns that the scheme thins out.
        // Families that have the same odd rows can share their probes only if those rows probe.
        let is_odd_board = self.n % 2 == 1;
        if is_odd_board || (self.shares_probes && !self.is_searched) {
            return Even;
        }
        // Counts are carried over only between families that list the same parity.
        if self.carries && !self.is_searched {
            return Odd;
        }
        closer_rows(self.n, self.fuller, black)
    }

    /// Whether the family starts with the counts that the one before has left.
    pub fn takes_over(&self, family: &Family) -> bool {
        let lists_the_same =
            |before: Rows| self.rows_to_list(before) == self.rows_to_list(family.members[0]);
        self.carries && family.follows.is_some_and(lists_the_same)
    }

    pub fn sides(
        &self,
        unit: &Unit,
        listed_rows: Parity,
        share: Share,
        crowding: Option<&Crowding>,
    ) -> Sides {
        let way = |colour, which: usize| Way {
            colour,
            listed_rows,
            has_moves: self.has_moves,
            most_probes: self.most_probes[which],
        };
        let ways = [way(self.fuller.other(), LIGHTER), way(self.fuller, FULLER)];
        let [lighter, fuller] = Side::pair(self.n, unit, ways, share, crowding);
        Sides { lighter, fuller }
    }
}

/// The parity whose rows of this colour lie closer together.
fn closer_rows(n: usize, colour: Colour, black: Rows) -> Parity {
    let distances = |set: Set| -> u32 {
        let from = |one: u32| members(set).map(move |other| one.abs_diff(other));
        members(set).flat_map(from).sum()
    };
    let [even, odd] = Parity::BOTH.map(|parity| distances(colour.holds(n, parity, black[parity])));
    if even < odd { Even } else { Odd }
}
