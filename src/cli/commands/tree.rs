//! `queens tree`

use std::io::Write;

use crate::Control;
use crate::cli::deadline::Timeout;
use crate::cli::flags::{Threads, within};
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::Output;
use crate::cli::progress;
use crate::cli::prompt::argument_or_ask;
use crate::request::limits;
use crate::request::tree::{self, Figure, Probing};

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

    /// Print a JSON object: profile, nodes and count, or else nodes_estimate and count_estimate
    /// with their errors
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    pub timeout: Timeout,
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        match self.probes {
            Some(probes) => self.estimate(probes, control, out)?,
            None => self.count(control, out)?,
        }
        Ok(Answer::Yes)
    }

    fn count(&self, control: &Control, out: &mut Output) -> Outcome<()> {
        let n = argument_or_ask(self.n.as_deref(), |text| limits::SEARCH_N.parse(text))?;
        let count = || tree::count(n, self.threads.count, control);
        let tree = progress::show(&format!("n = {n}"), control, count)?;
        if self.json {
            return Ok(out.json_line(&tree)?);
        }
        let levels = tree.profile.iter().map(|nodes| nodes.0.to_string());
        print_levels(levels, tree.nodes.0.to_string(), out)
    }

    fn estimate(&self, probes: u64, control: &Control, out: &mut Output) -> Outcome<()> {
        let probing = Probing {
            n: argument_or_ask(self.n.as_deref(), |text| limits::PROBED_N.parse(text))?,
            probes,
            seed: self.seed.unwrap_or(0),
            threads: self.threads.count,
        };
        let tree = progress::show("probing", control, || probing.run(control))?;
        if self.json {
            out.json_line(&tree)?;
        } else {
            let levels = tree.profile_estimate.iter().zip(&tree.profile_error);
            let levels = levels.map(|(&nodes, &error)| with_error(nodes, error));
            print_levels(
                levels,
                with_error(tree.nodes_estimate, tree.nodes_error),
                out,
            )?;
        }
        if let Some(caution) = tree.caution() {
            out.say(format_args!("note: {caution}"))?;
        }
        Ok(())
    }
}

fn with_error(Figure(mean): Figure, Figure(error): Figure) -> String {
    let percent = 100.0 * error.over(mean);
    if percent > 0.0 {
        format!("{mean:.3} ± {percent:.1}%")
    } else {
        format!("{mean:.3}")
    }
}

fn print_levels(
    levels: impl Iterator<Item = String>,
    all: String,
    out: &mut Output,
) -> Outcome<()> {
    writeln!(out, "level  nodes")?;
    for (level, nodes) in levels.enumerate() {
        writeln!(out, "{level:>5}  {nodes}")?;
    }
    Ok(out.line(format_args!("  all  {all}"))?)
}
