//! Several puzzles in one input.

use serde_json::{Value, json};

use crate::common::{queens, queens_with_input};

const FOUR: &str = r#"{"id": "a", "n": 4}
{"id": 7, "n": 4, "queens": [[9, 9]]}
{"n": 3}
{"id": "d", "board": [1, -1, -1, -1]}
"#;

fn column(records: &[Value], key: &str) -> Value {
    records.iter().map(|record| record[key].clone()).collect()
}

#[test]
fn every_input_gives_a_record_with_its_index_and_id() {
    for command in [
        &["complete"][..],
        &["complete", "--count"],
        &["check"],
        &["show"],
    ] {
        let run = queens_with_input(&[command, &["-", "--json"]].concat(), FOUR);
        assert_eq!(
            (run.status, column(&run.json(), "index")),
            (2, json!([0, 1, 2, 3])),
            "{command:?}"
        );
        assert_eq!(
            column(&run.json(), "id"),
            json!(["a", 7, null, "d"]),
            "{command:?}"
        );
        assert_eq!(run.json()[1]["status"], "error");
    }
    let all = queens_with_input(&["complete", "-", "--all", "--json"], FOUR).json();
    assert_eq!(column(&all, "index"), json!([0, 0, 1, 2, 3]));
    assert_eq!(
        column(&all, "status"),
        json!(["solved", "solved", "error", "impossible", "solved"])
    );
}

#[test]
fn a_slow_puzzle_does_not_hold_up_the_next() {
    let run = queens_with_input(
        &["complete", "-", "--count", "--json", "--timeout-each", "2"],
        "{\"n\": 28}\n{\"n\": 4}",
    );
    assert_eq!(
        (run.status, column(&run.json(), "status")),
        (3, json!(["unknown", "solved"]))
    );
}

#[test]
fn check_places_each_fault_and_ends_with_a_summary() {
    let run = queens(&[
        "check",
        "[0, 1, 2, 3]\n[1, 3, 0, 2]\n\n[0, 0, 1, 3]",
        "--base",
        "0",
    ]);
    let said = Vec::from_iter(run.stderr.lines());
    assert!(
        said[0].starts_with("board 1 (line 1): ") && said[1].starts_with("board 3 (line 4): "),
        "{run:?}"
    );
    assert_eq!((run.status, said[2]), (1, "3 boards: 1 valid, 2 invalid"));
}
