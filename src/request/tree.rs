//! The size of the backtrack tree, counted or estimated.

use serde::{Serialize, Serializer};

use super::wire::Decimal;
use crate::classic::{self, Large};
use crate::message::messages;
use crate::{Control, Message, Result};

/// With fewer paths to a solution, the errors are themselves far too small.
const FEWEST_SOLVED: u64 = 100;
/// Up to this n the tree is so small that the paths cover it, with or without solutions.
const LARGEST_TRIVIAL_N: usize = 3;

messages! {
    Remark {
        too_few_solved(solved, probes) =
            "{solved} of the {probes} paths came to a solution, which is too few: the last levels \
             and their errors are rough, and most likely too low",
            "{probes} 条路径中只有 {solved} 条到达了解，太少了：最后几层及其误差很粗略，多半偏低";
    }
}

/// The nodes of the tree.
#[derive(Serialize)]
pub struct Counted {
    pub n: usize,
    pub nodes: Decimal,
    /// The solutions, which are the last level.
    pub count: Decimal,
    /// The nodes on each level.
    pub profile: Vec<Decimal>,
}

pub fn count(n: usize, threads: Option<usize>, control: &Control) -> Result<Counted> {
    let levels = classic::profile(n, threads, control)?;
    Ok(Counted {
        n,
        nodes: Decimal(levels.iter().sum()),
        count: Decimal(levels[n]),
        profile: levels.into_iter().map(Decimal).collect(),
    })
}

/// Random paths from the root of the tree.
pub struct Probing {
    pub n: usize,
    pub probes: u64,
    pub seed: u64,
    pub threads: Option<usize>,
}

/// What the paths tell. Each error is one standard error.
#[derive(Serialize)]
pub struct Estimated {
    pub n: usize,
    pub probes: u64,
    /// The paths that came to a solution.
    pub solved: u64,
    pub nodes_estimate: Figure,
    pub nodes_error: Figure,
    pub count_estimate: Figure,
    pub count_error: Figure,
    pub profile_estimate: Vec<Figure>,
    pub profile_error: Vec<Figure>,
}

/// It is written as a number, or past the range of a float as a decimal string.
#[derive(Clone, Copy)]
pub struct Figure(pub Large);

impl Serialize for Figure {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.to_f64() {
            number if number.is_finite() => serializer.serialize_f64(number),
            _ => serializer.collect_str(&self.0),
        }
    }
}

impl Probing {
    pub fn run(&self, control: &Control) -> Result<Estimated> {
        let tree = classic::estimate_tree(self.n, self.probes, self.seed, self.threads, control)?;
        let (nodes, nodes_error) = tree.nodes;
        let (count, count_error) = tree.levels[self.n];
        let levels = tree.levels.iter();
        Ok(Estimated {
            n: self.n,
            probes: self.probes,
            solved: tree.solved,
            nodes_estimate: Figure(nodes),
            nodes_error: Figure(nodes_error),
            count_estimate: Figure(count),
            count_error: Figure(count_error),
            profile_estimate: levels.clone().map(|&(nodes, _)| Figure(nodes)).collect(),
            profile_error: levels.map(|&(_, error)| Figure(error)).collect(),
        })
    }
}

impl Estimated {
    /// A warning, if the estimate should not be trusted.
    pub fn caution(&self) -> Option<Message> {
        let is_rough = self.solved < FEWEST_SOLVED && self.n > LARGEST_TRIVIAL_N;
        is_rough.then(|| too_few_solved(self.solved, self.probes))
    }
}
