//! The rules: what, beside one queen in each row and column, keeps two queens apart.
//!
//! Each set of rules is described once, in [`Rules::description`]. Other code asks for a property,
//! such as whether the diagonals wrap, and never for a name, so a new set of rules is a new row
//! there. The [checker](super::check) is the one exception, on purpose.

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::Cause;
use crate::choice::choice;

/// Which queens attack each other.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Deserialize,
    Serialize,
    Display,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Rules {
    /// Those that share a row, a column or a diagonal.
    #[default]
    Standard,
    /// Likewise, but the diagonals wrap round the board's edges.
    Torus,
    /// Also those that are a knight's move apart.
    Superqueens,
    /// Those that share a row, a column or a region, or that touch. Long diagonals do not attack.
    Regions,
}

choice!(Rules, "rules");

/// How queens attack along diagonals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Diagonals {
    /// To the board's edge.
    Straight,
    /// Round the edge, and on from the opposite side.
    Wrapped,
    /// Not at all. The regions of a map take their place.
    ReplacedByMap,
}

/// A jump by which a queen attacks. She also attacks by the same jump backwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Leap {
    /// Columns to the right, which is above 0.
    pub right: i32,
    /// Rows down, or up where it is negative.
    pub down: i32,
    /// What an attack by this jump is called.
    pub cause: Cause,
}

const KNIGHTS_MOVES: &[Leap] = &[
    Leap {
        right: 1,
        down: -2,
        cause: Cause::Knight,
    },
    Leap {
        right: 1,
        down: 2,
        cause: Cause::Knight,
    },
    Leap {
        right: 2,
        down: -1,
        cause: Cause::Knight,
    },
    Leap {
        right: 2,
        down: 1,
        cause: Cause::Knight,
    },
];

const CORNERS: &[Leap] = &[
    Leap {
        right: 1,
        down: -1,
        cause: Cause::Touch,
    },
    Leap {
        right: 1,
        down: 1,
        cause: Cause::Touch,
    },
];

/// All that there is to know about a set of rules.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Description {
    diagonals: Diagonals,
    leaps: &'static [Leap],
}

impl Rules {
    #[inline]
    fn description(self) -> Description {
        match self {
            Self::Standard => Description {
                diagonals: Diagonals::Straight,
                leaps: &[],
            },
            Self::Torus => Description {
                diagonals: Diagonals::Wrapped,
                leaps: &[],
            },
            Self::Superqueens => Description {
                diagonals: Diagonals::Straight,
                leaps: KNIGHTS_MOVES,
            },
            Self::Regions => Description {
                diagonals: Diagonals::ReplacedByMap,
                leaps: CORNERS,
            },
        }
    }

    /// The rules that a map of regions implies.
    pub(crate) const OF_A_MAP: Self = Self::Regions;

    #[inline]
    pub(crate) fn diagonals(self) -> Diagonals {
        self.description().diagonals
    }

    #[inline]
    pub(crate) fn leaps(self) -> &'static [Leap] {
        self.description().leaps
    }

    /// Whether this is the plain puzzle, which the join and the methods of a course are made for.
    #[inline]
    pub(crate) fn are_standard(self) -> bool {
        self.diagonals() == Diagonals::Straight && self.leaps().is_empty()
    }

    /// Whether a puzzle needs a map of regions, so that a size alone does not give one.
    #[inline]
    #[doc(hidden)]
    pub fn need_a_map(self) -> bool {
        self.diagonals() == Diagonals::ReplacedByMap
    }

    /// Whether the diagonals wrap round the edges, so that a shifted solution is a solution.
    #[inline]
    pub(crate) fn wrap(self) -> bool {
        self.diagonals() == Diagonals::Wrapped
    }

    /// Whether there are just n rising diagonals or regions, so that each must have a queen, as
    /// each row and column must.
    pub(crate) fn fills_a_third_family(self) -> bool {
        self.diagonals() != Diagonals::Straight
    }
}
