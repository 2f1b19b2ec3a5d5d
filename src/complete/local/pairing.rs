//! The random pairing of columns with rows that local search starts from, laid out for the cache.
//!
//! After a plain shuffle, each probe of a huge board would land on a random page of memory. Instead
//! the rows are dealt like cards into piles, each a sorted sample of the whole board, so that
//! probing a pile sweeps the diagonals in order. Columns are shuffled within stretches as long as a
//! pile, which leaves no trace of that order on the board.

use crate::complete::reduced::Reduced;
use crate::complete::tuning::{FEWEST_PILES, LONGEST_PILE};
use crate::random::Random;
use crate::{Control, Result};

/// Rounds of dealing, and stretches of shuffling, between looks at the control. A round is short,
/// and a stretch may hold millions of places.
const ROUNDS_PER_CHECK: usize = 4096;
const STRETCHES_PER_CHECK: usize = 4;

/// Place `i` pairs `columns[i]` with `rows[i]`.
pub struct Pairing {
    pub columns: Vec<u32>,
    pub rows: Vec<u32>,
    stretch: usize,
    /// The generator as it was before it shuffled the columns.
    shuffler: Random,
}

impl Pairing {
    pub fn new(reduced: &Reduced<'_>, random: &mut Random, control: &Control) -> Result<Self> {
        let len = reduced.missing();
        let piles = (len / LONGEST_PILE).max(FEWEST_PILES).min(len.max(1));
        let stretch = len / piles;
        // The first piles take one row more each, where the rows do not divide evenly.
        let longer_piles = len % piles;
        let mut rows = vec![0; len];
        let mut empty_rows = reduced.rows.zeroes();
        let mut round = Vec::with_capacity(piles);
        for height in 0..len.div_ceil(piles) {
            if (height + 1).is_multiple_of(ROUNDS_PER_CHECK) {
                control.check()?;
            }
            round.clear();
            round.extend(empty_rows.by_ref().take(piles));
            random.shuffle(&mut round);
            for (pile, &row) in round.iter().enumerate() {
                let pile_start = pile * stretch + pile.min(longer_piles);
                rows[pile_start + height] = row as u32;
            }
        }
        let mut pairing = Self {
            columns: reduced.empty_columns(control)?,
            rows,
            stretch: stretch.max(1),
            shuffler: random.clone(),
        };
        for (index, columns) in pairing.columns.chunks_mut(pairing.stretch).enumerate() {
            if (index + 1).is_multiple_of(STRETCHES_PER_CHECK) {
                control.check()?;
            }
            random.shuffle(columns);
        }
        Ok(pairing)
    }

    /// The rows in the order of their columns, from left to right.
    pub fn into_rows(mut self, control: &Control) -> Result<Vec<u32>> {
        let mut origins = Vec::new();
        let mut shuffled = Vec::new();
        for (index, rows) in self.rows.chunks_mut(self.stretch).enumerate() {
            if (index + 1).is_multiple_of(STRETCHES_PER_CHECK) {
                control.check()?;
            }
            // Repeating the columns' shuffle on their indices tells where each one came from.
            origins.clear();
            origins.extend(0..rows.len() as u32);
            self.shuffler.shuffle(&mut origins);
            rows.clone_into(&mut shuffled);
            origins
                .iter()
                .zip(&shuffled)
                .for_each(|(&origin, &row)| rows[origin as usize] = row);
        }
        Ok(self.rows)
    }
}
