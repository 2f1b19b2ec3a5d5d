//! `queens generate`

use super::solve::no_solution;
use crate::cli::board_output::BoardOutput;
use crate::cli::deadline::Timeout;
use crate::cli::flags::{RulesFlag, Threads, one_of, within};
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::{Output, note};
use crate::cli::progress;
use crate::cli::prompt::argument_or_ask;
use crate::complete::{Difficulty, Generator};
use crate::notation::Format;
use crate::request::complete::Complete;
use crate::request::generate::{members, shortfall};
use crate::request::{fresh_seed, limits};
use crate::{Control, Rules};

/// Make puzzles: partial boards with exactly one completion, and no queen to spare
#[derive(clap::Args)]
#[command(
    after_help = "N is at most 10000. If there are fewer puzzles than were asked for, as for 2 and 3, the exit status is 1.
An easy puzzle takes only forced moves, a medium one reasoning about lines, and a hard one trial and error.

Examples:
  queens generate 8 --format board
  queens generate 30 --seed 7 | queens complete -
  queens generate 9 --rules regions --difficulty medium
  queens generate 10 --puzzles 1000 --json"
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
        let n = argument_or_ask(self.n.as_deref(), |text| limits::GENERATE_N.parse(text))?;
        let (rules, seed) = (self.rules.get(), self.seed.unwrap_or_else(fresh_seed));
        let mut printer = self.output.printer_or(
            if rules == Rules::Regions {
                Format::Grid
            } else {
                Format::List
            },
            out,
        );
        printer.check_size(n)?;
        let generator = Generator::new(n)
            .seed(seed)
            .rules(rules)
            .difficulty(self.difficulty)
            .givens(self.givens);
        let mut puzzles = generator
            .impossible(self.impossible)
            .threads(self.threads.count)
            .control(control)
            .puzzles(self.puzzles)?;
        let empty = (rules != Rules::Regions)
            .then(|| self.rules.empty_board(n))
            .transpose()?;
        if let Some(empty) = empty
            && Complete::default()
                .one(&empty, &control.child(None))?
                .is_err()
        {
            return no_solution(&empty, self.json, out);
        }
        let mut found = 0;
        progress::show("generating", control, || {
            puzzles.try_for_each(|made| {
                let (made, index) = (made?, found);
                found += 1;
                if !self.json {
                    return printer.puzzle(out, &made.puzzle);
                }
                let members = members(&made, seed, index);
                printer.json_puzzle(
                    out,
                    &Vec::from_iter(
                        members
                            .iter()
                            .map(|(key, value)| (key.as_str(), value.clone())),
                    ),
                    &made.puzzle,
                )
            })
        })?;
        if self.seed.is_none() && found > 0 {
            note!(
                "note: --seed {seed} gives {} again",
                if found == 1 {
                    "this puzzle"
                } else {
                    "these puzzles"
                }
            );
        }
        let Some(shortfall) = shortfall(found, self.puzzles) else {
            return Ok(Answer::Yes);
        };
        out.record(Answer::No);
        out.say(shortfall)?;
        Ok(Answer::No)
    }
}
