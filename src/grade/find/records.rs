//! Boards with a line for each queen: n lines that read alike but for their numbers.
//!
//! ```text
//! Queen 1: row 2, column 1        | 0 | 3 | added |        Next queen goes in column: 2
//! ```

use super::tokens::{Number, hash_of_words};
use super::{Found, Kind, Line, Spot};

/// Her own number, her row and her column.
const MOST_NUMBERS: usize = 3;

pub struct Records {
    n: usize,
    lines: Vec<Record>,
}

struct Record {
    spot: Spot,
    /// The words before its last number, and how many numbers it has.
    words: u64,
    count: usize,
    heading: u64,
    /// Its last two numbers, or its only one twice.
    values: [i32; 2],
}

impl Records {
    pub fn new(n: usize) -> Self {
        Self {
            n,
            lines: Vec::new(),
        }
    }

    pub fn add(&mut self, line: &Line<'_>, numbers: &[Number], found: &mut Found) {
        let is_on_board = |number: &Number| (0..=self.n as i32).contains(&number.value);
        let own = &numbers[numbers.len().saturating_sub(2)..];
        let (Some(first), Some(last)) = (own.first(), own.last()) else {
            return self.end(found);
        };
        // `[1, 3, 0]` is a list that lacks a queen, and no queen with her number.
        let text = line.text.trim();
        let is_list = numbers.len() == MOST_NUMBERS && text.starts_with('[') && text.ends_with(']');
        if is_list || numbers.len() > MOST_NUMBERS || !own.iter().all(is_on_board) {
            return self.end(found);
        }
        let record = Record {
            spot: line.spot_at(numbers[0].start),
            // What stands before the first of several may be a prompt.
            words: hash_of_words(
                &line.text.as_bytes()[if numbers.len() > 1 {
                    numbers[0].start
                } else {
                    0
                }..last.start],
            ),
            count: numbers.len(),
            heading: line.heading,
            values: [first.value, last.value],
        };
        if self
            .lines
            .last()
            .is_some_and(|last| (last.words, last.count) != (record.words, record.count))
        {
            self.end(found);
        }
        self.lines.push(record);
    }

    /// Adds the boards of the lines so far, if they make whole ones.
    pub fn end(&mut self, found: &mut Found) {
        if self.lines.is_empty() {
            return;
        }
        let lines = std::mem::take(&mut self.lines);
        if !lines.len().is_multiple_of(self.n) {
            return;
        }
        for board in lines.chunks(self.n) {
            let first = &board[0];
            let label = if first.words == 0 {
                first.heading
            } else {
                first.words
            };
            if first.count > 1 && (0..2).any(|side| self.covers_each_line(board, side)) {
                found.add(
                    Kind::Pairs,
                    label,
                    first.spot,
                    board.iter().flat_map(|record| record.values),
                );
            } else if first.count == 1 && self.n > 3 {
                found.add(
                    Kind::Column,
                    label,
                    first.spot,
                    board.iter().map(|record| record.values[0]),
                );
            }
        }
    }

    fn covers_each_line(&self, board: &[Record], side: usize) -> bool {
        let values = Vec::from_iter(board.iter().map(|record| record.values[side]));
        crate::notation::text::cells::is_permutation(&values)
    }
}
