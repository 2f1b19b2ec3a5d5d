//! A vector search for a crowded colour, in place of peeling and probing.
//!
//! Probing tests every way to fill a quarter against every listed placement that is left. That pays
//! while many of them are at peace. But where a colour has well over half of the queens, hardly any
//! are. This search fills the quarter's rows for each listed placement, and drops it as soon as
//! some row has no free square. With 18 queens of 30, that is 2.5 times as fast.
//!
//! Each row has a stack of the placements that wait for its queen. A [`sweep`](super::sweep) gives
//! some of them their next queen, and the search always goes on with the fullest placements that
//! are enough for a sweep. So the stacks stay in the cache, and the vectors stay full.

use super::probes::{NO_SLOT, Slot};
use super::quarter::{Diagonals, Row};
use super::sweep::{Attacks, SWEPT, Stack, WORTH_A_SWEEP, sweep};
use crate::count::kernel::Simd;
use crate::count::sets::Set;
use crate::{Control, Result};

/// With at least this many rows to fill, sweeps are rare enough to look at the clock.
const ROWS_WORTH_A_CHECK: usize = 7;

/// A search of one quarter.
#[derive(Default)]
pub struct Search {
    /// From the last to be filled to the first.
    rows: Vec<Row>,
    /// Those of each row's queen on the rows that are filled after it.
    attacks: Vec<Attacks>,
    /// By the number of rows to fill. They are empty between calls.
    stacks: Vec<Stack>,
    all_columns: Set,
    /// The columns that each set with a slot leaves unused, and that slot.
    slots: Vec<(Set, Slot)>,
    /// By the columns that a full placement leaves unused.
    weights: Vec<u32>,
}

impl Search {
    /// Turns to a quarter whose rows are filled in this order. `slots` has an entry for each set of
    /// its columns.
    pub fn reset(&mut self, mut rows: Vec<Row>, slots: &[Slot]) {
        rows.reverse();
        let attacks = |(later, &row)| Attacks::new(row, &rows[..later]);
        self.attacks = rows.iter().enumerate().map(attacks).collect();
        let stacks = self.stacks.len().max(rows.len() + 1);
        self.stacks.resize_with(stacks, Stack::new);
        // A search that was stopped leaves placements behind.
        self.stacks.iter_mut().for_each(Stack::clear);
        self.rows = rows;

        self.all_columns = slots.len() as Set - 1;
        self.slots.clear();
        for (set, &slot) in (0..).zip(slots).filter(|&(_, &slot)| slot != NO_SLOT) {
            self.slots.push((set ^ self.all_columns, slot));
        }
        self.weights.clear();
        self.weights.resize(slots.len(), 0);
    }

    /// Gives each slot's set of columns its weight. The other sets weigh nothing.
    pub fn weigh(&mut self, weight: impl Fn(Slot) -> u32) {
        for &(unused, slot) in &self.slots {
            self.weights[unused as usize] = weight(slot);
        }
    }

    /// The weights of all ways to fill the quarter, beside each of the listed placements, added up.
    pub fn sum(
        &mut self,
        simd: impl Simd,
        listed: &[Diagonals],
        control: &Control,
    ) -> Result<u128> {
        let rows = self.rows.len();
        if rows == 0 {
            let weight = self.weights[self.all_columns as usize];
            return Ok(listed.len() as u128 * u128::from(weight));
        }
        let mut sum = 0;
        for some in listed.chunks(SWEPT) {
            self.stacks[rows].push_listed(simd, some, &self.rows, self.all_columns);
            sum += self.work(simd, rows, WORTH_A_SWEEP, control)?;
        }
        // What waits on each stack for more is swept last.
        for rows in (1..=rows).rev() {
            sum += self.work(simd, rows, 1, control)?;
        }
        Ok(sum)
    }

    /// Sweeps the stack with so many rows to fill, for as long as it has `least` placements. Returns
    /// the weight of those that it fills.
    fn work(
        &mut self,
        simd: impl Simd,
        rows: usize,
        least: usize,
        control: &Control,
    ) -> Result<u128> {
        if rows == 0 {
            return Ok(self.take_full().into());
        }
        let mut sum = 0;
        while self.stacks[rows].len() >= least {
            if rows >= ROWS_WORTH_A_CHECK {
                control.check()?;
            }
            let [own, next] = self
                .stacks
                .get_disjoint_mut([rows, rows - 1])
                .expect("they differ");
            sweep(simd, rows, own, next, &self.attacks[rows - 1]);
            sum += self.work(simd, rows - 1, WORTH_A_SWEEP, control)?;
        }
        Ok(sum)
    }

    /// Empties the stack of full placements, and returns their weight.
    fn take_full(&mut self) -> u64 {
        // With this length, no lookup needs a check.
        let weights = &self.weights[..=self.all_columns as usize];
        let weight = |pair: &u32| u64::from(weights[(pair & self.all_columns) as usize]);
        let sum = self.stacks[0].first_pairs().iter().map(weight).sum();
        self.stacks[0].clear();
        sum
    }
}
