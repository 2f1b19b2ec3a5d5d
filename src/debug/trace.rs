//! The record of one run, as `queens_runner/trace.py` makes it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Square;

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub struct Trace {
    pub steps: Vec<Step>,
    /// The queens of each different board. The first is empty.
    pub boards: Vec<Vec<Square>>,
    /// Those that returned, in that order.
    #[serde(skip_serializing)]
    pub calls: Vec<Call>,
    /// Whether the run went on past the last step.
    pub is_cut_short: bool,
    /// The variable that holds the board, if one was found.
    pub board_name: Option<String>,
    /// The line that made the board.
    pub made_on: Option<u64>,
    /// Whether the board is a list that is never reset, of which only the start counts.
    pub is_prefix: bool,
    pub is_matrix: bool,
}

/// A line that is about to run, or a function that is about to return.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Step {
    pub line: u64,
    /// How many calls are open.
    pub depth: usize,
    /// An index of [`Trace::boards`].
    pub board: usize,
    /// The variables that differ from the step before. One that is gone has no value.
    pub changes: BTreeMap<String, Option<String>>,
    #[serde(default, skip_serializing)]
    pub returns: bool,
    /// Whether the line assigns to one place of a list.
    #[serde(default, skip_serializing)]
    pub stores: bool,
    /// Whether a list of results holds the board itself.
    #[serde(default, skip_serializing)]
    pub is_stored: bool,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Call {
    pub name: String,
    /// Such as `safe(board, 2, 1)`.
    pub text: String,
    /// Its arguments that are whole numbers.
    pub numbers: Vec<i64>,
    pub first_step: usize,
    pub last_step: usize,
    pub returned: String,
    /// What it returned, if that was a yes or a no.
    pub truth: Option<bool>,
}

impl Trace {
    pub fn queens_at(&self, step: usize) -> &[Square] {
        &self.boards[self.steps[step].board]
    }

    /// Each step whose line changes the board.
    pub fn moves(&self) -> impl Iterator<Item = usize> {
        let steps = 0..self.steps.len().saturating_sub(1);
        steps.filter(|&step| self.steps[step].board != self.steps[step + 1].board)
    }

    pub fn variables_at(&self, step: usize) -> BTreeMap<String, String> {
        let mut variables = BTreeMap::new();
        for (name, value) in self.steps[..=step].iter().flat_map(|step| &step.changes) {
            match value {
                Some(value) => variables.insert(name.clone(), value.clone()),
                None => variables.remove(name),
            };
        }
        variables
    }
}
