//! A node of the outer search, and what is done to one: place forced queens, apply the bound,
//! choose a line.

use std::sync::Arc;

use super::model::Model;
use crate::bits::{BitSet, set_of};
use crate::complete::bound::scaling::{Packing, Scales};
use crate::complete::lines::Lines;
use crate::complete::tuning::{ATTACK_WEIGHT, NODE_SWEEPS, PATIENCE};
use crate::{Control, Result};

/// The steps that are charged for each open square: to load a node, for one round of forced
/// queens, and to choose a line. Steps end the team's rounds, so these can change a seed's answer.
const LOAD_STEPS: usize = 4;
const PROPAGATE_STEPS: u64 = 6;
const CHOICE_STEPS: u64 = 16;
/// Working out the bound's slack costs about as much as this many sweeps.
const SWEEPS_PER_SLACK: u64 = 2;

/// What is decided, which a node shares with its siblings.
struct Position {
    queens: Vec<u32>,
    open: BitSet,
    /// The bound's last weights, from which the next start.
    weights: Vec<f64>,
}

/// A part of the search space. Squares are indices into the model's.
#[derive(Clone)]
pub struct Node {
    position: Arc<Position>,
    /// A queen to add to the position.
    queen: Option<u32>,
    /// The estimated share of all solutions that lie here.
    pub promise: f64,
}

impl Node {
    pub fn root(model: &Model) -> Self {
        let open = set_of(model.squares.len(), 0..model.squares.len());
        let position = Position {
            queens: Vec::new(),
            open,
            weights: vec![1.0; model.lines()],
        };
        Self {
            position: Arc::new(position),
            queen: None,
            promise: 1.0,
        }
    }

    pub fn is_root(&self) -> bool {
        self.queen.is_none() && self.position.queens.is_empty()
    }

    /// A part of this node, still without promise: the solutions that hold `queens`, and otherwise
    /// use only the squares in `open`.
    pub fn part(&self, queens: Vec<u32>, open: BitSet) -> Self {
        let position = Position {
            queens,
            open,
            weights: self.position.weights.clone(),
        };
        Self {
            position: Arc::new(position),
            queen: None,
            promise: 0.0,
        }
    }
}

/// The node in hand, and working space. Nothing in it carries over from one node to the next.
pub struct Workspace<'a> {
    pub model: &'a Model,
    pub queens: Vec<u32>,
    pub open: Vec<u32>,
    /// The lines of each open square.
    pub lines: Vec<Lines>,
    /// By line: whether it got a queen since the node was loaded. Earlier queens' lines have no
    /// open squares.
    taken: Vec<bool>,
    /// By column and row: how many open squares it has.
    sizes: Vec<u32>,
    /// By square, where the rules have leaps: whether a queen leaps to it.
    is_leapt_to: Vec<bool>,
    capacities: Vec<f64>,
    scales: Scales,
    /// Each open square's chance of a queen, once the bound has run.
    chances: Vec<f64>,
}

impl<'a> Workspace<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self {
            model,
            queens: Vec::new(),
            open: Vec::new(),
            lines: Vec::new(),
            taken: vec![false; model.lines()],
            sizes: vec![0; 2 * model.size()],
            is_leapt_to: vec![false; model.leaps.len()],
            capacities: Vec::new(),
            scales: Scales::default(),
            chances: Vec::new(),
        }
    }

    /// Takes up a node and places its forced queens. Says whether it is still viable.
    pub fn load(&mut self, node: &Node, steps: &mut u64, control: &Control) -> Result<bool> {
        self.queens.clone_from(&node.position.queens);
        self.open.clear();
        node.position
            .open
            .ones()
            .for_each(|square| self.open.push(square as u32));
        self.lines.clear();
        self.lines.extend(
            self.open
                .iter()
                .map(|&square| self.model.squares[square as usize]),
        );
        self.taken.fill(false);
        self.is_leapt_to.fill(false);
        if let Some(queen) = node.queen {
            self.place(queen);
        }
        *steps += (LOAD_STEPS * self.open.len() + self.model.lines()) as u64;
        self.propagate(steps, control)
    }

    /// How many queens the loaded node lacks.
    pub fn missing(&self) -> usize {
        self.model.size() - self.queens.len()
    }

    /// The most open squares in a column or row.
    pub fn longest_line(&self) -> usize {
        self.sizes
            .iter()
            .max()
            .map_or(0, |&longest| longest as usize)
    }

    /// The children of the loaded node, the likeliest last, or `None` if the bound refutes it.
    pub fn split(
        &mut self,
        node: &Node,
        steps: &mut u64,
        control: &Control,
    ) -> Result<Option<Vec<Node>>> {
        let mut weights = node.position.weights.clone();
        if !self.bound(&mut weights, steps, control)? {
            return Ok(None);
        }
        *steps += CHOICE_STEPS * self.open.len() as u64;
        let choices = self.best_line();
        let total: f64 = choices.iter().map(|&(_, chance)| chance).sum();
        let choices = choices
            .into_iter()
            .map(|(queen, chance)| (queen, node.promise * (chance / total)));
        Ok(Some(self.children(weights, choices)))
    }

    /// The children of the loaded node on its leftmost empty column, the top row last.
    pub fn split_leftmost(&self, node: &Node) -> Vec<Node> {
        let leftmost = self.lines.iter().map(|lines| lines[0]).min();
        let mut choices: Vec<_> = self
            .lines
            .iter()
            .zip(&self.open)
            .filter(|(lines, _)| Some(lines[0]) == leftmost)
            .collect();
        choices.sort_unstable_by(|a, b| b.cmp(a));
        self.children(
            node.position.weights.clone(),
            choices.into_iter().map(|(_, &queen)| (queen, 1.0)),
        )
    }

    fn children(&self, weights: Vec<f64>, choices: impl Iterator<Item = (u32, f64)>) -> Vec<Node> {
        let open = set_of(
            self.model.squares.len(),
            self.open.iter().map(|&square| square as usize),
        );
        let position = Arc::new(Position {
            queens: self.queens.clone(),
            open,
            weights,
        });
        choices
            .map(|(queen, promise)| Node {
                position: position.clone(),
                queen: Some(queen),
                promise,
            })
            .collect()
    }

    fn place(&mut self, queen: u32) {
        for line in self.model.squares[queen as usize] {
            debug_assert!(!self.taken[line as usize], "no line has two queens");
            self.taken[line as usize] = true;
        }
        if let Some(leaps) = self.model.leaps.get(queen as usize) {
            for &target in leaps {
                self.is_leapt_to[target as usize] = true;
            }
        }
        self.queens.push(queen);
        debug_assert!(self.queens.len() <= self.model.size());
    }

    /// For the open square with this index.
    fn is_attacked(&self, index: usize) -> bool {
        let is_leapt_to = self.is_leapt_to.get(self.open[index] as usize) == Some(&true);
        self.lines[index]
            .iter()
            .fold(is_leapt_to, |attacked, &line| {
                attacked | self.taken[line as usize]
            })
    }

    /// Keeps the open squares whose index passes, and sizes the columns and rows again.
    fn retain(&mut self, keep: impl Fn(&Self, usize) -> bool) {
        self.sizes.fill(0);
        let mut len = 0;
        for index in 0..self.open.len() {
            let lines = self.lines[index];
            let is_kept = keep(self, index);
            self.open[len] = self.open[index];
            self.lines[len] = lines;
            self.sizes[lines[0] as usize] += u32::from(is_kept);
            self.sizes[lines[1] as usize] += u32::from(is_kept);
            len += usize::from(is_kept);
        }
        self.open.truncate(len);
        self.lines.truncate(len);
    }

    /// Whether every empty column and row still has a square.
    fn is_viable(&self) -> bool {
        // Each queen leaves her own column and row without squares. Any further such line is dead.
        let closed_lines = self.sizes.iter().filter(|&&size| size == 0).count();
        closed_lines == 2 * self.queens.len()
    }

    /// Places every forced queen, and says whether the position is still viable.
    fn propagate(&mut self, steps: &mut u64, control: &Control) -> Result<bool> {
        loop {
            *steps += PROPAGATE_STEPS * self.open.len() as u64;
            self.retain(|workspace, index| !workspace.is_attacked(index));
            if !self.is_viable() || !self.sizes.contains(&1) {
                return Ok(self.is_viable());
            }
            control.check()?;
            for index in 0..self.open.len() {
                let [column, row, ..] = self.lines[index];
                let is_forced = self.sizes[column as usize].min(self.sizes[row as usize]) == 1;
                if is_forced && !self.is_attacked(index) {
                    self.place(self.open[index]);
                }
            }
        }
    }

    /// Applies the bound for as long as it is closing in, and says whether the position is still
    /// viable.
    fn bound(&mut self, weights: &mut [f64], steps: &mut u64, control: &Control) -> Result<bool> {
        self.capacities.clear();
        self.capacities.resize(self.model.lines(), 0.0);
        self.lines
            .as_flattened()
            .iter()
            .for_each(|&line| self.capacities[line as usize] = 1.0);
        let packing = Packing {
            squares: &self.lines,
            families: &self.model.families,
            capacities: &self.capacities,
        };
        // The bound goes on while the slack falls fast enough. Starting from infinity gives the
        // root a second look in any case, and starting from 0 gives other nodes only one.
        let mut previous = if self.queens.is_empty() {
            f64::INFINITY
        } else {
            0.0
        };
        let slack = loop {
            self.scales.balance(packing, weights, NODE_SWEEPS, true);
            let slack = self.scales.slack(packing, weights);
            *steps += (NODE_SWEEPS as u64 + SWEEPS_PER_SLACK) * packing.sweep_steps();
            if slack < 0.0 {
                return Ok(false);
            }
            if slack > PATIENCE * (previous - slack) {
                break slack;
            }
            previous = slack;
            control.check()?;
        };
        let mut allowed = (0..self.open.len()).map(|index| self.scales.allows(index, slack));
        self.chances.clone_from(&self.scales.chances);
        self.chances.retain(|_| allowed.next() == Some(true));
        self.retain(|workspace, index| workspace.scales.allows(index, slack));
        Ok(self.is_viable())
    }

    /// After the bound: the squares and chances of the line that promises the smallest tree, the
    /// likeliest last.
    fn best_line(&self) -> Vec<(u32, f64)> {
        debug_assert_eq!(self.chances.len(), self.open.len(), "the bound has run");
        // Losing a square hurts more in a short column or row.
        let worth = |lines: &Lines| {
            lines[..2]
                .iter()
                .map(|&line| ATTACK_WEIGHT / f64::from(self.sizes[line as usize]))
                .sum::<f64>()
        };
        let mut loads = vec![0.0; self.model.lines()];
        for lines in &self.lines {
            let worth = worth(lines);
            lines.iter().for_each(|&line| loads[line as usize] += worth);
        }
        let mut costs = vec![0.0; self.sizes.len()];
        for (lines, chance) in self.lines.iter().zip(&self.chances) {
            // A queen's harm is the worth of the squares that she attacks. Her own square is in the
            // load of each of her four lines, and is taken out again.
            let load: f64 = lines.iter().map(|&line| loads[line as usize]).sum();
            let harm = load - lines.len() as f64 * worth(lines);
            let cost = chance.sqrt() / rough_exp(harm);
            lines[..2]
                .iter()
                .for_each(|&line| costs[line as usize] += cost);
        }
        let empty = (0..costs.len()).filter(|&line| self.sizes[line] > 0);
        let line = empty
            .min_by(|&a, &b| costs[a].total_cmp(&costs[b]))
            .map(|line| line as u32);
        let on_line = (0..self.open.len())
            .filter(|&index| self.lines[index][..2].iter().any(|&own| Some(own) == line));
        let mut choices: Vec<_> = on_line
            .map(|index| (self.open[index], self.chances[index]))
            .collect();
        choices.sort_by(|a, b| a.1.total_cmp(&b.1));
        choices
    }
}

/// Close enough to e^x for comparing lines: (1 + x / 32)^32, by five squarings.
#[inline(always)]
fn rough_exp(x: f64) -> f64 {
    const SQUARINGS: u32 = 5;
    let mut power = 1.0 + x / f64::from(1u32 << SQUARINGS);
    for _ in 0..SQUARINGS {
        power *= power;
    }
    power
}
