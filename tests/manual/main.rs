//! What holds for every command: the docs' examples, and how a command ends.
#![cfg(all(unix, feature = "cli"))]

#[path = "../common/mod.rs"]
mod common;

mod docs;
mod endings;
