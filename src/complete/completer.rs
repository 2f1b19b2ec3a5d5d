use super::counting::{self, Forced, reduction};
use super::final_check::checked_board;
use super::listing::Completions;
use super::outcome::{Completion, Effort, Halt};
use super::reduced::Reduced;
use super::strategy;
use crate::{Board, Control, Error, Puzzle, Result, threads};

/// The steps of progress for each puzzle of a sum.
const PART_STEPS: u64 = 1 << 20;

/// Finds, lists or counts the completions of a puzzle, by whichever strategy suits it.
#[derive(Clone, Debug)]
#[must_use]
pub struct Completer<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) threads: Option<usize>,
    pub(super) seed: u64,
    pub(super) control: Control,
}

impl<'a> Completer<'a> {
    /// A completer with seed 0 and no time limit, which uses every core on a hard puzzle.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            threads: None,
            seed: 0,
            control: Control::new(),
        }
    }

    /// The most threads to use. Their number never changes the answer.
    pub fn threads(self, threads: usize) -> Self {
        Self {
            threads: Some(threads),
            ..self
        }
    }

    /// Chooses which solution [`complete`](Self::complete) finds, where there are several.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Lets `control` stop the search and watch it.
    pub fn control(self, control: &Control) -> Self {
        Self {
            control: control.clone(),
            ..self
        }
    }

    /// One completion, or the reason that there is none. A stop gives [`Completion::Unknown`], not
    /// an error.
    pub fn complete(&self) -> Result<Completion> {
        self.complete_with_effort()
            .map(|(completion, _)| completion)
    }

    /// The same, with what it took.
    pub fn complete_with_effort(&self) -> Result<(Completion, Effort)> {
        let mut effort = Effort::default();
        let completion = match self.find_checked(&mut effort) {
            Ok(board) => Completion::Solved(board),
            Err(Halt::Impossible(reason)) => Completion::Impossible(reason),
            Err(Halt::Failed(Error::Stopped)) => Completion::Unknown,
            Err(Halt::Failed(error)) => return Err(error),
        };
        Ok((completion, effort))
    }

    fn find_checked(&self, effort: &mut Effort) -> Result<Board, Halt> {
        let reduced = self.reduce()?;
        let rows = strategy::find(&reduced, self.seed, self.threads, &self.control, effort)?;
        Ok(checked_board(self.puzzle, rows, &self.control)?)
    }

    /// Every completion, in lexicographic order. A board with thousands of empty columns may be
    /// refused.
    pub fn all(&self) -> Result<Completions> {
        let model = match self
            .reduce()
            .and_then(|reduced| strategy::whole_model(&reduced, &self.control))
        {
            Ok(model) => Ok(model),
            Err(Halt::Impossible(reason)) => Err(reason),
            Err(Halt::Failed(error)) => return Err(error),
        };
        Ok(Completions::new(
            self.puzzle.clone(),
            model,
            self.threads,
            self.control.clone(),
        ))
    }

    /// The number of completions. A board with thousands of empty columns may be refused.
    pub fn count(&self) -> Result<u128> {
        let rules = self.puzzle.rules();
        let has_symmetry = !rules.are_standard() && !rules.need_a_map() && self.puzzle.is_bare();
        if !has_symmetry
            || !(5..=reduction::MAX_N).contains(&self.puzzle.n())
            || self.reduce().is_err()
        {
            return self.count_by(None);
        }
        let parts = reduction::parts(self.puzzle)?;
        self.control.begin(Some(parts.len() as u64 * PART_STEPS));
        let count = |(weight, part): &(u128, Puzzle)| {
            let own = self.control.part(PART_STEPS);
            Ok(weight
                * Completer {
                    puzzle: part,
                    control: own,
                    ..*self
                }
                .count_by(None)?)
        };
        parts.iter().map(count).sum()
    }

    /// For benchmarks.
    #[doc(hidden)]
    pub fn count_by(&self, forced: Option<Forced>) -> Result<u128> {
        match self
            .reduce()
            .and_then(|reduced| counting::count(&reduced, forced, self.threads, &self.control))
        {
            Ok(count) => Ok(count),
            Err(Halt::Impossible(_)) => Ok(0),
            Err(Halt::Failed(error)) => Err(error),
        }
    }

    /// The same options for another puzzle, whose progress is not shown.
    pub(super) fn of<'b>(&self, puzzle: &'b Puzzle) -> Completer<'b> {
        Completer {
            puzzle,
            threads: self.threads,
            seed: self.seed,
            control: self.control.child(None),
        }
    }

    /// A completion if there is one, where a stop is an error.
    pub(crate) fn find(&self) -> Result<Option<Board>> {
        match self.complete()? {
            Completion::Solved(board) => Ok(Some(board)),
            Completion::Impossible(_) => Ok(None),
            Completion::Unknown => Err(Error::Stopped),
        }
    }

    pub(super) fn reduce(&self) -> Result<Reduced<'a>, Halt> {
        threads::resolve(self.threads.or(Some(1)))?;
        self.control.begin(None);
        self.control.check()?;
        Reduced::new(self.puzzle, &self.control)
    }
}
