//! The lines of an input, which a format can look ahead in.

use std::collections::VecDeque;

use super::line::{Brackets, Gap, Line};
pub use super::nesting::is_object;
use super::nesting::{self, Walk};
use super::records::{MAX_WORDY_BYTES, Records};
use super::span::Span;
use super::{Result, labels};
use crate::Message;
use crate::notation::messages as say;

pub struct Lines<'a> {
    /// `None` after the end, or after a fault that spoils the rest.
    records: Option<Records<'a>>,
    ahead: VecDeque<Line>,
    /// The least gap before the next line.
    gap: Gap,
    /// A list of lists is taken apart only as far as is needed, since it may hold millions.
    unfolding: Option<Unfolding>,
}

struct Unfolding {
    source: Source,
    walk: Walk,
}

/// A record, cut into its label and the rest.
struct Source {
    record: Span,
    label: Option<Span>,
    data: Span,
}

impl<'a> Lines<'a> {
    pub fn new(records: Records<'a>) -> Self {
        Self {
            records: Some(records),
            ahead: VecDeque::new(),
            gap: Gap::None,
            unfolding: None,
        }
    }

    /// The line that is `index` lines ahead.
    #[inline]
    pub fn peek(&mut self, index: usize) -> Option<&Line> {
        while self.ahead.len() <= index && self.pull() {}
        self.ahead.get(index)
    }

    /// A line that was peeked at.
    #[inline]
    pub fn seen(&self, index: usize) -> &Line {
        &self.ahead[index]
    }

    /// The next line, which the caller has peeked at.
    #[inline]
    pub fn take(&mut self) -> Line {
        self.ahead.pop_front().expect("the line was seen")
    }

    pub fn take_if(&mut self, is_wanted: impl FnOnce(&Line) -> bool) -> Option<Line> {
        self.peek(0).is_some_and(is_wanted).then(|| self.take())
    }

    /// Passes over the lines up to the next gap, which are the rest of a board that has a fault.
    pub fn skip_block(&mut self, belongs: impl Fn(&Line) -> bool) {
        while self
            .take_if(|line| line.gap == Gap::None && belongs(line))
            .is_some()
        {}
    }

    /// The whole record of the next line, in place of all the lines that it holds.
    pub fn take_record(&mut self) -> Span {
        let record = self.take().record;
        while self
            .ahead
            .front()
            .is_some_and(|line| line.record.is_in_record_of(&record))
        {
            self.take();
        }
        self.unfolding
            .take_if(|unfolding| unfolding.source.record.is_in_record_of(&record));
        record
    }

    /// All that is left of the input, as one text with its lines in their places.
    pub fn take_rest(&mut self) -> Result<Span> {
        let first = self.take_record();
        let mut text = first.text().to_owned();
        let mut line = first.line() + text.matches('\n').count() as u64;
        while let Some(next) = self.peek(0) {
            if next.record.text().is_empty() {
                return Err(self.take().fault.expect("only a fault has no record"));
            }
            let record = self.take_record();
            text += &"\n".repeat((record.line() - line) as usize);
            text += record.text();
            line = record.line() + record.text().matches('\n').count() as u64;
            if text.len() > 4 * MAX_WORDY_BYTES {
                return Err(first.error(say::runs_on((4 * MAX_WORDY_BYTES) >> 20)));
            }
        }
        Ok(Span::new(text, first.line()))
    }

    /// Makes the unread end of a record the next line.
    pub fn put_back(&mut self, rest: Span) {
        let mut line = Line::new(&rest, rest.clone(), Brackets::None);
        line.gap = Gap::Hard;
        self.ahead.push_front(line);
    }

    /// Takes a line that is only a number, the quick way, and gives its value and its line.
    pub fn take_lone_number(&mut self) -> Option<(i32, u64)> {
        let is_at_hand = self.ahead.is_empty() && self.unfolding.is_none();
        self.records
            .as_mut()
            .filter(|_| is_at_hand)?
            .next_lone_number()
    }

    /// Ends the input with an error.
    pub fn abandon(&mut self, fault: Message) {
        self.records = None;
        self.unfolding = None;
        self.gap = Gap::Hard;
        self.push(Line::faulty(&Span::new(String::new(), 1), fault));
    }

    /// The same, where the caller reports the error.
    pub fn abandon_now(&mut self, fault: Message) -> Message {
        self.records = None;
        self.unfolding = None;
        self.ahead.clear();
        fault
    }

    /// Reads on, and says whether there was more.
    fn pull(&mut self) -> bool {
        if let Some(unfolding) = self.unfolding.take() {
            self.unfold(unfolding);
            return true;
        }
        match self.records.as_mut().map(Records::next) {
            None | Some(Ok(None)) => {
                self.records = None;
                return false;
            }
            Some(Err(fault)) => self.abandon(fault),
            Some(Ok(Some(record))) => {
                if record.follows_an_empty_line {
                    self.gap = self.gap.max(Gap::Soft);
                }
                self.push_record(record.span);
            }
        }
        true
    }

    fn push_record(&mut self, record: Span) {
        if let Some(inside) = nesting::plain_list(record.text()) {
            return self.push(Line::new(&record, record.part(inside), Brackets::Single));
        }
        let start = labels::data_start(record.text());
        let source = Source {
            label: (start > 0).then(|| record.part(&record.text()[..start])),
            data: record.from(start),
            record,
        };
        if !nesting::is_data(source.data.text()) {
            return self.push_rows(&source, source.data.text(), Brackets::None);
        }
        match nesting::check(&source.data) {
            Ok(()) => {
                self.unfolding = Some(Unfolding {
                    source,
                    walk: Walk::default(),
                })
            }
            Err(fault) => self.push(Line::faulty(&source.record, fault)),
        }
    }

    fn unfold(&mut self, mut unfolding: Unfolding) {
        let source = &unfolding.source;
        let Ok(Some(group)) = unfolding.walk.next(source.data.text()) else {
            // The end of a list of lists ends a board.
            let mut ending = source
                .data
                .text()
                .bytes()
                .rev()
                .take_while(|byte| !byte.is_ascii_alphanumeric());
            if ending.clone().filter(|byte| b"]})".contains(byte)).count() > 1
                && ending.any(|byte| byte != b')')
            {
                self.gap = Gap::Hard;
            }
            return;
        };
        self.gap = self.gap.max(group.gap);
        self.push_rows(source, group.text, group.brackets);
        self.unfolding = Some(unfolding);
    }

    /// Pushes a text as one line, or as one for each row that it holds.
    fn push_rows(&mut self, source: &Source, text: &str, brackets: Brackets) {
        let line = |text: &str, brackets| {
            let mut line = Line::new(&source.record, source.record.part(text), brackets);
            line.label = source.label.clone();
            line
        };
        let Some(rows) = nesting::rows_within(text).filter(|rows| !rows.is_empty()) else {
            return self.push(line(text, brackets));
        };
        self.gap = Gap::Hard;
        for row in rows {
            self.push(line(row, Brackets::None));
        }
        self.gap = Gap::Hard;
    }

    fn push(&mut self, mut line: Line) {
        line.gap = std::mem::take(&mut self.gap);
        self.ahead.push_back(line);
    }
}
