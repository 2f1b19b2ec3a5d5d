//! Runs the real binary.
#![allow(dead_code, reason = "each test program uses a part of this")]

use std::io::Write;
use std::process::{Command, Output, Stdio};

/// What a finished run printed.
#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Run {
            status: output.status.code().unwrap_or(-1),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

impl Run {
    /// Asserts success and returns stdout without its last line break.
    #[track_caller]
    pub fn ok(&self) -> &str {
        assert_eq!(self.status, 0, "{self:?}");
        self.stdout.strip_suffix('\n').unwrap_or(&self.stdout)
    }

    /// Asserts exit status 2, nothing on stdout, and each of `phrases` on stderr.
    #[track_caller]
    pub fn refused(&self, phrases: &[&str]) {
        assert_eq!((self.status, self.stdout.as_str()), (2, ""), "{self:?}");
        for phrase in phrases {
            assert!(
                self.stderr.contains(phrase),
                "{phrase:?} is not in {:?}",
                self.stderr
            );
        }
    }

    /// Each line of stdout as JSON.
    #[track_caller]
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

/// The binary with its output piped, ready to start.
pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
    command
        .args(arguments)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn queens(arguments: &[&str]) -> Run {
    command(arguments).output().unwrap().into()
}

pub fn queens_with_input(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = command(arguments).stdin(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref().to_vec();
    // A refusal may come before all of the input is read.
    std::thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap().into()
}
