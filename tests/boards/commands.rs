//! `check`, `show`, `compare` and `trace`, through the real binary.

use serde_json::json;

use crate::common::{queens, queens_with_input};

#[test]
fn check_names_the_pairs_and_their_lines() {
    let run = queens(&["check", "[0, 1, 2, 3]"]);
    assert_eq!(
        (
            run.status,
            run.stdout.matches("the diagonal column - row = 0").count()
        ),
        (1, 6)
    );
    let run = queens(&["check", "[[0,1,0,0],[0,1,0,0],[0,1,0,0],[0,1,0,0]]"]);
    assert_eq!(
        (run.status, run.stdout.matches("along column 1").count()),
        (1, 6)
    );
    let run = queens(&[
        "check",
        r#"{"n": 4, "queens": [[1, 2]], "blocked": [[1, 2]]}"#,
    ]);
    assert!(
        run.status == 1
            && run
                .stdout
                .contains("[1, 2] holds a queen, but is a blocked square"),
        "{run:?}"
    );
}

#[test]
fn check_counts_the_pairs_that_it_does_not_name() {
    let result = &queens_with_input(&["check", "-", "--json"], "7 ".repeat(100_000)).json()[0];
    assert_eq!(
        (&result["valid"], &result["complete"]),
        (&json!(false), &json!(true))
    );
    assert_eq!(
        (
            result["attacks"].as_array().unwrap().len(),
            &result["attack_count"]
        ),
        (100, &json!("4999950000"))
    );
    assert_eq!(result["attacks"][0], json!([[0, 7], [1, 7]]));
}

#[test]
fn several_boards_give_a_result_each_and_the_highest_status() {
    let status = |flags: &[&str], input| {
        let run = queens_with_input(&[&["check", "-", "--json"], flags].concat(), input);
        (run.status, run.json().len())
    };
    assert_eq!(status(&[], "[1, 3, 0, 2]\n[1, -1, -1, -1]"), (0, 2));
    assert_eq!(
        status(&["--complete"], "[1, 3, 0, 2]\n[1, -1, -1, -1]"),
        (1, 2)
    );
    assert_eq!(
        status(&[], "[1, 3, 9, 2]\n[3, 3, 0, 2]\n[1, 3, 0, 2]"),
        (2, 3)
    );
}

#[test]
fn show_writes_each_format() {
    for (format, text) in [
        ("list", "[1, 3, 0, 2]"),
        ("plain", "1 3 0 2"),
        (
            "matrix",
            "[0, 0, 1, 0]\n[1, 0, 0, 0]\n[0, 0, 0, 1]\n[0, 1, 0, 0]",
        ),
        ("grid", "..Q.\nQ...\n...Q\n.Q.."),
        ("squares", "a3 b1 c4 d2"),
        ("fen", "2Q1/Q3/3Q/1Q2"),
        ("csv", "0,0,1,0\n1,0,0,0\n0,0,0,1\n0,1,0,0"),
        (
            "json",
            r#"{"n": 4, "queens": [[0, 1], [1, 3], [2, 0], [3, 2]]}"#,
        ),
    ] {
        assert_eq!(
            queens(&["show", "a3 b1 c4 d2", "--format", format]).ok(),
            text
        );
    }
    assert_eq!(
        queens(&[
            "show", "b1", "--size", "4", "--format", "plain", "--base", "1", "--by", "row"
        ])
        .ok(),
        "0 0 0 2"
    );
    assert_eq!(
        queens(&["show", "[0]\n[-1]", "--format", "grid"]).ok(),
        "Q\n\n."
    );
    let picture = queens(&["show", "[0, 1, -1]", "--format", "svg"]);
    assert_eq!(
        (
            picture.ok().matches("href=\"#queen\"").count(),
            picture.ok().matches("attack each other").count()
        ),
        (2, 1)
    );
}

#[test]
fn a_format_that_cannot_hold_the_board_is_refused() {
    queens(&["show", "*.\n..", "--format", "list"]).refused(&["blocked squares"]);
    queens(&["show", "Q.\nQ.", "--format", "plain"]).refused(&["two queens in column 0"]);
    queens(&[
        "show",
        r#"{"n": 4, "excluded_sums": [1]}"#,
        "--format",
        "grid",
    ])
    .refused(&["excluded diagonals"]);
    queens(&["show", r#"{"n": 2001}"#]).refused(&["2000"]);
    queens(&["solve", "1e9", "--format", "squares"]).refused(&["26"]);
}

#[test]
fn a_board_may_be_a_file_or_start_with_a_hyphen() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.txt");
    queens(&["check", path.to_str().unwrap()]).refused(&["cannot read", "board.txt"]);
    std::fs::write(&path, "2 4 1 3\n").unwrap();
    let run = queens(&["show", path.to_str().unwrap(), "--format", "list"]);
    assert!(
        run.ok() == "[1, 3, 0, 2]" && run.stderr.contains("from 1"),
        "{run:?}"
    );
    assert_eq!(
        queens(&["show", "-1,2,-1", "--format", "list"]).ok(),
        "[-1, 2, -1]"
    );
    assert_eq!(
        queens(&["show", "-1", "2", "-1", "--format", "list"]).ok(),
        "[-1, 2, -1]"
    );
    queens(&["check", "--compelte", "[0]"])
        .refused(&["unexpected argument '--compelte'", "'--complete'"]);
}

/// From CSES 1624, UVa 11195, UVa 750 and Aizu's eight queens problem, each as its judge writes it.
#[test]
fn the_judges_samples_give_their_answers() {
    let cses = "........\n........\n..*.....\n........\n........\n.....**.\n...*....\n........";
    assert_eq!(queens(&["complete", cses, "--count"]).ok(), "65");
    let uva = format!(
        "8\n{}4\n.*..\n....\n....\n....\n0\n",
        "........\n".repeat(8)
    );
    assert_eq!(queens(&["complete", &uva, "--count"]).ok(), "92\n1");
    assert_eq!(
        queens(&[
            "complete", "(1, 1)", "--size", "8", "--base", "1", "--by", "row", "--count"
        ])
        .ok(),
        "4"
    );
    assert_eq!(
        queens(&["complete", "2\n2 2\n5 3", "--size", "8", "--all"]).ok(),
        "[1, 6, 2, 5, 7, 4, 0, 3]"
    );
}
