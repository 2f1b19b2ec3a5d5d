//! Solutions up to symmetry, by Burnside's lemma.
//!
//! Their number is the mean, over the eight symmetries, of the solutions that each leaves
//! unchanged. For n > 1 no reflection leaves any, so only the turns need counting.

pub(crate) mod half_turn;
pub(crate) mod quarter_turn;

use super::messages;
use crate::{Control, Result, threads};

/// The number of solutions up to rotation and reflection, given the number of `all` solutions.
pub(crate) fn fundamental(
    n: usize,
    all: u128,
    threads: Option<usize>,
    control: &Control,
) -> Result<u128> {
    let threads = threads::resolve(threads)?;
    let by_reflections = if n == 1 { 4 } else { 0 };
    // There is a quarter turn each way.
    let by_quarter_turns = 2 * quarter_turn::count(n, threads, control)?;
    let by_half_turn = half_turn::count(n, threads, control)?;
    match all.checked_add(by_reflections + by_quarter_turns + by_half_turn) {
        Some(sum) if sum.is_multiple_of(8) => Ok(sum / 8),
        _ => messages::not_a_total(all, n).refuse(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_half_turn_leaves_the_published_numbers_of_solutions_unchanged() {
        // OEIS A032522, from n = 1.
        let published = [
            1, 0, 0, 2, 2, 4, 8, 4, 16, 12, 48, 80, 136, 420, 1240, 3000, 8152, 18_104,
        ];
        for (n, expected) in (1..).zip(published) {
            let found = half_turn::count(n, 2, &Control::new());
            assert_eq!(found, Ok(expected), "n = {n}");
        }
    }

    #[test]
    fn a_quarter_turn_leaves_the_published_numbers_of_solutions_unchanged() {
        // OEIS A033148, from n = 1.
        let published = [
            1, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 8, 8, 0, 0, 64, 128, 0, 0, 480, 704, 0, 0, 3328, 3264,
            0, 0, 32_896,
        ];
        for (n, expected) in (1..).zip(published) {
            let found = quarter_turn::count(n, 2, &Control::new());
            assert_eq!(found, Ok(expected), "n = {n}");
        }
    }
}
