//! `queens show`

use std::io::Write;

use crate::Control;
use crate::cli::board_input::{BoardInput, Marked, Use};
use crate::cli::board_output::BoardOutput;
use crate::cli::deadline::Timeout;
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::Output;
use crate::notation::{Format, Spaced, Written};
use crate::request::boards::Purpose;

/// Draw a board, or convert it to another format
///
/// The input's notation is detected. Attacks are marked, but only `check` fails on them.
#[derive(clap::Args)]
#[command(mut_arg("format", |format| format.help("How to print a board [default: board]")))]
#[command(
    after_help = "N is at most 1e8 for list, plain, json and minizinc, 26 for squares, and 2000 for the other formats.

Examples:
  queens show \"[1, 3, 0, 2]\"
  queens show \"a3 b1 c4 d2\" --format list
  queens solve 12 | queens show - --format svg > board.svg
  queens show diag-21-4-259.param --first 19 --format dimacs | cadical"
)]
pub struct Args {
    #[command(flatten)]
    input: BoardInput,

    #[command(flatten)]
    output: BoardOutput,

    /// Print each puzzle as --format json does, with its index and id
    #[arg(long, conflicts_with = "format")]
    json: bool,

    #[command(flatten)]
    pub timeout: Timeout,
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let usage = Use {
            numbering: self.output.numbering,
            purpose: Purpose::Show,
            json: self.json,
        };
        self.output.print(Format::Board, out, |printer, out| {
            self.input.for_each(usage, out, |puzzle, origin, out| {
                control.check()?;
                if self.json {
                    Spaced::write(
                        &Marked {
                            answer: Written::of(&puzzle),
                            origin: Some(origin),
                        },
                        out,
                    )?;
                    writeln!(out)?;
                    out.end_result()?;
                } else {
                    printer.puzzle(out, &puzzle)?;
                }
                Ok(Answer::Yes)
            })
        })
    }
}
