//! Checking a board.

use serde::Serialize;

use super::wire::Decimal;
use crate::board::{Cause, Check};
use crate::{Puzzle, Square};

/// A board of one row has n² / 2 attacking pairs, so only so many faults of a kind are named.
pub const MAX_NAMED: usize = 100;

#[derive(Serialize)]
pub struct Checked {
    valid: bool,
    complete: bool,
    n: usize,
    attacks: Vec<[Square; 2]>,
    /// How each of those pairs attacks.
    lines: Vec<String>,
    attack_count: Decimal,
    on_blocked: Vec<Square>,
    on_excluded: Vec<Square>,
}

impl Checked {
    pub fn new(puzzle: &Puzzle, check: &Check<'_>) -> Self {
        let attacks = Vec::from_iter(check.conflicts().take(MAX_NAMED));
        let line = |cause: Cause| match cause {
            Cause::Line(line) => line.to_string(),
            other => other.to_string(),
        };
        let misplaced = || check.misplaced().map(|(queen, _)| queen);
        let is_blocked = |queen: &Square| puzzle.blocked().binary_search(queen).is_ok();
        let is_excluded = |queen: &Square| puzzle.excluded_line(*queen).is_some();
        Self {
            valid: check.is_valid(),
            complete: check.is_complete(),
            n: puzzle.n(),
            attacks: attacks
                .iter()
                .map(|attack| [attack.first, attack.second])
                .collect(),
            lines: attacks.iter().map(|attack| line(attack.cause)).collect(),
            attack_count: check.attack_count().into(),
            on_blocked: misplaced().filter(is_blocked).take(MAX_NAMED).collect(),
            on_excluded: misplaced().filter(is_excluded).take(MAX_NAMED).collect(),
        }
    }
}
