//! The TASK argument, and the flags that `grade` and `debug` share.

use std::ffi::OsStr;
use std::time::Duration;

use super::board_argument::{open, size_word};
use super::board_input::{NotationFlags, Numbering};
use super::flags::one_of;
use super::outcome::Outcome;
use super::output::Output;
use crate::grade::Expect;
use crate::program::Examiner;
use crate::request::boards::{Found, Purpose, Reading};
use crate::request::grade::Grade;
use crate::request::grade::batch::Task;
use crate::request::limits::{self, Bounds};
use crate::{Control, Error, Language, memory};

#[derive(clap::Args)]
pub struct Grading {
    /// What was asked for [default: what a Python file sets out to do; else all, or count where
    /// there is only a number]
    #[arg(long, value_name = "WHAT", value_parser = one_of::<Expect>(), ignore_case = true)]
    pub expect: Option<Expect>,

    /// The function of a Python file to call, such as solve or Solution.solveNQueens
    #[arg(long, value_name = "NAME")]
    pub call: Option<String>,

    /// How long each run of a program may take
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    #[arg(value_parser = limits::seconds, allow_negative_numbers = true)]
    timeout_each: Duration,

    /// The language of the verdict [default: that of the locale]
    #[arg(long, value_name = "LANGUAGE", value_parser = one_of::<Language>(), ignore_case = true)]
    lang: Option<Language>,

    #[command(flatten)]
    notation: NotationFlags,

    #[command(flatten)]
    numbering: Numbering,
}

/// The text of an argument that is a size, or a range of them.
pub fn sizes_in(argument: &OsStr) -> Option<&str> {
    let is_range = |text: &&str| {
        text.split_once("..")
            .is_some_and(|(first, _)| size_word(first.as_ref()).is_some())
    };
    argument.to_str().filter(is_range).or(size_word(argument))
}

impl Grading {
    pub fn language(&self) -> Language {
        let is_chinese = || sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"));
        self.lang.unwrap_or_else(|| {
            if is_chinese() {
                Language::Chinese
            } else {
                Language::English
            }
        })
    }

    pub fn request(&self) -> Grade {
        let reading = self.notation.reading(self.numbering, Purpose::Check);
        Grade {
            expect: self.expect,
            reading: Reading {
                rules: None,
                first: None,
                ..reading
            },
        }
    }

    pub fn examiner(&self, tasks: &[Task], control: &Control) -> Examiner {
        Examiner::new()
            .tasks(tasks.iter().map(|task| task.puzzle.clone()))
            .expect(self.expect)
            .call(self.call.clone())
            .patience(self.timeout_each)
            .reader(self.request().reading.reader())
            .control(control)
    }

    /// The empty boards of some sizes, or the puzzles of a text or a file.
    pub fn tasks(&self, argument: &OsStr, out: &mut Output) -> Outcome<Vec<Task>> {
        /// No program gets through more.
        const MOST_SIZES: Bounds<usize> = Bounds::new("the number of sizes", 1, 1000);
        let mut tasks = Vec::new();
        if let Some(text) = sizes_in(argument) {
            let sizes = limits::PUZZLE_N.parse_range(text)?.range;
            MOST_SIZES.parse(&sizes.clone().count().to_string())?;
            for n in sizes {
                tasks.push(Task {
                    puzzle: self.notation.rules.empty_board(n)?,
                    id: None,
                });
            }
            return Ok(tasks);
        }
        let reading = Reading {
            from: None,
            ..self.notation.reading(self.numbering, Purpose::Complete)
        };
        for found in reading.all(open(argument, out)?) {
            match found {
                Found::Note(note) => out.say(format_args!("note: {note}"))?,
                Found::Entry(puzzle, origin) => {
                    memory::reserve("holding the puzzles", &mut tasks, 1).map_err(Error::from)?;
                    let id = origin.id.map(|id| id.to_string().into());
                    tasks.push(Task {
                        puzzle: puzzle.map_err(Error::from)?,
                        id,
                    });
                }
            }
        }
        Ok(tasks)
    }
}
