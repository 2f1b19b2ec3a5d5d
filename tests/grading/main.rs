//! `grade`.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

mod outputs;
