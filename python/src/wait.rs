//! Running an engine without the GIL, where Ctrl-C can still reach it.
//!
//! Python handles signals only on its main thread, and only when asked. So the engine gets a thread
//! of its own, and the calling thread wakes now and then to ask.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use pyo3::prelude::*;
use queens::Control;

use crate::errors::OrRaise;

const POLL: Duration = Duration::from_millis(50);
/// How long a stopped engine has to let go of its files. One that takes longer ends in the
/// background.
const GRACE: Duration = Duration::from_millis(500);
/// What the command line's main thread has.
const STACK_BYTES: usize = 8 << 20;

/// Called as `watch(done, total)` while an engine runs. An exception from it stops the engine, as a
/// timeout does.
pub type Watch<'py> = Bound<'py, PyAny>;

/// Runs `work` with a control of its own.
pub fn watched<T: Send + 'static>(
    watch: &Watch<'_>,
    work: impl FnOnce(&Control) -> queens::Result<T> + Send + 'static,
) -> PyResult<T> {
    let control = Control::new();
    watched_through(watch, &control.clone(), move || work(&control))
}

/// Runs `work`, which already holds `control`.
pub fn watched_through<T: Send + 'static>(
    watch: &Watch<'_>,
    control: &Control,
    work: impl FnOnce() -> queens::Result<T> + Send + 'static,
) -> PyResult<T> {
    let report = || {
        let progress = control.progress();
        watch.call1((progress.done, progress.total)).map(drop)
    };
    wait(watch.py(), control, report, work)
}

/// Runs work whose time follows from its size. Quick work is not worth a thread.
pub fn sized<T: Send + 'static>(
    py: Python<'_>,
    is_quick: bool,
    work: impl FnOnce(&Control) -> queens::Result<T> + Send + 'static,
) -> PyResult<T> {
    let control = Control::new();
    if is_quick {
        return py.detach(|| work(&control)).or_raise();
    }
    wait(py, &control.clone(), || Ok(()), move || work(&control))
}

fn wait<T: Send + 'static>(
    py: Python<'_>,
    control: &Control,
    report: impl Fn() -> PyResult<()>,
    work: impl FnOnce() -> queens::Result<T> + Send + 'static,
) -> PyResult<T> {
    let (sender, mut receiver) = mpsc::channel();
    let engine = thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(move || drop(sender.send(work())))?;
    let mut receive = |patience| {
        let receiver = &mut receiver;
        py.detach(move || receiver.recv_timeout(patience))
    };
    loop {
        match receive(POLL) {
            Ok(result) => return result.or_raise(),
            Err(RecvTimeoutError::Disconnected) => {
                panic::resume_unwind(engine.join().expect_err("it sent nothing"))
            }
            Err(RecvTimeoutError::Timeout) => {}
        }
        if let Err(exception) = py.check_signals().and_then(|()| report()) {
            control.stop();
            let _ = receive(GRACE);
            return Err(exception);
        }
    }
}
