//! Boards, puzzles and squares, and the check of a board. Columns and rows count from 0, and row 0 is on top.

mod attack;
mod check;
mod full;
mod parts;
mod puzzle;
mod square;
mod symmetry;

pub use attack::{Attack, Line, Obstacle};
pub use check::Check;
pub use full::Board;
pub use parts::Parts;
#[cfg(test)]
pub(crate) use parts::TEMPLATES;
pub use puzzle::Puzzle;
pub use square::Square;
pub use symmetry::Symmetry;
