//! Try every board: each queen takes any of the n rows, so there are n^n lists, which an odometer
//! counts through.

use super::full_boards::Boards;
use super::start::Start;

#[derive(Clone, Debug)]
pub(super) struct Exhaustive;

impl Boards for Exhaustive {
    fn choices(start: &Start) -> Vec<u32> {
        vec![start.n; start.empty_columns.len()]
    }

    #[inline]
    fn arrange(start: &Start, wheels: &[u32], first: usize, rows: &mut [u32]) {
        for (&column, &row) in start.empty_columns.iter().zip(wheels).skip(first) {
            rows[column as usize] = row;
        }
    }
}
