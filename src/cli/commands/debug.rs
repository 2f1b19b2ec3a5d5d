//! `queens debug`

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::explore::export::{self, Destination};
use crate::Control;
use crate::cli::deadline::Timeout;
use crate::cli::outcome::Outcome;
use crate::cli::output::Output;
use crate::cli::progress;
use crate::cli::tasks::Grading;
use crate::program::Program;
use crate::request::debug::{self, Debugged};
use crate::request::grade::in_language;

/// Show the line where a Python program goes wrong
#[derive(clap::Args)]
#[command(
    allow_missing_positional = true,
    after_help = "\
It says what is wrong, on the smallest board that shows it; where the search first errs; and with
--mend, how to put it right. Your file is never changed. The exit status is that of `queens grade`.

Examples:
  queens debug mine.py
  queens debug mine.py --mend
  queens debug \"[-1,4,-1,-1,-1,-1,-1,0]\" mine.py --lang zh
  queens debug mine.py --export replay.html"
)]
pub struct Args {
    /// A size, a range such as 4..8, or puzzles [default: what suits the program]
    #[arg(value_name = "TASK", allow_negative_numbers = true)]
    task: Option<OsString>,

    /// The Python program
    #[arg(value_name = "FILE")]
    file: PathBuf,

    /// Show an edit with which the program passes, if one is found
    #[arg(long)]
    mend: bool,

    /// Write the run as one HTML file, to step through in a browser
    #[arg(long, value_name = "HTML")]
    export: Option<PathBuf>,

    #[command(flatten)]
    grading: Grading,

    /// Print a JSON object: correct, line, cause and mended, each of which may be null
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    pub timeout: Timeout,
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let destination = self
            .export
            .as_deref()
            .map(Destination::checked)
            .transpose()?;
        let program = Program::python_file_in(
            Path::new(&self.file),
            self.grading.request().reading.encoding,
        )?;
        let tasks = match &self.task {
            Some(task) => self.grading.tasks(task, out)?,
            None => Vec::new(),
        };
        let examiner = self.grading.examiner(&tasks, control);
        let diagnosis = progress::show("debugging", control, || examiner.debug(&program))?;
        let answer = out.record(diagnosis.report.standing().into());
        let word = in_language(self.grading.language());
        if let Some(destination) = &destination {
            export::write_run(destination, diagnosis.clone(), self.mend, out)?;
        }
        if matches!(destination, Some(Destination::Stdout)) {
            return Ok(answer);
        }
        if self.json {
            out.json_line(&Debugged::new(&diagnosis, self.mend, &word))?;
        } else {
            out.line(debug::text(&diagnosis, self.mend, &word, out.has_colour()))?;
        }
        Ok(answer)
    }
}
