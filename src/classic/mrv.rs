//! Minimum remaining values: forward checking that fills the column with the fewest rows left.
//!
//! A column with one row left costs no choice at all, and one with few fails soonest. So the tree is narrow where it
//! matters most, near its root. The columns are no longer filled from left to right.

use super::forward_checking::Domains;
use crate::bits::ones;

/// Among equals, the leftmost.
pub(super) fn fewest_rows(left: &Domains, empty: u32) -> u32 {
    ones(empty.into())
        .min_by_key(|&column| left[column].count_ones())
        .unwrap_or(0) as u32
}
