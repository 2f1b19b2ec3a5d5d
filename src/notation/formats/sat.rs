//! A SAT solver's model, in which variable `column * n + row + 1` is a queen.
//!
//! ```text
//! v -1 2 -3 -4 -5 -6 -7 8
//! v 9 -10 -11 -12 -13 -14 15 -16 0
//! ```
//!
//! Forgiven: no `v`, only the true variables, and further variables after the squares' own.

use super::Grammar;
use crate::board::Parts;
use crate::notation::context::Context;
use crate::notation::messages as say;
use crate::notation::options::Notation;
use crate::notation::text::Result;
use crate::notation::text::cells::{self, Cell};
use crate::notation::text::line::Line;
use crate::notation::text::lines::Lines;

pub const GRAMMAR: Grammar = Grammar {
    notation: Notation::Sat,
    fits,
    read,
};

/// Our own export has at most this many variables for each square.
const MOST_VARIABLES_A_SQUARE: usize = 5;

fn after_v(line: &Line) -> Option<&str> {
    line.record.text().strip_prefix("v ")
}

/// Whether the values are the literals of the variables after `after`, and perhaps the closing 0.
fn are_literals(values: &[Cell], after: usize) -> bool {
    let literals = values.strip_suffix(&[0]).unwrap_or(values);
    literals
        .iter()
        .zip(after + 1..)
        .all(|(literal, variable)| literal.unsigned_abs() as usize == variable)
}

fn fits(lines: &mut Lines<'_>, context: &Context) -> bool {
    let line = lines.seen(0);
    match &line.numbers {
        Some(values) => {
            context.is_from(Notation::Sat)
                || are_literals(values, 0) && values.iter().any(|&value| value < -1)
        }
        None => after_v(line).is_some_and(|rest| cells::is_mostly_numbers(rest, 1)),
    }
}

fn read(lines: &mut Lines<'_>, context: &mut Context) -> Result<Parts> {
    let start = lines.seen(0).data.clone();
    let mut literals = Vec::new();
    let mut next = Some(lines.take());
    while let Some(line) = next {
        let span = after_v(&line).map_or(line.data.clone(), |rest| line.record.part(rest));
        literals.extend(cells::numbers(span.text()).ok_or_else(|| cells::flaw_in(&span))?);
        let goes_on = |next: &Line| {
            after_v(next).is_some()
                || next
                    .filled()
                    .is_some_and(|more| are_literals(more, literals.len()))
        };
        next = if literals.ends_with(&[0]) {
            None
        } else {
            lines.take_if(goes_on)
        };
    }
    if !are_literals(&literals, 0) && literals.iter().any(|&literal| literal < 0) {
        return Err(start.error(say::bad_model()));
    }
    let true_ones = literals.iter().filter(|&&literal| literal > 0);
    let squares = Vec::from_iter(true_ones.map(|&literal| literal as usize - 1));
    let variables = literals
        .iter()
        .map(|literal| literal.unsigned_abs() as usize)
        .max()
        .unwrap_or(0);
    let n = context.size().or_else(|| size_of(&squares, variables));
    let n = n
        .filter(|&n| n > 0)
        .ok_or_else(|| start.error(say::no_size()))?;
    let by = context.by();
    let queens = squares.iter().filter(|&square| square / n < n);
    Ok(Parts::of(
        n,
        queens
            .map(|square| by.square((square / n) as u32, (square % n) as u32))
            .collect(),
    ))
}

/// The n at which the true variables, counted from 0, put one queen in each column.
fn size_of(squares: &[usize], variables: usize) -> Option<usize> {
    /// Up to this n, our own export has no further variables.
    const LARGEST_PLAIN_EXPORT: usize = 8;
    let fills_each_column = |&n: &usize| {
        let is_filled = |column: usize| {
            squares
                .get(column)
                .is_some_and(|square| square / n == column)
        };
        (0..n).all(is_filled) && squares.get(n).is_none_or(|square| square / n >= n)
    };
    let side = variables.isqrt();
    let least = (variables / MOST_VARIABLES_A_SQUARE).isqrt().max(1);
    let fitting = (least..=side + 1).rev().find(fills_each_column);
    // A model with just a variable for each square need not be a solution.
    let is_plain = side * side == variables && squares.len() <= 2 * side;
    if is_plain && fitting.is_none_or(|n| n <= LARGEST_PLAIN_EXPORT) {
        return Some(side);
    }
    fitting
}
