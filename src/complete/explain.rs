//! Why a puzzle is impossible: a part of it that is so on its own, and has nothing to spare.

use super::completer::Completer;
use super::outcome::{Completion, Reason};
use crate::board::Parts;
use crate::{Error, Puzzle, Result, Square};

#[derive(Clone, Copy)]
enum Clue {
    Queen(Square),
    Blocked(Square),
    Sum(i64),
    Difference(i64),
}

impl Completer<'_> {
    /// Some of the puzzle's queens, blocked squares and excluded diagonals that have no completion,
    /// but would have one without any one of them. `None` if the puzzle has a completion.
    pub fn core(&self) -> Result<Option<Puzzle>> {
        let Parts {
            queens,
            blocked,
            sums,
            differences,
            ..
        } = self.puzzle.clone().into();
        let mut clues = match self.complete()? {
            Completion::Solved(_) => return Ok(None),
            Completion::Unknown => return Err(Error::Stopped),
            Completion::Impossible(Reason::Conflict(pair)) => {
                vec![Clue::Queen(pair.first), Clue::Queen(pair.second)]
            }
            Completion::Impossible(_) => {
                let squares = queens
                    .into_iter()
                    .map(Clue::Queen)
                    .chain(blocked.into_iter().map(Clue::Blocked));
                squares
                    .chain(sums.into_iter().map(Clue::Sum))
                    .chain(differences.into_iter().map(Clue::Difference))
                    .collect()
            }
        };
        // Dropping ever shorter runs finds a small core among many clues in few tries. A clue that
        // is needed stays needed as others go, so one pass with runs of one is enough.
        let mut run = clues.len().next_power_of_two();
        while run > 0 {
            self.control.begin(Some(clues.len().div_ceil(run) as u64));
            for start in (0..clues.len()).step_by(run).rev() {
                let others = [&clues[..start], &clues[clues.len().min(start + run)..]].concat();
                if self.of(&self.with_only(&others)?).find()?.is_none() {
                    clues = others;
                }
                self.control.advance(1);
            }
            run /= 2;
        }
        self.with_only(&clues).map(Some)
    }

    fn with_only(&self, clues: &[Clue]) -> Result<Puzzle> {
        let mut parts = Parts {
            rules: self.puzzle.rules(),
            regions: self.puzzle.regions(),
            ..Parts::of(self.puzzle.n(), vec![])
        };
        for &clue in clues {
            match clue {
                Clue::Queen(square) => parts.queens.push(square),
                Clue::Blocked(square) => parts.blocked.push(square),
                Clue::Sum(sum) => parts.sums.push(sum),
                Clue::Difference(difference) => parts.differences.push(difference),
            }
        }
        parts.build()
    }
}
