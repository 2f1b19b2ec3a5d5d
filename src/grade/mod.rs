//! Grading all that a program printed: are these the solutions, each once, and nothing else?
//!
//! ```
//! use queens::grade::Grader;
//!
//! let verdict = Grader::new(&queens::Puzzle::new(4)?).grade("[1, 3, 0, 2]".as_bytes())?;
//! assert!(!verdict.correct);
//! assert_eq!(verdict.findings[0].to_string(), "1 of 2 solutions");
//! assert_eq!(verdict.missing[0].rows(), [2, 0, 3, 1]);
//! # Ok::<(), queens::Error>(())
//! ```

// An output is read in steps. `find` looks for boards of the task's size, `listing` checks each and
// chooses those that are the answer, and `figures` has the numbers that are left. `judge` gives the
// verdict on a program's output, and `reply` on prose. `habits` is what a program's other outputs
// teach about one.

mod causes;
mod figures;
mod find;
mod grader;
pub(crate) mod habits;
pub(crate) mod judge;
pub(crate) mod listing;
pub(crate) mod messages;
pub(crate) mod output;
mod phrases;
mod reply;
mod verdict;

pub use grader::Grader;
pub use verdict::{Expect, Flawed, Outcome, Standing, Taken, Verdict};
