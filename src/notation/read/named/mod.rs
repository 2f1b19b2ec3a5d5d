//! The notations that have a name and a grammar of their own.

pub mod fen;
pub mod json;
pub mod parameters;
