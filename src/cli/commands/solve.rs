//! `queens solve`

use std::io::Write;

use crate::Control;
use crate::cli::board_output::BoardOutput;
use crate::cli::deadline::Timeout;
use crate::cli::flags::within;
use crate::cli::outcome::{Answer, Failure, Outcome};
use crate::cli::output::{Output, note};
use crate::cli::progress;
use crate::cli::prompt::argument_or_ask;
use crate::complete::{Construction, Generator};
use crate::request::limits;

/// Columns of a streamed solution between looks at the clock.
const COLUMNS_PER_CHECK: usize = 1 << 16;

/// Print one solution: by formula, or with --seed a random one
#[derive(clap::Args)]
#[command(
    after_help = "N is at most 1e9, or 1e8 with --seed. For 2 and 3 there is no solution, and the exit status is 1.

Examples:
  queens solve 8
  queens solve 12 --seed 7 --format board
  queens solve 1e6 --seed 1 | queens check - --complete"
)]
pub struct Args {
    /// The board's size; asked for if missing
    #[arg(value_name = "N", allow_negative_numbers = true)]
    n: Option<String>,

    /// Find a random solution; the same seed gives the same one
    #[arg(long, value_name = "S", value_parser = within(limits::SEED), allow_negative_numbers = true)]
    seed: Option<u64>,

    #[command(flatten)]
    output: BoardOutput,

    /// Print a JSON object: n, status and board
    #[arg(long, conflicts_with = "format")]
    json: bool,

    #[command(flatten)]
    pub timeout: Timeout,
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let sizes = if self.seed.is_some() { limits::PUZZLE_N } else { limits::FORMULA_N };
        let n = argument_or_ask(self.n.as_deref(), |text| sizes.parse(text))?;
        self.output.printer(out).check_size(n)?;
        let Some(seed) = self.seed else {
            let Some(rows) = Construction::new(n)? else { return no_solution(n, self.json, out) };
            let in_time = |&(column, _): &(usize, u32)| (column + 1) % COLUMNS_PER_CHECK != 0 || !control.is_stopped();
            return self.print(n, rows.enumerate().take_while(in_time).map(|(_, row)| row), out);
        };
        let generator = Generator::new(n).seed(seed).control(control);
        match progress::show("solving", control, || generator.solution()).map_err(Failure::from) {
            Ok(Some(board)) if self.json => out.whole(|out| self.print(n, board.rows().iter().copied(), out)),
            Ok(Some(board)) => self.output.printer(out).board(out, board.rows()).map(|()| Answer::Yes),
            Ok(None) => no_solution(n, self.json, out),
            Err(Failure::Stopped) if self.json => without_board(n, "unknown", out).and(Err(Failure::Stopped)),
            Err(failure) => Err(failure),
        }
    }

    fn print(&self, n: usize, rows: impl Iterator<Item = u32>, out: &mut Output) -> Outcome {
        let mut printer = self.output.printer(out);
        match self.json {
            true => printer.json(out, &[("n", n.into()), ("status", "solved".into())], n, rows)?,
            false => printer.stream(out, n, rows)?,
        }
        Ok(Answer::Yes)
    }
}

/// The answer for the two sizes that have no solution.
pub(super) fn no_solution(n: usize, json: bool, out: &mut Output) -> Outcome {
    out.record(Answer::No);
    if json {
        without_board(n, "impossible", out)?;
    }
    note!("no solution exists for n = {n}: however {n} queens stand on the board, two attack each other");
    Ok(Answer::No)
}

fn without_board(n: usize, status: &str, out: &mut Output) -> Outcome<()> {
    Ok(writeln!(out, "{}", serde_json::json!({"n": n, "status": status, "board": null}))?)
}
