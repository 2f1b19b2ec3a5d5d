//! Every question, and who answers it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::code::{self, Program};
use super::frames::Subject;
use super::geometry::Geometry;
use super::play::{NewPuzzle, Position};
use super::replay::{Goal, Replay};
use super::text::{Output, Pasted, Wanted};
use super::wire::{Named, checked};
use super::{Explorer, MAX_BOARD_BYTES, MAX_REQUEST_BYTES, compare};
use crate::board::Parts;
use crate::classic::Method;
use crate::complete::Difficulty;
use crate::request::compare::Contender;
use crate::request::search::{Traced, WalkOptions};
use crate::{Control, Result, local};

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
pub enum Question {
    Setup,
    Geometry {
        puzzle: Parts,
    },

    Page {
        search: Search,
        page: u64,
    },
    Seek {
        search: Search,
        goal: Goal,
    },
    Found {
        search: Search,
        after: u64,
    },
    Curve {
        search: Search,
        to: u64,
    },
    Trials {
        search: Search<local::Method>,
        runs: u64,
    },

    Faults {
        puzzle: Position,
    },
    Count {
        puzzle: Position,
    },
    Squares {
        puzzle: Position,
    },
    Completions {
        puzzle: Position,
        from: usize,
    },
    Hint {
        puzzle: Position,
    },
    Level {
        puzzle: Parts,
    },
    Generate(NewPuzzle),
    Read(Pasted),
    Write(Wanted),

    Grade(Output),
    Runner,
    Debug(Program),

    Cost {
        method: Named<Contender>,
        n: usize,
        #[serde(default)]
        patient: bool,
    },
    Race {
        method: Named<Method>,
        n: usize,
    },
    Gallery {
        n: usize,
        from: usize,
    },
}

#[derive(Deserialize)]
#[serde(bound = "M: crate::choice::Choice")]
pub struct Search<M = Traced> {
    puzzle: Parts,
    method: Named<M>,
    #[serde(default)]
    walk: WalkOptions,
}

impl Question {
    /// Only a program and what it printed can be long.
    pub fn most_bytes(&self) -> usize {
        match self {
            Self::Grade(_) | Self::Debug(_) => MAX_REQUEST_BYTES,
            _ => MAX_BOARD_BYTES,
        }
    }

    pub fn answer(self, explorer: &Explorer, control: &Control) -> Result<String> {
        let replay = |search: Search| -> Result<Arc<Replay>> {
            explorer.replays.of(Subject {
                method: search.method.0,
                puzzle: checked(search.puzzle)?,
                walk: search.walk,
            })
        };
        Ok(match self {
            Self::Setup => json(explorer.setup()),
            Self::Geometry { puzzle } => json(Geometry::of(&checked(puzzle)?)),

            Self::Page { search, page } => json(replay(search)?.page(page, u64::MAX, control)?),
            Self::Seek { search, goal } => json(replay(search)?.seek(goal, control)),
            Self::Found { search, after } => json(replay(search)?.found(after, control)?),
            Self::Curve { search, to } => json(replay(search)?.curve(to, control)),
            Self::Trials { search, runs } => {
                let puzzle = checked(search.puzzle)?;
                let walk = search.walk.walk(search.method.0, &puzzle, control)?;
                json(walk.trials(runs, Some(1))?)
            }

            Self::Faults { puzzle } => json(puzzle.faults()?),
            Self::Count { puzzle } => json(puzzle.count(control)?),
            Self::Squares { puzzle } => json(puzzle.count_by_square(control)?),
            Self::Completions { puzzle, from } => json(puzzle.completions(from, control)?),
            Self::Hint { puzzle } => json(puzzle.hint(control)?),
            Self::Level { puzzle } => json(Difficulty::of(&checked(puzzle)?).name()),
            Self::Generate(request) => json(request.generate(control)?),
            Self::Read(pasted) => json(pasted.read()?),
            Self::Write(wanted) => json(wanted.write()?),
            Self::Grade(output) => json(output.grade(control)?),
            Self::Runner => json(code::runner()),
            Self::Debug(program) => json(program.debug(explorer.python, control)?),

            Self::Cost { method, n, patient } => {
                json(compare::cost(method.0, n, patient, control)?)
            }
            Self::Race { method, n } => json(compare::race(method.0, n, control)?),
            Self::Gallery { n, from } => json(compare::gallery(n, from, control)?),
        })
    }
}

fn json(answer: impl Serialize) -> String {
    serde_json::to_string(&answer).expect("an answer has only text as keys")
}
