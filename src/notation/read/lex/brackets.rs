//! Takes nested brackets apart into their innermost groups, each of which is then read like a line of its own.

use super::cells;
use super::line::Kind;
use super::records::Gap;
use crate::notation::read::{Result, Span, say};

#[derive(Clone)]
pub struct Nest {
    span: Span,
    at: usize,
    /// Each open bracket's offset and closing byte.
    open: Vec<(usize, u8)>,
    /// The gap before the group last found, and the name that it or an earlier one was given.
    pub gap: Gap,
    pub label: Option<Span>,
}

/// Whether the data starts with a bracket, perhaps within quotes or a call such as `np.array(` or `array1d(1..4, `.
pub fn begin(text: &str) -> bool {
    let text = text.trim_start_matches(['"', '\'']);
    let call = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '.' || c == '_');
    text.starts_with(['[', '{', '('])
        || call.starts_with('(') && call.contains('[') && call.contains(char::is_numeric)
}

impl Nest {
    pub fn new(span: &Span, label: Option<Span>) -> Self {
        Self {
            span: span.clone(),
            at: 0,
            open: Vec::new(),
            gap: Gap::None,
            label,
        }
    }

    /// The text within the next pair of brackets that holds no others.
    pub fn next(&mut self) -> Result<Option<(Span, Kind)>> {
        let span = self.span.clone();
        let (text, bytes, since) = (span.text(), span.text().as_bytes(), self.at);
        // The innermost bracket, while nothing within it has closed; and the open calls, such as `np.int64(`.
        let (mut innermost, mut calls, is_bracket) = (None, 0usize, |byte: &u8| {
            matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')')
        });
        self.gap = Gap::None;
        while let Some(at) = bytes[self.at..]
            .iter()
            .position(is_bracket)
            .map(|offset| self.at + offset)
        {
            let (byte, expected) = (bytes[at], self.open.last().map(|&(_, closing)| closing));
            self.at = at + 1;
            match byte {
                b'(' if at > 0 && bytes[at - 1].is_ascii_alphanumeric() => calls += 1,
                b')' if calls > 0 || expected != Some(b')') => calls = calls.saturating_sub(1),
                b'[' | b'{' | b'(' => {
                    self.gap = if innermost.is_some() {
                        Gap::Hard
                    } else {
                        self.gap
                    };
                    (innermost, calls) = (Some(at), 0);
                    self.open
                        .push((at, if byte == b'(' { b')' } else { byte + 2 }));
                }
                _ if expected != Some(byte) => {
                    return Err(span.from(at).error(say::unopened(text[at..=at].to_owned())));
                }
                _ if innermost.is_none() => (_, self.gap) = (self.open.pop(), Gap::Hard),
                _ => {
                    let start = self.open.pop().map_or(0, |(start, _)| start);
                    let within = if text.trim_start().starts_with('(') {
                        Kind::Tuple
                    } else {
                        Kind::Nested
                    };
                    let kind = if self.open.is_empty() {
                        Kind::Square
                    } else {
                        within
                    };
                    self.pass_over(&text[since..start])?;
                    return Ok(Some((
                        span.part(&text[start + 1..at]),
                        if byte == b')' { Kind::Round } else { kind },
                    )));
                }
            }
        }
        self.at = text.len();
        self.open
            .last()
            .map_or(Ok(()), |&(at, _)| Err(span.from(at).error(say::unclosed())))?;
        self.pass_over(&text[since..]).map(|()| None)
    }

    /// Between groups may stand punctuation, names, and what `array1d(1..4, ` and `dtype=int32` hold; but no data.
    fn pass_over(&mut self, text: &str) -> Result<()> {
        let mut after_word = false;
        for token in text
            .split(|c: char| c.is_whitespace() || "[]{}(),;\"'".contains(c))
            .filter(|token| !token.is_empty())
        {
            if token.contains("...") || token.contains('…') {
                return Err(cells::not_a_number(&self.span, token));
            } else if token.trim_start_matches('-').starts_with(char::is_numeric)
                && !token.contains("..")
                && !after_word
            {
                return Err(self.span.blame(token, say::outside));
            }
            after_word = token.starts_with(|c: char| c.is_alphabetic() || c == '=' || c == ':');
        }
        self.label = text
            .contains(['=', ':'])
            .then(|| self.span.part(text))
            .or(self.label.take());
        Ok(())
    }
}
