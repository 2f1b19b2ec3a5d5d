//! `queens complete`

mod forecast;

use std::io::Write;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::cli::board_input::{BoardInput, Origin};
use crate::cli::board_output::{BoardOutput, Printer};
use crate::cli::deadline::{self, Timeout};
use crate::cli::flags::{Sampling, Threads, within};
use crate::cli::outcome::{Answer, Failure, Outcome};
use crate::cli::output::Output;
use crate::cli::progress;
use crate::cli::prompt::seed_with_note;
use crate::complete::Reason;
use crate::notation::{Format, Writer};
use crate::request::boards::Purpose;
use crate::request::complete::Complete;
use crate::request::limits;
use crate::{Board, Control, Puzzle};

/// A larger core is printed as JSON.
const LARGEST_DRAWN: usize = 64;

/// Finish a partial board, or prove that it cannot be done
///
/// The board may have queens in any columns, blocked squares and excluded diagonals. The result is a solution,
/// `impossible` (exit status 1, with the reason on stderr) or, if the time runs out, `unknown` (exit status 3).
#[derive(clap::Args, Default)]
#[command(
    after_help = "N is at most 1e8. --all and --count take boards with up to about a thousand empty columns.

Examples:
  queens complete \"[-1,4,-1,-1,-1,-1,-1,0]\"
  queens complete \"[0,-1,-1,-1,-1,-1,-1,-1]\" --all
  queens complete '{\"n\": 8, \"blocked\": [[2, 2], [5, 5]]}' --count
  queens complete \"[0,2,4,1,-1,-1,-1,-1]\" --explain
  queens complete map.txt --rules regions
  queens complete diag-21-4-259.param --first 19 --timeout 10"
)]
pub struct Args {
    #[command(flatten)]
    pub input: BoardInput,

    /// Print every completion, in lexicographic order
    #[arg(long, conflicts_with_all = ["count", "uniform"])]
    pub all: bool,

    /// With --all, stop after this many
    #[arg(long, value_name = "K", requires = "all", value_parser = within(limits::LIMIT), allow_negative_numbers = true)]
    pub limit: Option<u64>,

    #[command(flatten)]
    pub sampling: Sampling,

    /// Where there is none, draw a part of the puzzle that is impossible on its own and has nothing to spare
    #[arg(long)]
    pub explain: bool,

    /// Print the number of completions
    #[arg(long, conflicts_with_all = ["uniform", "explain"])]
    pub count: bool,

    /// Which completion to find, where there are several [default: 0, or with --uniform a new one]
    #[arg(long, value_name = "S", value_parser = within(limits::SEED), allow_negative_numbers = true)]
    pub seed: Option<u64>,

    #[command(flatten)]
    pub threads: Threads,

    #[command(flatten)]
    pub output: BoardOutput,

    /// Print a JSON object for each result: status (solved, impossible, unknown or error), index, and board or count
    #[arg(long, conflicts_with = "format")]
    pub json: bool,

    /// Give up on one puzzle after this many seconds, and go on to the next
    #[arg(long, value_name = "SECONDS", value_parser = limits::seconds, allow_negative_numbers = true)]
    pub timeout_each: Option<Duration>,

    #[command(flatten)]
    pub timeout: Timeout,
}

/// One puzzle, and where its results go.
struct Task<'a> {
    puzzle: &'a Puzzle,
    origin: &'a Origin,
    control: &'a Control,
    printer: &'a mut Printer,
    out: &'a mut Output,
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let mut printer = self.output.printer(out);
        deadline::leave_last_words(self.status_line("unknown", None, &Origin::default()));
        self.input.for_each(
            (self.output.numbering, Purpose::Complete),
            self.json,
            out,
            |puzzle, origin, out| {
                let (unknown, own) = (
                    self.status_line("unknown", None, origin),
                    control.child(self.timeout_each),
                );
                deadline::leave_last_words(unknown.clone());
                let outcome = self.answer(Task {
                    puzzle: &puzzle,
                    origin,
                    control: &own,
                    printer: &mut printer,
                    out,
                });
                if matches!(outcome, Err(Failure::Stopped)) && control.is_stopped() {
                    return outcome;
                }
                deadline::leave_last_words(self.status_line("unknown", None, &origin.next()));
                let Err(Failure::Stopped) = outcome else {
                    return outcome;
                };
                out.record(Answer::Unknown);
                out.write_all(unknown.as_bytes())?;
                out.say(format_args!(
                    "board {} took longer than --timeout-each allows",
                    origin.index + 1
                ))?;
                Ok(Answer::Unknown)
            },
        )
    }

    fn request(&self) -> Complete {
        Complete {
            threads: self.threads.count,
            seed: self.seed.unwrap_or(0),
        }
    }

    fn answer(&self, mut task: Task<'_>) -> Outcome {
        let Task {
            puzzle, control, ..
        } = task;
        if self.count {
            return self.print_count(task);
        }
        task.printer.solving(puzzle)?;
        if let Some(samples) = self.sampling.get() {
            let request = Complete {
                seed: self.seed.unwrap_or_else(seed_with_note),
                ..self.request()
            };
            let boards = progress::show("drawing", control, || {
                request.uniform(puzzle, samples, control)
            })?;
            boards
                .iter()
                .try_for_each(|board| self.print_board(board, &mut task).map(drop))?;
            if !boards.is_empty() {
                return Ok(Answer::Yes);
            }
        }
        if self.all {
            return progress::show("listing", control, || self.print_all(task));
        }
        match progress::show("completing", control, || {
            self.request().one(puzzle, control)
        })? {
            Ok(board) => self.print_board(&board, &mut task),
            Err(reason) => self.print_impossible(reason, task),
        }
    }

    fn print_all(&self, mut task: Task<'_>) -> Outcome {
        let mut completions = self.request().all(task.puzzle, task.control)?;
        for _ in 0..self.limit.unwrap_or(u64::MAX) {
            let Some(board) = completions.next() else {
                break;
            };
            self.print_board(&board?, &mut task)?;
            if completions.size_hint().0 == 0 {
                // The next board may be long in coming.
                task.out.flush()?;
            }
        }
        completions.reason().map_or(Ok(Answer::Yes), |reason| {
            self.print_impossible(reason, task)
        })
    }

    fn print_count(
        &self,
        Task {
            puzzle,
            origin,
            control,
            out,
            ..
        }: Task<'_>,
    ) -> Outcome {
        let (started, count) = (Instant::now(), || self.request().count(puzzle, control));
        let count = progress::show("counting", control, || forecast::watch(control, count))?;
        let (status, seconds) = (
            if count == 0 { "impossible" } else { "solved" },
            started.elapsed().as_secs_f64(),
        );
        match self.json {
            true => {
                out.line(origin.mark(
                    json!({"status": status, "count": count.to_string(), "seconds": seconds}),
                ))?
            }
            false => out.line(count)?,
        }
        Ok(Answer::Yes)
    }

    fn print_board(
        &self,
        board: &Board,
        Task {
            origin,
            printer,
            out,
            ..
        }: &mut Task<'_>,
    ) -> Outcome {
        if self.json {
            let members = Vec::from_iter(
                [("status", "solved".into())]
                    .into_iter()
                    .chain(origin.members()),
            );
            out.whole(|out| printer.json(out, &members, board.n(), board.rows().iter().copied()))?;
        } else {
            printer.board(out, board.rows())?;
        }
        Ok(Answer::Yes)
    }

    fn print_impossible(
        &self,
        reason: Reason,
        Task {
            puzzle,
            origin,
            control,
            out,
            ..
        }: Task<'_>,
    ) -> Outcome {
        let explain = || {
            progress::show("explaining", control, || {
                self.request().core(puzzle, control)
            })
        };
        let core = self.explain.then(explain).transpose()?.flatten();
        out.record(Answer::No);
        out.write_all(
            self.status_line("impossible", Some((reason, core.as_ref())), origin)
                .as_bytes(),
        )?;
        if let Some(core) = core.filter(|_| !self.json) {
            let format = if core.n() <= LARGEST_DRAWN {
                Format::Board
            } else {
                Format::Json
            };
            self.output
                .printer_or(format, out)
                .explanation(out, &core)?;
        }
        let verdict = if self.all && !self.json {
            "impossible"
        } else {
            "no completion exists"
        };
        out.say(format_args!("{verdict}: {reason}"))?;
        Ok(Answer::No)
    }

    /// A result without a board. As text, a list of boards has no place for one, nor has a lone count.
    fn status_line(
        &self,
        status: &str,
        why: Option<(Reason, Option<&Puzzle>)>,
        origin: &Origin,
    ) -> String {
        let mut result = json!({"status": status, "board": null});
        if let Some((reason, core)) = why {
            result["reason"] = reason.to_string().into();
            let core = core.and_then(|core| Writer::new(Format::Json).to_string(core).ok());
            core.inspect(|core| result["core"] = serde_json::from_str(core).unwrap_or_default());
        }
        match self.json {
            true => format!("{}\n", origin.mark(result)),
            false if self.all || self.count && self.timeout_each.is_none() => String::new(),
            false => format!("{status}\n"),
        }
    }
}
