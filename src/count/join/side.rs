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

use std::ops::Range;

use super::crowding::Crowding;
use super::moves::{Moves, PASSES};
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
    /// Its [`Moves`], if it makes use of them. If not, it has one pass over all sets.
    pub moves: Option<Moves>,
    pub passes: Vec<Pass>,
    pub slots_in_use: usize,
    /// For each set that the other colour lists, the slot of its twin, or else its own.
    pub twin_slots: Vec<Slot>,
    pub share: Share,
    pub most_probes: f64,
}

/// Some of the listed sets, and the sets that they are probed with.
pub struct Pass {
    pub groups: Range<usize>,
    /// The number of each set of the probing quarter's columns. A set has the same in every pass,
    /// or none.
    pub slots: Vec<Slot>,
}

/// A set of black columns, among those of a listed quarter.
pub struct Columns {
    pub black: Set,
    pub weight: u8,
    pub has_twin: bool,
    /// Where the unit makes no use of [`Crowding`], this is so low that no set is skipped.
    pub slack_needed: i32,
}

/// How one colour of a unit is to be counted.
#[derive(Clone, Copy)]
pub struct Way {
    pub colour: Colour,
    pub listed_rows: Parity,
    pub has_moves: bool,
    pub most_probes: f64,
}

impl Way {
    fn parity(self) -> Parity {
        self.colour.across(self.listed_rows)
    }

    fn moves(self, n: usize) -> Option<Moves> {
        self.has_moves
            .then(|| Moves::new(n, self.colour, self.parity()))
    }

    /// The sets that it lists, each with its weight, in the order of the passes.
    fn listed_sets(self, n: usize, unit: &Unit, share: Share) -> Vec<(Set, u8)> {
        let mut sets = share.sets_of(n, unit, self.parity());
        if let Some(moves) = self.moves(n) {
            sets.sort_by_key(|&(set, _)| moves.pass_of(set));
        }
        sets
    }
}

impl Side {
    /// Both colours' sides. They must list rows of one parity, so that each probes with the sets
    /// that the other lists.
    pub fn pair(
        n: usize,
        unit: &Unit,
        ways: [Way; 2],
        share: Share,
        crowding: Option<&Crowding>,
    ) -> [Self; 2] {
        let listed = ways.map(|way| way.listed_sets(n, unit, share));
        [0, 1].map(|own| {
            let way = ways[own];
            let parity = way.parity();
            let columns = |&(black, weight)| Columns {
                black,
                weight,
                has_twin: unit.twin(parity, black).is_some(),
                slack_needed: crowding.map_or(i32::MIN, |bound| bound.slack_needed(parity, black)),
            };
            let own_sets = listed[own].iter().map(columns).collect();
            Self::new(n, unit, way, share, own_sets, &listed[1 - own])
        })
    }

    fn new(
        n: usize,
        unit: &Unit,
        way: Way,
        share: Share,
        listed: Vec<Columns>,
        listed_by_other: &[(Set, u8)],
    ) -> Self {
        let probing = way.parity().other();
        let held = |black: Set| way.colour.holds(n, probing, black) as usize;
        let twin = |set: Set| unit.twin(probing, set).unwrap_or(set);
        let in_share = || listed_by_other.iter().map(|&(set, _)| set);

        // Sets outside the share are still probed, so that the time stays in proportion. They come
        // last, and weigh nothing.
        let others = unit.columns[probing].iter().map(|&(set, _)| set);
        let twins = others.clone().map(twin);
        let mut slots = vec![NO_SLOT; 1 << sets::lines(n, probing)];
        let mut next = 0;
        for set in in_share().chain(others.clone()).chain(twins) {
            if slots[held(set)] == NO_SLOT {
                slots[held(set)] = next;
                next += 1;
            }
        }
        let twin_slots = in_share().map(|set| slots[held(twin(set))]).collect();

        let moves = way.moves(n);
        let pass_with_moves = |moves: Moves, pass: usize| {
            let start_of = |pass| listed.partition_point(|set| moves.pass_of(set.black) < pass);
            let needed_column = moves.needed_column(pass);
            let slot_in_pass = |(set, &slot): (Set, _)| {
                let has_column = set & needed_column == needed_column;
                if has_column { slot } else { NO_SLOT }
            };
            Pass {
                groups: start_of(pass)..start_of(pass + 1),
                slots: (0..).zip(&slots).map(slot_in_pass).collect(),
            }
        };
        let passes = match moves {
            Some(moves) => Vec::from_iter((0..PASSES).map(|pass| pass_with_moves(moves, pass))),
            None => vec![Pass {
                groups: 0..listed.len(),
                slots,
            }],
        };
        Self {
            colour: way.colour,
            listed_rows: way.listed_rows,
            parity: way.parity(),
            listed,
            moves,
            passes,
            slots_in_use: next.into(),
            twin_slots,
            share,
            most_probes: way.most_probes,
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
        quarter::central_rows_first(open, rows, self.parity.other(), held)
    }
}
