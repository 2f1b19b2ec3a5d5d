//! The schemes: how a count falls into units, in what order, and what each weighs.
//!
//! Checkpoints rely on all of this, so it is fixed for good. docs/checkpoints.md states it in
//! words.

mod rings;
mod shapes;
mod unit;
mod units;
mod weighing;

pub(super) use self::unit::{Family, Unit, View};
pub(super) use self::units::Units;
use strum::{Display, IntoStaticStr, VariantArray};

use crate::choice::choice;

/// A rule that defines the chunks of a count. All give the same total, but their chunks do not mix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[non_exhaustive]
pub enum Scheme {
    /// Each set of black rows is counted on its own.
    #[strum(serialize = "colours-1")]
    Colours1,
    /// Sets of rows that have one shape share the dearer half of their work.
    #[strum(serialize = "shapes-1")]
    Shapes1,
    /// On an even board, both colours share their work among sets of rows, and among sets of
    /// columns too. On an odd board, a count that asks for it is in `shapes-1`.
    #[strum(serialize = "rings-1")]
    Rings1,
}

choice!(Scheme, "scheme");

impl Scheme {
    /// The one that counts n in the least time. On small boards, families and rings cost more to
    /// set up than they save.
    pub fn fastest(n: usize) -> Self {
        match n {
            ..20 => Self::Colours1,
            26.. if n.is_multiple_of(2) => Self::Rings1,
            _ => Self::Shapes1,
        }
    }

    /// An odd board has no rings. Its chunks go by one name, so that they can always be merged.
    pub(super) fn as_named_for(self, n: usize) -> Self {
        if self == Self::Rings1 && !self.has_rings(n) {
            Self::Shapes1
        } else {
            self
        }
    }

    /// Whether the units of n are rings.
    pub(super) fn has_rings(self, n: usize) -> bool {
        self == Self::Rings1 && n.is_multiple_of(2)
    }

    /// The number of chunks, which is known without the seconds that planning a large board takes.
    pub(crate) fn chunks(self, n: usize) -> u32 {
        /// From this n on, every scheme has at least as many units as there may be chunks.
        const ENOUGH_UNITS_FROM: usize = 11;

        if n < ENOUGH_UNITS_FROM {
            Units::of_small_board(n, self).chunks()
        } else {
            most_chunks(n)
        }
    }
}

/// Enough that a chunk is minutes of work at n = 28. The number is odd, so that a power of two of
/// shards does not fall into step with the units.
fn most_chunks(n: usize) -> u32 {
    (1 << (n.max(15) - 11)) - 1
}
