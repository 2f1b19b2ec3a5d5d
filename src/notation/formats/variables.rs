//! A variable for each square, with the row first. Those that are 1 are the queens.
//!
//! ```text
//! x[1,0] = 1        x[1][0] = 1        x_1_0 = 1.0        q(2,1)
//! ```
//!
//! Forgiven: variables that are 0, and several on a line.

use winnow::ascii::alpha1;
use winnow::combinator::{alt, delimited, opt, preceded, separated_pair};
use winnow::prelude::*;

use super::Grammar;
use super::pairs::{self, Layout, Pair};
use super::syntax::{self, Parsed, integer, sign};
use crate::board::Parts;
use crate::notation::context::Context;
use crate::notation::options::Axis;
use crate::notation::options::Notation;
use crate::notation::text::Result;
use crate::notation::text::cells::Cell;
use crate::notation::text::line::{Gap, Line};
use crate::notation::text::lines::Lines;

pub const GRAMMAR: Grammar = Grammar {
    notation: Notation::Variables,
    fits,
    read,
};

struct Variable {
    square: [Cell; 2],
    is_true: bool,
}

fn variable(input: &mut &str) -> Parsed<Variable> {
    alpha1.parse_next(input)?;
    let (row, column) = alt((
        delimited(
            '[',
            separated_pair(integer, alt((sign(","), sign("]["))), integer),
            ']',
        ),
        delimited('(', separated_pair(integer, sign(","), integer), ')'),
        preceded('_', separated_pair(integer, '_', integer)),
    ))
    .parse_next(input)?;
    let truth = syntax::value.verify(|value| matches!(value.value, 0 | 1));
    let value = opt(preceded(alt((sign("="), sign(":"))), truth)).parse_next(input)?;
    Ok(Variable {
        square: [row.value, column.value],
        is_true: value.is_none_or(|value| value.value == 1),
    })
}

fn variables(line: &Line) -> Option<Vec<Variable>> {
    line.numbers
        .is_none()
        .then(|| syntax::series(line.text(), variable))?
}

fn fits(lines: &mut Lines<'_>, context: &Context) -> bool {
    let Some(count) = variables(lines.seen(0)).map(|variables| variables.len()) else {
        return false;
    };
    count > 1 || context.size().is_some() || lines.peek(1).and_then(variables).is_some()
}

fn read(lines: &mut Lines<'_>, context: &mut Context) -> Result<Parts> {
    let start = lines.seen(0).data.clone();
    let mut queens = Vec::new();
    let mut seen = std::collections::BTreeSet::new();
    let mut next = Some(lines.take());
    while let Some(line) = next {
        for variable in variables(&line).unwrap_or_default() {
            seen.insert(variable.square);
            if variable.is_true {
                queens.push(Pair {
                    numbers: variable.square,
                    place: line.data.clone(),
                });
            }
        }
        // A solver prints each answer on a line of its own, and a variable that comes again starts
        // the next board too.
        let is_whole =
            variables(&line).is_some_and(|all| all.len() > 3) && !line.text().contains('=');
        let goes_on = |next: &Line| {
            !is_whole
                && next.gap != Gap::Hard
                && variables(next).is_some_and(|more| !seen.contains(&more[0].square))
        };
        next = lines.take_if(goes_on);
    }
    pairs::check_end(lines, |line| variables(line).is_some())?;
    let all = Vec::from_iter(seen);
    let extent = pairs::Extent::of(&all);
    let is_every_square = extent.lines * extent.lines == all.len();
    let layout = Layout {
        size: is_every_square.then_some(extent.lines).filter(|&n| n > 1),
        first: is_every_square.then_some(extent.least),
        order: Some(Axis::Row),
        usual_order: None,
    };
    pairs::board(&queens, layout, &start, context)
}
