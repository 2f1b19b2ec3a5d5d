//! Parsers for flags, and the flags that say how much of the machine a command may use.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::request::limits::{self, Whole};
use crate::request::{self, Choice};

/// A parser for one of the library's named choices.
pub fn one_of<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::names()).try_map(|name| T::named(&name))
}

pub fn within<T>(limit: Whole<T>) -> impl TypedValueParser<Value = T>
where
    T: Copy + PartialOrd + ToString + TryFrom<u128> + Send + Sync + 'static,
{
    move |text: &str| limit.parse(text)
}

#[derive(clap::Args)]
pub struct Resources {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = within(limits::THREADS), allow_negative_numbers = true)]
    threads: Option<usize>,

    /// The most memory for all threads together, such as 500M or 2G [default: what is free, up to 1G a thread]
    #[arg(long, value_name = "SIZE", value_parser = limits::bytes, allow_hyphen_values = true)]
    memory: Option<u64>,
}

impl Resources {
    pub fn get(&self) -> request::Resources {
        request::Resources { threads: self.threads, memory: self.memory, kernel: None }
    }
}
