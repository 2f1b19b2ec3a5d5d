//! The numbers of a line, as programs and spreadsheets print them.
//!
//! Forgiven: commas, semicolons, tabs or blanks between; quotes; `1.0` and `1e0`; `np.int64(1)`;
//! `true` and `false`.

use super::span::Span;
use super::tidy::has_word;
use crate::Message;
use crate::bits::BitSet;
use crate::notation::messages as say;

/// A number, or one of the values below them all. A list may have a hundred million, so it is no
/// enum.
pub type Cell = i32;

/// A word for an empty column, such as `_` or `None`.
pub const HOLE: Cell = i32::MIN;
/// Nothing at all between two separators.
pub const BLANK: Cell = mark(' ');
/// Larger numbers are off every board, and are held as this.
pub const HUGE: Cell = 2_000_000_000;

const WORDS_FOR_NOTHING: [&str; 9] = [
    "_",
    "?",
    "<>",
    "none",
    "null",
    "nil",
    "nan",
    "na",
    "undefined",
];

/// The cell of a character in a grid.
pub const fn mark(character: char) -> Cell {
    HOLE + 1 + character as i32
}

/// The texts between a line's separators. One is empty where two commas meet.
pub struct Entries<'a> {
    text: &'a str,
    at: usize,
    /// Where only tabs stand between cells, two in a row hold an empty one.
    tabs_separate: bool,
    /// Whether an entry came last, so that the next separator only ends it.
    after_entry: bool,
    /// Whether a separator came last, so that the end of the text holds an empty entry.
    after_separator: bool,
}

pub fn entries(text: &str) -> Entries<'_> {
    Entries {
        text,
        at: 0,
        tabs_separate: text.contains('\t')
            && !text.trim_matches(' ').contains([',', ';', ' ', '\n']),
        after_entry: false,
        after_separator: false,
    }
}

#[inline]
fn ends_entry(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b' ' | b'\t' | b'\n' | b'"' | b'\'')
}

impl<'a> Iterator for Entries<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let bytes = self.text.as_bytes();
        while let Some(&byte) = bytes.get(self.at).filter(|&&byte| ends_entry(byte)) {
            self.at += 1;
            if byte == b',' || byte == b';' || byte == b'\t' && self.tabs_separate {
                self.after_separator = true;
                if !std::mem::take(&mut self.after_entry) {
                    return Some(&self.text[self.at - 1..self.at - 1]);
                }
            }
        }
        let start = self.at;
        let is_owed = std::mem::take(&mut self.after_separator);
        if start == bytes.len() {
            return is_owed.then(|| &self.text[start..]);
        }
        self.at += bytes[start..]
            .iter()
            .take_while(|&&byte| !ends_entry(byte))
            .count();
        self.after_entry = true;
        Some(&self.text[start..self.at])
    }
}

/// An entry's value, if it is a whole number, nothing, or a word for nothing.
#[inline]
pub fn value_of(entry: &str) -> Option<Cell> {
    /// So many digits cannot overflow.
    const SAFE_DIGITS: usize = 9;
    if (1..=SAFE_DIGITS).contains(&entry.len()) && entry.bytes().all(|byte| byte.is_ascii_digit()) {
        return Some(
            entry
                .bytes()
                .fold(0, |value, digit| value * 10 + i32::from(digit - b'0')),
        );
    }
    unusual_value_of(entry)
}

fn unusual_value_of(entry: &str) -> Option<Cell> {
    match entry {
        "" => return Some(BLANK),
        "-1" => return Some(-1),
        _ => {}
    }
    let entry = match entry
        .strip_suffix(')')
        .and_then(|call| call.split_once('('))
    {
        Some((name, argument)) if name.contains("int") || name.contains("float") => argument,
        _ => entry,
    };
    let is = |word: &str| entry.eq_ignore_ascii_case(word);
    // Prolog names its unknowns `_G123` or `_123`.
    let is_unknown = entry.starts_with('_') && entry.ends_with(char::is_numeric);
    if is_unknown || WORDS_FOR_NOTHING.into_iter().any(is) {
        return Some(HOLE);
    }
    if is("true") || is("false") {
        return Some(is("true").into());
    }
    let value: f64 = entry.parse().ok()?;
    let is_whole = value.fract() == 0.0 || entry.bytes().all(|byte| byte.is_ascii_digit());
    is_whole.then(|| (value as i32).clamp(-HUGE, HUGE))
}

/// The values of a text, if all of its entries have one.
pub fn numbers(text: &str) -> Option<Vec<Cell>> {
    // Most lists fit in this at once.
    let mut cells = Vec::with_capacity(text.len().min(64) / 2);
    for entry in entries(text) {
        cells.push(value_of(entry)?);
    }
    Some(cells)
}

/// The error for the first entry that is no whole number.
pub fn flaw_in(span: &Span) -> Message {
    let entry = entries(span.text()).find(|entry| value_of(entry).is_none());
    let entry = span.part(entry.unwrap_or(span.text()));
    if entry.text().contains("...") || entry.text().contains('…') {
        return entry.error(say::cut_short());
    }
    entry.blame(say::not_whole)
}

/// Whether a text has `least` numbers and few words, so that a flaw in it is an error and not the
/// sign of a title.
pub fn is_mostly_numbers(text: &str, least: usize) -> bool {
    /// The start of a long list tells enough.
    const ENTRIES_SEEN: usize = 1000;
    let mut numbers = 0;
    let mut words = 0;
    for entry in entries(text).take(ENTRIES_SEEN) {
        if entry.parse::<f64>().is_ok_and(f64::is_finite) {
            numbers += 1;
        } else if value_of(entry).is_none()
            && (has_word(entry) || !entry.is_ascii() && entry.len() > 3)
        {
            words += 1;
        }
    }
    numbers >= least && (words == 0 || numbers >= 3 && numbers >= 2 * words)
}

/// Whether the cells are 0 to n - 1 or 1 to n, in any order.
pub fn is_permutation(cells: &[Cell]) -> bool {
    let least = Cell::from(!cells.contains(&0));
    let mut seen = BitSet::with_capacity(cells.len());
    cells.iter().all(|&cell| {
        (least..least + cells.len() as Cell).contains(&cell) && !seen.put((cell - least) as usize)
    })
}

/// Whether the cells count up by one from 0 or 1, as labels do.
pub fn is_run(cells: &[Cell]) -> bool {
    matches!(cells.first(), Some(0 | 1))
        && cells
            .windows(2)
            .all(|pair| pair[1] == pair[0].wrapping_add(1))
}

/// The cells without the blanks that end them.
pub fn filled(cells: &[Cell]) -> &[Cell] {
    let last = cells.iter().rposition(|&cell| cell != BLANK);
    &cells[..last.map_or(0, |last| last + 1)]
}
