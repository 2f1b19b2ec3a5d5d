//! A map from index to value.
//!
//! ```text
//! entry = name? index sign value        {0: 1, 1: 3}     q0 = 1      q[0] = 1
//! sign  = ":" | "=" | "=>" | "->"       {'Q1': 2}        [1/2, 2/4]  0 -> 1
//!       | "/" | "-"
//! ```
//!
//! Forgiven: any order, indices from 0 or from 1, quotes, and an entry to a line.

use std::collections::BTreeMap;

use winnow::ascii::{alpha0, digit1, multispace0};
use winnow::combinator::{alt, delimited, opt};
use winnow::prelude::*;
use winnow::token::one_of;

use super::Grammar;
use super::list;
use super::syntax::{self, Number, Parsed};
use crate::Puzzle;
use crate::board::Parts;
use crate::notation::context::Context;
use crate::notation::messages as say;
use crate::notation::options::Notation;
use crate::notation::text::Result;
use crate::notation::text::cells::{Cell, HOLE};
use crate::notation::text::line::{Brackets, Gap, Line};
use crate::notation::text::lines::Lines;
use crate::notation::text::span::Span;

pub const GRAMMAR: Grammar = Grammar {
    notation: Notation::Assignments,
    fits,
    read,
};

struct Entry<'a> {
    name: &'a str,
    index: usize,
    value: Number<'a>,
}

fn entry<'a>(input: &mut &'a str) -> Parsed<Entry<'a>> {
    let quote = || opt(one_of(['"', '\'']));
    quote().parse_next(input)?;
    let name = alpha0.parse_next(input)?;
    let index =
        delimited(opt(one_of(['_', '['])), digit1.parse_to(), opt(']')).parse_next(input)?;
    quote().parse_next(input)?;
    let signs = alt(("=>", "->", ":", "=", "/", "-"));
    delimited(multispace0, signs, multispace0).parse_next(input)?;
    let value = syntax::value.parse_next(input)?;
    Ok(Entry { name, index, value })
}

fn entries(line: &Line) -> Option<Vec<Entry<'_>>> {
    if line.numbers.is_some() {
        return None;
    }
    let entries = syntax::series(line.text(), entry)?;
    // Outside brackets these signs make dates and times.
    let is_date = line.brackets == Brackets::None
        && line.text().contains(['/', '-'])
        && !line.text().contains(['>', '=', ':']);
    (!is_date && entries.iter().all(|entry| entry.name == entries[0].name)).then_some(entries)
}

fn fits(lines: &mut Lines<'_>, context: &Context) -> bool {
    let line = lines.seen(0);
    let Some(count) = entries(line).map(|entries| entries.len()) else {
        return false;
    };
    // A lone `x1 = 5` may be anything.
    line.brackets != Brackets::None
        || count > 2
        || context.is_from(Notation::Assignments)
        || (1..=2).any(|index| lines.peek(index).and_then(entries).is_some())
}

fn read(lines: &mut Lines<'_>, context: &mut Context) -> Result<Parts> {
    let start = lines.seen(0).data.clone();
    let mut values: BTreeMap<usize, (Cell, Span)> = BTreeMap::new();
    loop {
        let line = lines.take();
        let entries = entries(&line).unwrap_or_default();
        for entry in &entries {
            let place = line.data.part(entry.value.text);
            if values
                .insert(entry.index, (entry.value.value, place.clone()))
                .is_some()
            {
                return Err(place.error(say::repeated_index(entry.index)));
            }
        }
        let is_whole =
            line.brackets != Brackets::None || entries.len() > 1 && !line.text().ends_with(',');
        let Some(next) = lines
            .peek(0)
            .filter(|next| !is_whole && next.gap != Gap::Hard)
        else {
            break;
        };
        match self::entries(next) {
            // An index that comes again starts the next board.
            Some(more) if values.contains_key(&more[0].index) => break,
            Some(_) => {}
            None => {
                check_end(lines)?;
                break;
            }
        }
    }
    board(&values, &start, context)
}

/// A line with a sign, or one that more entries follow, is a slip and no closing remark.
fn check_end(lines: &mut Lines<'_>) -> Result<()> {
    let line = lines.seen(0);
    let words = line.text().split_whitespace().count();
    let is_almost_an_entry = line.text().contains('=')
        && !line.text().contains("==")
        && !crate::notation::text::tidy::has_word(
            line.text().split('=').next().unwrap_or_default(),
        )
        || words == 1 && line.text().contains(char::is_numeric);
    let is_next = line.gap == Gap::None;
    let is_amid = words == 1
        && lines
            .peek(1)
            .and_then(entries)
            .is_some_and(|more| more[0].index > 1);
    if !is_next || !(is_almost_an_entry || is_amid) {
        return Ok(());
    }
    let slip = lines.take();
    lines.skip_block(|line| entries(line).is_some());
    Err(slip.data.blame(say::mistyped))
}

fn board(
    values: &BTreeMap<usize, (Cell, Span)>,
    start: &Span,
    context: &mut Context,
) -> Result<Parts> {
    let least = values.keys().next().copied().unwrap_or(0);
    let most = values.keys().next_back().copied().unwrap_or(0);
    let is_full = least <= 1 && most - least + 1 == values.len();
    let n = context.size().or(is_full.then_some(values.len()));
    let n = n.ok_or_else(|| start.error(say::no_size()))?;
    Puzzle::new(n).map_err(|error| start.error(error.message()))?;
    let first = match context.options.base {
        _ if least == 0 => 0,
        _ if most == n => 1,
        base => base.map_or(0, |base| base.first() as usize),
    };
    if most >= n + first {
        return Err(values[&most]
            .1
            .error(say::not_within(most, first, n + first - 1)));
    }
    let mut list = vec![HOLE; n];
    for (index, (value, _)) in values {
        list[index - first] = *value;
    }
    let entry = |index: usize| {
        values
            .get(&(index + first))
            .map_or(start, |(_, place)| place)
            .clone()
    };
    list::board(&list, context.by(), context, entry)
}
