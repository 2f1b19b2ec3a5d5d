//! Making solutions and puzzles from nothing but n.

pub mod construction;
pub mod generator;
