//! The methods of a course: `compare`, `trace`, `trials` and `tree`.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/properties.rs"]
mod properties;

mod classic;
mod commands;
mod experiments;
