//! `queens list`

use serde::Serialize;

use crate::classic::Method;
use crate::cli::board_input::{BoardInput, Marked, Use};
use crate::cli::board_output::{BoardOutput, Printer};
use crate::cli::deadline::Timeout;
use crate::cli::flags::{RulesFlag, one_of, within};
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::Output;
use crate::complete::Turn;
use crate::notation::Format;
use crate::request::boards::{Origin, Purpose};
use crate::request::limits;
use crate::request::list::{Boards, List, listing_method};
use crate::request::wire::Listed;
use crate::{Control, Puzzle};

/// Print every solution, in lexicographic order
#[derive(clap::Args)]
#[command(after_help = "N is from 1 to 32.

Examples:
  queens list 6
  queens list 8 --fundamental --format board
  queens list 20 --limit 3 --format plain --base 1")]
pub struct Args {
    /// The board's size, or with --rules regions a map; asked for if missing
    #[arg(value_name = "N", allow_negative_numbers = true)]
    n: Option<String>,

    /// Stop after this many solutions
    #[arg(long, value_name = "K", value_parser = within(limits::LIMIT), allow_negative_numbers = true)]
    limit: Option<u64>,

    /// Of solutions that differ only by a rotation or reflection, print the first alone
    #[arg(long)]
    fundamental: bool,

    /// Print only the solutions that this turn of the board leaves unchanged
    #[arg(long, value_name = "TURN", value_parser = one_of::<Turn>())]
    symmetry: Option<Turn>,

    #[command(flatten)]
    rules: RulesFlag,

    /// How to search: auto, or a classic method of `queens count --help`
    #[arg(long, default_value = "auto", value_parser = listing_method)]
    method: std::option::Option<Method>,

    #[command(flatten)]
    output: BoardOutput,

    /// Print a JSON object for each solution: n and board
    #[arg(long, conflicts_with = "format")]
    json: bool,

    #[command(flatten)]
    pub timeout: Timeout,
}

#[derive(Serialize)]
struct Record {
    n: usize,
    #[serde(flatten)]
    solution: Listed,
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let rules = self.rules.get();
        let request = List::new(rules, self.method, self.symmetry, self.fundamental)?;
        let input = BoardInput::of(self.n.as_deref(), self.rules);
        let usage = Use {
            numbering: self.output.numbering,
            purpose: Purpose::Complete,
            json: self.json,
        };
        let usage = rules.need_a_map().then_some(usage);
        self.output.print(Format::List, out, |printer, out| {
            input.for_each_subject(limits::SEARCH_N, usage, out, |subject, origin, out| {
                let task = subject.into_board(rules)?;
                printer.check_size(task.n())?;
                if let Some(note) = List::note(&task) {
                    out.say(note)?;
                }
                self.print(request.run(&task, control)?, &task, origin, printer, out)
            })
        })
    }

    fn print(
        &self,
        boards: Boards,
        task: &Puzzle,
        origin: Option<&Origin>,
        printer: &mut Printer,
        out: &mut Output,
    ) -> Outcome {
        let lists = self.output.lists();
        for (_, board) in (0..self.limit.unwrap_or(u64::MAX)).zip(boards) {
            let board = board?;
            if self.json {
                let answer = Record {
                    n: task.n(),
                    solution: Listed::new(task, board.queens(), &lists),
                };
                out.whole(|out| out.json_result(&Marked { answer, origin }))?;
            } else {
                printer.solution(out, task, &board)?;
            }
        }
        Ok(Answer::Yes)
    }
}
