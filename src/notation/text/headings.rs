//! Lines that name a table's columns, and are no board.
//!
//! ```text
//! a b c d        ,0,1,2,3        id,q1,q2,q3,q4,remarks        [,1] [,2] [,3] [,4]
//! ```

use std::ops::Range;

use super::cells::{self, Cell};
use super::line::{Brackets, Line};
use super::marks::MAX_ROW_BYTES;

#[derive(Clone, Debug)]
pub struct Heading {
    /// How many names it has.
    width: usize,
    /// Those that count up, and so stand over the board.
    counting: Range<usize>,
}

/// The names of a heading, or the fields of a line under one.
pub fn fields(text: &str) -> Vec<&str> {
    let trim = |field| str::trim_matches(field, [' ', '"', '\'']);
    if text.contains('|') {
        return text.trim().trim_matches('|').split('|').map(trim).collect();
    }
    match [',', ';', '\t']
        .into_iter()
        .find(|&c| text.contains(c) && !text.contains("[,"))
    {
        Some(separator) => text.split(separator).map(trim).collect(),
        None => text.split_whitespace().map(trim).collect(),
    }
}

impl Heading {
    /// The heading that this line may be. Plain numbers, such as `0 1 2 3`, may also be a board.
    pub fn of(line: &Line) -> Option<Self> {
        let text = line.record.text();
        let is_plain = line.brackets == Brackets::None && line.label.is_none();
        if !is_plain && !text.trim_start().starts_with("[,1]") || text.len() > MAX_ROW_BYTES {
            return None;
        }
        if let Some(numbers) = &line.numbers {
            let numbers = cells::filled(numbers);
            let corner = usize::from(numbers.first() == Some(&cells::BLANK));
            let is_run = cells::is_run(&numbers[corner..]);
            return is_run.then_some(Self {
                width: numbers.len(),
                counting: corner..numbers.len(),
            });
        }
        let names = fields(text);
        let first = names
            .iter()
            .position(|name| matches!(ordinal(name), Some((_, 0 | 1))))?;
        let (stem, start) = ordinal(names[first])?;
        let counting = names[first..].iter().zip(start..);
        let length = counting
            .take_while(|&(name, number)| ordinal(name) == Some((stem, number)))
            .count();
        // `a1 a2 a3` may be squares of a chess board.
        let may_be_squares = matches!(stem, "a" | "A");
        let others_are_words = names
            .iter()
            .filter(|name| name.contains(char::is_numeric))
            .count()
            <= length;
        (length > 2 && others_are_words && !may_be_squares && names.len() <= 2 * length).then_some(
            Self {
                width: names.len(),
                counting: first..first + length,
            },
        )
    }

    pub fn columns(&self) -> usize {
        self.counting.len()
    }

    /// Which of a line's fields stand under the counting names. A data frame prints each line's
    /// number left of them all.
    pub fn board_in(&self, fields: usize) -> Option<Range<usize>> {
        let shift = fields.checked_sub(self.width).filter(|&shift| shift <= 1)?;
        Some(self.counting.start + shift..self.counting.end + shift)
    }
}

/// A name as a stem and a number: `q3` is `q` and 3, and `c` is the third letter.
fn ordinal(name: &str) -> Option<(&str, Cell)> {
    if let &[letter] = name.as_bytes()
        && letter.is_ascii_alphabetic()
    {
        return Some(("letter", Cell::from(letter.to_ascii_lowercase() - b'a') + 1));
    }
    let name = name.trim_end_matches(']');
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    Some((stem, name[stem.len()..].parse().ok()?))
}
