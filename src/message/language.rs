use strum::{Display, IntoStaticStr, VariantArray};

/// A language in which a [`Message`](crate::Message) can be worded.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray,
)]
#[non_exhaustive]
pub enum Language {
    /// English, named `en`.
    #[default]
    #[strum(serialize = "en")]
    English,
    /// Simplified Chinese, named `zh`.
    #[strum(serialize = "zh")]
    Chinese,
}
