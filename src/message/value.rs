//! What stands in a message's slots.

use std::fmt;

use super::{Language, Message, Piece};

/// One of a message's values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    /// A number, a name or the user's own text, which is the same in every language.
    Text(String),
    /// Our own words, which are translated: one of the [`terms`](super::terms), or a whole clause.
    Words(Message),
}

impl Value {
    pub(super) fn pieces(&self, language: Language) -> Vec<Piece> {
        match self {
            Self::Text(text) => vec![Piece::Text(printable(text))],
            Self::Words(message) => message.pieces(language),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Words(message) => message.fmt(f),
        }
    }
}

macro_rules! print_the_same_in_every_language {
    ($($type:ty),*) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Self::Text(value.to_string())
            }
        }
    )*};
}
print_the_same_in_every_language!(i32, i64, u32, u64, u128, usize, char, &str, String);

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Words(message)
    }
}

/// A user's text with each control character spelt out, so that a terminal shows it and does not
/// obey it.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() {
            shown.extend(character.escape_debug());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// The start of a user's text, in quotes.
pub(crate) fn excerpt(text: &str) -> String {
    /// Enough to recognise the text, and few enough to keep a message on a line or two.
    const MOST_CHARACTERS: usize = 40;

    let mut characters = text.trim().chars();
    let start: String = characters.by_ref().take(MOST_CHARACTERS).collect();
    let ellipsis = if characters.next().is_some() {
        "..."
    } else {
        ""
    };
    format!("{start:?}{ellipsis}")
}
