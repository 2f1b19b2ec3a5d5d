//! Boards and messages as the page holds them.

use serde_json::{Value, json};

use crate::board::Parts;
use crate::classic::Search;
use crate::error::check_size;
use crate::{Message, Puzzle, Result, message};

pub const MAX_N: usize = Search::MAX_N;

/// A board in one character a column, since a page holds thousands: the row in base 36, or a dot.
pub fn packed(rows: Vec<Option<u32>>) -> String {
    rows.into_iter().map(|row| row.and_then(|row| char::from_digit(row, 36)).unwrap_or('.')).collect()
}

pub fn checked(parts: Parts) -> Result<Puzzle> {
    check_size(parts.n, 1..=MAX_N)?;
    parts.build()
}

pub fn empty_board(n: usize) -> Result<Puzzle> {
    checked(Parts::of(n, vec![]))
}

/// The page fills the template, or its own for the kind, and names the options after its fields.
pub fn wording(message: &Message) -> Value {
    let value = |value: &message::Value| match value {
        message::Value::Term(term) => json!({ "term": term }),
        other => other.to_string().into(),
    };
    let values: serde_json::Map<_, _> =
        message.typed_values().iter().map(|(name, typed)| ((*name).into(), value(typed))).collect();
    let place = message.place();
    json!({
        "kind": message.kind(),
        "template": message.template(),
        "values": values,
        "line": place.line,
        "character": place.character,
        "message": message.to_string(),
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use regex_lite::Regex;

    use crate::{board, complete, error, grade, local, notation};

    #[test]
    fn each_message_that_can_reach_the_page_has_its_chinese_with_the_same_slots() {
        let chinese = include_str!("../../../web/page/text/zh-messages.js");
        let slot = Regex::new(r"\{[-\w $]+\}").unwrap();
        let slots = |text: &str| BTreeSet::from_iter(slot.find_iter(text).map(|slot| slot.as_str().to_owned()));
        let areas = [
            error::TEMPLATES,
            board::TEMPLATES,
            complete::TEMPLATES,
            notation::TEMPLATES,
            grade::messages::TEMPLATES,
            local::messages::TEMPLATES,
        ];
        for (kind, english) in areas.concat().into_iter().chain(notation::reading_messages::TEMPLATES.iter().copied()) {
            let entry = Regex::new(&format!(r"\n  {kind}:\s+(.*)")).unwrap().captures(chinese);
            assert_eq!(entry.map(|entry| slots(&entry[1])), Some(slots(english)), "{kind}");
        }
    }
}
