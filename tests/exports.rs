//! `show --format dimacs` and `--format minizinc`, given to the real solvers.
#![cfg(feature = "cli")]

mod common;

use std::process::Command;

use common::{Run, queens, queens_with_input};

/// Puzzles of each family, with their numbers of completions. The third is the sample of CSES 1624.
const PUZZLES: [(&str, usize); 13] = [
    (r#"{"n": 1}"#, 1),
    (r#"{"n": 3}"#, 0),
    (
        r#"{"n": 8, "blocked": [[2, 2], [5, 5], [6, 5], [3, 6]]}"#,
        65,
    ),
    ("[-1, 4, -1, -1, -1, -1, -1, 0]", 1),
    ("[0, 1, -1, -1, -1]", 0),
    (
        r#"{"n": 8, "excluded_sums": [4], "excluded_differences": [-3]}"#,
        12,
    ),
    (r#"{"n": 7, "excluded_differences": [-1, 2]}"#, 2),
    ("[0, 2, -1, -1, -1, -1, -1, -1, -1, -1]", 4),
    ("[0, 2, 4, -1, -1, -1, -1, -1, -1, -1, -1, -1]", 4),
    (r#"{"n": 7, "rules": "torus"}"#, 28),
    (r#"{"n": 7, "rules": "torus", "queens": [[2, 3]]}"#, 4),
    (r#"{"n": 10, "rules": "superqueens"}"#, 4),
    (r#"{"regions": ["AABB", "ACCB", "ACDD", "CCDD"]}"#, 1),
];

fn solve(program: &str, arguments: &[&str], file_name: &str, text: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(file_name);
    std::fs::write(&path, text).unwrap();
    Command::new(program)
        .args(arguments)
        .arg(path)
        .output()
        .unwrap()
        .into()
}

/// Asserts that the boards, in any order, are the puzzle's completions.
#[track_caller]
fn assert_completions(puzzle: &str, count: usize, mut boards: Vec<&str>) {
    boards.sort_by_key(|board| serde_json::from_str::<Vec<u32>>(board).unwrap());
    assert_eq!(boards.len(), count, "{puzzle}");
    assert_eq!(
        boards,
        queens(&["complete", puzzle, "--all"])
            .stdout
            .lines()
            .collect::<Vec<_>>(),
        "{puzzle}"
    );
}

#[test]
#[ignore = "needs cadical"]
fn a_sat_solver_finds_exactly_the_completions() {
    for (puzzle, count) in PUZZLES {
        let n = queens(&["show", puzzle, "--json"]).json()[0]["n"]
            .as_i64()
            .unwrap();
        let mut formula = queens(&["show", puzzle, "--format", "dimacs"]).stdout;
        let mut boards = Vec::new();
        loop {
            // The header is held to the letter until clauses are added to rule out the models so
            // far.
            let run = solve(
                "cadical",
                if boards.is_empty() {
                    &["-q"]
                } else {
                    &["-q", "-f"]
                },
                "puzzle.cnf",
                &formula,
            );
            if run.status == 20 {
                break;
            }
            assert_eq!(run.status, 10, "{run:?}");
            let literals = run
                .stdout
                .split_whitespace()
                .filter_map(|word| word.parse::<i64>().ok());
            let squares: Vec<i64> = literals
                .filter(|literal| (1..=n * n).contains(literal))
                .collect();
            boards.push(format!(
                "{:?}",
                squares
                    .iter()
                    .map(|square| (square - 1) % n)
                    .collect::<Vec<_>>()
            ));
            assert_eq!(
                queens_with_input(&["show", "-", "--format", "list"], &run.stdout).ok(),
                boards[boards.len() - 1]
            );
            formula.extend(
                squares
                    .iter()
                    .map(|square| format!("-{square} "))
                    .chain(["0\n".into()]),
            );
        }
        assert_completions(puzzle, count, boards.iter().map(String::as_str).collect());
    }
}

#[test]
#[ignore = "needs minizinc"]
fn minizinc_finds_exactly_the_completions() {
    for (puzzle, count) in PUZZLES {
        let model = queens(&["show", puzzle, "--format", "minizinc"]);
        let run = solve(
            "minizinc",
            &["--solver", "gecode", "--all-solutions"],
            "puzzle.mzn",
            model.ok(),
        );
        assert_eq!(run.ok().contains("UNSATISFIABLE"), count == 0, "{run:?}");
        let read_back = queens_with_input(&["show", "-", "--format", "list"], run.ok());
        assert_completions(puzzle, count, read_back.stdout.lines().collect());
    }
}
