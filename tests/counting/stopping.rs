//! Timeouts, signals and `kill -9`, on real processes.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::Duration;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::common::{Run, command, queens};
use crate::published;

fn signal(child: &Child, name: &str) {
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -{name} {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
}

fn lines(file: &Path) -> usize {
    fs::read(file).map_or(0, |bytes| {
        bytes.iter().filter(|&&byte| byte == b'\n').count()
    })
}

/// Waits until the file has that many lines, or the child has ended.
fn await_lines(child: &mut Child, file: &Path, wanted: usize) {
    while lines(file) < wanted && child.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(1));
    }
}

#[test]
fn a_timeout_reaches_inside_any_count() {
    for flags in [
        &["22"][..],
        &["29"],
        &["30", "--fundamental"],
        &["30", "--method", "bitmask"],
        &["12", "--method", "exhaustive"],
    ] {
        let run = queens(&[&["count", "--timeout", "0.3"], flags].concat());
        assert_eq!((run.status, run.stdout.as_str()), (3, ""), "{flags:?}");
    }
}

#[test]
fn a_long_count_says_how_long_it_expects_and_a_signal_ends_it() {
    for (name, status, flags) in [
        ("INT", 130, &["26"][..]),
        ("TERM", 143, &["24", "--method", "bitmask"]),
    ] {
        let mut child = command(&[&["count"], flags].concat()).spawn().unwrap();
        let mut stderr = BufReader::new(child.stderr.take().unwrap()).lines();
        assert!(
            stderr
                .next()
                .unwrap()
                .unwrap()
                .contains("is expected to take about")
        );
        signal(&child, name);
        let run = Run::from(child.wait_with_output().unwrap());
        assert_eq!((run.status, run.stdout.as_str()), (status, ""));
    }
}

#[test]
fn a_count_that_is_killed_again_and_again_ends_right() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("q19.ckpt");
    let arguments = ["count", "19", "--checkpoint", file.to_str().unwrap()];
    let mut random = TestRng::from_seed(RngAlgorithm::XorShift, &[7; 16]);
    for round in 0..12 {
        let flags = [
            ["--threads", "1"],
            ["--threads", "3"],
            ["--kernel", "portable"],
            ["--memory", "12M"],
        ][round % 4];
        let mut child = command(&[&arguments[..], &flags].concat()).spawn().unwrap();
        let before = lines(&file);
        await_lines(
            &mut child,
            &file,
            before + 2 + random.next_u32() as usize % 8,
        );
        sleep(Duration::from_micros(random.next_u64() % 20_000));
        let (name, status) = [("KILL", -1), ("INT", 130), ("TERM", 143)][round % 3];
        if child.try_wait().unwrap().is_none() {
            signal(&child, name);
        }
        let run = Run::from(child.wait_with_output().unwrap());
        // On a very fast machine the count may be done first.
        assert!(
            run.status == status || run.ok() == published::count(19),
            "{run:?}"
        );
        assert!(lines(&file) >= before);
    }
    assert_eq!(queens(&arguments).ok(), published::count(19));
    assert_eq!(queens(&arguments).ok(), published::count(19));
    let whole = fs::read(&file).unwrap();
    fs::write(&file, &whole[..whole.len() - 3]).unwrap();
    assert_eq!(queens(&arguments).ok(), published::count(19));
    assert_eq!(queens(&["merge", arguments[3]]).ok(), published::count(19));
}

#[test]
fn a_second_process_is_refused_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("q27.ckpt");
    let arguments = [
        "count",
        "27",
        "--threads",
        "1",
        "--checkpoint",
        file.to_str().unwrap(),
    ];
    let mut first = command(&arguments).spawn().unwrap();
    await_lines(&mut first, &file, 1);
    let second = queens(&[&arguments[..], &["--timeout", "60"]].concat());
    first.kill().unwrap();
    first.wait().unwrap();
    second.refused(&["q27.ckpt", "in use"]);
}

#[test]
fn a_full_disk_keeps_the_finished_work() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("q17.ckpt");
    let arguments = ["count", "17", "--checkpoint", file.to_str().unwrap()];
    let limited = Command::new("sh")
        .args([
            "-c",
            r#"ulimit -f 5; exec "$0" "$@""#,
            env!("CARGO_BIN_EXE_queens"),
        ])
        .args(arguments)
        .output();
    Run::from(limited.unwrap()).refused(&["q17.ckpt", "cannot write"]);
    assert!(lines(&file) > 10);
    let resumed = queens(&arguments);
    assert_eq!(resumed.ok(), published::count(17));
    assert!(resumed.stderr.contains("resuming"));
}
