//! What a learner uses: the notations, the classic methods, `check`, `show`, `compare` and `trace`, and the docs.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

mod checking;
mod classic;
mod commands;
#[cfg(unix)]
mod docs;
#[cfg(unix)]
mod endings;
mod experiments;
mod grading;
mod reading;
mod round_trip;
mod shapes;
