//! A puzzle's parts as the hosts hold them, and the one place where they are checked.

use serde::{Deserialize, Serialize};

use super::{Puzzle, Square};
use crate::message::messages;
use crate::{Error, Result};

messages! {
    off_board(what, square, n) = "the {what} at {square} is off the {n} by {n} board";
    no_such_diagonal(what, least, most, value) = "an excluded {what} must be from {least} to {most}, not {value}";
}

/// A puzzle that is not yet checked. Its squares are `[column, row]`, in any order.
#[doc(hidden)]
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Parts {
    pub n: usize,
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    pub sums: Vec<i64>,
    pub differences: Vec<i64>,
}

impl Parts {
    pub fn of(n: usize, queens: Vec<Square>) -> Self {
        Self { n, queens, ..Self::default() }
    }

    pub fn build(self) -> Result<Puzzle> {
        let n = Puzzle::new(self.n)?.n;
        Ok(Puzzle {
            n,
            queens: squares("queen", self.queens, n)?,
            blocked: squares("blocked square", self.blocked, n)?,
            excluded_sums: diagonals("sum", self.sums, 0, n)?,
            excluded_differences: diagonals("difference", self.differences, 1 - n as i64, n)?,
        })
    }
}

impl Puzzle {
    /// Replaces the given queens.
    pub fn with_queens(self, queens: impl IntoIterator<Item = Square>) -> Result<Self> {
        self.with(|parts| parts.queens = queens.into_iter().collect())
    }

    /// Replaces the squares on which no queen may stand. Queens attack through them.
    pub fn with_blocked(self, blocked: impl IntoIterator<Item = Square>) -> Result<Self> {
        self.with(|parts| parts.blocked = blocked.into_iter().collect())
    }

    /// Replaces the values of column + row where no queen may stand.
    pub fn with_excluded_sums(self, sums: impl IntoIterator<Item = i64>) -> Result<Self> {
        self.with(|parts| parts.sums = sums.into_iter().collect())
    }

    /// Replaces the values of column - row where no queen may stand.
    pub fn with_excluded_differences(self, differences: impl IntoIterator<Item = i64>) -> Result<Self> {
        self.with(|parts| parts.differences = differences.into_iter().collect())
    }

    fn with(self, change: impl FnOnce(&mut Parts)) -> Result<Self> {
        let mut parts = Parts::from(self);
        change(&mut parts);
        parts.build().map_err(Error::into_sentence)
    }
}

impl From<Puzzle> for Parts {
    fn from(Puzzle { n, queens, blocked, excluded_sums, excluded_differences }: Puzzle) -> Self {
        Self { n, queens, blocked, sums: excluded_sums, differences: excluded_differences }
    }
}

fn squares(what: &'static str, squares: Vec<Square>, n: usize) -> Result<Vec<Square>> {
    let squares = sorted_set(squares);
    match squares.iter().find(|square| square.column.max(square.row) as usize >= n) {
        Some(square) => off_board(what, square.to_string(), n).refuse(),
        None => Ok(squares),
    }
}

fn diagonals(what: &'static str, diagonals: Vec<i64>, least: i64, n: usize) -> Result<Vec<i64>> {
    let (most, diagonals) = (least + 2 * (n as i64 - 1), sorted_set(diagonals));
    match diagonals.iter().find(|diagonal| !(least..=most).contains(diagonal)) {
        Some(&bad) => no_such_diagonal(what, least, most, bad).refuse(),
        None => Ok(diagonals),
    }
}

fn sorted_set<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}
