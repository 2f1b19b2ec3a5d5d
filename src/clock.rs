//! The time, by the clock and by the CPU. WebAssembly has neither, so there the host lends a clock.

use std::time::Duration;

#[cfg(not(target_family = "wasm"))]
use cpu_time::{ProcessTime, ThreadTime};

#[cfg(target_family = "wasm")]
use self::lent::{Instant as ProcessTime, Instant as ThreadTime};
#[cfg(not(target_family = "wasm"))]
pub(crate) use std::time::Instant;

#[cfg(target_family = "wasm")]
pub(crate) use self::lent::Instant;
#[cfg(target_family = "wasm")]
pub use self::lent::lend_clock;

#[cfg(target_family = "wasm")]
mod lent {
    use std::sync::OnceLock;
    use std::time::Duration;

    static CLOCK: OnceLock<fn() -> Duration> = OnceLock::new();

    /// Gives the engines a clock, which tells the time since any fixed moment. Without one, no
    /// timeout ever runs out.
    pub fn lend_clock(now: fn() -> Duration) {
        CLOCK.get_or_init(|| now);
    }

    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub(crate) struct Instant(Duration);

    impl Instant {
        pub fn now() -> Self {
            Self(CLOCK.get().map_or(Duration::ZERO, |now| now()))
        }

        pub fn elapsed(&self) -> Duration {
            Self::now().0.saturating_sub(self.0)
        }

        pub fn checked_add(self, time: Duration) -> Option<Self> {
            self.0.checked_add(time).map(Self)
        }
    }
}

/// Measures the CPU time of the thread that started it.
///
/// Costs are measured with this, since the clock also runs while a busy machine serves others.
pub(crate) struct CpuTimer(ThreadTime);

impl CpuTimer {
    pub fn start() -> Self {
        Self(ThreadTime::now())
    }

    /// This asks the system, so it is too slow for an inner loop.
    pub fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }
}

/// What `work` gives, and the CPU time that it took on this thread.
pub(crate) fn time<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let timer = CpuTimer::start();
    let result = work();
    (result, timer.elapsed())
}

/// What `work` gives, and the CPU time that all of this process's threads took meanwhile.
pub(crate) fn time_of_process<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = ProcessTime::now();
    let result = work();
    (result, started.elapsed())
}
