//! What the methods cost, and the solutions by symmetry. A run that would take long is `None`.

use itertools::Itertools;
use serde::Serialize;

use super::batch::{Batch, in_time};
use super::play::COMPLETE;
use super::wire::{empty_board, packed};
use crate::board::Symmetry;
use crate::classic::{Method, Search, Step, Steps};
use crate::request::compare::{Contender, PATIENCE};
use crate::request::{Engine, Resources};
use crate::{Board, Control, Result};

/// The placements grow by this factor between two pictures of a race: 24 pictures to a tenfold.
const GROWTH_PER_SNAPSHOT: f64 = 1.1;
const FAMILIES_PER_BATCH: usize = 12;

#[derive(Serialize)]
pub struct Cost {
    solutions: u128,
    placements: Option<u64>,
    boards: Option<u64>,
    kernel: Option<&'static str>,
    seconds: f64,
}

/// A run that is `patient` may take seconds.
pub fn cost(
    contender: Contender,
    n: usize,
    patient: bool,
    control: &Control,
) -> Result<Option<Cost>> {
    empty_board(n)?;
    if !patient && !contender.is_quick(n) {
        return Ok(None);
    }
    let measure = contender.measure_within(n, PATIENCE, control)?;
    Ok(measure.map(|measure| Cost {
        solutions: measure.solutions,
        placements: measure.cost.map(|cost| cost.placements),
        boards: measure.cost.map(|cost| cost.boards),
        kernel: measure.kernel.map(|kernel| kernel.name()),
        seconds: measure.seconds,
    }))
}

/// One moment of a race.
#[derive(Serialize)]
pub struct Snapshot {
    placements: u64,
    solutions: u64,
    board: String,
}

impl Snapshot {
    fn of(steps: &Steps) -> Self {
        Self {
            placements: steps.cost().placements,
            solutions: steps.cost().solutions,
            board: packed(&steps.rows()),
        }
    }
}

/// The search at ever longer intervals. The last snapshot shows the first solution that it found.
pub fn race(method: Method, n: usize, control: &Control) -> Result<Option<Vec<Snapshot>>> {
    let mut steps = Search::new(method, n)?.steps();
    if !Contender::Classic(method).is_quick(n) {
        return Ok(None);
    }
    let mut snapshots = Vec::new();
    let mut next_due = 0;
    let mut first_solution = None;
    loop {
        let placements = steps.cost().placements;
        if placements >= next_due {
            control.check()?;
            snapshots.push(Snapshot::of(&steps));
            next_due = (placements as f64 * GROWTH_PER_SNAPSHOT) as u64 + 1;
        }
        let Some(step) = steps.next() else { break };
        if step == Step::Solution && first_solution.is_none() {
            first_solution = Some(packed(&steps.rows()));
        }
    }
    let mut finish = Snapshot::of(&steps);
    if let Some(board) = first_solution {
        finish.board = board;
    }
    snapshots.push(finish);
    Ok(Some(snapshots))
}

#[derive(Serialize)]
pub struct Gallery {
    families: Batch<Vec<Member>>,
    /// Only with the first batch, and only where they are quick to count.
    totals: Option<Totals>,
}

#[derive(Serialize)]
struct Totals {
    solutions: u128,
    families: u128,
}

#[derive(Serialize)]
struct Member {
    symmetry: &'static str,
    rows: Vec<u32>,
}

/// Some families of solutions, each with its different members.
pub fn gallery(n: usize, from: usize, control: &Control) -> Result<Gallery> {
    let solutions = COMPLETE.all(&empty_board(n)?, control)?;
    let firsts = solutions.filter_ok(Board::is_fundamental);
    let families = Batch::take(firsts, from, FAMILIES_PER_BATCH)?.map(family);
    let totals = if from == 0 && Contender::Join.is_quick(n) {
        in_time(totals(n, control))?
    } else {
        None
    };
    Ok(Gallery { families, totals })
}

fn totals(n: usize, control: &Control) -> Result<Totals> {
    let one_thread = Resources {
        threads: Some(1),
        ..Resources::default()
    };
    let engine = Engine::new(n, one_thread)?;
    let solutions = engine.count(control)?;
    Ok(Totals {
        solutions,
        families: engine.fundamental(solutions, control)?,
    })
}

fn family(first: Board) -> Vec<Member> {
    let images = Symmetry::ALL.into_iter().map(|symmetry| Member {
        symmetry: name(symmetry),
        rows: first.transformed(symmetry).rows().to_vec(),
    });
    images.unique_by(|member| member.rows.clone()).collect()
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
