//! Boards that a program hands over as values. They join text where it has become lines, so both mean the same.

use super::Span;
use super::lex::cells::{HOLE, HUGE};
use super::lex::line::{Kind, Line};
use super::lex::lines::Lines;
use super::lex::records::Gap;
use super::lex::{maps, wrappers};
use crate::board::regions::MAX_N;

/// A list, a matrix, pairs or a grid's lines.
#[derive(Clone, Debug)]
pub enum Values {
    /// Each made by [`Values::number`], and whether those for nothing were a data frame's NaN.
    Numbers(Vec<i32>, bool),
    /// Strings, each of which is a number, a mark, a square or a row.
    Words(Vec<String>),
    /// Rows, pairs or boards.
    List(Vec<Values>),
}

impl Values {
    /// A whole number, or nothing for an empty column.
    pub fn number(value: Option<i64>) -> i32 {
        value.map_or(HOLE, |value| {
            value.clamp((-HUGE).into(), HUGE.into()) as i32
        })
    }

    /// The values as a small table, in case they are a map of regions.
    pub(super) fn cells(&self) -> Vec<Vec<String>> {
        let row = |row: &Self| match row {
            Self::Numbers(numbers, _) => {
                numbers.iter().take(MAX_N + 1).map(i32::to_string).collect()
            }
            Self::Words(words) => words.iter().take(MAX_N + 1).cloned().collect(),
            Self::List(_) => vec![],
        };
        match self {
            Self::List(rows) if rows.len() <= MAX_N => rows.iter().map(row).collect(),
            Self::Words(rows) if rows.len() <= MAX_N => rows
                .iter()
                .flat_map(|row| maps::rows_in(row).unwrap_or_default())
                .collect(),
            _ => vec![],
        }
    }

    pub(super) fn push_to(self, lines: &mut Lines<'_>, span: &Span, kind: Kind) {
        match self {
            Self::Numbers(cells, are_nan) => {
                let hole = Span::new(if are_nan { "NaN" } else { "None" }.into(), span.place());
                lines.push(Line::new(&hole, kind, cells));
            }
            Self::Words(words) => {
                let mut text = format!("[\"{}\"]", words.join("\", \"")).into_bytes();
                wrappers::clean(&mut text, 0);
                lines.push_text(&Span::new(
                    String::from_utf8(text).unwrap_or_default(),
                    span.place(),
                ));
            }
            Self::List(items) => {
                for (item, span) in items
                    .into_iter()
                    .zip((0..).map_while(|index| span.item(index, "")))
                {
                    item.push_to(lines, &span, Kind::Nested);
                }
                lines.gap = Gap::Hard;
            }
        }
    }
}
