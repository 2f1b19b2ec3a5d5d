//! Hints: what to take off a board that cannot be finished, or else the next deduction with its reason.

use serde::Deserialize;
use serde_json::{Value, json};

use super::play::COMPLETE;
use super::wire::checked;
use crate::board::Parts;
use crate::complete::Difficulty;
use crate::complete::logic::Logic;
use crate::{Board, Control, Puzzle, Result, Rules, Square};

/// A board, with the player's queens and blocks in the order that they were placed.
#[derive(Deserialize)]
pub struct Game {
    puzzle: Parts,
    /// The queens and blocked squares that are the puzzle's own, and are never to blame.
    #[serde(default)]
    clues: Vec<Square>,
    /// Squares that the player has ruled out.
    #[serde(default)]
    crosses: Vec<Square>,
}

impl Game {
    pub fn hint(mut self, control: &Control) -> Result<Value> {
        self.puzzle.blocked.extend(&self.crosses);
        let puzzle = checked(self.puzzle.clone())?;
        let Some(solution) = finish(&puzzle, control)? else {
            return self.take_off(control);
        };
        // Only players of regions keep crosses, in which to put what reasoning rules out.
        let most = if puzzle.rules() == Rules::Regions {
            Difficulty::Medium
        } else {
            Difficulty::Easy
        };
        if puzzle.queens().len() == puzzle.n() {
            return Ok(json!({ "kind": "solved" }));
        } else if let Some(deduction) = Logic::new(&puzzle).and_then(|mut logic| logic.deduce(most))
        {
            return Ok(json!(deduction));
        }
        // The column with the fewest choices makes the guess that is easiest to see the sense of.
        let is_free = |square| {
            puzzle.allows(square)
                && puzzle
                    .queens()
                    .iter()
                    .all(|&queen| puzzle.cause(queen, square).is_none())
        };
        let choices = |queen: &Square| {
            (0..puzzle.n() as u32)
                .filter(|&row| is_free(Square::new(queen.column, row)))
                .count()
        };
        Ok(
            json!({ "kind": "place", "square": solution.queens().filter(|&queen| !puzzle.has_queen(queen)).min_by_key(choices) }),
        )
    }

    /// A smallest set of the player's own squares without which the board can be finished.
    ///
    /// Each impossible part of the board must lose one of them. So take the smallest set that meets all such parts that
    /// are known, and if the rest is still impossible, learn one more from it.
    fn take_off(&self, control: &Control) -> Result<Value> {
        let mut parts: Vec<Vec<Square>> = Vec::new();
        let mut size = 0;
        loop {
            let mut gone = Vec::new();
            while !meet_all(&parts, size, &mut gone, control)? {
                size += 1;
            }
            let mut rest = self.puzzle.clone();
            [&mut rest.queens, &mut rest.blocked]
                .into_iter()
                .for_each(|squares| squares.retain(|square| !gone.contains(square)));
            let Some(core) = COMPLETE.core(&rest.build()?, control)? else {
                gone.sort_unstable();
                return Ok(json!({ "kind": "remove", "squares": gone }));
            };
            // The latest come first, as the likeliest mistakes.
            let own = self
                .puzzle
                .queens
                .iter()
                .rev()
                .chain(self.puzzle.blocked.iter().rev())
                .filter(|square| !self.clues.contains(square));
            parts.push(
                own.filter(|square| {
                    core.queens().contains(square) || core.blocked().contains(square)
                })
                .copied()
                .collect(),
            );
            if parts.last().is_some_and(Vec::is_empty) {
                return Ok(json!({ "kind": "hopeless" }));
            }
        }
    }
}

fn finish(puzzle: &Puzzle, control: &Control) -> Result<Option<Board>> {
    COMPLETE.one(puzzle, control).map(Result::ok)
}

/// Adds at most `more` squares to `chosen` so that each part has one, if that can be done.
fn meet_all(
    parts: &[Vec<Square>],
    more: usize,
    chosen: &mut Vec<Square>,
    control: &Control,
) -> Result<bool> {
    control.check()?;
    let unmet = parts
        .iter()
        .filter(|part| !part.iter().any(|square| chosen.contains(square)));
    let Some(shortest) = unmet.min_by_key(|part| part.len()) else {
        return Ok(true);
    };
    for &square in shortest.iter().filter(|_| more > 0) {
        chosen.push(square);
        if meet_all(parts, more - 1, chosen, control)? {
            return Ok(true);
        }
        chosen.pop();
    }
    Ok(false)
}
