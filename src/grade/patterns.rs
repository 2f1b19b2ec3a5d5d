//! The mistakes that learners' programs often make, each known by what all of its wrong boards have in common.

use super::messages as say;
use crate::board::{Cause, Line};
use crate::{Message, Puzzle, Square};

/// Of a board with more attacks, the first so many are enough to tell.
const MOST_ATTACKS: usize = 200;

#[derive(Default)]
pub struct Patterns {
    wrong: usize,
    attacked: usize,
    /// Whether any attack was along a row, a rising diagonal, a falling one, or was of another kind.
    kinds: [bool; 4],
    has_neighbours: bool,
    /// The wrong boards that are right with rows and columns swapped.
    swapped: usize,
}

impl Patterns {
    /// Takes a wrong board of the right size.
    pub fn add(&mut self, task: &Puzzle, board: &Puzzle) {
        let check = board.check();
        self.wrong += 1;
        self.attacked += usize::from(check.is_complete() && check.attack_count() > 0);
        for conflict in check.conflicts().take(MOST_ATTACKS) {
            let kind = match conflict.cause {
                Cause::Line(Line::Row(_)) => 0,
                Cause::Line(Line::Rising(_)) => 1,
                Cause::Line(Line::Falling(_)) => 2,
                _ => 3,
            };
            self.kinds[kind] = true;
            let apart = [
                conflict.first.column.abs_diff(conflict.second.column),
                conflict.first.row.abs_diff(conflict.second.row),
            ];
            self.has_neighbours |= apart[0] == 1 || kind == 3;
        }
        let swapped = board.holding(
            board
                .queens()
                .iter()
                .map(|queen| Square::new(queen.row, queen.column)),
        );
        let keeps_givens = task.queens().iter().all(|&queen| swapped.has_queen(queen));
        self.swapped +=
            usize::from(keeps_givens && check.is_complete() && swapped.check().is_valid());
    }

    /// One board with attacks is too little to go by.
    pub fn cause(&self) -> Option<Message> {
        match self.kinds {
            _ if self.wrong > 0 && self.swapped == self.wrong => Some(say::swapped()),
            _ if self.attacked < 2 || self.attacked < self.wrong => None,
            [false, true, false, false] => Some(say::one_diagonal("column + row")),
            [false, false, true, false] => Some(say::one_diagonal("column - row")),
            [true, false, false, false] if self.has_neighbours => Some(say::no_row()),
            _ if !self.has_neighbours => Some(say::only_neighbours()),
            [false, true, true, false] => Some(say::no_diagonal()),
            _ => None,
        }
    }
}
