//! `queens trace`

use std::io::{self, Write};

use indicatif::HumanCount;
use serde_json::{Value, json};

use crate::board::Obstacle;
use crate::classic::{Cost, Method, Search, Step, Steps};
use crate::cli::board_input::{BoardInput, Numbering, Origin};
use crate::cli::deadline::Timeout;
use crate::cli::flags::{Climbing, one_of, within};
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::{Output, note};
use crate::cli::prompt;
use crate::notation::Base;
use crate::request::boards::Purpose;
use crate::request::limits;
use crate::request::search::{Traced, attacker, list_of, steps_by_boards};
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

    /// For a local search: the same seed gives the same steps [default: a new one, which stderr names]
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
        let word = self.input.size_word();
        if word.is_some() || self.input.is_missing() && !self.input.has_notation() {
            let most = if let Traced::Local(method) = self.method {
                method.max_n()
            } else {
                Search::MAX_N
            };
            let n = prompt::argument_or_ask(word, |text| limits::Bounds("N", 1, most).parse(text))?;
            return self.trace(
                &self.input.notation.rules.empty_board(n)?,
                None,
                control,
                out,
            );
        }
        let mut is_first = true;
        let purpose = if let Traced::Local(_) = self.method {
            Purpose::Show
        } else {
            Purpose::Complete
        };
        self.input.for_each(
            (self.numbering, purpose),
            self.json,
            out,
            |puzzle, origin, out| {
                if !std::mem::take(&mut is_first) && !self.json {
                    writeln!(out)?;
                }
                self.trace(&puzzle, Some(origin), control, out)
            },
        )
    }

    fn trace(
        &self,
        puzzle: &Puzzle,
        origin: Option<&Origin>,
        control: &Control,
        out: &mut Output,
    ) -> Outcome {
        match self.method {
            Traced::Classic(method) => self.backtrack(method, puzzle, origin, control, out),
            Traced::Local(method) => self.walk(method, puzzle, origin, control, out),
        }
    }

    fn walk(
        &self,
        method: local::Method,
        board: &Puzzle,
        origin: Option<&Origin>,
        control: &Control,
        out: &mut Output,
    ) -> Outcome {
        let luck = self
            .climbing
            .with_seed(self.seed.unwrap_or_else(prompt::seed_with_note));
        let (mut steps, offset) = (
            luck.walk(method, board, control)?.steps()?,
            u32::from(self.numbering.base == Some(Base::One)),
        );
        let list =
            |steps: &local::Steps| Vec::from_iter(steps.rows().iter().map(|row| row + offset));
        if !self.json {
            writeln!(
                out,
                "start from {:?}; attacking pairs: {}",
                list(&steps),
                steps.attacks()
            )?;
        }
        for number in 1..=self.limit.unwrap_or(u64::MAX) {
            control.check()?;
            let Some(step) = steps.next() else { break };
            let answer = out.record(if step == local::Step::Stuck {
                Answer::Unknown
            } else {
                Answer::Yes
            });
            let ((from, to), attacks) = (step.squares().unzip(), steps.attacks());
            match step {
                _ if self.json => {
                    let line = json!({"step": number, "action": step.name(), "from": from, "square": to, "board": list(&steps), "attacks": attacks, "text": step.to_string()});
                    writeln!(
                        out,
                        "{}",
                        origin.iter().fold(line, |line, origin| origin.mark(line))
                    )?;
                }
                local::Step::Solution => writeln!(out, "solution: {:?}", list(&steps))?,
                _ => writeln!(out, "{step}; attacking pairs: {attacks}")?,
            }
            out.end_result()?;
            if let Some(reason) = steps.stuck() {
                out.say(reason)?;
                return Ok(answer);
            }
        }
        Ok(Answer::Yes)
    }

    fn backtrack(
        &self,
        method: Method,
        puzzle: &Puzzle,
        origin: Option<&Origin>,
        control: &Control,
        out: &mut Output,
    ) -> Outcome {
        self.climbing.with_seed(0).check_unused()?;
        let mut steps = Search::from_puzzle(method, puzzle)?.steps();
        let mut taken = 0;
        while self.limit != Some(taken) {
            control.check()?;
            let depth = steps
                .rows()
                .iter()
                .flatten()
                .count()
                .saturating_sub(puzzle.queens().len());
            let Some(step) = steps.next() else { break };
            taken += 1;
            if self.json {
                writeln!(
                    out,
                    "{}",
                    origin
                        .iter()
                        .fold(self.as_json(taken, step, &steps), |step, origin| origin
                            .mark(step))
                )?;
            } else {
                self.describe(method, step, depth, &steps, out)?;
            }
            out.end_result()?;
        }
        out.flush()?;
        if !self.json {
            let Cost {
                solutions,
                placements,
                boards,
                ..
            } = steps.cost();
            let [taken, solutions, placements, boards] =
                [taken, solutions, placements, boards].map(HumanCount);
            let state = if steps.next().is_some() {
                "stopped by --limit"
            } else {
                "nothing is left to try"
            };
            note!(
                "{state}; steps: {taken}, placements: {placements}, boards: {boards}, solutions: {solutions}"
            );
        }
        Ok(Answer::Yes)
    }

    /// Each level of the search is indented further, so that its tree shows.
    fn describe(
        &self,
        method: Method,
        step: Step,
        depth: usize,
        steps: &Steps,
        out: &mut Output,
    ) -> io::Result<()> {
        let indent = match step {
            _ if steps_by_boards(method) => 0,
            Step::BackUp(_) => 2 * (depth - 1),
            _ => 2 * depth,
        };
        write!(out, "{:indent$}", "")?;
        match step {
            Step::Solution => writeln!(
                out,
                "solution {}: {:?}",
                steps.cost().solutions,
                self.list(steps)
            ),
            Step::Discard(queen, obstacle) if steps_by_boards(method) => {
                writeln!(out, "discard {:?}: {queen} {obstacle}", self.list(steps))
            }
            _ => writeln!(out, "{step}"),
        }
    }

    /// The board as a list by column. A search fills columns, so a list by row might not hold it.
    fn list(&self, steps: &Steps) -> Vec<i64> {
        let offset = i64::from(self.numbering.base == Some(Base::One));
        list_of(steps).into_iter().map(|row| row + offset).collect()
    }

    fn as_json(&self, number: u64, step: Step, steps: &Steps) -> Value {
        let line = match step.obstacle() {
            Some(Obstacle::Queen(_, line) | Obstacle::Excluded(line)) => Some(line),
            _ => {
                if let Step::RunOut(line) = step {
                    Some(line)
                } else {
                    None
                }
            }
        };
        let cost = steps.cost();
        json!({
            "step": number,
            "action": step.name(),
            "square": step.square(),
            "attacker": attacker(step),
            "line": line.map(|line| line.to_string()),
            "board": self.list(steps),
            "placements": cost.placements.to_string(),
            "boards": cost.boards.to_string(),
            "solutions": cost.solutions.to_string(),
            "text": step.to_string(),
        })
    }
}
