//! Listing: the placements of a quarter, in groups that use the same columns.
//!
//! The first few rows are tabulated once for every set of columns. A group is then found by backtracking on the other
//! rows, each time sifting one entry of the table with vector instructions.

use std::ops::Range;

use super::quarter::{Diagonals, Placement, Row};
use crate::count::kernel::Simd;
use crate::count::sets::{self, Set, members};
use crate::{Control, Result};

/// With fewer rows to backtrack on, a group takes too little time to be worth a look at the clock.
const ROWS_WORTH_A_CHECK: usize = 4;

/// Groups of placements, end to end. A placement is known by its diagonals alone.
#[derive(Default)]
pub struct Groups {
    pub placements: Vec<Diagonals>,
    ends: Vec<usize>,
}

impl Groups {
    pub fn clear(&mut self) {
        self.placements.clear();
        self.ends.clear();
    }

    pub fn add_empty(&mut self) {
        self.ends.push(self.placements.len());
    }

    #[inline(always)]
    pub fn ranges(&self) -> impl Iterator<Item = Range<usize>> {
        self.ends.iter().scan(0, |start, &end| Some(std::mem::replace(start, end)..end))
    }

    /// Becomes what is left of `groups` without the placements that hold any of `diagonals`.
    pub fn keep_clear_of(&mut self, simd: impl Simd, groups: &Self, diagonals: Diagonals) {
        self.clear();
        simd.vectorize(
            #[inline(always)]
            || {
                for range in groups.ranges() {
                    simd.sift(&groups.placements[range], diagonals, 0, &mut self.placements);
                    self.ends.push(self.placements.len());
                }
            },
        );
    }
}

/// Lists the groups of some rows of a quarter.
pub struct Lister {
    sets_by_size: Vec<Vec<Set>>,
    rows: Vec<Row>,
    /// The first rows of `rows` that the table covers.
    tabled: usize,
    /// Level `k` holds the placements of the first `k` rows.
    levels: Vec<Vec<Diagonals>>,
    /// For each set of columns, its range in the level of its size.
    ranges: Vec<(u32, u32)>,
}

impl Lister {
    pub fn new(columns: usize) -> Self {
        let mut ranges = vec![(0, 0); 1 << columns];
        ranges[0] = (0, 1);
        let mut levels = vec![vec![]; columns + 1];
        levels[0].push(0);
        Self { sets_by_size: sets::by_size(columns), rows: vec![], tabled: 0, levels, ranges }
    }

    /// Turns to `rows`, keeping the levels that they share with the rows before.
    pub fn prepare(&mut self, simd: impl Simd, rows: Vec<Row>, most_tabled: usize) {
        let shared = self.rows[..self.tabled].iter().zip(&rows).take_while(|(old, new)| old == new).count();
        self.tabled = rows.len().saturating_sub(1).min(most_tabled);
        self.rows = rows;
        for level in shared..self.tabled {
            let (mut next, row) = (std::mem::take(&mut self.levels[level + 1]), self.rows[level]);
            next.clear();
            simd.vectorize(
                #[inline(always)]
                || {
                    for &columns in &self.sets_by_size[level + 1] {
                        let start = next.len();
                        self.extend(simd, level, row, Self::outside(columns), &mut next);
                        self.ranges[columns as usize] = (start as u32, next.len() as u32);
                    }
                },
            );
            self.levels[level + 1] = next;
        }
    }

    /// Adds the group of placements on exactly `columns`.
    pub fn list(&self, simd: impl Simd, columns: Set, groups: &mut Groups, control: &Control) -> Result<()> {
        self.backtrack(simd, &self.rows[self.tabled..], Self::outside(columns), &mut groups.placements, control)?;
        groups.ends.push(groups.placements.len());
        Ok(())
    }

    /// An empty placement that has used up every column but `columns`.
    fn outside(columns: Set) -> Placement {
        Placement { columns: !columns, diagonals: 0 }
    }

    fn backtrack(
        &self,
        simd: impl Simd,
        rows: &[Row],
        placed: Placement,
        out: &mut Vec<Diagonals>,
        control: &Control,
    ) -> Result<()> {
        if rows.len() >= ROWS_WORTH_A_CHECK {
            control.check()?;
        }
        match *rows {
            [] => out.push(0),
            [last] => simd.vectorize(
                #[inline(always)]
                || self.extend(simd, self.tabled, last, placed, out),
            ),
            [row, ..] => {
                for column in members(row.free(placed)) {
                    self.backtrack(simd, &rows[1..], placed.with(row, column), out, control)?;
                }
            }
        }
        Ok(())
    }

    /// Appends each way to go on from `placed` with a queen in `row` and an entry of the table's `level`.
    #[inline(always)]
    fn extend(&self, simd: impl Simd, level: usize, row: Row, placed: Placement, out: &mut Vec<Diagonals>) {
        for column in members(row.free(placed)) {
            let Placement { columns, diagonals } = placed.with(row, column);
            let (start, end) = self.ranges[!columns as usize];
            simd.sift(&self.levels[level][start as usize..end as usize], diagonals, diagonals, out);
        }
    }
}
