//! A list with a number to a line.
//!
//! Forgiven: empty lines between the numbers, and n above them.

use super::Grammar;
use super::{digits, list, rows};
use crate::board::Parts;
use crate::notation::context::Context;
use crate::notation::messages as say;
use crate::notation::options::Notation;
use crate::notation::text::Result;
use crate::notation::text::cells::{self, Cell, HOLE};
use crate::notation::text::line::{Brackets, Gap, Line};
use crate::notation::text::lines::Lines;
use crate::notation::text::span::Span;
use crate::notation::text::tidy::has_word;
use crate::{Puzzle, memory};

pub const GRAMMAR: Grammar = Grammar {
    notation: Notation::List,
    fits,
    read,
};

fn fits(lines: &mut Lines<'_>, context: &Context) -> bool {
    let Some(first) = value_of(lines.seen(0)) else {
        return false;
    };
    if !context.is_from(Notation::List)
        && ((digits::GRAMMAR.fits)(lines, context) || rows::survey(lines, context).is_some())
    {
        return false;
    }
    match lines.peek(1) {
        Some(next) => {
            next.gap != Gap::Hard && value_of(next).is_some() && !starts_a_matrix(lines, context)
        }
        // The only board of n = 1.
        None => context.previous.is_none() && (first == 0 || first == 1),
    }
}

/// Whether a size is followed by packed rows such as `1000`.
fn starts_a_matrix(lines: &mut Lines<'_>, context: &Context) -> bool {
    let size = lines.seen(0).lone_number();
    let next = lines.seen(1);
    let width = next.text().len();
    !context.is_from(Notation::List)
        && next.is_binary_word()
        && width > 2
        && size == Some(width as Cell)
}

fn value_of(line: &Line) -> Option<Cell> {
    let is_hole = line.brackets == Brackets::None && line.filled() == Some(&[HOLE]);
    if is_hole {
        Some(HOLE)
    } else {
        line.lone_number().filter(|_| line.label.is_none())
    }
}

/// The line of each value, kept only where it is not the one after the last.
#[derive(Default)]
struct Places(Vec<(usize, u64)>);

impl Places {
    fn add(&mut self, index: usize, line: u64) {
        if self.0.is_empty() || self.line_of(index) != line {
            self.0.push((index, line));
        }
    }

    fn line_of(&self, index: usize) -> u64 {
        let after = self.0.partition_point(|&(start, _)| start <= index);
        let (start, line) = self.0[after - 1];
        line + (index - start) as u64
    }
}

fn read(lines: &mut Lines<'_>, context: &mut Context) -> Result<Parts> {
    let start = lines.seen(0).data.clone();
    let mut values = Vec::new();
    let mut places = Places::default();
    while let Some((value, line)) = lines
        .take_lone_number()
        .or_else(|| take_value(lines, values.is_empty()))
    {
        let room = match values.len() {
            0..=Puzzle::MAX_N => memory::reserve("reading this board", &mut values, 1),
            _ => Err(say::too_large(Puzzle::MAX_N)),
        };
        if let Err(fault) = room {
            return Err(lines.abandon_now(start.error(fault)));
        }
        places.add(values.len(), line);
        values.push(value);
    }
    check_end(lines)?;
    let skipped = usize::from(starts_with_its_size(&values));
    if skipped > 0 {
        context.note(&start, say::taken_for_size(values[0]));
    }
    let entry = |index: usize| {
        Span::new(
            values[index + skipped].to_string(),
            places.line_of(index + skipped),
        )
    };
    list::board(&values[skipped..], context.by(), context, entry)
}

fn take_value(lines: &mut Lines<'_>, is_first: bool) -> Option<(Cell, u64)> {
    let line =
        lines.take_if(|line| (is_first || line.gap != Gap::Hard) && value_of(line).is_some())?;
    Some((value_of(&line)?, line.data.line()))
}

/// A word that has a digit, or that more numbers follow, is a slip and no closing remark.
fn check_end(lines: &mut Lines<'_>) -> Result<()> {
    let is_word = |line: &Line| {
        line.gap == Gap::None && line.brackets == Brackets::None && !line.text().contains(' ')
    };
    if !lines.peek(0).is_some_and(is_word) {
        return Ok(());
    }
    let text = lines.seen(0).text();
    let is_almost_a_number = text.contains(char::is_numeric) && !has_word(text);
    if !is_almost_a_number
        && lines
            .peek(1)
            .is_none_or(|next| next.gap != Gap::None || value_of(next).is_none())
    {
        return Ok(());
    }
    let slip = lines.take();
    lines.skip_block(|line| value_of(line).is_some());
    Err(slip.data.blame(say::mistyped))
}

fn starts_with_its_size(values: &[Cell]) -> bool {
    let rest = &values[1..];
    values[0] == rest.len() as Cell
        && !rest.is_empty()
        && cells::is_permutation(rest)
        && !cells::is_permutation(values)
}
