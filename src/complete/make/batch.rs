//! Many different puzzles. Tries are numbered and taken in order, so threads cannot change the
//! result.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use super::recipe::{Generated, Recipe};
use crate::clock::Instant;
use crate::random::mix;
use crate::{Board, Control, Result, Square, threads};

/// Tries are made in waves, which grow while they are quicker than this. So threads are seldom
/// started, and yet each puzzle comes out soon after it is found.
const WAVE_TIME: Duration = Duration::from_millis(20);
const LARGEST_WAVE: usize = 4096;
/// After so many tries in a row whose solution was used, for each solution that was, all are taken
/// to be used, and may come again.
const TRIES_FOR_A_NEW_ANSWER: usize = 30;

/// The puzzles of a [`Generator`](crate::complete::Generator). After a stop, the last item is an
/// error.
#[derive(Debug)]
pub struct Puzzles {
    recipe: Recipe,
    seed: u64,
    threads: usize,
    control: Control,
    left: usize,
    /// The number of the next try that is looked at.
    next_try: u64,
    wave: usize,
    ready: VecDeque<Try>,
    /// Tries since the last new puzzle that gave none, and those that had a used solution.
    misses: usize,
    repeats: usize,
    seen: HashSet<(Vec<Square>, Vec<String>)>,
    used_answers: HashSet<Board>,
}

#[derive(Debug)]
struct Try {
    answer: Option<Board>,
    made: Option<Generated>,
}

impl Puzzles {
    pub(super) fn new(
        recipe: Recipe,
        left: usize,
        seed: u64,
        threads: Option<usize>,
        control: &Control,
    ) -> Result<Self> {
        recipe.check()?;
        control.begin(Some(left as u64 * recipe.n as u64).filter(|_| left < u32::MAX as usize));
        Ok(Self {
            recipe,
            seed,
            threads: threads::resolve(threads)?,
            control: control.clone(),
            left,
            next_try: 0,
            wave: 1,
            ready: VecDeque::new(),
            misses: 0,
            repeats: 0,
            seen: HashSet::new(),
            used_answers: HashSet::new(),
        })
    }

    fn try_more(&mut self) -> Result<()> {
        let started = Instant::now();
        // The first try at a single puzzle shows its own progress.
        let is_only = self.next_try == 0 && self.left == 1;
        let control = if is_only {
            self.control.clone()
        } else {
            self.control.child(None)
        };
        let wanted = self.left.max(self.misses + self.repeats);
        let tries = self.wave.max(self.threads).min(wanted);
        let made = threads::map(self.threads, tries, |index| {
            self.attempt(self.next_try + index as u64, &control)
        })?;
        self.ready.extend(made);
        let is_quick = started.elapsed() < WAVE_TIME;
        self.wave = if is_quick { 2 * tries } else { tries / 2 }.min(LARGEST_WAVE);
        Ok(())
    }

    fn attempt(&self, number: u64, control: &Control) -> Result<Try> {
        let seed = match number {
            0 => self.seed,
            _ => mix(mix(self.seed).wrapping_add(number)),
        };
        let answer = self.recipe.answer(seed, control)?;
        let made = if self.is_used(&answer) {
            None
        } else {
            self.recipe.attempt(seed, control)?
        };
        Ok(Try { answer, made })
    }

    fn is_used(&self, answer: &Option<Board>) -> bool {
        answer
            .as_ref()
            .is_some_and(|answer| self.used_answers.contains(answer))
    }

    /// The try's puzzle, if it is new.
    fn judge(&mut self, Try { answer, made }: Try) -> Option<Generated> {
        self.next_try += 1;
        let is_used = self.is_used(&answer);
        let is_new = |made: &Generated| {
            !is_used
                && self
                    .seen
                    .insert((made.puzzle.queens().to_vec(), made.puzzle.regions()))
        };
        if let Some(made) = made.filter(is_new) {
            self.used_answers.extend(answer);
            self.misses = 0;
            self.repeats = 0;
            return Some(made);
        }
        if !is_used {
            self.misses += 1;
            return None;
        }
        self.repeats += 1;
        if self.repeats > TRIES_FOR_A_NEW_ANSWER * self.used_answers.len() {
            self.used_answers.clear();
            self.repeats = 0;
            // Those tries left out the solutions that were used, so they are made again.
            self.ready.clear();
        }
        None
    }
}

impl Iterator for Puzzles {
    type Item = Result<Generated>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.left > 0 && self.misses < self.recipe.patience(self.seen.len()) {
            if self.ready.is_empty()
                && let Err(error) = self.try_more()
            {
                self.left = 0;
                return Some(Err(error));
            }
            let next = self.ready.pop_front()?;
            if let Some(made) = self.judge(next) {
                self.left -= 1;
                self.control.advance(self.recipe.n as u64);
                return Some(Ok(made));
            }
        }
        None
    }
}
