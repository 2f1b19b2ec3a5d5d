//! The methods of local search, each described once.

use strum::{Display, IntoStaticStr, VariantArray};

use crate::choice::choice;

/// A way to improve a full board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Method {
    /// Makes the move that leaves the fewest attacks.
    HillClimbing,
    /// From a greedy start, moves an attacked queen to her least attacked row.
    MinConflicts,
    /// Makes random moves, and ever fewer of those that add attacks.
    Annealing,
    /// Breeds a population of boards.
    Genetic,
}

choice!(Method, "method of local search");

impl Method {
    /// The largest n, at which one run takes some seconds.
    pub const fn max_n(self) -> usize {
        match self {
            Self::HillClimbing | Self::Annealing | Self::Genetic => 1000,
            Self::MinConflicts => 10_000_000,
        }
    }

    /// The method in Python. A comment names the action of each line that takes a step.
    pub(crate) const fn lesson(self) -> &'static str {
        match self {
            Self::HillClimbing => include_str!("../lessons/hill_climbing.py"),
            Self::MinConflicts => include_str!("../lessons/min_conflicts.py"),
            Self::Annealing => include_str!("../lessons/annealing.py"),
            Self::Genetic => include_str!("../lessons/genetic.py"),
        }
    }
}
