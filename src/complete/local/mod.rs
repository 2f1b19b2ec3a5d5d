//! Local search, which finishes a large open board in about three probes a queen. It proves
//! nothing.
//!
//! The empty rows are dealt to the empty columns at random, so only diagonals can clash. A greedy
//! pass seats nearly every queen, and a random walk then moves the gaps about until they close. No
//! two seated queens ever attack.

mod pairing;

use self::pairing::Pairing;
use crate::bits::set_of;
use crate::complete::outcome::{Halt, Reason};
use crate::complete::reduced::{Diagonals, Reduced};
use crate::complete::tuning::{GREEDY_BATCH, GREEDY_TRIES, ITEMS_PER_CHECK, PARTNERS, PROBE_STEPS};
use crate::random::Random;
use crate::{Control, Result, Square};

/// Tries for about `steps` beyond the greedy pass. Returns the rows of the empty columns, left to
/// right.
pub fn attempt(
    reduced: &Reduced<'_>,
    random: &mut Random,
    steps: u64,
    control: &Control,
) -> Result<Option<Vec<u32>>, Halt> {
    let pairing = Pairing::new(reduced, random, control)?;
    let mut seating = Seating {
        reduced,
        diagonals: reduced.diagonals.clone(),
        pairing,
        gaps: Vec::new(),
    };
    seating.seat_greedily(control)?;
    seating.walk(random, steps / PROBE_STEPS, control)?;
    if seating.gaps.is_empty() {
        return Ok(Some(seating.pairing.into_rows(control)?));
    }
    seating.look_for_a_closed_line(control).map(|()| None)
}

/// Each place of the pairing holds a queen unless it is a gap.
struct Seating<'a> {
    reduced: &'a Reduced<'a>,
    diagonals: Diagonals,
    pairing: Pairing,
    gaps: Vec<u32>,
}

impl Seating<'_> {
    /// Whether a queen can be seated in the column of one place and the row of another.
    #[inline]
    fn fits(&self, column_of: usize, row_of: usize) -> bool {
        let column = self.pairing.columns[column_of];
        let row = self.pairing.rows[row_of];
        self.diagonals.are_free(column, row) && !self.reduced.is_closed(Square::new(column, row))
    }

    #[inline]
    fn seat(&mut self, place: usize) {
        let column = self.pairing.columns[place];
        let row = self.pairing.rows[place];
        debug_assert!(self.fits(place, place), "no two seated queens attack");
        self.diagonals.take(column, row);
    }

    /// Seats the columns from left to right. One whose row does not fit trades it for a later
    /// place's.
    fn seat_greedily(&mut self, control: &Control) -> Result<()> {
        let len = self.pairing.rows.len();
        let batch = (len / 64).clamp(1, GREEDY_BATCH);
        // Places without a queen yet, each with its tries so far.
        let mut waiting: Vec<(u32, u32)> = Vec::with_capacity(batch);
        let mut promising = [false; GREEDY_BATCH];
        let mut sorted = [(0, 0); GREEDY_BATCH];
        // The places from `next` on have not been looked at. They take turns as the donor of a row.
        let mut next = 0;
        let mut donor = 0;
        let mut probes = 0;
        while next < len {
            let arrivals = (batch - waiting.len()).min(len - next);
            waiting.extend((next..next + arrivals).map(|place| (place as u32, 0)));
            next += arrivals;
            // No branch depends on a probe, so cache misses overlap and nothing is mispredicted.
            for (promising, &(place, _)) in promising.iter_mut().zip(&waiting) {
                *promising = self.diagonals.are_free(
                    self.pairing.columns[place as usize],
                    self.pairing.rows[place as usize],
                );
            }
            // The promising places go to the front and the others to the back. Each is written at
            // both ends, and only the right end moves on, which again needs no branch.
            let count = waiting.len();
            let mut front = 0;
            let mut back = waiting.len();
            for (&promising, entry) in promising.iter().zip(waiting.drain(..)) {
                sorted[front] = entry;
                sorted[back - 1] = entry;
                front += usize::from(promising);
                back -= usize::from(!promising);
            }
            debug_assert_eq!(front, back, "each waiting place was sorted once");
            for (index, &(place, tries)) in sorted[..count].iter().enumerate() {
                if index < front && self.fits(place as usize, place as usize) {
                    self.seat(place as usize);
                } else if tries == GREEDY_TRIES || next == len {
                    self.gaps.push(place);
                } else {
                    donor = if (next..len).contains(&(donor + 1)) {
                        donor + 1
                    } else {
                        next
                    };
                    self.pairing.rows.swap(place as usize, donor);
                    waiting.push((place, tries + 1));
                }
            }
            probes += batch;
            if probes >= ITEMS_PER_CHECK {
                control.advance(std::mem::take(&mut probes) as u64 * PROBE_STEPS);
                control.check()?;
            }
        }
        Ok(())
    }

    /// Moves the gaps about at random until all are closed or the probes run out.
    fn walk(&mut self, random: &mut Random, mut probes: u64, control: &Control) -> Result<()> {
        let len = self.pairing.rows.len();
        let mut is_gap = set_of(len, self.gaps.iter().map(|&gap| gap as usize));
        let mut check_at = probes;
        while !self.gaps.is_empty() && probes > 0 {
            if check_at - probes >= ITEMS_PER_CHECK as u64 {
                control.advance((check_at - probes) * PROBE_STEPS);
                control.check()?;
                check_at = probes;
            }
            probes -= 1;
            let index = random.below(self.gaps.len());
            let other = random.below(len);
            let gap = self.gaps[index] as usize;
            debug_assert!(is_gap.contains(gap));
            // The other place's queen slides along its row into the gap's column, or along its
            // column into its row.
            let (seated, emptied) = if probes.is_multiple_of(2) {
                (gap, other)
            } else {
                (other, gap)
            };
            if !is_gap.contains(other) {
                if !self.fits(seated, emptied) {
                    continue;
                }
                self.diagonals
                    .release(self.pairing.columns[other], self.pairing.rows[other]);
                self.pairing.rows.swap(seated, emptied);
                self.seat(seated);
                is_gap.remove(gap);
                is_gap.insert(emptied);
                self.gaps[index] = emptied as u32;
            }

            // The line that the queen left may meet a gap's line on a free square, which closes one
            // gap.
            let partners = (index..self.gaps.len()).chain(0..index).take(PARTNERS);
            probes = probes.saturating_sub(self.gaps.len().min(PARTNERS) as u64);
            // A pair is the gap that gives the column, and the gap that gives the row.
            let has_new_column = seated == gap;
            let mut pairs = partners.map(|partner| {
                if has_new_column {
                    (index, partner)
                } else {
                    (partner, index)
                }
            });
            let meet_on_a_free_square = |&(column_of, row_of): &(usize, usize)| {
                self.fits(self.gaps[column_of] as usize, self.gaps[row_of] as usize)
            };
            if let Some((closed, donor)) = pairs.find(meet_on_a_free_square) {
                let donor = self.gaps[donor] as usize;
                let closed = self.gaps.swap_remove(closed) as usize;
                self.pairing.rows.swap(closed, donor);
                self.seat(closed);
                is_gap.remove(closed);
            }
        }
        debug_assert_eq!(
            is_gap.count_ones(..),
            self.gaps.len(),
            "the set and the list hold the same gaps"
        );
        Ok(())
    }

    /// A line without an open square is always left as a gap, so this finds one on a board too
    /// large to search.
    fn look_for_a_closed_line(&self, control: &Control) -> Result<(), Halt> {
        let is_open = |column: u32, row: u32| self.reduced.is_open(Square::new(column, row));
        for &gap in &self.gaps {
            let column = self.pairing.columns[gap as usize];
            let row = self.pairing.rows[gap as usize];
            if !any(&self.pairing.rows, |row| is_open(column, row), control)? {
                return Err(Reason::Column(column).into());
            }
            if !any(
                &self.pairing.columns,
                |column| is_open(column, row),
                control,
            )? {
                return Err(Reason::Row(row).into());
            }
        }
        Ok(())
    }
}

fn any(lines: &[u32], test: impl Fn(u32) -> bool, control: &Control) -> Result<bool> {
    for lines in lines.chunks(ITEMS_PER_CHECK) {
        control.check()?;
        if lines.iter().any(|&line| test(line)) {
            return Ok(true);
        }
    }
    Ok(false)
}
