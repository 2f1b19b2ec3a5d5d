//! What a learner uses: the notations, the classic methods, `check`, `show`, `compare` and `trace`, and the docs.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

mod checking;
mod classic;
mod commands;
#[cfg(unix)]
mod docs;
mod reading;
mod round_trip;
mod shapes;
