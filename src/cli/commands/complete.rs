//! `queens complete`

pub(super) mod forecast;

use std::io::Write;
use std::time::Duration;

use serde::Serialize;

use crate::cli::board_input::{BoardInput, Marked, Use};
use crate::cli::board_output::{BoardOutput, Printer, describe_core};
use crate::cli::deadline::{self, Timeout};
use crate::cli::flags::{Sampling, Threads, within};
use crate::cli::outcome::{Answer, Failure, Outcome};
use crate::cli::output::Output;
use crate::cli::progress;
use crate::cli::prompt::seed_with_note;
use crate::complete::{Completion, Reason};
use crate::notation::{Format, Written};
use crate::request::boards::{Origin, Purpose};
use crate::request::complete::{Complete, Stats};
use crate::request::limits;
use crate::request::wire::{Listed, Status};
use crate::{Board, Control, Puzzle};

/// A larger core is printed as JSON.
const LARGEST_DRAWN: usize = 64;

/// Finish a partial board, or prove that it cannot be done
///
/// The board may have queens in any columns, blocked squares and excluded diagonals. The result is
/// a solution, `impossible` (exit status 1, with the reason on stderr) or, if the time runs out,
/// `unknown` (exit status 3).
#[derive(clap::Args)]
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
    input: BoardInput,

    /// Print every completion, in lexicographic order
    #[arg(long, conflicts_with_all = ["count", "uniform", "samples", "seed"])]
    all: bool,

    /// With --all, stop after this many
    #[arg(long, value_name = "K", requires = "all", conflicts_with_all = ["count", "uniform", "samples", "stats"], value_parser = within(limits::LIMIT), allow_negative_numbers = true)]
    limit: Option<u64>,

    #[command(flatten)]
    sampling: Sampling,

    /// Where there is none, draw a part of the puzzle that is impossible on its own and has nothing
    /// to spare
    #[arg(long)]
    explain: bool,

    /// Print the number of completions
    #[arg(long, conflicts_with_all = ["uniform", "samples", "explain", "seed", "format"])]
    count: bool,

    /// Also give the nodes searched, what decided the puzzle, and the CPU seconds
    #[arg(long, conflicts_with_all = ["all", "count", "uniform", "samples"])]
    stats: bool,

    /// Which completion to find, where there are several [default: 0, or with --uniform a new one]
    #[arg(long, value_name = "S", value_parser = within(limits::SEED), allow_negative_numbers = true)]
    seed: Option<u64>,

    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    output: BoardOutput,

    /// Print a JSON object for each result: status (solved, impossible, unknown or error), index,
    /// and board or count
    #[arg(long, conflicts_with = "format")]
    json: bool,

    /// Give up on one puzzle after this many seconds, and go on to the next
    #[arg(long, value_name = "SECONDS", value_parser = limits::seconds, allow_negative_numbers = true)]
    timeout_each: Option<Duration>,

    #[command(flatten)]
    pub timeout: Timeout,
}

/// A line of `--json`.
#[derive(Serialize)]
struct Record<'a> {
    status: Status,
    #[serde(flatten)]
    solution: Listed,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    core: Option<Written<'a>>,
    #[serde(flatten)]
    stats: Option<Stats>,
}

impl Record<'_> {
    fn without_board(status: Status, stats: Option<Stats>) -> Self {
        Self {
            status,
            solution: Listed::nothing(),
            reason: None,
            core: None,
            stats,
        }
    }
}

/// One puzzle, and where its results go.
struct Task<'a> {
    args: &'a Args,
    puzzle: &'a Puzzle,
    origin: &'a Origin,
    control: &'a Control,
    printer: &'a mut Printer,
    out: &'a mut Output,
    stats: Option<Stats>,
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let usage = Use {
            numbering: self.output.numbering,
            purpose: Purpose::Complete,
            json: self.json,
        };
        deadline::leave_last_words(self.unknown(&Origin::default(), None));
        self.output.print(Format::List, out, |printer, out| {
            self.input.for_each(usage, out, |puzzle, origin, out| {
                deadline::leave_last_words(self.unknown(origin, None));
                let own_control = control.child(self.timeout_each);
                let mut task = Task {
                    args: &self,
                    puzzle: &puzzle,
                    origin,
                    control: &own_control,
                    printer,
                    out,
                    stats: None,
                };
                let outcome = task.answer();
                let is_unknown = matches!(outcome, Err(Failure::Stopped));
                if is_unknown && control.is_stopped() {
                    return outcome;
                }
                let next = Origin {
                    index: origin.index + 1,
                    ..Origin::default()
                };
                deadline::leave_last_words(self.unknown(&next, None));
                if is_unknown { task.give_up() } else { outcome }
            })
        })
    }

    /// The result for a puzzle whose time ran out. As text, a list of boards has no place for one,
    /// nor has a lone count or a picture.
    fn unknown(&self, origin: &Origin, stats: Option<Stats>) -> String {
        if self.json {
            let record = Marked {
                answer: Record::without_board(Status::Unknown, stats),
                origin: Some(origin),
            };
            let mut line = Vec::new();
            crate::notation::Compact::write(&record, &mut line).expect("a record is JSON");
            return format!("{}\n", String::from_utf8_lossy(&line));
        }
        let is_lone_count = self.count && self.timeout_each.is_none();
        if self.all || is_lone_count || self.output.format == Some(Format::Svg) {
            return String::new();
        }
        format!("{}\n", Status::Unknown)
    }
}

impl Task<'_> {
    fn request(&self) -> Complete {
        Complete {
            threads: self.args.threads.count,
            seed: self.args.seed.unwrap_or(0),
        }
    }

    fn answer(&mut self) -> Outcome {
        let Self {
            puzzle, control, ..
        } = *self;
        if self.args.count {
            return print_count(
                self.request(),
                puzzle,
                self.origin,
                self.args.json,
                control,
                self.out,
            );
        }
        self.printer.check_size(puzzle.n())?;
        if self.args.all {
            return progress::show("listing", control, || self.print_all());
        }
        if let Some(samples) = self.args.sampling.get() {
            let request = Complete {
                seed: self.args.seed.unwrap_or_else(seed_with_note),
                ..self.request()
            };
            let boards = progress::show("drawing", control, || {
                request.uniform(puzzle, samples, control)
            })?;
            for board in &boards {
                self.print_board(board)?;
            }
            if !boards.is_empty() {
                return Ok(Answer::Yes);
            }
        }
        let request = self.request();
        let (completion, stats) =
            progress::show("completing", control, || request.measured(puzzle, control))?;
        self.stats = self.args.stats.then_some(stats);
        let answer = match completion {
            Completion::Solved(board) => self.print_board(&board)?,
            Completion::Impossible(reason) => self.print_impossible(reason)?,
            Completion::Unknown => return Err(Failure::Stopped),
        };
        if self.args.stats && !self.args.json {
            self.out
                .say(format_args!("stats: {}", serde_json::json!(stats)))?;
        }
        Ok(answer)
    }

    fn give_up(&mut self) -> Outcome {
        self.out.record(Answer::Unknown);
        self.out
            .write_all(self.args.unknown(self.origin, self.stats).as_bytes())?;
        let number = self.origin.index + 1;
        self.out.say(format_args!(
            "board {number} took longer than --timeout-each allows"
        ))?;
        Ok(Answer::Unknown)
    }

    fn print_all(&mut self) -> Outcome {
        let mut completions = self.request().all(self.puzzle, self.control)?;
        for _ in 0..self.args.limit.unwrap_or(u64::MAX) {
            let Some(board) = completions.next() else {
                break;
            };
            self.print_board(&board?)?;
            if completions.size_hint().0 == 0 {
                // The next board may be long in coming.
                self.out.flush()?;
            }
        }
        completions
            .reason()
            .map_or(Ok(Answer::Yes), |reason| self.print_impossible(reason))
    }

    fn print_board(&mut self, board: &Board) -> Outcome {
        if self.args.json {
            let solution = Listed::new(self.puzzle, board.queens(), &self.args.output.lists());
            self.print_json(Record {
                solution,
                ..Record::without_board(Status::Solved, self.stats)
            })?;
        } else {
            self.printer.solution(self.out, self.puzzle, board)?;
        }
        Ok(Answer::Yes)
    }

    fn print_json(&mut self, answer: Record<'_>) -> Outcome<()> {
        let record = Marked {
            answer,
            origin: Some(self.origin),
        };
        Ok(self.out.whole(|out| out.json_result(&record))?)
    }

    fn print_impossible(&mut self, reason: Reason) -> Outcome {
        let explain = || self.request().core(self.puzzle, self.control);
        let core = match self.args.explain {
            true => progress::show("explaining", self.control, explain)?,
            false => None,
        };
        self.out.record(Answer::No);
        if self.args.json {
            self.print_json(Record {
                reason: Some(reason.to_string()),
                core: core.as_ref().map(Written::of),
                ..Record::without_board(Status::Impossible, self.stats)
            })?;
        } else {
            if !self.args.all {
                self.printer
                    .remark(self.out, &Status::Impossible.to_string())?;
            }
            if let Some(core) = &core {
                self.print_core(core)?;
            }
        }
        let is_unsaid = self.args.all && !self.args.json;
        let verdict = if is_unsaid {
            "impossible"
        } else {
            "no completion exists"
        };
        self.out.say(format_args!("{verdict}: {reason}"))?;
        Ok(Answer::No)
    }

    fn print_core(&mut self, core: &Puzzle) -> Outcome<()> {
        self.printer.remark(self.out, &describe_core(core))?;
        if self.args.output.format.is_some() {
            return self.printer.puzzle(self.out, core);
        }
        let format = if core.n() <= LARGEST_DRAWN {
            Format::Board
        } else {
            Format::Json
        };
        self.args
            .output
            .print(format, self.out, |printer, out| printer.puzzle(out, core))
    }
}

/// Prints the number of a puzzle's completions, and says on stderr if that will take long.
pub(super) fn print_count(
    request: Complete,
    puzzle: &Puzzle,
    origin: &Origin,
    json: bool,
    control: &Control,
    out: &mut Output,
) -> Outcome {
    let watched = || forecast::watch(control, || request.counted(puzzle, control));
    let answer = progress::show("counting", control, watched)?;
    if json {
        out.json_line(&Marked {
            answer,
            origin: Some(origin),
        })?;
    } else {
        out.line(answer.count.0)?;
    }
    Ok(Answer::Yes)
}
