use std::fmt;

use super::position::Position;
use crate::Square;
use crate::random::Random;

/// One step of a local search. It prints as a sentence. The last is always `Solution` or `Stuck`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// A queen goes from the first square to the second.
    Move(Square, Square),
    /// Likewise, with as many attacks as before, since no move leaves fewer.
    Sideways(Square, Square),
    /// Such a move would add attacks, and is not made.
    Refuse(Square, Square),
    /// The search starts again from a random board.
    Restart,
    /// Children replace the population.
    Breed,
    /// The board is a solution.
    Solution,
    /// The search gives up. Its board is no solution, and nothing is known of whether there is one.
    Stuck,
}

/// What a method keeps beside the board.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Data {
    /// Nothing.
    None,
    /// The temperature of annealing.
    Temperature(f64),
    /// The population, of which the board is the fittest.
    Generation(Generation),
}

/// A method under way.
pub(super) trait Mover: fmt::Debug + Send + Sync {
    /// Takes a step from a position that has attacks, unless it is stuck.
    fn step(&mut self, position: &mut Position, random: &mut Random) -> Option<Step>;

    fn data(&self) -> Data {
        Data::None
    }

    fn duplicate(&self) -> Box<dyn Mover>;
}

impl Step {
    /// A word for the kind of step.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Move(..) => "move",
            Self::Sideways(..) => "sideways",
            Self::Refuse(..) => "refuse",
            Self::Restart => "restart",
            Self::Breed => "breed",
            Self::Solution => "solution",
            Self::Stuck => "stuck",
        }
    }

    /// Where its queen comes from, and where she goes or would go.
    pub const fn squares(self) -> Option<(Square, Square)> {
        match self {
            Self::Move(from, to) | Self::Sideways(from, to) | Self::Refuse(from, to) => {
                Some((from, to))
            }
            _ => None,
        }
    }

    pub(super) fn of(
        kind: fn(Square, Square) -> Self,
        column: usize,
        from: u32,
        to: u32,
    ) -> Option<Self> {
        Some(kind(
            Square::new(column as u32, from),
            Square::new(column as u32, to),
        ))
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(from, to) if from == to => write!(f, "leave the queen on {from}"),
            Self::Move(from, to) => write!(f, "move {from} to {to}"),
            Self::Sideways(from, to) => write!(f, "move {from} sideways to {to}"),
            Self::Refuse(from, to) => write!(f, "refuse to move {from} to {to}"),
            Self::Restart => f.write_str("start again from a random board"),
            Self::Breed => f.write_str("breed a new generation"),
            Self::Solution => f.write_str("solution"),
            Self::Stuck => f.write_str("stuck"),
        }
    }
}

/// A population, and how its last child came about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generation {
    /// Each board's rows and its attacking pairs, the fittest first.
    pub population: Vec<(Vec<u32>, u64)>,
    /// The last child's mother and father, and the child. There are none in the first generation.
    pub family: Vec<Vec<u32>>,
    /// The first column that it has from its father.
    pub cut: usize,
    /// The column in which it mutated, if it did.
    pub mutation: Option<usize>,
}
