//! Random solutions, and puzzles with exactly one.

use crate::complete::completer::Completer;
use crate::complete::outcome::Completion;
use crate::error::check_size;
use crate::random::Random;
use crate::{Board, Control, Error, Puzzle, Result, Square};

/// Makes random solutions and puzzles. The same seed gives the same result on any machine.
///
/// ```
/// use queens::complete::{Completer, Generator};
///
/// let puzzle = Generator::new(12).seed(7).puzzle()?.unwrap();
/// assert_eq!(Completer::new(&puzzle).count()?, 1);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    n: usize,
    seed: u64,
    control: Control,
}

impl Generator {
    /// The largest n of [`puzzle`](Self::puzzle). That of [`solution`](Self::solution) is [`Puzzle::MAX_N`].
    pub const MAX_PUZZLE_N: usize = 10_000;

    /// A generator for the n by n board, with seed 0.
    pub fn new(n: usize) -> Self {
        Self { n, seed: 0, control: Control::new() }
    }

    /// Chooses which result comes out.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Lets `control` stop the work, with [`Error::Stopped`], and watch it.
    pub fn control(self, control: &Control) -> Self {
        Self { control: control.clone(), ..self }
    }

    /// A random solution, or `None` for n = 2 and 3. Not every solution is equally likely.
    pub fn solution(&self) -> Result<Option<Board>> {
        self.complete(&Puzzle::new(self.n)?, &self.control)
    }

    /// A partial board that has exactly one completion, and more without any one of its queens. `None` for n = 2 and 3.
    pub fn puzzle(&self) -> Result<Option<Puzzle>> {
        check_size(self.n, 1..=Self::MAX_PUZZLE_N)?;
        let Some(solution) = self.solution()? else { return Ok(None) };
        let mut given: Vec<Square> = solution.queens().collect();
        let mut order = given.clone();
        Random::new(!self.seed).shuffle(&mut order);
        self.control.begin(Some(self.n as u64));
        let quiet = self.control.child(None);
        // A queen that is needed stays needed as others go, so one pass is enough.
        for queen in order {
            let others = given.iter().copied().filter(|&other| other != queen);
            let elsewhere = Puzzle::new(self.n)?.with_queens(others)?.with_blocked([queen])?;
            if self.complete(&elsewhere, &quiet)?.is_none() {
                given.retain(|&other| other != queen);
            }
            self.control.advance(1);
        }
        Puzzle::new(self.n)?.with_queens(given).map(Some)
    }

    fn complete(&self, puzzle: &Puzzle, control: &Control) -> Result<Option<Board>> {
        match Completer::new(puzzle).threads(1).seed(self.seed).control(control).complete()? {
            Completion::Solved(board) => Ok(Some(board)),
            Completion::Impossible(_) => Ok(None),
            Completion::Unknown => Err(Error::Stopped),
        }
    }
}
