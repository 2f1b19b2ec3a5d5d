//! The rules: what, beside one queen in each row and column, keeps two queens apart.
//!
//! All rules have one form. Each square lies on two further lines that hold at most one queen, and a queen also
//! attacks the squares that are a leap away.

use crate::choice::choices;

choices! {
    /// Which queens attack each other.
    #[derive(Default, serde::Deserialize, serde::Serialize)]
    #[serde(rename_all = "lowercase")]
    #[non_exhaustive]
    Rules, "rules" {
        /// Those that share a row, a column or a diagonal.
        #[default]
        Standard = "standard",
        /// Likewise, but the diagonals wrap round the board's edges.
        Torus = "torus",
        /// Also those that are a knight's move apart.
        Superqueens = "superqueens",
        /// Those that share a row, a column or a region, or that touch. Long diagonals do not attack.
        Regions = "regions",
    }
}

impl Rules {
    /// The leaps to the right, as columns and rows.
    pub(crate) fn leaps(self) -> &'static [(i32, i32)] {
        match self {
            Self::Superqueens => &[(1, -2), (1, 2), (2, -1), (2, 1)],
            Self::Regions => &[(1, -1), (1, 1)],
            Self::Standard | Self::Torus => &[],
        }
    }

    /// Whether there are just n lines of the first further family, so that each must have a queen.
    pub(crate) fn fills_a_third_family(self) -> bool {
        matches!(self, Self::Torus | Self::Regions)
    }
}
