//! Minimum remaining values: forward checking that fills the column with the fewest rows left.
//!
//! A column with one row left costs no choice at all, and one with few fails soonest. So the tree
//! is narrow where it matters most, near its root. The columns are no longer filled from left to
//! right.

use super::domains::Domains;
use super::pick::{Pick, TieBreak};
use crate::board::Line;

/// The empty column with the fewest rows left. Among equals, it is the leftmost.
pub(super) fn fewest_rows(domains: &Domains) -> usize {
    domains
        .empty_columns()
        .min_by_key(|&column| domains.rows_left(column))
        .expect("a full board needs no choice")
}

/// That choice, with its reasons.
pub(super) fn pick(domains: &Domains) -> Pick {
    let chosen = fewest_rows(domains);
    let squares = domains.rows_left(chosen);
    let ties = domains
        .empty_columns()
        .filter(|&column| column != chosen && domains.rows_left(column) == squares);
    Pick {
        line: Line::Column(chosen as u32),
        squares,
        ties: ties.map(|column| Line::Column(column as u32)).collect(),
        tie_break: TieBreak::Leftmost,
    }
}
