//! Named squares: `a3 b1 c4 d2` as in chess, with rank 1 at the bottom, or `A2 B4 C1 D3` as in a
//! spreadsheet, with row 1 at the top.
//!
//! Forgiven: any separator or none, quotes, a square to a line, `Qa3`, and `{a3: 'wQ', ...}`.

use std::io::{self, Write};

use winnow::ascii::digit1;
use winnow::combinator::{alt, delimited, opt, preceded};
use winnow::prelude::*;
use winnow::token::one_of;

use super::Grammar;
use super::syntax::{self, Parsed, sign};
use super::{Capacity, Largest, pairs};
use crate::board::Parts;
use crate::notation::context::Context;
use crate::notation::messages as say;
use crate::notation::options::Notation;
use crate::notation::text::Result;
use crate::notation::text::line::{Gap, Line};
use crate::notation::text::lines::Lines;
use crate::notation::text::span::Span;
use crate::{Puzzle, Square};

pub const GRAMMAR: Grammar = Grammar {
    notation: Notation::Squares,
    fits,
    read,
};

pub const CAPACITY: Capacity = Capacity {
    largest: Some(Largest {
        n: 26,
        reason: say::by_letter,
    }),
    loses: |puzzle, _| puzzle.queens().is_empty().then(say::no_queens),
    ..Capacity::QUEENS
};

struct Named<'a> {
    letter: char,
    number: usize,
    text: &'a str,
}

fn square<'a>(input: &mut &'a str) -> Parsed<Named<'a>> {
    let quote = || opt(one_of(['"', '\'']));
    let bare = || (one_of(|c: char| c.is_ascii_alphabetic()), digit1.parse_to());
    let name = alt((preceded('Q', bare()), bare())).with_taken();
    let ((letter, number), text) = delimited(quote(), name, quote()).parse_next(input)?;
    let queen = delimited(quote(), alt(("wQ", "bQ", "Q")), quote());
    opt(preceded(sign(":"), queen)).parse_next(input)?;
    Ok(Named {
        letter,
        number,
        text,
    })
}

fn squares(line: &Line) -> Option<Vec<Named<'_>>> {
    let squares = line
        .numbers
        .is_none()
        .then(|| syntax::series(line.text(), square))??;
    // `Q1` and `Q0` are ranks of FEN, or rows of a grid.
    (squares.len() > 1 || !squares[0].letter.eq_ignore_ascii_case(&'q') || squares[0].number > 1)
        .then_some(squares)
}

fn fits(lines: &mut Lines<'_>, _: &Context) -> bool {
    squares(lines.seen(0)).is_some()
}

fn read(lines: &mut Lines<'_>, context: &mut Context) -> Result<Parts> {
    let mut own = vec![lines.take()];
    if squares(&own[0]).is_some_and(|squares| squares.len() == 1) {
        let is_one = |line: &Line| squares(line).is_some_and(|squares| squares.len() == 1);
        while let Some(line) = lines.take_if(|line| line.gap == Gap::None && is_one(line)) {
            own.push(line);
        }
        pairs::check_end(lines, is_one)?;
    }
    let start = &own[0].data;
    let mut named: Vec<(Named<'_>, Span)> = Vec::new();
    for line in &own {
        for square in squares(line).unwrap_or_default() {
            let place = line.data.part(square.text);
            named.push((square, place));
        }
    }
    let column_of = |square: &Named<'_>| square.letter.to_ascii_lowercase() as usize - 'a' as usize;
    let extent = named
        .iter()
        .map(|(square, _)| square.number.max(column_of(square) + 1))
        .max();
    let n = context.size().or(extent.filter(|&n| n == named.len()));
    let n = n.ok_or_else(|| start.error(say::no_size()))?;
    let are_capitals = named
        .iter()
        .all(|(square, _)| square.letter.is_ascii_uppercase());
    let are_cells =
        context.is_from(Notation::Cells) || are_capitals && context.options.from.is_none();
    if are_cells && context.options.from.is_none() {
        context.note(start, say::cells());
    }
    let mut queens = Vec::new();
    for (square, place) in &named {
        let column = column_of(square);
        if column >= n || !(1..=n).contains(&square.number) {
            return Err(place.blame(|text| say::off_the_board(text, n)));
        }
        let row = if are_cells {
            square.number - 1
        } else {
            n - square.number
        };
        queens.push(Square::new(column as u32, row as u32));
    }
    Ok(Parts::of(n, queens))
}

pub fn write(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    let mut separator = "";
    for queen in puzzle.queens() {
        let file = char::from(b'a' + queen.column as u8);
        let rank = puzzle.n() - queen.row as usize;
        write!(out, "{separator}{file}{rank}")?;
        separator = " ";
    }
    Ok(())
}
