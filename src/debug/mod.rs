//! Shows a learner where their own Python program goes wrong, and how to mend it.
//!
//! ```no_run
//! # #[cfg(feature = "cli")] {
//! use queens::program::{Examiner, Program};
//!
//! let diagnosis = Examiner::new().debug(&Program::python_file("mine.py")?)?;
//! println!("line {:?}: {:?}", diagnosis.line(), diagnosis.cause());
//! # }
//! # Ok::<(), queens::Error>(())
//! ```
//!
//! Nothing is claimed that was not seen in a run, or tested by one.

// `diagnosis` takes the three steps. `trace` is the record of a run, in which `moments` and
// `testers` look for the first error. `mend` tries edits.

pub(crate) mod diagnosis;
mod mend;
pub(crate) mod messages;
mod mistakes;
mod moments;
mod testers;
pub(crate) mod trace;

pub use diagnosis::Diagnosis;
pub use mend::Mend;
pub use moments::Moment;
