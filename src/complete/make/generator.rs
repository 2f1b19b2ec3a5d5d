//! Random solutions, and puzzles with exactly one.

use super::batch::Puzzles;
use super::recipe::{self, Recipe};
use crate::complete::completer::Completer;
use crate::complete::logic::Difficulty;
use crate::{Board, Control, Puzzle, Result, Rules};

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
    recipe: Recipe,
    seed: u64,
    threads: Option<usize>,
    control: Control,
}

impl Generator {
    /// The largest n of [`puzzle`](Self::puzzle). That of [`solution`](Self::solution) is
    /// [`Puzzle::MAX_N`].
    pub const MAX_PUZZLE_N: usize = recipe::MAX_N;

    /// A generator for the n by n board, with seed 0.
    pub fn new(n: usize) -> Self {
        Self {
            recipe: Recipe::new(n),
            seed: 0,
            threads: None,
            control: Control::new(),
        }
    }

    /// Chooses which result comes out.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Plays by other rules. Under those of regions, each puzzle has a map of its own.
    pub fn rules(self, rules: Rules) -> Self {
        Self {
            recipe: Recipe {
                rules,
                ..self.recipe
            },
            ..self
        }
    }

    /// Makes only puzzles of this difficulty.
    pub fn difficulty(self, difficulty: impl Into<Option<Difficulty>>) -> Self {
        Self {
            recipe: Recipe {
                difficulty: difficulty.into(),
                ..self.recipe
            },
            ..self
        }
    }

    /// Makes only puzzles with so many given queens, even if some are to spare.
    pub fn givens(self, givens: impl Into<Option<usize>>) -> Self {
        Self {
            recipe: Recipe {
                givens: givens.into(),
                ..self.recipe
            },
            ..self
        }
    }

    /// Makes boards on which no queens attack each other, and which yet have no completion.
    pub fn impossible(self, is_impossible: bool) -> Self {
        Self {
            recipe: Recipe {
                is_impossible,
                ..self.recipe
            },
            ..self
        }
    }

    /// Places the [`givens`](Self::givens) at random on safe squares, and takes each board as it
    /// comes, with any number of completions. These are the instances of Gent, Jefferson and
    /// Nightingale.
    pub fn random(mut self, is_random: bool) -> Self {
        self.recipe.is_random = is_random;
        self
    }

    /// The most threads that [`puzzles`](Self::puzzles) uses. Their number never changes the
    /// result.
    pub fn threads(self, threads: impl Into<Option<usize>>) -> Self {
        Self {
            threads: threads.into(),
            ..self
        }
    }

    /// Lets `control` stop the work, with [`Error::Stopped`], and watch it.
    pub fn control(self, control: &Control) -> Self {
        Self {
            control: control.clone(),
            ..self
        }
    }

    /// A random solution, or `None` for n = 2 and 3. Not every solution is equally likely.
    pub fn solution(&self) -> Result<Option<Board>> {
        let empty = Puzzle::new(self.recipe.n)?.with_rules(self.recipe.rules)?;
        Completer::new(&empty)
            .threads(1)
            .seed(self.seed)
            .control(&self.control)
            .find()
    }

    /// A partial board that has exactly one completion, and more without any one of its queens,
    /// unless the options ask for another kind. `None` if none is found, as for n = 2 and 3.
    pub fn puzzle(&self) -> Result<Option<Puzzle>> {
        let first = self
            .puzzles(1)
            .and_then(|mut puzzles| puzzles.next().transpose());
        Ok(first?.map(|made| made.puzzle))
    }

    /// Up to `wanted` different puzzles. Their solutions differ too, while there are enough.
    ///
    /// They end sooner once many tries in a row have found no new one, which does not prove that
    /// there is none.
    pub fn puzzles(&self, wanted: usize) -> Result<Puzzles> {
        Puzzles::new(self.recipe, wanted, self.seed, self.threads, &self.control)
    }
}
