//! Estimating a count and its cost.

use std::fmt;
use std::time::Duration;

use serde::Serialize;

use super::{Join, messages};
use crate::count::Kernel;
use crate::request::wire::as_text;
use crate::request::{format_bytes, format_duration};
use crate::{Control, Error, Message, Result};

/// Long enough for an estimate within some percent on any board, and short enough to wait for.
const USUAL_TIME: Duration = Duration::from_secs(10);

/// An estimate of the count of an empty board of any size.
#[derive(Clone, Copy, Debug)]
pub struct Estimation {
    join: Join,
    time: Duration,
    seed: u64,
}

/// The answer to an [`Estimation`]. Each error is one standard error.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Estimated {
    pub n: usize,
    pub count_estimate: f64,
    pub count_error: f64,
    pub core_seconds: f64,
    pub core_seconds_error: f64,
    pub memory_bytes: u64,
    pub samples: usize,
    #[serde(serialize_with = "as_text")]
    pub kernel: Kernel,
    pub threads: usize,
}

impl Estimation {
    pub(super) fn new(join: Join, time: Option<Duration>, seed: u64) -> Self {
        Self {
            join,
            time: time.unwrap_or(USUAL_TIME),
            seed,
        }
    }

    /// Refuses at once a size that the memory does not allow.
    pub fn check(&self, n: usize) -> Result<()> {
        self.join.engine(n).map(drop)
    }

    /// The estimate, or else why the time was too short for one.
    pub fn run(&self, n: usize, control: &Control) -> Result<Result<Estimated, Message>> {
        let engine = self.join.engine(n)?;
        let estimate = match engine.estimate(self.time, self.seed, control) {
            Err(Error::Stopped) if !control.is_stopped() => {
                let time = format_duration(self.time.as_secs_f64());
                return Ok(Err(messages::too_little(n, time)));
            }
            estimate => estimate?,
        };
        Ok(Ok(Estimated {
            n,
            count_estimate: estimate.count,
            count_error: estimate.count_error,
            core_seconds: estimate.core_seconds,
            core_seconds_error: estimate.core_seconds_error,
            memory_bytes: estimate.memory_bytes,
            samples: estimate.samples,
            kernel: engine.kernel(),
            threads: engine.threads(),
        }))
    }
}

impl fmt::Display for Estimated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let solutions = if self.count_error == 0.0 {
            format!("{:.0}", self.count_estimate)
        } else {
            format!("about {:.3e}", self.count_estimate)
        };
        write!(
            f,
            "n = {}: {solutions}{} solutions, {}{} on one core, up to {} of memory",
            self.n,
            plus_or_minus(self.count_error, self.count_estimate),
            format_duration(self.core_seconds),
            plus_or_minus(self.core_seconds_error, self.core_seconds),
            format_bytes(self.memory_bytes),
        )
    }
}

fn plus_or_minus(error: f64, value: f64) -> String {
    if error == 0.0 {
        return String::new();
    }
    format!(" ± {:.1}%", 100.0 * error / value)
}
