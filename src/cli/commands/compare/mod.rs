//! `queens compare`

mod plot;
mod table;

use std::time::Duration;

use self::table::Table;
use crate::Control;
use crate::cli::deadline::Timeout;
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::Output;
use crate::cli::{progress, prompt};
use crate::request::compare::{Comparison, Contender, PATIENCE};
use crate::request::limits;

/// Run the methods, and tabulate what each costs
#[derive(clap::Args)]
#[command(
    after_help = "N is from 1 to 32. Each method runs on one thread, and is skipped where it would take over a few
seconds. Placements are the times that a queen is put on a square; boards are the full boards examined.

Examples:
  queens compare 8
  queens compare 4..12
  queens compare 10 --method all
  queens compare 4..14 --format svg > growth.svg"
)]
pub struct Args {
    /// The board's size, or a range A..B; asked for if missing
    #[arg(value_name = "N", allow_negative_numbers = true)]
    sizes: Option<String>,

    /// The methods to run, with commas between, or all [default: exhaustive, matrix, backtrack,
    /// bitmask, join]
    #[arg(long, value_name = "METHODS", value_delimiter = ',')]
    method: Vec<String>,

    /// Skip a run that would take longer than this [default: 8]
    #[arg(long, value_name = "SECONDS", value_parser = limits::seconds)]
    patience: Option<Duration>,

    /// A table, a plot, or a JSON line for each method
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Report,

    /// The same as --format json: method, count, placements, boards and seconds, or null
    #[arg(long, conflicts_with = "format")]
    json: bool,

    #[command(flatten)]
    pub timeout: Timeout,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Report {
    #[default]
    Table,
    Svg,
    Json,
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let parse_sizes = |text: &str| limits::SEARCH_N.parse_range(text);
        let sizes = prompt::argument_or_ask(self.sizes.as_deref(), parse_sizes)?;
        let comparison = Comparison {
            contenders: Contender::chosen(&self.method)?,
            sizes: sizes.range.clone(),
            patience: self.patience.unwrap_or(PATIENCE),
        };
        let report = if self.json { Report::Json } else { self.format };
        let table = Table::new(&sizes, &comparison.contenders, out);
        if report == Report::Table {
            table.header(out)?;
        }
        let mut runs = comparison.runs(control);
        let mut finished = Vec::new();
        while let Some(run) = progress::show("comparing", control, || runs.next()) {
            let run = run?;
            match report {
                Report::Table => table.row(&run, finished.last(), out)?,
                Report::Json => out.json_line(&run)?,
                Report::Svg => {}
            }
            finished.push(run);
        }
        match report {
            Report::Table => table.footer(out)?,
            Report::Svg => plot::write(&finished, sizes.range, out)?,
            Report::Json => {}
        }
        Ok(Answer::Yes)
    }
}
