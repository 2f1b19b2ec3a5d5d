//! `queens generate`

use super::solve::no_solution;
use crate::Control;
use crate::cli::board_output::BoardOutput;
use crate::cli::deadline::Timeout;
use crate::cli::flags::within;
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::{Output, note};
use crate::cli::progress;
use crate::cli::prompt::argument_or_ask;
use crate::complete::Generator;
use crate::request::{fresh_seed, limits};

/// Make a puzzle: a partial board with exactly one completion, and no queen to spare
#[derive(clap::Args)]
#[command(after_help = "N is at most 10000. For 2 and 3 there is no puzzle, and the exit status is 1.

Examples:
  queens generate 8 --format board
  queens generate 30 --seed 7 | queens complete -")]
pub struct Args {
    /// The board's size; asked for if missing
    #[arg(value_name = "N", allow_negative_numbers = true)]
    n: Option<String>,

    /// The same seed gives the same puzzle [default: a new one, which stderr names]
    #[arg(long, value_name = "S", value_parser = within(limits::SEED), allow_negative_numbers = true)]
    seed: Option<u64>,

    #[command(flatten)]
    output: BoardOutput,

    /// Print a JSON object: n, seed and board
    #[arg(long, conflicts_with = "format")]
    json: bool,

    #[command(flatten)]
    pub timeout: Timeout,
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let n = argument_or_ask(self.n.as_deref(), |text| limits::GENERATE_N.parse(text))?;
        let mut printer = self.output.printer(out);
        printer.check_size(n)?;
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let generator = Generator::new(n).seed(seed).control(control);
        let Some(puzzle) = progress::show("generating", control, || generator.puzzle())? else {
            return no_solution(n, self.json, out);
        };
        if self.seed.is_none() {
            note!("note: --seed {seed} gives this puzzle again");
        }
        match self.json {
            true => printer.json_puzzle(out, &[("n", n.into()), ("seed", seed.to_string().into())], &puzzle)?,
            false => printer.puzzle(out, &puzzle)?,
        }
        Ok(Answer::Yes)
    }
}
