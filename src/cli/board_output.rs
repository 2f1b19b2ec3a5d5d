//! The flags that say how to print boards.

use std::io::{self, Write};

use serde_json::Value;

use super::board_input::Numbering;
use super::flags::one_of;
use super::outcome::{Failure, Outcome};
use super::output::Output;
use crate::count::name_some;
use crate::notation::{Axis, Base, Format, Writer};
use crate::{Board, Puzzle, Rules, Square};

/// `--format`, `--base` and `--by`. A command's own `--json` can say `conflicts_with = "format"`.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct BoardOutput {
    /// How to print a board [default: list]
    #[arg(long, value_name = "FORMAT", value_parser = one_of::<Format>(), ignore_case = true)]
    pub format: Option<Format>,

    #[command(flatten)]
    pub numbering: Numbering,
}

impl BoardOutput {
    /// A printer in the format asked for, or else in `list`.
    pub fn printer(&self, out: &Output) -> Printer {
        self.printer_or(Format::List, out)
    }

    pub fn printer_or(&self, default: Format, out: &Output) -> Printer {
        let Numbering { base, by } = self.numbering;
        let writer = |format| {
            Writer::new(format)
                .base(base.unwrap_or(Base::Zero))
                .by(by.unwrap_or(Axis::Column))
        };
        let list = writer(Format::List);
        Printer {
            writer: writer(self.format.unwrap_or(default)).colour(out.has_colour()),
            list,
            has_printed: false,
            task: None,
        }
    }
}

/// Prints one board after another, each as one result.
pub struct Printer {
    writer: Writer,
    /// For the `board` member of a JSON line.
    list: Writer,
    has_printed: bool,
    /// The puzzle whose solutions these are, where the format shows its rules.
    task: Option<Puzzle>,
}

impl Printer {
    /// Says whose solutions come next.
    pub fn solving(&mut self, puzzle: &Puzzle) -> Outcome<()> {
        self.task = (puzzle.rules() != Rules::Standard && self.writer.shows_rules())
            .then(|| puzzle.clone());
        self.check_size(puzzle.n())
    }

    /// Refuses a size that the format cannot hold. Call it before any solving.
    pub fn check_size(&self, n: usize) -> Outcome<()> {
        Ok(self.writer.check_size(n)?)
    }

    /// Prints a solution. In a format that takes time in proportion to n, it is printed whole even if the time runs out.
    #[inline]
    pub fn board(&mut self, out: &mut Output, rows: &[u32]) -> Outcome<()> {
        if let Some(solved) = self
            .task
            .as_ref()
            .map(|task| task.holding(Board::from_rows(rows.to_vec()).queens()))
        {
            return self.puzzle(out, &solved);
        }
        let is_short = !self.writer.is_multiline();
        let mut print = |out: &mut Output| self.stream(out, rows.len(), rows.iter().copied());
        if is_short {
            out.whole(print)
        } else {
            print(out)
        }
    }

    /// Prints a solution as its rows come. If they end early, that is `Failure::Stopped`.
    #[inline]
    pub fn stream(
        &mut self,
        out: &mut Output,
        n: usize,
        rows: impl IntoIterator<Item = u32>,
    ) -> Outcome<()> {
        self.separate(out)?;
        self.writer.write_rows(n, rows, out).map_err(failure)?;
        end(out, b"\n")
    }

    /// Prints a partial board or a puzzle, or refuses one that the format cannot hold.
    pub fn puzzle(&mut self, out: &mut Output, puzzle: &Puzzle) -> Outcome<()> {
        self.writer.check(puzzle)?;
        self.separate(out)?;
        self.writer.write(puzzle, out)?;
        end(out, b"\n")
    }

    /// Names the parts of a core, and prints it.
    pub fn explanation(&mut self, out: &mut Output, core: &Puzzle) -> Outcome<()> {
        let squares = |squares: &[Square]| Vec::from_iter(squares.iter().map(Square::to_string));
        let lines = |lines: &[i64]| Vec::from_iter(lines.iter().map(i64::to_string));
        let parts = [
            ("queens", squares(core.queens())),
            ("blocked squares", squares(core.blocked())),
            ("excluded sums", lines(core.excluded_sums())),
            ("excluded differences", lines(core.excluded_differences())),
        ];
        let named = Vec::from_iter(
            parts
                .iter()
                .filter(|(_, items)| !items.is_empty())
                .map(|(kind, items)| format!("{kind} {}", name_some(items))),
        );
        match named.is_empty() {
            true => writeln!(out, "# even the empty board is impossible")?,
            false => writeln!(
                out,
                "# these alone are impossible, and each is needed: {}",
                named.join("; ")
            )?,
        }
        self.puzzle(out, core)
    }

    /// Prints a JSON line of `members` and then `board`, a solution that is streamed as by `stream`.
    #[inline]
    pub fn json(
        &self,
        out: &mut Output,
        members: &[(&str, Value)],
        n: usize,
        rows: impl IntoIterator<Item = u32>,
    ) -> Outcome<()> {
        open_json(out, members)?;
        self.list.write_rows(n, rows, out).map_err(failure)?;
        end(out, b"}\n")
    }

    /// Prints a JSON line of `members` and then `board`, the puzzle's queens as a list.
    pub fn json_puzzle(
        &self,
        out: &mut Output,
        members: &[(&str, Value)],
        puzzle: &Puzzle,
    ) -> Outcome<()> {
        let puzzle = &Puzzle::new(puzzle.n())?.holding(puzzle.queens().iter().copied());
        self.list.check(puzzle)?;
        open_json(out, members)?;
        self.list.write(puzzle, out)?;
        end(out, b"}\n")
    }

    /// Prints a puzzle as a JSON object that ends with `members`.
    pub fn json_object(
        &self,
        out: &mut Output,
        members: &[(&str, Value)],
        puzzle: &Puzzle,
    ) -> Outcome<()> {
        let text = Writer::new(Format::Json).to_string(puzzle)?;
        out.write_all(&text.as_bytes()[..text.len() - 1])?;
        members
            .iter()
            .try_for_each(|(key, value)| write!(out, ", \"{key}\": {value}"))?;
        end(out, b"}\n")
    }

    #[inline]
    fn separate(&mut self, out: &mut Output) -> io::Result<()> {
        let follows_another = std::mem::replace(&mut self.has_printed, true);
        if follows_another && self.writer.is_multiline() {
            out.write_all(b"\n")
        } else {
            Ok(())
        }
    }
}

fn open_json(out: &mut Output, members: &[(&str, Value)]) -> io::Result<()> {
    out.write_all(b"{")?;
    for (key, value) in members {
        write!(out, "\"{key}\":{value},")?;
    }
    out.write_all(b"\"board\":")
}

#[inline]
fn end(out: &mut Output, closing: &[u8]) -> Outcome<()> {
    out.write_all(closing)?;
    Ok(out.end_result()?)
}

fn failure(error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::UnexpectedEof => Failure::Stopped,
        io::ErrorKind::InvalidInput => Failure::Usage(error.to_string()),
        _ => error.into(),
    }
}
