//! What a local search shows of itself: its steps, its own data, and why it gives up.

use std::fmt;

use super::messages;
use crate::{Message, Square};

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

/// A move of annealing that would add attacks, and so is left to chance.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Gamble {
    /// The attacking pairs that it adds.
    pub harm: u32,
    /// The chance that it is made, from 0 to 1.
    pub chance: f64,
}

/// Why a search is stuck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GaveUp {
    /// Every move of one queen adds attacks.
    EveryMoveHarms,
    /// No move removes an attack, and this many sideways moves in a row are all that it may make.
    NoMoveHelps(u64),
    /// It has made this many repairs, which is its limit.
    OutOfRepairs(u64),
    /// The temperature is too low to leave a trap.
    Frozen,
    /// It has bred this many generations, which is its limit.
    OutOfGenerations(u64),
}

impl GaveUp {
    /// The reason as a clause.
    pub fn message(self) -> Message {
        match self {
            Self::EveryMoveHarms => messages::every_move_harms(),
            Self::NoMoveHelps(0) => messages::no_move_helps(),
            Self::NoMoveHelps(sideways) => messages::out_of_sideways_moves(sideways),
            Self::OutOfRepairs(repairs) => messages::out_of_repairs(repairs),
            Self::Frozen => messages::frozen(),
            Self::OutOfGenerations(generations) => messages::out_of_generations(generations),
        }
    }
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
