//! Min-conflicts (Minton, Johnston, Philips and Laird, 1992): take any queen that is attacked, and
//! move her to the row of her column where the fewest attack her.
//!
//! A greedy start, which places each queen by the same rule, leaves about a dozen attacks however
//! large the board is. So the number of repairs hardly grows with n.

use super::lowest::Lowest;
use super::mover::Mover;
use super::position::Position;
use super::step::{GaveUp, Step};
use crate::random::Random;
use crate::{Control, Result, Square};

/// On a larger board, the start tries empty rows at random before it looks at them all.
const LARGEST_SCANNED: usize = 64;
/// So many tries find a safe row for all but the last few queens.
const RANDOM_TRIES: usize = 256;
/// Some twenty times what a greedy start needs on average.
const LEAST_REPAIRS: u64 = 1000;
/// A board that the user gave may have many more attacks than a greedy start.
const REPAIRS_PER_ATTACK: u64 = 10;

#[derive(Clone, Debug)]
pub(super) struct MinConflicts {
    repairs: u64,
    most_repairs: u64,
    best_squares: Lowest<Square>,
}

impl MinConflicts {
    pub fn new(position: &Position) -> Self {
        let attacks = position.attacks.min(position.n() as u64);
        Self {
            repairs: 0,
            most_repairs: LEAST_REPAIRS + REPAIRS_PER_ATTACK * attacks,
            best_squares: Lowest::new(),
        }
    }
}

/// The given queens, and in each other column one on a square that the fewest attack.
pub(super) fn greedy_start(
    given: &[Option<u32>],
    random: &mut Random,
    control: &Control,
) -> Result<Position> {
    let n = given.len();
    let mut position = Position::empty(n);
    for (column, row) in (0..).zip(given) {
        if let Some(row) = *row {
            position.put(Square::new(column, row));
        }
    }
    let mut unused_rows: Vec<u32> = (0..n as u32).collect();
    let mut best_squares = Lowest::new();
    for column in (0..n).filter(|&column| given[column].is_none()) {
        if n > LARGEST_SCANNED
            && let Some(square) = guess_safe_square(&position, column, &mut unused_rows, random)
        {
            position.put(square);
            continue;
        }
        control.check()?;
        best_squares.clear();
        for square in position.squares_of(column) {
            best_squares.offer(square, position.on_lines(square) as i32);
        }
        position.put(best_squares.choose(random));
    }
    Ok(position)
}

/// A safe square of the column, if a few tries find one. Its row is then no longer unused.
fn guess_safe_square(
    position: &Position,
    column: usize,
    unused_rows: &mut Vec<u32>,
    random: &mut Random,
) -> Option<Square> {
    for _ in 0..RANDOM_TRIES {
        let index = random.below(unused_rows.len());
        let square = Square::new(column as u32, unused_rows[index]);
        if position.on_lines(square) == 0 {
            unused_rows.swap_remove(index);
            return Some(square);
        }
    }
    None
}

impl Mover for MinConflicts {
    fn step(&mut self, position: &mut Position, random: &mut Random) -> Result<Step, GaveUp> {
        if self.repairs == self.most_repairs {
            return Err(GaveUp::OutOfRepairs(self.most_repairs));
        }
        self.repairs += 1;
        let is_attacked = |&column: &usize| position.attackers(position.queen_in(column)) > 0;
        let attacked: Vec<usize> = (0..position.n()).filter(is_attacked).collect();
        let column = random.choose(&attacked);
        self.best_squares.clear();
        for square in position.squares_of(column) {
            let attackers = position.attackers(square);
            self.best_squares.offer(square, attackers as i32);
        }
        let to = self.best_squares.choose(random);
        let from = position.move_to(to);
        Ok(Step::Move(from, to))
    }

    fn duplicate(&self) -> Box<dyn Mover> {
        Box::new(self.clone())
    }
}
