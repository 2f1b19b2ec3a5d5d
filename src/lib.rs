//! Put n queens on an n by n board so that none shares a row, column or diagonal.
//!
//! ```
//! use queens::complete::{Completer, Completion};
//!
//! assert_eq!(queens::count::Counter::new(8).count()?, 92);
//!
//! let puzzle: queens::Puzzle = "[-1, 4, -1, -1, -1, -1, -1, 0]".parse()?;
//! let Completion::Solved(board) = Completer::new(&puzzle).complete()? else { unreachable!() };
//! assert_eq!(board.rows(), [2, 4, 1, 7, 5, 3, 6, 0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | to | see |
//! | --- | --- |
//! | count or estimate the solutions | [`count`]; [`checkpoint`] for long counts, and [`tables`] to check them |
//! | list them, or follow a textbook method step by step | [`classic`] |
//! | find one, finish a partial board or make a puzzle | [`complete`] |
//! | search from a full board, and run trials | [`local`] |
//! | check a board, or a whole program's output | [`Puzzle::check`], [`grade`] |
//! | play by other rules | [`Rules`] |
//! | read or write one | [`notation`] |
//! | stop a long call, or watch its progress | [`Control`] |
//!
//! The default feature `cli` builds the `queens` command.

mod bits;
pub mod board;
pub mod checkpoint;
mod choice;
pub mod classic;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod clock;
pub mod complete;
mod control;
pub mod count;
pub mod debug;
mod error;
pub mod grade;
pub mod local;
mod memory;
mod message;
pub mod notation;
mod pattern;
pub mod program;
mod random;
#[doc(hidden)]
pub mod request;
mod streamed;
pub mod tables;
mod threads;

pub use board::{Board, Puzzle, Rules, Square};
#[cfg(target_family = "wasm")]
pub use clock::lend_clock;
pub use control::{Control, Progress};
pub use error::{Error, Result};
#[doc(hidden)]
pub use message::Piece;
pub use message::{Language, Message, Place, Topic};

/// The Rust examples of the manual run as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/completion.md")]
struct Manual;
