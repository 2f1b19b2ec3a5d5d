//! What is left of the learner's own board.

use std::iter;

use serde_json::{Value, json};

use super::wire::empty_board;
use super::{batch, in_time};
use crate::board::Parts;
use crate::complete::{Difficulty, Generator, Reason};
use crate::request::complete::Complete;
use crate::{Control, Puzzle, Result, Rules};

const COMPLETIONS_PER_BATCH: usize = 24;
/// One thread a question, so that the others stay quick.
pub const COMPLETE: Complete = Complete {
    threads: Some(1),
    seed: 0,
};

/// The number of completions, with the reason if there is none. It is null if there are some, but too many to count.
pub fn count(puzzle: &Puzzle, control: &Control) -> Result<Value> {
    Ok(match COMPLETE.one(puzzle, control)? {
        Ok(_) => {
            json!({ "count": in_time(COMPLETE.count(puzzle, control))?.map(|count| count.to_string()) })
        }
        Err(reason) => json!({ "count": "0", "reason": describe(reason) }),
    })
}

fn describe(reason: Reason) -> Value {
    match reason {
        Reason::Conflict(pair) => json!({ "kind": "attack", "squares": [pair.first, pair.second] }),
        Reason::Torus => json!({ "kind": "torus" }),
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
            iter::zip(&mut counts, board?.rows())
                .for_each(|(column, &row)| column[row as usize] += 1);
            Ok(())
        })
    });
    Ok(json!({ "counts": in_time(tallied)?.map(|()| counts) }))
}

pub fn completions(puzzle: &Puzzle, from: usize, control: &Control) -> Result<Value> {
    let (boards, more) = batch(COMPLETE.all(puzzle, control)?, from, COMPLETIONS_PER_BATCH)?;
    Ok(
        json!({ "items": boards.iter().map(|board| board.rows()).collect::<Vec<_>>(), "more": more }),
    )
}

pub fn generate(
    n: usize,
    seed: u64,
    rules: Rules,
    difficulty: Option<Difficulty>,
    control: &Control,
) -> Result<Value> {
    let generator = Generator::new(empty_board(n)?.n())
        .seed(seed)
        .rules(rules)
        .difficulty(difficulty)
        .threads(1);
    let made = generator.control(control).puzzles(1)?.next().transpose()?;
    Ok(
        json!({ "difficulty": made.as_ref().map(|made| made.difficulty.name()), "puzzle": made.map(|made| Parts::from(made.puzzle)) }),
    )
}
