//! The cells of a row: numbers as programs and spreadsheets print them, and marks.
//!
//! Forgiven: commas, semicolons, tabs or blanks between; quotes; `1.0` and `1e0`; `np.int64(1)`; `true` and `false`.

use crate::bits::BitSet;
use crate::notation::read::{Result, Span, say};

/// A number, or one of the values below them all. A list may have a hundred million, so it is no enum.
pub type Cell = i32;

/// A mark for an empty column, such as `_` or `None`.
pub const HOLE: Cell = i32::MIN;
/// Nothing at all between two separators.
pub const BLANK: Cell = mark(' ');
/// Larger numbers are off every board, and are held as this.
pub const HUGE: Cell = 2_000_000_000;

pub const fn mark(character: char) -> Cell {
    HOLE + 1 + character as i32
}

/// The entries of a text, each with its value if it is a number.
#[inline]
pub fn entries(text: &str) -> impl Iterator<Item = (&str, Option<Cell>)> {
    let ends_entry = |byte: u8| {
        matches!(
            byte,
            b',' | b';' | b' ' | b'\t' | b'\n' | b'|' | b'"' | b'\''
        )
    };
    // Where tabs stand between cells, two in a row hold a blank.
    let tabs_separate =
        text.contains('\t') && !text.trim_matches(' ').contains([',', ';', ' ', '\n']);
    let (bytes, mut at, mut after_entry, mut is_owed) = (text.as_bytes(), 0, false, false);
    std::iter::from_fn(move || {
        while let Some(&byte) = bytes.get(at).filter(|&&byte| ends_entry(byte)) {
            let separates = byte == b',' || byte == b';' || byte == b'\t' && tabs_separate;
            (at, is_owed) = (at + 1, is_owed | separates);
            if separates && !std::mem::take(&mut after_entry) {
                return Some((&text[at - 1..at - 1], Some(BLANK)));
            }
        }
        if std::mem::take(&mut is_owed) && at == bytes.len() {
            return Some((&text[at..], Some(BLANK)));
        }
        let (start, digits) = (at, at + usize::from(*bytes.get(at)? == b'-'));
        let (mut end, mut value) = (digits, 0i32);
        while let Some(digit) = bytes.get(end).filter(|byte| byte.is_ascii_digit()) {
            (end, value) = (
                end + 1,
                value.wrapping_mul(10).wrapping_add(i32::from(digit - b'0')),
            );
        }
        (at, after_entry) = (
            end + bytes[end..]
                .iter()
                .take_while(|&&byte| !ends_entry(byte))
                .count(),
            true,
        );
        let (entry, is_plain) = (
            &text[start..at],
            at == end && (1..=9).contains(&(end - digits)),
        );
        Some((
            entry,
            if is_plain {
                Some(if digits > start { -value } else { value })
            } else {
                value_of(entry)
            },
        ))
    })
}

#[cold]
pub fn value_of(entry: &str) -> Option<Cell> {
    let call = entry
        .strip_suffix(')')
        .and_then(|call| call.split_once('('));
    let entry = call
        .filter(|(name, _)| name.starts_with(char::is_alphabetic))
        .map_or(entry, |(_, argument)| argument);
    let is = |words: &[&str]| words.iter().any(|word| entry.eq_ignore_ascii_case(word));
    // Prolog names its unknowns `_G123` or `_123`.
    let is_variable = entry.starts_with('_') && entry.ends_with(char::is_numeric);
    if is_variable
        || is(&[
            "_",
            "?",
            "<>",
            "none",
            "null",
            "nil",
            "nan",
            "na",
            "undefined",
        ])
    {
        return Some(HOLE);
    } else if is(&["true", "false"]) {
        return Some(is(&["true"]).into());
    }
    let is_whole =
        |value: &f64| value.fract() == 0.0 || entry.bytes().all(|byte| byte.is_ascii_digit());
    Some((entry.parse::<f64>().ok().filter(is_whole)? as i32).clamp(-HUGE, HUGE))
}

/// The numbers of a text, or the first entry that is none.
pub fn numbers(text: &str) -> Result<Vec<Cell>, &str> {
    let mut cells = Vec::with_capacity(text.len().min(64) / 2);
    entries(text)
        .try_for_each(|(entry, value)| value.map(|value| cells.push(value)).ok_or(entry))?;
    Ok(cells)
}

pub fn not_a_number(span: &Span, entry: &str) -> crate::Message {
    let is_cut = entry.contains("...") || entry.contains('…');
    span.blame(entry, |text| {
        if is_cut {
            say::cut_short()
        } else {
            say::not_whole(text)
        }
    })
}

/// Whether a text has `least` numbers and few words, so that a flaw in it is an error and not a sign of a title.
pub fn is_mostly_numbers(text: &str, least: usize) -> bool {
    let count = |test: fn(&str) -> bool| {
        entries(text)
            .take(1000)
            .filter(|entry| test(entry.0))
            .count()
    };
    let numbers = count(|entry| entry.parse::<f64>().is_ok_and(f64::is_finite));
    let words = count(|entry| {
        value_of(entry).is_none() && entry.replace(|c: char| !c.is_alphabetic(), "").len() > 1
    });
    numbers >= least && (words == 0 || numbers >= 3 && numbers >= 2 * words)
}

/// Whether the cells are 0 to n - 1 or 1 to n, in any order.
pub fn is_permutation(cells: &[Cell]) -> bool {
    let (least, mut seen) = (
        i32::from(!cells.contains(&0)),
        BitSet::with_capacity(cells.len()),
    );
    cells.iter().all(|&cell| {
        (least..least + cells.len() as i32).contains(&cell) && !seen.put((cell - least) as usize)
    })
}

/// Whether the cells count up by one from 0 or 1, as labels do.
pub fn is_run(cells: &[Cell]) -> bool {
    matches!(cells.first(), Some(&first @ (0 | 1)) if cells.iter().copied().eq((first..).take(cells.len())))
}
