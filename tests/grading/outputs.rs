//! `grade`, on what learners' programs print.

use serde_json::json;

use crate::common::{Run, queens, queens_with_input};

/// What a backtracker prints whose test for attacks is `attack(columns apart, rise)`.
fn program(n: i32, attack: fn(i32, i32) -> bool) -> Vec<String> {
    let mut boards = vec![vec![]];
    for column in 0..n {
        let is_safe = |rows: &[i32], row: i32| {
            (0..)
                .zip(rows)
                .all(|(other, at)| !attack(column - other, row - at))
        };
        let longer = |rows: &Vec<i32>| {
            Vec::from_iter(
                (0..n)
                    .filter(|&row| is_safe(rows, row))
                    .map(|row| [rows, &[row][..]].concat()),
            )
        };
        boards = boards.iter().flat_map(longer).collect();
    }
    boards.iter().map(|rows| format!("{rows:?}")).collect()
}

fn right(n: i32) -> Vec<String> {
    program(n, |apart, rise| rise == 0 || rise.abs() == apart)
}

fn grade(task: &str, flags: &[&str], answer: &str) -> Run {
    queens_with_input(&[&["grade", task, "-"], flags].concat(), answer)
}

#[track_caller]
fn assert_wrong(run: Run, phrases: &[&str]) {
    assert!(
        run.status == 1 && phrases.iter().all(|phrase| run.stdout.contains(phrase)),
        "{run:?}"
    );
    assert!(run.stdout.lines().count() < 30, "{run:?}");
}

#[test]
fn a_right_answer_passes_in_any_order_and_notation() {
    let backwards = Vec::from_iter(right(8).into_iter().rev()).join("\n");
    assert_eq!(
        grade("8", &[], &backwards).ok(),
        "correct: all 92 solutions, each once"
    );
    assert_eq!(
        grade("8", &[], &format!("Solutions:\n{backwards}\nTotal: 92")).status,
        0
    );
    for format in ["grid", "matrix", "plain", "json"] {
        assert_eq!(
            grade("6", &[], queens(&["list", "6", "--format", format]).ok()).status,
            0,
            "{format}"
        );
    }
    assert_eq!(
        grade("[-1,4,-1,-1,-1,-1,-1,0]", &[], "[2, 4, 1, 7, 5, 3, 6, 0]").status,
        0
    );
}

#[test]
fn what_is_missing_repeated_or_wrong_is_named_with_its_line() {
    let mut boards = right(8);
    let lost = std::mem::replace(&mut boards[40], right(8)[39].clone());
    let text = format!("My solutions\n{}", boards.join("\n"));
    assert_wrong(
        grade("8", &[], &text),
        &[
            "91 of 92 solutions",
            &format!("missing {lost}"),
            "board 41 (line 42) repeats board 40",
        ],
    );
    let verdict = &grade("8", &["--json"], &text).json()[0];
    assert_eq!(
        [&verdict["correct"], &verdict["expected"], &verdict["found"]],
        [&json!(false), &json!("92"), &json!("91")]
    );
    assert_eq!(
        (
            verdict["missing"][0].to_string(),
            &verdict["repeated"][0]["line"]
        ),
        (lost.replace(' ', ""), &json!(42))
    );

    assert_wrong(
        grade("8", &[], &right(6).join("\n")),
        &["is 6 by 6, not 8 by 8"],
    );
    assert_wrong(
        grade("[0,-1,-1,-1,-1]", &[], "[1, 3, 0, 2, 4]"),
        &["moves the given queen on [0, 0]", "board 1:\n"],
    );
    assert_wrong(
        grade(
            "4",
            &[],
            &format!("{}\nFound 3 solutions", right(4).join("\n")),
        ),
        &["gives the total 3"],
    );
    let traceback = "Traceback (most recent call last):\n  File \"mine.py\", line 9, in <module>\nIndexError: list index out of range";
    assert_wrong(
        grade("4", &[], &format!("{}\n{traceback}", right(4).join("\n"))),
        &["the program failed"],
    );
    assert_wrong(grade("8", &[], ""), &["holds no board"]);
    let verdict = &grade(
        "10",
        &["--json"],
        &program(7, |_, rise| rise == 0)
            .join("\n")
            .replace(']', ", 7, 8, 9]"),
    )
    .json()[0];
    assert_eq!(
        ["missing", "invalid"].map(|key| verdict[key].as_array().unwrap().len()),
        [100; 2]
    );
}

#[test]
fn counts_and_claims_of_no_solution_are_held_to_the_truth() {
    assert_eq!(
        [
            grade("8", &[], "92\n").status,
            grade("3", &[], "No solution").status,
            grade("3", &[], "0").status
        ],
        [0; 3]
    );
    assert_eq!(
        grade(
            "8",
            &["--expect", "count"],
            "There are 92 solutions for n = 8."
        )
        .status,
        0
    );
    assert_wrong(grade("8", &[], "91"), &["the count is 92, not 91"]);
    assert_wrong(
        grade("4", &[], "No solution exists"),
        &["there is no solution, but [", "is one"],
    );
    assert_wrong(
        grade("3", &[], "[0, 2, 1]"),
        &["no board should be printed"],
    );
    assert_wrong(
        grade("5", &["--rules", "torus"], "[0, 2, 4, 1, 3]"),
        &["1 of 10 solutions"],
    );
}

#[test]
fn known_mistakes_are_named() {
    let cause = |task, boards: Vec<String>, phrase| {
        assert_wrong(grade(task, &["--base", "0"], &boards.join("\n")), &[phrase])
    };
    cause(
        "6",
        program(6, |apart, rise| rise == 0 || rise == apart),
        "one diagonal is untested",
    );
    cause(
        "6",
        program(6, |apart, rise| rise == 0 || (apart, rise.abs()) == (1, 1)),
        "only neighbours",
    );
    cause(
        "4",
        vec!["[2, 4, 1, 3]".into(), "[3, 1, 4, 2]".into()],
        "counted from 1",
    );
    cause("8", vec![right(8)[91].clone(); 92], "aliases of one list");
    cause(
        "8",
        vec![format!("{:?}", [-1; 8]); 92],
        "aliases of one list",
    );
    cause(
        "[-1,4,-1,-1,-1,-1,-1,0]",
        vec!["[7, 2, 0, 5, 1, 4, 6, 3]".into()],
        "rows and columns are swapped",
    );
    assert_wrong(
        grade("8", &[], queens(&["list", "8", "--fundamental"]).ok()),
        &["rotations and reflections"],
    );
}

#[test]
fn the_last_board_of_a_reply_is_its_answer() {
    let reply =
        "Let me try [0, 2, 1, 3]. No, two queens attack.\n\nSo the answer is **[1, 3, 0, 2]**.";
    assert!(
        grade("4", &["--expect", "one"], reply)
            .ok()
            .contains("line 3")
    );
    assert_wrong(
        grade(
            "4",
            &["--expect", "one"],
            &format!("{reply}\nWait, it is [0, 1, 2, 3]."),
        ),
        &["not a solution"],
    );
}

#[cfg(unix)]
#[test]
fn a_program_is_run_for_each_n_until_it_fails() {
    let own = env!("CARGO_BIN_EXE_queens");
    assert_eq!(
        queens(&["grade", "1..6", "--", own, "count", "{n}"])
            .ok()
            .lines()
            .count(),
        6
    );
    assert_eq!(
        queens(&["grade", "4..6", "--", own, "list"])
            .ok()
            .lines()
            .count(),
        3
    );
    let short = queens(&["grade", "4..9", "--", own, "list", "{n}", "--limit", "10"]);
    assert!(
        short.stdout.contains("n = 6: correct") && !short.stdout.contains("n = 8"),
        "{short:?}"
    );
    assert_wrong(short, &["n = 7: wrong: 10 of 40 solutions"]);

    assert_wrong(
        queens(&["grade", "4", "--", own, "list", "four"]),
        &["crashed", "four"],
    );
    assert_wrong(
        queens(&["grade", "4", "--timeout-each", "0.2", "--", "sleep", "600"]),
        &["hangs"],
    );
    assert_wrong(
        queens(&["grade", "4", "--timeout-each", "600", "--", "yes"]),
        &["floods"],
    );
    // A shell would print the right count.
    assert_wrong(
        queens(&[
            "grade",
            "4",
            "--expect",
            "count",
            "--",
            "echo",
            "$((1 + 1))",
        ]),
        &["wrong"],
    );
    queens(&["grade", "4", "--", "no-such-program"]).refused(&["cannot run"]);
}
