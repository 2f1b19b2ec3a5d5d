//! The exact search, shared among threads so that their number cannot change the answer.
//!
//! A team of searchers works in rounds, each for a fixed number of steps. Between rounds the team
//! grows, and one without work takes the most promising node that another has put off. Threads only
//! decide who runs whom. A team helps on one thread too: no single bad guess near the root can hold
//! up the whole search.

use std::sync::{Mutex, PoisonError};

use super::lanes::Lanes;
use super::model::Model;
use super::node::{Node, Workspace};
use super::searcher::{Finds, Searcher};
use crate::complete::bound::prover::Prover;
use crate::complete::bound::scaling::Packing;
use crate::complete::outcome::Reason;
use crate::complete::tuning::{
    FIRST_HANDOVER, LARGEST_TEAM, LONGEST_ROUND_STEPS, MOST_STACK_BYTES, RECRUIT_STEPS, ROOT_SHARE,
    ROUND_STEPS,
};
use crate::{Control, Result, threads};

/// About the steps of a few descents of the tree, for each column and each open square.
const DESCENT_STEPS: u64 = 48;

/// A node that a searcher has put off, and that a recruit could take.
struct PutOff {
    owner: usize,
    depth: usize,
    promise: f64,
}

pub struct Team<'a> {
    model: &'a Model,
    /// For a search of the whole puzzle.
    prover: Option<Prover>,
    searchers: Vec<Searcher>,
    rounds: u64,
    /// `None` until there is enough work to ask the system.
    threads: Option<usize>,
    pub finds: Finds,
    steps: u64,
    pub nodes: u64,
    /// The estimated share of the search that is done.
    pub finished: f64,
    /// What to say if the search ends without a solution.
    pub reason: Reason,
}

impl<'a> Team<'a> {
    /// A search below `node` that stops at `wanted` solutions or a few more, or with 0 counts them
    /// all.
    pub fn new(model: &'a Model, node: Node, wanted: usize, threads: Option<usize>) -> Self {
        Self {
            model,
            prover: node.is_root().then(Prover::default),
            searchers: vec![Searcher::new(node, wanted, FIRST_HANDOVER)],
            rounds: 0,
            threads,
            finds: Finds {
                wanted,
                ..Finds::default()
            },
            steps: 0,
            nodes: 0,
            finished: 0.0,
            reason: Reason::Exhausted,
        }
    }

    /// Searches for about `steps` more, and says whether the search is over.
    pub fn advance(&mut self, steps: u64, control: &Control) -> Result<bool> {
        let end = self.steps.saturating_add(steps);
        while !self.searchers.is_empty() && !self.finds.is_full() {
            if self.steps >= end {
                return Ok(false);
            }
            if self.is_crowded(control)? {
                self.reason = Reason::Crowded;
                break;
            }
            self.round(control)?;
            self.collect(control);
            self.regroup();
        }
        Ok(true)
    }

    fn is_crowded(&mut self, control: &Control) -> Result<bool> {
        let Some(prover) = self
            .prover
            .as_mut()
            .filter(|_| self.rounds > 1 && self.finds.count == 0)
        else {
            return Ok(false);
        };
        let Model {
            squares, families, ..
        } = self.model;
        let packing = Packing {
            squares,
            families,
            capacities: &vec![1.0; self.model.lines()],
        };
        prover.refutes(packing, self.steps / ROOT_SHARE, control)
    }

    fn round(&mut self, control: &Control) -> Result<()> {
        // The root has a round to itself, which shows whether the bound alone refuted the puzzle.
        let steps = (self.rounds * ROUND_STEPS).min(LONGEST_ROUND_STEPS);
        let threads = if self.searchers.len() > 1 {
            *self.threads.insert(threads::resolve(self.threads)?)
        } else {
            1
        };
        let threads = threads.min(self.searchers.len());
        let waiting = Mutex::new(self.searchers.iter_mut());
        let next = || {
            waiting
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .next()
        };
        let work = || {
            let mut workspace = Workspace::new(self.model);
            let mut lanes = Lanes::default();
            std::iter::from_fn(next).try_for_each(|searcher| {
                searcher.advance(&mut workspace, &mut lanes, steps, control)
            })
        };
        threads::run(threads, work)
            .into_iter()
            .collect::<Result<()>>()?;
        if self.rounds == 0 && self.searchers[0].was_crowded {
            self.reason = Reason::Crowded;
        }
        self.rounds += 1;
        Ok(())
    }

    fn collect(&mut self, control: &Control) {
        for searcher in &mut self.searchers {
            let steps = std::mem::take(&mut searcher.steps);
            control.advance(steps);
            self.steps += steps;
            self.nodes += std::mem::take(&mut searcher.nodes);
            self.finished += std::mem::take(&mut searcher.finished);
            self.finds.count += std::mem::take(&mut searcher.finds.count);
            self.finds.kept.append(&mut searcher.finds.kept);
        }
    }

    fn regroup(&mut self) {
        self.searchers.retain(|searcher| !searcher.stack.is_empty());
        // A searcher should reach the bottom of the tree a few times before it has to share the
        // processor.
        let descent = DESCENT_STEPS * self.model.size() as u64 * self.model.squares.len() as u64;
        let affordable = MOST_STACK_BYTES / self.model.stack_bytes().max(1);
        let earned = self.steps / descent.max(RECRUIT_STEPS);
        let wanted = earned.min(affordable).min(LARGEST_TEAM) as usize;
        while self.searchers.len() < wanted {
            let Some(best) = self.most_promising_put_off() else {
                break;
            };
            let owner = &mut self.searchers[best.owner];
            let node = owner.stack.remove(best.depth);
            debug_assert!(!owner.stack.is_empty(), "the owner keeps its next node");
            let recruit = Searcher::new(node, self.finds.wanted, owner.handover);
            self.searchers.push(recruit);
        }
    }

    fn most_promising_put_off(&self) -> Option<PutOff> {
        let searchers = self.searchers.iter().enumerate();
        let put_off = searchers.flat_map(|(owner, searcher)| {
            // The top of each stack stays, as its searcher's next node.
            let below_top = &searcher.stack[..searcher.stack.len() - 1];
            let nodes = below_top.iter().enumerate();
            nodes.map(move |(depth, node)| PutOff {
                owner,
                depth,
                promise: node.promise,
            })
        });
        put_off.max_by(|a, b| a.promise.total_cmp(&b.promise))
    }
}
