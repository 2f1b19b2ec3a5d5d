//! A puzzle's parts as the hosts hold them, and the one place where they are checked.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::messages::{map_missing, map_unwanted, no_such_diagonal, off_board};
use super::regions::Regions;
use super::{Puzzle, Rules, Square};
use crate::message::terms;
use crate::{Message, Result};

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
        Self {
            n,
            queens,
            ..Self::default()
        }
    }

    pub fn build(self) -> Result<Puzzle> {
        let n = Puzzle::new(self.n)?.n;
        let mut rules = self.rules;
        let mut regions = Regions::default();
        if !self.regions.is_empty() {
            if !rules.need_a_map() && rules != Rules::default() {
                return map_unwanted(rules.name()).refuse();
            }
            rules = Rules::OF_A_MAP;
            regions = Regions::new(&self.regions, n)?;
        } else if rules.need_a_map() {
            return map_missing().refuse();
        }
        let last = n as i64 - 1;
        Ok(Puzzle {
            n,
            rules,
            regions,
            queens: squares(terms::queen, self.queens, n)?,
            blocked: squares(terms::blocked_square, self.blocked, n)?,
            excluded_sums: diagonals(terms::sum, self.sums, 0..=2 * last)?,
            excluded_differences: diagonals(terms::difference, self.differences, -last..=last)?,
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
    pub fn with_excluded_differences(
        self,
        differences: impl IntoIterator<Item = i64>,
    ) -> Result<Self> {
        self.with(|parts| parts.differences = differences.into_iter().collect())
    }

    /// Replaces the rules. Those of regions come with their map, by
    /// [`with_regions`](Self::with_regions).
    pub fn with_rules(self, rules: Rules) -> Result<Self> {
        self.with(|parts| {
            parts.rules = rules;
            if !rules.need_a_map() {
                parts.regions.clear();
            }
        })
    }

    /// Takes the rules of regions, with this map: a text for each row, and in it a character for
    /// each square.
    pub fn with_regions(self, rows: impl IntoIterator<Item = impl Into<String>>) -> Result<Self> {
        self.with(|parts| {
            parts.rules = Rules::OF_A_MAP;
            parts.regions = rows.into_iter().map(Into::into).collect();
        })
    }

    /// The same with other queens, which the caller knows to be on the board.
    pub(crate) fn holding(&self, queens: impl IntoIterator<Item = Square>) -> Self {
        Self {
            n: self.n,
            queens: sorted_set(queens.into_iter().collect()),
            blocked: self.blocked.clone(),
            excluded_sums: self.excluded_sums.clone(),
            excluded_differences: self.excluded_differences.clone(),
            rules: self.rules,
            regions: self.regions.clone(),
        }
    }

    fn with(self, change: impl FnOnce(&mut Parts)) -> Result<Self> {
        let mut parts = Parts::from(self);
        change(&mut parts);
        parts.build()
    }
}

impl From<Puzzle> for Parts {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            n: puzzle.n,
            queens: puzzle.queens,
            blocked: puzzle.blocked,
            sums: puzzle.excluded_sums,
            differences: puzzle.excluded_differences,
            rules: puzzle.rules,
            regions: puzzle.regions.rows(),
        }
    }
}

/// The squares in order, if all are on the board. `what` names one of them in a message.
fn squares(what: fn() -> Message, squares: Vec<Square>, n: usize) -> Result<Vec<Square>> {
    let squares = sorted_set(squares);
    match squares
        .iter()
        .find(|square| square.column.max(square.row) as usize >= n)
    {
        Some(square) => off_board(what(), *square, n).refuse(),
        None => Ok(squares),
    }
}

/// The diagonals in order, if the board has them all.
fn diagonals(
    what: fn() -> Message,
    diagonals: Vec<i64>,
    on_board: RangeInclusive<i64>,
) -> Result<Vec<i64>> {
    let diagonals = sorted_set(diagonals);
    match diagonals
        .iter()
        .find(|diagonal| !on_board.contains(diagonal))
    {
        Some(&bad) => no_such_diagonal(what(), *on_board.start(), *on_board.end(), bad).refuse(),
        None => Ok(diagonals),
    }
}

fn sorted_set<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}
