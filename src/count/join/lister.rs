//! Listing: the placements of a quarter, in groups that use the same columns.
//!
//! The first few rows are tabulated once for every set of columns. A group is then found by
//! backtracking on the other rows, each time sifting one entry of the table with vector
//! instructions.

use super::list::List;
use super::quarter::{Placement, Row};
use crate::count::kernel::Simd;
use crate::count::sets::{self, MOST_LINES, Set, members};
use crate::count::tuning::TABLED_ROWS;
use crate::{Control, Result};

/// With fewer rows to backtrack on, a group takes too little time to be worth a look at the clock.
const ROWS_WORTH_A_CHECK: usize = 4;

/// By level, the ways to give its rows a set's columns.
const MOST_IN_A_GROUP: [usize; TABLED_ROWS + 1] = [1, 1, 2, 6, 24, 120];

/// Lists the groups of some rows of a quarter.
pub struct Lister {
    sets_by_size: Vec<Vec<Set>>,
    rows: Vec<Row>,
    /// The first rows of `rows` that the table covers.
    tabled: usize,
    /// Level `k` holds the placements of the first `k` rows.
    levels: Vec<List>,
    /// For each set of columns, its range in the level of its size.
    ranges: Vec<(u32, u32)>,
}

impl Lister {
    pub fn new(columns: usize) -> Self {
        let mut ranges = vec![(0, 0); 1 << columns];
        ranges[0] = (0, 1);
        let mut levels = Vec::from_iter((0..=columns).map(|_| List::default()));
        levels[0].push_empty();
        Self {
            sets_by_size: sets::by_size(columns),
            rows: vec![],
            tabled: 0,
            levels,
            ranges,
        }
    }

    /// Turns to `rows`, keeping the levels that they share with the rows before.
    pub fn prepare(&mut self, simd: impl Simd, rows: Vec<Row>, most_tabled: usize) {
        let shared = self.rows[..self.tabled]
            .iter()
            .zip(&rows)
            .take_while(|(old, new)| old == new)
            .count();
        self.tabled = rows.len().saturating_sub(1).min(most_tabled);
        self.rows = rows;
        for level in shared..self.tabled {
            let mut next = std::mem::take(&mut self.levels[level + 1]);
            let row = self.rows[level];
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
    pub fn list(
        &self,
        simd: impl Simd,
        columns: Set,
        list: &mut List,
        control: &Control,
    ) -> Result<()> {
        self.backtrack(
            simd,
            &self.rows[self.tabled..],
            Self::outside(columns),
            list,
            control,
        )?;
        list.end_group();
        Ok(())
    }

    /// An empty placement that has used up every column but `columns`.
    fn outside(columns: Set) -> Placement {
        Placement {
            columns: !columns,
            diagonals: 0,
        }
    }

    fn backtrack(
        &self,
        simd: impl Simd,
        rows: &[Row],
        placed: Placement,
        out: &mut List,
        control: &Control,
    ) -> Result<()> {
        if rows.len() >= ROWS_WORTH_A_CHECK {
            control.check()?;
        }
        match *rows {
            [] => out.push_empty(),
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

    /// Appends each way to go on from `placed` with a queen in `row` and an entry of the table's
    /// `level`.
    #[inline(always)]
    fn extend(&self, simd: impl Simd, level: usize, row: Row, placed: Placement, out: &mut List) {
        let ranges = self.ranges.as_slice();
        let parts = members(row.free(placed)).map(|column| {
            let Placement { columns, diagonals } = placed.with(row, column);
            let (start, end) = ranges[!columns as usize];
            (start as usize..end as usize, diagonals)
        });
        out.extend(
            simd,
            &self.levels[level],
            MOST_LINES * MOST_IN_A_GROUP[level],
            parts,
        );
    }
}
