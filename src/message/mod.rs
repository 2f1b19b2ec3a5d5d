//! Errors and notes as data, so that each host can word them in its own way and in either language.
//!
//! A message that tells the user to give an option says `--base 1` on the command line, `base=1` in
//! Python, and names a field in the page. So the engines never build sentences. They declare their
//! messages with [`messages!`], and a host asks for the [`Piece`]s.

mod declare;
mod language;
mod piece;
mod place;
mod template;
pub(crate) mod terms;
mod value;

use std::any::Any;
use std::fmt;

pub(crate) use self::declare::messages;
pub use self::language::Language;
pub use self::piece::Piece;
pub use self::place::Place;
pub(crate) use self::template::Template;
pub(crate) use self::value::{Value, excerpt, printable};

/// What went wrong, or what was assumed: a topic, a place and values.
///
/// It prints in English, and names options as the command line does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Box<Contents>);

/// Boxed, so that a `Result` stays small on the paths where nothing is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Contents {
    template: &'static Template,
    place: Place,
    values: Vec<(&'static str, Value)>,
}

/// What a [`Message`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Topic {
    /// An option or a number cannot be used, or cannot go with another.
    Argument,
    /// A text or a value is not a board, or a format cannot hold the board.
    Board,
    /// The job is past what the engines can do.
    Limit,
    /// The job needs more memory than it may take.
    Memory,
    /// A file or a stream cannot be read or written.
    File,
    /// A checkpoint or the results of chunks are damaged, incomplete or do not belong together.
    Checkpoint,
    /// The call was stopped, or its time ran out.
    Stopped,
    /// Nothing failed: this is a note, a finding, or a part of another message.
    Remark,
}

impl Message {
    pub(crate) fn new(template: &'static Template, values: Vec<(&'static str, Value)>) -> Self {
        let place = Place::default();
        Self(Box::new(Contents {
            template,
            place,
            values,
        }))
    }

    /// What it is about.
    pub fn topic(&self) -> Topic {
        self.0.template.topic
    }

    /// A name for logs and JSON, such as `out_of_range`. To branch, use the [`topic`](Self::topic).
    pub fn name(&self) -> &'static str {
        self.0.template.name
    }

    /// Which of a module's messages this is, if it is one of that module's.
    pub(crate) fn kind<Kind: Copy + 'static>(&self) -> Option<Kind> {
        let kind: &dyn Any = self.0.template.kind;
        kind.downcast_ref().copied()
    }

    /// Whether this is the message of that kind.
    pub(crate) fn is<Kind: Copy + PartialEq + 'static>(&self, kind: Kind) -> bool {
        self.kind() == Some(kind)
    }

    /// Whether both say the same thing, though perhaps of other values and places.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.0.template == other.0.template
    }

    /// Where it belongs.
    pub fn place(&self) -> &Place {
        &self.0.place
    }

    /// The numbers and names that it mentions.
    pub fn values(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.0
            .values
            .iter()
            .map(|(name, value)| (*name, value.to_string()))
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

    /// The whole sentence in a language, with its place in front and with options as flags.
    pub fn in_language(&self, language: Language) -> String {
        self.pieces(language).iter().map(Piece::to_string).collect()
    }

    /// The same in pieces, for a host that names options in its own way.
    #[doc(hidden)]
    pub fn pieces(&self, language: Language) -> Vec<Piece> {
        let mut pieces = vec![Piece::Text(self.place().in_language(language))];
        pieces.extend(self.0.template.fill(language, &self.0.values));
        pieces
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_language(Language::English))
    }
}

#[cfg(test)]
mod tests {
    use super::{Language, Piece, terms};

    super::messages! {
        Board {
            two_ways(text, axis) =
                "{text} has a {axis}: {--by $axis} or {--size}; not {\"n\": 4}",
                "{text} 有{axis}：{--by $axis} 或 {--size}";
            other() = "other", "其他";
        }
    }

    #[test]
    fn a_users_text_stays_text() {
        let message = two_ways("{axis} \u{1b}[2J".to_owned(), terms::row()).on_line(3);
        let english = r#"line 3: {axis} \u{1b}[2J has a row: --by row or --size; not {"n": 4}"#;
        assert_eq!(message.to_string(), english);
    }

    #[test]
    fn terms_are_translated_and_options_are_not() {
        let message = two_ways("x", terms::row()).on_line(3);
        assert_eq!(
            message.in_language(Language::Chinese),
            "第 3 行：x 有行：--by row 或 --size"
        );
        let option = Piece::Option {
            name: "by",
            value: Some("row".into()),
        };
        assert!(message.pieces(Language::Chinese).contains(&option));
    }

    #[test]
    fn a_message_knows_its_kind() {
        assert!(other().is(MessageKind::Other));
        assert!(!other().is(MessageKind::TwoWays));
        assert_eq!(other().kind::<terms::MessageKind>(), None);
    }
}
