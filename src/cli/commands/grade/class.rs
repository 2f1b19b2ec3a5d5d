//! `queens grade` for a program's file, or a folder of them.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Args, Tally};
use crate::Control;
use crate::cli::outcome::{Answer, Failure, Outcome};
use crate::cli::output::Output;
use crate::cli::progress;
use crate::message::printable;
use crate::request::grade::batch::Task;
use crate::request::grade::class::{Class, Gradescope, Submission, files_in, spreadsheet};
use crate::request::grade::{Examined, Wording, in_language, report_text};

#[derive(clap::Args)]
pub struct Reports {
    /// Write a spreadsheet with a row for each submission, and a point for each test
    #[arg(long, value_name = "CSV")]
    report: Option<PathBuf>,

    /// Write each submission's verdict into this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,

    /// Write Gradescope's results.json for one submission
    #[arg(long, value_name = "FILE")]
    gradescope: Option<PathBuf>,
}

/// A line of `--json` for one file of a folder.
#[derive(Serialize)]
struct Record<'a> {
    file: &'a str,
    #[serde(flatten)]
    result: Graded,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Graded {
    Examined(Box<Examined>),
    NotRun {
        correct: Option<bool>,
        verdict: &'static str,
        findings: Vec<String>,
    },
}

impl Reports {
    pub fn are_wanted(&self) -> bool {
        self.report.is_some() || self.feedback.is_some() || self.gradescope.is_some()
    }

    /// Whether a file is one that an earlier run wrote among the submissions.
    fn own(&self, file: &Path) -> bool {
        let paths = [&self.report, &self.feedback, &self.gradescope]
            .into_iter()
            .flatten();
        let mut own = paths.filter_map(|path| path.canonicalize().ok());
        file.canonicalize()
            .is_ok_and(|file| own.any(|own| file.starts_with(own)))
    }

    /// Refuses now what would fail, or overwrite a submission, after all the grading.
    fn prepare(&self) -> Outcome<()> {
        for path in [&self.report, &self.gradescope].into_iter().flatten() {
            if crate::request::grade::class::is_python(path) {
                return Err(Failure::Usage(format!(
                    "{} is a Python file, so no report is written there",
                    path.display()
                )));
            }
            fs::OpenOptions::new()
                .append(true)
                .create(true)
                .open(path)
                .map_err(|error| cannot_write(path, &error))?;
        }
        self.feedback.iter().try_for_each(|folder| {
            fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))
        })
    }

    fn write(&self, submissions: &[Submission], tasks: &[Task], word: Wording<'_>) -> Outcome<()> {
        if let Some(path) = &self.report {
            let tasks = Vec::from_iter(tasks.iter().map(|task| task.puzzle.clone()));
            write(path, &spreadsheet(submissions, &tasks, word))?;
        }
        for submission in submissions {
            if let Some(folder) = &self.feedback {
                write(
                    &folder.join(format!("{}.txt", submission.name)),
                    submission.feedback(word).as_bytes(),
                )?;
            }
            if let Some(path) = &self.gradescope {
                write(
                    path,
                    &serde_json::to_vec_pretty(&Gradescope::new(submission, word))
                        .expect("it is JSON"),
                )?;
            }
        }
        Ok(())
    }
}

fn write(path: &Path, bytes: &[u8]) -> Outcome<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder
        .and_then(|()| fs::write(path, bytes))
        .map_err(|error| cannot_write(path, &error))
}

fn cannot_write(path: &Path, error: &std::io::Error) -> Failure {
    Failure::Usage(format!("cannot write {}: {error}", path.display()))
}

impl Args {
    pub(super) fn grade_submissions(
        &self,
        path: &Path,
        tasks: &[Task],
        control: &Control,
        out: &mut Output,
    ) -> Outcome {
        let class = Class {
            examiner: self.grading.examiner(tasks, control),
            command: self.command.clone(),
            encoding: self.grading.request().reading.encoding,
            threads: self.threads.count,
        };
        let word = in_language(self.grading.language());
        if !path.is_dir() {
            let program = class.program(path)?;
            self.reports.prepare()?;
            let report = progress::show("running", control, || class.examiner.examine(&program))?;
            let answer = out.record(report.standing().into());
            let name = path.file_name().unwrap_or_default().display().to_string();
            self.reports.write(
                &[Submission {
                    name,
                    report: Ok(report.clone()),
                }],
                tasks,
                &word,
            )?;
            if self.json {
                out.json_line(&Examined::new(&report, &word))?;
            } else {
                out.line(report_text(&report, &word, out.has_colour()))?;
            }
            return Ok(answer);
        }
        let mut files = files_in(path)?;
        files.retain(|file| !self.reports.own(file));
        if self.reports.gradescope.is_some() && files.len() > 1 {
            return Err(Failure::Usage(format!(
                "--gradescope is for one submission, but {} holds {} files",
                path.display(),
                files.len()
            )));
        }
        self.reports.prepare()?;
        let submissions =
            progress::show("grading", control, || class.grade(path, &files, control))?;
        self.reports.write(&submissions, tasks, &word)?;
        let answer = self.print_submissions(&submissions, &word, out)?;
        if submissions.len() < files.len() {
            Err(Failure::Stopped)
        } else {
            Ok(answer)
        }
    }

    fn print_submissions(
        &self,
        submissions: &[Submission],
        word: Wording<'_>,
        out: &mut Output,
    ) -> Outcome<Answer> {
        let mut tally = Tally::default();
        submissions
            .iter()
            .for_each(|submission| tally.add(submission.standing()));
        out.record(tally.answer());
        for submission in submissions {
            let headline = word(&submission.lines()[0]);
            if !self.json {
                out.line(format_args!("{}: {headline}", printable(&submission.name)))?;
                continue;
            }
            let result = match &submission.report {
                Ok(report) => Graded::Examined(Examined::new(report, word).into()),
                Err(reason) => Graded::NotRun {
                    correct: None,
                    verdict: submission.standing().into(),
                    findings: vec![word(reason)],
                },
            };
            out.json_line(&Record {
                file: &submission.name,
                result,
            })?;
        }
        out.say(tally.sentence("submissions"))?;
        Ok(tally.answer())
    }
}
