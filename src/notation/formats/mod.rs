//! One file for each format. It opens with the grammar and what is forgiven, and has the format's
//! `GRAMMAR` if it is read, and its `CAPACITY` and `write` if it is written.
//!
//! `rows` and `legend` are what matrices and grids share, and `syntax` has small parsers.

pub mod asp;
pub mod assignments;
pub mod column;
pub mod digits;
pub mod dimacs;
pub mod drawing;
pub mod fen;
pub mod grid;
pub mod json;
pub mod list;
pub mod matrix;
pub mod minizinc;
pub mod pairs;
pub mod param;
pub mod regions;
pub mod sat;
pub mod squares;
pub mod svg;
pub mod variables;

mod legend;
mod rows;
mod syntax;

use super::context::Context;
use super::messages as say;
use super::options::{Notation, Style};
use super::text::Result;
use super::text::lines::Lines;
use crate::board::Parts;
use crate::{Message, Puzzle};

/// How a format is read. Both functions may take it that the first line was peeked at.
pub struct Grammar {
    pub notation: Notation,
    /// Whether the next lines are in this format, though perhaps with a fault. It takes none.
    pub fits: fn(&mut Lines<'_>, &Context) -> bool,
    /// Reads one board. It takes all of the board's lines, even if one has a fault.
    pub read: fn(&mut Lines<'_>, &mut Context) -> Result<Parts>,
}

/// What a format can hold. A puzzle that has more is refused.
pub struct Capacity {
    pub largest: Option<Largest>,
    pub blocked_squares: bool,
    pub excluded_diagonals: bool,
    pub other_rules: bool,
    /// Anything else of a puzzle that would be lost.
    pub loses: fn(&Puzzle, Style) -> Option<Message>,
    /// Whether a board takes several lines.
    pub is_multiline: bool,
}

/// The largest n, and why.
#[derive(Clone, Copy)]
pub struct Largest {
    pub n: usize,
    pub reason: fn() -> Message,
}

impl Largest {
    pub const SPELT_OUT: Self = Self {
        n: 2000,
        reason: say::spells_out,
    };
    pub const IN_MEMORY: Self = Self {
        n: Puzzle::MAX_N,
        reason: say::held,
    };
}

impl Capacity {
    /// Any queens and nothing else, on one line.
    const QUEENS: Self = Self {
        largest: Some(Largest::SPELT_OUT),
        blocked_squares: false,
        excluded_diagonals: false,
        other_rules: false,
        loses: |_, _| None,
        is_multiline: false,
    };

    /// Any puzzle, square by square.
    const EVERYTHING: Self = Self {
        blocked_squares: true,
        excluded_diagonals: true,
        other_rules: true,
        is_multiline: true,
        ..Self::QUEENS
    };
}
