//! The number of completions, by the exact search or by the join.
//!
//! The join wins by a factor of hundreds on open boards, and loses by as much on sparse ones. The
//! puzzle's shape decides which way round the join takes it and the least that it can cost, and
//! random paths tell how long the search would take. The join then runs for as long as its pace is
//! the better. Both give the same number, so here alone the clock has a say.

mod probes;
pub mod reduction;

use std::time::Duration;

use strum::{Display, IntoStaticStr, VariantArray};

use super::exact::bitboard;
use super::exact::node::Node;
use super::exact::team::Team;
use super::outcome::Halt;
use super::reduced::Reduced;
use super::strategy::whole_model;
use super::tuning::{BITBOARD_STEPS, JOIN_FROM, JOIN_SET, JOIN_SHARE, JOIN_START};
use crate::choice::choice;
use crate::clock::Instant;
use crate::count::{Counter, Engine, Resources};
use crate::{Control, Error, Result, Square};

/// The steps that a search's progress counts up to: so many that a count of some thousand years
/// still shows a pace.
const WHOLE: u64 = 1 << 50;

/// The join's trial ends after this long, however slow the search looks.
const LONGEST_TRIAL: Duration = Duration::from_secs(60);
/// The first chunks also pay for the tables, so the join's pace is not judged until it has used
/// one part in this many of the search's time.
const WARM_UP_SHARE: u32 = 8;

/// For benchmarks, which hold the choice to the best of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[doc(hidden)]
pub enum Forced {
    /// The exact search.
    Search,
    /// The join, with a unit for each set of black columns.
    Join,
    /// The join, with a unit for each set of black rows.
    Transposed,
}

choice!(Forced, "way to count");

pub(super) fn count(
    reduced: &Reduced<'_>,
    forced: Option<Forced>,
    threads: Option<usize>,
    control: &Control,
) -> Result<u128, Halt> {
    let puzzle = reduced.puzzle;
    let n = reduced.puzzle.n();
    let resources = Resources {
        threads,
        ..Resources::default()
    };
    let may_join = (JOIN_FROM..=Counter::MAX_N).contains(&n) && puzzle.rules().are_standard();
    match forced {
        None if may_join && puzzle.is_bare() => {
            return Ok(Engine::new(n, resources)?.count(control)?);
        }
        Some(way) if may_join && way != Forced::Search => {
            return Ok(
                Engine::with_open_squares(&open_squares(reduced, way), resources)?
                    .count(control)?,
            );
        }
        _ => {}
    }
    let mut count = 0;
    let mut tally = |_: &[Square]| {
        count += 1;
        true
    };
    if bitboard::search(reduced, BITBOARD_STEPS, &mut tally) {
        return Ok(count);
    }
    let model = whole_model(reduced, control)?;
    if may_join
        && forced.is_none()
        && let Some(count) = try_the_join(reduced, resources, control)?
    {
        return Ok(count);
    }
    control.begin(Some(WHOLE));
    let mut search = Team::new(&model, Node::root(&model), 0, threads);
    let quiet = control.child(None);
    while !search.advance(1, &quiet)? {
        let done = WHOLE.min((search.finished * WHOLE as f64) as u64);
        control.advance(done.saturating_sub(control.progress().done));
    }
    Ok(search.finds.count)
}

/// The join's count, unless the search looks like the quicker way.
fn try_the_join(
    reduced: &Reduced<'_>,
    resources: Resources,
    control: &Control,
) -> Result<Option<u128>> {
    let ways = [Forced::Join, Forced::Transposed].map(|way| open_squares(reduced, way));
    // The join takes the sets of lines of one direction one by one, and those of the other in bulk.
    let (sets, open) = ways
        .iter()
        .map(|open| (Engine::row_sets(open), open))
        .min()
        .expect("there are two");
    // The cost of a set doubles with every two further lines.
    let doublings = (open.len() - JOIN_FROM) as f64 / 2.0;
    let least = JOIN_START + JOIN_SET.mul_f64(sets as f64 * 2f64.powf(doublings));
    let search = probes::search_time(&ways, least);
    if search < least {
        return Ok(None);
    }
    // It may need more memory than there is.
    let Ok(engine) = Engine::with_open_squares(open, resources) else {
        return Ok(None);
    };
    let threads = engine.threads().min(engine.chunks() as usize) as u32;
    let mut race = Race {
        pending: Vec::from_iter(0..engine.chunks()),
        sum: 0,
        search: search / threads.max(1),
    };
    // With few sets of lines it is nearly always the quicker, and can show no pace before its end.
    let trial = race
        .search
        .div_f64(JOIN_SHARE.min(sets.max(1) as f64 / 2.0));
    let is_ahead = race.run(&engine, &control.child(Some(trial.min(LONGEST_TRIAL))))?;
    if is_ahead && !race.pending.is_empty() {
        race.run(&engine, control)?;
    }
    control.check()?;
    Ok(race.pending.is_empty().then_some(race.sum))
}

/// The join's state, and the time that it has to beat.
struct Race {
    pending: Vec<u32>,
    sum: u128,
    search: Duration,
}

impl Race {
    /// Counts until it is stopped, or the rest would take longer than the search. Says whether it
    /// is still ahead.
    fn run(&mut self, engine: &Engine, control: &Control) -> Result<bool> {
        let started = Instant::now();
        let mut done = Vec::new();
        let is_ahead = || {
            let progress = control.progress();
            let left = progress.total.unwrap_or(1).saturating_sub(progress.done) as f64
                / progress.done as f64;
            started.elapsed().as_secs_f64() * left < self.search.as_secs_f64()
        };
        let result = engine.count_chunks(&self.pending, control, |counted| {
            done.extend(counted.iter().map(|counted| counted.chunk));
            self.sum += counted.iter().map(|counted| counted.count).sum::<u128>();
            let has_a_pace = started.elapsed() > self.search / WARM_UP_SHARE;
            if has_a_pace && !is_ahead() {
                Err(Error::Stopped)
            } else {
                Ok(())
            }
        });
        done.sort_unstable();
        self.pending
            .retain(|chunk| done.binary_search(chunk).is_err());
        match result {
            Ok(()) | Err(Error::Stopped) => Ok(is_ahead()),
            Err(error) => Err(error),
        }
    }
}

/// For each column the rows where its queen may stand, or the other way round.
fn open_squares(reduced: &Reduced<'_>, way: Forced) -> Vec<u32> {
    let is_free = |at: Square| {
        !reduced.columns.contains(at.column as usize) && !reduced.rows.contains(at.row as usize)
    };
    let mut open = vec![0; reduced.puzzle.n()];
    let squares = reduced
        .puzzle
        .squares()
        .filter(|&square| is_free(square) && reduced.is_open(square));
    for Square { column, row } in squares.chain(reduced.puzzle.queens().iter().copied()) {
        let (line, bit) = if way == Forced::Transposed {
            (row, column)
        } else {
            (column, row)
        };
        open[line as usize] |= 1 << bit;
    }
    open
}
