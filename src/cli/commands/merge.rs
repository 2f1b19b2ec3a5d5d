//! `queens merge`

use std::path::PathBuf;

use serde_json::json;

use crate::Control;
use crate::cli::deadline::Timeout;
use crate::cli::flags::Resources;
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::Output;
use crate::cli::progress;
use crate::request::checkpoints::Merge;

/// Add up the checkpoints of a count's shards
#[derive(clap::Args)]
#[command(after_help = "A chunk that several files hold counts once. If any is missing, the exit status is 2.

Examples:
  queens merge q26-*.ckpt
  queens merge q26-*.ckpt --fundamental")]
pub struct Args {
    /// The checkpoints
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// Print the count up to rotation and reflection, which also tests the total
    #[arg(long)]
    fundamental: bool,

    #[command(flatten)]
    resources: Resources,

    /// Print a JSON object: n and count
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    pub timeout: Timeout,
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let request = Merge { files: self.files, fundamental: self.fundamental, resources: self.resources.get() };
        let (n, count) = progress::show("symmetric solutions", control, || request.run(control))?;
        if self.json { out.line(json!({"n": n, "count": count.to_string()})) } else { out.line(count) }?;
        Ok(Answer::Yes)
    }
}
