//! Finds JSON objects, and the board within another program's.

use regex_lite::Captures;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::line::MAX_ROW_BYTES;
use super::wrappers;
use crate::notation::read::{Span, pattern};

/// Whether the text starts with an object. Braces round numbers are a list as C writes it, or a map.
pub fn begins(text: &str) -> bool {
    let key = || {
        pattern!(r#"^[\[\s]*\{\s*(?:\}|["']?(?:(row|col|column)|[A-Za-z_ -]+)["']?\s*:)"#)
            .captures(text)
    };
    text.trim_start_matches(['[', ' ', '\n']).starts_with('{')
        && key().is_some_and(|key| key.get(1).is_none())
}

/// The key and the text of the one list or string in another program's object, such as a solver's or a model's answer.
pub fn foreign_member(span: &Span) -> Option<(Span, Span)> {
    let text =
        Some(span.text().trim()).filter(|text| begins(text) && text.len() < 64 * MAX_ROW_BYTES)?;
    let ours = pattern!(
        r#"["'](status|board\W+-?\d|queens\W+\[\s*[\[\]]|que(?:en)?["']|blo|exc|reg|rules)"#
    );
    let (members, _) = first::<Map<String, Value>>(text)
        .ok()
        .filter(|_| !ours.is_match(text))?;
    let is_text = |text: &str| !wrappers::has_word(text) || !wrappers::lists_in(text).is_empty();
    let mut data = members.iter().filter(|(key, value)| {
        *key != "id" && (value.get(0).is_some() || value.as_str().is_some_and(is_text))
    });
    let (key, value) = data.next().filter(|_| data.next().is_none())?;
    let mut value = value
        .as_str()
        .map_or_else(|| value.to_string(), |text| text.replace('\n', "\\n"))
        .into_bytes();
    wrappers::clean(&mut value, 0);
    Some((
        key_in(span, key),
        Span::on_line(String::from_utf8(value).ok()?, key_in(span, key).line()),
    ))
}

pub fn key_in(span: &Span, key: &str) -> Span {
    let at = ['"', '\'']
        .iter()
        .find_map(|quote| span.text().find(&format!("{quote}{key}{quote}")));
    at.map_or_else(
        || span.clone(),
        |at| span.part(&span.text()[at + 1..][..key.len()]),
    )
}

/// The value at the start of a text, and its length. Tidying keeps the length.
pub fn first<T: DeserializeOwned>(text: &str) -> serde_json::Result<(T, usize)> {
    let strict = |text: &str| {
        let mut stream = serde_json::Deserializer::from_str(text).into_iter();
        Ok((
            stream
                .next()
                .unwrap_or_else(|| serde_json::from_str(text))?,
            stream.byte_offset(),
        ))
    };
    let tidy = |found: &Captures<'_>| found[0].replace('\'', "\"").replace([',', '.', '0'], " ");
    strict(text).or_else(|_: serde_json::Error| {
        strict(&pattern!(r"'|,\s*[\]}]|\.0\b").replace_all(text, tidy))
    })
}
