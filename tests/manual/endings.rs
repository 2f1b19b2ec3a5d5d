//! How commands end when their pipes close or stall, or memory is short.

use std::process::{Command, Stdio};

use serde_json::json;

use crate::common::{Run, command, queens};

/// Runs a script in which `$0` is the binary.
fn shell(script: &str) -> Run {
    Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_queens")])
        .output()
        .unwrap()
        .into()
}

#[test]
fn a_closed_pipe_keeps_the_worst_status_so_far() {
    for (board, command, status) in [
        ("[0,1,2,3]", "check", 1),
        ("[0,2,-1,-1]", "complete", 1),
        ("[1,3,0,2]", "check", 0),
    ] {
        let run = shell(&format!(
            r#"yes '{board}' | {{ "$0" {command} - 2>/dev/null; echo $? >&2; }} | head -1"#
        ));
        assert_eq!(run.stderr, format!("{status}\n"), "{command} {board}");
    }
}

#[test]
fn a_timeout_holds_while_nothing_is_read_or_written() {
    for arguments in [
        &["list", "16"][..],
        &["count"],
        &["check", "-"],
        &["solve", "2000", "--format", "dimacs"],
    ] {
        let mut child = command(&[arguments, &["--timeout", "0.3"]].concat())
            .stdin(Stdio::piped())
            .spawn()
            .unwrap();
        let _open = child.stdin.take();
        assert_eq!(child.wait().unwrap().code(), Some(3), "{arguments:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn too_little_memory_is_an_error_that_names_what_is_needed() {
    for script in [
        r#""$0" solve 1e8 --seed 1"#,
        r#""$0" complete '{"n":100000000}'"#,
        r#"yes 1 | "$0" check -"#,
    ] {
        shell(&format!("ulimit -v 500000; {script}")).refused(&["memory"]);
    }
}

#[test]
fn a_grid_that_is_too_wide_is_refused_at_its_first_line() {
    let script = format!(
        r#"{{ echo Q{}; while echo; do sleep 1; done; }} | "$0" check -"#,
        ".".repeat(10_000)
    );
    shell(&script).refused(&["line 1", "10000"]);
}

#[test]
fn a_queen_may_be_both_blocked_and_excluded() {
    let puzzle = r#"{"n": 4, "queens": [[1, 1]], "blocked": [[1, 1]], "excluded_sums": [2]}"#;
    let record = &queens(&["check", puzzle, "--json"]).json()[0];
    assert_eq!(
        [&record["on_blocked"], &record["on_excluded"]],
        [&json!([[1, 1]]); 2]
    );
}
