//! What a method must do to be counted, listed, traced and watched.

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use super::pick::Pick;
use super::step::{Cost, Data, Step};

/// Steps between two looks at the control: a few milliseconds of the slowest method.
pub(super) const STEPS_PER_LOOK: u32 = 1 << 14;

/// A method under way.
pub(super) trait Source:
    Duplicate + Debug + Send + Sync + UnwindSafe + RefUnwindSafe
{
    /// Takes one step, or none if the search is over.
    fn step(&mut self) -> Option<Step>;

    /// Takes up to `most` further steps at once that are just like the last, if it can, and returns
    /// their number.
    fn repeat_step(&mut self, _most: u64) -> u64 {
        0
    }

    /// The row of each column's queen.
    fn rows(&self) -> Vec<Option<u32>>;

    fn cost(&self) -> Cost;

    fn data(&self) -> Data {
        Data::List(self.rows())
    }

    /// For a method that chooses its own order: why its newest queen went to her column or row.
    fn pick(&self) -> Option<Pick> {
        None
    }

    /// For a method whose steps are full boards: the step at which each of its queens came to her
    /// square.
    fn arrivals(&self) -> Option<Vec<u64>> {
        None
    }

    /// Whether a solution or the end comes first, if either comes within [`STEPS_PER_LOOK`].
    fn seek(&mut self) -> Option<bool> {
        seek(self)
    }
}

#[inline(always)]
pub(super) fn seek(source: &mut (impl Source + ?Sized)) -> Option<bool> {
    for _ in 0..STEPS_PER_LOOK {
        match source.step() {
            Some(Step::Solution) => return Some(true),
            Some(_) => {}
            None => return Some(false),
        }
    }
    None
}

/// `Clone`, for a boxed source.
pub(super) trait Duplicate {
    fn duplicate(&self) -> Box<dyn Source>;
}

impl<S: Source + Clone + 'static> Duplicate for S {
    fn duplicate(&self) -> Box<dyn Source> {
        Box::new(self.clone())
    }
}
