//! `queens merge`

use std::path::PathBuf;

use crate::checkpoint::Records;
use crate::cli::deadline::Timeout;
use crate::cli::flags::Resources;
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::Output;
use crate::cli::progress;
use crate::request::merge::{self, Status};
use crate::{Control, Error, count};

const LABEL: &str = "symmetric solutions";

/// Add up the checkpoints of a count's shards
#[derive(clap::Args)]
#[command(
    after_help = "A chunk that several files hold counts once. If any is missing, or its recount differs, the exit
status is 2.

Examples:
  queens merge q26-*.ckpt
  queens merge q26-*.ckpt --fundamental
  queens merge q26-*.ckpt q26-*.verified --report"
)]
pub struct Args {
    /// The checkpoints, and any records of `queens verify`
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// Print the count up to rotation and reflection, which also tests the total
    #[arg(long)]
    fundamental: bool,

    #[command(flatten)]
    resources: Resources,

    /// Print the total, each shard's progress, the time spent and left, and the checks that it has
    /// passed
    #[arg(long, conflicts_with_all = ["json", "fundamental"])]
    report: bool,

    /// Print the report as a JSON object, with n and count
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    pub timeout: Timeout,
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let records = Records::read(&self.files)?;
        let threads = self.resources.get().threads;
        if !self.report && !self.json {
            out.line(self.count(&records, control)?)?;
            return Ok(Answer::Yes);
        }
        let mut status =
            progress::show(LABEL, control, || Status::new(&records, threads, control))?;
        let fundamental = status.burnside.as_ref().and_then(|check| check.fundamental);
        if fundamental.is_none() {
            out.record(Answer::Refused);
        }
        if self.fundamental {
            status.count = fundamental;
        }
        if self.json {
            out.json_line(&status)?;
        } else {
            out.line(&status)?;
        }
        let total = records.total()?;
        if fundamental.is_none() {
            return Err(Error::from(count::not_a_total(total, records.n())).into());
        }
        Ok(Answer::Yes)
    }

    fn count(&self, records: &Records, control: &Control) -> crate::Result<u128> {
        if !self.fundamental {
            return records.total();
        }
        let threads = self.resources.get().threads;
        progress::show(LABEL, control, || {
            merge::fundamental(records, threads, control)
        })
    }
}
