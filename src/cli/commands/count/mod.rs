//! `queens count`

mod estimate;

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use serde_json::json;

use super::complete;
use crate::cli::board_input::BoardInput;
use crate::cli::deadline::Timeout;
use crate::cli::flags::{Resources, RulesFlag, one_of, within};
use crate::cli::outcome::{Answer, Failure, Outcome};
use crate::cli::output::{Output, note};
use crate::cli::progress;
use crate::cli::prompt::argument_or_ask;
use crate::complete::Turn;
use crate::count::{Kernel, Scheme, Shard};
use crate::request::count::{Count, CountMethod, Counted};
use crate::request::limits::{self, Sizes};
use crate::request::{self, Choice, Engine};
use crate::{Control, Message, Rules};

/// Count the solutions
#[derive(clap::Args)]
#[command(
    after_help = "N is from 1 to 30. Each step up takes about six times as long.

Examples:
  queens count 8
  queens count 1..16 --fundamental
  queens count 18 --threads 1 --kernel avx2 --json
  queens count 13 --rules torus
  queens count 28 --estimate
  queens count 16 --black-rows 0,3,4,7,8,11,13,14 --method tables
  queens count 24 --checkpoint q24.ckpt
  queens count 26 --checkpoint q26-3.ckpt --shard 3/16"
)]
pub struct Args {
    /// The board's size, or a range such as 1..12, or with --rules regions a map; asked for if missing
    #[arg(value_name = "N", allow_negative_numbers = true)]
    n: Option<String>,

    /// Count solutions that differ only by a rotation or reflection once
    #[arg(long, conflicts_with = "estimate")]
    fundamental: bool,

    /// Count only the solutions that this turn of the board leaves unchanged
    #[arg(long, value_name = "TURN", value_parser = one_of::<Turn>())]
    symmetry: Option<Turn>,

    #[command(flatten)]
    rules: RulesFlag,

    /// How to count
    #[arg(long, default_value = "auto", value_parser = methods())]
    method: CountMethod,

    /// Count only the solutions whose queens on black squares (row + column even) stand in exactly these rows
    #[arg(long, value_name = "ROWS", value_parser = limits::rows, allow_hyphen_values = true)]
    black_rows: Option<std::vec::Vec<usize>>,

    /// The join's vector instructions [default: auto]
    #[arg(long, value_parser = one_of::<Kernel>())]
    kernel: Option<Kernel>,

    #[command(flatten)]
    resources: Resources,

    /// Estimate the count and its cost from a random sample, for --timeout seconds (10 by default)
    #[arg(long, conflicts_with = "checkpoint")]
    estimate: bool,

    /// Chooses the sample of --estimate [default: 0]
    #[arg(long, value_name = "S", requires = "estimate", value_parser = within(limits::SEED), allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Record finished work in this file, and resume from it
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,

    /// Count only part I of K; `queens merge` adds the parts' checkpoints up
    #[arg(long, value_name = "I/K", value_parser = limits::shard, allow_hyphen_values = true)]
    shard: Option<Shard>,

    /// How the count is cut into chunks; all shards need the same [default: the checkpoint's own, or the fastest]
    #[arg(long, value_parser = one_of::<Scheme>())]
    scheme: Option<Scheme>,

    /// Print a JSON object for each n: n, count, seconds, kernel and threads
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    timeout: Timeout,
}

fn methods() -> impl TypedValueParser<Value = CountMethod> {
    let described = [CountMethod::Auto]
        .into_iter()
        .chain(CountMethod::all())
        .map(|method| PossibleValue::new(method.name()).help(method.summary()));
    PossibleValuesParser::new(described).try_map(|name| CountMethod::named(&name))
}

impl Args {
    /// An estimate has the time for each n, and running out of it is no failure.
    pub fn timeout(&self) -> Option<Duration> {
        self.timeout.duration.filter(|_| !self.estimate)
    }

    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let input = BoardInput::of(self.n.as_deref(), self.rules);
        if self.rules.get() == Rules::Regions && input.size_word().is_none() {
            let is_plain = !(self.fundamental
                || self.estimate
                || self.symmetry.is_some()
                || self.checkpoint.is_some()
                || self.scheme.is_some()
                || self.black_rows.is_some());
            if !is_plain || self.method != CountMethod::Auto {
                return Err(Failure::Usage(
                    "the regions rules can serve only a plain count".into(),
                ));
            }
            let threads = self.resources.threads;
            return complete::Args {
                input,
                count: true,
                threads,
                json: self.json,
                ..Default::default()
            }
            .run(control, out);
        }
        let sizes = Count::sizes(self.rules.get());
        let Sizes { range, is_range } =
            argument_or_ask(self.n.as_deref(), |text| sizes.parse_range(text))?;
        if self.checkpoint.is_some() && range.start() != range.end() {
            return Err(Failure::Usage(
                "a checkpoint holds one n, so --checkpoint cannot go with a range".into(),
            ));
        }
        self.request(*range.end()).check()?;
        if range.start() != range.end()
            && self.request(1).may_join()
            && self.rules.get() == Rules::Standard
        {
            // Too little memory for the last n should not come to light after hours.
            Engine::new(*range.end(), self.request(1).resources)?;
        }
        for request in range.map(|n| self.request(n)) {
            match self.estimate {
                true => estimate::print(
                    &request,
                    self.timeout.duration,
                    self.seed.unwrap_or(0),
                    self.json,
                    control,
                    out,
                )?,
                false => self.print_count(&request, is_range, control, out)?,
            }
        }
        Ok(Answer::Yes)
    }

    fn request(&self, n: usize) -> Count {
        let resources = request::Resources {
            kernel: self.kernel,
            ..self.resources.get()
        };
        let (checkpoint, shard) = (self.checkpoint.clone(), self.shard);
        Count {
            n,
            method: self.method,
            black_rows: self.black_rows.clone(),
            rules: self.rules.get(),
            symmetry: self.symmetry,
            fundamental: self.fundamental,
            resources,
            checkpoint,
            shard,
            scheme: self.scheme,
        }
    }

    fn print_count(
        &self,
        request: &Count,
        is_labelled: bool,
        control: &Control,
        out: &mut Output,
    ) -> Outcome<()> {
        // A range would give the same reason for most of its zeros.
        let mut tell = |text: Message| {
            if !(is_labelled && text.is(request::count::MessageKind::ThereIsNone)) {
                note!("{text}");
            }
        };
        let (n, run) = (request.n, || request.run(control, Some(&mut tell)));
        let Counted {
            count,
            seconds,
            kernel,
            threads,
        } = progress::show(&format!("n = {n}"), control, run)?;
        let mut result = json!({"n": n});
        if let Some(rows) = &self.black_rows {
            result["black_rows"] = json!(rows);
        }
        if let Some(shard) = self.shard {
            note!(
                "this is only the part of shard {shard}; `queens merge` on all shards' checkpoints gives the count"
            );
            result["shard"] = shard.to_string().into();
        }
        result[if self.shard.is_some() {
            "partial_count"
        } else {
            "count"
        }] = count.to_string().into();
        result["seconds"] = seconds.into();
        (result["kernel"], result["threads"]) = (kernel.map(Kernel::name).into(), threads.into());
        let label = if is_labelled {
            format!("{n} ")
        } else {
            String::new()
        };
        Ok(if self.json {
            out.line(result)
        } else {
            out.line(format_args!("{label}{count}"))
        }?)
    }
}
