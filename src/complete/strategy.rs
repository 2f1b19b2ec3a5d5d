//! Which engine gets a puzzle, and for how long.

use super::bound::bands::Bands;
use super::bound::prover::Prover;
use super::exact::model::Model;
use super::exact::node::Node;
use super::exact::team::Team;
use super::messages::{too_open, torus_too_open};
use super::outcome::{Decider, Effort, Halt, Reason};
use super::reduced::Reduced;
use super::tuning::{
    FIRST_WALK_STEPS, LARGEST_SEARCHED_TORUS, LOCAL_FROM, SPARSE_LINE, SPARSE_SHARE,
    SUPERQUEEN_WALKS,
};
use super::{local, torus};
use crate::board::rules::Diagonals;
use crate::random::Random;
use crate::{Control, Error, Square};

/// The rows of the empty columns in one solution, left to right.
///
/// Local search is fastest where solutions are plentiful, but proves nothing, so it takes turns
/// with the exact search.
pub(super) fn find(
    reduced: &Reduced<'_>,
    seed: u64,
    threads: Option<usize>,
    control: &Control,
    effort: &mut Effort,
) -> Result<Vec<u32>, Halt> {
    if reduced.missing() == 0 {
        return Ok(vec![]);
    }
    let mut random = Random::new(seed);
    let is_torus = reduced.puzzle.rules().wrap();
    if is_torus
        && reduced.puzzle.n() > LARGEST_SEARCHED_TORUS
        && let Some(rows) = torus::on_a_line(reduced.puzzle, &mut random, control)?
    {
        effort.decided_by = Decider::Formula;
        return Ok(rows);
    }
    // The greedy pass leaves a large board few gaps, so its walk is shorter for its size.
    let size = reduced.missing() as u64;
    let mut steps = FIRST_WALK_STEPS * (size.min(1 << 16) + size / 32);
    effort.decided_by = Decider::LocalSearch;
    if reduced.missing() >= LOCAL_FROM
        && let Some(rows) = walk(reduced, &mut random, steps, control)?
    {
        return Ok(rows);
    }

    effort.decided_by = Decider::Inspection;
    let model = Model::new(reduced, &mut random, control)?;
    let mut rival = match &model {
        Some(model) => Rival::Search(Team::new(model, Node::root(model), 1, threads)),
        None if is_torus => return Err(Error::Refused(torus_too_open(reduced.missing())).into()),
        None => Rival::Bound(Bands::new(reduced, control)?, Prover::default()),
    };
    let is_sparse = model
        .as_ref()
        .is_some_and(|model| model.squares.len() <= SPARSE_LINE * model.size());
    let search_share = if is_sparse { SPARSE_SHARE } else { 1 };
    loop {
        steps = steps.saturating_mul(2);
        match &mut rival {
            Rival::Search(search) => {
                effort.decided_by = Decider::Search;
                let is_over = search.advance(steps.saturating_mul(search_share), control);
                effort.nodes = search.nodes;
                if is_over? {
                    if search.reason == Reason::Crowded {
                        effort.decided_by = Decider::Bound;
                    }
                    return search
                        .finds
                        .kept
                        .drain(..)
                        .next()
                        .ok_or(search.reason.into());
                }
            }
            Rival::Bound(bands, prover) => {
                effort.decided_by = Decider::Bound;
                if prover.refutes(bands.packing(), steps, control)? {
                    return Err(Reason::Crowded.into());
                }
            }
        }
        if let Some(rows) = walk(reduced, &mut random, steps, control)? {
            effort.decided_by = Decider::LocalSearch;
            return Ok(rows);
        }
    }
}

/// Like [`find`], for a board that has few completions if any, where a walk would be wasted.
pub(super) fn find_exactly(reduced: &Reduced<'_>, control: &Control) -> Result<Vec<u32>, Halt> {
    let model = whole_model(reduced, control)?;
    let mut search = Team::new(&model, Node::root(&model), 1, Some(1));
    search.advance(u64::MAX, control)?;
    search.finds.kept.pop().ok_or(search.reason.into())
}

/// Local search knows only lines. About one of its solutions in fifty has no knight's move,
/// whatever n is.
fn walk(
    reduced: &Reduced<'_>,
    random: &mut Random,
    steps: u64,
    control: &Control,
) -> Result<Option<Vec<u32>>, Halt> {
    let rules = reduced.puzzle.rules();
    if rules.diagonals() != Diagonals::Straight {
        return Ok(None);
    }
    if rules.leaps().is_empty() {
        return local::attempt(reduced, random, steps, control);
    }
    let columns = reduced.empty_columns(control)?;
    for _ in 0..SUPERQUEEN_WALKS {
        let Some(rows) = local::attempt(reduced, random, steps, control)? else {
            break;
        };
        let queen = |index: usize| Square::new(columns[index], rows[index]);
        // No leap is longer than two columns.
        let is_attacked = |index: usize| {
            let mut near = index.saturating_sub(2)..index;
            near.any(|other| reduced.puzzle.cause(queen(other), queen(index)).is_some())
        };
        if !(0..rows.len()).any(is_attacked) {
            return Ok(Some(rows));
        }
    }
    Ok(None)
}

/// What takes turns with the local search: the exact search, or on a board too large for that, the
/// bound alone.
enum Rival<'a> {
    Search(Team<'a>),
    Bound(Bands, Prover),
}

/// The model for a search that must see every solution.
pub(super) fn whole_model(reduced: &Reduced<'_>, control: &Control) -> Result<Model, Halt> {
    if let Some(model) = Model::new(reduced, &mut Random::new(0), control)? {
        return Ok(model);
    }
    let bands = Bands::new(reduced, control)?;
    if Prover::default().refutes(bands.packing(), 64 * bands.packing().sweep_steps(), control)? {
        return Err(Reason::Crowded.into());
    }
    Err(Error::Refused(too_open(reduced.missing())).into())
}
