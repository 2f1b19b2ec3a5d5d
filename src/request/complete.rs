//! Finishing a partial board.

use serde::Serialize;

use super::wire::{Decimal, Status};
use crate::clock::{self, Instant};
use crate::complete::{Completer, Completion, Completions, Effort, Reason};
use crate::{Board, Control, Error, Puzzle, Result};

#[derive(Clone, Copy, Debug, Default)]
pub struct Complete {
    pub threads: Option<usize>,
    pub seed: u64,
}

/// What a completion took.
#[derive(Clone, Copy, Serialize)]
pub struct Stats {
    #[serde(flatten)]
    pub effort: Effort,
    /// Of CPU time, on all threads together.
    pub seconds: f64,
}

/// The number of a puzzle's completions.
#[derive(Clone, Copy, Serialize)]
pub struct Counted {
    pub status: Status,
    pub count: Decimal,
    /// By the clock.
    pub seconds: f64,
}

impl Complete {
    /// A completion, or the reason that there is none.
    pub fn one(self, puzzle: &Puzzle, control: &Control) -> Result<Result<Board, Reason>> {
        match self.completer(puzzle, control).complete()? {
            Completion::Solved(board) => Ok(Ok(board)),
            Completion::Impossible(reason) => Ok(Err(reason)),
            Completion::Unknown => Err(Error::Stopped),
        }
    }

    /// The same with what it took, which is known even after a stop.
    pub fn measured(self, puzzle: &Puzzle, control: &Control) -> Result<(Completion, Stats)> {
        let completer = self.completer(puzzle, control);
        let (outcome, time) = clock::time_of_process(|| completer.complete_with_effort());
        let (completion, effort) = outcome?;
        Ok((
            completion,
            Stats {
                effort,
                seconds: time.as_secs_f64(),
            },
        ))
    }

    pub fn counted(self, puzzle: &Puzzle, control: &Control) -> Result<Counted> {
        let started = Instant::now();
        let count = self.count(puzzle, control)?;
        Ok(Counted {
            status: if count == 0 {
                Status::Impossible
            } else {
                Status::Solved
            },
            count: Decimal(count),
            seconds: started.elapsed().as_secs_f64(),
        })
    }

    pub fn all(self, puzzle: &Puzzle, control: &Control) -> Result<Completions> {
        self.completer(puzzle, control).all()
    }

    pub fn count(self, puzzle: &Puzzle, control: &Control) -> Result<u128> {
        self.completer(puzzle, control).count()
    }

    pub fn uniform(self, puzzle: &Puzzle, samples: usize, control: &Control) -> Result<Vec<Board>> {
        self.completer(puzzle, control).uniform(samples)
    }

    pub fn core(self, puzzle: &Puzzle, control: &Control) -> Result<Option<Puzzle>> {
        self.completer(puzzle, control).core()
    }

    fn completer<'a>(self, puzzle: &'a Puzzle, control: &Control) -> Completer<'a> {
        let completer = Completer::new(puzzle).seed(self.seed).control(control);
        match self.threads {
            Some(threads) => completer.threads(threads),
            None => completer,
        }
    }
}
