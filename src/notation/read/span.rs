//! A piece of the input that knows where it stands.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use crate::message::excerpt;
use crate::{Message, Place};

#[derive(Debug)]
struct Record {
    text: String,
    origin: Place,
    /// The offset, line and character last looked up, so that many errors in one long record take linear time.
    cursor: Cell<(usize, u64, usize)>,
}

#[derive(Clone, Debug)]
pub struct Span {
    record: Rc<Record>,
    range: Range<usize>,
}

impl Span {
    pub fn new(text: String, origin: Place) -> Self {
        Self {
            range: 0..text.len(),
            record: Rc::new(Record {
                text,
                origin,
                cursor: Cell::new((0, 0, 1)),
            }),
        }
    }

    pub fn on_line(text: String, line: u64) -> Self {
        Self::new(
            text,
            Place {
                line: Some(line),
                ..Place::default()
            },
        )
    }

    /// Where the input was values and not text, the span of an item of this list.
    pub fn item(&self, index: usize, text: impl ToString) -> Option<Self> {
        let Place {
            line: None,
            indices,
            ..
        } = &self.record.origin
        else {
            return None;
        };
        Some(Self::new(
            text.to_string(),
            Place {
                indices: [indices, &[index][..]].concat(),
                ..Place::default()
            },
        ))
    }

    pub fn text(&self) -> &str {
        &self.record.text[self.range.clone()]
    }

    pub fn excerpt(&self) -> String {
        excerpt(self.text())
    }

    /// The span of a part of this one's record.
    pub fn part(&self, part: &str) -> Self {
        let start = part.as_ptr() as usize - self.record.text.as_ptr() as usize;
        Self {
            record: Rc::clone(&self.record),
            range: start..start + part.len(),
        }
    }

    /// From this span's start to the end of a later part of its record.
    pub fn through(&self, last: &str) -> Self {
        Self {
            range: self.range.start..self.part(last).range.end,
            ..self.clone()
        }
    }

    pub fn is_in_brackets(&self) -> bool {
        self.record.text[..self.range.start].ends_with(['[', '{'])
    }

    pub fn from(&self, offset: usize) -> Self {
        self.part(&self.text()[offset..])
    }

    pub fn place(&self) -> Place {
        let Record {
            text,
            origin,
            cursor,
        } = &*self.record;
        let Some(first) = origin.line else {
            return origin.clone();
        };
        let target = self.range.end - self.text().trim_start().len();
        let (offset, mut lines, mut character) = Some(cursor.get())
            .filter(|known| known.0 <= target)
            .unwrap_or((0, 0, 1));
        for passed in text[offset..target].chars() {
            (lines, character) = if passed == '\n' {
                (lines + 1, 1)
            } else {
                (lines, character + 1)
            };
        }
        cursor.set((target, lines, character));
        Place {
            line: Some(first + lines),
            character: Some(character),
            ..Place::default()
        }
    }

    pub fn line(&self) -> u64 {
        self.place().line.unwrap_or(1)
    }

    pub fn error(&self, message: Message) -> Message {
        message.at(self.place())
    }

    /// An error about a part of this span's text, which it quotes.
    pub fn blame(&self, part: &str, message: impl FnOnce(String) -> Message) -> Message {
        self.part(part).error(message(excerpt(part)))
    }
}
