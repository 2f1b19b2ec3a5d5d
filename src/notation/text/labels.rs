//! Finds where the data of a record starts, after any label or prompt.
//!
//! ```text
//! board = [1, 3, 0, 2]        Solution 3: 2 4 1 3        3) 2 4 1 3
//! Enter N: . . Q .            [1] 2 4 1 3                Solution 1 [1, 3, 0, 2]
//! ```
//!
//! A label counts only before what is surely a board: `time: 0.1 s` has none.

use super::marks::{self, MAX_ROW_BYTES};
use super::{cells, nesting, tidy};
use crate::pattern::pattern;

/// More words than this before a bracket are a sentence, which is not read.
const MOST_WORDS: usize = 4;
/// So that a long line takes linear time.
const MOST_SPLITS: usize = 8;

/// The offset at which the data starts.
pub fn data_start(text: &str) -> usize {
    if let Some(start) = after_number(text) {
        return start;
    }
    if nesting::is_data(text) || nesting::is_object(text) {
        return 0;
    }
    let start = text.as_bytes().iter().take(MAX_ROW_BYTES).enumerate();
    let splits = start
        .filter(|(_, byte)| b":=\t[{(".contains(byte))
        .take(MOST_SPLITS);
    // In `board[4][4] = ...`, the brackets are a part of the name.
    let is_assigned = text.contains('=');
    for (at, byte) in splits {
        let label = &text[..at];
        let has_name = label.contains(|c: char| c.is_alphabetic() && c != 'Q');
        let (start, is_data) = match byte {
            b':' | b'=' if has_name || nesting::is_data(&text[at + 1..]) => {
                (at + 1, is_surely_data(&text[at + 1..], label))
            }
            b'\t' if tidy::has_word(label) && !label.contains('\t') => {
                (at + 1, is_surely_data(&text[at + 1..], label))
            }
            b'[' | b'{' if is_assigned && !label.contains('=') => continue,
            b'[' | b'{' if is_bullet(label) => (at, nesting::is_data(&text[at..])),
            b'[' | b'{' if has_name && label.split_whitespace().count() <= MOST_WORDS => (
                at,
                nesting::is_data(&text[at..]) && cells::entries(&text[at..]).nth(2).is_some(),
            ),
            _ => continue,
        };
        if is_data {
            return start;
        }
    }
    0
}

/// After `3)`, `3.`, `3:`, R's `[1]` or `[3,]`, or a number that a judge sets far apart.
fn after_number(text: &str) -> Option<usize> {
    // Most lines are plain lists, which need no search.
    let start = &text.as_bytes()[..text.len().min(16)];
    let has_sign = |pair: &[u8]| matches!(pair, b") " | b". " | b": " | b"] " | b"  ");
    if !start.windows(2).any(has_sign) {
        return None;
    }
    let label = pattern!(r"^\s*(\d+[).:] |\[\d+,?\] |\d+   +)").find(text)?;
    let rest = &text[label.end()..];
    let is_data = match label.as_str().trim().chars().last()? {
        // NumPy prints `1. 0. 0.`
        '.' if rest.contains('.') => false,
        ']' => !rest.contains('[') && cells::numbers(rest).is_some_and(|cells| cells.len() > 1),
        '0'..='9' => {
            !rest.trim().contains("  ")
                && cells::numbers(rest)
                    .is_some_and(|cells| cells.len() > 3 && cells::is_permutation(&cells))
        }
        _ => is_surely_data(rest, ""),
    };
    is_data.then_some(label.end())
}

fn is_surely_data(text: &str, label: &str) -> bool {
    let text = text.trim();
    if nesting::is_data(text) || nesting::is_object(text) || nesting::rows_within(text).is_some() {
        return true;
    }
    if text.contains([':', '=']) {
        return false;
    }
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        // `Solution 1: 3142` is a board, and `Total: 2680` is not.
        return text.len() > 3 && label.ends_with(char::is_numeric);
    }
    cells::is_mostly_numbers(text, 3)
        || marks::row(text).is_some_and(|row| {
            row.len() > 3 && !text.contains(|c| ('2'..='9').contains(&c)) && !is_decimal(text)
        })
        || pattern!(r"^([a-zA-Z]\d+[ ,]*){4,}$|^[Qq\d]+(/[Qq\d]+){3,}").is_match(text)
            && !is_date(text)
}

/// Whether the label is the mark of an item in Markdown.
fn is_bullet(label: &str) -> bool {
    matches!(label.trim(), "-" | "*") && label.ends_with(' ')
}

fn is_decimal(text: &str) -> bool {
    pattern!(r"^\d+\.\d").is_match(text)
}

fn is_date(text: &str) -> bool {
    !text.contains(char::is_alphabetic)
}
