//! Looks for boards of one size in whatever a program printed.
//!
//! Knowing n is what makes this safe: a heading, a time or a list of another length does not have n
//! of anything. Each board keeps the words round it as its label, so that `listing` can tell the
//! answer from debugging lines.

mod drawn;
mod inline;
mod records;
pub mod tokens;

use std::ops::Range;

use self::records::Records;
use self::tokens::Number;
use crate::Puzzle;

/// How a board was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// `[1, 3, 0, 2]`
    List,
    /// Rows of marks.
    Drawn,
    /// Rows of marks in brackets, as a program prints a list of lists.
    Nested,
    /// `(0, 1), (1, 3), ...`, `{0: 1, ...}`, `a3 b1 ...`, or a line for each queen.
    Pairs,
    /// A list after its own number, or with an unused first place.
    Padded,
    /// `2413`
    Digits,
    /// A number to a line.
    Column,
    /// Another notation, which the general reader knows.
    Exact,
}

impl Kind {
    /// Whether other numbers often look like this.
    pub fn is_doubtful(self) -> bool {
        matches!(self, Self::Padded | Self::Digits | Self::Column)
    }

    /// Whether its numbers come in twos, and not as a value for each index.
    pub fn has_pairs(self) -> bool {
        self.is_drawn() || matches!(self, Self::Pairs | Self::Exact)
    }

    pub fn is_drawn(self) -> bool {
        matches!(self, Self::Drawn | Self::Nested)
    }
}

/// Where something stands in the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub offset: usize,
    pub line: u64,
}

/// What may be a board.
#[derive(Clone, Debug)]
pub struct Sighting {
    pub kind: Kind,
    /// A hash of the words round it, or 0 if there are none.
    pub label: u64,
    pub spot: Spot,
    /// Its numbers, in [`Found::numbers`]. Those of a drawing are a column and a row for each
    /// queen.
    pub numbers: Range<usize>,
}

/// A list in brackets that has too few queens or too many.
#[derive(Clone, Copy, Debug)]
pub struct Misfit {
    pub spot: Spot,
    pub queens: usize,
}

#[derive(Default)]
pub struct Found {
    pub sightings: Vec<Sighting>,
    pub numbers: Vec<i32>,
    pub misfits: Vec<Misfit>,
    /// The lines that have numbers and are no part of a board, or only perhaps.
    pub other_lines: Vec<Spot>,
}

/// One line of the text.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    pub spot: Spot,
    /// The label of the last line above that had words and no board.
    pub heading: u64,
}

impl Line<'_> {
    fn spot_at(&self, offset: usize) -> Spot {
        Spot {
            offset: self.spot.offset + offset,
            ..self.spot
        }
    }

    /// The label of what stands at `range`: the line's other words, or else the heading.
    fn label(&self, range: Range<usize>) -> u64 {
        /// So that a line of many boards takes linear time.
        const REACH: usize = 60;
        let bytes = self.text.as_bytes();
        let before = &bytes[range.start.saturating_sub(REACH)..range.start];
        let after = &bytes[range.end..bytes.len().min(range.end + REACH)];
        match tokens::hash_of_words(before).wrapping_add(tokens::hash_of_words(after)) {
            0 => self.heading,
            label => label,
        }
    }
}

impl Found {
    pub fn add(
        &mut self,
        kind: Kind,
        label: u64,
        spot: Spot,
        numbers: impl IntoIterator<Item = i32>,
    ) {
        let start = self.numbers.len();
        self.numbers.extend(numbers);
        self.sightings.push(Sighting {
            kind,
            label,
            spot,
            numbers: start..self.numbers.len(),
        });
    }

    pub fn numbers_of(&self, sighting: &Sighting) -> &[i32] {
        &self.numbers[sighting.numbers.clone()]
    }
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut offset = 0;
    (1..).zip(text.split('\n')).map(move |(line, text)| {
        let spot = Spot { offset, line };
        offset += text.len() + 1;
        Line {
            text,
            spot,
            heading: 0,
        }
    })
}

/// Everything in a tidy text that may be a board of `task`, in the order of the text.
pub fn find(text: &str, task: &Puzzle) -> Found {
    let mut found = Found::default();
    let drawings = drawn::find(lines(text), task, &mut found);
    let mut drawings = drawings.iter().peekable();
    let mut records = Records::new(task.n());
    let mut numbers: Vec<Number> = Vec::new();
    let mut heading = 0;
    for mut line in lines(text) {
        line.heading = heading;
        tokens::numbers(line.text, &mut numbers);
        // The numbers of the columns may stand above a drawing or below it, beyond a rule.
        const LINES_TO_LABELS: u64 = 2;
        while drawings
            .next_if(|lines| lines.end + LINES_TO_LABELS <= line.spot.line)
            .is_some()
        {}
        let is_drawn = drawings.clone().take(2).any(|lines| {
            let is_near = lines.start <= line.spot.line + LINES_TO_LABELS;
            lines.contains(&line.spot.line)
                || is_near && tokens::number_the_columns(&numbers, task.n())
        });
        if is_drawn || inline::find(&line, &numbers, task.n(), &mut found) {
            records.end(&mut found);
            heading = 0;
            continue;
        }
        if !numbers.is_empty() {
            found.other_lines.push(line.spot);
        }
        records.add(&line, &numbers, &mut found);
        if !line.text.trim().is_empty() {
            heading = tokens::hash_of_words(line.text.as_bytes());
        }
    }
    records.end(&mut found);
    found.sightings.sort_by_key(|sighting| sighting.spot);
    found
}
