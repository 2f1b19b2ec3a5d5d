//! All that was found in one output.

use std::borrow::Cow;

use super::figures::{Figure, figures};
use super::find::{self, Found, Kind, Spot};
use super::listing::{Boards, Numbering};
use super::phrases::{self, Claim};
use crate::notation::Reader;
use crate::notation::text::tidy;
use crate::pattern::pattern;
use crate::{Control, Puzzle, Result};

/// The general reader is slow on prose, and is asked only about a text up to this long.
const LONGEST_FOR_THE_READER: usize = 1 << 20;

/// How to read an output, where the user said so.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub numbering: Numbering,
    /// A reader that was told the notation. It is then the only one.
    pub reader: Option<Reader>,
}

pub struct Output<'a> {
    pub task: &'a Puzzle,
    pub text: Cow<'a, str>,
    pub found: Found,
    pub boards: Boards,
    pub figures: Vec<Figure>,
}

/// The text with look-alikes folded, and line breaks and NumPy's numbers made plain.
pub fn tidied(text: &str) -> Cow<'_, str> {
    let mut text = Cow::from(text);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    if !text.is_ascii() || text.contains('\u{1b}') {
        let lines = Vec::from_iter(text.split('\n').map(tidy::plain));
        text = lines.join("\n").into();
    }
    if text.contains("np.") {
        text = pattern!(r"np\.\w+\((-?[\d.]+)\)")
            .replace_all(&text, "$1")
            .into_owned()
            .into();
    }
    text
}

impl<'a> Output<'a> {
    pub fn read(
        text: &'a str,
        task: &'a Puzzle,
        options: Options,
        control: &Control,
    ) -> Result<Self> {
        let mut output = Self::boards_of(tidied(text), task, options, control)?;
        output.figures = figures(&output.text, &output.found, &output.boards, task.n());
        Ok(output)
    }

    /// The same without the figures, for a text that is already tidy.
    pub fn boards_of(
        text: Cow<'a, str>,
        task: &'a Puzzle,
        options: Options,
        control: &Control,
    ) -> Result<Self> {
        let mut found = match options.reader {
            Some(reader) => by_reader(&text, task, reader),
            None => find::find(&text, task),
        };
        let mut boards = Boards::read(&found, task, options.numbering, control)?;
        let has_none = !boards.all.iter().any(|seen| seen.is_full());
        if has_none && options.reader.is_none() && task.n() > 3 && may_be_a_notation(&text) {
            let reader = Reader::new()
                .base(options.numbering.base)
                .by(options.numbering.by);
            let mut read = by_reader(&text, task, reader);
            read.sightings
                .retain(|sighting| sighting.numbers.len() == 2 * task.n());
            if !read.sightings.is_empty() {
                found = read;
                boards = Boards::read(&found, task, options.numbering, control)?;
            }
        }
        Ok(Self {
            task,
            text,
            found,
            boards,
            figures: Vec::new(),
        })
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Whether one of its last lines says that there is no solution.
    pub fn says_none(&self) -> bool {
        let mut last = self
            .text
            .lines()
            .rev()
            .filter(|line| !line.trim().is_empty())
            .take(5);
        last.any(|line| {
            let line = line.trim().to_lowercase();
            ["[]", "-1", "false"].contains(&line.as_str())
                || phrases::claim_of(&line) == Some(Claim::Impossible)
        })
    }

    /// The size and the place of the boards, if the text has solutions of another n.
    pub fn other_size(&self, control: &Control) -> Result<Option<(usize, Spot)>> {
        /// The sizes that programs have built in.
        const SIZES: std::ops::RangeInclusive<usize> = 4..=16;
        const BYTES_SEEN: usize = 1 << 14;
        let end = (0..=BYTES_SEEN.min(self.text.len())).rfind(|&at| self.text.is_char_boundary(at));
        let start = &self.text[..end.unwrap_or(0)];
        for n in SIZES.rev().filter(|&n| n != self.task.n()) {
            let empty = Puzzle::new(n)?;
            let boards = Boards::read(
                &find::find(start, &empty),
                &empty,
                Numbering::default(),
                control,
            )?;
            if let Some(seen) = boards.all.iter().find(|seen| seen.solution().is_some()) {
                return Ok(Some((n, seen.spot)));
            }
        }
        Ok(None)
    }

    /// The character of its line at which something starts, from 1. A board starts at its bracket.
    pub fn character_of(&self, spot: Spot) -> usize {
        let before = self.text[..spot.offset]
            .rsplit('\n')
            .next()
            .unwrap_or_default();
        before.trim_end_matches(['[', '(', '{']).chars().count() + 1
    }
}

fn may_be_a_notation(text: &str) -> bool {
    let words = text
        .split_whitespace()
        .take(200)
        .filter(|word| word.len() > 3 && word.chars().all(char::is_alphabetic));
    text.len() <= LONGEST_FOR_THE_READER && words.count() < 50
}

fn by_reader(text: &str, task: &Puzzle, reader: Reader) -> Found {
    let mut found = Found::default();
    let line_starts = Vec::from_iter(
        [0].into_iter()
            .chain(text.match_indices('\n').map(|(at, _)| at + 1)),
    );
    for item in reader
        .expect_queens(true)
        .size(task.n())
        .items(text.as_bytes())
    {
        if let crate::notation::Item::Entry {
            puzzle: Ok(board),
            line,
            ..
        } = item
        {
            let line = line.unwrap_or(1);
            let offset = line_starts.get(line as usize - 1).copied().unwrap_or(0);
            let numbers = board
                .queens()
                .iter()
                .flat_map(|queen| [queen.column as i32, queen.row as i32]);
            found.add(Kind::Exact, 0, Spot { offset, line }, numbers);
        }
    }
    found
}
