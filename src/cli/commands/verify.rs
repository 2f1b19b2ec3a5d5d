//! `queens verify`

use std::path::PathBuf;

use serde_json::json;

use crate::Control;
use crate::checkpoint::{Records, Recount, Recounter, Verification};
use crate::cli::deadline::Timeout;
use crate::cli::flags::{Resources, within};
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::{Output, note};
use crate::cli::progress;
use crate::count::Shard;
use crate::request::checkpoints::recounting;
use crate::request::{fresh_seed, limits};

/// Recount some chunks of checkpoints: mirrored and on another kernel, or by the second counter
#[derive(clap::Args)]
#[command(
    after_help = "The files need not be finished. On a mismatch, the exit status is 1.

Examples:
  queens verify q24.ckpt
  queens verify q26-*.ckpt --sample 100
  queens verify q26-*.ckpt --independent --all --shard 3/16 --record q26-3.verified"
)]
pub struct Args {
    /// The checkpoints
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

    /// Print a JSON object for each chunk: n, file, chunk, recorded, found, kernel, method and agrees
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    pub timeout: Timeout,
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let records = Records::read(&self.files)?;
        let counter = recounting(self.resources.get(), control);
        let verification = Verification {
            sample: if self.all {
                usize::MAX
            } else {
                self.sample.try_into().unwrap_or(usize::MAX)
            },
            seed: self.seed.unwrap_or_else(fresh_seed),
            way: self.way(),
            shard: self.shard.unwrap_or(Shard::WHOLE),
            record: self.record.clone(),
        };
        let mut recounts = records.verify_with(verification, &counter)?;
        let (all, mut mismatches) = (recounts.len(), 0);
        for number in 1..=all {
            let recount = progress::show(&format!("chunk {number} of {all}"), control, || {
                recounts.next()
            });
            let Some(recount) = recount.transpose()? else {
                break;
            };
            mismatches += usize::from(!recount.agrees());
            out.record(if recount.agrees() {
                Answer::Yes
            } else {
                Answer::No
            });
            self.print(&recount, out)?;
        }
        match mismatches {
            0 if all == 0 => note!("no chunk is recorded yet, so there is nothing to verify"),
            0 => note!("all {all} recounted chunks agree"),
            _ => note!("{mismatches} of {all} recounted chunks do not agree"),
        }
        Ok(if mismatches == 0 {
            Answer::Yes
        } else {
            Answer::No
        })
    }

    fn way(&self) -> Recounter {
        if self.independent {
            Recounter::Independent
        } else {
            Recounter::Mirrored
        }
    }

    fn print(
        &self,
        recount @ Recount {
            file,
            recorded,
            found,
        }: &Recount,
        out: &mut Output,
    ) -> std::io::Result<()> {
        let (file, chunk, kernel) = (
            file.display(),
            recorded.chunk,
            found.kernel.map_or("tables", |kernel| kernel.name()),
        );
        if self.json {
            out.line(json!({
                "n": recorded.n,
                "file": file.to_string(),
                "chunk": chunk,
                "recorded": recorded.count.to_string(),
                "found": found.count.to_string(),
                "kernel": kernel,
                "method": self.way().name(),
                "agrees": recount.agrees(),
            }))
        } else if recount.agrees() {
            out.line(format_args!(
                "{file}: chunk {chunk} agrees: {} on {kernel}",
                found.count
            ))
        } else {
            out.line(format_args!(
                "{file}: chunk {chunk} MISMATCH: {} recorded, {} on {kernel}",
                recorded.count, found.count
            ))
        }
    }
}
