//! The reader, as the library's users see it.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use super::context::Options;
use super::items::{Item, Items};
use super::messages as say;
use super::options::{Axis, Base, Encoding, Notation};
use super::text::lines::Lines;
use super::text::records::Records;
use crate::{Error, Puzzle, Result, Rules};

/// Reads boards in any notation that people use, and tells them apart by their text.
///
/// Where the text has two readings, the error names both and the option that settles it, as a
/// command-line flag.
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
pub struct Reader(Options);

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
    pub fn notation(mut self, from: impl Into<Option<Notation>>) -> Self {
        self.0.from = from.into();
        self
    }

    /// Gives n where the notation does not, as `--size` does. A board of another size is refused.
    #[must_use]
    pub fn size(mut self, size: impl Into<Option<usize>>) -> Self {
        self.0.size = size.into();
        self
    }

    /// Settles what lists and pairs count from, as `--base` does.
    #[must_use]
    pub fn base(mut self, base: impl Into<Option<Base>>) -> Self {
        self.0.base = base.into();
        self
    }

    /// Settles what a list's index is and what a pair starts with, as `--by` does.
    #[must_use]
    pub fn by(mut self, by: impl Into<Option<Axis>>) -> Self {
        self.0.by = by.into();
        self
    }

    /// Keeps only the first pairs of a CSPLib diagonal file, as `--first` does.
    #[must_use]
    pub fn first(mut self, first: impl Into<Option<usize>>) -> Self {
        self.0.first = first.into();
        self
    }

    /// Gives the boards these rules, as `--rules` does. One that names others is refused.
    #[must_use]
    pub fn rules(mut self, rules: impl Into<Option<Rules>>) -> Self {
        self.0.rules = rules.into();
        self
    }

    /// Decodes text that has no byte-order mark in this way, as `--encoding` does.
    #[must_use]
    pub fn encoding(mut self, encoding: impl Into<Option<Encoding>>) -> Self {
        self.0.encoding = encoding.into();
        self
    }

    /// Says that a first line such as `0 1 2 3` numbers the columns, as `--header` does.
    #[must_use]
    pub fn header(mut self, has_header: bool) -> Self {
        self.0.has_header = has_header;
        self
    }

    /// Says that the boards are to be completed. Several zeros in a list might then be empty
    /// columns, so a list that has them and no other mark for empty needs a [`base`](Self::base).
    #[must_use]
    pub fn expect_partial(mut self, expects_partial: bool) -> Self {
        self.0.expects_partial = expects_partial;
        self
    }

    /// Says that the boards are answers to be checked. `*` is then a queen in a grid that has no
    /// other.
    #[must_use]
    pub fn expect_queens(mut self, expects_queens: bool) -> Self {
        self.0.expects_queens = expects_queens;
        self
    }

    /// Reads each board when it is asked for. There is always at least one item.
    ///
    /// A bad board is an [`Error::Refused`] that names the line, the place and the cause; those
    /// after it still come.
    pub fn read<'a>(&self, input: impl Read + 'a) -> Readings<'a> {
        Readings {
            items: self.items(input),
            notes: Vec::new(),
        }
    }

    /// Reads a text that holds one board.
    pub fn read_one(&self, text: impl AsRef<[u8]>) -> Result<Reading> {
        let mut readings = self.read(text.as_ref());
        let first = readings.next().transpose()?;
        let second = readings.next().transpose()?;
        let (Some(mut reading), None) = (first, second) else {
            return say::several().refuse();
        };
        reading.notes.append(&mut readings.notes);
        Ok(reading)
    }

    pub(crate) fn of_passed_values(mut self) -> Self {
        self.0.is_passed = true;
        self
    }

    pub(crate) fn options(&self) -> Options {
        self.0
    }

    pub(crate) fn items<'a>(&self, input: impl Read + 'a) -> Items<'a> {
        Items::new(Lines::new(Records::new(input, self.0.encoding)), self.0)
    }
}

/// The boards of one input.
pub struct Readings<'a> {
    items: Items<'a>,
    notes: Vec<String>,
}

impl Readings<'_> {
    /// Once the boards have ended, the notes on the lines after the last.
    pub fn closing_notes(&self) -> &[String] {
        &self.notes
    }
}

impl Iterator for Readings<'_> {
    type Item = Result<Reading>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.items.next()? {
                Item::Note(note) => self.notes.push(note.to_string()),
                Item::Entry {
                    puzzle: Err(fault), ..
                } => return Some(fault.refuse()),
                Item::Entry {
                    puzzle: Ok(puzzle), ..
                } => {
                    let notes = std::mem::take(&mut self.notes);
                    return Some(Ok(Reading { puzzle, notes }));
                }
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

    fn from_str(text: &str) -> Result<Self> {
        Ok(Reader::new().read_one(text)?.puzzle)
    }
}
