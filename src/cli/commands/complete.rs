//! `queens complete`

mod forecast;

use std::io::Write;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::cli::board_input::{BoardInput, Origin};
use crate::cli::board_output::{BoardOutput, Printer};
use crate::cli::deadline::{self, Timeout};
use crate::cli::flags::within;
use crate::cli::outcome::{Answer, Failure, Outcome};
use crate::cli::output::Output;
use crate::cli::progress;
use crate::complete::Reason;
use crate::request::boards::Purpose;
use crate::request::complete::Complete;
use crate::request::limits;
use crate::{Board, Control, Puzzle};

/// Finish a partial board, or prove that it cannot be done
///
/// The board may have queens in any columns, blocked squares and excluded diagonals. The result is a solution,
/// `impossible` (exit status 1, with the reason on stderr) or, if the time runs out, `unknown` (exit status 3).
#[derive(clap::Args)]
#[command(after_help = "N is at most 1e8. --all and --count take boards with up to about a thousand empty columns.

Examples:
  queens complete \"[-1,4,-1,-1,-1,-1,-1,0]\"
  queens complete \"[0,-1,-1,-1,-1,-1,-1,-1]\" --all
  queens complete '{\"n\": 8, \"blocked\": [[2, 2], [5, 5]]}' --count
  queens complete diag-21-4-259.param --first 19 --timeout 10")]
pub struct Args {
    #[command(flatten)]
    input: BoardInput,

    /// Print every completion, in lexicographic order
    #[arg(long, conflicts_with = "count")]
    all: bool,

    /// Print the number of completions
    #[arg(long)]
    count: bool,

    /// Which completion to find, where there are several
    #[arg(long, value_name = "S", default_value = "0", value_parser = within(limits::SEED), allow_negative_numbers = true)]
    seed: u64,

    /// The most threads to use; the answer is the same with any number [default: every core]
    #[arg(long, value_name = "T", value_parser = within(limits::THREADS), allow_negative_numbers = true)]
    threads: Option<usize>,

    #[command(flatten)]
    output: BoardOutput,

    /// Print a JSON object for each result: status (solved, impossible, unknown or error), index, and board or count
    #[arg(long, conflicts_with = "format")]
    json: bool,

    /// Give up on one puzzle after this many seconds, and go on to the next
    #[arg(long, value_name = "SECONDS", value_parser = limits::seconds, allow_negative_numbers = true)]
    timeout_each: Option<Duration>,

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
        self.input.for_each((self.output.numbering, Purpose::Complete), self.json, out, |puzzle, origin, out| {
            let (unknown, own) = (self.status_line("unknown", None, origin), control.child(self.timeout_each));
            deadline::leave_last_words(unknown.clone());
            let outcome = self.answer(Task { puzzle: &puzzle, origin, control: &own, printer: &mut printer, out });
            if matches!(outcome, Err(Failure::Stopped)) && control.is_stopped() {
                return outcome;
            }
            deadline::leave_last_words(self.status_line("unknown", None, &origin.next()));
            let Err(Failure::Stopped) = outcome else { return outcome };
            out.record(Answer::Unknown);
            out.write_all(unknown.as_bytes())?;
            out.say(format_args!("board {} took longer than --timeout-each allows", origin.index + 1))?;
            Ok(Answer::Unknown)
        })
    }

    fn request(&self) -> Complete {
        Complete { threads: self.threads, seed: self.seed }
    }

    fn answer(&self, mut task: Task<'_>) -> Outcome {
        let Task { puzzle, control, .. } = task;
        if self.count {
            return self.print_count(task);
        }
        task.printer.check_size(puzzle.n())?;
        if self.all {
            return progress::show("listing", control, || self.print_all(task));
        }
        match progress::show("completing", control, || self.request().one(puzzle, control))? {
            Ok(board) => self.print_board(&board, &mut task),
            Err(reason) => self.print_impossible(reason, task),
        }
    }

    fn print_all(&self, mut task: Task<'_>) -> Outcome {
        let mut completions = self.request().all(task.puzzle, task.control)?;
        while let Some(board) = completions.next() {
            self.print_board(&board?, &mut task)?;
            if completions.size_hint().0 == 0 {
                // The next board may be long in coming.
                task.out.flush()?;
            }
        }
        completions.reason().map_or(Ok(Answer::Yes), |reason| self.print_impossible(reason, task))
    }

    fn print_count(&self, Task { puzzle, origin, control, out, .. }: Task<'_>) -> Outcome {
        let (started, count) = (Instant::now(), || self.request().count(puzzle, control));
        let count = progress::show("counting", control, || forecast::watch(control, count))?;
        let (status, seconds) = (if count == 0 { "impossible" } else { "solved" }, started.elapsed().as_secs_f64());
        match self.json {
            true => out.line(origin.mark(json!({"status": status, "count": count.to_string(), "seconds": seconds})))?,
            false => out.line(count)?,
        }
        Ok(Answer::Yes)
    }

    fn print_board(&self, board: &Board, Task { origin, printer, out, .. }: &mut Task<'_>) -> Outcome {
        if self.json {
            let members = Vec::from_iter([("status", "solved".into())].into_iter().chain(origin.members()));
            out.whole(|out| printer.json(out, &members, board.n(), board.rows().iter().copied()))?;
        } else {
            printer.board(out, board.rows())?;
        }
        Ok(Answer::Yes)
    }

    fn print_impossible(&self, reason: Reason, Task { origin, out, .. }: Task<'_>) -> Outcome {
        out.record(Answer::No);
        out.write_all(self.status_line("impossible", Some(reason), origin).as_bytes())?;
        let verdict = if self.all && !self.json { "impossible" } else { "no completion exists" };
        out.say(format_args!("{verdict}: {reason}"))?;
        Ok(Answer::No)
    }

    /// A result without a board. As text, a list of boards has no place for one, nor has a lone count.
    fn status_line(&self, status: &str, reason: Option<Reason>, origin: &Origin) -> String {
        let mut result = json!({"status": status, "board": null});
        reason.inspect(|reason| result["reason"] = reason.to_string().into());
        match self.json {
            true => format!("{}\n", origin.mark(result)),
            false if self.all || self.count && self.timeout_each.is_none() => String::new(),
            false => format!("{status}\n"),
        }
    }
}
