//! `queens list`

use super::complete;
use crate::classic::Method;
use crate::cli::board_input::BoardInput;
use crate::cli::board_output::BoardOutput;
use crate::cli::deadline::Timeout;
use crate::cli::flags::{RulesFlag, one_of, within};
use crate::cli::outcome::{Answer, Failure, Outcome};
use crate::cli::output::Output;
use crate::cli::prompt::argument_or_ask;
use crate::complete::Turn;
use crate::request::limits;
use crate::request::list::{List, listing_method};
use crate::{Control, Rules};

/// Print every solution, in lexicographic order
#[derive(clap::Args)]
#[command(after_help = "N is from 1 to 32.

Examples:
  queens list 6
  queens list 8 --fundamental --format board
  queens list 20 --limit 3 --format plain --base 1")]
pub struct Args {
    /// The board's size, or with --rules regions a map; asked for if missing
    #[arg(value_name = "N", allow_negative_numbers = true)]
    n: Option<String>,

    /// Stop after this many solutions
    #[arg(long, value_name = "K", value_parser = within(limits::LIMIT), allow_negative_numbers = true)]
    limit: Option<u64>,

    /// Of solutions that differ only by a rotation or reflection, print the first alone
    #[arg(long)]
    fundamental: bool,

    /// Print only the solutions that this turn of the board leaves unchanged
    #[arg(long, value_name = "TURN", value_parser = one_of::<Turn>())]
    symmetry: Option<Turn>,

    #[command(flatten)]
    rules: RulesFlag,

    /// How to search: auto, or a classic method of `queens count --help`
    #[arg(long, default_value = "auto", value_parser = listing_method)]
    method: std::option::Option<Method>,

    #[command(flatten)]
    output: BoardOutput,

    /// Print a JSON object for each solution: n and board
    #[arg(long, conflicts_with = "format")]
    json: bool,

    #[command(flatten)]
    pub timeout: Timeout,
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let input = BoardInput::of(self.n.as_deref(), self.rules);
        if self.rules.get() == Rules::Regions && input.size_word().is_none() {
            if self.fundamental || self.symmetry.is_some() || self.method.is_some() {
                return Err(Failure::Usage(
                    "the regions rules can serve only a plain list".into(),
                ));
            }
            let Self {
                limit,
                output,
                json,
                ..
            } = self;
            return complete::Args {
                input,
                all: true,
                limit,
                output,
                json,
                ..Default::default()
            }
            .run(control, out);
        }
        let n = argument_or_ask(self.n.as_deref(), |text| limits::SEARCH_N.parse(text))?;
        let (mut printer, empty) = (self.output.printer(out), self.rules.empty_board(n)?);
        printer.solving(&empty)?;
        if empty.is_a_torus_without_solutions() {
            out.say(format_args!(
                "no solution exists: {}",
                crate::complete::Reason::Torus
            ))?;
        }
        let wanted = List {
            empty,
            method: self.method,
            symmetry: self.symmetry,
            fundamental: self.fundamental,
        }
        .run(control)?;
        for board in wanted.take(
            self.limit
                .map_or(usize::MAX, |limit| limit.try_into().unwrap_or(usize::MAX)),
        ) {
            match self.json {
                true => printer.json(out, &[("n", n.into())], n, board?.rows().iter().copied())?,
                false => printer.board(out, board?.rows())?,
            }
        }
        Ok(Answer::Yes)
    }
}
