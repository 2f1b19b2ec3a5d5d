//! `queens explore`

mod api;
mod assets;
pub mod export;
mod guard;
mod server;
mod single_file;
mod workbench;

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use self::export::Destination;
use self::server::Server;
use crate::classic::Method;
use crate::cli::board_input::{BoardInput, Numbering};
use crate::cli::flags::{one_of, within};
use crate::cli::outcome::Outcome;
use crate::cli::output::Output;
use crate::error::check_size;
use crate::request::boards::Purpose;
use crate::request::explorer::{DEFAULT_N, Explorer};
use crate::request::limits::{self, Bounds};
use crate::{Control, Puzzle};

/// Less would answer nothing, and more than an hour is a slip of the keyboard.
const TIME_LIMIT_SECONDS: RangeInclusive<f64> = 0.01..=3600.0;

/// Watch a search, play a puzzle, compare the methods and check a program, in a browser
#[derive(clap::Args)]
#[command(mut_args(describe_board))]
#[command(
    after_help = "N is from 1 to 32. The page is served to this computer alone, until Ctrl-C, and needs no network.

Examples:
  queens explore
  queens explore \"[-1,4,-1,-1,-1,-1,-1,0]\" --method bitmask
  queens explore --export lesson.html 6"
)]
pub struct Args {
    /// The port to serve on; 0 takes any free one [default: 8092, or else any free one]
    #[arg(long, value_name = "P", value_parser = within(Bounds::new("the port", 0, u16::MAX)))]
    #[arg(allow_negative_numbers = true, conflicts_with = "export")]
    port: Option<u16>,

    /// Print the address without opening a browser
    #[arg(long, conflicts_with = "export")]
    no_open: bool,

    /// The queens-code.js that gives the Code view its Python [default: the one beside this
    /// program]
    #[arg(long, value_name = "FILE", conflicts_with = "export")]
    code: Option<PathBuf>,

    /// How long the engines may work on one request of the page
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = parse_time_limit)]
    #[arg(allow_negative_numbers = true, conflicts_with = "export")]
    time_limit: Duration,

    /// Serve nothing, and write a replay as one HTML file, or to standard output for -
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,

    /// Export at most K steps of each method [default: 20000, enough to backtrack through N = 8]
    #[arg(long, value_name = "K", value_parser = within(Bounds::new("the limit", 1, export::MOST_STEPS)))]
    #[arg(allow_negative_numbers = true, requires = "export")]
    limit: Option<u64>,

    /// Export the whole explorer, on the engines that `scripts/site` has built into this file
    #[arg(long, value_name = "FILE", hide = true, requires = "export")]
    #[arg(conflicts_with_all = ["limit", "method", "board"])]
    engines: Option<PathBuf>,

    /// The method that the page starts with
    #[arg(long, default_value = "backtrack", value_parser = one_of::<Method>(), ignore_case = true)]
    method: Method,

    #[command(flatten)]
    input: BoardInput,

    #[command(flatten)]
    numbering: Numbering,
}

/// Here the usual BOARD may also be a size.
fn describe_board(argument: clap::Arg) -> clap::Arg {
    if argument.get_id() != "board" {
        return argument;
    }
    argument.value_name("N|BOARD").help(
        "The size of the empty board to start with; or a partial board as text, a file, \
         or - for standard input [default: 8]",
    )
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let explorer = Explorer::new(self.puzzle(out)?, self.method, self.time_limit);
        let Some(file) = &self.export else {
            let server = Server {
                explorer,
                port: self.port,
                opens_browser: !self.no_open,
                workbench: workbench::load(self.code.as_deref())?,
            };
            return server.serve(control, out);
        };
        let destination = Destination::checked(file)?;
        if let Some(engines) = &self.engines {
            return export::write_site(&destination, engines, out);
        }
        let steps = self.limit.unwrap_or(export::DEFAULT_STEPS);
        export::write_replay(&destination, &explorer, steps, control, out)
    }

    /// The board to start with.
    fn puzzle(&self, out: &mut Output) -> Outcome<Puzzle> {
        let notation = &self.input.notation;
        if self.input.is_missing() {
            return Ok(notation.rules.empty_board(DEFAULT_N)?);
        }
        if let Some(word) = self.input.size_word() {
            let n = limits::SEARCH_N.parse(word)?;
            return Ok(notation.rules.empty_board(n)?);
        }
        let reading = notation.reading(self.numbering, Purpose::Complete);
        let (puzzle, notes) = reading.one(self.input.open(out)?)?;
        for note in notes {
            out.say(format_args!("note: {note}"))?;
        }
        check_size(puzzle.n(), 1..=limits::SEARCH_N.most)?;
        Ok(puzzle)
    }
}

fn parse_time_limit(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds) if TIME_LIMIT_SECONDS.contains(&seconds) => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => Err(format!(
            "the time limit must be from {} to {} seconds",
            TIME_LIMIT_SECONDS.start(),
            TIME_LIMIT_SECONDS.end()
        )),
    }
}
