//! Says so when a count looks like taking long.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::cli::output::note;
use crate::request::WORTH_A_NOTE;
use crate::request::format_duration;
use crate::{Control, Progress};

const LOOK_EVERY: Duration = Duration::from_secs(3);

/// Runs `count` while watching `control`'s pace.
pub fn watch<T>(control: &Control, count: impl FnOnce() -> T) -> T {
    let (counting, finished) = mpsc::channel::<()>();
    let control = control.clone();
    let _ = thread::Builder::new().spawn(move || {
        let mut before = None;
        while finished.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
            let now = control.progress();
            let seconds = before
                .replace(now)
                .and_then(|before| seconds_left(before, now));
            let time = match seconds {
                Some(f64::INFINITY) => "longer than can be estimated".into(),
                Some(seconds) if seconds > WORTH_A_NOTE => {
                    format!("roughly {}", format_duration(seconds))
                }
                _ => continue,
            };
            note!(
                "note: at its present pace this count will take {time}; Ctrl-C or --timeout ends it"
            );
            return;
        }
    });
    // The thread ends when this is dropped.
    let _counting = counting;
    count()
}

fn seconds_left(before: Progress, now: Progress) -> Option<f64> {
    // A new total means a new method, whose pace is not known yet.
    let total = now.total.filter(|_| before.total == now.total)?;
    let gained = now.done.saturating_sub(before.done);
    Some(LOOK_EVERY.as_secs_f64() * total.saturating_sub(now.done) as f64 / gained as f64)
}
