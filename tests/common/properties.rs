//! What the property tests share: a seeded set-up, random puzzles and the plainest oracle.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queens::{Puzzle, Square};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Puzzles of every family, legal or not.
pub fn puzzles(most: u32) -> impl Strategy<Value = Puzzle> {
    (1..=most, 0..4).prop_flat_map(|(n, family)| {
        let squares = |most: u32| {
            vec(
                (0..n, 0..n).prop_map(|(column, row)| Square::new(column, row)),
                0..=most as usize,
            )
        };
        let diagonals = || vec(0..2 * i64::from(n) - 1, 0..=if family == 3 { 3 } else { 0 });
        let blocked = squares(if family >= 2 { 2 * n } else { 0 });
        (squares(n + 1), blocked, diagonals(), diagonals()).prop_map(
            move |(mut queens, blocked, sums, differences)| {
                if family == 0 {
                    queens.sort();
                    queens.dedup_by_key(|queen| queen.column);
                }
                let puzzle = Puzzle::new(n as usize)
                    .unwrap()
                    .with_queens(queens)
                    .unwrap()
                    .with_blocked(blocked)
                    .unwrap();
                let differences = differences
                    .into_iter()
                    .map(|difference| difference + 1 - i64::from(n));
                puzzle
                    .with_excluded_sums(sums)
                    .unwrap()
                    .with_excluded_differences(differences)
                    .unwrap()
            },
        )
    })
}

pub fn attack(a: Square, b: Square) -> bool {
    a.column == b.column || a.row == b.row || a.column.abs_diff(b.column) == a.row.abs_diff(b.row)
}
