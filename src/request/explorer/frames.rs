//! A search of either kind after some steps, and how the page sees each step.

use serde::Serialize;
use serde_json::{Value, json};

use super::wire::packed;
use crate::board::{Line, Obstacle};
use crate::classic::{self, Cost, Data, Search};
use crate::request::search::{Traced, WalkOptions};
use crate::{Control, Puzzle, Result, Square, local};

/// All that decides a search's steps.
pub type Subject = (Traced, Puzzle, WalkOptions);

#[derive(Clone)]
pub struct Cursor {
    pub taken: u64,
    state: State,
}

#[derive(Clone)]
enum State {
    /// With the step that placed each queen on the board, and her column.
    Classic(classic::Steps, Option<classic::Step>, Vec<(u64, u32)>),
    Local(local::Steps, Option<local::Step>),
}

/// A step, and the state after it: action, square, obstacle, board, placements, boards, solutions and the method's data.
///
/// A local search has the square that a queen comes from as the obstacle, and its steps and attacks as the costs.
#[derive(Serialize)]
pub struct Frame(
    &'static str,
    Option<Square>,
    Option<(&'static str, Option<Square>)>,
    String,
    u64,
    u64,
    u64,
    Value,
);

impl Cursor {
    pub fn new((method, puzzle, luck): &Subject) -> Result<Self> {
        let state = match *method {
            Traced::Classic(method) => {
                State::Classic(Search::from_puzzle(method, puzzle)?.steps(), None, vec![])
            }
            Traced::Local(method) => {
                State::Local(luck.walk(method, puzzle, &Control::new())?.steps()?, None)
            }
        };
        Ok(Self { taken: 0, state })
    }

    /// Takes a step, if there is one, and says whether it is a solution.
    #[inline]
    pub fn advance(&mut self) -> Option<bool> {
        let is_solution = match &mut self.state {
            State::Classic(steps, last, path) => match *last.insert(steps.next()?) {
                classic::Step::Place(queen) => (path.push((self.taken + 1, queen.column)), false).1,
                classic::Step::BackUp(_) => (path.pop(), false).1,
                step => step == classic::Step::Solution,
            },
            State::Local(steps, last) => *last.insert(steps.next()?) == local::Step::Solution,
        };
        self.taken += 1;
        Some(is_solution)
    }

    /// Passes over steps that are just like the last, as far as step `to`.
    #[inline]
    pub fn hurry(&mut self, to: u64) {
        if let State::Classic(steps, Some(classic::Step::Discard(..)), _) = &mut self.state {
            self.taken += steps.repeat_step(to - self.taken);
        }
    }

    /// What a step costs, where one of a classic method costs 1.
    pub fn effort(&self) -> u64 {
        if let State::Local(..) = self.state {
            64
        } else {
            1
        }
    }

    /// For each queen that the search has placed: the step that did so, and her column.
    pub fn path(&self, puzzle: &Puzzle) -> Vec<(u64, u32)> {
        let State::Classic(steps, _, path) = &self.state else {
            return vec![];
        };
        let empty =
            (0..).filter(|&column| puzzle.queens().iter().all(|queen| queen.column != column));
        steps.arrivals().map_or_else(
            || path.clone(),
            |arrivals| arrivals.into_iter().zip(empty).collect(),
        )
    }

    pub fn frame(&self) -> Frame {
        match &self.state {
            State::Classic(steps, last, _) => classic_frame(steps, *last),
            State::Local(steps, last) => local_frame(steps, *last),
        }
    }
}

fn classic_frame(steps: &classic::Steps, last: Option<classic::Step>) -> Frame {
    let Cost {
        placements,
        boards,
        solutions,
    } = steps.cost();
    let data = match steps.data() {
        Data::Masks {
            rows,
            rising,
            falling,
            untried,
        } => json!([rows, rising, falling, untried]),
        Data::Domains(left) => json!(left),
        Data::Options { columns, rows } => json!([columns, rows].concat()),
        _ => Value::Null,
    };
    let obstacle = match last {
        Some(classic::Step::RunOut(Line::Column(column))) => {
            Some(("column", Some(Square::new(column, column))))
        }
        Some(classic::Step::RunOut(Line::Row(row))) => Some(("row", Some(Square::new(row, row)))),
        _ => last.and_then(classic::Step::obstacle).map(describe),
    };
    let (action, square) = (
        last.map_or("start", classic::Step::name),
        last.and_then(classic::Step::square),
    );
    Frame(
        action,
        square,
        obstacle,
        packed(steps.rows()),
        placements,
        boards,
        solutions,
        data,
    )
}

fn local_frame(steps: &local::Steps, last: Option<local::Step>) -> Frame {
    let pack = |rows: &[u32]| packed(rows.iter().copied().map(Some).collect());
    let data = match steps.data() {
        local::Data::None => Value::Null,
        local::Data::Temperature(temperature) => {
            json!({ "temperature": (temperature * 1e3).round() / 1e3 })
        }
        local::Data::Generation(local::Generation {
            population,
            family,
            cut,
            mutation,
        }) => json!({
            "population": Vec::from_iter(population.iter().map(|(rows, attacks)| (pack(rows), attacks))),
            "family": Vec::from_iter(family.iter().map(|rows| pack(rows))),
            "cut": cut,
            "mutation": mutation,
        }),
    };
    let (from, to) = last.and_then(local::Step::squares).unzip();
    let (action, solutions) = (
        last.map_or("start", local::Step::name),
        u64::from(last == Some(local::Step::Solution)),
    );
    Frame(
        action,
        to,
        from.map(|from| ("column", Some(from))),
        pack(steps.rows()),
        steps.taken(),
        steps.attacks(),
        solutions,
        data,
    )
}

fn describe(obstacle: Obstacle) -> (&'static str, Option<Square>) {
    match obstacle {
        Obstacle::Queen(queen, Line::Column(_)) => ("column", Some(queen)),
        Obstacle::Queen(queen, Line::Row(_)) => ("row", Some(queen)),
        Obstacle::Queen(queen, Line::Rising(_)) => ("rising", Some(queen)),
        Obstacle::Queen(queen, Line::Falling(_)) => ("falling", Some(queen)),
        Obstacle::Blocked => ("blocked", None),
        Obstacle::Excluded(_) => ("excluded", None),
    }
}
