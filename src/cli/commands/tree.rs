//! `queens tree`

use std::io::Write;

use serde_json::json;

use crate::Control;
use crate::classic::{self, Large};
use crate::cli::deadline::Timeout;
use crate::cli::flags::{Threads, within};
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::Output;
use crate::cli::progress;
use crate::cli::prompt::argument_or_ask;
use crate::request::experiments::estimate_json;
use crate::request::limits;

/// With fewer paths to a solution, the errors are themselves far too small.
const FEWEST_SOLVED: u64 = 100;

/// Print the nodes on each level of the backtrack tree, or estimate them from random paths
#[derive(clap::Args)]
#[command(
    after_help = "Level k has every way to fill the first k columns, so the last has the solutions. N is at most 32, or 1000
with --probes. Each error is one standard error.

Examples:
  queens tree 8
  queens tree 30 --probes 100000"
)]
pub struct Args {
    /// The board's size; asked for if missing
    #[arg(value_name = "N", allow_negative_numbers = true)]
    n: Option<String>,

    /// Make Knuth's estimate from this many random paths
    #[arg(long, value_name = "K", value_parser = within(limits::PROBES), allow_negative_numbers = true)]
    probes: Option<u64>,

    /// Chooses the paths [default: 0]
    #[arg(long, value_name = "S", requires = "probes", value_parser = within(limits::SEED), allow_negative_numbers = true)]
    seed: Option<u64>,

    #[command(flatten)]
    threads: Threads,

    /// Print a JSON object: profile, nodes and count, or else nodes_estimate and count_estimate with their errors
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    pub timeout: Timeout,
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let sizes = if self.probes.is_some() {
            limits::PROBED_N
        } else {
            limits::SEARCH_N
        };
        let n = argument_or_ask(self.n.as_deref(), |text| sizes.parse(text))?;
        match self.probes {
            Some(probes) => self.estimate(n, probes, control, out),
            None => self.count(n, control, out),
        }
        .map(|()| Answer::Yes)
    }

    fn count(&self, n: usize, control: &Control, out: &mut Output) -> Outcome<()> {
        let levels = progress::show(&format!("n = {n}"), control, || {
            classic::profile(n, self.threads.count, control)
        })?;
        let (nodes, profile) = (
            levels.iter().sum::<u128>().to_string(),
            Vec::from_iter(levels.iter().map(u128::to_string)),
        );
        match self.json {
            true => {
                out.line(json!({"n": n, "nodes": nodes, "count": profile[n], "profile": profile}))?
            }
            false => print_levels(profile, nodes, out)?,
        }
        Ok(())
    }

    fn estimate(&self, n: usize, probes: u64, control: &Control, out: &mut Output) -> Outcome<()> {
        let estimate = || {
            classic::estimate_tree(
                n,
                probes,
                self.seed.unwrap_or(0),
                self.threads.count,
                control,
            )
        };
        let estimate = progress::show("probing", control, estimate)?;
        let figure = |&(mean, error): &(Large, Large)| match error.over(mean) {
            share if share > 0.0 => format!("{mean:.3} ± {:.1}%", 100.0 * share),
            _ => format!("{mean:.3}"),
        };
        match self.json {
            true => out.line(estimate_json(&estimate, probes))?,
            false => print_levels(
                estimate.levels.iter().map(figure).collect(),
                figure(&estimate.nodes),
                out,
            )?,
        }
        if estimate.solved < FEWEST_SOLVED && n > 3 {
            let solved = estimate.solved;
            out.say(format_args!("note: {solved} of the {probes} paths came to a solution, which is too few: the last levels and their errors are rough, and most likely too low"))?;
        }
        Ok(())
    }
}

fn print_levels(levels: Vec<String>, all: String, out: &mut Output) -> std::io::Result<()> {
    writeln!(out, "level  nodes")?;
    levels
        .iter()
        .enumerate()
        .try_for_each(|(level, nodes)| writeln!(out, "{level:>5}  {nodes}"))?;
    out.line(format_args!("  all  {all}"))
}
