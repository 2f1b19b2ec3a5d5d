//! A puzzle's parts as the hosts hold them, and the one place where they are checked.

use serde::{Deserialize, Serialize};

use super::messages::{map_missing, map_unwanted, no_such_diagonal, off_board};
use super::regions::Regions;
use super::{Puzzle, Rules, Square};
use crate::{Error, Result};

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
    pub rules: Rules,
    /// A map implies its rules.
    pub regions: Vec<String>,
}

impl Parts {
    pub fn of(n: usize, queens: Vec<Square>) -> Self {
        Self { n, queens, ..Self::default() }
    }

    pub fn build(self) -> Result<Puzzle> {
        let n = Puzzle::new(self.n)?.n;
        let (rules, regions) = match (self.rules, self.regions.is_empty()) {
            (Rules::Regions, true) => return map_missing().refuse(),
            (rules, true) => (rules, Regions::default()),
            (Rules::Standard | Rules::Regions, false) => (Rules::Regions, Regions::new(&self.regions, n)?),
            (rules, false) => return map_unwanted(rules.name()).refuse(),
        };
        Ok(Puzzle {
            n,
            rules,
            regions,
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

    /// Replaces the rules. Those of regions come with their map, by [`with_regions`](Self::with_regions).
    pub fn with_rules(self, rules: Rules) -> Result<Self> {
        self.with(|parts| {
            parts.rules = rules;
            parts.regions.retain(|_| rules == Rules::Regions);
        })
    }

    /// Takes the rules of regions, with this map: a text for each row, and in it a character for each square.
    pub fn with_regions(self, rows: impl IntoIterator<Item = impl Into<String>>) -> Result<Self> {
        self.with(|parts| (parts.rules, parts.regions) = (Rules::Regions, rows.into_iter().map(Into::into).collect()))
    }

    /// The same with other queens, which the caller knows to be on the board.
    pub(crate) fn holding(&self, queens: impl IntoIterator<Item = Square>) -> Self {
        let (blocked, regions) = (self.blocked.clone(), self.regions.clone());
        let (excluded_sums, excluded_differences) = (self.excluded_sums.clone(), self.excluded_differences.clone());
        let queens = sorted_set(queens.into_iter().collect());
        Self { n: self.n, queens, blocked, excluded_sums, excluded_differences, rules: self.rules, regions }
    }

    fn with(self, change: impl FnOnce(&mut Parts)) -> Result<Self> {
        let mut parts = Parts::from(self);
        change(&mut parts);
        parts.build().map_err(Error::into_sentence)
    }
}

impl From<Puzzle> for Parts {
    fn from(Puzzle { n, queens, blocked, excluded_sums, excluded_differences, rules, regions }: Puzzle) -> Self {
        Self {
            n,
            queens,
            blocked,
            sums: excluded_sums,
            differences: excluded_differences,
            rules,
            regions: regions.rows(),
        }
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
