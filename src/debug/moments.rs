//! Finds the first moment at which a traced search errs.
//!
//! Much that looks wrong is harmless: a search that tries every board builds on attacked queens all
//! the time. So each kind of error is looked for only where the verdict shows its effect.

use std::collections::{BTreeMap, HashMap, HashSet};

use itertools::Itertools;

use super::messages as say;
use super::testers::{Slip, Tester};
use super::trace::{Call, Trace};
use crate::board::Conflict;
use crate::complete::Completer;
use crate::grade::{Expect, Outcome};
use crate::program::Test;
use crate::{Board, Control, Message, Puzzle, Result, Square};

/// So many solutions are looked for in a trace.
const MOST_SOLUTIONS: usize = 200;

/// The first moment at which a program's search errs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Moment {
    /// The line, from 1.
    pub line: u64,
    /// What happens there.
    pub cause: Message,
    /// The program's variables, each as Python shows it.
    pub variables: BTreeMap<String, String>,
    /// Its board, where one was found.
    pub board: Option<Puzzle>,
    /// The number of the step in the trace.
    pub(crate) step: usize,
}

pub struct Evidence<'a> {
    pub trace: &'a Trace,
    pub test: &'a Test,
    pub source: &'a str,
    pub control: &'a Control,
}

impl Evidence<'_> {
    pub fn first_moment(&self) -> Result<Option<Moment>> {
        if self.trace.steps.is_empty() {
            return Ok(None);
        }
        let slip = self.first_slip()?.or_else(|| self.ending());
        Ok(slip.map(
            |Slip {
                 step,
                 queens,
                 cause,
             }| Moment {
                line: self.trace.steps[step].line,
                cause,
                variables: self.trace.variables_at(step),
                board: self
                    .trace
                    .board_name
                    .is_some()
                    .then(|| self.task().holding(queens)),
                step,
            },
        ))
    }

    fn task(&self) -> &Puzzle {
        &self.test.task
    }

    fn first_slip(&self) -> Result<Option<Slip>> {
        let verdict = &self.test.verdict;
        if self.trace.board_name.is_none() || verdict.outcome == Outcome::LeftoverState {
            return Ok(None);
        }
        let is_broken_off = matches!(
            verdict.outcome,
            Outcome::Crash | Outcome::Hang | Outcome::Flood
        );
        let is_count = verdict.expect == Expect::Count;
        let has_too_many = !verdict.invalid.is_empty()
            || is_count && verdict.found > verdict.expected
            || verdict.outcome == Outcome::Crash;
        let has_too_few = verdict.found < verdict.expected && !is_broken_off;
        // These spoil whatever the tests of squares see, so they come first.
        let of_the_board = [
            self.many_changed(),
            self.given_moved(),
            self.stored_changed()
                .filter(|_| !is_count && !is_broken_off),
        ];
        if let Some(slip) = earliest(of_the_board) {
            return Ok(Some(slip));
        }
        let tester = Tester::find(self.trace, self.task());
        let false_no = match &tester {
            Some(tester) if has_too_few => tester.first_false_no(self.control)?,
            _ => None,
        };
        let false_yes = tester
            .as_ref()
            .filter(|_| has_too_many)
            .and_then(Tester::first_false_yes);
        let left_behind = self
            .left_behind()
            .filter(|_| has_too_few || !verdict.invalid.is_empty());
        if let Some(slip) = earliest([false_yes, false_no, left_behind]) {
            return Ok(Some(slip));
        }
        let missed = if has_too_few { self.missed()? } else { None };
        let is_repeated =
            !verdict.repeated.is_empty() || is_count && verdict.found > verdict.expected;
        Ok(earliest([
            self.built_on_attack().filter(|_| has_too_many),
            missed,
            self.found_again().filter(|_| is_repeated),
        ]))
    }

    /// The error of this step's line, with the board after it.
    fn after(&self, step: usize, cause: Message) -> Slip {
        Slip {
            step,
            queens: self.trace.queens_at(step + 1).to_vec(),
            cause,
        }
    }

    fn at(&self, step: usize, cause: Message) -> Slip {
        Slip {
            step,
            queens: self.trace.queens_at(step).to_vec(),
            cause,
        }
    }

    fn added(&self, step: usize) -> Vec<Square> {
        let before = self.trace.queens_at(step);
        self.trace
            .queens_at(step + 1)
            .iter()
            .filter(|queen| !before.contains(queen))
            .copied()
            .collect()
    }

    fn many_changed(&self) -> Option<Slip> {
        let trace = self.trace;
        let is_a_column = |step: &usize| {
            let added = self.added(*step);
            trace.steps[*step].stores
                && added.len() == self.task().n()
                && added.iter().map(|queen| queen.column).all_equal()
        };
        let step = trace
            .moves()
            .find(is_a_column)
            .filter(|_| trace.is_matrix && self.task().n() > 1)?;
        let made_on = trace.made_on.unwrap_or(trace.steps[step].line);
        Some(self.after(
            step,
            say::changes_many(self.task().n(), trace.board_name.clone()?, made_on),
        ))
    }

    fn given_moved(&self) -> Option<Slip> {
        let has_moved_one = self
            .test
            .verdict
            .invalid
            .iter()
            .filter_map(|flawed| flawed.board.as_ref())
            .any(|board| {
                self.task()
                    .queens()
                    .iter()
                    .any(|&given| !board.has_queen(given))
            });
        self.trace
            .moves()
            .filter(|_| has_moved_one)
            .find_map(|step| {
                let is_replaced = |given: &&Square| {
                    let is_on_her_line = |queen: &Square| queen.column == given.column;
                    self.added(step)
                        .iter()
                        .any(|queen| is_on_her_line(queen) && queen != *given)
                };
                let given = self.task().queens().iter().find(is_replaced)?;
                Some(self.after(step, say::moves_given(*given)))
            })
    }

    fn stored_changed(&self) -> Option<Slip> {
        let steps = &self.trace.steps;
        let stored = steps
            .iter()
            .position(|step| step.is_stored)?
            .checked_sub(1)?;
        let change = self
            .trace
            .moves()
            .find(|&step| step > stored && steps[step].is_stored && steps[step + 1].is_stored)?;
        Some(self.at(
            stored,
            say::stored_changes(self.trace.board_name.clone()?, steps[change].line),
        ))
    }

    /// A call of the search that fails, and yet returns with more queens than it found.
    fn left_behind(&self) -> Option<Slip> {
        let trace = self.trace;
        // There, the entries past the current column are no queens.
        if trace.is_prefix {
            return None;
        }
        // A search for all solutions returns nothing, and must always leave the board as it was.
        let gives_one = self.test.verdict.expect == Expect::One;
        let has_failed = |call: &&Call| call.truth.map_or(!gives_one, |truth| !truth);
        trace.calls.iter().filter(has_failed).find_map(|call| {
            let before = trace.queens_at(call.first_step);
            let after = trace.queens_at(call.last_step);
            if after.len() <= before.len() {
                return None;
            }
            let queen = *after.iter().find(|queen| !before.contains(queen))?;
            // A list's entry does no harm if the next try overwrites it.
            let stays = trace.is_matrix || !self.is_overwritten(queen, call.last_step);
            let cause = say::leaves_behind(call.text.clone(), queen);
            (stays && self.is_recursive(&call.name)).then(|| self.at(call.last_step, cause))
        })
    }

    /// Whether another queen takes her column after this step.
    fn is_overwritten(&self, queen: Square, after: usize) -> bool {
        self.trace.moves().filter(|&step| step > after).any(|step| {
            let is_in_her_column = |new: &Square| new.column == queen.column;
            let is_gone = !self.trace.queens_at(step + 1).contains(&queen);
            is_gone && self.added(step).iter().any(is_in_her_column)
        })
    }

    fn is_recursive(&self, function: &str) -> bool {
        /// A search calls itself within so many calls.
        const SAMPLE: usize = 50;
        let calls = self.trace.calls.iter().filter(|call| call.name == function);
        let calls = Vec::from_iter(calls.take(SAMPLE));
        itertools::iproduct!(&calls, &calls).any(|(outer, inner)| {
            outer.first_step < inner.first_step && inner.last_step < outer.last_step
        })
    }

    /// The placing of an attacked queen, on the way to a full board that the program gave.
    fn built_on_attack(&self) -> Option<Slip> {
        let trace = self.trace;
        let task = self.task();
        let turned = |queens: &[Square]| {
            queens
                .iter()
                .map(|queen| Square::new(queen.row, queen.column))
                .sorted()
                .collect_vec()
        };
        let given = Vec::from_iter(
            self.test
                .verdict
                .invalid
                .iter()
                .filter_map(|flawed| flawed.board.as_ref()),
        );
        let full = trace
            .boards
            .iter()
            .filter(|queens| queens.len() == task.n())
            .count();
        // Of a count, nothing tells which full boards it took, unless it came to few.
        let takes_all = given.is_empty() && full as u128 <= self.test.verdict.found;
        let was_given = |step: &usize| {
            let queens = trace.queens_at(*step);
            let is_printed = given
                .iter()
                .any(|board| board.queens() == queens || board.queens() == turned(queens));
            (is_printed || takes_all && queens.len() == task.n())
                && !task.holding(queens.iter().copied()).check().is_valid()
        };
        let reached = trace.moves().map(|step| step + 1).find(was_given)?;
        // The earlier of its conflicts is the one whose later queen came first.
        let board = task.holding(trace.queens_at(reached).iter().copied());
        let last_step_without = |conflict: &Conflict| {
            let pair = [conflict.first, conflict.second];
            (0..reached).rfind(|&step| !is_within(&pair, trace.queens_at(step)))
        };
        let check = board.check();
        let beginnings = check
            .conflicts()
            .filter_map(|conflict| Some((last_step_without(&conflict)?, conflict)));
        let (step, conflict) = beginnings.min_by_key(|&(step, _)| step)?;
        let is_new = self.added(step).contains(&conflict.second);
        let (square, queen) = if is_new {
            (conflict.second, conflict.first)
        } else {
            (conflict.first, conflict.second)
        };
        Some(self.after(step, say::builds_on_attack(square, queen, conflict.cause)))
    }

    /// Where the search turns away from a solution that it never comes to.
    fn missed(&self) -> Result<Option<Slip>> {
        let trace = self.trace;
        let control = self.control.child(None);
        let solutions = Completer::new(self.task())
            .threads(1)
            .control(&control)
            .all()?
            .take(MOST_SOLUTIONS);
        let solutions: Vec<Board> = solutions.collect::<Result<_>>()?;
        let reached: HashSet<&[Square]> = trace.boards.iter().map(Vec::as_slice).collect();
        let queens_of = |board: &Board| Vec::from_iter(board.queens());
        let (come_to, never): (Vec<&Board>, Vec<&Board>) = solutions
            .iter()
            .partition(|board| reached.contains(&queens_of(board)[..]));
        if let Some(solution) = come_to.first().filter(|_| self.test.verdict.found == 0) {
            let step = trace
                .moves()
                .find(|&step| trace.queens_at(step) == queens_of(solution));
            return Ok(step.map(|step| self.at(step, say::overlooks(solution.to_string()))));
        }
        Ok(never
            .into_iter()
            .filter(|_| !trace.is_cut_short)
            .filter_map(|solution| self.turning_from(solution))
            .min_by_key(|slip| slip.step))
    }

    /// The search comes nearest to a solution when it holds the most of its queens and no other.
    /// It turns away at its last jump while it is that near.
    fn turning_from(&self, solution: &Board) -> Option<Slip> {
        let trace = self.trace;
        let wanted = Vec::from_iter(solution.queens());
        let on_the_way =
            (0..trace.steps.len()).filter(|&step| is_within(trace.queens_at(step), &wanted));
        let nearest = on_the_way.max_set_by_key(|&step| trace.queens_at(step).len());
        // One call deeper is the test of a square, whose jumps count too.
        let deepest = nearest.iter().map(|&step| trace.steps[step].depth).min()? + 1;
        let is_a_jump = |step: &&usize| {
            let line = self
                .source
                .lines()
                .nth(trace.steps[**step].line as usize - 1)
                .unwrap_or_default();
            trace.steps[**step].depth <= deepest
                && ["break", "return", "continue"]
                    .iter()
                    .any(|jump| line.trim_start().starts_with(jump))
        };
        let step = *nearest.iter().rfind(is_a_jump).or(nearest.last())?;
        let queens = trace.queens_at(step);
        // A search that fills the rows from the top needs the next row's queen.
        let goes_by_rows = trace.is_matrix
            && queens
                .iter()
                .all(|queen| (queen.row as usize) < queens.len());
        let needed = wanted.iter().filter(|queen| !queens.contains(queen));
        let square = needed.min_by_key(|queen| {
            if goes_by_rows {
                queen.row
            } else {
                queen.column
            }
        })?;
        Some(self.at(step, say::turns_down(*square, solution.to_string())))
    }

    fn found_again(&self) -> Option<Slip> {
        let trace = self.trace;
        let is_solution = |queens: &[Square]| {
            queens.len() == self.task().n()
                && self
                    .task()
                    .holding(queens.iter().copied())
                    .check()
                    .is_valid()
        };
        let mut seen = HashSet::new();
        let step = trace.moves().find(|&step| {
            is_solution(trace.queens_at(step + 1)) && !seen.insert(trace.steps[step + 1].board)
        })?;
        let rows = Vec::from_iter(trace.queens_at(step + 1).iter().map(|queen| queen.row));
        Some(self.after(step, say::finds_again(format!("{rows:?}"))))
    }

    /// Where a program that crashed or never ended was at last.
    fn ending(&self) -> Option<Slip> {
        let steps = &self.trace.steps;
        let verdict = &self.test.verdict;
        let error = verdict.findings[0]
            .values()
            .find(|(name, _)| *name == "error")
            .map(|(_, error)| error);
        let is_endless = matches!(verdict.outcome, Outcome::Hang | Outcome::Flood)
            || error
                .as_ref()
                .is_some_and(|error| error.starts_with("RecursionError"));
        if let Some(step) = self.first_repeated_state().filter(|_| is_endless) {
            return Some(self.at(step, say::goes_round()));
        }
        let step = steps
            .iter()
            .rposition(|step| Some(step.line) == self.test.line && !step.returns)?;
        match error {
            Some(error) => {
                (!self.trace.is_cut_short).then(|| self.at(step, say::fails_here(error)))
            }
            None => is_endless.then(|| self.at(step, say::still_running())),
        }
    }

    /// The last step of the first round, if the end of the trace is one round over and over.
    fn first_repeated_state(&self) -> Option<usize> {
        /// So many rounds alike are not taken for chance.
        const ROUNDS: usize = 20;
        let steps = &self.trace.steps;
        let mut variables = BTreeMap::new();
        let mut states = HashMap::new();
        let mut numbers = Vec::new();
        for step in steps {
            variables.extend(&step.changes);
            let next = states.len();
            let state = (
                step.line,
                Vec::from_iter(
                    variables
                        .iter()
                        .filter_map(|(name, value)| Some((*name, value.as_ref()?))),
                ),
            );
            numbers.push(*states.entry(state).or_insert(next));
        }
        // The very last steps may be the unwinding after the stop.
        let last = numbers.len().checked_sub(3)?;
        let period = last
            - numbers[..last]
                .iter()
                .rposition(|&number| number == numbers[last])?;
        let start = (period..=last)
            .rfind(|&step| numbers[step] != numbers[step - period])
            .map_or(period, |step| step + 1);
        (last + 1 - start > ROUNDS * period).then_some(start - 1)
    }
}

fn is_within(queens: &[Square], others: &[Square]) -> bool {
    queens.iter().all(|queen| others.contains(queen))
}

fn earliest<const N: usize>(slips: [Option<Slip>; N]) -> Option<Slip> {
    slips.into_iter().flatten().min_by_key(|slip| slip.step)
}
