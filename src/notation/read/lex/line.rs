//! What one line holds.

use super::cells::{self, BLANK, Cell};
use super::records::Gap;
use super::signatures::is_fen;
use super::{drawn, wrappers};
use crate::Message;
use crate::notation::Notation;
use crate::notation::read::{Span, pattern, say};

/// A longer line is nothing but numbers.
pub const MAX_ROW_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// Numbers: without brackets, in square ones, in square ones within others or within round ones, and in round ones.
    Bare,
    Square,
    Nested,
    Tuple,
    Round,
    /// A digit for each cell, such as `0010`.
    Packed,
    Drawn,
    /// One entry: an index and its value, a square that has a name, a chess square, or a square that is true or false.
    Map,
    Named,
    Chess,
    Truth,
    Fen,
    Json,
    /// The key in another program's JSON under which the next board stood.
    ForeignKey,
    /// Facts, or a CSPLib file to its end.
    Facts,
    Parameters,
    /// A map of regions, whole.
    Regions(Vec<String>),
    /// `n = 8`
    Size,
    Rule,
    /// A title, a heading or statistics.
    Prose,
    Fault(Message),
}

#[derive(Debug)]
pub struct Line {
    pub span: Span,
    pub kind: Kind,
    pub cells: Vec<Cell>,
    pub gap: Gap,
    /// What stood before it, or above it in a table's header.
    pub label: Option<Span>,
    pub is_from_sentence: bool,
}

impl Line {
    pub fn new(span: &Span, kind: Kind, cells: Vec<Cell>) -> Self {
        Self {
            span: span.clone(),
            kind,
            cells,
            gap: Gap::None,
            label: None,
            is_from_sentence: false,
        }
    }

    pub fn prose(span: &Span) -> Self {
        Self::new(span, Kind::Prose, vec![])
    }

    pub fn mistyped(span: &Span) -> Self {
        Self::new(
            span,
            Kind::Fault(span.error(say::mistyped(span.excerpt()))),
            vec![],
        )
    }

    /// Numbers, or the fault that they are not.
    pub fn numbers(span: &Span, kind: Kind) -> Self {
        let room = crate::memory::require("reading this board", span.text().len() as u64)
            .map_err(|fault| span.error(fault));
        match room.and_then(|()| {
            cells::numbers(span.text()).map_err(|entry| cells::not_a_number(span, entry))
        }) {
            Ok(cells) => Self::new(span, kind, cells),
            Err(fault) => Self::new(span, Kind::Fault(fault), vec![]),
        }
    }

    pub fn drawn(span: &Span) -> Option<Self> {
        Some(Self::new(
            span,
            Kind::Drawn,
            drawn::row(Some(span.text()).filter(|text| text.len() < MAX_ROW_BYTES)?)?,
        ))
    }

    pub fn packed(span: &Span) -> Self {
        Self::new(
            span,
            Kind::Packed,
            span.text()
                .chars()
                .filter_map(|c| Some(c.to_digit(10)? as Cell))
                .collect(),
        )
    }

    /// A text without brackets or a label, unless it is prose.
    pub fn bare(span: &Span, from: Option<Notation>) -> Option<Self> {
        let (text, digits) = (span.text(), span.text().trim_matches([' ', ',', '"', '\'']));
        let (has_digit, drawn) = (text.contains(char::is_numeric), || {
            Self::drawn(span).filter(|_| from != Some(Notation::List))
        });
        let is_packed = digits.len() > 9
            || digits.len() > 1 && digits.starts_with('0')
            || from == Some(Notation::Digits);
        let is_digits = has_digit && digits.bytes().all(|digit| digit.is_ascii_digit());
        if is_fen(text) || from == Some(Notation::Fen) && !text.contains(' ') {
            return Some(Self::new(span, Kind::Fen, vec![]));
        } else if text.chars().all(|c| "+-=|: \t".contains(c))
            && pattern!(r"\+\+|==|[+|] ?:?--|\+-\+").is_match(text)
        {
            return Some(Self::new(span, Kind::Rule, vec![]));
        } else if is_packed && is_digits && from != Some(Notation::List) {
            return Some(Self::packed(span));
        } else if let Some(row) = (!has_digit || text.contains('|')).then(drawn).flatten() {
            return Some(row);
        }
        let line = Self::numbers(span, Kind::Bare);
        match line.kind {
            Kind::Bare => (has_digit || line.cells.len() > 1).then_some(line),
            _ => drawn().or(
                (cells::is_mostly_numbers(text, 2) && !text.contains(['[', '('])).then_some(line),
            ),
        }
    }

    /// The text within brackets. `[_, _]` is a list with empty columns, but `['_', '_']` is a row of a grid.
    pub fn bracketed(span: &Span, kind: Kind) -> Option<Self> {
        let (text, line) = (span.text(), Self::numbers(span, kind.clone()));
        let is_row = text.contains('_')
            && !text.contains(char::is_numeric)
            && (kind == Kind::Nested || text.contains(['"', '\'']));
        if line.kind == kind && !is_row {
            return Some(line);
        }
        let is_data = cells::is_mostly_numbers(text, 1)
            || kind != Kind::Round && text.contains(',') && !wrappers::is_sentence(text);
        // `(>0)` is a remark.
        let may_be_row = kind != Kind::Round || text.contains([',', ' ', 'Q']);
        Self::drawn(span)
            .filter(|row| may_be_row && row.cells.iter().all(|&cell| cell < 2))
            .or(is_data.then_some(line))
    }

    pub fn is_numbers(&self) -> bool {
        matches!(
            self.kind,
            Kind::Bare | Kind::Square | Kind::Nested | Kind::Tuple | Kind::Round
        )
    }

    /// The cells without the blanks that end them.
    pub fn filled(&self) -> &[Cell] {
        &self.cells[..self
            .cells
            .iter()
            .rposition(|&cell| cell != BLANK)
            .map_or(0, |last| last + 1)]
    }

    /// The value of a line that holds one number and nothing else. `1,,,` is a row of a spreadsheet.
    pub fn lone_number(&self) -> Option<Cell> {
        let &[value] = self.filled() else { return None };
        (self.kind == Kind::Bare && (self.cells.len() == 1 || value != 1)).then_some(value)
    }

    pub fn pair(&self) -> Option<[Cell; 2]> {
        self.filled()
            .try_into()
            .ok()
            .filter(|pair: &[Cell; 2]| self.is_numbers() && pair[0] != BLANK)
    }

    pub fn label(&self) -> &str {
        self.label
            .as_ref()
            .map_or("", |label| label.text().trim_matches([' ', ':', '=']))
    }

    /// Where the cell at `index` stands. Cells keep no places, since there may be a hundred million.
    pub fn cell(&self, index: usize) -> Span {
        let text = match self.kind {
            Kind::Drawn | Kind::Packed => drawn::split(self.span.text()).get(index).copied(),
            _ => cells::entries(self.span.text())
                .nth(index)
                .map(|entry| entry.0),
        };
        let item = self
            .cells
            .get(index)
            .and_then(|cell| self.span.item(index, cell))
            .filter(|_| self.is_numbers());
        item.unwrap_or_else(|| self.span.part(text.unwrap_or(self.span.text())))
    }

    /// How many cells each part has, where wide gaps, bars or line breaks set parts of the line apart.
    pub fn panes(&self) -> Vec<usize> {
        let text = self.span.text().trim();
        let widest = " ".repeat(
            text.split(|c| c != ' ')
                .map(str::len)
                .max()
                .unwrap_or(0)
                .max(1),
        );
        let gap = ["\n", "\t", "|"]
            .into_iter()
            .find(|gap| text.contains(gap))
            .unwrap_or(&widest);
        text.split(gap)
            .map(|pane| {
                pane.split([' ', ','])
                    .filter(|cell| !cell.is_empty())
                    .count()
            })
            .collect()
    }
}

/// The rows of a board that stands on one line: `"..Q.", "Q...", ...`, `..Q. / Q... / ...` or `0 1; 1 0`.
pub fn rows_within(text: &str) -> Option<Vec<&str>> {
    let parts = |separators: &[char]| {
        Vec::from_iter(
            text.split(separators)
                .map(str::trim)
                .filter(|part| !part.is_empty()),
        )
    };
    let is_only = |allowed: &str| text.chars().all(|c| allowed.contains(c));
    let is_packed = |rows: &Vec<&str>| {
        let is_square = rows.iter().all(|row| {
            row.chars().count() == rows.len() && !row.contains(|c| ('2'..='9').contains(&c))
        });
        rows.len() > 1
            && is_square
            && text.contains(['Q', 'q', '*', '0'])
            && rows.iter().all(|row| drawn::row(row).is_some())
    };
    if text.trim_start().starts_with(['"', '\'']) {
        let rows: Vec<&str> = text.split(['"', '\'']).skip(1).step_by(2).collect();
        let is_long = |row: &&str| {
            row.trim().chars().count() > 1
                && cells::value_of(row.trim()).is_none()
                && !row.contains(char::is_numeric) | row.contains([' ', ','])
        };
        (is_packed(&rows) || rows.iter().any(is_long) && !text.contains(':')).then_some(rows)
    } else if text.contains('/')
        && (is_only("Qq.*_/ ") && !is_fen(text)
            || text.contains(" / ") && is_only("Qq.*_/ ,-0123456789"))
    {
        Some(parts(&['/']))
    } else if text.contains(';') && is_only("; ,-.\n\t0123456789") {
        Some(parts(&[';']))
            .filter(|rows| rows.len() > 1 && rows.iter().any(|row| row.contains([' ', ','])))
    } else {
        let first = text
            .trim_start()
            .find([' ', ',', '\n'])
            .filter(|&first| first > 2 && text.len() > first * first / 9);
        first
            .filter(|_| text.len() < MAX_ROW_BYTES)
            .map(|_| parts(&[' ', ',', '\n']))
            .filter(is_packed)
    }
}
