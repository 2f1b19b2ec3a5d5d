//! `grade`.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

mod batches;
mod class;
mod data;
mod debugging;
mod outputs;
mod programs;
