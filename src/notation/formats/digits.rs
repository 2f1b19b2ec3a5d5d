//! A list with one digit for each queen and nothing between them: `3142`.
//!
//! Judges that print these count from 1 and search row by row, so that is how a string without a 0
//! is read, with a note.

use super::Grammar;
use super::list;
use crate::board::Parts;
use crate::notation::context::Context;
use crate::notation::messages as say;
use crate::notation::options::Axis;
use crate::notation::options::Notation;
use crate::notation::text::Result;
use crate::notation::text::cells::{self, Cell};
use crate::notation::text::line::Line;
use crate::notation::text::lines::Lines;

pub const GRAMMAR: Grammar = Grammar {
    notation: Notation::Digits,
    fits,
    read,
};

/// A shorter string is more likely a size or a count.
const SHORTEST: usize = 4;

fn digits_of(line: &Line) -> Option<Vec<Cell>> {
    let text = line.text().trim_matches(['"', '\'', ',']);
    line.numbers
        .as_ref()
        .filter(|numbers| cells::filled(numbers).len() == 1)?;
    text.chars()
        .map(|digit| Some(digit.to_digit(10)? as Cell))
        .collect()
}

fn fits(lines: &mut Lines<'_>, context: &Context) -> bool {
    let Some(digits) = digits_of(lines.seen(0)) else {
        return false;
    };
    if context.is_from(Notation::Digits) {
        return true;
    }
    let is_board = |digits: &[Cell]| {
        (SHORTEST..=10).contains(&digits.len())
            && digits.iter().all(|&digit| digit <= digits.len() as Cell)
            && digits.iter().any(|&digit| digit > 1)
    };
    if !is_board(&digits) {
        return false;
    }
    let is_expected = context.previous == Some(Notation::Digits) || lines.seen(0).label.is_some();
    // In a long list with a number to a line, few numbers in a row would all look like boards.
    const LINES_SEEN: usize = 4;
    let mut alike = 0;
    while alike < LINES_SEEN
        && let Some(next) = lines.peek(alike + 1).and_then(digits_of)
    {
        if next.len() != digits.len() || !is_board(&next) {
            // Judges end with the number of solutions.
            let is_last = lines
                .peek(alike + 2)
                .is_none_or(|after| after.lone_number().is_none());
            return is_expected || is_last && cells::is_permutation(&digits);
        }
        alike += 1;
    }
    is_expected || alike > 0 || cells::is_permutation(&digits)
}

fn read(lines: &mut Lines<'_>, context: &mut Context) -> Result<Parts> {
    let line = lines.take();
    let mut digits = digits_of(&line).unwrap_or_default();
    let has_zero = digits.contains(&0);
    let by = context
        .options
        .by
        .unwrap_or(if has_zero { Axis::Column } else { Axis::Row });
    if context.options.by.is_none() {
        context.note(
            &line.data,
            say::digits(line.text().to_owned(), by, by.other()),
        );
    }
    // A list that holds its own length is found to count from 1 anyway.
    if context.options.base.is_none() && !has_zero && !digits.contains(&(digits.len() as Cell)) {
        context.note(&line.data, say::digits_from_one());
        digits.iter_mut().for_each(|digit| *digit -= 1);
    }
    let text = line.text().trim_start_matches(['"', '\'', ',']);
    list::board(&digits, by, context, |index| {
        line.data.part(&text[index..=index])
    })
}
