//! The first field of a chess position in FEN: `2Q1/Q3/3Q/1Q2`.
//!
//! Forgiven: any n, black queens, quotes, and the later fields, which are passed over.

use std::io::{self, Write};

use winnow::ascii::digit1;
use winnow::combinator::{alt, repeat, separated};
use winnow::prelude::*;
use winnow::token::one_of;

use super::Capacity;
use super::Grammar;
use super::syntax::Parsed;
use crate::board::Parts;
use crate::notation::context::Context;
use crate::notation::messages as say;
use crate::notation::options::Notation;
use crate::notation::text::Result;
use crate::notation::text::line::Line;
use crate::notation::text::lines::Lines;
use crate::{Puzzle, Square};

pub const GRAMMAR: Grammar = Grammar {
    notation: Notation::Fen,
    fits,
    read,
};

pub const CAPACITY: Capacity = Capacity::QUEENS;

/// A rank's pieces and runs of empty squares, and its text.
type Rank<'a> = (Vec<&'a str>, &'a str);

fn rank<'a>(input: &mut &'a str) -> Parsed<Rank<'a>> {
    let piece = one_of(|c: char| "KQRBNPkqrbnp".contains(c)).take();
    repeat(1.., alt((digit1, piece)))
        .with_taken()
        .parse_next(input)
}

fn ranks(line: &Line) -> Option<Vec<Rank<'_>>> {
    let field = line
        .text()
        .split_whitespace()
        .next()?
        .trim_matches(['"', '\'']);
    separated(1.., rank, '/').parse(field).ok()
}

fn fits(lines: &mut Lines<'_>, context: &Context) -> bool {
    let line = lines.seen(0);
    let text = line.text();
    if line.numbers.is_some() || !text.contains(['/', 'w']) && !context.is_from(Notation::Fen) {
        return false;
    }
    let Some(ranks) = ranks(line) else {
        return false;
    };
    // A date is no FEN, but an empty board is.
    let is_empty = ranks
        .iter()
        .all(|(_, text)| text.parse() == Ok(ranks.len()));
    let has_queen = ranks.iter().any(|(_, text)| text.contains(['Q', 'q']));
    (is_empty || has_queen)
        && (ranks.len() > 1 || text.contains(" w ") || context.is_from(Notation::Fen))
}

fn read(lines: &mut Lines<'_>, _: &mut Context) -> Result<Parts> {
    let line = lines.take();
    let ranks = ranks(&line).unwrap_or_default();
    let n = ranks.len();
    let mut queens = Vec::new();
    for (row, (items, text)) in (0..).zip(ranks) {
        let mut column = 0u32;
        for item in items {
            if item.eq_ignore_ascii_case("q") {
                queens.push(Square::new(column, row));
            } else if item.starts_with(char::is_alphabetic) {
                return Err(line.data.part(item).blame(say::not_a_queen));
            }
            let squares = if item.len() == 1 {
                item.parse().unwrap_or(1)
            } else {
                item.parse().unwrap_or(u32::MAX)
            };
            column = column.saturating_add(squares);
        }
        if column as usize != n {
            return Err(line
                .data
                .part(text)
                .blame(|text| say::rank_width(text, column, n)));
        }
    }
    Ok(Parts::of(n, queens))
}

pub fn write(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    let n = puzzle.n() as u32;
    let mut queens = puzzle.queens().to_vec();
    queens.sort_by_key(|queen| queen.row);
    let mut queens = queens.into_iter().peekable();
    let run = |squares: u32| {
        if squares == 0 {
            String::new()
        } else {
            squares.to_string()
        }
    };
    for row in 0..n {
        let mut column = 0;
        while let Some(queen) = queens.next_if(|queen| queen.row == row) {
            write!(out, "{}Q", run(queen.column - column))?;
            column = queen.column + 1;
        }
        let separator = if row + 1 < n { "/" } else { "" };
        write!(out, "{}{separator}", run(n - column))?;
    }
    if n == 1 {
        // Without a slash, only the other fields show that this is FEN.
        out.write_all(b" w - - 0 1")?;
    }
    Ok(())
}
