//! One colour of a unit: which sets of columns it lists, and which it probes with.
//!
//! # Twins
//!
//! The mirror of an odd board keeps each square's colour, and each column's parity. It takes a set
//! of columns to its *twin*. With n = 7:
//!
//! ```text
//! columns   0 1 2 3 4 5 6
//! a set     x . x . . . .      {0, 2}
//! its twin  . . . . x . x      {4, 6}
//! ```
//!
//! A colour has as many placements on the even columns X and the odd columns Y as on the twins of
//! both. So only one of each pair of twins is listed, which halves the work:
//!
//! - The lighter colour's count for (twin X, Y) is the one that was found for (X, twin Y). It is
//!   copied into the matrix from there.
//! - The fuller colour's products for a twin add up to the same sum, so they are counted twice.

use super::crowding::Crowding;
use super::probes::{NO_SLOT, Slot};
use super::share::Share;
use crate::count::scheme::Unit;
use crate::count::sets::Parity::{self, Even, Odd};
use crate::count::sets::{self, Colour, Set};

pub struct Side {
    pub colour: Colour,
    /// The parity of its listed quarter's columns, and their sets.
    pub parity: Parity,
    pub listed: Vec<Columns>,
    /// The number of each set of its probing quarter's columns.
    pub slots: Vec<Slot>,
    pub slots_in_use: usize,
    /// For each set that the other colour lists, the slot of its twin, or else its own.
    pub twin_slots: Vec<Slot>,
    /// The squares that the first queen to be peeled may take.
    pub first_squares: Set,
    pub most_probes: f64,
    pub is_timed: bool,
}

/// A set of black columns, among those of a listed quarter.
pub struct Columns {
    pub black: Set,
    pub weight: u8,
    pub has_twin: bool,
    pub slack_needed: i32,
}

impl Side {
    pub fn new(
        n: usize,
        unit: &Unit,
        colour: Colour,
        share: Share,
        crowding: &Crowding,
        most_probes: f64,
    ) -> Self {
        let parity = colour.across(Even);
        let probing = colour.across(Odd);
        let held = |black: Set| colour.holds(n, probing, black) as usize;
        let twin = |set: Set| unit.twin(probing, set).unwrap_or(set);
        let all = Vec::from_iter(unit.columns[probing].iter().map(|&(set, _)| set));
        let in_share = || share.sets_of(probing, &all).copied();

        // Sets outside the share are still probed, so that the time stays in proportion. They come
        // last, and weigh nothing.
        let others = all.iter().copied();
        let twins = others.clone().map(twin);
        let mut slots = vec![NO_SLOT; 1 << sets::lines(n, probing)];
        let mut next = 0;
        for set in in_share().chain(others).chain(twins) {
            if slots[held(set)] == NO_SLOT {
                slots[held(set)] = next;
                next += 1;
            }
        }
        let twin_slots = in_share().map(|set| slots[held(twin(set))]).collect();

        let columns = |&(black, weight)| Columns {
            black,
            weight,
            has_twin: unit.twin(parity, black).is_some(),
            slack_needed: crowding.slack_needed(parity, black),
        };
        let listed = share.sets_of(parity, &unit.columns[parity]).map(columns);
        Self {
            colour,
            parity,
            listed: listed.collect(),
            slots,
            slots_in_use: next.into(),
            twin_slots,
            first_squares: share.squares_of(colour),
            most_probes,
            is_timed: share.is_timed,
        }
    }

    /// For each set of its listed quarter's columns, the number of its group, if it is listed.
    pub fn groups_by_set(&self, n: usize) -> Vec<Option<u16>> {
        let mut groups = vec![None; 1 << sets::lines(n, self.parity)];
        for (group, columns) in (0..).zip(&self.listed) {
            groups[self.colour.holds(n, self.parity, columns.black) as usize] = Some(group);
        }
        groups
    }
}
