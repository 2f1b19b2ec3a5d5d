//! Which engine gets a puzzle, and for how long.

use super::bound::bands::Bands;
use super::bound::prover::Prover;
use super::exact::model::Model;
use super::exact::node::Node;
use super::exact::team::Team;
use super::local;
use super::messages::{too_open, torus_too_open};
use super::outcome::{Halt, Reason};
use super::reduced::Reduced;
use super::tuning::{
    FIRST_WALK_STEPS, LARGEST_SEARCHED_TORUS, LOCAL_FROM, SPARSE_LINE, SPARSE_SHARE,
    SUPERQUEEN_WALKS,
};
use crate::random::Random;
use crate::{Control, Error, Rules, Square};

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
    let (puzzle, is_torus) = (reduced.puzzle, reduced.puzzle.rules() == Rules::Torus);
    if reduced.missing() == 0 {
        return Ok(vec![]);
    } else if is_torus && puzzle.is_bare() && puzzle.n() > LARGEST_SEARCHED_TORUS {
        return Ok(on_a_line(puzzle.n(), &mut random));
    } else if reduced.missing() >= LOCAL_FROM
        && let Some(rows) = walk(reduced, &mut random, steps, control)?
    {
        return Ok(rows);
    }
    let model = Model::new(reduced, &mut random, control)?;
    let mut rival = match &model {
        Some(model) => Rival::Search(Team::new(model, Node::root(model), 1, threads)),
        None if is_torus => return Err(Error::Refused(torus_too_open(reduced.missing())).into()),
        None => Rival::Bound(Bands::new(reduced, control)?, Prover::default()),
    };
    let is_sparse = model
        .as_ref()
        .is_some_and(|model| model.squares.len() <= SPARSE_LINE * model.size());
    loop {
        steps = steps.saturating_mul(2);
        match &mut rival {
            Rival::Search(search) => {
                if search.advance(
                    steps.saturating_mul(if is_sparse { SPARSE_SHARE } else { 1 }),
                    control,
                )? {
                    return search
                        .finds
                        .kept
                        .drain(..)
                        .next()
                        .ok_or(search.reason.into());
                }
            }
            Rival::Bound(bands, prover) => {
                if prover.refutes(bands.packing(), steps, control)? {
                    return Err(Reason::Crowded.into());
                }
            }
        }
        if let Some(rows) = walk(reduced, &mut random, steps, control)? {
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

/// Local search knows only lines. About one of its solutions in fifty has no knight's move, whatever n is.
fn walk(
    reduced: &Reduced<'_>,
    random: &mut Random,
    steps: u64,
    control: &Control,
) -> Result<Option<Vec<u32>>, Halt> {
    match reduced.puzzle.rules() {
        Rules::Standard => local::attempt(reduced, random, steps, control),
        Rules::Superqueens => {
            let columns = reduced.empty_columns(control)?;
            for _ in 0..SUPERQUEEN_WALKS {
                let Some(rows) = local::attempt(reduced, random, steps, control)? else {
                    break;
                };
                let queen = |index: usize| Square::new(columns[index], rows[index]);
                let leaps = |index: usize| {
                    (index.saturating_sub(2)..index)
                        .any(|other| reduced.puzzle.cause(queen(other), queen(index)).is_some())
                };
                if !(0..rows.len()).any(leaps) {
                    return Ok(Some(rows));
                }
            }
            Ok(None)
        }
        _ => Ok(None),
    }
}

/// A solution on the torus whose queens are evenly spaced. Search finds none on a large one.
fn on_a_line(n: usize, random: &mut Random) -> Vec<u32> {
    let is_fit = |&slope: &usize| (slope - 1..=slope + 1).all(|slope| gcd(slope, n) == 1);
    let slope = std::iter::repeat_with(|| 2 + random.below(n - 3))
        .find(is_fit)
        .expect("2 is fit");
    let first = random.below(n) as u64;
    (0..n as u64)
        .map(|column| ((first + slope as u64 * column) % n as u64) as u32)
        .collect()
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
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
