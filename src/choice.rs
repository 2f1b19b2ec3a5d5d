//! Choices that users make by name, such as a format or a method.

use crate::Result;
use crate::message::{Language, excerpt, messages};

messages! {
    Argument {
        no_such_choice(what, names, name) =
            "the {what} must be one of {names}, not {name}",
            "{what} 必须是 {names} 之一，不能是 {name}";
    }
}

/// The name that leaves a choice to the program.
const AUTO: &str = "auto";

/// One of a few named values. Every host reads them through this, so all forgive and refuse alike.
pub trait Choice: Copy + 'static {
    /// What is being chosen, for messages.
    const WHAT: &'static str;

    /// Every choice.
    fn all() -> impl Iterator<Item = Self>;

    /// The name that users type.
    fn name(self) -> &'static str;

    /// What `auto` stands for, where it may be asked for.
    fn auto() -> Option<Self> {
        None
    }

    /// The choice of this name, in either case.
    fn named(name: &str) -> Result<Self> {
        let found = match Self::auto() {
            Some(choice) if name.eq_ignore_ascii_case(AUTO) => Some(choice),
            _ => Self::all().find(|choice| choice.name().eq_ignore_ascii_case(name)),
        };
        match found {
            Some(choice) => Ok(choice),
            None => no_such_choice(Self::WHAT, Self::names().join(", "), excerpt(name)).refuse(),
        }
    }

    /// The name of every choice.
    fn names() -> Vec<&'static str> {
        let mut names = Vec::from_iter(Self::all().map(Self::name));
        if Self::auto().is_some() {
            names.insert(0, AUTO);
        }
        names
    }
}

/// Makes a [`Choice`] of an enum that derives strum's `IntoStaticStr` and `VariantArray`.
///
/// strum's own `FromStr` would not say what the choices are, and the library's users get `ALL` and
/// `name` without importing a trait.
macro_rules! choice {
    ($type:ty, $what:literal) => {
        impl $type {
            /// Every choice.
            pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

            /// The name that [`FromStr`](std::str::FromStr) reads.
            pub fn name(self) -> &'static str {
                self.into()
            }
        }

        impl $crate::choice::Choice for $type {
            const WHAT: &'static str = $what;

            fn all() -> impl Iterator<Item = Self> {
                Self::ALL.iter().copied()
            }

            fn name(self) -> &'static str {
                self.into()
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::Error;

            fn from_str(name: &str) -> $crate::Result<Self> {
                <Self as $crate::choice::Choice>::named(name)
            }
        }
    };
}
pub(crate) use choice;

choice!(Language, "language");
