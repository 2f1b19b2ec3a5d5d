use std::io::{BufRead, BufReader};

use crate::common::{Run, command, queens};
use crate::published;

fn boards(arguments: &[&str]) -> Vec<Vec<usize>> {
    queens(arguments)
        .ok()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn is_solution(rows: &[usize]) -> bool {
    (0..rows.len()).all(|a| {
        rows[a] < rows.len()
            && (0..a).all(|b| rows[a] != rows[b] && rows[a].abs_diff(rows[b]) != a - b)
    })
}

#[test]
fn every_solution_comes_once_and_in_order() {
    for n in 1..=10 {
        let all = boards(&["list", &n.to_string()]);
        assert_eq!(all.len().to_string(), published::count(n));
        assert!(
            all.is_sorted_by(|a, b| a < b)
                && all.iter().all(|rows| rows.len() == n && is_solution(rows))
        );
        let fundamental = boards(&["list", &n.to_string(), "--fundamental"]);
        assert_eq!(fundamental.len().to_string(), published::fundamental(n));
        assert!(
            fundamental.is_sorted_by(|a, b| a < b)
                && fundamental.iter().all(|rows| all.contains(rows))
        );
    }
}

#[test]
fn every_method_lists_the_same() {
    let expected = "[1, 3, 5, 0, 2, 4]\n[2, 5, 1, 4, 0, 3]\n[3, 0, 4, 1, 5, 2]\n[4, 2, 0, 5, 3, 1]";
    for method in ["auto", "bitmask", "backtrack", "matrix", "exhaustive"] {
        assert_eq!(
            queens(&["list", "6", "--method", method]).ok(),
            expected,
            "{method}"
        );
    }
    queens(&["list", "6", "--method", "join"]).refused(&["does not list", "bitmask"]);
}

#[test]
fn a_limit_ends_a_list_that_would_never_end() {
    let first = boards(&["list", "25", "--limit", "3"]);
    assert!(first.len() == 3 && first.iter().all(|rows| is_solution(rows)));
    assert_eq!(queens(&["list", "32", "--limit", "0"]).ok(), "");
    assert_eq!(
        queens(&["list", "4", "--limit", "1", "--json"]).ok(),
        r#"{"n":4,"board":[1,3,0,2]}"#
    );
    queens(&["list", "33"]).refused(&["1 to 32"]);
    queens(&["list", "8", "--limit", "-1"]).refused(&["limit"]);
}

#[test]
fn the_judges_lists_come_out_in_their_numbering() {
    assert_eq!(
        queens(&[
            "list", "6", "--limit", "3", "--format", "plain", "--base", "1"
        ])
        .ok(),
        "2 4 6 1 3 5\n3 6 2 5 1 4\n4 1 5 2 6 3"
    );
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = command(&["list", "20"]).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    assert!(first.starts_with("[0, 2, 4, 1, 3, "));
    let run = Run::from(child.wait_with_output().unwrap());
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
}

#[test]
fn boards_printed_before_a_timeout_are_whole() {
    let run = queens(&["list", "19", "--timeout", "0.2"]);
    assert_eq!(run.status, 3);
    assert!(
        run.stdout
            .lines()
            .all(|line| is_solution(&serde_json::from_str::<Vec<usize>>(line).unwrap()))
    );
}
