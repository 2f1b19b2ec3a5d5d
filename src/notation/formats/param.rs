//! CSPLib's parameter files for problems 79 and 80, which put the row first.
//!
//! ```text
//! statement = "letting"? name ("=" | "be") value
//! value     = number | "[" value, ... ("; int(1..2)")? "]"
//! ```
//!
//! Forgiven: a `language` line, any spacing, trailing commas, and files that were joined: a name
//! that comes again starts the next.

use std::collections::HashMap;

use winnow::ascii::{alphanumeric1, multispace0, till_line_ending};
use winnow::combinator::{alt, delimited, opt, preceded, repeat, terminated};
use winnow::prelude::*;
use winnow::token::take_till;

use super::Grammar;
use super::syntax::{Number, Parsed, integer, sign};
use crate::board::Parts;
use crate::notation::context::Context;
use crate::notation::messages as say;
use crate::notation::options::Notation;
use crate::notation::text::Result;
use crate::notation::text::lines::Lines;
use crate::notation::text::span::Span;
use crate::{Puzzle, Square};

pub const GRAMMAR: Grammar = Grammar {
    notation: Notation::Param,
    fits,
    read,
};

const NAMES: [&str; 9] = [
    "n",
    "blocks",
    "init",
    "numdiags",
    "diags",
    "numsum",
    "sumdiags",
    "numdiff",
    "diffdiags",
];

/// A number, or a list of them, and its text.
struct Item<'a> {
    numbers: Vec<Number<'a>>,
    text: &'a str,
}

struct Statement<'a> {
    name: &'a str,
    items: Vec<Item<'a>>,
}

/// A statement up to its value.
fn opening<'a>(input: &mut &'a str) -> Parsed<&'a str> {
    (
        multispace0,
        opt(("language", till_line_ending)),
        opt(sign("letting")),
    )
        .parse_next(input)?;
    delimited(multispace0, alphanumeric1, alt((sign("="), sign("be")))).parse_next(input)
}

fn list<'a, T>(item: fn(&mut &'a str) -> Parsed<T>) -> impl FnMut(&mut &'a str) -> Parsed<Vec<T>> {
    move |input| {
        let items = repeat(0.., terminated(item, (multispace0, opt(sign(",")))));
        let index_domain = opt((';', take_till(0.., ']')));
        delimited(sign("["), items, (index_domain, ']')).parse_next(input)
    }
}

fn item<'a>(input: &mut &'a str) -> Parsed<Item<'a>> {
    let numbers = alt((integer.map(|number| vec![number]), list(integer)));
    numbers
        .with_taken()
        .map(|(numbers, text)| Item { numbers, text })
        .parse_next(input)
}

fn value<'a>(input: &mut &'a str) -> Parsed<Vec<Item<'a>>> {
    terminated(
        alt((list(item), item.map(|item| vec![item]))),
        (multispace0, opt(sign(";"))),
    )
    .parse_next(input)
}

fn fits(lines: &mut Lines<'_>, context: &Context) -> bool {
    let line = lines.seen(0);
    let text = line.record.text().trim_start();
    if !text.starts_with(char::is_alphabetic) {
        return false;
    }
    if text.starts_with("letting ") || text.to_lowercase().starts_with("language essence") {
        return true;
    }
    let after_n = preceded(opening.verify(|name: &str| name == "n"), value).parse_peek(text);
    let text = after_n.map_or(text, |(rest, _)| rest);
    match opening.parse_peek(text) {
        _ if context.is_from(Notation::Param) => true,
        // `init = [1, 3, 0, 2]` is a list with a label.
        Ok((rest, "blocks" | "init")) => {
            rest.is_empty()
                || rest.trim_start_matches(['[', ' ', '\n']).len() + 1 < rest.len()
                || rest.starts_with("[]")
        }
        Ok((_, name)) => name != "n" && NAMES.contains(&name),
        Err(_) => false,
    }
}

fn read(lines: &mut Lines<'_>, context: &mut Context) -> Result<Parts> {
    let span = lines.take_rest()?;
    let mut file = File {
        span: &span,
        statements: HashMap::new(),
    };
    let mut rest = span.text();
    while !rest.trim().is_empty() {
        let start = span.part(rest);
        let unknown = |text: &str| {
            span.part(text)
                .blame(|text| say::unknown_parameter(text, NAMES.join(", ")))
        };
        let name = opening
            .parse_next(&mut rest)
            .map_err(|_| unknown(start.text()))?;
        if !NAMES.contains(&name) {
            return Err(unknown(name));
        }
        if file.statements.contains_key(name) {
            lines.put_back(start);
            break;
        }
        let text = rest;
        let items = value
            .parse_next(&mut rest)
            .map_err(|_| span.part(first_flaw(text)).blame(say::not_whole))?;
        file.statements.insert(name, Statement { name, items });
    }
    file.puzzle(context)
}

/// The first word of a value that is no whole number.
fn first_flaw(text: &str) -> &str {
    let mut words = text.split(|c: char| c.is_whitespace() || "[],".contains(c));
    words
        .find(|word| !word.is_empty() && word.parse::<i64>().is_err())
        .unwrap_or(text)
}

struct File<'a> {
    span: &'a Span,
    statements: HashMap<&'a str, Statement<'a>>,
}

impl File<'_> {
    fn puzzle(&self, context: &mut Context) -> Result<Parts> {
        let n = self.number("n", 1)?.or(context.size());
        let n = n.ok_or_else(|| self.span.error(say::no_size()))?;
        let last = n as i64 - 1;
        let mut parts = Parts::of(n, self.squares("init", n, 0)?);
        parts.blocked = self.squares("blocks", n, 1)?;
        for item in self.counted("sumdiags", "numsum", 1)? {
            parts.sums.push(self.within(item.numbers[0], 0, 2 * last)?);
        }
        for item in self.counted("diffdiags", "numdiff", 1)? {
            parts
                .differences
                .push(-self.within(item.numbers[0], -last, last)?);
        }
        for item in self.first_diagonals(context)? {
            let diagonal = self.within(item.numbers[0], 0, 2 * last)?;
            match self.within(item.numbers[1], 0, 1)? {
                1 => parts.sums.push(diagonal),
                _ => parts.differences.push(last - diagonal),
            }
        }
        Ok(parts)
    }

    /// A diagonal file is a series of puzzles, of which the option `first` picks one.
    fn first_diagonals(&self, context: &mut Context) -> Result<&[Item<'_>]> {
        let all = self.counted("diags", "numdiags", 2)?;
        let name = self
            .statements
            .get("diags")
            .map(|statement| self.span.part(statement.name));
        match (name, context.options.first) {
            (None, None) => Ok(all),
            (None, Some(_)) => Err(self.span.error(say::no_diagonals())),
            (Some(name), None) => {
                context.note(&name, say::all_diagonals(all.len()));
                Ok(all)
            }
            (Some(name), Some(first)) => all
                .get(..first)
                .ok_or_else(|| name.error(say::first_too_large(all.len(), first))),
        }
    }

    fn number(&self, name: &'static str, least: i64) -> Result<Option<usize>> {
        let Some(statement) = self.statements.get(name) else {
            return Ok(None);
        };
        match &statement.items[..] {
            [item] if item.numbers.len() == 1 => {
                Ok(Some(
                    self.within(item.numbers[0], least, Puzzle::MAX_N as i64)? as usize,
                ))
            }
            _ => Err(self
                .span
                .part(statement.name)
                .error(say::not_one_number(name))),
        }
    }

    /// The items of a list, each of `width` numbers.
    fn items(&self, name: &str, width: usize) -> Result<&[Item<'_>]> {
        let items = self
            .statements
            .get(name)
            .map_or(&[][..], |statement| &statement.items);
        match items.iter().find(|item| item.numbers.len() != width) {
            Some(item) if width == 1 => Err(self.span.part(item.text).blame(say::not_whole)),
            Some(item) => Err(self.span.part(item.text).error(say::not_a_pair())),
            None => Ok(items),
        }
    }

    /// The same for a list whose length another statement may give.
    fn counted(
        &self,
        name: &'static str,
        counter: &'static str,
        width: usize,
    ) -> Result<&[Item<'_>]> {
        let items = self.items(name, width)?;
        match self.number(counter, 0)? {
            Some(count) if count != items.len() => {
                let place = self.span.part(self.statements[counter].name);
                Err(place.error(say::parameter_miscounted(counter, count, name, items.len())))
            }
            _ => Ok(items),
        }
    }

    fn squares(&self, name: &str, n: usize, first: i64) -> Result<Vec<Square>> {
        let last = first + n as i64 - 1;
        let index = |number: Number<'_>| {
            self.within(number, first, last)
                .map(|index| (index - first) as u32)
        };
        let square = |item: &Item<'_>| {
            let row = index(item.numbers[0])?;
            Ok(Square::new(index(item.numbers[1])?, row))
        };
        self.items(name, 2)?.iter().map(square).collect()
    }

    fn within(&self, number: Number<'_>, least: i64, most: i64) -> Result<i64> {
        let value = i64::from(number.value);
        if (least..=most).contains(&value) {
            return Ok(value);
        }
        Err(self
            .span
            .part(number.text)
            .error(say::not_within(value, least, most)))
    }
}
