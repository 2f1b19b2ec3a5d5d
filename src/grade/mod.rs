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

mod answer;
mod claims;
mod grader;
pub(crate) mod messages;
mod patterns;
mod verdict;

pub use grader::Grader;
pub use verdict::{Expect, Flawed, Verdict};
