//! `queens verify`

use std::path::PathBuf;

use serde_json::json;

use crate::Control;
use crate::checkpoint::{Records, Recount};
use crate::cli::deadline::Timeout;
use crate::cli::flags::Resources;
use crate::cli::flags::within;
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::{Output, note};
use crate::cli::progress;
use crate::request::limits;

/// Recount some chunks of checkpoints, mirrored and on another kernel
#[derive(clap::Args)]
#[command(after_help = "The files need not be finished. On a mismatch, the exit status is 1.

Examples:
  queens verify q24.ckpt
  queens verify q26-*.ckpt --sample 100")]
pub struct Args {
    /// The checkpoints
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// How many random chunks to recount; all, if fewer are recorded
    #[arg(long, value_name = "K", default_value = "16", allow_negative_numbers = true)]
    #[arg(value_parser = within(limits::SAMPLE))]
    sample: u64,

    /// Chooses the chunks [default: others each time]
    #[arg(long, value_name = "S", value_parser = within(limits::SEED), allow_negative_numbers = true)]
    seed: Option<u64>,

    #[command(flatten)]
    resources: Resources,

    /// Print a JSON object for each chunk: n, file, chunk, recorded, found, kernel and agrees
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    pub timeout: Timeout,
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let records = Records::read(&self.files)?;
        let mut counter = crate::count::Counter::new(records.n()).control(control);
        counter.resources = self.resources.get();
        let seed = self.seed.unwrap_or_else(crate::request::fresh_seed);
        let mut recounts = records.verify(self.sample.try_into().unwrap_or(usize::MAX), seed, &counter);
        let (all, mut mismatches) = (recounts.len(), 0);
        for number in 1..=all {
            let recount = progress::show(&format!("chunk {number} of {all}"), control, || recounts.next());
            let Some(recount) = recount.transpose()? else { break };
            mismatches += usize::from(!recount.agrees());
            out.record(if recount.agrees() { Answer::Yes } else { Answer::No });
            self.print(&recount, out)?;
        }
        match mismatches {
            0 if all == 0 => note!("no chunk is recorded yet, so there is nothing to verify"),
            0 => note!("all {all} recounted chunks agree"),
            _ => note!("{mismatches} of {all} recounted chunks do not agree"),
        }
        Ok(if mismatches == 0 { Answer::Yes } else { Answer::No })
    }

    fn print(&self, recount @ Recount { file, recorded, found }: &Recount, out: &mut Output) -> std::io::Result<()> {
        let (file, chunk, kernel) = (file.display(), recorded.chunk, found.kernel.map_or("", |kernel| kernel.name()));
        if self.json {
            out.line(json!({
                "n": recorded.n,
                "file": file.to_string(),
                "chunk": chunk,
                "recorded": recorded.count.to_string(),
                "found": found.count.to_string(),
                "kernel": kernel,
                "agrees": recount.agrees(),
            }))
        } else if recount.agrees() {
            out.line(format_args!("{file}: chunk {chunk} agrees: {} on {kernel}", found.count))
        } else {
            out.line(format_args!(
                "{file}: chunk {chunk} MISMATCH: {} recorded, {} on {kernel}",
                recorded.count, found.count
            ))
        }
    }
}
