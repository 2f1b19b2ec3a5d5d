//! `queens list`

use crate::Control;
use crate::classic::Method;
use crate::cli::board_output::BoardOutput;
use crate::cli::deadline::Timeout;
use crate::cli::flags::within;
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::Output;
use crate::cli::prompt::argument_or_ask;
use crate::request::limits;
use crate::request::search::{List, listing_method};

/// Print every solution, in lexicographic order
#[derive(clap::Args)]
#[command(after_help = "N is from 1 to 32.

Examples:
  queens list 6
  queens list 8 --fundamental --format board
  queens list 20 --limit 3 --format plain --base 1")]
pub struct Args {
    /// The board's size; asked for if missing
    #[arg(value_name = "N", allow_negative_numbers = true)]
    n: Option<String>,

    /// Stop after this many solutions
    #[arg(long, value_name = "K", value_parser = within(limits::LIMIT), allow_negative_numbers = true)]
    limit: Option<u64>,

    /// Of solutions that differ only by a rotation or reflection, print the first alone
    #[arg(long)]
    fundamental: bool,

    /// How to search: auto, or any of `queens trace --help`
    #[arg(long, default_value = "auto", value_parser = listing_method)]
    method: Method,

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
        let n = argument_or_ask(self.n.as_deref(), |text| limits::SEARCH_N.parse(text))?;
        let mut printer = self.output.printer(out);
        printer.check_size(n)?;
        let wanted = List { n, method: self.method, fundamental: self.fundamental }.run(control)?;
        for board in wanted.take(self.limit.map_or(usize::MAX, |limit| limit.try_into().unwrap_or(usize::MAX))) {
            match self.json {
                true => printer.json(out, &[("n", n.into())], n, board?.rows().iter().copied())?,
                false => printer.board(out, board?.rows())?,
            }
        }
        Ok(Answer::Yes)
    }
}
