//! Cuts the input into records: lines without their comments, joined while a bracket is open. The limits live here.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::wrappers;
use crate::notation::read::{Result, Span, say};
use crate::{Puzzle, memory};

/// A solution of the largest n takes 2.2 GB as JSON.
const MAX_RECORD_BYTES: usize = 3_000_000_000;
/// Only numbers make a record longer than this, so other text is refused long before the limit above.
const MAX_WORDY_BYTES: usize = 16 << 20;
const MAX_BYTES_PER_NUMBER: usize = 32;
/// Lists of boards of rows take three.
const MAX_NESTING: usize = 16;
const MAX_EMPTY_LINES: u64 = 1_000_000;
/// A long record is measured against the limits after each so many bytes.
const STRIDE: usize = 1 << 16;

/// What stands between a line and the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    /// An empty line or a rule, which may or may not end a board.
    Soft,
    /// A bracket, which does.
    Hard,
}

pub struct RecordStream<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    /// The number of the line being read.
    line: u64,
    after_return: bool,
}

/// A record that is being read.
#[derive(Default)]
struct Draft {
    bytes: Vec<u8>,
    /// Where each open bracket stands.
    open: Vec<usize>,
    /// How much of a long record has been measured, and its numbers and brackets.
    measured: usize,
    numbers: usize,
    opened: usize,
    closed: usize,
}

/// UTF-8, or whatever a byte-order mark says.
pub fn decoded(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(input)
}

impl<'a> RecordStream<'a> {
    pub fn new(input: impl Read + 'a) -> Self {
        Self {
            input: BufReader::with_capacity(STRIDE, Box::new(decoded(input))),
            line: 1,
            after_return: false,
        }
    }

    /// The next record that is not empty. After an error, the rest of the input means nothing.
    pub fn next(&mut self) -> Result<Option<(Span, Gap)>> {
        let (mut draft, after, mut first) = (Draft::default(), self.line, self.line);
        loop {
            let start = draft.bytes.len();
            let more = self.read_line(&mut draft, first)?;
            wrappers::clean(&mut draft.bytes, start);
            draft.follow_brackets(start);
            if let Some(&bracket) = draft.open.last() {
                if draft.open.len() > MAX_NESTING || !more {
                    let fault = if more {
                        say::too_deep(MAX_NESTING)
                    } else {
                        say::unclosed()
                    };
                    return Err(draft.into_span(first).from(bracket).error(fault));
                }
                draft.bytes.push(b'\n');
            } else if draft.bytes.iter().any(|&byte| byte != b' ') {
                return Ok(Some((
                    draft.into_span(first),
                    if first == after { Gap::None } else { Gap::Soft },
                )));
            } else if !more {
                return Ok(None);
            } else if self.line - after > MAX_EMPTY_LINES {
                return Err(say::endless_blank(MAX_EMPTY_LINES).on_line(after));
            } else {
                (draft, first) = (Draft::default(), self.line);
            }
        }
    }

    /// A record with all that follows it, each on its own line.
    pub fn rest(&mut self, first: &Span) -> Result<Span> {
        let (mut text, mut line) = (first.text().to_owned(), self.line);
        while let Some((record, _)) = self.next()? {
            text +=
                &("\n".repeat((record.line() + 1).saturating_sub(line) as usize) + record.text());
            line = self.line;
            if text.len() > 4 * MAX_WORDY_BYTES {
                return Err(first.error(say::runs_on((4 * MAX_WORDY_BYTES) >> 20)));
            }
        }
        Ok(Span::on_line(text, first.line()))
    }

    /// Takes a line that is only a small number, if one is at hand: a list may have a hundred million such lines.
    pub fn next_lone_number(&mut self) -> Option<(i32, u64)> {
        let buffer = self.input.buffer();
        let start = usize::from(self.after_return && buffer.first() == Some(&b'\n'));
        let digits = buffer[start..]
            .iter()
            .take_while(|byte| byte.is_ascii_digit())
            .count();
        let end = *buffer
            .get(start + digits)
            .filter(|end| b"\r\n".contains(end) && (1..=9).contains(&digits))?;
        (digits == 1 || buffer[start] != b'0').then_some(())?;
        let value = buffer[start..][..digits]
            .iter()
            .fold(0, |value, digit| value * 10 + i32::from(digit - b'0'));
        self.input.consume(start + digits + 1);
        (self.after_return, self.line) = (end == b'\r', self.line + 1);
        Some((value, self.line - 1))
    }

    /// Appends a line without its ending, and says whether it had one.
    fn read_line(&mut self, draft: &mut Draft, first: u64) -> Result<bool> {
        let (start, mut zeros) = (draft.bytes.len(), 0);
        loop {
            let buffer = match self.input.fill_buf() {
                Ok([]) => return Ok(false),
                Ok(buffer) => buffer,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(say::unreadable(error.to_string())),
            };
            let len = buffer
                .iter()
                .position(|&byte| byte < b' ' && byte != b'\t' && byte != 0x1b);
            let (len, control) = len.map_or((buffer.len(), None), |len| (len, Some(buffer[len])));
            draft
                .append(&buffer[..len])
                .map_err(|cause| cause.on_line(first))?;
            self.input.consume(len + usize::from(control.is_some()));
            self.after_return &= len == 0;
            zeros = if len == 0 { zeros + 1 } else { 1 };
            match control {
                // A form feed, the end-of-file mark of DOS and a few NULs show nothing.
                None | Some(0x0c | 0x1a) => {}
                Some(0) if zeros < 4 => {}
                Some(b'\n') if self.after_return => (self.after_return, zeros) = (false, 0),
                Some(end @ (b'\n' | b'\r')) => {
                    (self.after_return, self.line) = (end == b'\r', self.line + 1);
                    return Ok(true);
                }
                Some(byte) => {
                    let line = Span::on_line("?".repeat(draft.bytes.len() - start), self.line);
                    return Err(line
                        .from(line.text().len())
                        .error(say::binary(format!("{byte:#04x}"))));
                }
            }
        }
    }
}

impl Draft {
    /// Refuses a record past the limits while it is still coming in.
    fn append(&mut self, bytes: &[u8]) -> Result<()> {
        memory::reserve("reading this board", &mut self.bytes, bytes.len())?;
        self.bytes.extend_from_slice(bytes);
        if self.bytes.len() < self.measured + STRIDE {
            return Ok(());
        }
        let fresh = &self.bytes[self.measured.saturating_sub(1)..];
        let pairs = || fresh.iter().zip(&fresh[1..]);
        let count = |test: fn(u8, u8) -> bool| {
            pairs().map(|(&a, &b)| u32::from(test(a, b))).sum::<u32>() as usize
        };
        self.numbers += count(|before, byte| byte.is_ascii_digit() & !before.is_ascii_digit());
        self.opened += count(|_, byte| (byte == b'[') | (byte == b'{'));
        self.closed += count(|_, byte| (byte == b']') | (byte == b'}'));
        self.measured = self.bytes.len();
        if self.opened > self.closed + STRIDE / 2 {
            Err(say::too_deep(MAX_NESTING))
        } else if self.measured
            > MAX_WORDY_BYTES.max(self.numbers.saturating_mul(MAX_BYTES_PER_NUMBER))
        {
            Err(say::runs_on(MAX_WORDY_BYTES >> 20))
        } else if self.measured > MAX_RECORD_BYTES
            || self.numbers > Puzzle::MAX_N + STRIDE + 2 * self.closed
        {
            Err(say::too_large(Puzzle::MAX_N))
        } else {
            Ok(())
        }
    }

    /// Round brackets hold lines together only where the record starts with one, and no bracket does in a sentence.
    fn follow_brackets(&mut self, start: usize) {
        let lead = self.bytes.trim_ascii_start().first().copied();
        for (index, &byte) in self.bytes.iter().enumerate().skip(start) {
            match byte {
                b'(' | b')' if lead != Some(b'(') => {}
                b'[' | b'{' | b'(' if self.open.len() <= MAX_NESTING => self.open.push(index),
                b']' | b'}' | b')' if self.open.len() <= MAX_NESTING => drop(self.open.pop()),
                _ => {}
            }
        }
        let opens_sentence =
            |&at: &usize| wrappers::is_sentence(&String::from_utf8_lossy(&self.bytes[at..]));
        if start == 0 && self.open.first().is_some_and(opens_sentence) {
            self.open.clear();
        }
    }

    fn into_span(self, line: u64) -> Span {
        Span::on_line(String::from_utf8(self.bytes).unwrap_or_default(), line)
    }
}
