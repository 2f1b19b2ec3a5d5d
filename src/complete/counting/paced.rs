//! A counting search that reports the share of its tree that is done.

use std::time::Duration;

use crate::clock::Instant;
use crate::complete::exact::model::Model;
use crate::complete::exact::node::Node;
use crate::complete::exact::team::Team;
use crate::{Control, Result};

/// The steps that progress counts up to: so many that a count of some thousand years still shows a pace.
const WHOLE: u64 = 1 << 50;

pub struct Paced<'a> {
    search: Team<'a>,
    control: &'a Control,
    spent: Duration,
}

impl<'a> Paced<'a> {
    pub fn new(model: &'a Model, threads: Option<usize>, control: &'a Control) -> Self {
        control.begin(Some(WHOLE));
        Self { search: Team::new(model, Node::root(model), 0, threads), control, spent: Duration::ZERO }
    }

    /// Searches for about `time`, and returns the time that the rest is expected to take.
    pub fn run(&mut self, time: Duration) -> Result<Duration> {
        let (started, quiet) = (Instant::now(), self.control.child(None));
        while started.elapsed() < time {
            if self.search.advance(1, &quiet)? {
                return Ok(Duration::ZERO);
            }
            let done = WHOLE.min((self.search.finished * WHOLE as f64) as u64);
            self.control.advance(done.saturating_sub(self.control.progress().done));
        }
        self.spent += started.elapsed();
        let seconds = self.spent.as_secs_f64() * (1.0 / self.search.finished - 1.0);
        Ok(Duration::from_secs_f64(seconds.max(0.0).min(WHOLE as f64)))
    }

    pub fn count(&self) -> u128 {
        self.search.finds.count
    }
}
