//! The progress bar on stderr, which appears only on a terminal and only once a command has taken a
//! while.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use itertools::Itertools;

use crate::message::printable;
use crate::request::format_duration;
use crate::{Control, Progress};

const DELAY: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);

static SHOWN: Mutex<Option<ProgressBar>> = Mutex::new(None);

fn shown() -> MutexGuard<'static, Option<ProgressBar>> {
    SHOWN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `write` with the bar off the screen.
pub fn suspend<T>(write: impl FnOnce() -> T) -> T {
    let bar = shown().clone();
    match bar {
        Some(bar) => bar.suspend(write),
        None => write(),
    }
}

pub fn write_note(text: std::fmt::Arguments<'_>) {
    // A file's name or a bad value may hold what a terminal would obey.
    let lines = text.to_string().split('\n').map(printable).join("\n");
    let _ = suspend(|| writeln!(io::stderr(), "{lines}"));
}

pub fn clear() {
    if let Some(bar) = shown().take() {
        bar.finish_and_clear();
    }
}

/// Runs `work` while showing `control`'s progress: a bar where the total is known, and otherwise
/// the steps so far.
pub fn show<T>(label: &str, control: &Control, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (working, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || follow(label, control, &finished));
        // The thread ends when this is dropped.
        let _working = working;
        work()
    })
}

fn follow(label: &str, control: &Control, finished: &Receiver<()>) {
    let started = Instant::now();
    let mut pause = DELAY;
    // Work restored from a checkpoint took no time, so the pace is measured from the first look.
    let mut first_look: Option<(Instant, Progress)> = None;
    while finished.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
        let progress = control.progress();
        first_look.take_if(|(_, first)| first.total != progress.total);
        let (seen_at, first) = *first_look.get_or_insert((Instant::now(), progress));
        let pace =
            progress.done.saturating_sub(first.done) as f64 / seen_at.elapsed().as_secs_f64();
        draw(label, progress, started.elapsed(), pace);
        pause = TICK;
    }
    clear();
}

fn draw(label: &str, Progress { done, total }: Progress, elapsed: Duration, steps_per_second: f64) {
    let elapsed = format_duration(elapsed.as_secs() as f64);
    let (template, message) = match total {
        Some(total) if steps_per_second > 0.0 => {
            let left =
                format_duration((total.saturating_sub(done) as f64 / steps_per_second).ceil());
            (
                "{prefix} {bar:30} {percent:>3}% {msg}",
                format!("{elapsed} gone, {left} left"),
            )
        }
        Some(_) => (
            "{prefix} {bar:30} {percent:>3}% {msg}",
            format!("{elapsed} gone"),
        ),
        None if done == 0 => ("{spinner} {prefix}: {msg}", elapsed),
        None => (
            "{spinner} {prefix}: {msg}",
            format!("{} steps in {elapsed}", HumanCount(done)),
        ),
    };
    let bar = shown()
        .get_or_insert_with(|| ProgressBar::new(0).with_prefix(label.to_owned()))
        .clone();
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style);
    }
    bar.update(|state| {
        state.set_len(total.unwrap_or(0));
        state.set_pos(done);
    });
    bar.set_message(message);
}
