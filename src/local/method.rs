//! The methods of local search, each described once.

use crate::choice::choices;

choices! {
    /// A way to improve a full board.
    #[non_exhaustive]
    Method, "method of local search" {
        /// Makes the move that leaves the fewest attacks.
        HillClimbing = "hill-climbing",
        /// From a greedy start, moves an attacked queen to her least attacked row.
        MinConflicts = "min-conflicts",
        /// Makes random moves, and ever fewer of those that add attacks.
        Annealing = "annealing",
        /// Breeds a population of boards.
        Genetic = "genetic",
    }
}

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
            Self::HillClimbing => include_str!("../../web/page/python/hill_climbing.py"),
            Self::MinConflicts => include_str!("../../web/page/python/min_conflicts.py"),
            Self::Annealing => include_str!("../../web/page/python/annealing.py"),
            Self::Genetic => include_str!("../../web/page/python/genetic.py"),
        }
    }
}
