//! The marks of a drawn row, such as `..Q.`, `| | Q | |`, `[ ][Q]` or `'.', 'Q'`.

use super::cells::{self, BLANK, Cell, mark};
use super::tidy::has_word;

/// A longer line is nothing but numbers.
pub const MAX_ROW_BYTES: usize = 1 << 20;

/// The text of each square of a row, and of any label at its ends.
pub fn split(text: &str) -> Vec<&str> {
    let trimmed = text.trim();
    if let (Some(left), Some(right)) = (trimmed.find('|'), trimmed.rfind('|')) {
        return between_bars(trimmed, left, right);
    }
    if is_boxed(trimmed) {
        return trimmed
            .split_terminator(']')
            .map(|cell| cell.trim_start_matches([' ', '[']))
            .collect();
    }
    if text.contains([',', ';', '\t', '\'', '"']) {
        let quoted = |cell| str::trim_matches(cell, [' ', '\n', '\'', '"']);
        if let Some(separator) = [',', ';', '\t'].into_iter().find(|&c| text.contains(c)) {
            return text.split(separator).map(quoted).collect();
        }
    }
    spaced_or_packed(trimmed.trim_matches(['\'', '"']))
}

/// Whether each square stands in its own brackets, as in `[ ][Q][ ]`.
pub fn is_boxed(text: &str) -> bool {
    text.starts_with('[')
        && (text.contains("][") || text.contains("] ["))
        && text
            .split_terminator(']')
            .all(|cell| cell.trim_start_matches([' ', '[']).trim().chars().count() < 2)
        && !text.contains(|c: char| c.is_numeric() || c == ',')
}

fn between_bars(text: &str, left: usize, right: usize) -> Vec<&str> {
    let is_margin = |text: &str| text.trim().chars().all(|c| c.is_ascii_digit());
    let has_frame = left < right && is_margin(&text[..left]) && is_margin(&text[right + 1..]);
    // `0 | 0 | 1 | 0` has no frame: its digits are squares.
    let is_bare_matrix =
        left > 0 && right + 1 < text.len() && text.chars().all(|c| "01| ".contains(c));
    if !has_frame || is_bare_matrix {
        return text.split('|').flat_map(words_or_blank).collect();
    }
    let inside = &text[left + 1..right];
    if inside.contains('|') {
        return inside.split('|').map(str::trim).collect();
    }
    spaced_or_packed(inside.trim())
}

fn words_or_blank(piece: &str) -> Vec<&str> {
    match piece.trim() {
        "" => vec![&piece[..0]],
        words => words.split_whitespace().collect(),
    }
}

fn spaced_or_packed(text: &str) -> Vec<&str> {
    let words: Vec<&str> = text
        .split_whitespace()
        .map(|word| word.trim_matches(['\'', '"']))
        .collect();
    if words.len() > 1 && words.iter().all(|word| cell_of(word).is_some()) {
        return words;
    }
    // In our own drawings, `!` after a queen says that she is at fault.
    let characters = text
        .char_indices()
        .filter(|&(_, c)| !c.is_whitespace() && c != '!');
    characters
        .map(|(at, c)| &text[at..at + c.len_utf8()])
        .collect()
}

/// A square may be wider than its mark, as in `___`, `_Q_` and `Q!`.
fn cell_of(text: &str) -> Option<Cell> {
    let mut characters = text.trim().trim_end_matches('!').chars();
    let Some(first) = characters.next() else {
        return Some(BLANK);
    };
    if let Some(number) = text
        .trim()
        .parse::<u16>()
        .ok()
        .filter(|_| first != '0' || text.len() == 1)
    {
        return Some(number.into());
    }
    if !first.is_numeric()
        && characters.all(|c| c == first)
        && (first != 'Q' || text.matches('Q').count() == 1)
    {
        return Some(mark(first));
    }
    (text.trim() == "_Q_")
        .then_some(mark('Q'))
        .or_else(|| cells::value_of(text).filter(|&value| value == 0 || value == 1))
}

/// The cells of a text that may be a row of a grid.
pub fn row(text: &str) -> Option<Vec<Cell>> {
    if text.len() > MAX_ROW_BYTES || is_wordy(text) {
        return None;
    }
    let cells: Vec<Cell> = split(text)
        .into_iter()
        .map(cell_of)
        .collect::<Option<_>>()?;
    // A queen, two colours of squares, a blocked square, an excluded one, and a slip.
    const MOST_MARKS: usize = 6;
    let mut marks = Vec::new();
    for &cell in cells.iter().filter(|&&cell| cell < 0) {
        if !marks.contains(&cell) {
            marks.push(cell);
        }
        if marks.len() > MOST_MARKS {
            return None;
        }
    }
    let has_punctuation = "=:()[]{}/".chars().any(|c| marks.contains(&mark(c)));
    // Only the ends may be labels.
    let squares = cells
        .get(1..cells.len().saturating_sub(1))
        .unwrap_or_default();
    let has_numbers = squares.iter().any(|&cell| cell > 1);
    (!cells.is_empty() && !has_punctuation && !has_numbers).then_some(cells)
}

/// A row such as `EEQE`, `TFFF` or `口后口口` has two letters at most, beside the queen.
fn is_wordy(text: &str) -> bool {
    let mut letters = Vec::new();
    for letter in text.chars().filter(|&c| c.is_alphabetic() && c != 'Q') {
        if !letters.contains(&letter) {
            letters.push(letter);
        }
        if letters.len() > 2 {
            return true;
        }
    }
    let is_short = text.chars().filter(|c| c.is_alphabetic()).count() < 4;
    is_short && has_word(text) && !text.contains('Q')
}

/// Whether the text is a line between rows or boards, such as `+---+---+` or `=====`.
pub fn is_rule(text: &str) -> bool {
    text.chars().all(|c| "+-=|: \t".contains(c))
        && (text.contains("==")
            || text.contains("+-") && text.contains("-+")
            || text.contains("|--")
            || text.contains("|:-")
            || text.contains("| --"))
}
