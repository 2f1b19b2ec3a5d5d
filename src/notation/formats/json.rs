//! A puzzle as one JSON object, or a line that `--json` printed.
//!
//! ```text
//! {"n": 4, "queens": [[0, 1]], "blocked": [[3, 3]], "rules": "torus", "id": "first"}
//! {"status": "solved", "board": [1, 3, 0, 2]}
//! ```
//!
//! Forgiven: several objects, in a list or not; a trailing comma; Python's single quotes; `4.0`;
//! and another program's object, if its only list is the board.

use std::io::{self, Write};

use itertools::Itertools;
use regex_lite::Captures;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::ser::Formatter;
use serde_json::{Map, Value};

use super::Grammar;
use super::{Capacity, list, regions};
use crate::board::Parts;
use crate::board::regions::rows_of;
use crate::choice::Choice;
use crate::message::excerpt;
use crate::notation::context::Context;
use crate::notation::messages as say;
use crate::notation::options::Notation;
use crate::notation::options::{Axis, Base, Style};
use crate::notation::text::Result;
use crate::notation::text::cells::{self, Cell, HOLE};
use crate::notation::text::lines::Lines;
use crate::notation::text::lines::is_object;
use crate::notation::text::span::Span;
use crate::pattern::pattern;
use crate::{Message, Puzzle, Rules, Square};

pub const GRAMMAR: Grammar = Grammar {
    notation: Notation::Json,
    fits,
    read,
};

pub const CAPACITY: Capacity = Capacity {
    largest: None,
    is_multiline: false,
    ..Capacity::EVERYTHING
};

/// What our own results have beside a board.
const RESULT_KEYS: [&str; 10] = [
    "count",
    "reason",
    "seconds",
    "seed",
    "index",
    "solution",
    "difficulty",
    "core",
    "nodes",
    "decided_by",
];

#[derive(Deserialize)]
struct Object {
    n: Option<usize>,
    queens: Option<Vec<Square>>,
    blocked: Option<Vec<Square>>,
    excluded_sums: Option<Vec<i64>>,
    excluded_differences: Option<Vec<i64>>,
    board: Option<Vec<Option<Cell>>>,
    base: Option<u8>,
    by: Option<Axis>,
    rules: Option<Rules>,
    regions: Option<Vec<MapRow>>,
    id: Option<Value>,
    status: Option<IgnoredAny>,
    #[serde(flatten)]
    others: Map<String, Value>,
}

/// What can still be told of an object that is no puzzle.
#[derive(Deserialize)]
struct Named {
    id: Option<Value>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a row of the map, as a string or a list")]
enum MapRow {
    Packed(String),
    Cells(Vec<Value>),
}

fn fits(lines: &mut Lines<'_>, _: &Context) -> bool {
    let line = lines.seen(0);
    line.numbers.is_none() && is_object(line.text().trim_start_matches([',', ' ', '\n']))
}

fn read(lines: &mut Lines<'_>, context: &mut Context) -> Result<Parts> {
    let data = lines.take().data;
    let between = |c: char| c.is_whitespace() || "[],;".contains(c);
    let span = data.part(data.text().trim_start_matches(between));
    let mut take = |length: usize| {
        let rest = span.text()[length..].trim_start_matches(between);
        if !rest.is_empty() {
            lines.put_back(span.part(rest));
        }
        span.part(&span.text()[..length])
    };
    match first_value::<Object>(span.text()) {
        Ok((object, length)) => object.read(&take(length), context),
        Err(error) => {
            if let Ok((named, length)) = first_value::<Named>(span.text()) {
                context.id = named.id;
                take(length);
            }
            Err(explain(&span, &error))
        }
    }
}

/// The value at the start of a text, and its length.
fn first_value<T: DeserializeOwned>(text: &str) -> serde_json::Result<(T, usize)> {
    let strictly = |text: &str| {
        let mut stream = serde_json::Deserializer::from_str(text).into_iter();
        let value = stream
            .next()
            .unwrap_or_else(|| serde_json::from_str(text))?;
        Ok((value, stream.byte_offset()))
    };
    // Each slip is mended in place, so that the length and the place of an error stay true.
    let mend = |found: &Captures<'_>| match &found[0] {
        string if string.starts_with('"') => string.to_owned(),
        slip => slip.replace('\'', "\"").replace([',', '.', '0'], " "),
    };
    let slips = pattern!(r#""[^"]*"|'|,\s*[\]}]|\.0\b"#);
    strictly(text).or_else(|_: serde_json::Error| strictly(&slips.replace_all(text, mend)))
}

/// Puts serde's error in its place, and in words that need no Rust.
fn explain(span: &Span, error: &serde_json::Error) -> Message {
    let text = span.text();
    let lines_before = text
        .split_inclusive('\n')
        .take(error.line().saturating_sub(1));
    let offset = lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let offset = (0..=offset)
        .rfind(|&at| text.is_char_boundary(at))
        .unwrap_or(0);

    let keys = pattern!(r#"["'](\w{1,30})["']\s*:"#).captures_iter(text);
    let key = keys
        .filter_map(|found| found.get(1))
        .take_while(|key| key.start() <= offset)
        .last()
        .map_or("n", |key| key.as_str());
    let cause = error.to_string();
    // Serde takes a third number in a square for a slip of syntax.
    let is_bad_value = error.is_data() || cause.starts_with("trailing characters");
    let message = if error.is_eof() {
        say::json_cut_short()
    } else if cause.starts_with("duplicate field") {
        say::json_repeated_key(key.to_owned())
    } else if is_bad_value {
        say::json_value(key.to_owned(), example_of(key))
    } else {
        say::json_syntax()
    };
    span.from(offset).error(message)
}

fn example_of(key: &str) -> String {
    let example = match key {
        "queens" | "blocked" => "[[0, 1], [3, 2]]",
        "excluded_sums" | "excluded_differences" => "[0, 3]",
        "board" => "[1, 3, -1, 2]",
        "base" => "0 | 1",
        "by" => "column | row",
        "rules" => return Rules::all().map(Rules::name).join(" | "),
        "regions" => r#"["AAB", "ACB", "CCB"]"#,
        _ => "8",
    };
    example.to_owned()
}

/// The text from a key on.
fn from_key(span: &Span, key: &str) -> Span {
    let at = ['"', '\'']
        .iter()
        .find_map(|quote| span.text().find(&format!("{quote}{key}{quote}")));
    span.from(at.map_or(0, |at| at + 1))
}

/// The text from within the brackets of a key's list on.
fn items_of(span: &Span, key: &str) -> Span {
    let member = from_key(span, key);
    member.from(member.text().find('[').map_or(0, |at| at + 1))
}

impl Object {
    fn read(mut self, span: &Span, context: &mut Context) -> Result<Parts> {
        context.id = self.id.take();
        context.rules = self.rules.or(context.rules);
        let mut key_of_list = "board".to_owned();
        if let Some((key, list)) = self.foreign_list() {
            context.note(span, say::foreign_key(excerpt(&key)));
            self.board = Some(list);
            key_of_list = key;
        } else if let Some(key) = self
            .others
            .keys()
            .find(|key| !RESULT_KEYS.contains(&key.as_str()))
        {
            return Err(from_key(span, key).error(say::unknown_key(excerpt(key))));
        }
        let map = self
            .regions
            .take()
            .map(|rows| Vec::from_iter(rows.into_iter().map(MapRow::names)));
        let mut parts = match self.board.take() {
            Some(_) if self.queens.is_some() => return Err(span.error(say::queens_and_board())),
            Some(list) => self.read_list(list, &items_of(span, &key_of_list), context)?,
            None if self.status.is_some() => return Err(span.error(say::no_result())),
            None => {
                let n = self
                    .n
                    .or(map.as_ref().map(Vec::len))
                    .or(context.options.size);
                let n = n.ok_or_else(|| span.error(say::key_missing()))?;
                Parts::of(n, self.queens.unwrap_or_default())
            }
        };
        parts.blocked = self.blocked.unwrap_or_default();
        parts.sums = self.excluded_sums.unwrap_or_default();
        parts.differences = self.excluded_differences.unwrap_or_default();
        parts.regions = rows_of(&map.unwrap_or_default()).map_err(|fault| span.error(fault))?;
        check_squares(&parts.queens, parts.n, span, "queens")?;
        check_squares(&parts.blocked, parts.n, span, "blocked")?;
        Ok(parts)
    }

    /// The key and the values of the only list in an object that has nothing of a puzzle.
    fn foreign_list(&self) -> Option<(String, Vec<Option<Cell>>)> {
        let is_ours = self.board.is_some()
            || self.queens.is_some()
            || self.blocked.is_some()
            || self.regions.is_some()
            || self.excluded_sums.is_some()
            || self.excluded_differences.is_some()
            || self.status.is_some();
        let mut lists = self.others.iter().filter(|(_, value)| value.is_array());
        let (key, value) = lists
            .next()
            .filter(|_| !is_ours && lists.next().is_none())?;
        let list = Vec::deserialize(value)
            .ok()
            .filter(|list: &Vec<_>| !list.is_empty())?;
        // A mistyped key of ours, such as `excluded_sum`, is no board.
        (!key.starts_with("exc") && !key.starts_with("blo")).then(|| (key.clone(), list))
    }

    fn read_list(
        &self,
        list: Vec<Option<Cell>>,
        items: &Span,
        context: &mut Context,
    ) -> Result<Parts> {
        if self.n.is_some_and(|n| n != list.len()) {
            return Err(items.error(say::other_length(list.len())));
        }
        let values = Vec::from_iter(
            list.into_iter()
                .map(|value| value.map_or(HOLE, |value| value.max(-cells::HUGE))),
        );
        let entry = |index| {
            let text = items.text().split(']').next().unwrap_or_default();
            items.part(cells::entries(text).nth(index).unwrap_or(text))
        };
        // What the object says of its own list comes before the options.
        let asked_base = context.options.base;
        context.options.base = match self.base {
            None => asked_base,
            Some(0) => Some(Base::Zero),
            Some(1) => Some(Base::One),
            Some(other) => return Err(items.error(say::not_within(u32::from(other), 0, 1))),
        };
        if let Some(own) = self.base
            && asked_base.is_some_and(|asked| asked.first() != u32::from(own))
        {
            context.note(items, say::own_base(u32::from(own)));
        }
        let parts = list::board(&values, self.by.unwrap_or(context.by()), context, entry);
        context.options.base = asked_base;
        parts
    }
}

fn check_squares(squares: &[Square], n: usize, span: &Span, key: &str) -> Result<()> {
    let Some(index) = squares
        .iter()
        .position(|square| square.column.max(square.row) as usize >= n)
    else {
        return Ok(());
    };
    let items = items_of(span, key);
    let at = items
        .text()
        .match_indices('[')
        .nth(index)
        .map_or(0, |(at, _)| at);
    Err(items
        .from(at)
        .error(say::off_the_board(squares[index].to_string(), n)))
}

impl MapRow {
    fn names(self) -> Vec<String> {
        match self {
            Self::Packed(row) if row.contains([' ', ',']) => regions::split(&row),
            Self::Packed(row) => row.chars().map(String::from).collect(),
            Self::Cells(cells) => {
                let name =
                    |cell: &Value| cell.as_str().map_or_else(|| cell.to_string(), String::from);
                cells.iter().map(name).collect()
            }
        }
    }
}

/// What a record that has a `board` needs beside it to read back. The usual is left out.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Setting {
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    regions: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    base: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    by: Option<Axis>,
}

impl Setting {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self {
            rules: Some(puzzle.rules()).filter(|rules| !rules.are_standard()),
            regions: puzzle.regions(),
            ..Self::default()
        }
    }

    pub(in crate::notation) fn in_style(self, style: Style) -> Self {
        Self {
            base: Some(style.base.first()).filter(|&first| first != 0),
            by: Some(style.by).filter(|&by| by != Axis::Column),
            ..self
        }
    }
}

/// A puzzle as it is written. Empty members are left out.
#[derive(Serialize)]
pub struct Written<'a> {
    n: usize,
    #[serde(skip_serializing_if = "<[Square]>::is_empty")]
    queens: &'a [Square],
    #[serde(skip_serializing_if = "<[Square]>::is_empty")]
    blocked: &'a [Square],
    #[serde(skip_serializing_if = "<[i64]>::is_empty")]
    excluded_sums: &'a [i64],
    #[serde(skip_serializing_if = "<[i64]>::is_empty")]
    excluded_differences: &'a [i64],
    #[serde(flatten)]
    setting: Setting,
}

impl<'a> Written<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        Self {
            n: puzzle.n(),
            queens: puzzle.queens(),
            blocked: puzzle.blocked(),
            excluded_sums: puzzle.excluded_sums(),
            excluded_differences: puzzle.excluded_differences(),
            setting: Setting::of(puzzle),
        }
    }
}

/// JSON leaves DEL and the C1 controls as they are, and a terminal would obey them.
fn write_escaped<W: Write + ?Sized>(out: &mut W, text: &str) -> io::Result<()> {
    if !text.contains(char::is_control) {
        return out.write_all(text.as_bytes());
    }
    for character in text.chars() {
        match character.is_control() {
            true => write!(out, "\\u{:04x}", u32::from(character))?,
            false => write!(out, "{character}")?,
        }
    }
    Ok(())
}

/// JSON on one line, without blanks.
#[cfg(feature = "cli")]
pub struct Compact;

#[cfg(feature = "cli")]
impl Compact {
    pub fn write(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
        Ok(value.serialize(&mut serde_json::Serializer::with_formatter(out, Self))?)
    }
}

#[cfg(feature = "cli")]
impl Formatter for Compact {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        write_escaped(out, text)
    }
}

/// JSON on one line, with a blank after each comma and colon.
pub struct Spaced;

impl Spaced {
    pub fn write(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
        Ok(value.serialize(&mut serde_json::Serializer::with_formatter(out, Self))?)
    }
}

impl Formatter for Spaced {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        write_escaped(out, text)
    }

    fn begin_array_value<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        if is_first {
            Ok(())
        } else {
            out.write_all(b", ")
        }
    }

    fn begin_object_key<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        self.begin_array_value(out, is_first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }
}

pub fn write(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    Spaced::write(&Written::of(puzzle), out)
}

/// Writes a solution as its queens come, since it may be too large to hold.
pub fn write_queens(
    n: usize,
    queens: impl Iterator<Item = Square>,
    out: &mut impl Write,
) -> io::Result<()> {
    #[derive(Serialize)]
    #[serde(bound = "I: Iterator<Item = Square>")]
    struct Solution<I> {
        n: usize,
        queens: crate::streamed::Streamed<I>,
    }
    Spaced::write(
        &Solution {
            n,
            queens: crate::streamed::Streamed::new(n, queens),
        },
        out,
    )
}
