//! `complete`, `solve` and `generate`, through the real binary.

use std::io::{BufRead, BufReader, Read};
use std::process::Stdio;

use queens::Puzzle;
use serde_json::json;

use crate::common::{Run, command, queens, queens_with_input};

const EXERCISE: &str = "[-1,4,-1,-1,-1,-1,-1,0]";

/// `diag-21-4-259` of CSPLib problem 79 (Gent, Jefferson and Nightingale; CC BY 4.0), cut to 19
/// pairs.
const HARDEST_DIAGONALS: &str = "n = 21\nnumdiags = 20\ndiags = [[2, 1], [35, 1], [30, 0], [5, 1], [27, 1], [31, 1], \
    [15, 1], [38, 1], [3, 1], [23, 1], [34, 1], [28, 1], [6, 1], [18, 1], [8, 1], [32, 0], [25, 1], [6, 0], [4, 1], [26, 1]]";

#[track_caller]
fn assert_is_solution(text: &str, n: usize) {
    let board: Puzzle = text.parse().unwrap();
    assert!(
        board.n() == n && board.check().is_valid() && board.check().is_complete(),
        "{text}"
    );
}

#[track_caller]
fn assert_ends(run: &Run, status: i32, stdout: &str, phrase: &str) {
    assert_eq!(
        (run.status, run.stdout.as_str()),
        (status, stdout),
        "{run:?}"
    );
    assert!(run.stderr.contains(phrase), "{run:?}");
}

#[test]
fn given_queens_are_kept_and_tested_against_every_column() {
    assert_eq!(
        queens(&["complete", EXERCISE]).ok(),
        "[2, 4, 1, 7, 5, 3, 6, 0]"
    );
    assert_eq!(
        queens(&["complete", EXERCISE, "--all"]).ok(),
        "[2, 4, 1, 7, 5, 3, 6, 0]"
    );
    assert_eq!(queens(&["complete", EXERCISE, "--count"]).ok(), "1");
    assert_eq!(queens(&["complete", "[1, 3, 0, 2]"]).ok(), "[1, 3, 0, 2]");
    let impossible = "[-1,-1,-1,3,-1,-1]";
    assert_ends(
        &queens(&["complete", impossible]),
        1,
        "impossible\n",
        "ruled out",
    );
    assert_ends(
        &queens(&["complete", impossible, "--all"]),
        1,
        "",
        "impossible",
    );
    assert_eq!(queens(&["complete", impossible, "--count"]).ok(), "0");
}

#[test]
fn the_judges_samples_have_their_answers() {
    let count = |puzzle: &str| queens(&["complete", puzzle, "--count"]).ok().to_owned();
    // CSES 1624, UVa 11195 (twice) and UVa 750.
    assert_eq!(
        count(r#"{"n": 8, "blocked": [[2,2], [5,5], [6,5], [3,6]]}"#),
        "65"
    );
    assert_eq!(count(r#"{"n": 8}"#), "92");
    assert_eq!(count(r#"{"n": 4, "blocked": [[1,0]]}"#), "1");
    assert_eq!(count(r#"{"n": 8, "queens": [[0,0]]}"#), "4");
    // Aizu.
    let aizu = queens(&["complete", r#"{"n": 8, "queens": [[2,2], [3,5]]}"#, "--all"]);
    assert_eq!(aizu.ok(), "[1, 6, 2, 5, 7, 4, 0, 3]");
    // USACO's checker, the digit strings and GeeksforGeeks.
    let all = |puzzle: &str| {
        queens(&[
            "complete", puzzle, "--all", "--base", "1", "--format", "plain",
        ])
        .ok()
        .to_owned()
    };
    assert_eq!(
        all(r#"{"n": 6}"#),
        "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3\n5 3 1 6 4 2"
    );
    let eight = all(r#"{"n": 8}"#).replace(' ', "");
    assert_eq!(
        (eight.lines().next(), eight.lines().nth(91)),
        (Some("15863724"), Some("84136275"))
    );
    assert_eq!(all(r#"{"n": 4}"#), "2 4 1 3\n3 1 4 2");
}

#[test]
fn impossible_comes_with_its_reason() {
    for (puzzle, reason) in [
        (
            "[0, -1, 2, -1]",
            "[0, 0] and [2, 2] attack each other along the diagonal",
        ),
        (
            r#"{"n": 5, "queens": [[1,0], [1,4]]}"#,
            "[1, 0] and [1, 4] attack each other along column 1",
        ),
        (
            r#"{"n": 5, "queens": [[1,0]], "blocked": [[1,0]]}"#,
            "[1, 0] holds a queen but is a blocked square",
        ),
        (
            r#"{"n": 5, "queens": [[1,3]], "excluded_sums": [4]}"#,
            "column + row = 4, which is excluded",
        ),
        ("[0, 2, -1, -1]", "column 2 has no square left"),
    ] {
        assert_ends(&queens(&["complete", puzzle]), 1, "impossible\n", reason);
        let result = &queens(&["complete", puzzle, "--json"]).json()[0];
        assert_eq!(
            (&result["status"], &result["board"]),
            (&json!("impossible"), &json!(null))
        );
        assert!(result["reason"].as_str().unwrap().contains(reason));
    }
}

#[test]
fn several_boards_get_a_result_each_and_the_highest_status() {
    let run = queens_with_input(
        &["complete", "-"],
        "[1, -1, -1, -1]\n[0, 2, -1, -1]\n[2, -1, -1, -1]\n",
    );
    assert_ends(
        &run,
        1,
        "[1, 3, 0, 2]\nimpossible\n[2, 0, 3, 1]\n",
        "column 2",
    );
}

#[test]
fn json_has_the_status_and_the_board_or_the_count() {
    let solved = json!({"status": "solved", "index": 0, "board": [2, 4, 1, 7, 5, 3, 6, 0]});
    assert_eq!(
        queens(&["complete", EXERCISE, "--json"]).json(),
        std::slice::from_ref(&solved)
    );
    assert_eq!(
        queens(&["complete", EXERCISE, "--json", "--all"]).json(),
        [solved]
    );
    assert_eq!(
        queens(&["complete", EXERCISE, "--json", "--count"]).json()[0]["count"],
        "1"
    );
    assert_eq!(
        queens(&["solve", "4", "--json"]).json(),
        [json!({"n": 4, "status": "solved", "board": [1, 3, 0, 2]})]
    );
    assert_eq!(
        queens(&["solve", "2", "--json"]).json(),
        [json!({"n": 2, "status": "impossible", "board": null})]
    );
    let generated = &queens(&["generate", "9", "--seed", "1", "--json"]).json()[0];
    assert_eq!(
        queens(&["complete", &generated["board"].to_string(), "--count"]).ok(),
        "1"
    );
}

#[test]
fn the_hardest_published_puzzle_is_impossible() {
    assert_ends(
        &queens_with_input(&["complete", "-", "--first", "19"], HARDEST_DIAGONALS),
        1,
        "impossible\n",
        "ruled out",
    );
}

#[test]
fn a_timeout_claims_nothing() {
    let huge = r#"{"n": 100000000}"#;
    let timeout = "--timeout=0.05";
    assert_ends(
        &queens(&["complete", huge, timeout]),
        3,
        "unknown\n",
        "--timeout",
    );
    assert_eq!(
        queens(&["complete", huge, timeout, "--json"]).json(),
        [json!({"status": "unknown", "board": null, "index": 0})]
    );
    assert_ends(
        &queens(&["complete", r#"{"n": 40}"#, "--count", timeout]),
        3,
        "",
        "--timeout",
    );
    assert_ends(
        &queens(&["solve", "1e8", "--seed", "1", timeout]),
        3,
        "",
        "--timeout",
    );
    assert_ends(&queens(&["generate", "1e4", timeout]), 3, "", "--timeout");
    assert_eq!(queens(&["solve", "1e9", timeout]).status, 3);

    let listing = queens(&["complete", r#"{"n": 20}"#, "--all", "--timeout=0.2"]);
    assert_eq!(listing.status, 3);
    listing
        .stdout
        .lines()
        .for_each(|board| assert_is_solution(board, 20));
}

#[test]
fn a_hopeless_count_says_so() {
    let mut child = command(&[
        "complete",
        r#"{"n": 40}"#,
        "--count",
        "--threads=1",
        "--timeout=60",
    ])
    .spawn()
    .unwrap();
    let note = BufReader::new(child.stderr.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(note.contains("this count will take"), "{note}");
}

#[test]
fn a_timeout_ends_the_wait_for_input() {
    let mut child = command(&["complete", "-", "--timeout", "0.05"])
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    let _silent = child.stdin.take();
    assert_ends(
        &child.wait_with_output().unwrap().into(),
        3,
        "unknown\n",
        "--timeout",
    );
}

#[test]
fn long_outputs_stream_and_end_quietly_with_their_pipe() {
    let mut listing = command(&["complete", r#"{"n": 24}"#, "--all"])
        .spawn()
        .unwrap();
    let first = BufReader::new(listing.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    assert_is_solution(&first, 24);
    let mut solving = command(&["solve", "1e9"]).spawn().unwrap();
    let mut start = [0; 8];
    solving
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut start)
        .unwrap();
    assert_eq!(&start, b"[1, 3, 5");
    for child in [listing, solving] {
        let run = Run::from(child.wait_with_output().unwrap());
        assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    }
}

#[test]
fn only_two_and_three_have_no_solution() {
    for arguments in [&["solve", "1"][..], &["solve", "1", "--seed", "1"]] {
        assert_eq!(queens(arguments).ok(), "[0]");
    }
    for arguments in [
        &["solve", "2"][..],
        &["solve", "3"],
        &["solve", "3", "--seed", "1"],
        &["generate", "3"],
    ] {
        assert_ends(&queens(arguments), 1, "", "no solution exists");
    }
    for n in 4..=10 {
        assert_is_solution(queens(&["solve", &n.to_string()]).ok(), n);
        assert_is_solution(queens(&["solve", &n.to_string(), "--seed", "9"]).ok(), n);
    }
    assert_is_solution(queens_with_input(&["solve"], "1_000\n").ok(), 1000);
}

#[test]
fn a_board_large_enough_to_be_checked_aside_is_valid() {
    assert_is_solution(queens(&["solve", "4.2e6", "--seed", "1"]).ok(), 4_200_000);
}

#[test]
fn a_puzzle_without_a_seed_names_the_one_that_repeats_it() {
    let run = queens(&["generate", "12"]);
    let seed = run
        .stderr
        .split_whitespace()
        .find(|word| word.parse::<u64>().is_ok())
        .unwrap();
    assert_eq!(queens(&["generate", "12", "--seed", seed]).ok(), run.ok());
}

#[test]
fn bad_arguments_are_refused() {
    queens(&["solve", "0"]).refused(&["from 1 to 1000000000"]);
    queens(&["solve", "-1"]).refused(&["from 1 to 1000000000"]);
    queens(&["solve", "2e8", "--seed", "1"]).refused(&["from 1 to 100000000,"]);
    queens(&["solve", "1e8", "--seed", "1", "--format", "grid"]).refused(&["2000"]);
    queens(&["generate", "1e5"]).refused(&["from 1 to 10000"]);
    queens(&["complete", EXERCISE, "--all", "--count"]).refused(&["--all", "--count"]);
    queens(&["complete", EXERCISE, "--threads", "0"]).refused(&["threads"]);
    queens(&["complete", "[0, 5, 0, 0, 0, 0, 0, 1]"]).refused(&["--base"]);
}
