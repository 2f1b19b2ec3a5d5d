//! Times writing, reading and checking huge boards, and the bitmask method: `cargo bench --bench
//! boards`.
//!
//! It reads CPU time and memory from /proc, so it runs on Linux.

mod accounts;

use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{io, thread};

use queens::classic::{Method, Search};
use queens::notation::{Format, Writer};

const QUEENS: &str = env!("CARGO_BIN_EXE_queens");

/// The result of `work`, and the CPU seconds that this process and its finished children spent on
/// it.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let seconds = || {
        accounts::own_and_children_seconds()
            .map(|(own, children)| own + children)
            .unwrap()
    };
    let before = seconds();
    (work(), seconds() - before)
}

/// Runs `solve N | check - --complete`, and returns the peak memory of the two together.
fn solve_and_check(n: usize) -> f64 {
    let mut solve = Command::new(QUEENS)
        .args(["solve", &n.to_string()])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut check = Command::new(QUEENS);
    check
        .args(["check", "-", "--complete"])
        .stdin(solve.stdout.take().unwrap())
        .stdout(Stdio::piped());
    let mut check = check.spawn().unwrap();
    let mut peaks = [0f64; 2];
    while check.try_wait().unwrap().is_none() {
        for (peak, process) in peaks.iter_mut().zip([solve.id(), check.id()]) {
            *peak = peak.max(accounts::peak_bytes(process).unwrap_or(0) as f64 / 1e6);
        }
        thread::sleep(Duration::from_millis(10));
    }
    assert!(solve.wait().unwrap().success());
    assert_eq!(
        io::read_to_string(check.stdout.take().unwrap()).unwrap(),
        format!("valid: a solution for n = {n}\n")
    );
    peaks.iter().sum()
}

/// The usual recursive counter, as a peer for the method that is written as steps.
fn count_recursively(all: u32, rows: u32, rising: u32, falling: u32) -> u128 {
    let mut free = all & !(rows | rising | falling);
    let mut count = u128::from(rows == all);
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        count += count_recursively(
            all,
            rows | queen,
            (rising | queen) >> 1,
            (falling | queen) << 1,
        );
    }
    count
}

fn main() {
    // Ten short runs take about as long as the long one, so a noisy machine treats both sides of
    // the ratio alike.
    let five_runs = || {
        timed(|| {
            (0..5)
                .map(|_| solve_and_check(10_000_000))
                .fold(0.0, f64::max)
        })
    };
    let before = five_runs();
    let (more_megabytes, more_seconds) = timed(|| solve_and_check(100_000_000));
    let after = five_runs();
    let megabytes = before.0.max(after.0);
    let seconds = (before.1 + after.1) / 10.0;
    let ratio = more_seconds / seconds;
    println!("solve 1e7 | check: {seconds:.2} s, {megabytes:.0} MB");
    println!(
        "solve 1e8 | check: {more_seconds:.2} s, {more_megabytes:.0} MB, {ratio:.1} times the time"
    );

    // OEIS A000170.
    let solutions = 2_279_184;
    let search = Search::new(Method::Bitmask, 15).unwrap();
    let (ours, our_seconds) = timed(|| search.clone().count().unwrap());
    let (peers, peer_seconds) = timed(|| count_recursively(black_box((1 << 15) - 1), 0, 0, 0));
    assert_eq!([ours, peers], [solutions; 2]);
    println!("bitmask, n = 15: {our_seconds:.2} s; a recursive counter: {peer_seconds:.2} s");

    let boards: Vec<_> = search.solutions().map(Result::unwrap).collect();
    let writer = Writer::new(Format::List);
    let mut text = Vec::new();
    let (bytes, writing_seconds) = timed(|| {
        let lengths = boards.iter().map(|board| {
            text.clear();
            writer
                .write_rows(15, board.rows().iter().copied(), black_box(&mut text))
                .unwrap();
            text.len() as u128
        });
        lengths.sum::<u128>()
    });
    assert_eq!(bytes, solutions * boards[0].to_string().len() as u128);
    println!("writing the solutions of n = 15 as lists: {writing_seconds:.2} s");

    assert!(
        seconds < 5.0 && megabytes < 400.0 && ratio <= 15.0,
        "a target is missed"
    );
}
