//! The rows that are left in each column, which is what the methods that look ahead keep.

use super::start::MAX_N;
use crate::Square;
use crate::bits::ones;

/// What the queens on the board leave of the empty columns.
#[derive(Clone, Debug)]
pub(super) struct Domains {
    /// For each column, a bit for each row that is left.
    pub rows: [u32; MAX_N],
    /// A bit for each column without a queen.
    pub empty: u32,
}

impl Domains {
    pub fn empty_columns(&self) -> impl Iterator<Item = usize> {
        ones(self.empty.into())
    }

    pub fn rows_left(&self, column: usize) -> u32 {
        self.rows[column].count_ones()
    }

    /// What is left of a board of size n, once `queen` stands on it.
    pub fn after(&self, queen: Square, n: usize) -> Self {
        let mut after = self.clone();
        after.empty ^= 1 << queen.column;
        let her_row = 1 << queen.row;
        for (column, rows) in (0..).zip(&mut after.rows[..n]) {
            let distance = queen.column.abs_diff(column);
            *rows &= !(her_row | her_row << distance | her_row >> distance);
        }
        after
    }
}
