//! From bytes to lines of data. Titles, labels, comments and brackets are set aside here, so that
//! no format has to know of them.
//!
//! | stage | gives |
//! | --- | --- |
//! | `records`, with `tidy` | lines without comments or markup, joined while a bracket is open |
//! | `labels` | the data after `board =` or `Solution 3:` |
//! | `nesting` | a line for each innermost list, and for each row of a board on one line |
//! | `lines` | those lines, with a look ahead |
//! | `cells`, `marks` | a line's numbers, or its marks |
//! | `headings` | the columns of a table that hold a board |

pub mod cells;
pub mod headings;
mod labels;
pub mod line;
pub mod lines;
pub mod marks;
mod nesting;
pub mod records;
pub mod span;
pub mod tidy;

/// A result whose error has a place in the text.
pub type Result<T> = std::result::Result<T, crate::Message>;
