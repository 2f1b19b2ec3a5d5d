//! A classic method on a board, and its solutions in order.

use std::iter::FusedIterator;

use itertools::Itertools;

use super::start::Start;
use super::{Cost, Method, Steps};
use crate::error::check_size;
use crate::{Board, Control, Puzzle, Result, Square};

/// The most solutions that are found before the first of them can be given.
const MOST_SORTED: usize = 256;

/// A classic method, set up on a board.
#[derive(Clone, Debug)]
pub struct Search {
    method: Method,
    puzzle: Puzzle,
    steps: Steps,
    control: Control,
}

impl Search {
    /// The largest n: a row is one bit of a 32-bit mask.
    pub const MAX_N: usize = super::start::MAX_N;

    /// A search of the empty n by n board.
    pub fn new(method: Method, n: usize) -> Result<Self> {
        check_size(n, 1..=Self::MAX_N)?;
        Self::from_puzzle(method, &Puzzle::new(n)?)
    }

    /// A search for the completions of a puzzle. Its queens stay put, and attack from the start.
    pub fn from_puzzle(method: Method, puzzle: &Puzzle) -> Result<Self> {
        check_size(puzzle.n(), 1..=Self::MAX_N)?;
        puzzle.require_standard(format!("the method {method}"))?;
        Ok(Self {
            method,
            puzzle: puzzle.clone(),
            steps: Steps::new(method, Start::new(puzzle)),
            control: Control::new(),
        })
    }

    /// Lets `control` stop counting and listing, and watch their steps.
    #[must_use]
    pub fn control(self, control: &Control) -> Self {
        Self {
            control: control.clone(),
            ..self
        }
    }

    /// The number of solutions.
    pub fn count(self) -> Result<u128> {
        Ok(self.cost()?.solutions.into())
    }

    /// Runs the whole search, for its solutions, placements and boards.
    pub fn cost(mut self) -> Result<Cost> {
        self.control.begin(None);
        while self.steps.seek_solution(&self.control)? {}
        Ok(self.steps.cost())
    }

    /// The solutions in lexicographic order, each found when it is asked for.
    pub fn solutions(self) -> Solutions {
        self.control.begin(None);
        Solutions {
            parts: vec![self],
            ready: vec![],
            only_fundamental: false,
        }
    }

    /// Those of the [solutions](Self::solutions) that are [fundamental](Board::is_fundamental).
    pub fn fundamental_solutions(self) -> Solutions {
        Solutions {
            only_fundamental: true,
            ..self.solutions()
        }
    }

    fn next_solution(&mut self) -> Result<Option<Board>> {
        if !self.steps.seek_solution(&self.control)? {
            return Ok(None);
        }
        let rows = self.steps.rows().into_iter().flatten().collect();
        Ok(Some(Board::from_rows(rows)))
    }

    /// All solutions, unless there are more than `most`.
    fn few_solutions(&mut self, most: usize) -> Result<Option<Vec<Board>>> {
        let mut solutions = Vec::new();
        while let Some(solution) = self.next_solution()? {
            if solutions.len() == most {
                return Ok(None);
            }
            solutions.push(solution);
        }
        Ok(Some(solutions))
    }

    /// A search for each row of the leftmost empty column, the top one last.
    fn split(&self) -> Result<Vec<Self>> {
        let start = Start::new(&self.puzzle);
        let mut parts = Vec::new();
        for row in (0..start.n).rev() {
            let queen = Square::new(start.empty_columns[0], row);
            let queens = self.puzzle.queens().iter().copied().chain([queen]);
            let part = Self::from_puzzle(self.method, &self.puzzle.holding(queens))?;
            parts.push(part.control(&self.control));
        }
        Ok(parts)
    }

    /// The steps, each taken when it is asked for.
    pub fn steps(self) -> Steps {
        self.steps
    }
}

/// The solutions of a [`Search`]. If it is stopped, the last item is
/// [`Error::Stopped`](crate::Error::Stopped).
#[derive(Clone, Debug)]
pub struct Solutions {
    /// The searches still to do, the next one last.
    parts: Vec<Search>,
    /// The solutions that are found but not yet given, the next one last.
    ready: Vec<Board>,
    only_fundamental: bool,
}

impl Solutions {
    /// A method that takes the columns in its own order has its solutions sorted. Where they are
    /// many, it is first given each queen of the leftmost empty column in turn.
    fn next_in_order(&mut self) -> Result<Option<Board>> {
        while self.ready.is_empty() {
            let Some(part) = self.parts.last_mut() else {
                break;
            };
            if part.method.description().is_in_order {
                return part.next_solution();
            }
            let smaller_parts = match part.few_solutions(MOST_SORTED)? {
                Some(solutions) => {
                    self.ready = solutions.into_iter().sorted().rev().collect();
                    vec![]
                }
                None => part.split()?,
            };
            self.parts.pop();
            self.parts.extend(smaller_parts);
        }
        Ok(self.ready.pop())
    }

    fn find_next(&mut self) -> Result<Option<Board>> {
        while let Some(board) = self.next_in_order()? {
            if !self.only_fundamental || board.is_fundamental() {
                return Ok(Some(board));
            }
            // A board whose first queen is in the lower half comes after its upside-down image, as
            // do all that follow.
            if 2 * board.rows()[0] as usize >= board.n() {
                break;
            }
        }
        Ok(None)
    }
}

impl Iterator for Solutions {
    type Item = Result<Board>;

    fn next(&mut self) -> Option<Result<Board>> {
        let next = self.find_next().transpose();
        if !matches!(next, Some(Ok(_))) {
            self.parts.clear();
            self.ready.clear();
        }
        next
    }
}

impl FusedIterator for Solutions {}
