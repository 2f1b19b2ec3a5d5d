//! Choices that users make by name.

use crate::Result;
use crate::error::no_such_choice;
use crate::message::excerpt;

/// One of a few named values.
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
        let found = Self::all().find(|choice| choice.name().eq_ignore_ascii_case(name));
        let found = found.or_else(|| Self::auto().filter(|_| name.eq_ignore_ascii_case("auto")));
        found.map_or_else(|| no_such_choice(Self::WHAT, Self::names().join(", "), excerpt(name)).refuse(), Ok)
    }

    /// The name of every choice.
    fn names() -> Vec<&'static str> {
        Self::auto().map(|_| "auto").into_iter().chain(Self::all().map(Self::name)).collect()
    }
}

/// Declares a public enum of choices, with `ALL`, `name`, `Display` and `FromStr`.
macro_rules! choices {
    ($(#[$attribute:meta])* $type:ident, $what:literal { $($(#[$doc:meta])* $variant:ident = $name:literal,)* }) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $type {
            $($(#[$doc])* $variant,)*
        }

        impl $type {
            /// Every choice.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name that [`FromStr`](std::str::FromStr) reads.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }

        impl $crate::choice::Choice for $type {
            const WHAT: &'static str = $what;

            fn all() -> impl Iterator<Item = Self> {
                Self::ALL.iter().copied()
            }

            fn name(self) -> &'static str {
                self.name()
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::Error;

            fn from_str(name: &str) -> $crate::Result<Self> {
                <Self as $crate::choice::Choice>::named(name).map_err($crate::Error::into_sentence)
            }
        }
    };
}
pub(crate) use choices;
