//! One depth-first search in two tiers: the bound guides it near the root, and the lanes finish
//! small positions.

use super::lanes::{Lanes, Visitor};
use super::model::Model;
use super::node::{Node, Workspace};
use crate::bits::set_of;
use crate::complete::tuning::{HANDOVER_STEPS, OVERRUN};
use crate::{Control, Result};

/// The solutions found.
#[derive(Default)]
pub struct Finds {
    pub count: u128,
    /// The search stops once it has kept this many. With 0 it only counts, and never stops.
    pub wanted: usize,
    /// The rows of the empty columns, left to right.
    pub kept: Vec<Vec<u32>>,
}

impl Finds {
    pub fn is_full(&self) -> bool {
        self.wanted > 0 && self.kept.len() >= self.wanted
    }

    fn add(&mut self, model: &Model, solution: impl Iterator<Item = u32>) {
        self.count += 1;
        if self.wanted > 0 {
            self.kept.push(model.rows_of(solution));
        }
    }
}

/// A depth-first search that can be paused. What it does depends on nothing outside it.
pub struct Searcher {
    pub stack: Vec<Node>,
    pub finds: Finds,
    pub steps: u64,
    pub nodes: u64,
    /// The promise of the nodes that are finished.
    pub finished: f64,
    /// Positions with at most this many open squares go to the lanes. It follows what they turn out
    /// to cost.
    pub handover: usize,
    /// Whether the last node fell to the bound.
    pub was_crowded: bool,
}

impl Searcher {
    pub fn new(node: Node, wanted: usize, handover: usize) -> Self {
        Self {
            stack: vec![node],
            finds: Finds {
                wanted,
                ..Finds::default()
            },
            steps: 0,
            nodes: 0,
            finished: 0.0,
            handover,
            was_crowded: false,
        }
    }

    /// Searches for about `steps` more, and at least one node.
    pub fn advance(
        &mut self,
        workspace: &mut Workspace<'_>,
        lanes: &mut Lanes,
        steps: u64,
        control: &Control,
    ) -> Result<()> {
        let end = self.steps.saturating_add(steps);
        while let Some(node) = self.stack.pop() {
            control.check()?;
            self.expand(&node, workspace, lanes, control)?;
            if self.steps >= end || self.finds.is_full() {
                break;
            }
        }
        Ok(())
    }

    fn expand(
        &mut self,
        node: &Node,
        workspace: &mut Workspace<'_>,
        lanes: &mut Lanes,
        control: &Control,
    ) -> Result<()> {
        self.was_crowded = false;
        self.nodes += 1;
        let before = self.stack.len();
        if workspace.load(node, &mut self.steps, control)? && !self.finish(node, workspace, lanes) {
            let children = workspace.split(node, &mut self.steps, control)?;
            self.was_crowded = children.is_none();
            self.stack.extend(children.into_iter().flatten());
        }
        if self.stack.len() == before {
            self.finished += node.promise;
        }
        Ok(())
    }

    /// Deals with a position that is solved or small enough for the lanes, and says whether it did.
    fn finish(&mut self, node: &Node, workspace: &Workspace<'_>, lanes: &mut Lanes) -> bool {
        let squares = workspace.open.len();
        let before = self.stack.len();
        if workspace.missing() == 0 {
            self.finds
                .add(workspace.model, workspace.queens.iter().copied());
            return true;
        }
        if squares > self.handover {
            return false;
        }
        let mut report = Report {
            searcher: self,
            node,
            workspace,
        };
        let Some(steps) = lanes.search(workspace, OVERRUN * HANDOVER_STEPS, &mut report) else {
            return false;
        };
        self.steps += steps;
        let parts = &mut self.stack[before..];
        let share = node.promise / parts.len() as f64;
        parts.iter_mut().for_each(|part| part.promise = share);
        self.adjust_handover(squares, steps);
        true
    }

    /// Moves the handover towards the size of position that costs the lanes `HANDOVER_STEPS`, now
    /// that one of so many `squares` has cost them `steps`.
    fn adjust_handover(&mut self, squares: usize, steps: u64) {
        /// A cheap position tells about the handover only if a quarter more squares would pass it.
        const NEAR_DIVISOR: usize = 4;
        /// After an overrun, the handover falls an eighth below the position that caused it.
        const OVERRUN_DIVISOR: usize = 8;
        /// Any other dear position lowers the handover by at most a sixteenth.
        const EXCESS_DIVISOR: usize = 16;

        match steps / HANDOVER_STEPS {
            0 => {
                let is_near = squares + squares / NEAR_DIVISOR > self.handover;
                self.handover += usize::from(is_near);
            }
            OVERRUN.. => self.handover = squares - squares / OVERRUN_DIVISOR,
            excess => self.handover -= (excess as usize).min(self.handover / EXCESS_DIVISOR),
        }
    }
}

/// Turns what the lanes find into solutions and nodes.
struct Report<'a> {
    searcher: &'a mut Searcher,
    node: &'a Node,
    workspace: &'a Workspace<'a>,
}

impl Visitor for Report<'_> {
    fn solution(&mut self, squares: &mut dyn Iterator<Item = usize>) -> bool {
        let solution = squares
            .map(|index| self.workspace.open[index])
            .chain(self.workspace.queens.iter().copied());
        self.searcher.finds.add(self.workspace.model, solution);
        !self.searcher.finds.is_full()
    }

    fn unfinished(&mut self, squares: &mut dyn Iterator<Item = usize>) {
        let open = set_of(
            self.workspace.model.squares.len(),
            squares.map(|index| self.workspace.open[index] as usize),
        );
        self.searcher
            .stack
            .push(self.node.part(self.workspace.queens.to_vec(), open));
    }
}
