//! The numbers of an output that are no part of a board. One of them may be the total.

use std::collections::HashSet;

use itertools::Itertools;

use super::find::tokens::{self, FRACTION, Number};
use super::find::{Found, Kind};
use super::listing::Boards;
use super::phrases::{Meaning, meaning_of};
use crate::pattern::pattern;

/// A total stands near one end of an output, so only so many lines at each end are looked at.
const LINES_AT_EACH_END: usize = 100;
const MOST_ON_A_LINE: usize = 12;

#[derive(Clone, Debug)]
pub struct Figure {
    pub value: u128,
    pub line: u64,
    /// The words next to it, by which it is known again in the output for another n.
    pub key: String,
    pub meaning: Meaning,
}

/// The figures that stand once. A key that comes again and again numbers the solutions or the
/// steps.
pub fn figures(text: &str, found: &Found, boards: &Boards, n: usize) -> Vec<Figure> {
    let mut board_lines = HashSet::new();
    for seen in boards
        .all
        .iter()
        .filter(|seen| seen.kind != Kind::List && !seen.kind.is_drawn() && n > 1)
    {
        let starts_a_record = found
            .other_lines
            .binary_search_by_key(&seen.spot.line, |spot| spot.line)
            .is_ok();
        let height = if matches!(seen.kind, Kind::Column | Kind::Pairs) && starts_a_record {
            n
        } else {
            1
        };
        board_lines.extend((seen.spot.line..).take(height));
    }
    let lines = Vec::from_iter(
        found
            .other_lines
            .iter()
            .filter(|spot| !board_lines.contains(&spot.line)),
    );
    let middle = LINES_AT_EACH_END.min(lines.len())..lines.len().saturating_sub(LINES_AT_EACH_END);
    let mut figures = Vec::new();
    for (_, spot) in lines
        .iter()
        .enumerate()
        .filter(|(index, _)| !middle.contains(index))
    {
        let line = text[spot.offset..].lines().next().unwrap_or_default();
        add_line(line, spot.line, &mut figures);
    }
    let counts = figures.iter().map(|figure| figure.key.clone()).counts();
    let last = figures.last().cloned();
    // Bare numbers have no words to tell them apart, so two of them are both kept.
    figures
        .retain(|figure| counts[&figure.key] == 1 || counts[&figure.key] == 2 && figure.key == "|");
    // A running count ends with the total.
    figures.extend(
        last.filter(|last| counts[&last.key] > 2 && boards.all.is_empty() && last.key != "|"),
    );
    figures
}

fn add_line(line: &str, number: u64, figures: &mut Vec<Figure>) {
    if line.len() > 1000 {
        return;
    }
    // `14,200` is one number.
    let joined = pattern!(r"\b\d{1,3}(,\d{3})+\b")
        .replace_all(line, |found: &regex_lite::Captures<'_>| {
            found[0].replace(',', "")
        });
    let line = joined.to_lowercase();
    let mut numbers: Vec<Number> = Vec::new();
    tokens::numbers(&line, &mut numbers);
    if numbers.len() > MOST_ON_A_LINE {
        return;
    }
    for (index, own) in numbers.iter().enumerate() {
        let start = index.checked_sub(1).map_or(0, |before| numbers[before].end);
        let end = numbers.get(index + 1).map_or(line.len(), |next| next.start);
        let before = &line[start..own.start];
        let after = &line[own.end..end];
        let digits = line[own.start..own.end].trim_end_matches(".0");
        let Some(value) = digits.parse().ok().filter(|_| own.value != FRACTION) else {
            continue;
        };
        let is_glued = |gap: &str| {
            ["x", "×", "*", ":", "/", "-"].contains(&gap) || ["x", "×", "by"].contains(&gap.trim())
        };
        let is_part_of_something = index > 0 && is_glued(before)
            || index + 1 < numbers.len() && is_glued(after)
            || after.starts_with('%');
        let is_ordinal = before.ends_with(['#', '第'])
            || before.trim_end().ends_with("no.")
            || before.trim_end().ends_with("solution")
            || after.starts_with(':') && !before.trim_end().ends_with([':', '=']);
        if is_part_of_something || is_ordinal {
            continue;
        }
        let before = last_clause(before);
        let after = first_words(after);
        figures.push(Figure {
            value,
            line: number,
            key: key_of(before, &after),
            meaning: meaning_of(before, &after),
        });
    }
}

/// What stands before a number, without a prompt or an earlier sentence.
fn last_clause(text: &str) -> &str {
    let body = text.trim_end_matches([' ', ':', '=']);
    &text[body
        .rfind([':', '?', '.', '!', ',', ';'])
        .map_or(0, |at| at + 1)..]
}

fn first_words(text: &str) -> String {
    let clause = text
        .split(['.', ',', ';', '(', '!'])
        .next()
        .unwrap_or_default();
    clause
        .trim_start_matches('-')
        .split_whitespace()
        .take(3)
        .join(" ")
}

/// The nearest word on each side, in the singular.
fn key_of(before: &str, after: &str) -> String {
    let is_apart = |c: char| !c.is_alphabetic();
    let last = before
        .split(is_apart)
        .rfind(|word| !word.is_empty())
        .unwrap_or_default();
    let first = after
        .split(is_apart)
        .find(|word| !word.is_empty())
        .unwrap_or_default();
    format!(
        "{}|{}",
        last.trim_end_matches('s'),
        first.trim_end_matches('s')
    )
}
