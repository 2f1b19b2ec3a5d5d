//! What is left of the learner's own board.

use std::iter;

use serde_json::{Value, json};

use super::wire::empty_board;
use super::{batch, in_time};
use crate::board::{Line, Parts};
use crate::complete::{Generator, Reason};
use crate::request::complete::Complete;
use crate::{Control, Puzzle, Result, Square};

const COMPLETIONS_PER_BATCH: usize = 24;
/// One thread a question, so that the others stay quick.
pub const COMPLETE: Complete = Complete { threads: Some(1), seed: 0 };

/// The number of completions, with the reason if there is none. It is null if there are some, but too many to count.
pub fn count(puzzle: &Puzzle, control: &Control) -> Result<Value> {
    Ok(match COMPLETE.one(puzzle, control)? {
        Ok(_) => json!({ "count": in_time(COMPLETE.count(puzzle, control))?.map(|count| count.to_string()) }),
        Err(reason) => json!({ "count": "0", "reason": describe(reason) }),
    })
}

fn describe(reason: Reason) -> Value {
    match reason {
        Reason::Attack(attack) => json!({ "kind": "attack", "squares": [attack.first, attack.second] }),
        Reason::Forbidden(queen, _) => json!({ "kind": "forbidden", "squares": [queen] }),
        Reason::Column(column) => json!({ "kind": "column", "line": column }),
        Reason::Row(row) => json!({ "kind": "row", "line": row }),
        Reason::Crowded | Reason::Exhausted => json!({ "kind": "exhausted" }),
    }
}

/// How many completions have a queen on each square, by column and then by row. It is null if time runs out.
pub fn count_by_square(puzzle: &Puzzle, control: &Control) -> Result<Value> {
    let mut counts = vec![vec![0u64; puzzle.n()]; puzzle.n()];
    let tallied = COMPLETE.all(puzzle, control).and_then(|mut completions| {
        completions.try_for_each(|board| {
            iter::zip(&mut counts, board?.rows()).for_each(|(column, &row)| column[row as usize] += 1);
            Ok(())
        })
    });
    Ok(json!({ "counts": in_time(tallied)?.map(|()| counts) }))
}

/// A queen to place, or else the latest of `placed` without which the board can be finished.
pub fn hint(puzzle: &Puzzle, placed: &[Square], control: &Control) -> Result<Value> {
    let complete = |puzzle: &Puzzle| COMPLETE.one(puzzle, control).map(Result::ok);
    if let Some(board) = complete(puzzle)? {
        let missing = board.queens().filter(|queen| !puzzle.queens().contains(queen));
        return Ok(match missing.min_by_key(|queen| free_squares(puzzle, queen.column)) {
            Some(queen) => json!({ "kind": "place", "square": queen }),
            None => json!({ "kind": "solved" }),
        });
    }
    for &queen in placed.iter().rev() {
        let others = puzzle.queens().iter().copied().filter(|&other| other != queen);
        if complete(&puzzle.clone().with_queens(others)?)?.is_some() {
            return Ok(json!({ "kind": "remove", "square": queen }));
        }
    }
    let is_hopeless = complete(&puzzle.clone().with_queens([])?)?.is_none();
    Ok(json!({ "kind": if is_hopeless { "hopeless" } else { "several" } }))
}

/// The column with the fewest choices makes the hint that is easiest to see the sense of.
fn free_squares(puzzle: &Puzzle, column: u32) -> usize {
    let is_safe = |square| puzzle.queens().iter().all(|&queen| Line::through(queen, square).is_none());
    let squares = (0..puzzle.n() as u32).map(|row| Square::new(column, row));
    squares.filter(|&square| puzzle.allows(square) && is_safe(square)).count()
}

pub fn completions(puzzle: &Puzzle, from: usize, control: &Control) -> Result<Value> {
    let (boards, more) = batch(COMPLETE.all(puzzle, control)?, from, COMPLETIONS_PER_BATCH)?;
    Ok(json!({ "items": boards.iter().map(|board| board.rows()).collect::<Vec<_>>(), "more": more }))
}

pub fn generate(n: usize, seed: u64, control: &Control) -> Result<Value> {
    let puzzle = Generator::new(empty_board(n)?.n()).seed(seed).control(control).puzzle()?;
    Ok(json!({ "puzzle": puzzle.map(Parts::from) }))
}
