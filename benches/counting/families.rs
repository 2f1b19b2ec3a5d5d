//! The choice between the search and the join, against the best of the forced ways.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use queens::complete::{Completer, Forced, Generator};
use queens::{Control, Puzzle, Square};

use crate::timed;

/// What any process takes to start. It goes into both sides of a ratio, which would else be one of
/// microseconds.
const START_SECONDS: f64 = 0.001;

/// Rows whose queens stand on black, in a puzzle that takes the search alone most of a minute.
const BLACK_ROWS_OF_24: [u32; 12] = [1, 3, 4, 6, 8, 10, 13, 15, 16, 18, 19, 21];

fn chance(n: usize, square: Square) -> f64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one((n, square.column, square.row)) as f64
        / u64::MAX as f64
}

fn with_open(n: usize, is_open: impl Fn(Square) -> bool) -> Puzzle {
    let squares = (0..n * n).map(|at| Square::new((at / n) as u32, (at % n) as u32));
    Puzzle::new(n)
        .unwrap()
        .with_blocked(squares.filter(|&square| !is_open(square)))
        .unwrap()
}

fn with_empty_columns(n: usize, empty: usize) -> Puzzle {
    let mut queens = Vec::from_iter(
        Generator::new(n)
            .seed(1)
            .solution()
            .unwrap()
            .unwrap()
            .queens(),
    );
    queens.sort_by(|&a, &b| chance(n, a).total_cmp(&chance(n, b)));
    Puzzle::new(n)
        .unwrap()
        .with_queens(queens.split_off(empty))
        .unwrap()
}

/// Each has few enough squares open to take seconds at most.
fn families(n: usize) -> Vec<(&'static str, Puzzle)> {
    let with_share = |share: f64| with_open(n, |square| chance(n, square) < share);
    // Half of the rows of each parity are black, or no solution would be left.
    let is_black = |line: u32| {
        if n == 24 {
            BLACK_ROWS_OF_24.contains(&line)
        } else {
            line % 8 < 4
        }
    };
    let has_colour =
        |square: Square, line| (square.column + square.row).is_multiple_of(2) == is_black(line);
    let width = if n < 20 { 5 } else { 4 };
    let mut all = vec![
        ("sparse", with_share(6.0 / n as f64)),
        (
            "random blocks",
            with_share(if n < 22 { 11.0 } else { 9.0 } / n as f64),
        ),
        ("given queens", with_empty_columns(n, n / 2 + 6)),
        (
            "one colour by rows",
            with_open(n, |square| has_colour(square, square.row)),
        ),
        (
            "one colour by columns",
            with_open(n, |square| has_colour(square, square.column)),
        ),
        (
            "bands",
            with_open(n, |square| {
                ((square.row + 2 * square.column) % n as u32) < 2 * width
            }),
        ),
    ];
    all.extend((n <= 18).then(|| ("open", with_share(0.95))));
    all
}

/// The count, unless it takes longer than allowed, and the best time of a few runs.
fn time(puzzle: &Puzzle, way: Option<Forced>, allowed: f64) -> Option<(u128, f64)> {
    let once = || {
        let control = Control::with_timeout(Duration::from_secs_f64(allowed));
        let (count, seconds) = timed(|| {
            Completer::new(puzzle)
                .threads(1)
                .control(&control)
                .count_by(way)
        });
        Some((count.ok()?, seconds))
    };
    let (count, first) = once()?;
    let again = (0..if first < 0.2 { 4 } else { 0 }).filter_map(|_| once());
    Some((count, again.fold(first, |best, run| best.min(run.1))))
}

pub fn run() {
    println!(
        "| family | n | completions | chosen s | search s | join s | transposed s | over the best |"
    );
    let mut worst = 0f64;
    for n in (14..=24).step_by(2) {
        for (family, puzzle) in families(n) {
            let (count, seconds) = time(&puzzle, None, 600.0).expect("it takes seconds");
            // A way that is slower than the choice cannot be the best.
            let forced = Forced::ALL
                .iter()
                .map(|&way| time(&puzzle, Some(way), 1.5 * seconds + 0.01));
            let mut cells = String::new();
            let mut best = seconds;
            for run in forced {
                assert!(run.is_none_or(|run| run.0 == count), "{family} {n}");
                cells += &run.map_or(" slower |".into(), |run| format!(" {:.4} |", run.1));
                best = run.map_or(best, |run| best.min(run.1));
            }
            let ratio = (seconds + START_SECONDS) / (best + START_SECONDS);
            worst = worst.max(ratio);
            println!("| {family} | {n} | {count} | {seconds:.4} |{cells} {ratio:.2} |");
        }
    }
    println!("The choice takes at most {worst:.2} times as long as the best way.");
}
