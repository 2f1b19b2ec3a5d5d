//! `queens count`

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::complete::{forecast, print_count};
use crate::cli::board_input::{BoardInput, Numbering, Use};
use crate::cli::deadline::Timeout;
use crate::cli::flags::{Resources, RulesFlag, one_of, within};
use crate::cli::outcome::{Answer, Failure, Outcome};
use crate::cli::output::{Output, note};
use crate::cli::progress;
use crate::cli::prompt::argument_or_ask;
use crate::complete::Turn;
use crate::count::{Kernel, Scheme, Shard};
use crate::request::boards::Purpose;
use crate::request::count::{Count, CountMethod, Counted, Estimation, Options};
use crate::request::limits::{self, Sizes};
use crate::request::{self, Choice, Listener};
use crate::{Control, Message};

/// Count the solutions
#[derive(clap::Args)]
#[command(after_help = "\
N is from 1 to 30, or to 64 with --symmetry. Each step up takes about six times as long.

Examples:
  queens count 8
  queens count 1..16 --fundamental
  queens count 18 --threads 1 --kernel avx2 --json
  queens count 13 --rules torus
  queens count 28 --estimate
  queens count 16 --black-rows 0,3,4,7,8,11,13,14 --method tables
  queens count 24 --checkpoint q24.ckpt
  queens count 26 --checkpoint q26-3.ckpt --shard 3/16
  queens count 26 --checkpoint q26-3b.ckpt --shard 19/32 --skip q26-3.ckpt")]
pub struct Args {
    /// The board's size, or a range such as 1..12, or with --rules regions a map; asked for if
    /// missing
    #[arg(value_name = "N", allow_negative_numbers = true)]
    n: Option<String>,

    /// Count solutions that differ only by a rotation or reflection once
    #[arg(long)]
    fundamental: bool,

    /// Count only the solutions that this turn of the board leaves unchanged
    #[arg(long, value_name = "TURN", value_parser = one_of::<Turn>())]
    symmetry: Option<Turn>,

    #[command(flatten)]
    rules: RulesFlag,

    /// How to count
    #[arg(long, default_value = "auto", value_parser = methods())]
    method: CountMethod,

    /// Count only the solutions whose queens on black squares (row + column even) stand in exactly
    /// these rows, given as 0,3,4 or as a mask such as 0x19
    #[arg(long, value_name = "ROWS", value_parser = limits::rows, allow_hyphen_values = true)]
    // Spelt in full, or clap would take it for a flag with several values.
    black_rows: Option<std::vec::Vec<usize>>,

    /// The join's vector instructions [default: auto]
    #[arg(long, value_parser = one_of::<Kernel>())]
    kernel: Option<Kernel>,

    #[command(flatten)]
    resources: Resources,

    /// Estimate the count and its cost from a random sample, for --timeout seconds (10 by default).
    /// Each ± is one standard error
    #[arg(long)]
    estimate: bool,

    /// Chooses the sample of --estimate [default: 0]
    #[arg(long, value_name = "S", requires = "estimate")]
    #[arg(value_parser = within(limits::SEED), allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Record finished work in this file, and resume from it
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,

    /// Count only part I of K; `queens merge` adds the parts' checkpoints up
    #[arg(long, value_name = "I/K", value_parser = limits::shard, allow_hyphen_values = true)]
    shard: Option<Shard>,

    /// Leave out the chunks that these checkpoints hold
    #[arg(long, value_name = "FILE", num_args = 1..)]
    skip: Vec<PathBuf>,

    /// How the count is cut into chunks; all shards need the same [default: that of the count's
    /// checkpoints, or the fastest]
    #[arg(long, value_parser = one_of::<Scheme>())]
    scheme: Option<Scheme>,

    /// Print a JSON object for each n: n, count, seconds, kernel and threads
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    timeout: Timeout,
}

fn methods() -> impl TypedValueParser<Value = CountMethod> {
    let methods = [CountMethod::Auto].into_iter().chain(CountMethod::all());
    let described = methods.map(|method| PossibleValue::new(method.name()).help(method.summary()));
    PossibleValuesParser::new(described).try_map(|name| CountMethod::named(&name))
}

impl Args {
    /// An estimate has the time for each n, and running out of it is no failure.
    pub fn timeout(&self) -> Option<Duration> {
        self.timeout.duration.filter(|_| !self.estimate)
    }

    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let options = self.options();
        if self.estimate {
            let estimation = options.estimation(self.timeout.duration, self.seed.unwrap_or(0))?;
            return self.print_estimates(&estimation, control, out);
        }
        let input = BoardInput::of(self.n.as_deref(), self.rules);
        if options.need_a_map() && input.size_word().is_none() {
            let request = options.map_count()?;
            let usage = Use {
                numbering: Numbering::default(),
                purpose: Purpose::Complete,
                json: self.json,
            };
            return input.for_each(usage, out, |map, origin, out| {
                print_count(request, &map, origin, self.json, control, out)
            });
        }
        self.print_counts(&options.count()?, control, out)
    }

    fn options(&self) -> Options {
        Options {
            method: self.method,
            rules: self.rules.get(),
            symmetry: self.symmetry,
            black_rows: self.black_rows.clone(),
            fundamental: self.fundamental,
            resources: request::Resources {
                kernel: self.kernel,
                ..self.resources.get()
            },
            scheme: self.scheme,
            checkpoint: self.checkpoint.clone(),
            shard: self.shard,
            skip: self.skip.clone(),
        }
    }

    fn print_counts(&self, count: &Count, control: &Control, out: &mut Output) -> Outcome {
        let parse = |text: &str| count.sizes().parse_range(text);
        let Sizes { range, is_range } = argument_or_ask(self.n.as_deref(), parse)?;
        count.check_range(*range.start(), *range.end())?;
        for n in range {
            let counted = run_watched(count, n, control)?;
            // A range would give the same reason for most of its zeros.
            if !is_range && let Some(reason) = &counted.reason {
                note!("{reason}");
            }
            if let Some(shard) = counted.shard {
                note!(
                    "this is only the part of shard {shard}; `queens merge` on all shards' \
                     checkpoints gives the count"
                );
            }
            if self.json {
                out.json_line(&counted)?;
            } else if is_range {
                out.line(format_args!("{n} {}", counted.total.get()))?;
            } else {
                out.line(counted.total.get())?;
            }
        }
        Ok(Answer::Yes)
    }

    fn print_estimates(
        &self,
        estimation: &Estimation,
        control: &Control,
        out: &mut Output,
    ) -> Outcome {
        let parse = |text: &str| limits::COUNT_N.parse_range(text);
        let Sizes { range, .. } = argument_or_ask(self.n.as_deref(), parse)?;
        estimation.check(*range.end())?;
        for n in range {
            let label = format!("sampling n = {n}");
            match progress::show(&label, control, || estimation.run(n, control))? {
                Ok(estimated) if self.json => out.json_line(&estimated)?,
                Ok(estimated) => out.line(estimated)?,
                Err(why) => {
                    note!("{why}");
                    return Err(Failure::Stopped);
                }
            }
        }
        Ok(Answer::Yes)
    }
}

/// Counts under a progress bar, and says on stderr if that will take long.
fn run_watched(count: &Count, n: usize, control: &Control) -> crate::Result<Counted> {
    let mut tell = |message: Message| note!("{message}");
    let mut run = || count.run(n, control, &mut Listener::Person(&mut tell));
    progress::show(&format!("n = {n}"), control, || {
        if count.is_forecast() {
            run()
        } else {
            forecast::watch(control, run)
        }
    })
}
