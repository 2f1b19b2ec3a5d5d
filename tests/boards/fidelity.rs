//! What a command writes reads back as the same puzzle, and no flag is ignored in silence.

use serde_json::json;

use crate::common::{queens, queens_with_input};

fn words(command: &str) -> Vec<&str> {
    command.split(' ').collect()
}

fn piped(first: &[&str], second: &str) -> crate::common::Run {
    queens_with_input(&words(second), queens(first).stdout)
}

#[test]
fn a_puzzle_keeps_its_rules_through_a_pipe() {
    for format in [
        "",
        " --json",
        " --json --base 1 --by row",
        " --format grid",
        " --format board",
    ] {
        let generate = format!("generate 11 --rules superqueens --seed 1{format}");
        assert_eq!(
            piped(&words(&generate), "complete - --count").ok(),
            "1",
            "{format}"
        );
    }
    let knights = r#"{"board":[1,3,0,2],"rules":"superqueens"}"#;
    assert_eq!(piped(&["show", knights], "check -").status, 1);
    queens(&["show", knights, "--format", "list"]).refused(&["superqueens rules"]);
    let solved = piped(
        &["complete", r#"{"n":5,"rules":"torus"}"#, "--json"],
        "check -",
    );
    assert!(solved.ok().contains("torus"));
    let small_map = piped(
        &["show", r#"{"regions":["AAB","ABB","CCC"]}"#],
        "show - --format json",
    );
    assert!(small_map.ok().contains(r#"["AAB", "ABB", "CCC"]"#));
}

#[test]
fn a_solution_follows_the_base_and_the_index_of_its_board() {
    for flags in ["--base 1", "--by row"] {
        let made = &queens(&words(&format!("generate 8 --seed 1 --json {flags}"))).json()[0];
        let completed = queens_with_input(
            &words(&format!("complete - {flags}")),
            made["board"].to_string(),
        );
        assert_eq!(completed.json()[0], made["solution"], "{flags}");
    }
}

#[test]
fn every_line_of_a_batch_gets_a_record() {
    for broken in [r#"{"id":"b","n":"x"}"#, r#"{"id":"b","n":4"#] {
        let batch = format!("{{\"id\":\"a\",\"n\":4}}\n{broken}\n{{\"id\":\"c]\",\"n\":5}}\n");
        let records = queens_with_input(&words("complete - --json"), batch).json();
        let statuses = Vec::from_iter(records.iter().map(|record| &record["status"]));
        assert_eq!(json!(statuses), json!(["solved", "error", "solved"]));
        assert_eq!(records[2]["id"], "c]");
    }
    let record = &queens(&["complete", r#"{"id":"b","n":"x"}"#, "--json"]).json()[0];
    assert_eq!(record["id"], "b");
}

#[test]
fn a_flag_that_would_be_ignored_is_refused() {
    for command in [
        r#"count {"regions":["AABB","ACCB","ACDD","CCDD"]} --rules regions --shard 1/2"#,
        "count 13 --rules torus --memory 1",
        "count 8 --method tables --kernel portable",
        "solve 8 --method annealing --samples 3",
        "complete [-1,-1,-1,-1] --count --limit 3",
        "complete [-1,-1,-1,-1] --all --seed 3",
        r#"check {"n":5,"rules":"standard"} --rules torus"#,
        "trace 4 --seed 1",
    ] {
        queens(&words(command)).refused(&["error"]);
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    for arguments in [
        ["check", "no\u{1b}[2Jfile.txt"],
        ["count", "\u{1b}[2J"],
        ["check", "--from=\u{1b}[2J"],
    ] {
        let run = queens(&arguments);
        assert!(run.status == 2 && !run.stderr.contains('\u{1b}'), "{run:?}");
    }
    let record = queens(&["complete", r#"{"id": "\u009bX", "n": 4}"#, "--json"]);
    assert!(record.stdout.contains(r"\u009bX"), "{record:?}");
    let map = json!({"regions": ["\u{fffe}\u{fffe}", "ab"], "queens": [[0, 0], [1, 0]], "n": 2})
        .to_string();
    assert!(
        !queens(&["show", &map.replace('b', "a"), "--format", "svg"])
            .ok()
            .contains('\u{fffe}')
    );
}

#[test]
fn a_map_past_the_limit_is_refused_with_the_limit() {
    let row = Vec::from_iter((0..2000).map(|name| format!("r{name}")));
    queens_with_input(
        &["check", "-"],
        json!({"regions": vec![row; 50]}).to_string(),
    )
    .refused(&["52 regions"]);
}

#[test]
fn several_pictures_make_one_sheet_and_a_key_rings_the_givens() {
    let sheet = queens(&words("generate 8 --puzzles 10 --seed 1 --format svg"));
    assert_eq!(sheet.ok().matches("xmlns").count(), 1);
    assert_eq!(sheet.ok().matches("<title>").count(), 10);
    let puzzles = words("generate 8 --puzzles 3 --seed 1 --givens 4");
    let key = piped(&puzzles, "complete - --format svg");
    assert_eq!(key.ok().matches(r#"r=".46""#).count(), 12);
}
