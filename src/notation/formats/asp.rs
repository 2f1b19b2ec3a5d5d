//! Facts for answer set programming, with the row first and both from 1.
//!
//! ```text
//! num(1..4). block(1,2). queen(2,1).
//! ```
//!
//! Forgiven: `num(1). num(2).` for the range, any spacing, and no full stops.

use winnow::ascii::space0;
use winnow::combinator::{alt, delimited, opt, preceded, separated_pair, terminated};
use winnow::prelude::*;

use super::Grammar;
use super::pairs;
use super::syntax::{Number, Parsed, integer, sign};
use crate::Square;
use crate::board::Parts;
use crate::notation::context::Context;
use crate::notation::messages as say;
use crate::notation::options::Notation;
use crate::notation::text::Result;
use crate::notation::text::line::Line;
use crate::notation::text::lines::Lines;
use crate::notation::text::span::Span;

pub const GRAMMAR: Grammar = Grammar {
    notation: Notation::Asp,
    fits,
    read,
};

/// A row and a column.
type Place<'a> = (Number<'a>, Number<'a>);

enum Fact<'a> {
    Size(Number<'a>),
    Block(Place<'a>),
    Queen(Place<'a>),
}

fn name<'a>(input: &mut &'a str) -> Parsed<&'a str> {
    terminated(alt(("num", "block", "queen")), (space0, '(')).parse_next(input)
}

fn fact<'a>(input: &mut &'a str) -> Parsed<Fact<'a>> {
    let place = || {
        delimited(
            space0,
            separated_pair(integer, sign(","), integer),
            sign(")"),
        )
    };
    let size = terminated(preceded(opt((integer, "..")), integer), ')');
    match name.parse_next(input)? {
        "num" => size.map(Fact::Size).parse_next(input),
        "block" => place().map(Fact::Block).parse_next(input),
        _ => place().map(Fact::Queen).parse_next(input),
    }
}

fn has_facts(line: &Line) -> bool {
    line.numbers.is_none() && name.parse_peek(line.record.text().trim_start()).is_ok()
}

fn fits(lines: &mut Lines<'_>, _: &Context) -> bool {
    has_facts(lines.seen(0))
}

fn read(lines: &mut Lines<'_>, context: &mut Context) -> Result<Parts> {
    let mut records = vec![lines.take_record()];
    let first = records[0].text().trim_end();
    // A program's facts go on from line to line, where a solver prints each answer on one.
    if first.ends_with('.') || first.matches('(').count() == 1 {
        let goes_on =
            |line: &Line| has_facts(line) || line.record.text().trim_end().ends_with(").");
        while lines.peek(0).is_some_and(goes_on) {
            records.push(lines.take_record());
        }
        pairs::check_end(lines, has_facts)?;
    }
    let mut facts = Vec::new();
    for record in &records {
        let between = |c: char| c.is_whitespace() || ".,".contains(c);
        let mut rest = record.text().trim_start_matches(between);
        while !rest.is_empty() {
            let word = rest.split(between).next().unwrap_or(rest);
            let fact = fact
                .parse_next(&mut rest)
                .map_err(|_| record.part(word).blame(say::bad_fact))?;
            facts.push((fact, record));
            rest = rest.trim_start_matches(between);
        }
    }
    let n = size_of(&facts, context).ok_or_else(|| records[0].error(say::no_size()))?;
    let mut parts = Parts::of(n, vec![]);
    for (fact, record) in &facts {
        match fact {
            Fact::Size(_) => {}
            Fact::Block(place) => parts.blocked.push(square(*place, n, record)?),
            Fact::Queen(place) => parts.queens.push(square(*place, n, record)?),
        }
    }
    Ok(parts)
}

/// The largest `num`, or the size that was given, or that of a full board.
fn size_of(facts: &[(Fact<'_>, &Span)], context: &Context) -> Option<usize> {
    let mut stated = None;
    let mut queens = 0;
    let mut extent = 0;
    for (fact, _) in facts {
        match fact {
            Fact::Size(size) => stated = stated.max(Some(size.value.max(0) as usize)),
            Fact::Block(_) => {}
            Fact::Queen((row, column)) => {
                queens += 1;
                extent = extent.max(row.value).max(column.value);
            }
        }
    }
    stated
        .or(context.size())
        .or((queens == extent && queens > 0).then_some(queens as usize))
}

fn square((row, column): Place<'_>, n: usize, record: &Span) -> Result<Square> {
    let index = |number: Number<'_>| match number.value {
        value if value >= 1 && value as usize <= n => Ok(value as u32 - 1),
        value => Err(record.part(number.text).error(say::not_within(value, 1, n))),
    };
    Ok(Square::new(index(column)?, index(row)?))
}
