//! `queens trace`

use std::io::{self, Write};

use indicatif::HumanCount;

use crate::classic::{Method, Search, Step, Steps};
use crate::cli::board_input::{BoardInput, Marked, Numbering, Use};
use crate::cli::deadline::Timeout;
use crate::cli::flags::{Climbing, one_of, within};
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::{Output, note};
use crate::cli::prompt::seed_with_note;
use crate::notation::Base;
use crate::request::boards::Origin;
use crate::request::limits;
use crate::request::search::{LocalSearch, Stuck, Traced, steps_by_boards};
use crate::request::trace::{ClassicStep, LocalStep, Trace, local_board};
use crate::{Control, Puzzle, local};

/// Follow a method's search, one step a line
#[derive(clap::Args)]
#[command(mut_args(|arg| if arg.get_id() == "board" { arg.value_name("N|BOARD").help(BOARD_HELP) } else { arg }))]
#[command(
    after_help = "N is from 1 to 32. Squares are named [column, row], from 0. Given queens stay where they are, and
attack from the first step on; but a local search may move them, and exits with 3 if it is stuck.

Examples:
  queens trace 4
  queens trace 8 --method bitmask --limit 20
  queens trace 8 --method hill-climbing --seed 3
  queens trace \"[-1,4,-1,-1,-1,-1,-1,0]\" --json"
)]
pub struct Args {
    #[command(flatten)]
    input: BoardInput,

    /// The method to follow
    #[arg(long, default_value = "backtrack", value_parser = one_of::<Traced>(), ignore_case = true)]
    method: Traced,

    /// For a local search: the same seed gives the same steps [default: a new one, which stderr
    /// names]
    #[arg(long, value_name = "S", value_parser = within(limits::SEED), allow_negative_numbers = true)]
    seed: Option<u64>,

    #[command(flatten)]
    climbing: Climbing,

    /// Stop after K steps
    #[arg(long, value_name = "K", value_parser = within(limits::LIMIT), allow_negative_numbers = true)]
    limit: Option<u64>,

    /// Print a JSON object for each step, with the board and the cost so far
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    pub timeout: Timeout,

    #[command(flatten)]
    numbering: Numbering,
}

const BOARD_HELP: &str = "The size of an empty board, asked for if missing; or a partial board as text, a file, or - for standard input";

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let request = Trace::new(
            self.method,
            self.climbing.with_seed(0),
            self.seed,
            seed_with_note,
        )?;
        let usage = Use {
            numbering: self.numbering,
            purpose: request.purpose(),
            json: self.json,
        };
        self.input
            .for_each_subject(request.sizes(), Some(usage), out, |subject, origin, out| {
                if !self.json && origin.is_some_and(|origin| origin.index > 0) {
                    writeln!(out)?;
                }
                let start = subject.into_board(self.input.notation.rules.get())?;
                match request {
                    Trace::Classic(method) => self.backtrack(method, &start, origin, control, out),
                    Trace::Local(search) => self.walk(search, &start, origin, control, out),
                }
            })
    }

    fn base(&self) -> Base {
        self.numbering.base.unwrap_or(Base::Zero)
    }

    fn walk(
        &self,
        search: LocalSearch,
        start: &Puzzle,
        origin: Option<&Origin>,
        control: &Control,
        out: &mut Output,
    ) -> Outcome {
        let mut steps = search.walk(start, control)?.steps()?;
        if !self.json {
            let board = local_board(&steps, self.base());
            writeln!(
                out,
                "start from {board:?}; attacking pairs: {}",
                steps.attacks()
            )?;
        }
        for number in 1..=self.limit.unwrap_or(u64::MAX) {
            control.check()?;
            let Some(step) = steps.next() else { break };
            let stuck = Stuck::of(&steps)?;
            let answer = out.record(match &stuck {
                None => Answer::Yes,
                Some(stuck) if stuck.is_impossible => Answer::No,
                Some(_) => Answer::Unknown,
            });
            let record = LocalStep::new(number, step, &steps, self.base());
            match step {
                _ if self.json => out.json_result(&Marked {
                    answer: record,
                    origin,
                })?,
                local::Step::Solution => writeln!(out, "solution: {:?}", record.board)?,
                _ => writeln!(out, "{}; attacking pairs: {}", record.text, record.attacks)?,
            }
            out.end_result()?;
            if let Some(stuck) = stuck {
                out.say(stuck.message)?;
                return Ok(answer);
            }
        }
        Ok(Answer::Yes)
    }

    fn backtrack(
        &self,
        method: Method,
        start: &Puzzle,
        origin: Option<&Origin>,
        control: &Control,
        out: &mut Output,
    ) -> Outcome {
        let mut steps = Search::from_puzzle(method, start)?.steps();
        let mut taken = 0;
        while self.limit != Some(taken) {
            control.check()?;
            let queens = steps.rows().iter().flatten().count();
            let depth = queens.saturating_sub(start.queens().len());
            let Some(step) = steps.next() else { break };
            taken += 1;
            let record = ClassicStep::new(taken, step, &steps, self.base());
            if self.json {
                out.json_result(&Marked {
                    answer: record,
                    origin,
                })?;
            } else {
                describe(method, step, &record, depth, out)?;
            }
        }
        out.flush()?;
        if !self.json {
            sum_up(steps, taken);
        }
        Ok(Answer::Yes)
    }
}

/// Each level of the search is indented further, so that its tree shows.
fn describe(
    method: Method,
    step: Step,
    record: &ClassicStep,
    depth: usize,
    out: &mut Output,
) -> io::Result<()> {
    let indent = match step {
        _ if steps_by_boards(method) => 0,
        Step::BackUp(_) => 2 * (depth - 1),
        _ => 2 * depth,
    };
    write!(out, "{:indent$}", "")?;
    let board = &record.board;
    match step {
        Step::Solution => writeln!(out, "solution {}: {board:?}", record.solutions.0)?,
        Step::Discard(queen, obstacle) if steps_by_boards(method) => {
            writeln!(out, "discard {board:?}: {queen} {obstacle}")?;
        }
        _ => writeln!(out, "{}", record.text)?,
    }
    out.end_result()
}

fn sum_up(mut steps: Steps, taken: u64) {
    let cost = steps.cost();
    let state = if steps.next().is_some() {
        "stopped by --limit"
    } else {
        "nothing is left to try"
    };
    note!(
        "{state}; steps: {}, placements: {}, boards: {}, solutions: {}",
        HumanCount(taken),
        HumanCount(cost.placements),
        HumanCount(cost.boards),
        HumanCount(cost.solutions),
    );
}
