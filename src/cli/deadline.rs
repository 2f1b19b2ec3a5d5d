//! The one way that a command is ended early: by Ctrl-C, SIGTERM or `--timeout`.
//!
//! Each stops the command's [`Control`], which engines and the output mind. A command that cannot,
//! because it waits for its input or for a reader, is ended from here.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;
use std::{process, thread};

use super::progress;
use crate::Control;
use crate::request::limits;

/// The time that a stopped command has to end by itself, or to write more of a result that it found
/// in time.
const GRACE: Duration = Duration::from_millis(500);

static SIGNAL_STATUS: OnceLock<u8> = OnceLock::new();
static LAST_WORDS: Mutex<String> = Mutex::new(String::new());
static WRITES: AtomicU64 = AtomicU64::new(0);

/// The `--timeout` flag.
#[derive(clap::Args, Default)]
pub struct Timeout {
    /// Give up after this many seconds, with exit status 3
    #[arg(long = "timeout", value_name = "SECONDS", value_parser = limits::seconds, allow_negative_numbers = true)]
    pub duration: Option<Duration>,
}

/// Starts the clock, and listens for signals.
pub fn start(timeout: Option<Duration>) -> Control {
    let control = Control::new().child(timeout);
    watch_signals(&control);
    if let Some(timeout) = timeout {
        let _ = thread::Builder::new().spawn(move || {
            thread::sleep(timeout);
            while has_written_within(GRACE) {}
            end()
        });
    }
    control
}

/// Sets what stdout gets if the command is stopped, in place of the result that it owes.
pub fn leave_last_words(words: String) {
    *LAST_WORDS.lock().unwrap_or_else(PoisonError::into_inner) = words;
}

pub fn take_last_words() -> String {
    std::mem::take(&mut LAST_WORDS.lock().unwrap_or_else(PoisonError::into_inner))
}

/// Tells that a part of a result has gone out.
pub fn mark_write() {
    WRITES.fetch_add(1, Relaxed);
}

/// The exit status of a command that was stopped. Unless a signal did that, stderr says so.
pub fn stopped_status() -> u8 {
    progress::clear();
    SIGNAL_STATUS.get().copied().unwrap_or_else(|| {
        progress::write_note(format_args!(
            "the time ran out first; give a larger --timeout to go further"
        ));
        3
    })
}

fn has_written_within(time: Duration) -> bool {
    let before = WRITES.load(Relaxed);
    thread::sleep(time);
    WRITES.load(Relaxed) != before
}

/// The streams may be the very pipes that nobody reads, so the last words get a moment and no more.
fn end() -> ! {
    let _ = thread::Builder::new().spawn(|| io::stdout().write_all(take_last_words().as_bytes()));
    let _ = thread::Builder::new().spawn(stopped_status);
    thread::sleep(GRACE / 5);
    process::exit(SIGNAL_STATUS.get().map_or(3, |&status| status.into()))
}

#[cfg(unix)]
fn watch_signals(control: &Control) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

    // Should this fail, the signals keep their default effect, which also ends the program.
    let Ok(mut signals) =
        signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXFSZ])
    else {
        return;
    };
    let control = control.clone();
    let _ = thread::Builder::new().spawn(move || {
        // With SIGXFSZ caught, a file that hits its size limit gives an error to report, as a full
        // disk does.
        if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
            stop_on_signal(128 + signal as u8, &control);
        }
    });
}

#[cfg(not(unix))]
fn watch_signals(control: &Control) {
    /// What a shell on Unix reports after Ctrl-C.
    const INTERRUPTED: u8 = 130;
    let control = control.clone();
    // Should this fail, Ctrl-C keeps its default effect, which also ends the program.
    let _ = ctrlc::set_handler(move || stop_on_signal(INTERRUPTED, &control));
}

fn stop_on_signal(status: u8, control: &Control) {
    SIGNAL_STATUS.get_or_init(|| status);
    control.stop();
    thread::sleep(GRACE);
    end()
}
