//! `queens solve`

use serde::Serialize;

use crate::cli::board_input::{BoardInput, Marked, Use};
use crate::cli::board_output::{BoardOutput, Printer};
use crate::cli::deadline::Timeout;
use crate::cli::flags::{Climbing, RulesFlag, Sampling, Threads, one_of, within};
use crate::cli::outcome::{Answer, Failure, Outcome};
use crate::cli::output::Output;
use crate::cli::progress;
use crate::cli::prompt::seed_with_note;
use crate::complete::Construction;
use crate::notation::{Axis, Base, Format};
use crate::request::boards::{Origin, Subject};
use crate::request::limits;
use crate::request::solve::{Options, Solved};
use crate::request::wire::{Listed, Status};
use crate::streamed::Streamed;
use crate::{Control, Error, Puzzle, Square, local};

/// Columns of a streamed solution between looks at the clock.
const COLUMNS_PER_CHECK: usize = 1 << 16;

/// Print one solution: by formula, at random, or by local search
#[derive(clap::Args)]
#[command(
    after_help = "N is at most 1e9, or 1e8 with --seed. For 2 and 3 there is no solution, and the exit status is 1.
A local search that is stuck prints no board, and the exit status is 3.

Examples:
  queens solve 8
  queens solve 12 --seed 7 --format board
  queens solve 8 --uniform --samples 100
  queens solve 8 --method hill-climbing --sideways 100 --seed 1
  queens solve 1e6 --seed 1 | queens check - --complete"
)]
pub struct Args {
    /// The board's size, asked for if missing; or with --method a board to start from, or with
    /// --rules regions a map
    #[arg(value_name = "N", allow_negative_numbers = true)]
    n: Option<String>,

    /// Find a random solution; the same seed gives the same one
    #[arg(long, value_name = "S", value_parser = within(limits::SEED), allow_negative_numbers = true)]
    seed: Option<u64>,

    #[command(flatten)]
    sampling: Sampling,

    /// Search from a full board, as a course teaches it
    #[arg(long, value_parser = one_of::<local::Method>(), ignore_case = true, conflicts_with_all = ["uniform", "samples"])]
    method: Option<local::Method>,

    #[command(flatten)]
    climbing: Climbing,

    #[command(flatten)]
    rules: RulesFlag,

    #[command(flatten)]
    threads: Threads,

    #[command(flatten)]
    output: BoardOutput,

    /// Print a JSON object: n, status and board
    #[arg(long, conflicts_with = "format")]
    json: bool,

    #[command(flatten)]
    pub timeout: Timeout,
}

/// A line of `--json`.
#[derive(Serialize)]
pub(super) struct Record<T = Listed> {
    n: usize,
    status: Status,
    #[serde(flatten)]
    solution: T,
}

#[derive(Serialize)]
#[serde(bound = "I: Iterator<Item = u32>")]
struct StreamedBoard<I> {
    board: Streamed<I>,
}

impl Record {
    pub(super) fn without_board(n: usize, status: Status) -> Self {
        Self {
            n,
            status,
            solution: Listed::nothing(),
        }
    }
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let options = Options {
            rules: self.rules.get(),
            seed: self.seed,
            samples: self.sampling.get(),
            method: self.method,
            climbing: self.climbing.with_seed(0),
            threads: self.threads.count,
        };
        let request = options.request(seed_with_note)?;
        let input = BoardInput::of(self.n.as_deref(), self.rules);
        let usage = request.purpose().map(|purpose| Use {
            numbering: self.output.numbering,
            purpose,
            json: self.json,
        });
        self.output.print(Format::List, out, |printer, out| {
            input.for_each_subject(request.sizes(), usage, out, |subject, origin, out| {
                let n = match &subject {
                    Subject::Size(n) => *n,
                    Subject::Board(board) => board.n(),
                };
                printer.check_size(n)?;
                let solved = progress::show("solving", control, || request.run(subject, control));
                if self.json && matches!(solved, Err(Error::Stopped)) {
                    out.json_line(&Marked {
                        answer: Record::without_board(n, Status::Unknown),
                        origin,
                    })?;
                }
                self.print(solved?, origin, control, printer, out)
            })
        })
    }

    fn print(
        &self,
        solved: Solved,
        origin: Option<&Origin>,
        control: &Control,
        printer: &mut Printer,
        out: &mut Output,
    ) -> Outcome {
        let (answer, record, why) = match solved {
            Solved::Streamed { n, rows } => return self.stream(n, rows, control, printer, out),
            Solved::Boards { task, boards } => {
                for board in boards {
                    if self.json {
                        self.print_json(&task, board.queens(), origin, out)?;
                    } else {
                        printer.solution(out, &task, &board)?;
                    }
                }
                return Ok(Answer::Yes);
            }
            Solved::Impossible { n, why } => (
                Answer::No,
                Record::without_board(n, Status::Impossible),
                why,
            ),
            Solved::Stuck { n, why } => (
                Answer::Unknown,
                Record::without_board(n, Status::Unknown),
                why,
            ),
        };
        out.record(answer);
        if self.json {
            out.json_line(&Marked {
                answer: record,
                origin,
            })?;
        }
        out.say(why)?;
        Ok(answer)
    }

    fn print_json(
        &self,
        task: &Puzzle,
        queens: impl Iterator<Item = Square>,
        origin: Option<&Origin>,
        out: &mut Output,
    ) -> Outcome<()> {
        let solution = Listed::new(task, queens, &self.output.lists());
        let answer = Record {
            n: task.n(),
            status: Status::Solved,
            solution,
        };
        Ok(out.whole(|out| out.json_result(&Marked { answer, origin }))?)
    }

    fn stream(
        &self,
        n: usize,
        rows: Construction,
        control: &Control,
        printer: &mut Printer,
        out: &mut Output,
    ) -> Outcome {
        let in_time = |&(column, _): &(usize, u32)| {
            (column + 1) % COLUMNS_PER_CHECK != 0 || !control.is_stopped()
        };
        let numbering = self.output.numbering;
        if self.json && numbering.by == Some(Axis::Row) {
            self.print_json(
                &Puzzle::new(n)?,
                (0..).zip(rows).map(Square::from),
                None,
                out,
            )?;
            return Ok(Answer::Yes);
        }
        let rows = rows.enumerate().take_while(in_time).map(|(_, row)| row);
        if !self.json {
            printer.stream(out, n, rows)?;
            return Ok(Answer::Yes);
        }
        let first = numbering.base.map_or(0, Base::first);
        let solution = StreamedBoard {
            board: Streamed::new(n, rows.map(|row| row + first)),
        };
        match out.json_line(&Record {
            n,
            status: Status::Solved,
            solution,
        }) {
            Err(_) if control.is_stopped() => Err(Failure::Stopped),
            printed => Ok(printed.map(|()| Answer::Yes)?),
        }
    }
}
