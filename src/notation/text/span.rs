//! A piece of the input that knows where it stands.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use crate::message::excerpt;
use crate::{Message, Place};

#[derive(Clone, Debug)]
pub struct Span {
    record: Rc<Record>,
    range: Range<usize>,
}

#[derive(Debug)]
struct Record {
    text: String,
    first_line: u64,
    /// The place last looked up, so that many errors in one long record take linear time.
    cursor: Cell<Cursor>,
}

/// An offset in a record, and the lines and the characters of its own line that come before it.
#[derive(Clone, Copy, Debug, Default)]
struct Cursor {
    offset: usize,
    lines: u64,
    characters: usize,
}

impl Span {
    pub fn new(text: String, first_line: u64) -> Self {
        Self {
            range: 0..text.len(),
            record: Rc::new(Record {
                text,
                first_line,
                cursor: Cell::default(),
            }),
        }
    }

    pub fn text(&self) -> &str {
        &self.record.text[self.range.clone()]
    }

    pub fn excerpt(&self) -> String {
        excerpt(self.text())
    }

    /// The span of `part`, which is a slice of this span's record.
    pub fn part(&self, part: &str) -> Self {
        let start = part.as_ptr() as usize - self.record.text.as_ptr() as usize;
        debug_assert!(start + part.len() <= self.record.text.len());
        Self {
            record: Rc::clone(&self.record),
            range: start..start + part.len(),
        }
    }

    /// The rest of this span, from an offset in it.
    pub fn from(&self, offset: usize) -> Self {
        self.part(&self.text()[offset..])
    }

    pub fn is_in_record_of(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.record, &other.record)
    }

    /// Where its first visible character stands.
    pub fn place(&self) -> Place {
        let target = self.range.end - self.text().trim_start().len();
        let mut cursor = self.record.cursor.get();
        if cursor.offset > target {
            cursor = Cursor::default();
        }
        for passed in self.record.text[cursor.offset..target].chars() {
            if passed == '\n' {
                cursor.lines += 1;
                cursor.characters = 0;
            } else {
                cursor.characters += 1;
            }
        }
        cursor.offset = target;
        self.record.cursor.set(cursor);
        Place {
            line: Some(self.record.first_line + cursor.lines),
            character: Some(cursor.characters + 1),
            ..Place::default()
        }
    }

    pub fn line(&self) -> u64 {
        self.place().line.unwrap_or(1)
    }

    pub fn error(&self, message: Message) -> Message {
        message.at(self.place())
    }

    /// An error that quotes this span.
    pub fn blame(&self, message: impl FnOnce(String) -> Message) -> Message {
        if self.text().contains(char::REPLACEMENT_CHARACTER) {
            return self.error(crate::notation::messages::undecoded());
        }
        self.error(message(self.excerpt()))
    }
}
