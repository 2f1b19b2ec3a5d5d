//! Local search, as a course teaches it: start from a full board with attacks, and move queens
//! until none is left.
//!
//! It is quick where solutions are plentiful, but may get stuck, and so can never tell that there
//! is none.
//!
//! ```
//! use queens::local::{Method, Walk};
//!
//! let board = Walk::new(Method::MinConflicts, 100)?.seed(1).solve()?.expect("it is seldom stuck");
//! assert!(queens::Puzzle::from(&board).check().is_valid());
//! # Ok::<(), queens::Error>(())
//! ```

mod annealing;
mod genetic;
mod hill_climbing;
mod lowest;
pub(crate) mod messages;
mod method;
mod min_conflicts;
mod mover;
mod position;
mod step;
mod trials;
mod walk;

pub use method::Method;
pub use step::{Data, Gamble, GaveUp, Generation, Step};
pub use trials::{Bin, Trials};
pub use walk::{Steps, Walk};
