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
use super::quarter::{self, Row};
use super::share::Share;
use crate::count::scheme::Unit;
use crate::count::sets::{self, Colour, Parity, Rows, Set};

pub struct Side {
    pub colour: Colour,
    /// The parity of its listed quarter's rows.
    pub listed_rows: Parity,
    /// That of the quarter's columns, and their sets.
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

/// The parity of the rows that both colours list.
///
/// On an even board, `shapes-1` gives the fuller colour odd rows that lie closer together than its
/// even ones. Those have fewer placements, and each attacks more squares, so listing them makes a
/// probed colour a tenth faster and a searched one up to twice as fast. But the families of a unit
/// have the same odd rows, and so can share their compiled probes if the even ones are listed. On an
/// odd board, the quarter in the even rows is the one whose columns the scheme thins out.
pub fn rows_to_list(n: usize, unit: &Unit, is_searched: bool) -> Parity {
    let can_share_probes = unit.families.len() > 1 && !is_searched;
    if n.is_multiple_of(2) && !can_share_probes {
        Parity::Odd
    } else {
        Parity::Even
    }
}

impl Side {
    pub fn new(
        n: usize,
        unit: &Unit,
        colour: Colour,
        listed_rows: Parity,
        share: Share,
        crowding: &Crowding,
        most_probes: f64,
    ) -> Self {
        let parity = colour.across(listed_rows);
        let probing = parity.other();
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
            listed_rows,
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

    /// Its listed quarter's part of these black rows.
    pub fn listed_quarter(&self, open: &[u32], black: Rows) -> Vec<Row> {
        let rows = self.listed_rows;
        let held = self.colour.holds(open.len(), rows, black[rows]);
        quarter::rows(open, rows, self.parity, held)
    }

    /// Its probing quarter's part, in the order in which they are filled.
    pub fn probing_quarter(&self, open: &[u32], black: Rows) -> Vec<Row> {
        let rows = self.listed_rows.other();
        let held = self.colour.holds(open.len(), rows, black[rows]);
        let mut quarter = quarter::central_rows_first(open, rows, self.parity.other(), held);
        if let Some(first) = quarter.first_mut() {
            *first = first.within(self.first_squares);
        }
        quarter
    }
}
