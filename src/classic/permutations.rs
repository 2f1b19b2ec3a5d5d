//! Try every permutation: no two queens of a solution share a row, so each takes one of the rows
//! that are left.
//!
//! That makes n! boards and not n^n, and only diagonals can still be at fault. But a board is still
//! tested only when it is full, so one bad start is tried again under every ending.

use super::full_boards::Boards;
use super::start::Start;
use crate::bits::ones;

#[derive(Clone, Debug)]
pub(super) struct Permutations;

impl Boards for Permutations {
    fn choices(start: &Start) -> Vec<u32> {
        (1..=start.empty_columns.len() as u32).rev().collect()
    }

    /// A wheel says which of the rows that are left its queen takes.
    fn arrange(start: &Start, wheels: &[u32], _: usize, rows: &mut [u32]) {
        let mut left = (1u64 << start.n) - 1;
        for queen in start.queens() {
            left ^= 1 << queen.row;
        }
        for (&column, &wheel) in start.empty_columns.iter().zip(wheels) {
            let row = ones(left)
                .nth(wheel as usize)
                .expect("a wheel has a position for each row that is left");
            rows[column as usize] = row as u32;
            left ^= 1 << row;
        }
    }
}
