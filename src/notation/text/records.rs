//! Cuts the input into records: tidy lines, joined while a bracket is open. The limits live here.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::span::Span;
use super::{Result, tidy};
use crate::notation::messages as say;
use crate::notation::options::Encoding;
use crate::{Puzzle, memory};

/// A solution of the largest n takes 2.2 GB as JSON.
const MAX_RECORD_BYTES: usize = 3_000_000_000;
/// Only numbers make a record longer than this, so other text is refused long before that limit.
pub const MAX_WORDY_BYTES: usize = 16 << 20;
const MAX_BYTES_PER_NUMBER: usize = 32;
/// Lists of boards of rows take three.
const MAX_NESTING: usize = 16;
const MAX_EMPTY_LINES: u64 = 1_000_000;
/// A long record is measured against the limits after each so many bytes.
const STRIDE: usize = 1 << 16;

const ESCAPE: u8 = 0x1b;
const FORM_FEED: u8 = 0x0c;
const END_OF_FILE_IN_DOS: u8 = 0x1a;

/// UTF-8 or the given encoding, unless a byte-order mark says otherwise.
pub fn decoded(input: impl Read, encoding: Option<Encoding>) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(
            encoding.map_or(encoding_rs::UTF_8, |encoding| encoding.0),
        ))
        .bom_override(true)
        .build(input)
}

pub struct Record {
    pub span: Span,
    pub follows_an_empty_line: bool,
}

pub struct Records<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    /// The number of the line being read.
    line: u64,
    /// Whether the last line ended in a carriage return, which a line feed may complete.
    after_return: bool,
}

/// A record that is being read.
#[derive(Default)]
struct Draft {
    bytes: Vec<u8>,
    /// Where each open bracket stands.
    open: Vec<usize>,
    /// How much of a long record has been measured, and the numbers and brackets in that much.
    measured: usize,
    numbers: usize,
    opened: usize,
    closed: usize,
}

impl<'a> Records<'a> {
    pub fn new(input: impl Read + 'a, encoding: Option<Encoding>) -> Self {
        Self {
            input: BufReader::with_capacity(STRIDE, Box::new(decoded(input, encoding))),
            line: 1,
            after_return: false,
        }
    }

    /// The next record that is not empty. After an error, the rest of the input means nothing.
    pub fn next(&mut self) -> Result<Option<Record>> {
        let start = self.line;
        loop {
            let first_line = self.line;
            let span = self.join_lines()?;
            if span.text().bytes().any(|byte| byte != b' ') {
                return Ok(Some(Record {
                    span,
                    follows_an_empty_line: first_line > start,
                }));
            }
            if self.line == first_line {
                return Ok(None);
            }
            if self.line - start > MAX_EMPTY_LINES {
                return Err(say::endless_blank(MAX_EMPTY_LINES).on_line(start));
            }
        }
    }

    fn join_lines(&mut self) -> Result<Span> {
        let first_line = self.line;
        let mut draft = Draft::default();
        loop {
            let start = draft.bytes.len();
            let has_more = self.read_line(&mut draft, first_line)?;
            tidy::tidy(&mut draft.bytes, start);
            draft.follow_brackets(start);
            let Some(&bracket) = draft.open.last() else {
                return Ok(draft.into_span(first_line));
            };
            if draft.open.len() > MAX_NESTING {
                let fault = say::too_deep(MAX_NESTING);
                return Err(draft.into_span(first_line).from(bracket).error(fault));
            }
            // In a batch, a line of JSON that was cut short must not swallow the next.
            let is_a_line_of_json = start == 0 && draft.bytes.starts_with(b"{\"");
            if is_a_line_of_json && (!has_more || self.upcoming()?.starts_with(b"{")) {
                return Ok(draft.into_span(first_line));
            }
            if !has_more {
                return Err(draft
                    .into_span(first_line)
                    .from(bracket)
                    .error(say::unclosed()));
            }
            draft.bytes.push(b'\n');
        }
    }

    /// Takes a line that is only a small number, if one is at hand, and gives its value and its
    /// line. A list may have a hundred million such lines, so they skip all other stages.
    pub fn next_lone_number(&mut self) -> Option<(i32, u64)> {
        let buffer = self.input.buffer();
        let start = usize::from(self.after_return && buffer.starts_with(b"\n"));
        let length = buffer[start..]
            .iter()
            .take_while(|byte| byte.is_ascii_digit())
            .count();
        let end = *buffer.get(start + length)?;
        if !matches!(end, b'\r' | b'\n') || !(1..=9).contains(&length) {
            return None;
        }
        let digits = buffer[start..][..length].iter();
        let value = digits.fold(0, |value, digit| value * 10 + i32::from(digit - b'0'));
        self.input.consume(start + length + 1);
        self.after_return = end == b'\r';
        self.line += 1;
        Some((value, self.line - 1))
    }

    /// The next bytes, after the line feed that completes a carriage return.
    fn upcoming(&mut self) -> Result<&[u8]> {
        loop {
            match self.input.fill_buf() {
                Ok([b'\n', ..]) if self.after_return => {
                    self.input.consume(1);
                    self.after_return = false;
                }
                Ok(_) => break,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(say::unreadable(error.to_string())),
            }
        }
        self.after_return = false;
        Ok(self.input.buffer())
    }

    /// Appends a line without its ending, and says whether it had one.
    fn read_line(&mut self, draft: &mut Draft, first_line: u64) -> Result<bool> {
        let start = draft.bytes.len();
        loop {
            let buffer = self.upcoming()?;
            if buffer.is_empty() {
                return Ok(false);
            }
            let is_control = |&byte: &u8| byte < b' ' && byte != b'\t' && byte != ESCAPE;
            let length = buffer.iter().position(is_control).unwrap_or(buffer.len());
            let control = buffer.get(length).copied();
            draft
                .append(&buffer[..length])
                .map_err(|cause| cause.on_line(first_line))?;
            self.input.consume(length + usize::from(control.is_some()));
            let fault = match control {
                None => continue,
                Some(FORM_FEED | END_OF_FILE_IN_DOS) => {
                    draft
                        .append(b" ")
                        .map_err(|cause| cause.on_line(first_line))?;
                    continue;
                }
                Some(end @ (b'\n' | b'\r')) => {
                    self.after_return = end == b'\r';
                    self.line += 1;
                    return Ok(true);
                }
                Some(0) => say::nul(),
                Some(byte) => say::binary(format!("{byte:#04x}")),
            };
            let before = String::from_utf8_lossy(&draft.bytes[start..]).into_owned();
            let length = before.len();
            return Err(Span::new(before, self.line).from(length).error(fault));
        }
    }
}

impl Draft {
    fn append(&mut self, bytes: &[u8]) -> Result<()> {
        memory::reserve("reading this board", &mut self.bytes, bytes.len())?;
        self.bytes.extend_from_slice(bytes);
        if self.bytes.len() < self.measured + STRIDE {
            return Ok(());
        }
        self.measure()
    }

    /// Refuses a record past the limits while it is still coming in.
    fn measure(&mut self) -> Result<()> {
        let fresh = &self.bytes[self.measured.saturating_sub(1)..];
        // Sums without branches let the compiler use vectors.
        let count = |test: fn(u8, u8) -> bool| {
            let pairs = fresh.iter().zip(&fresh[1..]);
            pairs
                .map(|(&before, &byte)| u32::from(test(before, byte)))
                .sum::<u32>() as usize
        };
        self.numbers += count(|before, byte| byte.is_ascii_digit() & !before.is_ascii_digit());
        self.opened += count(|_, byte| (byte == b'[') | (byte == b'{'));
        self.closed += count(|_, byte| (byte == b']') | (byte == b'}'));
        self.measured = self.bytes.len();

        if self.opened > self.closed + STRIDE / 2 {
            return Err(say::too_deep(MAX_NESTING));
        }
        let for_numbers = self.numbers.saturating_mul(MAX_BYTES_PER_NUMBER);
        if self.measured > MAX_WORDY_BYTES.max(for_numbers) {
            return Err(say::runs_on(MAX_WORDY_BYTES >> 20));
        }
        // Each closed bracket may have been a pair of numbers.
        let most_numbers = Puzzle::MAX_N + STRIDE + 2 * self.closed;
        if self.measured > MAX_RECORD_BYTES || self.numbers > most_numbers {
            return Err(say::too_large(Puzzle::MAX_N));
        }
        Ok(())
    }

    /// Round brackets hold lines together only where the record starts with one, and no bracket
    /// does in a sentence or in a string of JSON.
    fn follow_brackets(&mut self, start: usize) {
        let lead = self.bytes.trim_ascii_start().first().copied();
        let mut in_string = false;
        for (index, &byte) in self.bytes.iter().enumerate().skip(start) {
            match byte {
                b'"' if lead == Some(b'{') && self.bytes[index - 1] != b'\\' => in_string ^= true,
                b'(' | b')' if lead != Some(b'(') => {}
                b'[' | b'{' | b'(' if !in_string => self.open.push(index),
                b']' | b'}' | b')' if !in_string => drop(self.open.pop()),
                _ => continue,
            }
            if self.open.len() > MAX_NESTING {
                return;
            }
        }
        if start == 0
            && let Some(&bracket) = self.open.first()
            && tidy::is_sentence(&String::from_utf8_lossy(&self.bytes[bracket..]))
        {
            self.open.clear();
        }
    }

    fn into_span(self, line: u64) -> Span {
        let text = String::from_utf8(self.bytes).expect("the decoder gives whole characters");
        Span::new(text, line)
    }
}
