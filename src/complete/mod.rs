//! Finishing partial boards, and making solutions and puzzles.
//!
//! ```
//! use queens::complete::{Completer, Completion};
//! use queens::{Puzzle, Square};
//!
//! let puzzle = Puzzle::new(8)?.with_queens([Square::new(1, 4), Square::new(7, 0)])?;
//! match Completer::new(&puzzle).complete()? {
//!     Completion::Solved(board) => assert_eq!(board.rows(), [2, 4, 1, 7, 5, 3, 6, 0]),
//!     Completion::Impossible(reason) => println!("impossible: {reason}"),
//!     Completion::Unknown => println!("stopped first"),
//! }
//! assert_eq!(Completer::new(&puzzle).count()?, 1);
//! # Ok::<(), queens::Error>(())
//! ```

mod bound;
mod completer;
mod counting;
mod exact;
mod explain;
mod final_check;
mod lines;
mod listing;
mod local;
pub(crate) mod logic;
mod make;
pub(crate) mod messages;
mod outcome;
mod reduced;
mod strategy;
mod symmetric;
#[cfg(test)]
mod tests;
mod torus;
mod tuning;
mod uniform;

pub use self::completer::Completer;
pub use self::counting::Forced;
pub use self::listing::Completions;
pub use self::logic::Difficulty;
pub use self::make::batch::Puzzles;
pub use self::make::construction::Construction;
pub use self::make::generator::Generator;
pub use self::make::recipe::Generated;
pub use self::outcome::{Completion, Decider, Effort, Reason};
pub use self::symmetric::{Symmetric, Turn};
