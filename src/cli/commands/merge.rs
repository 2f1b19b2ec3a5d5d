//! `queens merge`

use std::path::PathBuf;

use crate::checkpoint::Records;
use crate::cli::deadline::Timeout;
use crate::cli::flags::Resources;
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::Output;
use crate::cli::progress;
use crate::request::checkpoints::{report_json, report_text, total};
use crate::{Control, Error};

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

    /// Print the total, the coverage, the core-hours, the builds and the share that is verified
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
        let (records, resources) = (Records::read(&self.files)?, self.resources.get());
        let count = progress::show("symmetric solutions", control, || {
            total(&records, self.fundamental, resources, control)
        });
        let mut report = records.report();
        report.count = count.as_ref().ok().copied();
        out.record(if count.is_ok() {
            Answer::Yes
        } else {
            Answer::Refused
        });
        match count {
            Err(Error::Stopped) => {}
            _ if self.report => out.line(report_text(&report))?,
            _ if self.json => out.line(report_json(&report))?,
            _ => count.iter().try_for_each(|count| out.line(count))?,
        }
        Ok(count.map(|_| Answer::Yes)?)
    }
}
