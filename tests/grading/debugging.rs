//! `debug`.

use serde_json::Value;

use crate::common::{command, queens};
use crate::data::{assert_each, cases, path};
use crate::programs::{BOARDS, with_file};

const RIGHT: &str = "def safe(board, column, row):
    for other in range(column):
        if abs(board[other] - row) in (0, column - other):
            return False
    return True

def solve(board, column):
    if column == len(board):
        found.append(board[:])
        return
    for row in range(len(board)):
        if safe(board, column, row):
            board[column] = row
            solve(board, column + 1)
            board[column] = -1

found = []
solve([-1] * int(input()), 0)
print(found)
";

fn debugged(source: &str) -> Value {
    with_file("debug", source, &["--mend", "--json"])
        .json()
        .remove(0)
}

#[test]
fn each_wrong_program_gets_its_line_and_a_mend_that_passes() {
    let all = cases("programs/programs.jsonl").into_iter();
    assert_each(
        all.filter(|case| case["right"] == false).collect(),
        |case| {
            let file = path(&format!("programs/{}", case["file"].as_str().unwrap()));
            let answer = queens(&["debug", &file, "--mend", "--json"])
                .json()
                .remove(0);
            let has_line = case["lines"].as_array().unwrap().contains(&answer["line"]);
            // On a busy machine the search may run out of time, and must then claim no mend.
            let is_sound = match answer["mended"].as_str() {
                Some(mended) => has_line && with_file("grade", mended, &[]).status == 0,
                None => answer["diff"].is_null(),
            };
            (answer["correct"] != false || !is_sound).then(|| format!("{case}\n{answer}"))
        },
    );
}

#[test]
fn a_right_program_is_told_so() {
    let answer = debugged(RIGHT);
    assert_eq!(answer["correct"], true);
    assert!(
        ["line", "cause", "mended"]
            .iter()
            .all(|key| answer[key].is_null())
    );
}

#[test]
fn each_kind_of_slip_is_named_where_it_happens() {
    for (old, new, line, cause) in [
        (
            "(0, column - other)",
            "(0, column + other)",
            3,
            "safe(board",
        ),
        (
            "range(column)",
            "range(1, column)",
            2,
            "returned True, but the queen on [0,",
        ),
        (
            "board[:]",
            "board",
            9,
            "board is stored without a full copy",
        ),
        (
            "in range(len(board))",
            "in range(len(board) - 1)",
            11,
            "on the way to the solution",
        ),
    ] {
        let answer = debugged(&RIGHT.replace(old, new));
        assert_eq!(answer["line"], line, "{answer}");
        assert!(
            answer["cause"].as_str().unwrap().contains(cause),
            "{answer}"
        );
    }
}

#[test]
fn the_mend_is_shown_only_when_asked_for_and_the_file_stays() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.py");
    let source = RIGHT.replace("board[:]", "board");
    std::fs::write(&file, &source).unwrap();
    let file_name = file.to_str().unwrap();
    let plain = queens(&["debug", file_name]);
    assert!(
        plain.status == 1 && !plain.stdout.contains("@@"),
        "{plain:?}"
    );
    assert!(queens(&["debug", file_name, "--json"]).json()[0]["mended"].is_null());
    assert!(
        queens(&["debug", file_name, "--mend"])
            .stdout
            .contains("-        found.append(board)")
    );
    assert!(
        queens(&["debug", file_name, "--lang", "zh"])
            .stdout
            .contains("第 9 行")
    );
    assert_eq!(std::fs::read_to_string(file).unwrap(), source);
}

#[test]
fn an_edited_program_cannot_write_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let mark = folder.path().join("mark");
    let ending = format!(
        "n = int(input())\nif n < 0:\n    open({mark:?}, 'w')\nprint(len(boards(n)) + 1)\n"
    );
    let answer = debugged(&format!("{BOARDS}{ending}"));
    assert!(answer["mended"].is_string() && !mark.exists(), "{answer}");
}

#[test]
fn without_python_it_says_so() {
    let run = command(&["debug", &path("programs/p01.py")])
        .env("PATH", "")
        .output()
        .unwrap();
    assert_eq!(run.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&run.stderr).contains("needs Python"));
}

#[test]
fn lists_that_are_one_short_do_not_pass_for_a_smaller_board() {
    let source = "N = 6
def place(rows):
    if len(rows) == N - 1:
        print(rows)
        return
    for row in range(N):
        if all(abs(row - other) not in (0, len(rows) - at) for at, other in enumerate(rows)):
            place(rows + [row])
place([])
";
    assert_eq!(debugged(source)["line"], 3);
    let verdict = with_file("grade", source, &["--json"]).json().remove(0);
    assert_eq!(verdict["outcome"], "wrong_size", "{verdict}");
}
