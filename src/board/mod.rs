//! Boards, puzzles and squares, and the check of a board.
//!
//! Columns and rows count from 0, and row 0 is on top.

mod check;
mod conflict;
mod full;
mod geometry;
pub(crate) mod messages;
mod parts;
mod puzzle;
pub(crate) mod regions;
pub(crate) mod rules;
mod square;
mod symmetry;

pub use check::Check;
pub use conflict::{Cause, Conflict, Line, Obstacle};
pub use full::Board;
pub use parts::Parts;
pub use puzzle::Puzzle;
pub use rules::Rules;
pub use square::Square;
pub use symmetry::Symmetry;
