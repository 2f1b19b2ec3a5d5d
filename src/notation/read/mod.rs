//! Reading, in stages that each pull from the one before, so that boards stream.
//!
//! `lex` cuts the input into lines, strips what is wrapped round them, and tells what each holds. `parser` gathers
//! lines into boards, each of which has one of a few `shape`s, or is in a `named` notation.

mod lex;
pub(crate) mod messages;
mod named;
mod parser;
mod shape;
mod span;
mod values;

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use self::lex::lines::Lines;
use self::lex::maps::Maps;
use self::lex::records::RecordStream;
pub(crate) use self::lex::records::decoded;
use self::messages as say;
use self::parser::Parser;
pub use self::span::Span;
pub use self::values::Values;
use super::{Axis, Base, Notation};
use crate::{Error, Message, Place, Puzzle, Rules};

/// A regular expression, compiled when it is first used.
macro_rules! pattern {
    ($source:expr) => {{
        static PATTERN: std::sync::OnceLock<regex_lite::Regex> = std::sync::OnceLock::new();
        PATTERN.get_or_init(|| regex_lite::Regex::new($source).expect("the pattern is sound"))
    }};
}
pub(crate) use pattern;

type Result<T, E = Message> = std::result::Result<T, E>;

const MOST_SENTENCES_NOTED: usize = 10;

/// Reads boards in any notation that people use, and tells them apart by their text.
///
/// Where the text has two readings, the error names both and the option that settles it, as a command-line flag.
///
/// ```
/// use queens::notation::{Axis, Reader};
///
/// let reading = Reader::new().by(Axis::Row).read_one("3 1 4 2")?;
/// assert_eq!(reading.puzzle, "[1, 3, 0, 2]".parse()?);
/// assert!(reading.notes[0].contains("from 1"));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Reader {
    from: Option<Notation>,
    size: Option<usize>,
    base: Option<Base>,
    by: Option<Axis>,
    first: Option<usize>,
    rules: Option<Rules>,
    expects_partial: bool,
    expects_queens: bool,
    /// Whether pairs that do not name their order are read all the same, as where a transposed board is as good.
    pub(crate) takes_any_order: bool,
}

/// What the reader finds, in the order of the input. There is always a board or a fault.
pub enum Item {
    /// A board, and the `id` that its JSON gave it.
    Board(Puzzle, Option<serde_json::Value>, Span),
    Fault(Message, Option<serde_json::Value>),
    /// What was assumed for the next board, or a line that was skipped although it looks like one.
    Note(Message),
    /// A line that is no part of a board.
    Text(Span),
}

/// A board that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board.
    pub puzzle: Puzzle,
    /// What was assumed, for the user to see. Each kind of note comes once in an input.
    pub notes: Vec<String>,
}

impl Reader {
    /// A reader that detects everything.
    pub fn new() -> Self {
        Self::default()
    }

    /// Settles the notation, as `--from` does.
    #[must_use]
    pub fn notation(self, from: impl Into<Option<Notation>>) -> Self {
        let from = from.into().map(|from| match from {
            Notation::Plain => Notation::List,
            Notation::Csv => Notation::Matrix,
            Notation::Board => Notation::Grid,
            other => other,
        });
        Self { from, ..self }
    }

    /// Gives n where the notation does not, as `--size` does. A board of another size is refused.
    #[must_use]
    pub fn size(self, size: impl Into<Option<usize>>) -> Self {
        Self {
            size: size.into(),
            ..self
        }
    }

    /// Settles what lists and pairs count from, as `--base` does.
    #[must_use]
    pub fn base(self, base: impl Into<Option<Base>>) -> Self {
        Self {
            base: base.into(),
            ..self
        }
    }

    /// Settles what a list's index is and what a pair starts with, as `--by` does.
    #[must_use]
    pub fn by(self, by: impl Into<Option<Axis>>) -> Self {
        Self {
            by: by.into(),
            ..self
        }
    }

    /// Keeps only the first pairs of a CSPLib diagonal file, as `--first` does.
    #[must_use]
    pub fn first(self, first: impl Into<Option<usize>>) -> Self {
        Self {
            first: first.into(),
            ..self
        }
    }

    /// Gives the boards these rules, as `--rules` does. One that names others is refused.
    #[must_use]
    pub fn rules(self, rules: impl Into<Option<Rules>>) -> Self {
        Self {
            rules: rules.into(),
            ..self
        }
    }

    /// Says that the boards are to be completed. Several zeros in a list might then be empty columns, so a list that
    /// has them and no other mark for empty needs a [`base`](Self::base).
    #[must_use]
    pub fn expect_partial(self, expects_partial: bool) -> Self {
        Self {
            expects_partial,
            ..self
        }
    }

    /// Says that the boards are answers to be checked. `*` is then a queen in a grid that has no other.
    #[must_use]
    pub fn expect_queens(self, expects_queens: bool) -> Self {
        Self {
            expects_queens,
            ..self
        }
    }

    /// Reads each board when it is asked for. There is always at least one item.
    ///
    /// A bad board is an [`Error::Refused`] that names the line, the place and the cause; those after it still come.
    pub fn read<'a>(&self, input: impl Read + 'a) -> Readings<'a> {
        Readings {
            items: self.items(input),
            notes: Vec::new(),
        }
    }

    /// Reads a text that holds one board.
    pub fn read_one(&self, text: impl AsRef<[u8]>) -> crate::Result<Reading> {
        let mut readings = self.read(text.as_ref());
        match (readings.next().transpose()?, readings.next().transpose()?) {
            (Some(Reading { puzzle, notes }), None) => Ok(Reading {
                puzzle,
                notes: [notes, readings.notes].concat(),
            }),
            _ => say::several().refuse(),
        }
    }

    pub(crate) fn items<'a>(&self, input: impl Read + 'a) -> Parser<'a> {
        Parser::new(
            *self,
            Lines {
                records: Some(RecordStream::new(input)),
                ..self.lines()
            },
        )
    }

    pub(crate) fn items_of(&self, values: Values) -> Parser<'static> {
        let (mut lines, span) = (self.lines(), Span::new(String::new(), Place::default()));
        match lines.maps.judge(&values.cells(), &span) {
            Some(map) => lines.push(map),
            None => values.push_to(&mut lines, &span, lex::line::Kind::Square),
        }
        Parser::new(*self, lines)
    }

    fn lines<'a>(&self) -> Lines<'a> {
        let maps = Maps::new(self.rules == Some(Rules::Regions), self.from.is_none());
        Lines {
            from: self.from,
            maps,
            ..Lines::default()
        }
    }
}

/// The boards of one input.
pub struct Readings<'a> {
    items: Parser<'a>,
    notes: Vec<String>,
}

impl Readings<'_> {
    /// Once the boards have ended, the notes on the lines after the last.
    pub fn closing_notes(&self) -> &[String] {
        &self.notes
    }
}

impl Iterator for Readings<'_> {
    type Item = crate::Result<Reading>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.items.next()? {
                Item::Board(puzzle, ..) => {
                    return Some(Ok(Reading {
                        puzzle,
                        notes: std::mem::take(&mut self.notes),
                    }));
                }
                Item::Fault(fault, _) => return Some(fault.refuse()),
                Item::Note(note) => self.notes.push(note.to_string()),
                Item::Text(_) => {}
            }
        }
    }
}

impl fmt::Debug for Readings<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Readings").finish_non_exhaustive()
    }
}

/// Reads one board in any notation. Use a [`Reader`] to see what was assumed.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> crate::Result<Self> {
        Ok(Reader::new().read_one(text)?.puzzle)
    }
}

/// The options, and the notes that reading has called for.
struct Context {
    options: Reader,
    notes: Vec<Message>,
    noted: Vec<Message>,
    id: Option<serde_json::Value>,
}

impl Context {
    /// Adds a note on the board that is being read, unless its kind was noted before.
    fn note(&mut self, at: &Span, note: Message) {
        let most = if note.is(say::MessageKind::FromSentence) {
            MOST_SENTENCES_NOTED
        } else {
            1
        };
        if self
            .noted
            .iter()
            .filter(|noted| noted.is_like(&note))
            .count()
            < most
        {
            self.noted.push(note.clone());
            self.notes.push(note.at(Place {
                character: None,
                indices: vec![],
                ..at.place()
            }));
        }
    }

    fn by(&self) -> Axis {
        self.options.by.unwrap_or(Axis::Column)
    }

    fn is_from(&self, notation: Notation) -> bool {
        self.options.from == Some(notation)
    }
}

/// Refuses a board that has outgrown the limit on n, or the memory, while it is still coming in.
fn room_for_one_more<T>(items: &mut Vec<T>) -> Result<()> {
    (items.len() <= Puzzle::MAX_N)
        .then_some(())
        .ok_or_else(|| say::too_large(Puzzle::MAX_N))?;
    crate::memory::reserve("reading this board", items, 1)
}
