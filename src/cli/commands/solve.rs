//! `queens solve`

use std::io::Write;

use super::complete;
use crate::cli::board_input::BoardInput;
use crate::cli::board_output::BoardOutput;
use crate::cli::deadline::Timeout;
use crate::cli::flags::{Climbing, RulesFlag, Sampling, Threads, one_of, within};
use crate::cli::outcome::{Answer, Failure, Outcome};
use crate::cli::output::{Output, note};
use crate::cli::progress;
use crate::cli::prompt::{argument_or_ask, seed_with_note};
use crate::complete::{Construction, Reason};
use crate::request::complete::Complete;
use crate::request::limits;
use crate::{Board, Control, Puzzle, Rules, local};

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
    /// The board's size, asked for if missing; or with --method a board to start from, or with --rules regions a map
    #[arg(value_name = "N", allow_negative_numbers = true)]
    n: Option<String>,

    /// Find a random solution; the same seed gives the same one
    #[arg(long, value_name = "S", value_parser = within(limits::SEED), allow_negative_numbers = true)]
    seed: Option<u64>,

    #[command(flatten)]
    sampling: Sampling,

    /// Search from a full board, as a course teaches it
    #[arg(long, value_parser = one_of::<local::Method>(), ignore_case = true, conflicts_with = "uniform")]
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

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let input = BoardInput::of(self.n.as_deref(), self.rules);
        if let Some(method) = self.method {
            let board = input.size_or_board(
                limits::Bounds("N", 1, method.max_n()),
                self.output.numbering,
                out,
            )?;
            return self.search_locally(method, &board, control, out);
        }
        self.climbing.with_seed(0).check_unused()?;
        if self.rules.get() == Rules::Regions && input.size_word().is_none() {
            let Self {
                sampling,
                seed,
                threads,
                output,
                json,
                ..
            } = self;
            return complete::Args {
                input,
                sampling,
                seed,
                threads,
                output,
                json,
                ..Default::default()
            }
            .run(control, out);
        }
        let is_formula = self.seed.is_none()
            && self.sampling.get().is_none()
            && self.rules.get() == Rules::Standard;
        let sizes = if is_formula {
            limits::FORMULA_N
        } else {
            limits::PUZZLE_N
        };
        let n = argument_or_ask(self.n.as_deref(), |text| sizes.parse(text))?;
        self.output.printer(out).check_size(n)?;
        if is_formula {
            let Some(rows) = Construction::new(n)? else {
                return no_solution(&Puzzle::new(n)?, self.json, out);
            };
            let in_time = |&(column, _): &(usize, u32)| {
                (column + 1) % COLUMNS_PER_CHECK != 0 || !control.is_stopped()
            };
            return self.print(
                n,
                rows.enumerate().take_while(in_time).map(|(_, row)| row),
                out,
            );
        }
        let empty = self.rules.empty_board(n)?;
        let request = |seed| Complete {
            threads: self.threads.count,
            seed,
        };
        let search = || match self.sampling.get() {
            Some(samples) => {
                request(self.seed.unwrap_or_else(seed_with_note)).uniform(&empty, samples, control)
            }
            None => request(self.seed.unwrap_or(0))
                .one(&empty, control)
                .map(Vec::from_iter),
        };
        let boards = self.in_time(n, progress::show("solving", control, search), out)?;
        if boards.is_empty() {
            no_solution(&empty, self.json, out)
        } else {
            self.print_boards(&empty, &boards, out)
        }
    }

    fn search_locally(
        &self,
        method: local::Method,
        board: &Puzzle,
        control: &Control,
        out: &mut Output,
    ) -> Outcome {
        self.output.printer(out).check_size(board.n())?;
        let luck = self
            .climbing
            .with_seed(self.seed.unwrap_or_else(seed_with_note));
        match self.in_time(
            board.n(),
            progress::show("searching", control, || luck.solve(method, board, control)),
            out,
        )? {
            Ok(solution) => self.print_boards(board, &[solution], out),
            Err(stuck) => {
                out.record(Answer::Unknown);
                self.json
                    .then(|| without_board(board.n(), "unknown", out))
                    .transpose()?;
                note!("{stuck}");
                Ok(Answer::Unknown)
            }
        }
    }

    fn in_time<T>(&self, n: usize, result: crate::Result<T>, out: &mut Output) -> Outcome<T> {
        match result.map_err(Failure::from) {
            Err(Failure::Stopped) if self.json => {
                without_board(n, "unknown", out).and(Err(Failure::Stopped))
            }
            outcome => outcome,
        }
    }

    fn print_boards(&self, puzzle: &Puzzle, boards: &[Board], out: &mut Output) -> Outcome {
        let mut printer = self.output.printer(out);
        printer.solving(puzzle)?;
        for board in boards {
            match self.json {
                true => out
                    .whole(|out| self.print(board.n(), board.rows().iter().copied(), out))
                    .map(drop)?,
                false => printer.board(out, board.rows())?,
            }
        }
        Ok(Answer::Yes)
    }

    fn print(&self, n: usize, rows: impl Iterator<Item = u32>, out: &mut Output) -> Outcome {
        let mut printer = self.output.printer(out);
        match self.json {
            true => printer.json(
                out,
                &[("n", n.into()), ("status", "solved".into())],
                n,
                rows,
            )?,
            false => printer.stream(out, n, rows)?,
        }
        Ok(Answer::Yes)
    }
}

/// The answer for an empty board that has no solution.
pub(super) fn no_solution(empty: &Puzzle, json: bool, out: &mut Output) -> Outcome {
    let n = empty.n();
    out.record(Answer::No);
    if json {
        without_board(n, "impossible", out)?;
    }
    match empty.is_a_torus_without_solutions() {
        true => note!("no solution exists for n = {n}: {}", Reason::Torus),
        false => note!(
            "no solution exists for n = {n}: however {n} queens stand on the board, two attack each other"
        ),
    }
    Ok(Answer::No)
}

fn without_board(n: usize, status: &str, out: &mut Output) -> Outcome<()> {
    Ok(writeln!(
        out,
        "{}",
        serde_json::json!({"n": n, "status": status, "board": null})
    )?)
}
