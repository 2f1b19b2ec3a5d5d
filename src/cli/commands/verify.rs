//! `queens verify`

use std::path::PathBuf;

use crate::checkpoint::{Recounter, Verification};
use crate::cli::deadline::Timeout;
use crate::cli::flags::{Resources, within};
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::{Output, note};
use crate::cli::progress;
use crate::count::Shard;
use crate::request::verify::{Recounted, Verify};
use crate::request::{Listener, fresh_seed, limits};
use crate::{Control, Error, Message};

/// Recount some chunks of checkpoints: mirrored and on another kernel, or by the second counter
#[derive(clap::Args)]
#[command(
    after_help = "The files need not be finished. They may also be pnqueens' records of row sets.
The exit status is 1 on a mismatch, and 2 if there was nothing to recount.

Examples:
  queens verify q24.ckpt
  queens verify q26-*.ckpt --sample 100
  queens verify q26-*.ckpt --independent --all --shard 3/16 --record q26-3.verified
  queens verify rowsets_29.csv --sample 1000 --record q29.verified"
)]
pub struct Args {
    /// The checkpoints, or pnqueens' CSV files
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// How many random chunks to recount; all, if fewer are recorded
    #[arg(
        long,
        value_name = "K",
        default_value = "16",
        allow_negative_numbers = true
    )]
    #[arg(value_parser = within(limits::SAMPLE))]
    sample: u64,

    /// Recount every recorded chunk
    #[arg(long, conflicts_with = "sample")]
    all: bool,

    /// Recount by plain tables, which share nothing with the join and take many times as long
    #[arg(long)]
    independent: bool,

    /// Keep each recount in this file, and resume from it; `queens merge --report` reads it
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,

    /// Take chunks from part I of K only
    #[arg(long, value_name = "I/K", value_parser = limits::shard, allow_hyphen_values = true)]
    shard: Option<Shard>,

    /// Chooses the chunks [default: others each time]
    #[arg(long, value_name = "S", value_parser = within(limits::SEED), allow_negative_numbers = true)]
    seed: Option<u64>,

    #[command(flatten)]
    resources: Resources,

    /// Print a JSON object for each chunk: n, file, chunk, recorded, found, kernel, method and
    /// agrees
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    pub timeout: Timeout,
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let request = self.request();
        let mut all = 0;
        let mut mismatches = 0;
        let mut unprinted = None;
        let print = |recounted: Recounted| {
            let comparison = recounted.comparison(request.verification.way);
            all += 1;
            if !comparison.agrees {
                mismatches += 1;
                out.record(Answer::No);
            }
            let printed = if self.json {
                out.json_line(&comparison)
            } else {
                out.line(comparison)
            };
            unprinted = printed.err();
            if unprinted.is_some() {
                Err(Error::Stopped)
            } else {
                Ok(())
            }
        };
        let mut tell = |message: Message| note!("{message}");
        let outcome = progress::show("recounting", control, || {
            request.run(control, &mut Listener::Person(&mut tell), print)
        });
        if let Some(error) = unprinted {
            return Err(error.into());
        }
        outcome?;
        let parts = if request.are_row_sets() {
            "sets of rows"
        } else {
            "chunks"
        };
        if mismatches > 0 {
            note!("{mismatches} of {all} recounted {parts} do not agree");
            return Ok(Answer::No);
        }
        note!("all {all} recounted {parts} agree");
        Ok(Answer::Yes)
    }

    fn request(&self) -> Verify {
        let sample = if self.all { u64::MAX } else { self.sample };
        Verify {
            files: self.files.clone(),
            verification: Verification {
                sample: sample.try_into().unwrap_or(usize::MAX),
                seed: self.seed.unwrap_or_else(fresh_seed),
                way: if self.independent {
                    Recounter::Independent
                } else {
                    Recounter::Mirrored
                },
                shard: self.shard.unwrap_or(Shard::WHOLE),
                record: self.record.clone(),
            },
            resources: self.resources.get(),
        }
    }
}
