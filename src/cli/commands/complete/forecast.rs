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
        let mut before: Option<Progress> = None;
        while finished.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
            let now = control.progress();
            // A new total means a new method, whose pace is not known yet.
            if let (Some(before), Some(total)) = (before.filter(|before| before.total == now.total), now.total) {
                let gained = now.done.saturating_sub(before.done);
                let seconds = LOOK_EVERY.as_secs_f64() * total.saturating_sub(now.done) as f64 / gained as f64;
                if seconds > WORTH_A_NOTE {
                    let time = if gained == 0 {
                        "longer than can be estimated".into()
                    } else {
                        format!("roughly {}", format_duration(seconds))
                    };
                    return note!("note: at its present pace this count will take {time}; Ctrl-C or --timeout ends it");
                }
            }
            before = Some(now);
        }
    });
    let _counting = counting;
    count()
}
