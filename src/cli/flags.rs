//! Parsers for flags, and the flags that several commands share.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::request::limits::{self, Bounds};
use crate::request::search::WalkOptions;
use crate::request::{self, Choice};
use crate::{Puzzle, Result, Rules};

/// A parser for one of the library's named choices.
pub fn one_of<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::names()).try_map(|name| T::named(&name))
}

pub fn within<T>(limit: Bounds<T>) -> impl TypedValueParser<Value = T>
where
    T: Copy + PartialOrd + ToString + TryFrom<u128> + Send + Sync + 'static,
{
    move |text: &str| limit.parse(text)
}

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Threads {
    /// The most threads to use; the result is the same with any number [default: one for each core]
    #[arg(id = "threads", long, value_name = "T", value_parser = within(limits::THREADS), allow_negative_numbers = true)]
    pub count: Option<usize>,
}

#[derive(clap::Args, Clone, Copy, Default)]
pub struct RulesFlag {
    /// Which queens attack: torus wraps the diagonals, superqueens adds knight's moves, regions
    /// takes a map
    #[arg(id = "rules", long, value_name = "RULES", value_parser = one_of::<Rules>(), ignore_case = true)]
    pub asked: Option<Rules>,
}

impl RulesFlag {
    pub fn get(self) -> Rules {
        self.asked.unwrap_or_default()
    }

    pub fn empty_board(self, n: usize) -> Result<Puzzle> {
        Puzzle::new(n)?.with_rules(self.get())
    }
}

#[derive(clap::Args, Clone, Copy)]
pub struct Climbing {
    /// For hill-climbing: allow K moves in a row that leave as many attacks
    #[arg(long, value_name = "K", default_value = "0", value_parser = within(limits::SIDEWAYS), allow_negative_numbers = true)]
    sideways: u64,

    /// For hill-climbing: start again from a random board up to K times
    #[arg(long, value_name = "K", default_value = "0", value_parser = within(limits::RESTARTS), allow_negative_numbers = true)]
    restarts: u64,
}

impl Climbing {
    pub fn with_seed(self, seed: u64) -> WalkOptions {
        WalkOptions {
            seed,
            sideways: self.sideways,
            restarts: self.restarts,
        }
    }
}

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Sampling {
    /// Draw at random so that every solution is exactly as likely; it takes a few times as long as
    /// counting them
    #[arg(long)]
    uniform: bool,

    /// How many to draw, each on its own [default: 1]
    #[arg(long, value_name = "K", requires = "uniform", value_parser = within(limits::SAMPLES), allow_negative_numbers = true)]
    samples: Option<usize>,
}

impl Sampling {
    /// How many fair samples are wanted, if any.
    pub fn get(self) -> Option<usize> {
        self.uniform.then_some(self.samples.unwrap_or(1))
    }
}

#[derive(clap::Args)]
pub struct Resources {
    #[command(flatten)]
    pub threads: Threads,

    /// The most memory for all threads together, such as 500M or 2G [default: what is free, up to
    /// 1G a thread]
    #[arg(long, value_name = "SIZE", value_parser = limits::bytes, allow_hyphen_values = true)]
    memory: Option<u64>,
}

impl Resources {
    pub fn get(&self) -> request::Resources {
        request::Resources {
            threads: self.threads.count,
            memory: self.memory,
            kernel: None,
        }
    }
}
