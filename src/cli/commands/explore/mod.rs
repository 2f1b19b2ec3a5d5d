//! `queens explore`

mod assets;
mod export;
mod guard;
mod server;

use std::path::PathBuf;
use std::time::Duration;

use crate::classic::Method;
use crate::cli::board_input::{BoardInput, Numbering};
use crate::cli::flags::one_of;
use crate::cli::flags::within;
use crate::cli::outcome::Outcome;
use crate::cli::output::Output;
use crate::error::check_size;
use crate::request::boards::Purpose;
use crate::request::explorer::{DEFAULT_N, Explorer};
use crate::request::limits::{self, Bounds};
use crate::{Control, Puzzle};

/// Watch the search, play the board and compare the methods, in a browser
#[derive(clap::Args)]
#[command(mut_args(|arg| if arg.get_id() == "board" { arg.value_name("N|BOARD").help(BOARD_HELP) } else { arg }))]
#[command(
    after_help = "N is from 1 to 32. The page is served to this computer alone, until Ctrl-C, and needs no network.

Examples:
  queens explore
  queens explore \"[-1,4,-1,-1,-1,-1,-1,0]\" --method bitmask
  queens explore --export lesson.html 6"
)]
pub struct Args {
    /// The port to serve on; 0 takes any free one [default: 8092, or else any free one]
    #[arg(long, value_name = "P", value_parser = within(Bounds("the port", 0, u16::MAX)), allow_negative_numbers = true, conflicts_with = "export")]
    port: Option<u16>,

    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,

    /// How long the engines may work on one request of the page
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = parse_time_limit)]
    #[arg(allow_negative_numbers = true, conflicts_with = "export")]
    time_limit: Duration,

    /// Serve nothing, and write a replay as one HTML file, or to standard output for -
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,

    /// Export at most K steps of each method [default: 20000, enough to backtrack through N = 8]
    #[arg(long, value_name = "K", value_parser = within(Bounds("the limit", 1, export::MOST_STEPS)), allow_negative_numbers = true, requires = "export")]
    limit: Option<u64>,

    /// Export the whole explorer, on the engines that `scripts/site` has packed into this file
    #[arg(
        long,
        value_name = "FILE",
        requires = "export",
        conflicts_with = "limit",
        hide = true
    )]
    engines: Option<PathBuf>,

    /// The method that the page starts with
    #[arg(long, default_value = "backtrack", value_parser = one_of::<Method>(), ignore_case = true)]
    method: Method,

    #[command(flatten)]
    input: BoardInput,

    #[command(flatten)]
    numbering: Numbering,
}

const BOARD_HELP: &str = "The size of the empty board to start with; or a partial board as text, a file, or - for standard input [default: 8]";

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let puzzle = self.puzzle(out)?;
        let explorer = Explorer::new(puzzle, self.method, self.time_limit);
        match (&self.export, &self.engines) {
            (Some(file), Some(engines)) => export::write_site(file, engines, out),
            (Some(file), None) => export::write_replay(
                file,
                &explorer,
                self.limit.unwrap_or(export::DEFAULT_STEPS),
                control,
                out,
            ),
            (None, _) => server::serve(explorer, self.port, !self.no_open, control, out),
        }
    }

    /// The board to start with.
    fn puzzle(&self, out: &mut Output) -> Outcome<Puzzle> {
        if self.input.is_missing() {
            return Ok(self.input.notation.rules.empty_board(DEFAULT_N)?);
        } else if let Some(word) = self.input.size_word() {
            return Ok(self
                .input
                .notation
                .rules
                .empty_board(limits::SEARCH_N.parse(word)?)?);
        }
        let (puzzle, notes) = self
            .input
            .notation
            .reading(self.numbering, Purpose::Complete)
            .one(self.input.open(out)?)?;
        notes
            .iter()
            .try_for_each(|note| out.say(format_args!("note: {note}")))?;
        check_size(puzzle.n(), 1..=limits::SEARCH_N.2)?;
        Ok(puzzle)
    }
}

fn parse_time_limit(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("the time limit must be from 0.01 to 3600 seconds")
}
