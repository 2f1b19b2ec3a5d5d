//! The methods of the textbooks, step by step.
//!
//! Each method is written once, in its own file, as a source of [`Step`]s. Counting, listing and
//! tracing all read it.
//!
//! ```
//! use queens::classic::{Method, Search};
//!
//! let cost = Search::new(Method::Backtrack, 8)?.cost()?;
//! assert_eq!((cost.solutions, cost.boards, cost.placements), (92, 2496, 15720));
//!
//! let first = Search::new(Method::Bitmask, 8)?.solutions().next().unwrap()?;
//! assert_eq!(first.rows(), [0, 4, 7, 5, 2, 6, 1, 3]);
//! # Ok::<(), queens::Error>(())
//! ```

mod backtrack;
mod bitmask;
mod dancing_links;
mod domains;
mod exhaustive;
mod forward_checking;
mod full_boards;
mod large;
mod matrix;
mod method;
mod mrv;
mod odometer;
mod permutations;
mod pick;
mod probes;
mod profile;
mod search;
mod source;
mod start;
mod step;
mod steps;

pub use large::Large;
pub use method::Method;
pub(crate) use method::{Moves, Reach};
pub use pick::{Pick, TieBreak};
pub use probes::{TreeEstimate, estimate_tree};
pub use profile::profile;
pub use search::{Search, Solutions};
pub use step::{Cost, Data, Step};
pub use steps::Steps;
