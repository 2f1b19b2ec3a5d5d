//! Reading and writing boards as people write them.
//!
//! ```
//! use queens::notation::{Format, Writer};
//!
//! let puzzle: queens::Puzzle = "a3 b1 c4 d2".parse()?;
//! assert_eq!(Writer::new(Format::Fen).to_string(&puzzle)?, "2Q1/Q3/3Q/1Q2");
//! # Ok::<(), queens::Error>(())
//! ```

// Reading goes in stages that each pull from the one before, so that boards stream. `text` cuts the
// input into lines and sets aside what stands round a board. `detect` asks each of the `formats`
// whether the next lines are its own. `items` has that format read them, and accounts for the rest.

pub(crate) mod context;
mod detect;
mod formats;
mod items;
pub(crate) mod messages;
mod options;
mod reader;
mod sheet;
pub(crate) mod text;
mod writer;

pub(crate) use formats::json::Setting;
#[cfg(feature = "cli")]
pub(crate) use formats::json::{Compact, Spaced, Written};
pub(crate) use items::Item;
pub use options::{Axis, Base, Encoding, Format, Notation};
pub use reader::{Reader, Reading, Readings};
pub use sheet::Sheet;
pub use writer::Writer;
