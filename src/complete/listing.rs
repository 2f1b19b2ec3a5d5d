//! Every completion, in lexicographic order.
//!
//! Filling the columns from left to right gives that order, but searches badly. So each part of the
//! tree first goes to the exact search, in whatever order suits it: if the part has few solutions
//! they are sorted, and only if it has many is it split on its leftmost column.

use std::fmt;
use std::iter::FusedIterator;

use super::exact::model::Model;
use super::exact::node::{Node, Workspace};
use super::exact::team::Team;
use super::final_check::checked_board;
use super::outcome::Reason;
use super::tuning::{FIRST_BATCH, LARGEST_BATCH};
use crate::{Board, Control, Puzzle, Result};

/// The completions of a puzzle in lexicographic order, found as they are asked for.
///
/// If the [`Control`] is stopped, the last item is [`Error::Stopped`](crate::Error::Stopped).
pub struct Completions {
    puzzle: Puzzle,
    model: Result<Model, Reason>,
    threads: Option<usize>,
    control: Control,
    /// The parts of the tree still to do, and the solutions still to give: the next of each is
    /// last.
    parts: Vec<Node>,
    ready: Vec<Vec<u32>>,
    found: usize,
}

impl Completions {
    pub(super) fn new(
        puzzle: Puzzle,
        model: Result<Model, Reason>,
        threads: Option<usize>,
        control: Control,
    ) -> Self {
        let parts = model.iter().map(Node::root).collect();
        Self {
            puzzle,
            model,
            threads,
            control,
            parts,
            ready: Vec::new(),
            found: 0,
        }
    }

    /// Why there is no completion, once the iterator has ended without one.
    pub fn reason(&self) -> Option<Reason> {
        self.model.as_ref().err().copied()
    }

    fn advance(&mut self) -> Result<Option<Board>> {
        while self.ready.is_empty() {
            let (Ok(model), Some(part)) = (&self.model, self.parts.pop()) else {
                return Ok(None);
            };
            // Small batches bring the first solutions soon, and large ones waste less.
            let batch = self.found.clamp(FIRST_BATCH, LARGEST_BATCH);
            let mut search = Team::new(model, part.clone(), batch, self.threads);
            search.advance(u64::MAX, &self.control)?;
            if search.finds.is_full() {
                let mut workspace = Workspace::new(model);
                workspace.load(&part, &mut 0, &self.control)?;
                self.parts.extend(workspace.split_leftmost(&part));
                continue;
            }
            self.ready = search.finds.kept;
            self.ready.sort_unstable_by(|a, b| b.cmp(a));
            self.found = self.found.saturating_add(self.ready.len());
            if self.found == 0 && self.parts.is_empty() {
                self.model = Err(search.reason);
            }
        }
        self.control.check()?;
        self.ready
            .pop()
            .map(|rows| checked_board(&self.puzzle, rows, &self.control))
            .transpose()
    }
}

impl Iterator for Completions {
    type Item = Result<Board>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.advance().transpose();
        if let Some(Err(_)) = item {
            self.parts.clear();
            self.ready.clear();
        }
        item
    }

    /// The lower bound is 1 if the next item is ready, and 0 if it needs a search.
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.ready.len().min(1), None)
    }
}

impl FusedIterator for Completions {}

impl fmt::Debug for Completions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Completions")
            .field("puzzle", &self.puzzle)
            .finish_non_exhaustive()
    }
}
