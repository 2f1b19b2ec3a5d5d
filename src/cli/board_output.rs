//! The flags that say how to print boards.

use std::io::{self, Write};

use super::board_input::Numbering;
use super::flags::one_of;
use super::outcome::{Failure, Outcome};
use super::output::Output;
use crate::count::name_some;
use crate::notation::{Axis, Base, Format, Sheet, Writer};
use crate::{Board, Puzzle};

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
    /// Lets `work` print boards in the format asked for, or else in `usual`.
    pub fn print<T>(
        &self,
        usual: Format,
        out: &mut Output,
        work: impl FnOnce(&mut Printer, &mut Output) -> Outcome<T>,
    ) -> Outcome<T> {
        let format = self.format.unwrap_or(usual);
        let mut printer = Printer {
            writer: self.writer(format).colour(out.has_colour()),
            has_printed: false,
            sheet: (format == Format::Svg).then(Sheet::new),
        };
        let outcome = work(&mut printer, out);
        // What was found is printed, even if the time ran out.
        if let Some(sheet) = printer.sheet.filter(|sheet| !sheet.is_empty()) {
            out.whole(|out| sheet.write(out).and_then(|()| out.write_all(b"\n")))?;
        }
        outcome
    }

    /// For the lists within a line of JSON.
    pub fn lists(&self) -> Writer {
        self.writer(Format::List)
    }

    fn writer(&self, format: Format) -> Writer {
        let Numbering { base, by } = self.numbering;
        Writer::new(format)
            .base(base.unwrap_or(Base::Zero))
            .by(by.unwrap_or(Axis::Column))
    }
}

/// Prints one board after another, each as one result.
pub struct Printer {
    writer: Writer,
    has_printed: bool,
    /// Pictures are gathered, since several documents in one stream would not open.
    sheet: Option<Sheet>,
}

impl Printer {
    /// Refuses a size that the format cannot hold. Call it before any solving.
    pub fn check_size(&self, n: usize) -> Outcome<()> {
        Ok(self.writer.check_size(n)?)
    }

    /// Prints a solution of `task`. On one line, it is printed whole even if the time runs out.
    #[inline]
    pub fn solution(&mut self, out: &mut Output, task: &Puzzle, board: &Board) -> Outcome<()> {
        if let Some(sheet) = &mut self.sheet {
            return Ok(sheet.add(&task.holding(board.queens()), task.queens())?);
        }
        if self.writer.holds_rules() && !task.rules().are_standard() {
            let solved = task.holding(board.queens()).with_blocked([])?;
            return self.puzzle(
                out,
                &solved
                    .with_excluded_sums([])?
                    .with_excluded_differences([])?,
            );
        }
        let is_short = !self.writer.is_multiline();
        let mut print =
            |out: &mut Output| self.stream(out, board.n(), board.rows().iter().copied());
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
        end(out)
    }

    /// Prints a partial board or a puzzle, or refuses one that the format cannot hold.
    pub fn puzzle(&mut self, out: &mut Output, puzzle: &Puzzle) -> Outcome<()> {
        if let Some(sheet) = &mut self.sheet {
            return Ok(sheet.add(puzzle, &[])?);
        }
        self.writer.check(puzzle)?;
        self.separate(out)?;
        self.writer.write(puzzle, out)?;
        end(out)
    }

    /// Prints a line in place of a board. A picture has no room for one, so there it goes to
    /// stderr.
    pub fn remark(&self, out: &mut Output, text: &str) -> io::Result<()> {
        if self.sheet.is_some() {
            out.say(text)
        } else {
            writeln!(out, "{text}")
        }
    }

    #[inline]
    fn separate(&mut self, out: &mut Output) -> io::Result<()> {
        let follows_another = std::mem::replace(&mut self.has_printed, true);
        if follows_another && self.writer.is_multiline() {
            out.write_all(b"\n")?;
        }
        Ok(())
    }
}

/// A comment that names the parts of an impossible core.
pub fn describe_core(core: &Puzzle) -> String {
    let parts = [
        ("queens", name_some(core.queens())),
        ("blocked squares", name_some(core.blocked())),
        ("excluded sums", name_some(core.excluded_sums())),
        (
            "excluded differences",
            name_some(core.excluded_differences()),
        ),
    ];
    let present = parts.iter().filter(|(_, items)| !items.is_empty());
    let named = Vec::from_iter(present.map(|(kind, items)| format!("{kind} {items}")));
    if named.is_empty() {
        return "# even the empty board is impossible".into();
    }
    format!(
        "# these alone are impossible, and each is needed: {}",
        named.join("; ")
    )
}

#[inline]
fn end(out: &mut Output) -> Outcome<()> {
    out.write_all(b"\n")?;
    Ok(out.end_result()?)
}

fn failure(error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::UnexpectedEof => Failure::Stopped,
        io::ErrorKind::InvalidInput => Failure::Usage(error.to_string()),
        _ => error.into(),
    }
}
