//! Pairs with text between and round their numbers: `{0: 1, 1: 3}`, `Q_1 = 2`, `1/2`, `at(1,2)`, `a3`, `x[1,2] = 1`.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::cells::{self, Cell};
use super::line::Kind;
use crate::notation::Axis;
use crate::notation::read::{Result, Span, pattern, say};

/// Each style of entry. `#` is one of its numbers, and `~` a few words that tell where a queen goes.
const STYLES: [(Kind, &str); 6] = [
    (
        Kind::Truth,
        r"#(?:, ?|_|\]\[)#[\])]*\s*[=:]\s*(\d+(?:\.0)?|true|false)",
    ),
    (
        Kind::Named,
        r"(?:queen\W*\d+~)?(?:row|col)[a-z]*\W*#~(?:row|col)[a-z]*\W*#",
    ),
    (
        Kind::Named,
        r"(?:queen\W*\d+~)?(?:[a-z]+ ?)?\( ?#, ?# ?\)|[a-z]_#_#|\w\[#\]\[#\]|(?:\d+个\D*)?# ?[行列]\D?\D?# ?[行列]",
    ),
    (
        Kind::Map,
        r"(?:queen|row|col)[a-z]*\W*#~(?:(?:row|col)[a-z]*\W*)?#",
    ),
    (
        Kind::Map,
        r#"(?:^|[,;{\[/]|(?:model\W+)?(?:define-fun )?[a-z]+_?|, )\s*["']?#["'\]]?(?:\s*(?:[=:/→]|[-=]>|\(\) Int)\s*|-)(-?\d+)(?:\.0)?\b"#,
    ),
    (Kind::Chess, r"(?-i:Q?([a-z])|([A-Z]))#(?:\W+[wb]Q)?"),
];
const WORDS: &str = r"(?:\W+(?:is|in|at|on|to|the|and|goes|placed|queen|position))*\W+";

/// The axis that a word such as `row` or `col` names.
pub fn axis(word: &str) -> Option<Axis> {
    match word
        .trim_matches(|c: char| !c.is_alphabetic())
        .to_lowercase()
        .as_str()
    {
        "row" | "rows" | "r" | "y" => Some(Axis::Row),
        "column" | "columns" | "col" | "cols" | "c" | "x" => Some(Axis::Column),
        _ => None,
    }
}

/// Which of two numbers comes first, where the words of an entry or a header say.
pub fn order(text: &str) -> Option<Axis> {
    let named =
        pattern!(r"(?i)(row|行|^\W*[ry]\W+[cx]\W*$)|col|列|^\W*[cx]\W+[ry]\W*$").captures(text)?;
    let axis = if named.get(1).is_some() {
        Axis::Row
    } else {
        Axis::Column
    };
    // In `Queen 1 is in row 2`, only the second number is named.
    let names_second = pattern!(r"^\D*\d+\D*(?i:row|col)\D*\d+\D*$").is_match(text)
        && text[..named.get(0)?.start()].contains(char::is_numeric);
    Some(if names_second { axis.other() } else { axis })
}

type Entry = (Span, Kind, Vec<Cell>);

/// The entries of a text, if its numbers are in entries of one style. Where only most of them are, it is mistyped.
pub fn parse(span: &Span) -> Option<Result<Vec<Entry>>> {
    static PATTERNS: LazyLock<[Regex; 6]> = LazyLock::new(|| {
        STYLES.map(|style| {
            Regex::new(&format!(
                "(?i){}",
                style.1.replace('#', r"(\d+)").replace('~', WORDS)
            ))
            .expect("it is tested")
        })
    });
    let (text, mut flawed) = (span.text(), None);
    for ((kind, _), style) in STYLES
        .into_iter()
        .zip(&*PATTERNS)
        .filter(|_| text.contains(char::is_numeric))
    {
        let cell = |text: &str| {
            cells::value_of(text).unwrap_or_else(|| Cell::from(text.as_bytes()[0] % 32))
        };
        let entry = |found: regex_lite::Captures<'_>| {
            let cells = found
                .iter()
                .skip(1)
                .flatten()
                .map(|number| cell(number.as_str()))
                .collect();
            (
                span.part(&text[found.get(0).map_or(0..0, |entry| entry.range())]),
                kind.clone(),
                cells,
            )
        };
        let entries: Vec<_> = style.captures_iter(text).map(entry).collect();
        let rest = style.replace_all(text, " ");
        let may_have_words = kind == Kind::Named || kind != Kind::Chess && entries.len() == 1;
        let is_all_there = !rest.contains(|c: char| {
            c.is_numeric() || !may_have_words && (c.is_alphabetic() || c == '?')
        });
        let is_in_prose = kind != Kind::Named && pattern!(r"(?i)[a-z]{2} +[a-z]|=").is_match(&rest);
        match entries.len() {
            1.. if is_all_there && !is_in_prose => return Some(Ok(entries)),
            3.. => flawed = flawed.or(Some(Err(span.error(say::mistyped(span.excerpt()))))),
            _ => {}
        }
    }
    flawed
}
