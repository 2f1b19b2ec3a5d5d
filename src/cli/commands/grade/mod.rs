//! `queens grade`

mod program;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::time::Duration;

use serde_json::{Value, json};

use self::program::{Mishap, Program};
use crate::cli::board_input::{self, NotationFlags, Numbering, Origin};
use crate::cli::deadline::Timeout;
use crate::cli::flags::one_of;
use crate::cli::outcome::{Answer, Failure, Outcome};
use crate::cli::output::Output;
use crate::cli::progress;
use crate::complete::Completer;
use crate::grade::{Expect, Verdict};
use crate::notation::{Format, Writer};
use crate::request::boards::{Entry, Found, Input, Purpose, Reading};
use crate::request::grade::{self, Grade};
use crate::request::limits;
use crate::{Control, Error, Puzzle};

/// What a program may print beyond its boards, and at most.
const SPARE_BYTES: u64 = 16 << 20;
const MOST_BYTES: u64 = 2 << 30;

/// Say whether a program's whole output is right, and if not, why
#[derive(clap::Args)]
// A bare `{n}` in a help text is a line break to clap, so a reset of the style stands within it.
#[command(
    after_help = "The exit status is 0 if it is right, and 1 if not. A command runs without a shell, once for each n or puzzle,
which it gets on standard input or in place of {\x1b[0mn}; the first that fails ends the grading. With a file of
several puzzles, each board of the answer belongs to the puzzle with its id, or else with its number.

Examples:
  python3 mine.py | queens grade 8 -
  queens grade \"[-1,4,-1,-1,-1,-1,-1,0]\" reply.txt --expect one
  queens grade 1..9 -- python3 mine.py
  queens grade 4..10 --expect count -- ./mine {\x1b[0mn}"
)]
pub struct Args {
    /// The board's size, or with a command a range such as 1..9; or a puzzle as text or a file
    #[arg(value_name = "TASK", allow_negative_numbers = true)]
    task: OsString,

    /// A file with the program's output, - for standard input, or the output itself
    #[arg(
        value_name = "ANSWER",
        allow_negative_numbers = true,
        conflicts_with = "command"
    )]
    answer: Option<OsString>,

    /// The program to run, after --
    #[arg(value_name = "COMMAND", last = true)]
    command: Vec<OsString>,

    /// What was asked for [default: all, or count for a lone number]
    #[arg(long, value_name = "WHAT", value_parser = one_of::<Expect>(), ignore_case = true)]
    expect: Option<Expect>,

    /// How long each run of the command may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = limits::seconds, allow_negative_numbers = true)]
    timeout_each: Duration,

    #[command(flatten)]
    notation: NotationFlags,

    #[command(flatten)]
    numbering: Numbering,

    /// Print a JSON object: correct, expected, found, and the first hundred of missing, repeated and invalid
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    pub timeout: Timeout,
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let reading = Reading {
            rules: None,
            first: None,
            ..self.notation.reading(self.numbering, Purpose::Check)
        };
        let request = Grade {
            expect: self.expect,
            reading,
        };
        let is_range = |text: &&str| {
            text.split_once("..")
                .is_some_and(|(first, _)| board_input::size_word(first.as_ref()).is_some())
        };
        if let Some(text) = self
            .task
            .to_str()
            .filter(is_range)
            .or(board_input::size_word(&self.task))
        {
            let sizes = limits::PUZZLE_N.parse_range(text)?;
            if self.command.is_empty() && sizes.range.start() != sizes.range.end() {
                return Err(Failure::Usage(format!(
                    "a range needs a program to run for each n: queens grade {text} -- python3 mine.py"
                )));
            }
            let task = |n: usize| {
                Ok((
                    self.notation.rules.empty_board(n)?,
                    format!("n = {n}"),
                    n.to_string(),
                ))
            };
            return self.grade_each(request, sizes.range.map(task), control, out);
        }
        let tasks = self.puzzles(out)?;
        if tasks.len() > 1 && self.command.is_empty() {
            return self.grade_batch(request, &tasks, control, out);
        }
        let task = |(puzzle, entry): (Puzzle, Entry)| {
            let text = Writer::new(Format::List)
                .to_string(&puzzle)
                .or_else(|_| Writer::new(Format::Json).to_string(&puzzle))?;
            Ok((puzzle, format!("puzzle {}", entry.index + 1), text))
        };
        self.grade_each(request, tasks.into_iter().map(task), control, out)
    }

    fn puzzles(&self, out: &mut Output) -> Outcome<Vec<(Puzzle, Entry)>> {
        if self.task == "-"
            && self.command.is_empty()
            && self.answer.as_ref().is_none_or(|answer| answer == "-")
        {
            return Err(Failure::Usage(
                "TASK and ANSWER cannot both come from standard input".into(),
            ));
        }
        let reading = Reading {
            from: None,
            ..self.notation.reading(self.numbering, Purpose::Complete)
        };
        let mut tasks = Vec::new();
        for found in reading.all(board_input::open(&self.task, out)?) {
            match found {
                Found::Note(note) => out.say(format_args!("note: {note}"))?,
                Found::Entry(entry) => {
                    tasks.push((entry.puzzle.clone().map_err(Error::Refused)?, entry))
                }
            }
        }
        Ok(tasks)
    }

    fn answer(&self, out: &Output) -> Outcome<Input<'static>> {
        match &self.answer {
            None if io::stdin().is_terminal() => Err(Failure::Usage(
                "ANSWER is missing: give a file, - for standard input, or -- and a command".into(),
            )),
            answer => board_input::open(answer.as_deref().unwrap_or("-".as_ref()), out),
        }
    }

    /// Each task comes with its name, and with the text that a program gets for it.
    fn grade_each(
        &self,
        request: Grade,
        tasks: impl Iterator<Item = crate::Result<(Puzzle, String, String)>>,
        control: &Control,
        out: &mut Output,
    ) -> Outcome {
        for task in tasks {
            let (task, name, text) = task?;
            let (label, answer) = match &self.command[..] {
                [] => (String::new(), Ok(self.answer(out)?)),
                words => {
                    let printed = Program {
                        words,
                        patience: self.timeout_each,
                    }
                    .run(&text, self.most_bytes(&task, control), control)?;
                    (
                        format!("{name}: "),
                        printed
                            .map(|printed| Input::Text(Box::new(io::Cursor::new(printed)), None)),
                    )
                }
            };
            let answer = match answer {
                Ok(answer) => {
                    let verdict =
                        progress::show("grading", control, || request.run(&task, answer, control))?;
                    self.print(&verdict, &label, json!({"n": task.n()}), out)?
                }
                Err(Mishap(kind, sentence)) => {
                    out.record(Answer::No);
                    match self.json {
                        true => {
                            out.line(json!({"n": task.n(), "correct": false, "failure": kind, "findings": [sentence]}))?
                        }
                        false => out.line(format_args!("{label}wrong: {sentence}"))?,
                    }
                    Answer::No
                }
            };
            if answer == Answer::No {
                return Ok(answer);
            }
        }
        Ok(Answer::Yes)
    }

    /// Enough for every solution as a spaced-out matrix, twice over.
    fn most_bytes(&self, task: &Puzzle, control: &Control) -> u64 {
        let count = || {
            Completer::new(task)
                .control(&control.child(Some(Duration::from_secs(1))))
                .count()
                .unwrap_or(u128::MAX)
        };
        let boards = if self.expect.is_none_or(|expect| expect == Expect::All) {
            count().max(1)
        } else {
            1
        };
        (SPARE_BYTES as u128)
            .saturating_add(boards.saturating_mul(8 * (task.n() as u128 + 2).pow(2)))
            .min(MOST_BYTES.into()) as u64
    }

    fn grade_batch(
        &self,
        request: Grade,
        tasks: &[(Puzzle, Entry)],
        control: &Control,
        out: &mut Output,
    ) -> Outcome {
        let mut right = 0;
        for ((task, entry), verdict) in
            tasks
                .iter()
                .zip(request.each(tasks, self.answer(out)?, control))
        {
            let origin = Origin {
                index: entry.index,
                line: entry.line,
                id: entry.id.clone(),
            };
            let label = format!(
                "puzzle {}: ",
                entry
                    .id
                    .as_ref()
                    .map_or((entry.index + 1).to_string(), Value::to_string)
            );
            right += usize::from(
                self.print(&verdict?, &label, origin.mark(json!({"n": task.n()})), out)?
                    == Answer::Yes,
            );
        }
        out.say(format_args!(
            "{right} of {} answers are correct",
            tasks.len()
        ))?;
        Ok(out.worst())
    }

    fn print(
        &self,
        verdict: &Verdict,
        label: &str,
        mut members: Value,
        out: &mut Output,
    ) -> Outcome {
        let answer = out.record(if verdict.correct {
            Answer::Yes
        } else {
            Answer::No
        });
        if self.json {
            grade::as_json(verdict)
                .as_object()
                .into_iter()
                .flatten()
                .for_each(|(key, value)| members[key] = value.clone());
            out.line(members)?;
        } else {
            out.line(format_args!(
                "{label}{}",
                grade::text(verdict, out.has_colour())
            ))?;
        }
        Ok(answer)
    }
}
