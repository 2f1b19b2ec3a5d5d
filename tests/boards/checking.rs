//! The check and the symmetries, against oracles too plain to be wrong.

use std::collections::BTreeSet;

use proptest::prelude::*;
use queens::board::Symmetry;
use queens::classic::{Method, Search};

use crate::properties::{attack, puzzles, seeded};

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_check_names_every_attacking_pair_in_order(puzzle in puzzles(70)) {
        let queens = puzzle.queens();
        let check = puzzle.check();
        let pairs = queens.iter().flat_map(|&a| queens.iter().map(move |&b| (a, b)));
        let expected: Vec<_> = pairs.filter(|&(a, b)| a < b && attack(a, b)).collect();
        prop_assert_eq!(check.attack_count(), expected.len() as u64);
        prop_assert_eq!(check.is_valid(), expected.is_empty() && queens.iter().all(|&queen| puzzle.allows(queen)));
        prop_assert_eq!(check.conflicts().map(|attack| (attack.first, attack.second)).collect::<Vec<_>>(), expected);
    }
}

/// The counts are OEIS A002562.
#[test]
fn each_class_of_symmetric_solutions_has_one_fundamental_board() {
    for (n, classes) in (1..).zip([1, 0, 0, 1, 2, 1, 6, 12, 46, 92]) {
        let all: BTreeSet<_> = Search::new(Method::Bitmask, n)
            .unwrap()
            .solutions()
            .map(Result::unwrap)
            .collect();
        let fundamental: Vec<_> = all.iter().filter(|board| board.is_fundamental()).collect();
        assert_eq!(fundamental.len(), classes);
        let images = fundamental
            .iter()
            .flat_map(|board| Symmetry::ALL.map(|symmetry| board.transformed(symmetry)));
        assert_eq!(images.collect::<BTreeSet<_>>(), all);
    }
}
