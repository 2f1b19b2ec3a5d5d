//! The learner's own board: what is wrong with it, and what is left of it.

use std::iter;

use serde::{Deserialize, Serialize};

use super::batch::{Batch, in_time};
use super::wire::{Named, checked, chosen, empty_board, unit_of};
use crate::board::{Cause, Conflict, Parts};
use crate::complete::logic::Unit;
use crate::complete::{Difficulty, Generator, Reason};
use crate::request::complete::Complete;
use crate::{Control, Puzzle, Result, Rules, Square};

const COMPLETIONS_PER_BATCH: usize = 24;
/// Enough for every pair on a full board of the largest size.
const MOST_FAULTS: usize = 512;
/// One thread a question, so that the others stay quick.
pub const COMPLETE: Complete = Complete {
    threads: Some(1),
    seed: 0,
};

/// A board in play. Its queens and blocks are in the order that they were placed.
#[derive(Deserialize)]
pub struct Position {
    #[serde(flatten)]
    pub parts: Parts,
    /// The queens and blocked squares that are the puzzle's own, and are never to blame.
    #[serde(default)]
    pub clues: Vec<Square>,
    /// Squares that the player has ruled out.
    #[serde(default)]
    crosses: Vec<Square>,
}

/// Two queens that break a rule.
#[derive(Serialize)]
pub struct Attack {
    squares: [Square; 2],
    /// The row, column or region that holds both, if that is the rule.
    unit: Option<Unit>,
    touch: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Count {
    /// In digits, since it may be past what JavaScript can hold. `None` if there are completions,
    /// but too many to count in time.
    count: Option<String>,
    dead_end: Option<DeadEnd>,
}

/// Why a board has no completion.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum DeadEnd {
    Attack(Attack),
    Forbidden {
        square: Square,
    },
    RunOut {
        unit: Unit,
    },
    /// Without the player's crosses it would have one.
    Crosses,
    Torus,
    Exhausted,
}

impl Position {
    /// Every answer obeys the crosses, as if they were blocks. A queen overrules a cross beneath
    /// her.
    pub fn parts_with_crosses(&self) -> Parts {
        let mut parts = self.parts.clone();
        let crosses = self.crosses.iter();
        let standing = crosses.filter(|cross| !self.parts.queens.contains(cross));
        parts.blocked.extend(standing);
        parts
    }

    pub fn puzzle(&self) -> Result<Puzzle> {
        checked(self.parts_with_crosses())
    }

    /// The broken rules, which give nothing away.
    pub fn faults(&self) -> Result<Vec<Attack>> {
        let puzzle = self.puzzle()?;
        let conflicts = puzzle.check().conflicts().take(MOST_FAULTS);
        Ok(conflicts.map(Attack::of).collect())
    }

    pub fn count(&self, control: &Control) -> Result<Count> {
        let puzzle = self.puzzle()?;
        if let Err(reason) = COMPLETE.one(&puzzle, control)? {
            return Ok(Count {
                count: Some(0.to_string()),
                dead_end: Some(self.dead_end(reason, control)?),
            });
        }
        let count = in_time(COMPLETE.count(&puzzle, control))?;
        Ok(Count {
            count: count.map(|count| count.to_string()),
            dead_end: None,
        })
    }

    fn dead_end(&self, reason: Reason, control: &Control) -> Result<DeadEnd> {
        if !self.crosses.is_empty() {
            let uncrossed = checked(self.parts.clone())?;
            if let Some(Ok(_)) = in_time(COMPLETE.one(&uncrossed, control))? {
                return Ok(DeadEnd::Crosses);
            }
        }
        Ok(match reason {
            Reason::Conflict(conflict) => DeadEnd::Attack(Attack::of(conflict)),
            Reason::Forbidden(square, _) => DeadEnd::Forbidden { square },
            Reason::Column(column) => DeadEnd::RunOut {
                unit: Unit::Column(column),
            },
            Reason::Row(row) => DeadEnd::RunOut {
                unit: Unit::Row(row),
            },
            Reason::Torus => DeadEnd::Torus,
            Reason::Crowded | Reason::Exhausted => DeadEnd::Exhausted,
        })
    }

    /// How many completions have a queen on each square, by column and then by row. It is `None`
    /// if the time runs out.
    pub fn count_by_square(&self, control: &Control) -> Result<Option<Vec<Vec<u64>>>> {
        in_time(tally(&self.puzzle()?, control))
    }

    pub fn completions(&self, from: usize, control: &Control) -> Result<Batch<Vec<u32>>> {
        let all = COMPLETE.all(&self.puzzle()?, control)?;
        let batch = Batch::take(all, from, COMPLETIONS_PER_BATCH)?;
        Ok(batch.map(|board| board.rows().to_vec()))
    }
}

fn tally(puzzle: &Puzzle, control: &Control) -> Result<Vec<Vec<u64>>> {
    let mut counts = vec![vec![0; puzzle.n()]; puzzle.n()];
    for board in COMPLETE.all(puzzle, control)? {
        for (column, &row) in iter::zip(&mut counts, board?.rows()) {
            column[row as usize] += 1;
        }
    }
    Ok(counts)
}

impl Attack {
    fn of(conflict: Conflict) -> Self {
        Self {
            squares: [conflict.first, conflict.second],
            unit: match conflict.cause {
                Cause::Line(line) => unit_of(line),
                Cause::Region(name) => Some(Unit::Region(name)),
                _ => None,
            },
            touch: conflict.cause == Cause::Touch,
        }
    }
}

#[derive(Deserialize)]
pub struct NewPuzzle {
    n: usize,
    seed: u64,
    #[serde(default)]
    rules: Rules,
    difficulty: Option<Named<Difficulty>>,
}

#[derive(Serialize)]
pub struct Made {
    puzzle: Parts,
    difficulty: &'static str,
}

impl NewPuzzle {
    /// `None` if there seems to be no such puzzle.
    pub fn generate(self, control: &Control) -> Result<Option<Made>> {
        empty_board(self.n)?;
        let generator = Generator::new(self.n)
            .seed(self.seed)
            .rules(self.rules)
            .difficulty(chosen(self.difficulty))
            .threads(1)
            .control(control);
        let first = generator.puzzles(1)?.next().transpose()?;
        Ok(first.map(|made| Made {
            difficulty: made.difficulty.name(),
            puzzle: made.puzzle.into(),
        }))
    }
}
