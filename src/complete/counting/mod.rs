//! The number of completions, by the exact search or by the join.
//!
//! The join wins by a factor of hundreds on open boards, and loses by as much on sparse ones. The puzzle's shape decides
//! which way round the join takes it. A moment of the search tells how large its tree is, and the join then has a
//! part of that time to finish or to show a better pace. Both give the same number, so here alone the clock has a say.

mod paced;
pub mod reduction;

use std::time::Duration;

use self::paced::Paced;
use super::outcome::Halt;
use super::reduced::Reduced;
use super::strategy::whole_model;
use super::tuning::{FIRST_TRIAL, JOIN_FROM, JOIN_SHARE, TRIALS_GROW_FROM};
use crate::choice::choices;
use crate::count::{Counter, Engine, Resources};
use crate::{Control, Error, Result, Rules, Square};

choices! {
    /// For benchmarks, which hold the choice to the best of these.
    #[doc(hidden)]
    Forced, "way to count" {
        /// The exact search.
        Search = "search",
        /// The join, with a unit for each set of black columns.
        Join = "join",
        /// The join, with a unit for each set of black rows.
        Transposed = "transposed",
    }
}

pub(super) fn count(
    reduced: &Reduced<'_>,
    forced: Option<Forced>,
    threads: Option<usize>,
    control: &Control,
) -> Result<u128, Halt> {
    let (puzzle, n, resources) = (reduced.puzzle, reduced.puzzle.n(), Resources { threads, ..Resources::default() });
    let may_join = (JOIN_FROM..=Counter::MAX_N).contains(&n) && puzzle.rules() == Rules::Standard;
    match forced {
        None if may_join && puzzle.is_bare() => return Ok(Engine::new(n, resources)?.count(control)?),
        Some(way) if may_join && way != Forced::Search => {
            return Ok(Engine::with_open_squares(&open_squares(reduced, way), resources)?.count(control)?);
        }
        _ => {}
    }
    let model = whole_model(reduced, control)?;
    let mut search = Paced::new(&model, threads, control);
    if may_join
        && forced.is_none()
        && let Some(count) = try_the_join(&mut search, reduced, resources, control)?
    {
        return Ok(count);
    }
    search.run(Duration::MAX)?;
    Ok(search.count())
}

/// The join's count, unless the search finishes first or looks like doing so.
fn try_the_join(
    search: &mut Paced<'_>,
    reduced: &Reduced<'_>,
    resources: Resources,
    control: &Control,
) -> Result<Option<u128>> {
    let trial = FIRST_TRIAL * (1 << reduced.puzzle.n().saturating_sub(TRIALS_GROW_FROM));
    let mut rest = search.run(trial)?;
    if rest <= trial {
        return Ok(None);
    }
    // The join takes the sets of lines of one direction one by one, and those of the other in bulk.
    let ways = [Forced::Join, Forced::Transposed].map(|way| open_squares(reduced, way));
    let open = ways.iter().min_by_key(|open| Engine::row_sets(open)).expect("there are two");
    // It may need more memory than there is.
    let Ok(engine) = Engine::with_open_squares(open, resources) else { return Ok(None) };
    let (mut pending, mut sum, mut allowed) = (Vec::from_iter(0..engine.chunks()), 0, rest / JOIN_SHARE);
    loop {
        let brief = control.child(Some(allowed.min(trial * 1024)));
        let (result, elapsed) = crate::clock::time(|| count_pending(&engine, &mut pending, &mut sum, &brief));
        match result {
            Err(Error::Stopped) => control.check()?,
            result => return result.map(|()| Some(sum)),
        }
        // The first guess is rough, and by now a better one is cheap.
        rest = search.run(elapsed / JOIN_SHARE)?;
        let (done, total) = (brief.progress().done as f64, brief.progress().total.unwrap_or(1) as f64);
        let seconds = elapsed.as_secs_f64() * total / (done + 1.0);
        if seconds >= rest.as_secs_f64() {
            return Ok(None);
        } else if done > 0.0 || allowed > trial * 1024 {
            return count_pending(&engine, &mut pending, &mut sum, control).map(|()| Some(sum));
        }
        allowed *= 4;
    }
}

fn count_pending(engine: &Engine, pending: &mut Vec<u32>, sum: &mut u128, control: &Control) -> Result<()> {
    let mut counts = Vec::new();
    let result = engine.count_chunks(pending, control, |counted| {
        counts.extend(counted.iter().map(|counted| (counted.chunk, counted.count)));
        Ok(())
    });
    counts.sort_unstable();
    *sum += counts.iter().map(|&(_, count)| count).sum::<u128>();
    pending.retain(|chunk| counts.binary_search_by_key(chunk, |&(chunk, _)| chunk).is_err());
    result
}

/// For each column the rows where its queen may stand, or the other way round.
fn open_squares(reduced: &Reduced<'_>, way: Forced) -> Vec<u32> {
    let is_free = |at: Square| !reduced.columns.contains(at.column as usize) && !reduced.rows.contains(at.row as usize);
    let mut open = vec![0; reduced.puzzle.n()];
    let squares = reduced.puzzle.squares().filter(|&square| is_free(square) && reduced.is_open(square));
    for Square { column, row } in squares.chain(reduced.puzzle.queens().iter().copied()) {
        let (line, bit) = if way == Forced::Transposed { (row, column) } else { (column, row) };
        open[line as usize] |= 1 << bit;
    }
    open
}
