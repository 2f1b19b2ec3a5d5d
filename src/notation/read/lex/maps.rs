//! Finds a map of regions: n rows of n letters, digits or colours, with n different ones among them.

use std::collections::{BTreeSet, VecDeque};

use super::line::{Kind, Line};
use super::records::{Gap, RecordStream};
use super::signatures::begins_parameters;
use crate::board::regions::{MAX_N, are_connected, rows_of};
use crate::notation::read::{Result, Span, pattern, say};

type Cells = Vec<Vec<String>>;

#[derive(Default)]
pub struct Maps {
    /// Whether the rules of regions were asked for.
    are_expected: bool,
    /// Unasked, a map is looked for only up to the first board, and from then on only if there was one.
    are_sought: bool,
    has_one: bool,
    /// Records that were read ahead, and were no map.
    pub unread: VecDeque<(Span, Gap)>,
}

/// The rows of cells in a text, unless it has anything that no map has.
pub fn rows_in(text: &str) -> Option<Cells> {
    let text = pattern!(r"^\s*\w+\s*[=:]\s*\[")
        .find(text)
        .map_or(text, |label| &text[label.end()..]);
    let is_apart = |c: char| c.is_whitespace() || ",;|[]\"'".contains(c);
    let is_foreign = |c: char| c.is_ascii_punctuation() && !is_apart(c) && c != '/';
    let is_fen = text.contains(['Q', 'q']) && pattern!(r"^\s*[Qq\d]+(/[Qq\d]+)+").is_match(text);
    if text.len() > 16 * MAX_N * MAX_N
        || text.contains(is_foreign)
        || is_fen
        || begins_parameters(text)
    {
        return None;
    }
    let packed = |word: &str| Vec::from_iter(word.chars().map(String::from));
    let row =
        |row: &str| match Vec::from_iter(row.split(is_apart).filter(|word| !word.is_empty()))[..] {
            [] => vec![],
            [word] => vec![packed(word)],
            ref words
                if words.len() > 3
                    && !row.contains(char::is_lowercase)
                    && words.iter().all(|word| word.chars().count() == words.len()) =>
            {
                words.iter().copied().map(packed).collect()
            }
            ref words => {
                vec![
                    words
                        .iter()
                        .map(|&word| {
                            if word.len() > 1 {
                                word.to_lowercase()
                            } else {
                                word.into()
                            }
                        })
                        .collect(),
                ]
            }
        };
    let ends: &[char] = if text.matches(']').count() > 1 {
        &[']']
    } else {
        &['\n', '/']
    };
    Some(text.split(ends).flat_map(row).collect())
}

impl Maps {
    pub fn new(are_expected: bool, may_be_guessed: bool) -> Self {
        Self {
            are_expected,
            are_sought: are_expected || may_be_guessed,
            ..Self::default()
        }
    }

    pub fn saw_a_board(&mut self) {
        self.are_sought &= self.are_expected || self.has_one;
    }

    /// The map that starts with this record, if one does.
    pub fn take(&mut self, first: &Span, records: &mut RecordStream<'_>) -> Result<Option<Line>> {
        let Some(mut cells) = self.are_sought.then(|| rows_in(first.text())).flatten() else {
            return Ok(None);
        };
        let Some(top) = cells.first().filter(|top| top.len() <= MAX_N).cloned() else {
            return Ok(None);
        };
        // Looking ahead would hold up a stream of lists, and those have no two neighbours alike.
        let is_a_list = top.iter().all(|cell| cell.parse::<u32>().is_ok())
            && top.windows(2).all(|pair| pair[0] != pair[1]);
        let mut ahead = 0;
        while cells.len() < top.len() && (!is_a_list || self.are_expected && !self.has_one) {
            if ahead == self.unread.len() {
                self.unread.extend(records.next()?);
            }
            let rows = self
                .unread
                .get(ahead)
                .filter(|next| next.1 == Gap::None)
                .and_then(|next| rows_in(next.0.text()));
            let Some(rows) =
                rows.filter(|rows| rows.len() == 1 && rows[0].len().abs_diff(top.len()) <= 1)
            else {
                break;
            };
            (_, ahead) = (cells.extend(rows), ahead + 1);
        }
        Ok(self
            .judge(&cells, first)
            .inspect(|_| drop(self.unread.drain(..ahead))))
    }

    /// A map with a fault in it is one too, where it can be nothing else.
    pub fn judge(&mut self, cells: &Cells, span: &Span) -> Option<Line> {
        let (n, all) = (
            cells.first().filter(|_| self.are_sought)?.len(),
            cells.concat(),
        );
        let names = BTreeSet::from_iter(&all);
        let is_square = cells.len() == n && cells.iter().all(|row| row.len() == n);
        let are_numbers = names.iter().all(|name| name.parse::<i64>().is_ok());
        let is_wanted = self.are_expected && !self.has_one;
        let is_drawn = names.len() < 4 && (names.len() != n || !is_wanted)
            || names.iter().any(|name| name.starts_with('-'));
        let are_patches = || names.len() <= n + 2 && is_square && are_connected(&all, n);
        let are_numbered_queens = all.iter().filter(|&name| name != "0").count() <= n;
        let is_map = match are_numbers {
            _ if is_drawn => {
                is_wanted && is_square && !are_numbers && !names.contains(&"Q".to_owned())
            }
            _ if is_wanted => cells.len() > 2 && cells.len() + 1 >= n || is_square,
            true => n > 3 && !are_numbered_queens && are_patches(),
            false => {
                n > 3
                    && cells.len() + 1 >= n
                    && names.len().abs_diff(n) <= 2
                    && !names.iter().any(|name| *name == "0" && names.len() > n)
            }
        };
        self.has_one |= is_map;
        let odd = cells.iter().position(|row| row.len() != n);
        is_map.then(|| match odd {
            Some(row) => Line::new(
                span,
                Kind::Fault(say::ragged(cells[row].len(), n).on_line(span.line() + row as u64)),
                vec![],
            ),
            None => Line::new(span, Kind::Regions(rows_of(cells)), vec![]),
        })
    }
}
