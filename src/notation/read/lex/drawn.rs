//! One row of a drawn board: `..Q.`, `_ _ * _`, `3 | | |Q| |`, `'#', 'Q'`. What its marks mean is left to the grid.

use super::cells::{BLANK, Cell, mark};
use crate::notation::read::pattern;

fn is_padding(character: char) -> bool {
    character.is_whitespace() || "!\"'[]".contains(character)
}

/// The cell of a text such as `_Q_`, `##` or `12`, if it has just one. Our own drawings put `!` after a queen at fault.
fn cell_of(text: &str) -> Option<Cell> {
    let mut characters = text.chars().filter(|&c| !is_padding(c));
    let merge = |known: char, next: char| match (known, next) {
        ('Q', '_' | '#' | ':') | ('_' | '#' | ':', 'Q') => Some('Q'),
        _ => (known == next && !known.is_alphabetic()).then_some(known),
    };
    match characters.next() {
        None => Some(BLANK),
        Some('0'..='9') => text.trim_matches(is_padding).parse().ok(),
        Some('@') if text.contains('!') => Some(mark('!')),
        Some(first) => characters.try_fold(first, merge).map(mark),
    }
}

/// The texts between a row's separators, or else its characters, with a number at either end kept whole.
pub fn split(text: &str) -> Vec<&str> {
    let is_boxed = text.trim_start().starts_with('[');
    let separator = ['[', ',', ';', '\t']
        .into_iter()
        .find(|&c| text.contains(c));
    let separator = if text.matches('|').count() > 2 {
        Some('|')
    } else {
        separator
    };
    let separated = separator.map(|separator| {
        text.split(separator)
            .skip(is_boxed.into())
            .collect::<Vec<_>>()
    });
    let words: Vec<&str> = text
        .split([' ', '\t', '\n', '|', ',', ';'])
        .filter(|word| !word.is_empty())
        .collect();
    let are_wide = words.len() > 3
        && words[0].len() < 4
        && words.iter().all(|word| word.len() == words[0].len());
    let are_cells = |cells: &Vec<&str>| {
        cells
            .iter()
            .all(|cell| cell_of(cell).is_some() && !cell.contains("00"))
    };
    separated
        .filter(are_cells)
        .or(are_wide.then(|| words.clone()).filter(are_cells))
        .unwrap_or_else(|| {
            let mut cells = Vec::with_capacity(text.len());
            for (index, &word) in words.iter().enumerate() {
                let is_label = words.len() > 1
                    && (index == 0 || index + 1 == words.len())
                    && !word.starts_with('0');
                let width = if is_label && word.parse::<u16>().is_ok() {
                    word.len()
                } else {
                    1
                };
                let end = |at: usize, c: char| {
                    at + width * c.len_utf8() + usize::from(word[at..].starts_with("@!"))
                };
                let characters = word
                    .char_indices()
                    .step_by(width)
                    .filter(|&(_, c)| !is_padding(c));
                cells.extend(characters.map(|(at, c)| &word[at..end(at, c)]));
            }
            cells
        })
}

/// Reads a text as a row, unless it looks like words or numbers.
pub fn row(text: &str) -> Option<Vec<Cell>> {
    let texts = split(text);
    let cells: Vec<Cell> = texts
        .iter()
        .map(|text| cell_of(text))
        .collect::<Option<_>>()?;
    let is_foreign =
        |text: &&&str| text.contains(|c: char| c.is_alphanumeric() && !"QqXxOo01".contains(c));
    // A label may stand apart at either end. Other letters and digits must be alone among marks, or be the usual mark.
    let mut filled = texts.iter().filter(|text| !text.trim().is_empty());
    let ends = [filled.next(), filled.next_back()]
        .into_iter()
        .flatten()
        .filter(is_foreign)
        .count();
    let labels = if text.trim().contains([' ', '|', ',', ';', '\t']) {
        ends
    } else {
        0
    };
    let alike = |&cell: &Cell| {
        cells
            .iter()
            .filter(|&&other| other == cell && cell < 2)
            .count()
    };
    let is_drawn = match texts.iter().filter(is_foreign).count() - labels {
        0 => cells.len() > labels && (labels == 0 || cells.iter().any(|&cell| cell < 0)),
        1 if cells.len() > 3 && text.matches(['.', '_', '-', '*', '#']).count() > 1 => true,
        _ => cells.len() > 3 && cells[..2].iter().any(|cell| alike(cell) + 1 >= cells.len()),
    };
    // `0 1 ... 0`, `-1 0 .`, `1 3 x 2` and `0.01` are numbers with a flaw, although their characters are also marks.
    let flawed = pattern!(
        r"^[\d\s,;.…-]*(-1[\s,;].*[0.,]|0.*(\.\.\.|…).*\d)[\d\s,;.…-]*$|^\s*\d+\.\d\d+\s*$|(=|->) *-?\d"
    );
    let is_numeric = || labels > 0 && cells.iter().filter(|&&cell| cell > 1).count() > labels;
    (is_drawn && !(text.contains(char::is_numeric) && (is_numeric() || flawed.is_match(text))))
        .then_some(cells)
}
