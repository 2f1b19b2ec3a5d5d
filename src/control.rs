//! The one handle through which engines report progress and learn that they must stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crate::clock::Instant;
use crate::{Error, Result};

/// Stops a long call and watches its progress, from any thread. Clones share their state.
///
/// ```
/// let control = queens::Control::new();
/// control.clone().stop();
/// assert!(control.is_stopped());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<State>);

#[derive(Debug, Default)]
struct State {
    parent: Option<Control>,
    deadline: Option<Instant>,
    /// How many of the parent's steps this one's total is worth.
    worth: u64,
    stopped: AtomicBool,
    done: AtomicU64,
    total: AtomicU64,
}

/// How far a call has come, in steps of its own choosing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Steps finished.
    pub done: u64,
    /// Steps in all, where the call can tell.
    pub total: Option<u64>,
}

impl Control {
    /// A control that runs until [`stop`](Self::stop) is called.
    pub fn new() -> Self {
        Self::default()
    }

    /// A control that also stops by itself, `timeout` from now.
    pub fn with_timeout(timeout: Duration) -> Self {
        Self::new().child(Some(timeout))
    }

    /// A control with its own progress, which stops when this one does but can also stop alone.
    pub(crate) fn child(&self, timeout: Option<Duration>) -> Self {
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        Self(Arc::new(State {
            parent: Some(self.clone()),
            deadline,
            ..State::default()
        }))
    }

    /// A child for a part of the work, whose whole progress is so many `steps` of this one's.
    pub(crate) fn part(&self, steps: u64) -> Self {
        Self(Arc::new(State {
            parent: Some(self.clone()),
            worth: steps,
            ..State::default()
        }))
    }

    /// Asks every call that holds this control to return soon.
    pub fn stop(&self) {
        self.0.stopped.store(true, Relaxed);
    }

    /// Whether [`stop`](Self::stop) was called or the time ran out.
    pub fn is_stopped(&self) -> bool {
        self.0.stopped.load(Relaxed)
            || self
                .0
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
            || self.0.parent.as_ref().is_some_and(Self::is_stopped)
    }

    /// How far the current call has come.
    pub fn progress(&self) -> Progress {
        let total = self.0.total.load(Relaxed);
        Progress {
            done: self.0.done.load(Relaxed),
            total: (total > 0).then_some(total),
        }
    }

    /// May read the clock, so hot loops call it only every few thousand steps.
    pub(crate) fn check(&self) -> Result<()> {
        if self.is_stopped() {
            Err(Error::Stopped)
        } else {
            Ok(())
        }
    }

    /// Starts the progress afresh.
    pub(crate) fn begin(&self, total: Option<u64>) {
        self.0.done.store(0, Relaxed);
        self.0.total.store(total.unwrap_or(0), Relaxed);
    }

    /// Adds to the progress, and to the parent's where this is a [`part`](Self::part) of it.
    pub(crate) fn advance(&self, steps: u64) {
        let before = self.0.done.fetch_add(steps, Relaxed);
        let Some(parent) = &self.0.parent else {
            return;
        };
        if self.0.worth > 0
            && let Some(total) = self.progress().total
        {
            let in_parents_steps = |done: u64| {
                (u128::from(done) * u128::from(self.0.worth) / u128::from(total)) as u64
            };
            parent.advance(in_parents_steps(before + steps) - in_parents_steps(before));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_child_stops_with_its_parent_but_not_the_reverse() {
        let parent = Control::new();
        let first = parent.child(None);
        let second = parent.child(Some(Duration::MAX));
        first.stop();
        assert!(!parent.is_stopped() && !second.is_stopped());
        parent.stop();
        assert!(second.is_stopped());
    }

    #[test]
    fn a_timeout_stops_it() {
        assert_eq!(
            Control::with_timeout(Duration::ZERO).check(),
            Err(Error::Stopped)
        );
    }
}
