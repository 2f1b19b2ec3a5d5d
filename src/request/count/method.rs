//! What `--method` can choose for a count.

use crate::choice::Choice;
use crate::classic::Method;

/// Whatever can count: the methods that are compared, and the second counter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CountMethod {
    /// The join, or under other rules the exact search.
    #[default]
    Auto,
    Join,
    Tables,
    Classic(Method),
}

impl Choice for CountMethod {
    const WHAT: &'static str = "method";

    fn all() -> impl Iterator<Item = Self> {
        let classic = Method::all().map(Self::Classic);
        classic.chain([Self::Join, Self::Tables])
    }

    fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Join => "join",
            Self::Tables => "tables",
            Self::Classic(method) => method.name(),
        }
    }

    fn auto() -> Option<Self> {
        Some(Self::Auto)
    }
}

impl CountMethod {
    pub fn summary(self) -> String {
        match self {
            Self::Auto => "The fastest, which under the standard rules is the join".into(),
            Self::Join => "Join the black and the white half of the board".into(),
            Self::Tables => {
                "Visit each half's placements and multiply two tables, to check the join".into()
            }
            Self::Classic(method) => format!("{}, on one thread", method.description().summary),
        }
    }
}
