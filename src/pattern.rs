//! Regular expressions that are compiled once.

/// A regular expression, compiled when it is first used.
macro_rules! pattern {
    ($source:expr) => {{
        static PATTERN: std::sync::OnceLock<regex_lite::Regex> = std::sync::OnceLock::new();
        PATTERN.get_or_init(|| regex_lite::Regex::new($source).expect("the pattern is sound"))
    }};
}
pub(crate) use pattern;
