use std::fmt;

use super::Square;

/// A solution: one queen in each column, none attacking another. It prints as a list such as `[1,
/// 3, 0, 2]`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board(Vec<u32>);

impl Board {
    /// For engines, which have checked the rows.
    pub(crate) fn from_rows(rows: Vec<u32>) -> Self {
        Self(rows)
    }

    /// The number of rows, of columns and of queens.
    pub fn n(&self) -> usize {
        self.0.len()
    }

    /// The row of each column's queen.
    pub fn rows(&self) -> &[u32] {
        &self.0
    }

    /// The queens, from left to right.
    pub fn queens(&self) -> impl Iterator<Item = Square> + '_ {
        (0..)
            .zip(&self.0)
            .map(|(column, &row)| Square::new(column, row))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.0)
    }
}
