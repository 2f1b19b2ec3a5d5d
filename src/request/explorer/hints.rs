//! Hints: what to take off a board that cannot be finished, or else the next deduction with its
//! reason.

use std::time::Duration;

use serde::Serialize;

use super::batch::in_time;
use super::play::{COMPLETE, Position};
use crate::complete::Difficulty;
use crate::complete::logic::{Deduction, Logic};
use crate::{Board, Control, Error, Puzzle, Result, Square};

/// Where a queen is attacked, that is a good hint too, so a better one is not worth a long wait.
const PATIENCE_AMID_ATTACKS: Duration = Duration::from_secs(1);

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Hint {
    Solved,
    /// Some solution has a queen here, though no simple deduction shows it.
    Place {
        square: Square,
    },
    /// A smallest set of the player's own moves without which the board can be finished.
    Remove {
        squares: Vec<Square>,
    },
    /// One of the player's queens that is attacked, where no such set was found in time.
    Attacked {
        square: Square,
        attacker: Square,
    },
    /// The clues alone have no completion.
    Hopeless,
    #[serde(untagged)]
    Deduced(Deduction),
}

impl Position {
    pub fn hint(&self, control: &Control) -> Result<Hint> {
        let puzzle = self.puzzle()?;
        if let Ok(solution) = COMPLETE.one(&puzzle, control)? {
            return Ok(next_move(&puzzle, &solution));
        }
        let fallback = self.most_attacked(&puzzle);
        let patience = fallback.is_some().then_some(PATIENCE_AMID_ATTACKS);
        let best = in_time(self.take_off(&control.child(patience)))?;
        best.or(fallback).ok_or(Error::Stopped)
    }

    /// Of equals it takes the latest, as the likeliest mistake.
    fn most_attacked(&self, puzzle: &Puzzle) -> Option<Hint> {
        let attackers = |queen: Square| {
            let attacks =
                move |&other: &Square| other != queen && puzzle.cause(other, queen).is_some();
            puzzle.queens().iter().copied().filter(attacks)
        };
        let queens = self.parts.queens.iter().copied();
        let own = queens.filter(|queen| !self.clues.contains(queen));
        let square = own.max_by_key(|&queen| attackers(queen).count())?;
        let attacker = attackers(square).next()?;
        Some(Hint::Attacked { square, attacker })
    }

    /// Each impossible part of the board must lose one of the player's moves. So take the smallest
    /// set that meets all such parts that are known, and if the rest is still impossible, learn one
    /// more part from it.
    fn take_off(&self, control: &Control) -> Result<Hint> {
        let whole = self.parts_with_crosses();
        // The latest moves come first, as the likeliest mistakes.
        let moves = whole.queens.iter().rev().chain(whole.blocked.iter().rev());
        let own_moves = Vec::from_iter(moves.copied().filter(|at| !self.clues.contains(at)));

        let mut impossible_parts: Vec<Vec<Square>> = Vec::new();
        let mut size = 0;
        loop {
            let mut squares = Vec::new();
            while !meet_all(&impossible_parts, size, &mut squares, control)? {
                size += 1;
            }
            let mut rest = whole.clone();
            rest.queens.retain(|queen| !squares.contains(queen));
            rest.blocked.retain(|block| !squares.contains(block));
            let Some(core) = COMPLETE.core(&rest.build()?, control)? else {
                squares.sort_unstable();
                return Ok(Hint::Remove { squares });
            };
            let mut part = own_moves.clone();
            part.retain(|square| core.queens().contains(square) || core.blocked().contains(square));
            if part.is_empty() {
                return Ok(Hint::Hopeless);
            }
            impossible_parts.push(part);
        }
    }
}

/// The hint for a board that can be finished as `solution`.
fn next_move(puzzle: &Puzzle, solution: &Board) -> Hint {
    // Only players of maps are used to crossing out what reasoning rules out.
    let hardest = if puzzle.rules().need_a_map() {
        Difficulty::Medium
    } else {
        Difficulty::Easy
    };
    if let Some(deduction) = Logic::new(puzzle).and_then(|mut logic| logic.deduce(hardest)) {
        return Hint::Deduced(deduction);
    }
    // The column with the fewest choices makes the guess that is easiest to see the sense of.
    let missing = solution.queens().filter(|&queen| !puzzle.has_queen(queen));
    match missing.min_by_key(|queen| free_squares(puzzle, queen.column)) {
        Some(square) => Hint::Place { square },
        None => Hint::Solved,
    }
}

fn free_squares(puzzle: &Puzzle, column: u32) -> usize {
    let is_free = |&square: &Square| {
        let attacks = |&queen: &Square| puzzle.cause(queen, square).is_some();
        puzzle.allows(square) && !puzzle.queens().iter().any(attacks)
    };
    let squares = (0..puzzle.n() as u32).map(|row| Square::new(column, row));
    squares.filter(is_free).count()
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
    if more == 0 {
        return Ok(false);
    }
    for &square in shortest {
        chosen.push(square);
        if meet_all(parts, more - 1, chosen, control)? {
            return Ok(true);
        }
        chosen.pop();
    }
    Ok(false)
}
