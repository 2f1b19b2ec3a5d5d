//! One line of data, with what stood round it.

use std::cell::OnceCell;

use super::cells::{self, BLANK, Cell};
use super::marks;
use super::span::Span;
use crate::Message;

/// What stands between a line and the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    /// An empty line, which may or may not end a board.
    Soft,
    /// The end of a list of rows, which does.
    Hard,
}

/// What the data stood in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brackets {
    None,
    /// Square or curly ones, on their own.
    Single,
    /// Square or curly ones, within others.
    Nested,
    Round,
}

#[derive(Debug)]
pub struct Line {
    /// The whole record that it is a part of. A format with a grammar of its own reads this.
    pub record: Span,
    /// Such as `board =`. In a list of lists, each has the label of all.
    pub label: Option<Span>,
    pub data: Span,
    pub brackets: Brackets,
    pub gap: Gap,
    /// The data's values, if it holds nothing else.
    pub numbers: Option<Vec<Cell>>,
    /// Why the record could not be taken apart.
    pub fault: Option<Message>,
    marks: OnceCell<Option<Vec<Cell>>>,
}

impl Line {
    pub fn new(record: &Span, data: Span, brackets: Brackets) -> Self {
        // A number takes four bytes, and may have taken two as text.
        let room = crate::memory::require("reading this board", 2 * data.text().len() as u64);
        Self {
            record: record.clone(),
            label: None,
            numbers: room.is_ok().then(|| cells::numbers(data.text())).flatten(),
            fault: room.err().map(|fault| data.error(fault)),
            data,
            brackets,
            gap: Gap::None,
            marks: OnceCell::new(),
        }
    }

    pub fn faulty(record: &Span, fault: Message) -> Self {
        let mut line = Self::new(record, record.part(&record.text()[..0]), Brackets::None);
        line.numbers = None;
        line.fault = Some(fault);
        line
    }

    /// The data, without blanks round it.
    pub fn text(&self) -> &str {
        self.data.text().trim()
    }

    /// The last word of its label, in lower case.
    pub fn name(&self) -> String {
        let label = self.label.as_ref().map_or("", Span::text);
        let mut words = label.split(|c: char| !c.is_alphabetic());
        words
            .rfind(|word| !word.is_empty())
            .unwrap_or_default()
            .to_lowercase()
    }

    /// Its values, without the blanks that end them.
    pub fn filled(&self) -> Option<&[Cell]> {
        self.numbers.as_deref().map(cells::filled)
    }

    /// The value of a line that holds one number and nothing else.
    pub fn lone_number(&self) -> Option<Cell> {
        let &[value] = self.filled()? else {
            return None;
        };
        // `1,,,` is a row of a spreadsheet, and `0010` is a row too.
        let is_a_row = value == 1 && self.numbers.as_ref()?.len() > 1 || self.is_packed_row();
        let is_a_number = value != BLANK && self.text().contains(char::is_numeric);
        (self.brackets == Brackets::None && is_a_number && !is_a_row).then_some(value)
    }

    /// Whether it is several zeros and ones with nothing between them, and no plain number.
    fn is_packed_row(&self) -> bool {
        let text = self.text();
        (text.starts_with('0') && text.len() > 1 || text.len() > 9) && self.is_binary_word()
    }

    pub fn is_binary_word(&self) -> bool {
        self.text().bytes().all(|byte| byte == b'0' || byte == b'1')
    }

    /// Its cells, if it may be a row of a matrix or a grid.
    pub fn row(&self) -> Option<&[Cell]> {
        match &self.numbers {
            Some(numbers) if numbers.len() > 1 => Some(numbers),
            _ if self.text().contains(" ... ") && self.text().contains('0') => None,
            _ if self.fault.is_some() => None,
            _ => self
                .marks
                .get_or_init(|| marks::row(self.data.text()))
                .as_deref(),
        }
    }

    /// Where the cell at `index` stands. Cells keep no places, since there may be a hundred
    /// million.
    pub fn cell(&self, index: usize) -> Span {
        let text = self.data.text();
        let entry = match &self.numbers {
            Some(numbers) if numbers.len() > 1 || index == 0 => cells::entries(text).nth(index),
            _ => marks::split(text).get(index).copied(),
        };
        self.data.part(entry.unwrap_or(text))
    }
}
