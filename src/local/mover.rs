//! What a method of local search must do.

use std::fmt::Debug;

use super::position::Position;
use super::step::{Data, Gamble, GaveUp, Step};
use crate::random::Random;

/// A method under way.
pub(super) trait Mover: Debug + Send + Sync {
    /// Takes a step from a position that has attacks, or says why it takes no more.
    fn step(&mut self, position: &mut Position, random: &mut Random) -> Result<Step, GaveUp>;

    fn data(&self) -> Data {
        Data::None
    }

    /// The odds of the last step, if it was left to chance.
    fn gamble(&self) -> Option<Gamble> {
        None
    }

    /// `Clone`, for a boxed mover.
    fn duplicate(&self) -> Box<dyn Mover>;
}
