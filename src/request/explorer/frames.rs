//! A search of either kind after some steps, and how the page sees each step.

use serde::Serialize;

use super::wire::{Wording, packed, unit_of};
use crate::board::{Line, Obstacle};
use crate::classic::{self, Search, TieBreak};
use crate::complete::logic::Unit;
use crate::request::search::{Traced, WalkOptions};
use crate::{Control, Puzzle, Result, Square, local};

/// A step of a local search takes up to this many times as long as one of a classic method.
const LOCAL_EFFORT: u64 = 64;
/// The only sizes at which the empty board has no solution.
const SIZES_WITHOUT_SOLUTIONS: [usize; 2] = [2, 3];

/// All that decides a search's steps.
#[derive(PartialEq, Eq)]
pub struct Subject {
    pub method: Traced,
    pub puzzle: Puzzle,
    pub walk: WalkOptions,
}

#[derive(Clone)]
pub struct Cursor {
    pub taken: u64,
    state: State,
}

#[derive(Clone)]
enum State {
    Classic {
        steps: classic::Steps,
        last: Option<classic::Step>,
        path: Vec<Placement>,
    },
    Local {
        steps: local::Steps,
        last: Option<local::Step>,
    },
}

/// When the search put the queen of a column where she stands.
#[derive(Clone, Copy, Serialize)]
pub struct Placement {
    step: u64,
    column: u32,
}

/// A step, and the state after it.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Frame {
    Classic(ClassicFrame),
    Local(LocalFrame),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ClassicFrame {
    action: &'static str,
    board: String,
    placements: u64,
    boards: u64,
    solutions: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    square: Option<Square>,
    /// Why the try failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    obstacle: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attacker: Option<Square>,
    /// The column or row that has no square left.
    #[serde(skip_serializing_if = "Option::is_none")]
    run_out: Option<Unit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pick: Option<Pick>,
    #[serde(flatten)]
    data: Option<ClassicData>,
}

/// Why the queen went to this column or row.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Pick {
    unit: Unit,
    squares: u32,
    ties: Vec<Unit>,
    tie_break: TieBreak,
}

/// What a method keeps that the board does not show.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum ClassicData {
    Masks {
        rows: u32,
        rising: u32,
        falling: u32,
        untried: u32,
    },
    Domains(Vec<Option<u32>>),
    Options {
        columns: Vec<Option<u32>>,
        rows: Vec<Option<u32>>,
    },
}

#[derive(Serialize)]
pub struct LocalFrame {
    action: &'static str,
    board: String,
    steps: u64,
    attacks: u64,
    /// Where the queen comes from.
    from: Option<Square>,
    /// Where she goes, or would go.
    square: Option<Square>,
    temperature: Option<f64>,
    gamble: Option<local::Gamble>,
    generation: Option<Generation>,
    stuck: Option<Stuck>,
}

#[derive(Serialize)]
struct Generation {
    population: Vec<Individual>,
    /// The last child's mother and father, and the child.
    family: Vec<String>,
    cut: usize,
    mutation: Option<usize>,
}

#[derive(Serialize)]
struct Individual {
    board: String,
    attacks: u64,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Stuck {
    reason: Wording,
    /// Whether another start could do better. A local search may move every queen, so only the
    /// size matters.
    has_solutions: bool,
}

impl Cursor {
    pub fn new(subject: &Subject) -> Result<Self> {
        let state = match subject.method {
            Traced::Classic(method) => State::Classic {
                steps: Search::from_puzzle(method, &subject.puzzle)?.steps(),
                last: None,
                path: Vec::new(),
            },
            Traced::Local(method) => {
                let walk = subject
                    .walk
                    .walk(method, &subject.puzzle, &Control::new())?;
                State::Local {
                    steps: walk.steps()?,
                    last: None,
                }
            }
        };
        Ok(Self { taken: 0, state })
    }

    /// Takes a step, if there is one, and says whether it is a solution.
    #[inline]
    pub fn advance(&mut self) -> Option<bool> {
        match &mut self.state {
            State::Classic { steps, last, path } => {
                let step = steps.next()?;
                self.taken += 1;
                *last = Some(step);
                if let classic::Step::Place(queen) = step {
                    path.push(Placement {
                        step: self.taken,
                        column: queen.column,
                    });
                } else if let classic::Step::BackUp(_) = step {
                    path.pop();
                }
                Some(step == classic::Step::Solution)
            }
            State::Local { steps, last } => {
                let step = steps.next()?;
                self.taken += 1;
                *last = Some(step);
                Some(step == local::Step::Solution)
            }
        }
    }

    /// Passes over discarded boards that are just like the last, as far as step `to`.
    #[inline]
    pub fn hurry(&mut self, to: u64) {
        if let State::Classic { steps, last, .. } = &mut self.state
            && let Some(classic::Step::Discard(..)) = last
        {
            self.taken += steps.repeat_step(to - self.taken);
        }
    }

    /// What a step costs, where one of a classic method costs 1.
    pub fn effort(&self) -> u64 {
        match self.state {
            State::Classic { .. } => 1,
            State::Local { .. } => LOCAL_EFFORT,
        }
    }

    /// The attacking pairs of a local search.
    pub fn attacks(&self) -> Option<u64> {
        match &self.state {
            State::Classic { .. } => None,
            State::Local { steps, .. } => Some(steps.attacks()),
        }
    }

    pub fn board(&self) -> String {
        match &self.state {
            State::Classic { steps, .. } => packed(&steps.rows()),
            State::Local { steps, .. } => packed(steps.rows()),
        }
    }

    /// The queens that the search has placed, from the root of its tree down.
    pub fn path(&self, puzzle: &Puzzle) -> Vec<Placement> {
        let State::Classic { steps, path, .. } = &self.state else {
            return Vec::new();
        };
        // A method of full boards takes no step to place a queen, and keeps its own record.
        let Some(arrivals) = steps.arrivals() else {
            return path.clone();
        };
        let is_empty = |&column: &u32| puzzle.queens().iter().all(|queen| queen.column != column);
        let empty_columns = (0..).filter(is_empty);
        arrivals
            .into_iter()
            .zip(empty_columns)
            .map(|(step, column)| Placement { step, column })
            .collect()
    }

    pub fn frame(&self) -> Frame {
        match &self.state {
            State::Classic { steps, last, .. } => Frame::Classic(ClassicFrame::new(steps, *last)),
            State::Local { steps, last } => Frame::Local(LocalFrame::new(steps, *last)),
        }
    }
}

impl ClassicFrame {
    fn new(steps: &classic::Steps, last: Option<classic::Step>) -> Self {
        let cost = steps.cost();
        let obstacle = last.and_then(classic::Step::obstacle);
        Self {
            action: last.map_or("start", classic::Step::name),
            board: packed(&steps.rows()),
            placements: cost.placements,
            boards: cost.boards,
            solutions: cost.solutions,
            square: last.and_then(classic::Step::square),
            obstacle: obstacle.map(obstacle_name),
            attacker: match obstacle {
                Some(Obstacle::Queen(queen, _)) => Some(queen),
                _ => None,
            },
            run_out: match last {
                Some(classic::Step::RunOut(line)) => unit_of(line),
                _ => None,
            },
            pick: match last {
                Some(classic::Step::Place(_)) => steps.pick().and_then(Pick::of),
                _ => None,
            },
            data: ClassicData::of(steps.data()),
        }
    }
}

fn obstacle_name(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::Queen(_, Line::Column(_)) => "column",
        Obstacle::Queen(_, Line::Row(_)) => "row",
        Obstacle::Queen(_, Line::Rising(_)) => "rising",
        Obstacle::Queen(_, Line::Falling(_)) => "falling",
        Obstacle::Blocked => "blocked",
        Obstacle::Excluded(_) => "excluded",
    }
}

impl Pick {
    fn of(pick: classic::Pick) -> Option<Self> {
        Some(Self {
            unit: unit_of(pick.line)?,
            squares: pick.squares,
            ties: pick.ties.into_iter().filter_map(unit_of).collect(),
            tie_break: pick.tie_break,
        })
    }
}

impl ClassicData {
    fn of(data: classic::Data) -> Option<Self> {
        match data {
            classic::Data::List(_) | classic::Data::Matrix(_) => None,
            classic::Data::Domains(rows_left) => Some(Self::Domains(rows_left)),
            classic::Data::Options { columns, rows } => Some(Self::Options { columns, rows }),
            classic::Data::Masks {
                rows,
                rising,
                falling,
                untried,
            } => Some(Self::Masks {
                rows,
                rising,
                falling,
                untried,
            }),
        }
    }
}

impl LocalFrame {
    fn new(steps: &local::Steps, last: Option<local::Step>) -> Self {
        let (from, square) = last.and_then(local::Step::squares).unzip();
        let mut frame = Self {
            action: last.map_or("start", local::Step::name),
            board: packed(steps.rows()),
            steps: steps.taken(),
            attacks: steps.attacks(),
            from,
            square,
            temperature: None,
            gamble: steps.gamble(),
            generation: None,
            stuck: steps.gave_up().map(|reason| Stuck {
                reason: Wording::of(&reason.message()),
                has_solutions: !SIZES_WITHOUT_SOLUTIONS.contains(&steps.rows().len()),
            }),
        };
        match steps.data() {
            local::Data::None => {}
            local::Data::Temperature(temperature) => frame.temperature = Some(temperature),
            local::Data::Generation(generation) => {
                frame.generation = Some(Generation::of(&generation));
            }
        }
        frame
    }
}

impl Generation {
    fn of(generation: &local::Generation) -> Self {
        let individual = |(rows, attacks): &(Vec<u32>, u64)| Individual {
            board: packed(rows),
            attacks: *attacks,
        };
        Self {
            population: generation.population.iter().map(individual).collect(),
            family: generation.family.iter().map(|rows| packed(rows)).collect(),
            cut: generation.cut,
            mutation: generation.mutation,
        }
    }
}
