//! Takes a record apart into the lists and rows that it holds, each of which is then a line.

use super::line::{Brackets, Gap};
use super::marks::{self, MAX_ROW_BYTES};
use super::span::Span;
use super::{Result, cells, tidy};
use crate::notation::messages as say;
use crate::pattern::pattern;

/// The text within a pair of brackets that holds no others.
pub struct Group<'a> {
    pub text: &'a str,
    pub brackets: Brackets,
    pub gap: Gap,
}

/// A walk through the brackets of one text.
#[derive(Default)]
pub struct Walk {
    at: usize,
    /// The offset of each open bracket.
    open: Vec<usize>,
}

/// What stops a walk, and at which offset.
#[derive(Clone, Copy)]
pub enum Flaw {
    Unopened(usize),
    Unclosed(usize),
    CutShort(usize),
    NumberOutside(usize),
    /// So the text is a sentence.
    WordOutside,
}

impl Walk {
    pub fn next<'a>(&mut self, text: &'a str) -> std::result::Result<Option<Group<'a>>, Flaw> {
        let bytes = text.as_bytes();
        let since = self.at;
        let mut gap = Gap::None;
        // Whether the last bracket opened, so that the next to close is an innermost one.
        let mut has_opened = false;
        // Calls such as `np.int64(` and `array(` group nothing.
        let mut open_calls = 0usize;
        let is_bracket = |byte: &u8| matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')');
        while let Some(offset) = bytes[self.at..].iter().position(is_bracket) {
            let at = self.at + offset;
            self.at = at + 1;
            let expected = self.open.last().map(|&start| closing(bytes[start]));
            match bytes[at] {
                b'(' if at > 0 && bytes[at - 1].is_ascii_alphanumeric() => open_calls += 1,
                b')' if open_calls > 0 || expected != Some(b')') => {
                    open_calls = open_calls.saturating_sub(1);
                }
                b'[' | b'{' | b'(' => {
                    if has_opened {
                        gap = Gap::Hard;
                    }
                    has_opened = true;
                    open_calls = 0;
                    self.open.push(at);
                }
                byte if expected != Some(byte) => return Err(Flaw::Unopened(at)),
                byte => {
                    let start = self.open.pop().expect("a bracket was expected");
                    if !has_opened {
                        gap = Gap::Hard;
                        continue;
                    }
                    check_between(text, since, start)?;
                    let brackets = match byte {
                        b')' => Brackets::Round,
                        _ if self.open.is_empty() => Brackets::Single,
                        _ => Brackets::Nested,
                    };
                    return Ok(Some(Group {
                        text: &text[start + 1..at],
                        brackets,
                        gap,
                    }));
                }
            }
        }
        self.at = text.len();
        match self.open.last() {
            Some(&start) => Err(Flaw::Unclosed(start)),
            None => check_between(text, since, text.len()).map(|()| None),
        }
    }
}

fn closing(opening: u8) -> u8 {
    match opening {
        b'(' => b')',
        b'[' => b']',
        _ => b'}',
    }
}

/// Between groups may stand punctuation, calls such as `array1d(1..4, ` and options such as
/// `dtype=int32`.
fn check_between(text: &str, start: usize, end: usize) -> std::result::Result<(), Flaw> {
    let is_apart = |c: char| c.is_whitespace() || "[]{}(),;\"'".contains(c);
    for word in text[start..end]
        .split(is_apart)
        .filter(|word| !word.is_empty())
    {
        let at = word.as_ptr() as usize - text.as_ptr() as usize;
        let is_call = text[at + word.len()..].starts_with('(');
        if word.contains("...") || word.contains('…') {
            return Err(Flaw::CutShort(at));
        }
        if is_call || word.contains("..") || word.contains('=') || word == "." {
            continue;
        }
        if word.trim_start_matches('-').starts_with(char::is_numeric) {
            return Err(Flaw::NumberOutside(at));
        }
        return Err(Flaw::WordOutside);
    }
    Ok(())
}

/// Walks through all of the brackets, so that no board comes of a text that has a flaw further on.
pub fn check(span: &Span) -> Result<()> {
    let text = span.text();
    let (at, fault) = match first_flaw(text) {
        None | Some(Flaw::WordOutside) => return Ok(()),
        Some(Flaw::Unopened(at)) => (at, say::unopened(text[at..=at].to_owned())),
        Some(Flaw::Unclosed(at)) => (at, say::unclosed()),
        Some(Flaw::CutShort(at)) => (at, say::cut_short()),
        Some(Flaw::NumberOutside(at)) => (at, say::outside(span.from(at).excerpt())),
    };
    Err(span.from(at).error(fault))
}

fn first_flaw(text: &str) -> Option<Flaw> {
    let mut walk = Walk::default();
    loop {
        match walk.next(text) {
            Ok(Some(_)) => {}
            Ok(None) => return None,
            Err(flaw) => return Some(flaw),
        }
    }
}

/// The inside of a text that is one pair of square brackets round numbers, as most lines are.
pub fn plain_list(text: &str) -> Option<&str> {
    let inside = text.trim().strip_prefix('[')?.strip_suffix(']')?;
    let is_plain = |byte: u8| matches!(byte, b'0'..=b'9' | b',' | b' ' | b'-');
    // Without an early exit, the compiler uses vectors.
    let is_list = inside.bytes().fold(true, |all, byte| all & is_plain(byte));
    // `[0010, 1000, ...]` is a list of rows.
    let first = inside
        .bytes()
        .take_while(u8::is_ascii_digit)
        .take(3)
        .count();
    (is_list && first < 3).then_some(inside)
}

/// Whether the text is data in brackets, perhaps within quotes or a call such as `np.array(`, and
/// no remark such as `[INFO]` or `(>0)`.
pub fn is_data(text: &str) -> bool {
    let start = text.trim_start().trim_start_matches(['"', '\'']);
    let after_name =
        start.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "._".contains(c));
    let is_call = after_name.starts_with('(') && after_name.contains('[');
    if !(start.starts_with(['[', '{', '(']) || is_call)
        || is_object(start)
        || marks::is_boxed(start)
    {
        return false;
    }
    let first = match Walk::default().next(text) {
        Ok(Some(group)) => group,
        Ok(None) | Err(Flaw::WordOutside) => return false,
        Err(_) => return !tidy::is_sentence(text),
    };
    let inside = first.text.trim();
    let is_data = match first.brackets {
        Brackets::Round => {
            inside.contains([',', ' ']) && !tidy::has_word(inside)
                || cells::is_mostly_numbers(inside, 2)
        }
        Brackets::Nested => true,
        _ if inside.contains([',', '"', '\'']) => !tidy::is_sentence(inside),
        _ => {
            !tidy::has_word(inside) || cells::value_of(inside).is_some() || inside.contains("nan ")
        }
    };
    is_data
        && !inside.starts_with(',') | (first.brackets != Brackets::Single || !text.contains("] [,"))
        && !matches!(first_flaw(text), Some(Flaw::WordOutside))
}

/// Whether the text starts with an object of JSON. Braces round numbers are a list as C writes it,
/// or a map from index to value.
pub fn is_object(text: &str) -> bool {
    text.trim_start_matches(['[', ' ', '\n']).starts_with('{')
        && pattern!(r#"^[\[\s]*\{\s*(\}|["']?[A-Za-z_ -]+["']?\s*:)"#).is_match(text)
}

/// The rows of a board that stands on one line.
///
/// ```text
/// "..Q.", "Q...", ...      ..Q. / Q... / ...      "..Q.\nQ...\n..."      0 0 1 0; 1 0 0 0; ...
/// ```
pub fn rows_within(text: &str) -> Option<Vec<&str>> {
    let text = text.trim();
    let parts = |separator: &str| -> Vec<&str> {
        let parts = text
            .split(separator)
            .map(|part| part.trim_matches(['"', '\'', '\n', ' ']));
        parts.filter(|part| !part.is_empty()).collect()
    };
    let are_rows = |rows: &Vec<&str>| {
        rows.len() > 1
            && rows
                .iter()
                .all(|row| row.contains([' ', ',']) && !tidy::is_sentence(row))
    };
    if text.len() > MAX_ROW_BYTES * 128 || text.contains([':', '=']) {
        return None;
    }
    if text.contains("\\n") {
        return Some(parts("\\n")).filter(|rows| !rows.iter().any(|row| tidy::is_sentence(row)));
    }
    if text.contains(';') {
        return Some(parts(";"))
            .filter(are_rows)
            .filter(|_| !tidy::has_word(text));
    }
    if text.contains('/') {
        let is_fen = text.contains(['Q', 'q'])
            && text.contains(|c| ('1'..='9').contains(&c))
            && !text.contains('0');
        let is_square = |rows: &Vec<&str>| {
            rows.len() > 1 && rows.iter().all(|row| row.chars().count() == rows.len())
                || text.contains(" / ")
                    && !tidy::has_word(text)
                    && !text.contains(", ") | are_rows(rows)
        };
        return Some(parts("/")).filter(|rows| !is_fen && is_square(rows));
    }
    if text.contains('\n') && !text.contains([',', '"', '\'']) {
        // MATLAB starts a row at a line break, where NumPy only wraps a long list.
        let is_list =
            |row: &&str| cells::numbers(row).is_some_and(|row| cells::is_permutation(&row));
        if text.lines().all(|row| is_list(&row)) {
            return Some(parts("\n"));
        }
    }
    packed_rows(text)
}

/// n words of n characters each, with few different characters among them.
fn packed_rows(text: &str) -> Option<Vec<&str>> {
    let is_quoted = text.starts_with(['"', '\'']);
    let width = match is_quoted {
        true => text[1..].split(['"', '\'']).next()?.chars().count(),
        false => text.split([' ', ',', '\n']).next()?.chars().count(),
    };
    // Short words are numbers, unless quotes say otherwise.
    if width < if is_quoted { 2 } else { 4 } {
        return None;
    }
    let rows: Vec<&str> = match is_quoted {
        true => text.split(['"', '\'']).skip(1).step_by(2).collect(),
        false => text
            .split([' ', ',', '\n'])
            .filter(|word| !word.is_empty())
            .take(width + 1)
            .collect(),
    };
    let is_spaced = |row: &&str| marks::row(row).is_some_and(|cells| cells.len() > 3);
    if is_quoted && rows.len() > 1 && rows.iter().all(is_spaced) {
        return Some(rows);
    }
    if rows.len() != width || rows.iter().any(|row| row.chars().count() != width) {
        return None;
    }
    let characters = std::collections::BTreeSet::from_iter(rows.iter().flat_map(|row| row.chars()));
    let are_values = rows.iter().all(|row| {
        cells::value_of(row).is_some() && !row.bytes().all(|byte| byte.is_ascii_digit())
    });
    (characters.len() <= width + 1 && !are_values).then_some(rows)
}
