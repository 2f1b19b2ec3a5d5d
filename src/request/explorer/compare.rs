//! What the methods cost, and the solutions by symmetry. A run that would take long is null.

use serde_json::{Value, json};

use super::play::COMPLETE;
use super::wire::{empty_board, packed};
use super::{batch, in_time};
use crate::board::Symmetry;
use crate::classic::{Cost, Method, Search, Step};
use crate::request::compare::{Allowance, Contender, Measure};
use crate::request::{Engine, Resources};
use crate::{Board, Control, Result};

/// Pictures of a race while its placements grow tenfold.
const SNAPSHOTS_PER_DECADE: f64 = 24.0;
const FAMILIES_PER_BATCH: usize = 12;

/// A run that is `patient` may take seconds.
pub fn cost(contender: Contender, n: usize, patient: bool, control: &Control) -> Result<Value> {
    empty_board(n)?;
    let measure = contender.measure_within(
        n,
        if patient {
            Allowance::Patient
        } else {
            Allowance::Quick
        },
        control,
    )?;
    Ok(measure.map_or(
        Value::Null,
        |Measure {
             solutions,
             cost,
             kernel,
             seconds,
         }| {
            json!({
                "solutions": solutions as u64,
                "placements": cost.map(|cost| cost.placements),
                "boards": cost.map(|cost| cost.boards),
                "kernel": kernel.map(|kernel| kernel.name()),
                "seconds": seconds,
            })
        },
    ))
}

/// The placements, solutions and board at ever longer intervals, and at the end with the first solution found.
pub fn race(method: Method, n: usize, control: &Control) -> Result<Value> {
    let mut steps = Search::new(method, n)?.steps();
    if !Contender::Classic(method).is_quick(n) {
        return Ok(Value::Null);
    }
    let snapshot = |cost: Cost, rows| json!([cost.placements, cost.solutions, packed(rows)]);
    let (mut snapshots, mut due, mut trophy) = (Vec::new(), 0, None);
    loop {
        if steps.cost().placements >= due {
            control.check()?;
            snapshots.push(snapshot(steps.cost(), steps.rows()));
            due = (steps.cost().placements as f64 * 10f64.powf(1.0 / SNAPSHOTS_PER_DECADE)) as u64
                + 1;
        }
        match steps.next() {
            Some(Step::Solution) if trophy.is_none() => trophy = Some(steps.rows()),
            Some(_) => {}
            None => break,
        }
    }
    snapshots.push(snapshot(
        steps.cost(),
        trophy.unwrap_or_else(|| steps.rows()),
    ));
    Ok(snapshots.into())
}

/// Some families of solutions, each with its different members, and the totals where they are quick to count.
pub fn gallery(n: usize, from: usize, control: &Control) -> Result<Value> {
    let solutions = COMPLETE.all(&empty_board(n)?, control)?;
    let firsts = solutions.filter(|board| board.as_ref().map_or(true, Board::is_fundamental));
    let (firsts, more) = batch(firsts, from, FAMILIES_PER_BATCH)?;
    let totals = (from == 0 && Contender::Join.is_quick(n)).then(|| {
        let engine = Engine::new(n, Resources { threads: Some(1), ..Resources::default() })?;
        let count = engine.count(control)?;
        Ok(json!({ "solutions": count as u64, "families": engine.fundamental(count, control)? as u64 }))
    });
    let families: Vec<_> = firsts.iter().map(family).collect();
    Ok(json!({ "items": families, "more": more, "totals": in_time(totals.transpose())?.flatten() }))
}

fn family(first: &Board) -> Vec<Value> {
    let images = Symmetry::ALL.map(|symmetry| first.transformed(symmetry));
    let different = (0..images.len()).filter(|&index| !images[..index].contains(&images[index]));
    different
        .map(
            |index| json!({ "symmetry": name(Symmetry::ALL[index]), "rows": images[index].rows() }),
        )
        .collect()
}

fn name(symmetry: Symmetry) -> &'static str {
    match symmetry {
        Symmetry::Identity => "identity",
        Symmetry::QuarterTurn => "quarter",
        Symmetry::HalfTurn => "half",
        Symmetry::ThreeQuarterTurn => "threeQuarters",
        Symmetry::Mirror => "mirror",
        Symmetry::Flip => "flip",
        Symmetry::Transpose => "transpose",
        Symmetry::AntiTranspose => "antiTranspose",
    }
}
