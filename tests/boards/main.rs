//! The notations, `check` and `show`.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/properties.rs"]
mod properties;

mod checking;
mod commands;
mod fidelity;
mod reading;
mod round_trip;
mod shapes;
