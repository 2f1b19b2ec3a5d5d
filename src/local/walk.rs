//! One run of a local search.

use std::iter::FusedIterator;

use super::annealing::Annealing;
use super::genetic::Genetic;
use super::hill_climbing::HillClimbing;
use super::min_conflicts::{MinConflicts, greedy_start};
use super::mover::Mover;
use super::position::Position;
use super::{Data, Gamble, GaveUp, Method, Step, messages};
use crate::error::check_size;
use crate::random::Random;
use crate::{Board, Control, Error, Message, Puzzle, Result, memory};

/// The given queens, the position with its five lines a column, and working space.
const BYTES_PER_COLUMN: u64 = 48;
/// A step of annealing is quicker than a look at the clock, so it looks once in this many.
const ANNEALING_STEPS_PER_CHECK: u64 = 1 << 12;

/// A local search, set up on a board. The same seed gives the same steps.
#[derive(Clone, Debug)]
#[must_use]
pub struct Walk {
    method: Method,
    given: Vec<Option<u32>>,
    pub(super) seed: u64,
    sideways: u64,
    restarts: u64,
    pub(super) control: Control,
}

impl Walk {
    /// A search of the n by n board, with seed 0.
    pub fn new(method: Method, n: usize) -> Result<Self> {
        check_size(n, 1..=method.max_n())?;
        memory::require("this search", BYTES_PER_COLUMN * n as u64).map_err(Error::Refused)?;
        Ok(Self {
            method,
            given: vec![None; n],
            seed: 0,
            sideways: 0,
            restarts: 0,
            control: Control::new(),
        })
    }

    /// A search that starts with the board's queens, and fills any empty columns as it would on an
    /// empty board. Unlike a puzzle's, these queens may move.
    pub fn from_board(method: Method, board: &Puzzle) -> Result<Self> {
        board.require_standard(format!("the method {method}"))?;
        if !board.has_only_queens() {
            return messages::only_queens(method.to_string()).refuse();
        }
        let mut walk = Self::new(method, board.n())?;
        for queen in board.queens() {
            let given = &mut walk.given[queen.column as usize];
            if given.is_some() {
                return messages::shared_column(method.to_string(), queen.column).refuse();
            }
            *given = Some(queen.row);
        }
        Ok(walk)
    }

    /// Chooses the start and breaks the ties.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// For hill climbing: the most moves in a row that may leave as many attacks as before.
    pub fn sideways(self, sideways: u64) -> Self {
        Self { sideways, ..self }
    }

    /// For hill climbing: how often it may start again from a random board.
    pub fn restarts(self, restarts: u64) -> Self {
        Self { restarts, ..self }
    }

    /// Lets `control` stop the search and watch it.
    pub fn control(self, control: &Control) -> Self {
        Self {
            control: control.clone(),
            ..self
        }
    }

    /// The search at its start.
    pub fn steps(&self) -> Result<Steps> {
        self.steps_from(self.seed)
    }

    /// A solution, or `None` if the search is stuck. That does not show that there is none.
    pub fn solve(&self) -> Result<Option<Board>> {
        self.steps()?.finish(&self.control)
    }

    pub(super) fn bytes(&self) -> u64 {
        BYTES_PER_COLUMN * self.given.len() as u64
    }

    pub(super) fn steps_from(&self, seed: u64) -> Result<Steps> {
        if self.method != Method::HillClimbing && (self.sideways > 0 || self.restarts > 0) {
            return messages::only_for_climbing().refuse();
        }
        let mut random = Random::new(seed);
        let mut position = match self.method {
            Method::MinConflicts => greedy_start(&self.given, &mut random, &self.control)?,
            _ => Position::random(&self.given, &mut random),
        };
        let mover: Box<dyn Mover> = match self.method {
            Method::HillClimbing => Box::new(HillClimbing::new(self.sideways, self.restarts)),
            Method::MinConflicts => Box::new(MinConflicts::new(&position)),
            Method::Annealing => Box::new(Annealing::new()),
            Method::Genetic => Box::new(Genetic::new(&mut position, &mut random)),
        };
        Ok(Steps {
            method: self.method,
            position,
            mover,
            random,
            taken: 0,
            is_over: false,
            gave_up: None,
        })
    }
}

/// A local search, step by step. Between steps it shows its board. A clone goes on from the same
/// place.
#[derive(Debug)]
pub struct Steps {
    method: Method,
    position: Position,
    mover: Box<dyn Mover>,
    random: Random,
    taken: u64,
    is_over: bool,
    gave_up: Option<GaveUp>,
}

impl Steps {
    /// The row of each column's queen. It is a solution only where [`attacks`](Self::attacks) is 0.
    pub fn rows(&self) -> &[u32] {
        &self.position.rows
    }

    /// The pairs of queens that attack each other.
    pub fn attacks(&self) -> u64 {
        self.position.attacks
    }

    /// The steps so far, without the one that says how the search ends.
    pub fn taken(&self) -> u64 {
        self.taken
    }

    /// What the method keeps beside the board.
    pub fn data(&self) -> Data {
        self.mover.data()
    }

    /// The odds of the last step, if it was a move of annealing that adds attacks.
    pub fn gamble(&self) -> Option<Gamble> {
        self.mover.gamble().filter(|_| !self.is_over)
    }

    /// Why the search is stuck, once it is.
    pub fn gave_up(&self) -> Option<GaveUp> {
        self.gave_up
    }

    /// Goes on to the end, and returns the solution unless it is stuck.
    pub(crate) fn finish(&mut self, control: &Control) -> Result<Option<Board>> {
        let steps_per_check = match self.method {
            Method::Annealing => ANNEALING_STEPS_PER_CHECK,
            _ => 1,
        };
        while self.next().is_some() {
            if self.taken.is_multiple_of(steps_per_check) {
                control.check()?;
            }
        }
        let is_solved = self.gave_up.is_none();
        Ok(is_solved.then(|| Board::from_rows(self.rows().to_vec())))
    }

    /// Where and why the search is stuck, once it is.
    pub(crate) fn stuck(&self) -> Option<Message> {
        let reason = self.gave_up?.message();
        let method = self.method.to_string();
        Some(messages::stuck(method, self.taken, self.attacks(), reason))
    }
}

impl Iterator for Steps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.is_over {
            return None;
        }
        if self.attacks() == 0 {
            self.is_over = true;
            return Some(Step::Solution);
        }
        match self.mover.step(&mut self.position, &mut self.random) {
            Ok(step) => {
                self.taken += 1;
                Some(step)
            }
            Err(reason) => {
                self.is_over = true;
                self.gave_up = Some(reason);
                Some(Step::Stuck)
            }
        }
    }
}

impl FusedIterator for Steps {}

impl Clone for Steps {
    fn clone(&self) -> Self {
        Self {
            position: self.position.clone(),
            mover: self.mover.duplicate(),
            random: self.random.clone(),
            ..*self
        }
    }
}
