//! Running a learner's program, and grading what it does.
//!
//! ```no_run
//! # #[cfg(feature = "cli")] {
//! use queens::program::{Examiner, Program};
//!
//! let report = Examiner::new().examine(&Program::python_file("mine.py")?)?;
//! println!("{report}");
//! # }
//! # Ok::<(), queens::Error>(())
//! ```

// `run` says what one run gives. `python` has a Python program run by the package in
// `queens_runner`, and `process` starts processes. `plan` chooses the tasks, `examine` runs and
// judges them, and `report` words the result.

pub(crate) mod examine;
#[cfg(feature = "cli")]
mod examiner;
#[cfg_attr(
    not(feature = "cli"),
    allow(
        dead_code,
        reason = "some are about processes, which only that feature starts"
    )
)]
pub(crate) mod messages;
pub(crate) mod plan;
#[cfg(feature = "cli")]
pub(crate) mod process;
#[doc(hidden)]
pub mod python;
mod report;
#[doc(hidden)]
pub mod run;

#[cfg(feature = "cli")]
pub use examiner::{Examiner, Program};
pub use report::{Report, Test};
