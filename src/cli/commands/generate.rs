//! `queens generate`

use super::solve::Record;
use crate::Control;
use crate::cli::board_output::{BoardOutput, Printer};
use crate::cli::deadline::Timeout;
use crate::cli::flags::{RulesFlag, Threads, one_of, within};
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::{Output, note};
use crate::cli::progress;
use crate::cli::prompt::argument_or_ask;
use crate::complete::Difficulty;
use crate::request::generate::Generate;
use crate::request::wire::Status;
use crate::request::{fresh_seed, limits};

/// Make puzzles: partial boards with exactly one completion, and no queen to spare
#[derive(clap::Args)]
#[command(
    after_help = "N is at most 10000. For 2 and 3 there is no puzzle, and the exit status is 1. If fewer are found than were
asked for, it is 3.
An easy puzzle takes only forced moves, a medium one reasoning about lines, and a hard one trial and error.

Examples:
  queens generate 8 --format board
  queens generate 30 --seed 7 | queens complete -
  queens generate 9 --rules regions --difficulty medium
  queens generate 10 --puzzles 1000 --json
  queens generate 8 --puzzles 12 --format svg > sheet.svg
  queens generate 30 --random --givens 18 --puzzles 100 | queens complete - --stats --json"
)]
pub struct Args {
    /// The board's size; asked for if missing
    #[arg(value_name = "N", allow_negative_numbers = true)]
    n: Option<String>,

    /// The same seed gives the same puzzle [default: a new one, which stderr names]
    #[arg(long, value_name = "S", value_parser = within(limits::SEED), allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Make this many different puzzles
    #[arg(long, value_name = "K", default_value = "1", value_parser = within(limits::PUZZLES), allow_negative_numbers = true)]
    puzzles: usize,

    /// What a person must do to finish each [default: any]
    #[arg(long, value_parser = one_of::<Difficulty>(), ignore_case = true)]
    difficulty: Option<Difficulty>,

    /// Give exactly this many queens, even if some are to spare
    #[arg(long, value_name = "M", value_parser = within(limits::GIVENS), allow_negative_numbers = true)]
    givens: Option<usize>,

    /// Make boards on which no queens attack each other, and which yet have no completion
    #[arg(long)]
    impossible: bool,

    /// Place the --givens at random on safe squares, and keep each board whether or not it can be
    /// finished
    #[arg(long)]
    random: bool,

    #[command(flatten)]
    rules: RulesFlag,

    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    output: BoardOutput,

    /// Print a JSON object for each: n, seed, id, difficulty, solution and board
    #[arg(long, conflicts_with = "format")]
    json: bool,

    #[command(flatten)]
    pub timeout: Timeout,
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let request = Generate {
            n: argument_or_ask(self.n.as_deref(), |text| limits::GENERATE_N.parse(text))?,
            wanted: self.puzzles,
            seed: self.seed.unwrap_or_else(fresh_seed),
            rules: self.rules.get(),
            difficulty: self.difficulty,
            givens: self.givens,
            is_impossible: self.impossible,
            is_random: self.random,
            threads: self.threads.count,
        };
        let mut found = 0;
        let outcome = self
            .output
            .print(request.usual_format(), out, |printer, out| {
                progress::show("generating", control, || {
                    self.print(request, &mut found, control, printer, out)
                })
            });
        if self.seed.is_none() && found > 0 {
            let these = if found == 1 {
                "this puzzle"
            } else {
                "these puzzles"
            };
            note!("note: --seed {} gives {these} again", request.seed);
        }
        outcome
    }

    fn print(
        &self,
        request: Generate,
        found: &mut usize,
        control: &Control,
        printer: &mut Printer,
        out: &mut Output,
    ) -> Outcome {
        printer.check_size(request.n)?;
        let puzzles = match request.run(control)? {
            Ok(puzzles) => puzzles,
            Err(why) => {
                out.record(Answer::No);
                if self.json {
                    out.json_line(&Record::without_board(request.n, Status::Impossible))?;
                }
                out.say(why)?;
                return Ok(Answer::No);
            }
        };
        for made in puzzles {
            let made = made?;
            if self.json {
                out.json_result(&request.record(&made, &self.output.lists()))?;
            } else {
                printer.puzzle(out, &made.puzzle)?;
            }
            *found += 1;
        }
        let Some(shortfall) = request.shortfall(*found) else {
            return Ok(Answer::Yes);
        };
        out.record(Answer::Unknown);
        out.say(shortfall)?;
        Ok(Answer::Unknown)
    }
}
