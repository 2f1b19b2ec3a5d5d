//! Which engine gets a puzzle, and for how long.

use super::bound::bands::Bands;
use super::bound::prover::Prover;
use super::exact::model::Model;
use super::exact::node::Node;
use super::exact::team::Team;
use super::local;
use super::outcome::{Halt, Reason};
use super::reduced::Reduced;
use super::tuning::{FIRST_WALK_STEPS, LOCAL_FROM, SPARSE_LINE, SPARSE_SHARE};
use crate::message::messages;
use crate::random::Random;
use crate::{Control, Error};

messages! {
    too_open(columns) = "the board is too open to list or count its completions, with {columns} empty columns; \
        about a thousand is the most, and the time grows exponentially long before that";
}

/// The rows of the empty columns in one solution, left to right.
///
/// Local search is fastest where solutions are plentiful, but proves nothing, so it takes turns with the exact search.
pub(super) fn find(
    reduced: &Reduced<'_>,
    seed: u64,
    threads: Option<usize>,
    control: &Control,
) -> Result<Vec<u32>, Halt> {
    let mut random = Random::new(seed);
    // The greedy pass leaves a large board few gaps, so its walk is shorter for its size.
    let size = reduced.missing() as u64;
    let mut steps = FIRST_WALK_STEPS * (size.min(1 << 16) + size / 32);
    if reduced.missing() >= LOCAL_FROM
        && let Some(rows) = local::attempt(reduced, &mut random, steps, control)?
    {
        return Ok(rows);
    }
    let model = Model::new(reduced, &mut random, control)?;
    let mut rival = match &model {
        Some(model) => Rival::Search(Team::new(model, Node::root(model), 1, threads)),
        None => Rival::Bound(Bands::new(reduced, control)?, Prover::default()),
    };
    let is_sparse = model.as_ref().is_some_and(|model| model.squares.len() <= SPARSE_LINE * model.size());
    loop {
        steps = steps.saturating_mul(2);
        match &mut rival {
            Rival::Search(search) => {
                if search.advance(steps.saturating_mul(if is_sparse { SPARSE_SHARE } else { 1 }), control)? {
                    return search.finds.kept.drain(..).next().ok_or(search.reason.into());
                }
            }
            Rival::Bound(bands, prover) => {
                if prover.refutes(bands.packing(), steps, control)? {
                    return Err(Reason::Crowded.into());
                }
            }
        }
        if let Some(rows) = local::attempt(reduced, &mut random, steps, control)? {
            return Ok(rows);
        }
    }
}

/// What takes turns with the local search: the exact search, or on a board too large for that, the bound alone.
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
