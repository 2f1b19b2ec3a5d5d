//! A message's words, with slots for its values and for the options that it mentions.
//!
//! | slot | stands for |
//! | --- | --- |
//! | `{n}` | the value named `n` |
//! | `{--size}` | the option `size` |
//! | `{--base 1}` | the option `base`, set to 1 |
//! | `{--by $axis}` | the option `by`, set to the value named `axis` |
//!
//! Other braces, as in `{"n": 4}`, are text.

use std::any::Any;
use std::panic::RefUnwindSafe;
use std::{fmt, ptr};

use super::{Language, Piece, Topic, Value};

/// What all messages of one kind share. Only `messages!` makes these.
pub(crate) struct Template {
    /// A variant of the declaring module's `MessageKind`.
    pub kind: &'static (dyn Any + Send + Sync + RefUnwindSafe),
    pub name: &'static str,
    pub topic: Topic,
    pub english: &'static str,
    pub chinese: &'static str,
}

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Text(&'static str),
    Value(&'static str),
    Option {
        name: &'static str,
        setting: Option<&'static str>,
    },
}

impl Template {
    pub(super) fn fill(&self, language: Language, values: &[(&'static str, Value)]) -> Vec<Piece> {
        let words = match language {
            Language::English => self.english,
            Language::Chinese => self.chinese,
        };
        let value_of = |wanted: &str| {
            let found = values.iter().find(|(name, _)| *name == wanted);
            &found.expect("the test of the module's slots holds").1
        };
        let mut pieces = Vec::new();
        for part in parts(words) {
            match part {
                Part::Text(text) => pieces.push(Piece::Text(text.to_owned())),
                Part::Value(name) => pieces.extend(value_of(name).pieces(language)),
                Part::Option { name, setting } => {
                    // A setting is something to type, so it stays English.
                    let value = setting.map(|setting| match setting.strip_prefix('$') {
                        Some(name) => value_of(name).to_string(),
                        None => setting.to_owned(),
                    });
                    pieces.push(Piece::Option { name, value });
                }
            }
        }
        pieces
    }

    /// Asserts that both languages have the same slots, and that the slots name only these values.
    #[cfg(test)]
    #[track_caller]
    pub(crate) fn assert_sound(english: &'static str, chinese: &'static str, values: &[&str]) {
        use std::collections::BTreeSet;

        let slots = |words| -> BTreeSet<Part> {
            parts(words)
                .into_iter()
                .filter(|part| !matches!(part, Part::Text(_)))
                .collect()
        };
        assert_eq!(slots(english), slots(chinese), "{english}");
        for slot in slots(english) {
            let value = match slot {
                Part::Value(name) => Some(name),
                Part::Option { setting, .. } => setting.and_then(|text| text.strip_prefix('$')),
                Part::Text(_) => None,
            };
            assert!(value.is_none_or(|name| values.contains(&name)), "{english}");
        }
    }
}

/// Each template is a static, so its address tells it from all others.
impl PartialEq for Template {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

impl Eq for Template {}

impl fmt::Debug for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

fn parts(words: &'static str) -> Vec<Part> {
    let mut parts = Vec::new();
    // Each stretch ends with a closing brace, except perhaps the last.
    for stretch in words.split_inclusive('}') {
        let braced = stretch
            .strip_suffix('}')
            .and_then(|rest| rest.rsplit_once('{'));
        match braced.and_then(|(before, inside)| Some((before, slot(inside)?))) {
            Some((before, slot)) => parts.extend([Part::Text(before), slot]),
            None => parts.push(Part::Text(stretch)),
        }
    }
    parts
}

/// The slot that the text between two braces stands for, if it is one.
fn slot(inside: &'static str) -> Option<Part> {
    let Some(option) = inside.strip_prefix("--") else {
        let is_a_name = inside.chars().all(|c| c.is_ascii_lowercase() || c == '_');
        return (is_a_name && !inside.is_empty()).then_some(Part::Value(inside));
    };
    Some(match option.split_once(' ') {
        Some((name, setting)) => Part::Option {
            name,
            setting: Some(setting),
        },
        None => Part::Option {
            name: option,
            setting: None,
        },
    })
}
