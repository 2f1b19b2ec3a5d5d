//! Reading and writing boards as people write them.
//!
//! ```
//! use queens::notation::{Format, Writer};
//!
//! let puzzle: queens::Puzzle = "a3 b1 c4 d2".parse()?;
//! assert_eq!(Writer::new(Format::Fen).to_string(&puzzle)?, "2Q1/Q3/3Q/1Q2");
//! # Ok::<(), queens::Error>(())
//! ```

mod options;
mod read;
mod write;

pub use options::{Axis, Base, Format, Notation};
#[doc(hidden)]
pub use read::Values;
pub(crate) use read::{Item, Span, decoded, messages as reading_messages, pattern};
pub use read::{Reader, Reading, Readings};
pub use write::Writer;
