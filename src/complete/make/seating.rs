//! Puts peaceful queens on a board one by one, with no regard for whether it can be finished.

use std::collections::HashSet;

use crate::random::Random;
use crate::{Control, Puzzle, Result, Square};

/// Squares that are drawn at random for a queen, before all the free ones are listed.
const DRAWS: usize = 64;
/// The tests of attack that choosing one queen to close a column may take.
const TESTS_PER_QUEEN: usize = 40_000;

pub struct Seating<'a> {
    empty: &'a Puzzle,
    queens: Vec<Square>,
    free_columns: Vec<u32>,
    free_rows: Vec<u32>,
    /// For each of the two families of further lines, those that hold a queen.
    taken: [Vec<bool>; 2],
    a_leap_away: HashSet<Square>,
}

impl<'a> Seating<'a> {
    pub fn new(empty: &'a Puzzle) -> Self {
        let lines = Vec::from_iter(0..empty.n() as u32);
        Self {
            empty,
            queens: Vec::new(),
            free_columns: lines.clone(),
            free_rows: lines,
            taken: [(); 2].map(|()| vec![false; empty.further_lines()]),
            a_leap_away: HashSet::new(),
        }
    }

    /// For a square of a free column and a free row.
    fn is_safe(&self, square: Square) -> bool {
        let [first, second] = self.empty.lines_through(square);
        !self.taken[0][first] && !self.taken[1][second] && !self.a_leap_away.contains(&square)
    }

    fn seat(&mut self, queen: Square) {
        self.free_columns.retain(|&column| column != queen.column);
        self.free_rows.retain(|&row| row != queen.row);
        for (taken, line) in self.taken.iter_mut().zip(self.empty.lines_through(queen)) {
            taken[line] = true;
        }
        self.a_leap_away.extend(self.empty.leaps_from(queen));
        self.queens.push(queen);
    }

    /// One of the safe squares, with all as likely.
    fn safe_square(&self, random: &mut Random) -> Option<Square> {
        if self.free_columns.is_empty() {
            return None;
        }
        for _ in 0..DRAWS {
            let square = Square::new(
                random.choose(&self.free_columns),
                random.choose(&self.free_rows),
            );
            if self.is_safe(square) {
                return Some(square);
            }
        }
        let in_column = |&column: &u32| {
            self.free_rows
                .iter()
                .map(move |&row| Square::new(column, row))
        };
        let all = self.free_columns.iter().flat_map(in_column);
        let safe = Vec::from_iter(all.filter(|&square| self.is_safe(square)));
        (!safe.is_empty()).then(|| random.choose(&safe))
    }

    /// Adds queens on random safe squares until there are so many. `None` if no square is left
    /// first.
    pub fn fill(
        mut self,
        queens: usize,
        random: &mut Random,
        control: &Control,
    ) -> Result<Option<Puzzle>> {
        while self.queens.len() < queens {
            control.check()?;
            let Some(queen) = self.safe_square(random) else {
                return Ok(None);
            };
            self.seat(queen);
        }
        Ok(Some(self.empty.holding(self.queens)))
    }

    /// Adds up to `most` queens, each of which attacks as much as she can of one column near the
    /// centre. Says whether that left the column no square.
    pub fn close_a_column(
        &mut self,
        most: usize,
        random: &mut Random,
        control: &Control,
    ) -> Result<bool> {
        let n = self.empty.n();
        let column = (n / 3 + random.below(n / 3 + 1)) as u32;
        self.free_columns.retain(|&free| free != column);
        let mut open = Vec::from_iter((0..n as u32).map(|row| Square::new(column, row)));
        while !open.is_empty() && self.queens.len() < most {
            control.check()?;
            let attacks = |queen: Square, square: Square| self.empty.cause(queen, square).is_some();
            let candidates =
                (0..TESTS_PER_QUEEN / open.len()).map_while(|_| self.safe_square(random));
            let attacked = |&queen: &Square| {
                open.iter()
                    .filter(|&&square| attacks(queen, square))
                    .count()
            };
            let Some(queen) = candidates.max_by_key(attacked) else {
                break;
            };
            open.retain(|&square| !attacks(queen, square));
            self.seat(queen);
        }
        Ok(open.is_empty())
    }
}
