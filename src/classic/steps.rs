//! A search that pauses after each step.

use std::iter::FusedIterator;

use super::source::{STEPS_PER_LOOK, Source};
use super::start::Start;
use super::{Cost, Data, Method, Pick, Step};
use crate::{Control, Result};

/// A search, step by step. Between steps it shows the board and the cost so far. A clone goes on
/// from the same place.
///
/// ```
/// use queens::classic::{Method, Search};
///
/// let mut steps = Search::new(Method::Backtrack, 4)?.steps();
/// assert_eq!(steps.next().unwrap().to_string(), "place a queen on [0, 0]");
/// assert_eq!(steps.next().unwrap().to_string(), "try [1, 0]: it is attacked by the queen on [0, 0] along row 0");
/// assert_eq!(steps.rows(), [Some(0), None, None, None]);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Debug)]
pub struct Steps(Box<dyn Source>);

impl Steps {
    pub(super) fn new(method: Method, start: Start) -> Self {
        if let Some(step) = start.only_step() {
            return Self(Box::new(Settled {
                given: start.given,
                step: Some(step),
                cost: Cost::default(),
            }));
        }
        Self((method.description().start)(start))
    }

    /// The row of each column's queen after the last step, given queens included.
    pub fn rows(&self) -> Vec<Option<u32>> {
        self.0.rows()
    }

    /// The method's own data after the last step.
    pub fn data(&self) -> Data {
        self.0.data()
    }

    /// Why the newest queen on the board went to her column or row. Only MRV and dancing links
    /// choose, so it is `None` for the others.
    pub fn pick(&self) -> Option<Pick> {
        self.0.pick()
    }

    /// What the steps so far have found and spent.
    pub fn cost(&self) -> Cost {
        self.0.cost()
    }

    /// For a method whose steps are full boards: the step at which each of its queens came to her
    /// square.
    pub(crate) fn arrivals(&self) -> Option<Vec<u64>> {
        self.0.arrivals()
    }

    /// Takes up to `most` further steps at once that are just like the last, if it can, and returns
    /// their number.
    pub(crate) fn repeat_step(&mut self, most: u64) -> u64 {
        self.0.repeat_step(most)
    }

    /// Steps on to the next solution, and says whether there was one.
    pub(super) fn seek_solution(&mut self, control: &Control) -> Result<bool> {
        loop {
            control.check()?;
            match self.0.seek() {
                Some(found) => return Ok(found),
                None => control.advance(STEPS_PER_LOOK.into()),
            }
        }
    }
}

impl Clone for Steps {
    fn clone(&self) -> Self {
        Self(self.0.duplicate())
    }
}

impl Iterator for Steps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.0.step()
    }
}

impl FusedIterator for Steps {}

/// A puzzle whose given queens settle it in one step.
#[derive(Clone, Debug)]
struct Settled {
    given: Vec<Option<u32>>,
    step: Option<Step>,
    cost: Cost,
}

impl Source for Settled {
    fn step(&mut self) -> Option<Step> {
        let step = self.step.take()?;
        self.cost.solutions = u64::from(step == Step::Solution);
        self.cost.boards = u64::from(!self.given.contains(&None));
        Some(step)
    }

    fn rows(&self) -> Vec<Option<u32>> {
        self.given.clone()
    }

    fn cost(&self) -> Cost {
        self.cost
    }
}
