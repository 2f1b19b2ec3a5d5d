//! Making solutions and puzzles from nothing but n.

pub mod batch;
pub mod construction;
pub mod generator;
mod map;
mod reasoner;
pub mod recipe;
mod seating;
