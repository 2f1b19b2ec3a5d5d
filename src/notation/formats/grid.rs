//! A line of marks for each row.
//!
//! ```text
//! ..Q.        | | |Q| |        4 . . Q . 4        ['.', '.', 'Q', '.']
//! ```
//!
//! Forgiven: blanks, commas or bars between the marks; rules between the rows; labels at the edges;
//! a chequered background; and any rare mark for the queen. `legend` says what the marks mean.

use std::io::{self, Write};

use super::rows::{self, Kind, Layout, read};
use super::{Capacity, Grammar, regions};
use crate::notation::context::Context;
use crate::notation::messages as say;
use crate::notation::options::{Notation, Style};
use crate::notation::text::lines::Lines;
use crate::{Message, Puzzle};

pub const GRAMMAR: Grammar = Grammar {
    notation: Notation::Grid,
    fits,
    read,
};

pub const CAPACITY: Capacity = Capacity {
    excluded_diagonals: false,
    loses,
    ..Capacity::EVERYTHING
};

const LAYOUT: Layout = Layout {
    opening: "",
    separator: "",
    closing: "",
    empty: b'.',
    queen: b'Q',
};

fn fits(lines: &mut Lines<'_>, context: &Context) -> bool {
    rows::survey(lines, context)
        .is_some_and(|kind| kind == Kind::Grid || context.options.from.is_some())
}

fn loses(puzzle: &Puzzle, _: Style) -> Option<Message> {
    let queen = puzzle
        .queens()
        .iter()
        .find(|&&queen| !puzzle.allows(queen))?;
    Some(say::queen_on_blocked(*queen))
}

pub fn write(puzzle: &Puzzle, style: Style, out: &mut impl Write) -> io::Result<()> {
    regions::write_with_rules(puzzle, style, out, |out| rows::write(puzzle, &LAYOUT, out))
}
