//! Completing, counting, drawing and generating, under every rule.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

mod batches;
mod cliffs;
mod commands;
mod counting;
mod oracle;
mod puzzles;
mod rules;
mod sampling;
