//! The number of completions, by the exact search or by the join.
//!
//! The join wins by a factor of hundreds on open boards, and loses by as much on sparse ones. Both give the same
//! number, so here alone the clock may choose: each runs briefly, and the one with the better pace goes on.

use std::time::Duration;

use super::exact::model::Model;
use super::exact::node::Node;
use super::exact::team::Team;
use super::outcome::Halt;
use super::reduced::Reduced;
use super::strategy::whole_model;
use super::tuning::{FIRST_TRIAL, JOIN_FROM, TRIALS_GROW_FROM};
use crate::clock::Instant;
use crate::count::{Counter, Engine, Resources};
use crate::{Control, Progress, Result, Square};

/// The steps that progress counts up to: so many that a count of some thousand years still shows a pace.
const WHOLE: u64 = 1 << 50;

pub(super) fn count(reduced: &Reduced<'_>, threads: Option<usize>, control: &Control) -> Result<u128, Halt> {
    let (puzzle, n) = (reduced.puzzle, reduced.puzzle.n());
    let may_join = (JOIN_FROM..=Counter::MAX_N).contains(&n);
    if may_join && puzzle.queens().is_empty() && puzzle.has_only_queens() {
        return Ok(Engine::new(n, Resources { threads, ..Resources::default() })?.count(control)?);
    }
    let model = whole_model(reduced, control)?;
    let mut search = Paced::new(&model, threads, control);
    if may_join && let Some(count) = race(&mut search, reduced, threads, control)? {
        return Ok(count);
    }
    search.run(Duration::MAX)?;
    Ok(search.search.finds.count)
}

/// The join's count, unless the search finishes first or looks like doing so.
fn race(
    search: &mut Paced<'_>,
    reduced: &Reduced<'_>,
    threads: Option<usize>,
    control: &Control,
) -> Result<Option<u128>> {
    let mut trial = FIRST_TRIAL * (1 << reduced.puzzle.n().saturating_sub(TRIALS_GROW_FROM));
    loop {
        let search_seconds = search.run(trial)?;
        if search_seconds <= trial.as_secs_f64() {
            return Ok(None);
        }
        // The join may need more memory than there is.
        let resources = Resources { threads, ..Resources::default() };
        let Ok(join) = Engine::with_open_squares(&open_squares(reduced), resources) else { return Ok(None) };
        let (started, brief) = (Instant::now(), control.child(Some(trial)));
        match join.count(&brief) {
            Ok(count) => return Ok(Some(count)),
            Err(_) => control.check()?,
        }
        if let Progress { done: done @ 1.., total: Some(total) } = brief.progress() {
            let join_seconds = started.elapsed().as_secs_f64() * total as f64 / done as f64;
            return (join_seconds < search_seconds).then(|| join.count(control)).transpose();
        }
        // A join that shows no pace yet has hundreds of such trials to go.
        if search_seconds < 16.0 * trial.as_secs_f64() {
            return Ok(None);
        }
        trial *= 2;
    }
}

/// For each column, the rows where its queen may stand.
fn open_squares(reduced: &Reduced<'_>) -> Vec<u32> {
    let n = reduced.puzzle.n() as u32;
    let is_open = |column, row: u32| !reduced.rows.contains(row as usize) && reduced.is_open(Square::new(column, row));
    let mut open: Vec<u32> =
        (0..n).map(|column| (0..n).map(|row| u32::from(is_open(column, row)) << row).sum()).collect();
    reduced.puzzle.queens().iter().for_each(|queen| open[queen.column as usize] = 1 << queen.row);
    open
}

/// A counting search that reports the share of its tree that is done.
struct Paced<'a> {
    search: Team<'a>,
    control: &'a Control,
    spent: Duration,
}

impl<'a> Paced<'a> {
    fn new(model: &'a Model, threads: Option<usize>, control: &'a Control) -> Self {
        control.begin(Some(WHOLE));
        Self { search: Team::new(model, Node::root(model), 0, threads), control, spent: Duration::ZERO }
    }

    /// Searches for about `time`, and returns the seconds that the rest is expected to take.
    fn run(&mut self, time: Duration) -> Result<f64> {
        let (started, quiet) = (Instant::now(), self.control.child(None));
        while started.elapsed() < time {
            if self.search.advance(1, &quiet)? {
                return Ok(0.0);
            }
            let done = WHOLE.min((self.search.finished * WHOLE as f64) as u64);
            self.control.advance(done.saturating_sub(self.control.progress().done));
        }
        self.spent += started.elapsed();
        Ok(self.spent.as_secs_f64() * (1.0 / self.search.finished - 1.0))
    }
}
