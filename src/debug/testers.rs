//! Compares a program's test of squares with the truth, on every call.
//!
//! Nothing says which function is such a test, which square a call is about, or whether `True`
//! means safe. So every reading is tried, and the one that best fits the program's own moves is
//! taken.

use itertools::Itertools;

use super::messages as say;
use super::trace::{Call, Trace};
use crate::complete::Completer;
use crate::{Control, Message, Puzzle, Result, Square};

/// A reading must fit this share of the calls. A test that is wrong more often is not recognised.
const LEAST_AGREEMENT: f64 = 0.55;
/// At least this share of the squares that it accepts must then get a queen.
const LEAST_FOLLOWING: f64 = 0.5;
const FEWEST_CALLS: usize = 4;

/// Which square a call is about. The numbers are places among its arguments.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Subject {
    Square {
        column: usize,
        row: usize,
    },
    /// This row of the first empty column.
    NextColumn {
        row: usize,
    },
    /// This column of the first empty row.
    NextRow {
        column: usize,
    },
    /// The queen that already stands in this column.
    Placed {
        column: usize,
    },
    /// The last queen of the board.
    Last,
    WholeBoard,
}

#[derive(Clone, Copy, Debug)]
struct Reading {
    subject: Subject,
    /// What its arguments count from.
    first: i64,
    /// What it returns for a safe square.
    safe_is: bool,
}

pub struct Tester<'a> {
    trace: &'a Trace,
    task: &'a Puzzle,
    calls: Vec<&'a Call>,
    reading: Reading,
}

/// What is asked by one call.
struct Question {
    /// `None` if it is about the whole board.
    square: Option<Square>,
    others: Vec<Square>,
}

/// A call that gave the wrong answer.
pub struct Slip {
    pub step: usize,
    pub queens: Vec<Square>,
    pub cause: Message,
}

impl<'a> Tester<'a> {
    /// The function that fits best, if any is a test.
    pub fn find(trace: &'a Trace, task: &'a Puzzle) -> Option<Self> {
        let by_name = trace.calls.iter().into_group_map_by(|call| &call.name);
        let mut best: Option<(f64, Self)> = None;
        for (_, calls) in by_name.into_iter().sorted_by_key(|(name, _)| *name) {
            let only_looks = |call: &&Call| {
                let steps = &trace.steps[call.first_step..=call.last_step];
                call.truth.is_some() && steps.iter().all(|step| step.board == steps[0].board)
            };
            if calls.len() < FEWEST_CALLS
                || !calls.iter().all(only_looks)
                || calls.iter().all(|call| call.returned == "None") && calls[0].numbers.is_empty()
            {
                continue;
            }
            for reading in readings(calls[0].numbers.len()) {
                let tester = Self {
                    trace,
                    task,
                    calls: calls.clone(),
                    reading,
                };
                if let Some(fit) = tester
                    .fit()
                    .filter(|&fit| best.as_ref().is_none_or(|(best, _)| fit > *best))
                {
                    best = Some((fit, tester));
                }
            }
        }
        best.map(|(_, tester)| tester)
    }

    /// How well this reading explains the answers, and the queens that are placed after them.
    fn fit(&self) -> Option<f64> {
        /// So many calls tell enough.
        const SAMPLE: usize = 400;
        let calls = &self.calls[..self.calls.len().min(SAMPLE)];
        let mut agreeing = 0;
        let mut accepted = 0;
        let mut followed = 0;
        for call in calls {
            let question = self.question(call)?;
            let says_safe = call.truth == Some(self.reading.safe_is);
            agreeing += usize::from(says_safe == self.attack(&question).is_none());
            if says_safe {
                accepted += 1;
                let is_followed = |square| self.is_on_next_board(square, call.last_step);
                followed += usize::from(question.square.is_none_or(is_followed));
            }
        }
        let agreement = agreeing as f64 / calls.len() as f64;
        let following = match accepted {
            0 => LEAST_FOLLOWING,
            _ => followed as f64 / f64::from(accepted),
        };
        let fits = agreement >= LEAST_AGREEMENT && following >= LEAST_FOLLOWING;
        // Right answers weigh more, since a program may have a second test before it places.
        fits.then_some(agreement + following / 2.0)
    }

    /// Whether the board has a queen there when it next changes. If it never does, that may be so.
    fn is_on_next_board(&self, square: Square, step: usize) -> bool {
        let steps = &self.trace.steps[step..];
        let next = steps.iter().find(|next| next.board != steps[0].board);
        next.is_none_or(|next| self.trace.boards[next.board].contains(&square))
    }

    fn question(&self, call: &Call) -> Option<Question> {
        let queens = self.trace.queens_at(call.first_step);
        let n = self.task.n() as u32;
        let index = |place: usize| {
            u32::try_from(call.numbers.get(place)? - self.reading.first)
                .ok()
                .filter(|&index| index < n)
        };
        let first_empty = |line: fn(&Square) -> u32| {
            (0..n).find(|&index| queens.iter().all(|queen| line(queen) != index))
        };
        let square = match self.reading.subject {
            Subject::Square { column, row } => Square::new(index(column)?, index(row)?),
            Subject::NextColumn { row } => {
                Square::new(first_empty(|queen| queen.column)?, index(row)?)
            }
            Subject::NextRow { column } => {
                Square::new(index(column)?, first_empty(|queen| queen.row)?)
            }
            Subject::Placed { column } => *queens
                .iter()
                .find(|queen| Some(queen.column) == index(column))?,
            Subject::Last => *queens.last()?,
            Subject::WholeBoard => {
                return Some(Question {
                    square: None,
                    others: queens.to_vec(),
                });
            }
        };
        // In a list, the column's own entry is about to be replaced.
        let counts = |queen: &&Square| match self.trace.is_prefix {
            true => {
                queen.column < square.column
                    || self.task.has_queen(**queen) && queen.column != square.column
            }
            false => **queen != square && (self.trace.is_matrix || queen.column != square.column),
        };
        Some(Question {
            square: Some(square),
            others: queens.iter().filter(counts).copied().collect(),
        })
    }

    /// A queen, and a square that she attacks.
    fn attack(&self, question: &Question) -> Option<(Square, Square)> {
        let attacks =
            |&(queen, square): &(Square, Square)| self.task.cause(queen, square).is_some();
        match question.square {
            Some(square) => question
                .others
                .iter()
                .map(|&queen| (queen, square))
                .find(attacks),
            None => question
                .others
                .iter()
                .copied()
                .array_combinations()
                .map(|[a, b]| (a, b))
                .find(attacks),
        }
    }

    /// The first call that lets an attacked queen through, on a board that had no attack before.
    pub fn first_false_yes(&self) -> Option<Slip> {
        self.calls
            .iter()
            .filter(|call| call.truth == Some(self.reading.safe_is))
            .find_map(|call| {
                let question = self.question(call)?;
                let (queen, square) = self.attack(&question)?;
                let cause = self.task.cause(queen, square)?;
                // Another test may yet turn the square down.
                let mut later = self.trace.steps[call.last_step..]
                    .iter()
                    .map(|step| &self.trace.boards[step.board]);
                later.find(|queens| queens.contains(&queen) && queens.contains(&square))?;
                let cause = match question.square {
                    Some(_) => say::calls_safe(
                        call.text.clone(),
                        call.returned.clone(),
                        queen,
                        square,
                        cause,
                    ),
                    None => {
                        let conflict = self
                            .task
                            .holding([queen, square])
                            .check()
                            .conflicts()
                            .next()?;
                        say::calls_valid(call.text.clone(), call.returned.clone(), conflict)
                    }
                };
                Some(Slip {
                    step: call.last_step,
                    queens: [question.others, vec![square]].concat(),
                    cause,
                })
            })
    }

    /// The first call that turns down a square which a solution needs.
    pub fn first_false_no(&self, control: &Control) -> Result<Option<Slip>> {
        for call in self
            .calls
            .iter()
            .filter(|call| call.truth != Some(self.reading.safe_is))
        {
            let Some(question) = self
                .question(call)
                .filter(|question| self.attack(question).is_none())
            else {
                continue;
            };
            let queens = question
                .others
                .iter()
                .chain(&question.square)
                .chain(self.task.queens());
            let wanted = self.task.holding(queens.copied());
            let Some(solution) = Completer::new(&wanted)
                .threads(1)
                .control(&control.child(None))
                .find()?
            else {
                continue;
            };
            let cause = match question.square {
                Some(square) => say::calls_unsafe(
                    call.text.clone(),
                    call.returned.clone(),
                    square,
                    solution.to_string(),
                ),
                None if question.others.len() == self.task.n() => {
                    say::calls_invalid(call.text.clone(), call.returned.clone())
                }
                None => continue,
            };
            return Ok(Some(Slip {
                step: call.last_step,
                queens: question.others,
                cause,
            }));
        }
        Ok(None)
    }
}

fn readings(arguments: usize) -> Vec<Reading> {
    let mut subjects = Vec::new();
    for [column, row] in (0..arguments)
        .cartesian_product(0..arguments)
        .map(|(a, b)| [a, b])
    {
        if column != row {
            subjects.push(Subject::Square { column, row });
        }
    }
    for place in 0..arguments {
        subjects.extend([
            Subject::Placed { column: place },
            Subject::NextColumn { row: place },
            Subject::NextRow { column: place },
        ]);
    }
    subjects.extend([Subject::WholeBoard, Subject::Last]);
    let all = itertools::iproduct!(subjects, [0, 1], [true, false]);
    all.map(|(subject, first, safe_is)| Reading {
        subject,
        first,
        safe_is,
    })
    .collect()
}
