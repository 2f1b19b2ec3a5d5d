//! Boards, puzzles and squares, and the check of a board. Columns and rows count from 0, and row 0 is on top.

mod attack;
mod check;
mod conflict;
mod full;
pub(crate) mod messages;
mod parts;
mod puzzle;
pub(crate) mod regions;
mod rules;
mod square;
mod symmetry;

pub use attack::{Attack, Line, Obstacle};
pub use check::Check;
pub use conflict::{Cause, Conflict};
pub use full::Board;
#[cfg(test)]
pub(crate) use messages::TEMPLATES;
pub use parts::Parts;
pub use puzzle::Puzzle;
pub use rules::Rules;
pub use square::Square;
pub use symmetry::Symmetry;
