//! `queens grade`

mod class;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;

use self::class::Reports;
use crate::Control;
use crate::cli::board_argument;
use crate::cli::board_input::Marked;
use crate::cli::deadline::Timeout;
use crate::cli::flags::Threads;
use crate::cli::outcome::{Answer, Failure, Outcome};
use crate::cli::output::Output;
use crate::cli::progress;
use crate::cli::tasks::{Grading, sizes_in};
use crate::grade::Standing;
use crate::program::messages::for_puzzle;
use crate::program::{Program, Report};
use crate::request::boards::{Input, Origin};
use crate::request::grade::batch::{self, Task};
use crate::request::grade::class::is_python;
use crate::request::grade::{self, Graded, in_language};

/// Say whether a program or its output is right, and if not, why
#[derive(clap::Args)]
// A bare `{n}` in a help text is a line break to clap, so a reset of the style stands within it.
#[command(after_help = "\
The exit status is 0 if it is correct, 1 if it is wrong, and 2 if that is unclear. A command runs
without a shell, once for each n or puzzle, which it gets on standard input or in place of {\x1b[0mn}.
Programs run with your own rights: this is no sandbox.

Examples:
  queens grade mine.py
  queens grade 1..9 -- ./mine {\x1b[0mn}
  python3 mine.py | queens grade 8 -
  queens grade \"[-1,4,-1,-1,-1,-1,-1,0]\" reply.txt --expect one
  queens grade puzzles.jsonl replies.jsonl --json
  queens grade 1..9 submissions/ --report grades.csv
  queens grade 4..8 submissions/ -- java {file}")]
pub struct Args {
    /// The board's size, a range such as 1..9, or puzzles as text or a file; a Python file or a
    /// folder needs none
    #[arg(value_name = "TASK", allow_negative_numbers = true)]
    task: OsString,

    /// A Python file, or a folder of submissions; or an output: as a file, - for standard input, or
    /// the text itself
    #[arg(value_name = "ANSWER", allow_negative_numbers = true)]
    answer: Option<OsString>,

    /// The program to run, after --; with a folder or a file, {file} stands for each submission
    #[arg(value_name = "COMMAND", last = true)]
    command: Vec<OsString>,

    #[command(flatten)]
    grading: Grading,

    #[command(flatten)]
    reports: Reports,

    #[command(flatten)]
    threads: Threads,

    /// Print JSON: correct (null if unclear), outcome, expected, found, findings, and the first
    /// hundred of missing, repeated and invalid
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    pub timeout: Timeout,
}

fn is_submission(argument: &OsString) -> bool {
    let path = Path::new(argument);
    is_python(path) || argument != "." && path.is_dir()
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        if self.answer.is_none() && is_submission(&self.task) {
            return self.grade_submissions(Path::new(&self.task), &[], control, out);
        }
        let reads_stdin =
            self.command.is_empty() && self.answer.as_ref().is_none_or(|answer| answer == "-");
        if self.task == "-" && reads_stdin {
            return Err(Failure::Usage(
                "TASK and ANSWER cannot both come from standard input".into(),
            ));
        }
        let tasks = self.grading.tasks(&self.task, out)?;
        let is_program = |answer: &&OsString| {
            is_submission(answer) || *answer == "." || !self.command.is_empty()
        };
        if let Some(submissions) = self.answer.as_ref().filter(is_program) {
            return self.grade_submissions(Path::new(submissions), &tasks, control, out);
        }
        if self.reports.are_wanted() || self.grading.call.is_some() {
            return Err(Failure::Usage("--report, --feedback, --gradescope and --call need a program's file, or a folder of them".into()));
        }
        match (self.command.split_first(), &tasks[..]) {
            (Some((name, arguments)), _) => {
                let examiner = self.grading.examiner(&tasks, control);
                let report = progress::show("running", control, || {
                    examiner.examine(&Program::command(name, arguments))
                })?;
                self.print_tests(&report, out)
            }
            (None, [task]) => self.grade_output(task, control, out),
            (None, _) if sizes_in(&self.task).is_some() => Err(Failure::Usage(format!(
                "a range needs a program to run for each n: queens grade {} mine.py",
                self.task.display()
            ))),
            (None, _) => self.grade_batch(&tasks, control, out),
        }
    }

    fn answer(&self, out: &Output) -> Outcome<Input<'static>> {
        match &self.answer {
            None if io::stdin().is_terminal() => Err(Failure::Usage(
                "ANSWER is missing: give a Python file, a file of output, - for standard input, or -- and a command".into(),
            )),
            answer => board_argument::open(answer.as_deref().unwrap_or("-".as_ref()), out),
        }
    }

    fn grade_output(&self, task: &Task, control: &Control, out: &mut Output) -> Outcome {
        let answer = self.answer(out)?;
        let verdict = progress::show("grading", control, || {
            self.grading.request().run(&task.puzzle, answer, control)
        })?;
        let word = in_language(self.grading.language());
        let answer = out.record(verdict.standing().into());
        if self.json {
            out.json_line(&Graded::new(task.puzzle.n(), &verdict, &word))?;
        } else {
            out.line(grade::verdict_text(&verdict, &word, out.has_colour()))?;
        }
        Ok(answer)
    }

    /// A line for each test up to the most telling failure, which is told in full. JSON has them
    /// all.
    fn print_tests(&self, report: &Report, out: &mut Output) -> Outcome {
        let word = in_language(self.grading.language());
        let answer = out.record(report.standing().into());
        let telling = report.telling();
        for test in &report.tests {
            if self.json {
                out.json_result(&Graded::new(test.task.n(), &test.verdict, &word))?;
            } else if std::ptr::eq(test, telling) {
                out.line(grade::text(
                    &test.lines(),
                    &test.verdict,
                    &word,
                    out.has_colour(),
                ))?;
                break;
            } else if test.verdict.correct {
                out.line(word(&test.lines()[0]))?;
            }
        }
        Ok(answer)
    }

    fn grade_batch(&self, tasks: &[Task], control: &Control, out: &mut Output) -> Outcome {
        let request = self.grading.request();
        let word = in_language(self.grading.language());
        let text = request.text_of(self.answer(out)?, control)?;
        let mut tally = Tally::default();
        for (index, (task, pieces)) in tasks
            .iter()
            .zip(batch::assign(tasks, &text, request.expect)?)
            .enumerate()
        {
            control.check()?;
            let verdict = request.one_of_batch(&task.puzzle, &pieces, control)?;
            tally.add(verdict.standing());
            out.record(tally.answer());
            if self.json {
                let id = task
                    .id
                    .as_ref()
                    .and_then(|id| serde_json::from_str(id).ok());
                let answer = Graded::new(task.puzzle.n(), &verdict, &word);
                out.json_result(&Marked {
                    answer,
                    origin: Some(&Origin {
                        index,
                        line: None,
                        id,
                    }),
                })?;
                continue;
            }
            let mut lines = verdict.lines();
            let name = task
                .id
                .as_ref()
                .map_or((index + 1).to_string(), |id| id.to_string());
            lines[0] = for_puzzle(name, lines[0].clone());
            io::Write::write_all(
                out,
                (grade::text(&lines, &verdict, &word, out.has_colour()) + "\n").as_bytes(),
            )?;
            out.end_result()?;
        }
        out.say(tally.sentence("answers"))?;
        Ok(tally.answer())
    }
}

/// How many of several verdicts were of each kind.
#[derive(Default)]
struct Tally {
    correct: usize,
    wrong: usize,
    unclear: usize,
}

impl Tally {
    fn add(&mut self, standing: Standing) {
        match standing {
            Standing::Correct => self.correct += 1,
            Standing::Wrong => self.wrong += 1,
            Standing::Unclear => self.unclear += 1,
        }
    }

    /// As with any command, the highest exit status stands.
    fn answer(&self) -> Answer {
        match self {
            Self { unclear: 1.., .. } => Answer::Refused,
            Self { wrong: 1.., .. } => Answer::No,
            _ => Answer::Yes,
        }
    }

    fn sentence(&self, things: &str) -> String {
        let all = self.correct + self.wrong + self.unclear;
        let correct = format!("{} of {all} {things} are correct", self.correct);
        match self.unclear {
            0 => correct,
            unclear => format!("{correct}, {} wrong and {unclear} unclear", self.wrong),
        }
    }
}
