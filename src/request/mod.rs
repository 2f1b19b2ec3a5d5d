//! What the hosts ask of the engines: typed requests and their answers, with every limit and check
//! of an argument.
//!
//! The command line, Python, the server and WebAssembly only turn their own input into a request,
//! and word the answer. This is public for their sake alone, and may change in any release.
#![allow(missing_docs, reason = "this is no part of the library's API")]

pub mod boards;
pub mod check;
pub mod compare;
pub mod complete;
pub mod count;
pub mod debug;
mod duration;
pub mod explorer;
mod forecast;
pub mod generate;
pub mod grade;
pub mod limits;
pub mod list;
mod listener;
pub mod merge;
pub mod search;
pub mod solve;
pub mod trace;
pub mod tree;
pub mod trials;
pub mod verify;
pub mod wire;

pub use self::duration::format_duration;
pub use self::forecast::WORTH_A_NOTE;
pub use self::listener::Listener;
use crate::Message;
pub use crate::choice::Choice;
pub use crate::count::engine::{Engine, Resources};

/// Takes what a request has to say on the way to its answer.
pub type Notes<'a> = &'a mut dyn FnMut(Message);

/// An amount of memory as `--memory` takes it.
pub fn format_bytes(bytes: u64) -> String {
    crate::memory::format_bytes(bytes)
}

/// The most that this process's container allows it.
pub fn container_memory() -> Option<u64> {
    crate::memory::container_limit()
}

/// A seed from the system's randomness, which the standard hasher's keys come from.
pub fn fresh_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0) % 1_000_000_000
}
