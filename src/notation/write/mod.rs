//! Writing: what each format can hold, and one file for each kind of format.

mod chess;
mod dimacs;
mod drawing;
mod json;
mod list;
mod map;
mod minizinc;
mod rows;
mod svg;

use std::io::{self, Write};

use super::{Axis, Base, Format};
use crate::message::{messages, terms};
use crate::{Error, Message, Puzzle, Result, Rules, Square};

messages! {
    Board {
        too_large_for(format, reason, most, n) =
            "the {format} format {reason}, so N must be from 1 to {most}, not {n}; the json \
             format holds any size",
            "{format} 格式{reason}，所以 N 必须在 1 到 {most} 之间，不能是 {n}；json 格式不限大小";
        cannot_hold(format, what) =
            "the {format} format cannot hold {what}; the json and board formats can",
            "{format} 格式无法表示{what}；json 和 board 格式可以";
        cannot_hold_queen(format, square) =
            "the {format} format cannot hold the queen on blocked square {square}; the json and \
             board formats can",
            "{format} 格式无法表示禁用格 {square} 上的皇后；json 和 board 格式可以";
        cannot_hold_two(format, index, at) =
            "the {format} format cannot hold two queens in {index} {at}; the json and board \
             formats can",
            "{format} 格式无法表示第 {at} {index}中的两个皇后；json 和 board 格式可以";
    }
    Remark {
        no_queens() = "a board without queens", "没有皇后的棋盘";
        empty_square() = "an empty 1 by 1 board", "空的 1×1 棋盘";
        by_letter() = "names columns by letter", "用字母表示列";
        spells_out() = "spells out every square", "逐格写出棋盘";
        held_by_row() = "by row must be held in memory", "按行输出时须整个放在内存中";
        held() = "must be held in memory", "须整个放在内存中";
    }
}

/// The largest n of the formats that spell out every square.
const MAX_DRAWN_N: usize = 2000;
const LETTERS: usize = 26;

/// Writes boards in one format. What it writes does not end with a line break.
#[derive(Clone, Copy, Debug)]
pub struct Writer {
    format: Format,
    base: Base,
    by: Axis,
    colour: bool,
}

impl Writer {
    /// A writer whose lists count from 0 and are indexed by column.
    pub fn new(format: Format) -> Self {
        Self {
            format,
            base: Base::Zero,
            by: Axis::Column,
            colour: false,
        }
    }

    /// Sets what lists count from.
    #[must_use]
    pub fn base(self, base: Base) -> Self {
        Self { base, ..self }
    }

    /// Sets what a list's index is.
    #[must_use]
    pub fn by(self, by: Axis) -> Self {
        Self { by, ..self }
    }

    /// Lets [`Format::Board`] use a terminal's colours and chess symbols. Without, it is plain ASCII.
    #[must_use]
    pub fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    /// Whether a board takes several lines, so that an empty line belongs between two.
    pub fn is_multiline(&self) -> bool {
        !matches!(
            self.format,
            Format::List | Format::Plain | Format::Squares | Format::Fen | Format::Json
        )
    }

    /// Whether what it writes depends on a board's rules.
    #[cfg(feature = "cli")]
    pub(crate) fn shows_rules(&self) -> bool {
        matches!(
            self.format,
            Format::Board | Format::Json | Format::Svg | Format::Dimacs | Format::Minizinc
        )
    }

    /// Refuses an n that the format cannot hold.
    pub fn check_size(&self, n: usize) -> Result<()> {
        self.size_refusal(n).map_or(Ok(()), Message::refuse)
    }

    /// Refuses a puzzle that the format cannot hold in full.
    pub fn check(&self, puzzle: &Puzzle) -> Result<()> {
        self.refusal(puzzle).map_or(Ok(()), Message::refuse)
    }

    pub(crate) fn size_refusal(&self, n: usize) -> Option<Message> {
        let (most, reason) = match self.format {
            Format::List | Format::Plain if self.by == Axis::Row => (Puzzle::MAX_N, held_by_row()),
            Format::List | Format::Plain | Format::Json => return None,
            Format::Squares => (LETTERS, by_letter()),
            Format::Minizinc => (Puzzle::MAX_N, held()),
            _ => (MAX_DRAWN_N, spells_out()),
        };
        (n > most).then(|| too_large_for(self.format.to_string(), reason, most, n))
    }

    /// The puzzle as text.
    pub fn to_string(&self, puzzle: &Puzzle) -> Result<String> {
        let mut text = Vec::new();
        self.check(puzzle)?;
        self.write(puzzle, &mut text)
            .expect("a vector takes any text");
        Ok(String::from_utf8_lossy(&text).into_owned())
    }

    /// Writes a puzzle. One that [`check`](Self::check) refuses gives [`io::ErrorKind::InvalidInput`], and no output.
    pub fn write(&self, puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
        self.check(puzzle).map_err(refusal)?;
        if puzzle.rules() == Rules::Regions
            && matches!(self.format, Format::Grid | Format::Csv | Format::Board)
        {
            map::write(puzzle, self.format, self.colour, out)?;
            if puzzle.is_bare() {
                return Ok(());
            }
            out.write_all(b"\n\n")?;
        }
        match self.format {
            Format::List | Format::Plain => list::write(self, list::values(puzzle, self.by), out),
            Format::Matrix => rows::write(puzzle, &rows::MATRIX, out),
            Format::Csv => rows::write(puzzle, &rows::CSV, out),
            Format::Grid => rows::write(puzzle, &rows::GRID, out),
            Format::Squares => chess::write_squares(puzzle, out),
            Format::Fen => chess::write_fen(puzzle, out),
            Format::Board => drawing::write(puzzle, self.colour, out),
            Format::Json => json::write(puzzle, out),
            Format::Svg => svg::write(puzzle, out),
            Format::Dimacs => dimacs::write(puzzle, out),
            Format::Minizinc => minizinc::write(puzzle, out),
        }
    }

    /// Writes a solution, given as the row of each of its n columns.
    ///
    /// `json`, and `list` and `plain` by column, stream in constant memory. If `rows` ends early, the error is
    /// [`io::ErrorKind::UnexpectedEof`].
    #[inline]
    pub fn write_rows(
        &self,
        n: usize,
        rows: impl IntoIterator<Item = u32>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        self.check_size(n).map_err(refusal)?;
        let mut rows = rows.into_iter();
        let rows = (0..n).map(|_| rows.next());
        match (self.format, self.by) {
            (Format::List | Format::Plain, Axis::Column) => {
                list::write(self, rows.map(|row| row.map(i64::from)), out)
            }
            (Format::Json, _) => json::write_solution(n, rows, out),
            _ => {
                let queens = (0..)
                    .zip(rows)
                    .map(|(column, row)| Some(Square::new(column, row?)));
                let queens = queens
                    .collect::<Option<Vec<Square>>>()
                    .ok_or_else(cut_short)?;
                self.write(
                    &Puzzle::new(n)
                        .and_then(|empty| empty.with_queens(queens))
                        .map_err(refusal)?,
                    out,
                )
            }
        }
    }

    /// What the format would lose.
    pub(crate) fn refusal(&self, puzzle: &Puzzle) -> Option<Message> {
        use Format::{Board, Csv, Dimacs, Grid, Json, List, Matrix, Minizinc, Plain, Squares, Svg};
        let (mut queens, format) = (puzzle.queens().iter(), || self.format.to_string());
        self.size_refusal(puzzle.n()).or_else(|| match self.format {
            Board | Json | Svg | Dimacs | Minizinc => None,
            _ if puzzle.has_excluded_diagonals() => {
                Some(cannot_hold(format(), terms::excluded_diagonals()))
            }
            List | Plain | Matrix | Squares | Format::Fen if puzzle.rules() == Rules::Regions => {
                Some(cannot_hold(format(), terms::regions()))
            }
            Grid => queens
                .find(|&&queen| !puzzle.allows(queen))
                .map(|at| cannot_hold_queen(format(), at.to_string())),
            _ if !puzzle.blocked().is_empty() => {
                Some(cannot_hold(format(), terms::blocked_squares()))
            }
            Squares if queens.len() == 0 => Some(cannot_hold(format(), no_queens())),
            // These would be a lone -1 or 0, which mean something else.
            Plain | Matrix | Csv if puzzle.n() == 1 && queens.len() == 0 => {
                Some(cannot_hold(format(), empty_square()))
            }
            List | Plain => {
                list::shared_index(puzzle, self.by).map(|at| cannot_hold_two(format(), self.by, at))
            }
            _ => None,
        })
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
