//! Small parsers that several formats use.

use winnow::ascii::{digit1, multispace0};
use winnow::combinator::{delimited, opt, repeat, terminated};
use winnow::prelude::*;
use winnow::token::take_while;

use crate::notation::text::cells::{self, Cell};

pub type Parsed<T> = winnow::Result<T>;

/// A number and its text, which gives its place.
#[derive(Clone, Copy)]
pub struct Number<'a> {
    pub value: Cell,
    pub text: &'a str,
}

/// Digits, perhaps after a minus.
pub fn integer<'a>(input: &mut &'a str) -> Parsed<Number<'a>> {
    let text = (opt('-'), digit1).take();
    text.verify_map(|text| {
        Some(Number {
            value: cells::value_of(text)?,
            text,
        })
    })
    .parse_next(input)
}

/// Whatever a list may hold, such as `3`, `1.0` or `None`.
pub fn value<'a>(input: &mut &'a str) -> Parsed<Number<'a>> {
    let text = (
        opt('-'),
        take_while(1.., |c: char| c.is_ascii_alphanumeric() || "._".contains(c)),
    )
        .take();
    text.verify_map(|text| {
        Some(Number {
            value: cells::value_of(text)?,
            text,
        })
    })
    .parse_next(input)
}

/// A sign, with any blanks round it.
pub fn sign<'a>(sign: &'static str) -> impl FnMut(&mut &'a str) -> Parsed<()> {
    move |input| {
        delimited(multispace0, sign, multispace0)
            .void()
            .parse_next(input)
    }
}

/// One or more of `item`, with blanks, commas or semicolons between, and nothing else.
pub fn series<'a, T>(text: &'a str, item: fn(&mut &'a str) -> Parsed<T>) -> Option<Vec<T>> {
    let between = take_while(0.., |c: char| c.is_whitespace() || ",;".contains(c));
    repeat(1.., terminated(item, between))
        .parse(text.trim())
        .ok()
}
