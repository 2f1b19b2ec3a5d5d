//! `queens trials`

use crate::cli::board_input::{BoardInput, Numbering};
use crate::cli::deadline::Timeout;
use crate::cli::flags::{Climbing, Threads, one_of, within};
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::Output;
use crate::cli::progress;
use crate::request::limits;
use crate::request::search::LocalSearch;
use crate::request::trials::Experiment;
use crate::{Control, local};

/// Run a local search from many seeds, and see how often and how soon it succeeds
#[derive(clap::Args)]
#[command(mut_args(|arg| if arg.get_id() == "board" { arg.value_name("N|BOARD").help(BOARD_HELP) } else { arg }))]
#[command(
    after_help = "N is at most 1e7 for min-conflicts, and 1000 for the others. The error is one standard error.

Examples:
  queens trials 8 --method hill-climbing --runs 10000
  queens trials 8 --method hill-climbing --sideways 100 --format svg > steps.svg
  queens trials 1e6 --method min-conflicts --runs 10"
)]
pub struct Args {
    #[command(flatten)]
    input: BoardInput,

    /// The search to try
    #[arg(long, default_value = "hill-climbing", value_parser = one_of::<local::Method>(), ignore_case = true)]
    method: local::Method,

    /// How many runs to make
    #[arg(long, value_name = "R", default_value = "1000", value_parser = within(limits::RUNS), allow_negative_numbers = true)]
    runs: u64,

    /// The first run's seed; each further run takes the next
    #[arg(long, value_name = "S", default_value = "0", value_parser = within(limits::SEED), allow_negative_numbers = true)]
    seed: u64,

    #[command(flatten)]
    climbing: Climbing,

    #[command(flatten)]
    threads: Threads,

    /// The histogram as text or as a picture, or all figures as JSON
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Report,

    /// The same as --format json: runs, solved, mean_steps_solved, mean_steps_stuck and more
    #[arg(long, conflicts_with = "format")]
    json: bool,

    #[command(flatten)]
    numbering: Numbering,

    #[command(flatten)]
    pub timeout: Timeout,
}

const BOARD_HELP: &str =
    "The board's size, asked for if missing; or a board from which every run starts";

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Report {
    #[default]
    Text,
    Svg,
    Json,
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let search = LocalSearch::new(self.method, self.climbing.with_seed(self.seed))?;
        let start = self
            .input
            .size_or_board(search.sizes(), self.numbering, out)?;
        let experiment = Experiment {
            search,
            runs: self.runs,
            threads: self.threads.count,
        };
        let findings = progress::show("running", control, || experiment.run(&start, control))?;
        let report = if self.json { Report::Json } else { self.format };
        match report {
            Report::Text => out.line(findings.text())?,
            Report::Svg => out.line(findings.svg())?,
            Report::Json => out.json_line(&findings)?,
        }
        Ok(Answer::Yes)
    }
}
