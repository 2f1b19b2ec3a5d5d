//! The cases that need no folder: the hardest published puzzle, huge boards, and making puzzles.

use std::fs::File;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{BufWriter, Write};
use std::path::Path;

use queens::Puzzle;
use queens::complete::Completer;
use queens::notation::{Format, Writer};

use crate::Result;
use crate::command::{self, Timing};

/// The first 19 pairs of `diag-21-4-259`, CSPLib problem 79 (Gent, Jefferson and Nightingale; CC BY
/// 4.0).
const HARDEST: &str = r#"{"n": 21, "excluded_differences": [-12, -10, 14],
    "excluded_sums": [2, 3, 4, 5, 6, 8, 15, 18, 23, 25, 27, 28, 31, 34, 35, 38]}"#;

/// Each size, with the percentages of a random solution that are given.
const BOARDS: [(usize, &[u64]); 3] = [
    (1_000_000, &[10, 50, 90, 99]),
    (10_000_000, &[10, 50, 90, 99]),
    (100_000_000, &[8]),
];

pub fn run(largest: usize) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let input = folder.path().join("puzzle");
    let output = folder.path().join("answer");
    println!("\n| command | seconds | peak memory |\n| --- | --- | --- |");

    let timing = command::time(&["complete", HARDEST, "--threads", "1"], &output)?;
    report("`complete diag-21-4-259.param --first 19`", &timing, 1);

    for n in ["30", "100"] {
        let timing = command::time(&["generate", n, "--seed", "1"], &output)?;
        assert_eq!(Completer::new(&command::read(&output)?).count()?, 1);
        report(&format!("`generate {n} --seed 1`"), &timing, 0);
    }

    for (n, percentages) in BOARDS.into_iter().filter(|&(n, _)| n <= largest) {
        let timing = command::time(&["solve", &n.to_string(), "--seed", "1"], &output)?;
        let solution = command::read_completion(&output, &Puzzle::new(n)?)?;
        report(&format!("`solve {n:e} --seed 1`"), &timing, 0);
        for &percent in percentages {
            let puzzle = write_part(&solution, percent, &input)?;
            let timing = command::time(
                &["complete", command::text(&input)?, "--threads", "1"],
                &output,
            )?;
            command::read_completion(&output, &puzzle)?;
            report(
                &format!("`complete`, n = {n:e}, {percent}% given"),
                &timing,
                0,
            );
        }
    }
    Ok(())
}

/// Writes a random part of a solution as a list.
fn write_part(solution: &Puzzle, percent: u64, path: &Path) -> Result<Puzzle> {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let given = solution
        .queens()
        .iter()
        .copied()
        .filter(|queen| hasher.hash_one(queen.column) % 100 < percent);
    let puzzle = Puzzle::new(solution.n())?.with_queens(given)?;
    let mut file = BufWriter::new(File::create(path)?);
    Writer::new(Format::List).write(&puzzle, &mut file)?;
    file.flush()?;
    Ok(puzzle)
}

fn report(case: &str, timing: &Timing, expected_status: i32) {
    assert_eq!(timing.status, expected_status, "{case}");
    let memory = timing
        .peak_bytes
        .map_or(String::new(), |bytes| format!("{} MB", bytes / 1_000_000));
    println!("| {case} | {:.3} | {memory} |", timing.seconds);
}
