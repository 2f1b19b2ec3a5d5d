//! `grade`, on programs as people write them.

use crate::common::{Run, queens};
use crate::data::{assert_each, cases, path};

pub fn with_file(command: &str, source: &str, flags: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.py");
    std::fs::write(&file, source).unwrap();
    queens(&[&[command, file.to_str().unwrap()], flags].concat())
}

pub const BOARDS: &str = "from itertools import permutations
def boards(n):
    return [list(p) for p in permutations(range(n))
            if len({i + v for i, v in enumerate(p)}) == n == len({i - v for i, v in enumerate(p)})]
";

#[test]
fn each_program_gets_its_verdict_with_nothing_but_its_file() {
    assert_each(cases("programs/programs.jsonl"), |case| {
        let file = path(&format!("programs/{}", case["file"].as_str().unwrap()));
        let run = queens(&["grade", &file, "--timeout-each", "3"]);
        let expected = i32::from(case["right"] == false);
        (run.status != expected).then(|| format!("{case}\n{}{}", run.stdout, run.stderr))
    });
}

#[test]
fn each_mended_program_passes() {
    let wrong = cases("programs/programs.jsonl")
        .into_iter()
        .filter(|case| case["right"] == false);
    assert_each(wrong.collect(), |case| {
        let run = queens(&[
            "grade",
            &path(&format!(
                "programs/mended/{}",
                case["file"].as_str().unwrap()
            )),
        ]);
        (run.status != 0).then(|| format!("{case}\n{}{}", run.stdout, run.stderr))
    });
}

#[cfg(unix)]
#[test]
fn each_output_gets_its_verdict_and_its_remedy() {
    assert_each(cases("outputs/cases.jsonl"), |case| {
        let file = path(&format!("outputs/{}", case["file"].as_str().unwrap()));
        let arguments: Vec<String> = serde_json::from_value(case["args"].clone()).unwrap();
        let run = queens(&Vec::from_iter(
            arguments
                .iter()
                .map(|word| if word == "{file}" { &*file } else { word }),
        ));
        let has_status = case["exit"]
            .as_array()
            .unwrap()
            .contains(&run.status.into());
        let wanted =
            regex_lite::Regex::new(case["should_say"].as_str().unwrap_or_default()).unwrap();
        (!has_status || !wanted.is_match(&run.stdout)).then(|| format!("{case}\n{run:?}"))
    });
}

#[test]
fn the_verdict_says_how_n_gets_in_and_what_the_program_is_for() {
    for (ending, phrase) in [
        (
            "print(len(boards(int(input()))))",
            "reads n from its input, and sets out to count",
        ),
        (
            "import sys\nprint(boards(int(sys.argv[1]))[:1])",
            "takes n as an argument, and seems to look for one",
        ),
        (
            "N = 6\nprint(boards(N))",
            "sets n on line 5, and sets out to find all",
        ),
        ("", "is the function boards"),
    ] {
        let run = with_file("grade", &format!("{BOARDS}{ending}"), &[]);
        assert!(run.ok().contains(phrase), "{run:?}");
    }
}

#[test]
fn a_function_that_completes_boards_is_given_puzzles() {
    let source = |test: &str| {
        format!(
            "{BOARDS}def finish(board):\n    return next((b for b in boards(len(board)) if {test}), None)"
        )
    };
    let right = with_file(
        "grade",
        &source("all(g in (-1, r) for g, r in zip(board, b))"),
        &[],
    );
    assert!(right.ok().contains("gets a partial board"), "{right:?}");
    let wrong = with_file("grade", &source("True"), &["--json"]);
    assert_eq!(wrong.json()[0]["outcome"], "moved_given");
}

#[test]
fn a_verdict_is_in_chinese_when_asked_and_its_keys_are_not() {
    let source = format!("{BOARDS}print(boards(int(input()))[1:] * 2)");
    let run = with_file("grade", &source, &["--lang", "zh"]);
    assert!(
        run.status == 1 && run.stdout.starts_with("错误："),
        "{run:?}"
    );
    assert_eq!(
        with_file("grade", &source, &["--lang", "zh", "--json"]).json()[0]["verdict"],
        "wrong"
    );
}

#[test]
fn a_file_that_is_missing_or_is_no_python_is_told_so() {
    queens(&["grade", "8", "output (1).txt"]).refused(&["cannot read"]);
    queens(&["grade", "no such.py"]).refused(&["cannot read"]);
    let broken = with_file("grade", "n = 8\nif n\n    print(n)", &[]);
    assert!(
        broken.status == 1 && broken.stdout.contains("line 2: SyntaxError"),
        "{broken:?}"
    );
    with_file("grade", BOARDS, &["--call", "solve"]).refused(&["no function solve"]);
    let mut without_python = crate::common::command(&["grade", &path("programs/p02.py")]);
    Run::from(
        without_python
            .env("PATH", "")
            .env_remove("QUEENS_PYTHON")
            .output()
            .unwrap(),
    )
    .refused(&["needs Python"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_looping_grandchild_is_stopped_too() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("pid");
    let script = format!("sleep 600 & echo $! > {}; wait", file.display());
    assert_eq!(
        queens(&[
            "grade",
            "4",
            "--timeout-each",
            "1",
            "--",
            "sh",
            "-c",
            &script
        ])
        .status,
        1
    );
    let state = format!(
        "/proc/{}/stat",
        std::fs::read_to_string(file).unwrap().trim()
    );
    let is_gone = || std::fs::read_to_string(&state).map_or(true, |stat| stat.contains(") Z"));
    let wait = || std::thread::sleep(std::time::Duration::from_millis(100));
    assert!((0..100).any(|_| is_gone() || {
        wait();
        false
    }));
}

#[test]
fn a_program_that_sets_a_small_n_is_tried_on_larger_boards_too() {
    let ending = "n = 4\nprint(boards(n)[0] if n * n < 20 else list(range(n)))";
    assert_eq!(
        with_file("grade", &format!("{BOARDS}{ending}"), &[]).status,
        1
    );
}

#[test]
fn a_script_that_shows_nothing_is_unclear() {
    let run = with_file("grade", &format!("{BOARDS}boards(8)"), &[]);
    assert!(
        run.status == 2 && run.stdout.contains("prints nothing"),
        "{run:?}"
    );
}
