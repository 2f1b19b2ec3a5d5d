//! Finishing a partial board.

use crate::complete::{Completer, Completion, Completions, Reason};
use crate::{Board, Control, Error, Puzzle, Result};

#[derive(Clone, Copy, Default)]
pub struct Complete {
    pub threads: Option<usize>,
    pub seed: u64,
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
        self.threads.into_iter().fold(
            Completer::new(puzzle).seed(self.seed).control(control),
            Completer::threads,
        )
    }
}
