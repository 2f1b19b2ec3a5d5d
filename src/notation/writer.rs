//! The writer, which asks each format what it can hold, and has it write.

use std::io::{self, Write};

use super::formats::json::Setting;
use super::formats::{
    Capacity, Largest, dimacs, drawing, fen, grid, json, list, matrix, minizinc, squares, svg,
};
use super::messages as say;
use super::options::{Axis, Base, Format, Style};
use crate::message::terms;
use crate::{Error, Message, Puzzle, Result, Square};

/// Writes boards in one format. What it writes does not end with a line break.
#[derive(Clone, Copy, Debug)]
pub struct Writer(Style);

impl Writer {
    /// A writer whose lists count from 0 and are indexed by column.
    pub fn new(format: Format) -> Self {
        Self(Style {
            format,
            base: Base::Zero,
            by: Axis::Column,
            colour: false,
        })
    }

    /// Sets what lists count from.
    #[must_use]
    pub fn base(self, base: Base) -> Self {
        Self(Style { base, ..self.0 })
    }

    /// Sets what a list's index is.
    #[must_use]
    pub fn by(self, by: Axis) -> Self {
        Self(Style { by, ..self.0 })
    }

    /// Lets [`Format::Board`] use a terminal's colours and chess symbols. Without, it is plain
    /// ASCII.
    #[must_use]
    pub fn colour(self, colour: bool) -> Self {
        Self(Style { colour, ..self.0 })
    }

    fn capacity(&self) -> &'static Capacity {
        match self.0.format {
            Format::List | Format::Plain => &list::CAPACITY,
            Format::Matrix => &matrix::CAPACITY,
            Format::Csv => &matrix::CAPACITY_OF_CSV,
            Format::Grid => &grid::CAPACITY,
            Format::Squares => &squares::CAPACITY,
            Format::Fen => &fen::CAPACITY,
            Format::Board => &drawing::CAPACITY,
            Format::Json => &json::CAPACITY,
            Format::Svg => &svg::CAPACITY,
            Format::Dimacs => &dimacs::CAPACITY,
            Format::Minizinc => &minizinc::CAPACITY,
        }
    }

    /// Whether a board takes several lines, so that an empty line belongs between two.
    pub fn is_multiline(&self) -> bool {
        self.capacity().is_multiline
    }

    /// Whether it can write a board's rules.
    #[doc(hidden)]
    pub fn holds_rules(&self) -> bool {
        self.capacity().other_rules
    }

    fn is_list(&self) -> bool {
        matches!(self.0.format, Format::List | Format::Plain)
    }

    /// Refuses an n that the format cannot hold.
    #[inline]
    pub fn check_size(&self, n: usize) -> Result<()> {
        // A list by row cannot be streamed.
        let by_row = (self.is_list() && self.0.by == Axis::Row).then_some(Largest::IN_MEMORY);
        match self.capacity().largest.or(by_row) {
            Some(largest) if n > largest.n => {
                say::too_large_for(self.0.format.name(), (largest.reason)(), largest.n, n).refuse()
            }
            _ => Ok(()),
        }
    }

    /// Refuses a puzzle that the format cannot hold in full.
    pub fn check(&self, puzzle: &Puzzle) -> Result<()> {
        self.check_size(puzzle.n())?;
        match self.lost_of(puzzle) {
            Some(lost) => say::cannot_hold(self.0.format.name(), lost).refuse(),
            None => Ok(()),
        }
    }

    fn lost_of(&self, puzzle: &Puzzle) -> Option<Message> {
        let capacity = self.capacity();
        if !capacity.excluded_diagonals && puzzle.has_excluded_diagonals() {
            return Some(terms::excluded_diagonals());
        }
        if !capacity.other_rules && !puzzle.rules().are_standard() {
            return Some(say::the_rules(puzzle.rules().name()));
        }
        if !capacity.blocked_squares && !puzzle.blocked().is_empty() {
            return Some(terms::blocked_squares());
        }
        (capacity.loses)(puzzle, self.0)
    }

    /// The puzzle as text.
    pub fn to_string(&self, puzzle: &Puzzle) -> Result<String> {
        self.check(puzzle)?;
        let mut text = Vec::new();
        self.write(puzzle, &mut text)
            .expect("a vector takes any text");
        Ok(String::from_utf8_lossy(&text).into_owned())
    }

    /// Writes a puzzle. One that [`check`](Self::check) refuses gives
    /// [`io::ErrorKind::InvalidInput`], and no output.
    pub fn write(&self, puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
        self.check(puzzle).map_err(refusal)?;
        let style = self.0;
        match style.format {
            Format::List | Format::Plain => list::write(puzzle, style, out),
            Format::Matrix => matrix::write(puzzle, out),
            Format::Csv => matrix::write_csv(puzzle, style, out),
            Format::Grid => grid::write(puzzle, style, out),
            Format::Squares => squares::write(puzzle, out),
            Format::Fen => fen::write(puzzle, out),
            Format::Board => drawing::write(puzzle, style, out),
            Format::Json => json::write(puzzle, out),
            Format::Svg => svg::write(puzzle, out),
            Format::Dimacs => dimacs::write(puzzle, out),
            Format::Minizinc => minizinc::write(puzzle, out),
        }
    }

    /// Writes a solution, given as the row of each of its n columns.
    ///
    /// `json`, and `list` and `plain` by column, stream in constant memory. If `rows` ends early,
    /// the error is [`io::ErrorKind::UnexpectedEof`].
    #[inline]
    pub fn write_rows(
        &self,
        n: usize,
        rows: impl IntoIterator<Item = u32>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        self.check_size(n).map_err(refusal)?;
        let mut rows = rows.into_iter();
        if self.is_list() && self.0.by == Axis::Column {
            let first = self.0.base.first();
            let values = (0..n).map(|_| Ok(i64::from(rows.next().ok_or_else(cut_short)? + first)));
            return list::write_values(values, self.0, out);
        }
        let queens = (0..).zip(rows).map(Square::from).take(n);
        if self.0.format == Format::Json {
            let is_cut_short = |error: &io::Error| error.kind() == io::ErrorKind::InvalidData;
            return json::write_queens(n, queens, out).map_err(|error| {
                if is_cut_short(&error) {
                    cut_short()
                } else {
                    error
                }
            });
        }
        let puzzle = Puzzle::new(n)
            .and_then(|empty| empty.with_queens(queens))
            .map_err(refusal)?;
        if puzzle.queens().len() < n {
            return Err(cut_short());
        }
        self.write(&puzzle, out)
    }

    /// Queens that share no index, as the values of a list in this writer's base and order.
    pub(crate) fn values(&self, n: usize, queens: impl IntoIterator<Item = Square>) -> Vec<i32> {
        list::values(n, queens, self.0)
    }

    /// What a JSON record needs beside such a list.
    pub(crate) fn setting(&self, puzzle: &Puzzle) -> Setting {
        Setting::of(puzzle).in_style(self.0)
    }
}

fn refusal(error: Error) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidInput, error)
}

fn cut_short() -> io::Error {
    io::Error::new(
        io::ErrorKind::UnexpectedEof,
        "the solution has fewer rows than columns",
    )
}
