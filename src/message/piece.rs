use std::fmt;

use serde::Serialize;

/// A part of a worded message. It prints as the command line words it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Piece {
    /// Finished text.
    Text(String),
    /// An option that the user can give, which each host has its own word for.
    Option {
        /// The flag's name without its dashes.
        name: &'static str,
        /// What to set it to.
        value: Option<String>,
    },
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Option { name, value: None } => write!(f, "--{name}"),
            Self::Option {
                name,
                value: Some(value),
            } => write!(f, "--{name} {value}"),
        }
    }
}
