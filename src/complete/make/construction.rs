//! A solution by formula: knight's moves down the odd rows and then the even ones, mended where n
//! is 2 or 3 mod 6.

use std::iter::FusedIterator;
use std::ops::Range;

use crate::Result;
use crate::error::check_size;

/// The rows of one solution, column by column, in constant time and memory each.
#[derive(Clone, Debug)]
pub struct Construction {
    n: u32,
    columns: Range<u32>,
}

impl Construction {
    /// The largest n.
    pub const MAX_N: usize = 1_000_000_000;

    /// A solution for `n`, or `None` for 2 and 3, which have none.
    ///
    /// ```
    /// let rows: Vec<u32> = queens::complete::Construction::new(4)?.unwrap().collect();
    /// assert_eq!(rows, [1, 3, 0, 2]);
    /// # Ok::<(), queens::Error>(())
    /// ```
    pub fn new(n: usize) -> Result<Option<Self>> {
        check_size(n, 1..=Self::MAX_N)?;
        Ok((n != 2 && n != 3).then_some(Self {
            n: n as u32,
            columns: 0..n as u32,
        }))
    }

    #[inline]
    fn row(&self, column: u32) -> u32 {
        let n = self.n;
        let half = self.n / 2;
        match (n % 6, column.checked_sub(half)) {
            // The even rows run 2, 0, 6, 8, ... and end with 4.
            (2, Some(0)) => 2,
            (2, Some(1)) => 0,
            (2, Some(_)) if column == n - 1 => 4,
            (2, Some(place)) => 2 * place + 2,
            // The odd rows run 3, 5, ... and end with 1; the even rows run 4, 6, ... and end with
            // 0, 2.
            (3, None) => (2 * column + 3) % (n - 1),
            (3, Some(place)) => (2 * place + 4) % (n + 1),
            (_, None) => 2 * column + 1,
            (_, Some(place)) => 2 * place,
        }
    }
}

impl Iterator for Construction {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        self.columns.next().map(|column| self.row(column))
    }

    fn nth(&mut self, skipped: usize) -> Option<u32> {
        self.columns.nth(skipped).map(|column| self.row(column))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.columns.size_hint()
    }
}

impl ExactSizeIterator for Construction {}

impl FusedIterator for Construction {}
