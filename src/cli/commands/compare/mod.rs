//! `queens compare`

mod plot;
mod table;

use serde_json::json;

use self::table::Table;
use crate::Control;
use crate::cli::deadline::Timeout;
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::Output;
use crate::cli::{progress, prompt};
use crate::request::Choice;
use crate::request::compare::{Allowance, Contender, Measure};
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

    /// The methods to run, with commas between, or all [default: exhaustive, matrix, backtrack, bitmask, join]
    #[arg(long, value_name = "METHODS", value_delimiter = ',')]
    method: Vec<String>,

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

struct Run {
    contender: Contender,
    n: usize,
    /// `None` if it was skipped.
    measure: Option<Measure>,
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let sizes = prompt::argument_or_ask(self.sizes.as_deref(), |text| {
            limits::SEARCH_N.parse_range(text)
        })?;
        let contenders = Contender::chosen(&self.method)?;
        let report = if self.json { Report::Json } else { self.format };
        let table = Table::new(sizes.is_range, &contenders, out);
        let mut runs: Vec<Run> = Vec::new();
        if report == Report::Table {
            table.header(out)?;
        }
        for contender in contenders {
            for n in sizes.range.clone() {
                let smaller = runs.last().filter(|run| run.contender == contender);
                let measure = match smaller {
                    Some(Run { measure: None, .. }) => None,
                    _ => progress::show(&format!("{} {n}", contender.name()), control, || {
                        contender.measure_within(n, Allowance::Patient, control)
                    })?,
                };
                let run = Run {
                    contender,
                    n,
                    measure,
                };
                match report {
                    Report::Table => table.row(&run, smaller, *sizes.range.end(), out)?,
                    Report::Json => out.line(as_json(&run))?,
                    Report::Svg => {}
                }
                runs.push(run);
            }
        }
        match report {
            Report::Table => table.footer(out)?,
            Report::Svg => plot::write(&runs, sizes.range, out)?,
            Report::Json => {}
        }
        Ok(Answer::Yes)
    }
}

fn as_json(
    Run {
        contender,
        n,
        measure,
    }: &Run,
) -> serde_json::Value {
    let cost = measure.and_then(|measure| measure.cost);
    json!({
        "method": contender.name(),
        "n": n,
        "count": measure.map(|measure| measure.solutions.to_string()),
        "placements": cost.map(|cost| cost.placements.to_string()),
        "boards": cost.map(|cost| cost.boards.to_string()),
        "seconds": measure.map(|measure| measure.seconds),
        "skipped": measure.is_none(),
    })
}
