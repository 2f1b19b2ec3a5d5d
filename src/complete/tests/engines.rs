//! Each engine alone, so that small boards reach the paths that otherwise only large ones take.

use fearless_simd::Level;

use super::families::{self, oracle};
use crate::complete::bound::bands::Bands;
use crate::complete::bound::prover::Prover;
use crate::complete::bound::scaling::Packing;
use crate::complete::exact::lanes::Lanes;
use crate::complete::exact::model::Model;
use crate::complete::exact::node::{Node, Workspace};
use crate::complete::exact::searcher::Searcher;
use crate::complete::local;
use crate::complete::outcome::Halt;
use crate::complete::reduced::{Reduced, merge};
use crate::random::Random;
use crate::{Control, Puzzle};

fn model(puzzle: &Puzzle) -> Option<Model> {
    let control = Control::new();
    Model::new(
        &Reduced::new(puzzle, &control).ok()?,
        &mut Random::new(1),
        &control,
    )
    .ok()?
}

/// Up to `wanted` solutions in the order found, and the steps taken.
fn search(puzzle: &Puzzle, wanted: usize, handover: usize, level: Level) -> (Vec<Vec<u32>>, u64) {
    let (Some(model), control) = (model(puzzle), Control::new()) else {
        return (Vec::new(), 0);
    };
    let mut searcher = Searcher::new(Node::root(&model), wanted, handover);
    searcher
        .advance(
            &mut Workspace::new(&model),
            &mut Lanes::at(level),
            u64::MAX,
            &control,
        )
        .unwrap();
    let boards = searcher
        .finds
        .kept
        .into_iter()
        .map(|rows| merge(puzzle.queens(), rows, &control).unwrap());
    (boards.collect(), searcher.steps)
}

#[test]
fn the_bound_at_every_node_loses_no_solution() {
    for seed in 0..2000 {
        let puzzle = families::small(seed);
        let (mut found, _) = search(&puzzle, usize::MAX, 0, Level::new());
        found.sort();
        assert_eq!(found, oracle(&puzzle), "{puzzle:?}");
    }
}

#[test]
fn the_long_bound_never_refutes_a_solvable_puzzle() {
    let control = Control::new();
    let mut refuted = 0;
    let random = &mut Random::new(0);
    let mut puzzles: Vec<(bool, Puzzle)> = (0..1500)
        .map(families::small)
        .map(|puzzle| (!oracle(&puzzle).is_empty(), puzzle))
        .collect();
    // Excluding nearly every diagonal that a solution does not use leaves no slack at all.
    for n in 8..60 {
        let solution = families::solution(n, random);
        puzzles.push((
            true,
            families::diagonals(n, n * (1 + n % 8), &solution, random),
        ));
        puzzles.push((true, families::blocked(n, n % 4, &solution, random)));
    }
    for (is_solvable, puzzle) in puzzles {
        let Some(model) = model(&puzzle) else {
            continue;
        };
        let packing = Packing {
            squares: &model.squares,
            families: &model.families,
            capacities: &vec![1.0; model.lines()],
        };
        let refutes = Prover::default()
            .refutes(packing, 1000 * packing.sweep_steps(), &control)
            .unwrap();
        assert!(!(refutes && is_solvable), "{puzzle:?}");
        refuted += usize::from(refutes);
    }
    assert!(refuted > 100, "{refuted}");
}

#[test]
fn the_bands_never_refute_a_solvable_puzzle() {
    let control = Control::new();
    let random = &mut Random::new(0);
    for n in [1, 4, 9, 100, 255, 256, 257, 700] {
        let solution = families::solution(n, random);
        for puzzle in [
            families::diagonals(n, 20 * n, &solution, random),
            families::planted(n, n - n / 10, random),
        ] {
            let bands = Bands::new(&Reduced::new(&puzzle, &control).unwrap(), &control).unwrap();
            let steps = 100 * bands.packing().sweep_steps();
            assert!(
                !Prover::default()
                    .refutes(bands.packing(), steps, &control)
                    .unwrap(),
                "{n}"
            );
        }
    }
}

#[test]
fn every_instruction_set_takes_the_same_steps() {
    #[cfg(target_arch = "x86_64")]
    let older = [
        Level::new().as_sse4_2().map(Level::Sse4_2),
        Level::new().as_avx2().map(Level::Avx2),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let older = [None];
    let levels: Vec<Level> = older
        .into_iter()
        .flatten()
        .chain([Level::baseline()])
        .collect();
    let random = &mut Random::new(0);
    // Each shape of lanes, filled to the last lane or bit and one beyond.
    let mut puzzles = [8, 9, 16, 17, 32, 33].map(families::empty).to_vec();
    for (n, open) in [
        (31, 5),
        (32, 4),
        (32, 8),
        (33, 3),
        (33, 9),
        (63, 3),
        (64, 3),
        (64, 4),
        (65, 3),
    ] {
        puzzles.push(families::blocked(
            n,
            open,
            &families::solution(n, random),
            random,
        ));
    }
    for puzzle in puzzles {
        let expected = search(&puzzle, 3, usize::MAX / 2, Level::new());
        assert!(!expected.0.is_empty(), "{puzzle:?}");
        for &level in &levels {
            assert_eq!(
                search(&puzzle, 3, usize::MAX / 2, level),
                expected,
                "{level:?}, {puzzle:?}"
            );
        }
    }
}

#[test]
fn local_search_finds_only_solutions_and_claims_nothing_false() {
    let control = Control::new();
    let mut solved = 0;
    for seed in 0..1500 {
        let puzzle = families::small(seed);
        let Ok(reduced) = Reduced::new(&puzzle, &control) else {
            continue;
        };
        match local::attempt(&reduced, &mut Random::new(seed), 20_000, &control) {
            Ok(Some(rows)) => {
                assert!(
                    oracle(&puzzle).contains(&merge(puzzle.queens(), rows, &control).unwrap()),
                    "{puzzle:?}"
                );
                solved += 1;
            }
            Ok(None) => {}
            Err(halt) => assert!(
                matches!(halt, Halt::Impossible(_)) && oracle(&puzzle).is_empty(),
                "{puzzle:?}"
            ),
        }
    }
    assert!(solved > 200, "{solved}");
}
