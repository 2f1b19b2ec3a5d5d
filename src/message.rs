//! Errors and notes as data, so that each host can word them: with flags, keyword arguments or the page's fields.

use std::fmt;

/// What went wrong, or what was assumed: a kind, a place and values. It prints in the command line's words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Box<Parts>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Parts {
    kind: &'static str,
    template: &'static str,
    place: Place,
    values: Vec<(&'static str, Value)>,
}

/// Where in the input a [`Message`] belongs. It prints as the start of a sentence, such as `line 3: `.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The name of the file or stream.
    pub source: Option<String>,
    /// The line, from 1.
    pub line: Option<u64>,
    /// The character within the line, from 1.
    pub character: Option<usize>,
    /// For input that was values and not text, the index in each list on the way in, from 0.
    pub indices: Vec<usize>,
}

/// One of a message's values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i128),
    /// The user's own text, or a name: the same in every language.
    Text(String),
    /// English words that the page translates.
    Term(&'static str),
}

/// Declares messages. Each becomes a function named after its kind, whose arguments are its values.
///
/// In the English, `{n}` is a value, and `{--base 1}`, `{--by $axis}` or `{--size}` is an option that the host names.
macro_rules! messages {
    ($($kind:ident($($name:ident),*) = $template:literal;)*) => {
        $(
            #[cold]
            pub(crate) fn $kind($($name: impl Into<$crate::message::Value>),*) -> $crate::Message {
                $crate::Message::new(stringify!($kind), $template, vec![$((stringify!($name), $name.into())),*])
            }
        )*

        #[cfg(test)]
        #[allow(dead_code, reason = "only what reaches the page is translated")]
        pub(crate) const TEMPLATES: &[(&str, &str)] = &[$((stringify!($kind), $template)),*];
    };
}
pub(crate) use messages;

impl Message {
    pub(crate) fn new(kind: &'static str, template: &'static str, values: Vec<(&'static str, Value)>) -> Self {
        Self(Box::new(Parts { kind, template, place: Place::default(), values }))
    }

    /// A word for what it says, such as `out_of_range`.
    pub fn kind(&self) -> &'static str {
        self.0.kind
    }

    /// Where it belongs.
    pub fn place(&self) -> &Place {
        &self.0.place
    }

    /// The numbers and names that it mentions.
    pub fn values(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.0.values.iter().map(|(name, value)| (*name, value.to_string()))
    }

    pub(crate) fn typed_values(&self) -> &[(&'static str, Value)] {
        &self.0.values
    }

    pub(crate) fn template(&self) -> &'static str {
        self.0.template
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        self.0.place = place;
        self
    }

    pub(crate) fn on_line(mut self, line: u64) -> Self {
        self.0.place.line = Some(line);
        self
    }

    pub(crate) fn in_source(mut self, source: Option<&str>) -> Self {
        self.0.place.source = source.map(str::to_owned);
        self
    }

    /// The English without the place. `option` names each option that it mentions, given its flag's name and value.
    pub fn worded(&self, mut option: impl FnMut(&str, Option<&str>) -> String) -> String {
        let value = |name: &str| self.values().find(|value| value.0 == name).map(|value| value.1);
        let mut pieces = self.0.template.split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (slot, rest) = piece.split_once('}').unwrap_or((piece, ""));
            text += &match slot.strip_prefix("--").map(|flag| flag.split_once(' ').ok_or(flag)) {
                Some(Ok((name, choice))) => {
                    option(name, Some(&choice.strip_prefix('$').and_then(value).unwrap_or_else(|| choice.into())))
                }
                Some(Err(name)) => option(name, None),
                None => value(slot).unwrap_or_else(|| format!("{{{slot}}}")),
            };
            text += rest;
        }
        text
    }

    /// The English without the place, with options as flags.
    pub(crate) fn with_flags(&self) -> String {
        self.worded(|name, value| value.map_or_else(|| format!("--{name}"), |value| format!("--{name} {value}")))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.place(), self.with_flags())
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.source.iter().try_for_each(|source| write!(f, "{source}: "))?;
        match (self.line, self.character) {
            (Some(line), Some(character)) => write!(f, "line {line}, character {character}: "),
            (Some(line), None) => write!(f, "line {line}: "),
            _ if self.indices.is_empty() => Ok(()),
            _ => write!(f, "index {}: ", self.indices.iter().map(|index| format!("[{index}]")).collect::<String>()),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Term(term) => term.fmt(f),
        }
    }
}

macro_rules! numbers_are_values {
    ($($type:ty),*) => {$(
        impl From<$type> for Value {
            fn from(number: $type) -> Self {
                Self::Number(number as i128)
            }
        }
    )*};
}
numbers_are_values!(i32, i64, u32, u64, usize);

/// A count may pass what any host's numbers hold exactly.
impl From<u128> for Value {
    fn from(count: u128) -> Self {
        Self::Text(count.to_string())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

/// The program's own words are terms; a user's text is always a `String`.
impl From<&'static str> for Value {
    fn from(term: &'static str) -> Self {
        Self::Term(term)
    }
}

/// The start of a user's text, quoted, with nothing in it that a terminal would obey.
pub(crate) fn excerpt(text: &str) -> String {
    const MOST_CHARACTERS: usize = 40;
    let mut characters = text.trim().chars();
    let start: String = characters.by_ref().take(MOST_CHARACTERS).collect();
    format!("{start:?}{}", if characters.next().is_some() { "..." } else { "" })
}

#[cfg(test)]
mod tests {
    messages! {
        example(text, axis) = "{text} reads two ways: {--by $axis}, {--base 1} or {--size}; not {\"n\": 4}";
    }

    #[test]
    fn hosts_name_options_and_a_users_text_stays_text() {
        let message = example("{axis} --by".to_owned(), "row").on_line(3);
        assert_eq!(
            message.to_string(),
            r#"line 3: {axis} --by reads two ways: --by row, --base 1 or --size; not {"n": 4}"#
        );
        assert_eq!(
            message.worded(|name, value| format!("{name}={}", value.unwrap_or("?"))),
            r#"{axis} --by reads two ways: by=row, base=1 or size=?; not {"n": 4}"#
        );
    }
}
