//! Rows of 0 and 1, with brackets, as CSV, packed, or all n by n of them on one line.
//!
//! Forgiven: blank, `NaN` or `NA` cells for empty squares; `true` and `false`; labels at the edges;
//! and a separator at the end of each row.

use std::io::{self, Write};

use super::Grammar;
use super::rows::{self, Kind, Layout};
use super::{Capacity, regions};
use crate::Puzzle;
use crate::board::Parts;
use crate::notation::context::Context;
use crate::notation::messages as say;
use crate::notation::options::Notation;
use crate::notation::options::{Axis, Style};
use crate::notation::text::Result;
use crate::notation::text::cells::Cell;
use crate::notation::text::line::{Gap, Line};
use crate::notation::text::lines::Lines;

pub const GRAMMAR: Grammar = Grammar {
    notation: Notation::Matrix,
    fits,
    read,
};

pub const CAPACITY: Capacity = Capacity {
    // It would be a lone 0, which is a list.
    loses: |puzzle, _| (puzzle.n() == 1 && puzzle.queens().is_empty()).then(say::empty_square),
    is_multiline: true,
    ..Capacity::QUEENS
};
pub const CAPACITY_OF_CSV: Capacity = Capacity {
    other_rules: true,
    ..CAPACITY
};

const LAYOUT: Layout = Layout {
    opening: "[",
    separator: ", ",
    closing: "]",
    empty: b'0',
    queen: b'1',
};
const CSV: Layout = Layout {
    opening: "",
    separator: ",",
    closing: "",
    ..LAYOUT
};

fn fits(lines: &mut Lines<'_>, context: &Context) -> bool {
    flat_size(lines).is_some()
        || rows::survey(lines, context)
            .is_some_and(|kind| kind == Kind::Matrix || context.options.from.is_some())
}

/// The side and the number of ones, if the line is a square number of zeros and ones.
fn as_flat(line: &Line) -> Option<(usize, usize)> {
    let numbers = line.numbers.as_ref()?;
    if numbers.len() > 1 && numbers.iter().take(3).any(|&cell| cell > 1)
        || !line.text().starts_with(['0', '1'])
    {
        return None;
    }
    let cells = line.row()?;
    let side = cells.len().isqrt();
    let is_binary = |cell: &Cell| matches!(cell, 0 | 1);
    let is_flat = side > 2 && side * side == cells.len() && cells.iter().all(is_binary);
    is_flat.then(|| (side, cells.iter().filter(|&&cell| cell == 1).count()))
}

/// n, if the next line is a whole matrix, and no row of a larger one.
fn flat_size(lines: &mut Lines<'_>) -> Option<usize> {
    /// A matrix with so many rows that each have √n queens is not to be expected.
    const LINES_SEEN: usize = 8;
    let (side, ones) = as_flat(lines.seen(0))?;
    let mut alike = 1;
    let mut are_all_full = ones == side;
    while alike < LINES_SEEN
        && let Some((_, ones)) = lines
            .peek(alike)
            .filter(|line| line.gap != Gap::Hard)
            .and_then(as_flat)
    {
        are_all_full &= ones == side;
        alike += 1;
    }
    (are_all_full || alike == 1 && side > 3 && (1..=2 * side).contains(&ones)).then_some(side)
}

fn read(lines: &mut Lines<'_>, context: &mut Context) -> Result<Parts> {
    let Some(n) = flat_size(lines) else {
        return rows::read(lines, context);
    };
    let line = lines.take();
    if context.options.from.is_none() {
        context.note(&line.data, say::flat(n * n, n));
    }
    let cells = line.row().unwrap_or_default();
    let ones = (0..cells.len()).filter(|&index| cells[index] == 1);
    Ok(Parts::of(
        n,
        ones.map(|index| Axis::Row.square((index / n) as u32, (index % n) as u32))
            .collect(),
    ))
}

pub fn write(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    rows::write(puzzle, &LAYOUT, out)
}

pub fn write_csv(puzzle: &Puzzle, style: Style, out: &mut impl Write) -> io::Result<()> {
    regions::write_with_rules(puzzle, style, out, |out| rows::write(puzzle, &CSV, out))
}
