//! A puzzle as a JSON object, or a line that `--json` printed.
//!
//! Forgiven: several objects, in a list or not; a trailing comma; Python's single quotes; `4.0`.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Map, Value};

use crate::board::Parts;
use crate::board::regions::{MAX_N, rows_of};
use crate::notation::read::lex::line::{Kind, Line};
use crate::notation::read::lex::maps;
use crate::notation::read::lex::objects::{first, key_in};
use crate::notation::read::shape::sequence;
use crate::notation::read::{Context, Result, Span, pattern, say};
use crate::{Message, Rules, Square};

#[derive(Deserialize)]
pub struct Object {
    n: Option<usize>,
    queens: Option<Vec<Square>>,
    blocked: Option<Vec<Square>>,
    excluded_sums: Option<Vec<i64>>,
    excluded_differences: Option<Vec<i64>>,
    board: Option<Vec<i32>>,
    rules: Option<Rules>,
    regions: Option<Vec<MapRow>>,
    id: Option<Value>,
    // What our own results have beside a board.
    status: Option<IgnoredAny>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a row of the map, as a string or a list")]
enum MapRow {
    Packed(String),
    Cells(Vec<Value>),
}

impl MapRow {
    fn cells(self) -> Vec<String> {
        match self {
            Self::Packed(row) if row.contains([' ', ',']) => {
                maps::rows_in(&row).unwrap_or_default().concat()
            }
            Self::Packed(row) => row.chars().map(String::from).collect(),
            Self::Cells(cells) => cells
                .iter()
                .map(|cell| cell.as_str().map_or_else(|| cell.to_string(), String::from))
                .collect(),
        }
    }
}

const RESULT_KEYS: [&str; 8] = [
    "count",
    "reason",
    "seconds",
    "seed",
    "index",
    "solution",
    "difficulty",
    "core",
];

/// Each object of a text, until one is not JSON.
pub fn objects(span: &Span) -> impl Iterator<Item = Result<(Object, Span)>> {
    let mut rest = span.text();
    std::iter::from_fn(move || {
        let text = std::mem::take(&mut rest)
            .trim_start_matches(|c: char| c.is_whitespace() || "[],;".contains(c));
        let object = (!text.is_empty())
            .then(|| first(text))?
            .map_err(|error| explain(&span.part(text), &error));
        rest = object.as_ref().map_or("", |(_, len)| &text[*len..]);
        Some(object.map(|(object, len)| (object, span.part(&text[..len]))))
    })
}

fn explain(span: &Span, error: &serde_json::Error) -> Message {
    let (text, message) = (span.text(), error.to_string());
    let line_start: usize = text
        .split_inclusive('\n')
        .take(error.line().saturating_sub(1))
        .map(str::len)
        .sum();
    let at =
        (0..=line_start + error.column().saturating_sub(1)).rfind(|&at| text.is_char_boundary(at));
    let cause: String = message
        .split(" at line ")
        .next()
        .unwrap_or_default()
        .chars()
        .take(200)
        .collect();
    let cause = pattern!(r"\b(u32|usize|i32|i64)\b").replace(&cause, "a whole number on the board");
    let cause = pattern!("a tuple of size 2|trailing characters")
        .replace(&cause, "a square as [column, row]");
    span.from(at.unwrap_or(0))
        .error(say::bad_json(cause.replace("a sequence", "a list")))
}

impl Object {
    pub fn read(self, context: &mut Context, span: &Span) -> Result<Parts> {
        context.id = self.id;
        if let Some(key) = self
            .others
            .keys()
            .find(|key| !RESULT_KEYS.contains(&key.as_str()))
        {
            return Err(key_in(span, key).error(say::unknown_key(crate::message::excerpt(key))));
        }
        let items = |key: &str| {
            let after = key_in(span, key).through(span.text());
            after.from(after.text().find('[').map_or(0, |at| at + 1))
        };
        let regions = self
            .regions
            .map(|rows| Vec::from_iter(rows.into_iter().take(MAX_N + 1).map(MapRow::cells)));
        let mut parts = match (
            self.board,
            self.n
                .or(regions.as_ref().map(Vec::len))
                .or(context.options.size),
        ) {
            (Some(_), _) if self.queens.is_some() => {
                return Err(span.error(say::queens_and_board()));
            }
            (Some(list), _) if self.n.is_some_and(|n| n != list.len()) => {
                return Err(span.error(say::other_length(list.len())));
            }
            (Some(list), _) => sequence::read(context, &list, context.by(), |at| {
                Line::new(&items("board"), Kind::Bare, vec![]).cell(at)
            })?,
            (None, _) if self.status.is_some() => return Err(span.error(say::no_result())),
            (None, None) => return Err(span.error(say::key_missing())),
            (None, Some(n)) => Parts::of(n, self.queens.unwrap_or_default()),
        };
        (parts.blocked, parts.sums) = (
            self.blocked.unwrap_or_default(),
            self.excluded_sums.unwrap_or_default(),
        );
        parts.differences = self.excluded_differences.unwrap_or_default();
        parts.rules = self
            .rules
            .or(regions.as_ref().map(|_| Rules::Regions))
            .unwrap_or_default();
        parts.regions = rows_of(&regions.unwrap_or_default());
        for (key, squares) in [("queens", &parts.queens), ("blocked", &parts.blocked)] {
            if let Some(index) = squares
                .iter()
                .position(|square| square.column.max(square.row) as usize >= parts.n)
            {
                let at = items(key)
                    .text()
                    .match_indices('[')
                    .nth(index)
                    .map_or(0, |(at, _)| at);
                return Err(items(key)
                    .from(at)
                    .error(say::off_the_board(squares[index].to_string(), parts.n)));
            }
        }
        Ok(parts)
    }
}
