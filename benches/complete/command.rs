//! Runs the real binary, and checks what it printed.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use queens::Puzzle;
use queens::notation::Reader;

use crate::Result;
use crate::accounts::{TICK, own_and_children_seconds, peak_bytes};

pub struct Timing {
    pub status: i32,
    /// The whole process's processor time on Linux, and elsewhere its time by the clock.
    pub seconds: f64,
    /// Known only on Linux, and only for a run that lasts.
    pub peak_bytes: Option<u64>,
}

/// Runs `queens` with its stdout in `output`. The fastest of up to five runs counts, while they are
/// short.
pub fn time(arguments: &[&str], output: &Path) -> Result<Timing> {
    let started = Instant::now();
    let mut best = once(arguments, output)?;
    for _ in (1..5).take_while(|_| started.elapsed() < Duration::from_secs(3)) {
        let timing = once(arguments, output)?;
        best = if timing.seconds < best.seconds {
            timing
        } else {
            best
        };
    }
    Ok(best)
}

fn once(arguments: &[&str], output: &Path) -> Result<Timing> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
    command
        .args(arguments)
        .stdout(File::create(output)?)
        .stderr(Stdio::piped());
    let started = Instant::now();
    let before = children_seconds();
    let mut child = command.spawn()?;
    let id = child.id();
    let (running, ended) = mpsc::channel::<()>();
    let watcher = thread::spawn(move || {
        let mut peak = None;
        while ended.recv_timeout(Duration::from_millis(20)) == Err(RecvTimeoutError::Timeout) {
            peak = peak.max(peak_bytes(id));
        }
        peak
    });
    // Stderr closes as the process ends, and its accounts can be read until it is waited for.
    io::copy(
        &mut child.stderr.take().ok_or("no stderr")?,
        &mut io::sink(),
    )?;
    let main_thread = main_thread_seconds(id);
    let status = child.wait()?.code().unwrap_or(-1);
    let seconds = match (main_thread, before, children_seconds()) {
        // The total of all threads is coarse, so it counts only where it clearly shows more.
        (Some(main), Some(before), Some(after)) if after - before > main + 2.0 * TICK => {
            after - before
        }
        (Some(main), ..) => main,
        _ => started.elapsed().as_secs_f64(),
    };
    drop(running);
    Ok(Timing {
        status,
        seconds,
        peak_bytes: watcher.join().ok().flatten(),
    })
}

fn main_thread_seconds(process: u32) -> Option<f64> {
    let accounts = fs::read_to_string(format!("/proc/{process}/schedstat")).ok()?;
    Some(accounts.split(' ').next()?.parse::<f64>().ok()? / 1e9).filter(|&seconds| seconds > 0.0)
}

/// The processor time of the children that have ended.
pub fn children_seconds() -> Option<f64> {
    own_and_children_seconds().map(|(_, children)| children)
}

pub fn read(path: &Path) -> Result<Puzzle> {
    Ok(Reader::new()
        .read(File::open(path)?)
        .next()
        .ok_or("no board")??
        .puzzle)
}

/// Returns the board in `output`, having asserted that it completes `puzzle`.
pub fn read_completion(output: &Path, puzzle: &Puzzle) -> Result<Puzzle> {
    let board = read(output)?;
    let check = board.check();
    assert!(
        board.n() == puzzle.n() && check.is_valid() && check.is_complete(),
        "the board is no solution"
    );
    assert!(
        board.queens().iter().all(|&queen| puzzle.allows(queen)),
        "a queen stands where none may"
    );
    assert!(
        puzzle
            .queens()
            .iter()
            .all(|&queen| board.queens()[queen.column as usize] == queen),
        "a queen has moved"
    );
    Ok(board)
}

pub fn text(path: &Path) -> Result<&str> {
    Ok(path.to_str().ok_or("a path is not UTF-8")?)
}
