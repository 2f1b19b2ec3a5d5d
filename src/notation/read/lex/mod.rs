//! From bytes to lines of known kinds, each judged by its own text.

mod brackets;
pub mod cells;
pub mod columns;
mod drawn;
pub mod entries;
pub mod line;
pub mod lines;
pub mod maps;
pub mod objects;
pub mod records;
pub mod signatures;
pub mod wrappers;
