//! `--uniform`, by seeded chi-squared checks.

use std::collections::BTreeMap;

use queens::classic::{Method, Search};
use queens::complete::Completer;
use queens::{Puzzle, Rules, Square};

use crate::common::queens;
use crate::oracle::{completions, empty, rows};

/// Whether counts lie within five standard deviations of what their weights lead one to expect.
fn fits(observed: &[u64], weights: &[u64]) -> bool {
    let scale = observed.iter().sum::<u64>() as f64 / weights.iter().sum::<u64>() as f64;
    let term = |(&seen, &weight): (&u64, &u64)| {
        (seen as f64 - scale * weight as f64).powi(2) / (scale * weight as f64)
    };
    let statistic = observed.iter().zip(weights).map(term).sum::<f64>();
    let freedom = observed.len() as f64 - 1.0;
    statistic <= freedom + 5.0 * (2.0 * freedom).sqrt()
}

#[track_caller]
fn is_fair(puzzle: &Puzzle, drawn: Vec<Vec<u32>>) -> bool {
    let mut seen = BTreeMap::from_iter(completions(puzzle).into_iter().map(|rows| (rows, 0)));
    drawn
        .iter()
        .for_each(|rows| *seen.get_mut(rows).expect("it is a completion") += 1);
    fits(
        &Vec::from_iter(seen.values().copied()),
        &vec![1; seen.len()],
    )
}

fn draw(puzzle: &Puzzle, seed: u64, samples: usize) -> Vec<Vec<u32>> {
    rows(
        Completer::new(puzzle)
            .threads(1)
            .seed(seed)
            .uniform(samples)
            .unwrap(),
    )
}

#[test]
fn every_completion_is_as_likely_as_any_other() {
    let given = empty(10, Rules::Standard)
        .with_queens([Square::new(4, 2)])
        .unwrap();
    let others = [
        given.with_blocked([Square::new(0, 0)]).unwrap(),
        empty(11, Rules::Torus),
        empty(11, Rules::Superqueens),
    ];
    for puzzle in [1, 4, 5, 6, 7, 8, 9, 10]
        .map(|n| empty(n, Rules::Standard))
        .into_iter()
        .chain(others)
    {
        assert!(is_fair(&puzzle, draw(&puzzle, 1, 50_000)), "{puzzle:?}");
    }
}

#[test]
fn single_draws_are_fair_where_the_plain_seed_is_not() {
    let blocked = empty(8, Rules::Standard)
        .with_blocked([Square::new(0, 0)])
        .unwrap();
    assert!(is_fair(
        &blocked,
        (0..3000).flat_map(|seed| draw(&blocked, seed, 1)).collect()
    ));
    let eight = empty(8, Rules::Standard);
    let plain = (0..3000).map(|seed| {
        queens::complete::Generator::new(8)
            .seed(seed)
            .solution()
            .unwrap()
            .unwrap()
    });
    assert!(!is_fair(&eight, rows(plain)));
}

#[test]
fn the_squares_of_fourteen_have_their_exact_frequencies() {
    let by_square = |boards: Vec<Vec<u32>>| {
        let mut counts = [[0; 14]; 14];
        boards
            .iter()
            .flat_map(|rows| rows.iter().enumerate())
            .for_each(|(column, &row)| counts[column][row as usize] += 1);
        counts
    };
    let exact = by_square(rows(
        Search::new(Method::Bitmask, 14)
            .unwrap()
            .solutions()
            .map(Result::unwrap),
    ));
    let drawn = by_square(draw(&empty(14, Rules::Standard), 1, 100_000));
    assert!(
        drawn
            .iter()
            .zip(&exact)
            .all(|(drawn, exact)| fits(drawn, exact)),
        "{drawn:?}"
    );
    assert!(!fits(&drawn[0], &[1; 14]));
}

#[test]
fn a_seed_gives_the_same_samples_on_any_threads_and_the_uncountable_is_refused() {
    let solve = |threads| {
        queens(&[
            "solve",
            "13",
            "--uniform",
            "--samples",
            "50",
            "--seed",
            "3",
            "--threads",
            threads,
        ])
    };
    assert_eq!(solve("1").ok(), solve("3").ok());
    assert_eq!(solve("2").ok().lines().count(), 50);
    queens(&["solve", "100", "--uniform"]).refused(&["needs the exact count"]);
    assert_eq!(queens(&["solve", "3", "--uniform"]).status, 1);
    assert_eq!(
        queens(&["complete", "[0, 2, -1, -1]", "--uniform"]).status,
        1
    );
}
