//! Counts the solutions that a half turn leaves unchanged, without visiting them.
//!
//! A queen and her image take a pair of rows, r and n − 1 − r, and such a pair of columns. Both are
//! on one colour. So, as in the join, the colours are independent once it is settled which pairs
//! have their queens on black. For each set of pairs of rows, this tallies each colour's placements
//! by their pairs of columns, and multiplies the two tallies. At n = 30 there are some ten times
//! fewer placements than solutions, and each is half as deep in a search.
//!
//! The mirror leaves every pair where it is, and halves the work again. On an even board it swaps
//! the colours, so a set of rows has the same count as its complement. On an odd board it maps each
//! colour's placements onto others of the same colour, so a colour's first queen keeps to the left.

use crate::bits::ones;
use crate::count::sets::Colour;
use crate::random::mix;
use crate::threads::{self, Tickets};
use crate::{Control, Result};

/// The largest n. Its tallies take 32 MB a thread, and its count would take many years.
pub(crate) const MAX_N: usize = 43;
/// With more rows to go, a search takes long enough to be worth a look at the clock.
const ROWS_WORTH_A_CHECK: usize = 7;

/// The lines that some queens of one colour hold, with those of their images.
#[derive(Clone, Copy, Default)]
struct Lines {
    /// Column c is bit c / 2, in the low half if c is even and else in the high half.
    columns: u64,
    /// A colour has every other diagonal, so their numbers are halved too.
    falling: u64,
    rising: u64,
    /// Bit i stands for the columns i and n − 1 − i.
    pairs: usize,
}

impl Lines {
    fn of_square(n: usize, row: usize, column: usize) -> Self {
        Self {
            columns: 1 << (column % 2 * 32 + column / 2),
            falling: 1 << ((column + n - 1 - row) / 2),
            rising: 1 << ((column + row) / 2),
            pairs: 1 << column.min(n - 1 - column),
        }
    }

    #[inline(always)]
    fn with(self, other: Self) -> Self {
        Self {
            columns: self.columns | other.columns,
            falling: self.falling | other.falling,
            rising: self.rising | other.rising,
            pairs: self.pairs | other.pairs,
        }
    }
}

/// The squares of one colour in a row of the board's upper half, numbered from the left.
struct Row {
    /// Those where a queen and her image are at peace.
    open: u64,
    /// Those left of the centre.
    left: u64,
    /// By square, the lines of a queen there and of her image.
    lines: Vec<Lines>,
    /// The bits of the first square's column and diagonals. Each further square has the next ones.
    column: u32,
    falling: u32,
    rising: u32,
}

impl Row {
    fn new(n: usize, row: usize, colour: Colour) -> Self {
        let first_column = (row + colour as usize) % 2;
        let first = Lines::of_square(n, row, first_column);
        let mut described = Self {
            open: 0,
            left: 0,
            lines: Vec::new(),
            column: first.columns.ilog2(),
            falling: first.falling.ilog2(),
            rising: first.rising.ilog2(),
        };
        for (square, column) in (first_column..n).step_by(2).enumerate() {
            let queen = Lines::of_square(n, row, column);
            let image = Lines::of_square(n, n - 1 - row, n - 1 - column);
            // This closes the lines through the centre, where an odd board has its own queen.
            let are_at_peace = queen.columns != image.columns
                && queen.falling != image.falling
                && queen.rising != image.rising;
            described.open |= u64::from(are_at_peace) << square;
            described.left |= u64::from(column < n / 2) << square;
            described.lines.push(queen.with(image));
        }
        described
    }

    #[inline(always)]
    fn free(&self, held: Lines) -> u64 {
        let attacked =
            held.columns >> self.column | held.falling >> self.falling | held.rising >> self.rising;
        self.open & !attacked
    }
}

/// One colour's placements on some rows, by their pairs of columns.
struct Tally {
    /// From the centre outwards, which prunes soonest.
    rows: Vec<Row>,
    counts: Vec<u64>,
}

impl Tally {
    fn new(n: usize, colour: Colour) -> Self {
        let rows = (0..n / 2).rev().map(|row| Row::new(n, row, colour));
        Self {
            rows: rows.collect(),
            counts: vec![0; 1 << (n / 2)],
        }
    }

    /// Tallies the placements on the `chosen` rows, and returns how many each one stands for.
    fn fill(&mut self, n: usize, chosen: u64, control: &Control) -> Result<u128> {
        self.counts.fill(0);
        let rows = Vec::from_iter(ones(chosen).map(|place| &self.rows[place]));
        let Some((first, later)) = rows.split_first() else {
            self.counts[0] = 1;
            return Ok(1);
        };
        let (squares, weight) = match n % 2 {
            0 => (first.open, 1),
            _ => (first.open & first.left, 2),
        };
        for square in ones(squares) {
            visit(later, first.lines[square], &mut self.counts, control)?;
        }
        Ok(weight)
    }
}

fn visit(rows: &[&Row], held: Lines, counts: &mut [u64], control: &Control) -> Result<()> {
    if rows.len() <= ROWS_WORTH_A_CHECK {
        visit_briefly(rows, held, counts);
        return Ok(());
    }
    control.check()?;
    for square in ones(rows[0].free(held)) {
        visit(
            &rows[1..],
            held.with(rows[0].lines[square]),
            counts,
            control,
        )?;
    }
    Ok(())
}

fn visit_briefly(rows: &[&Row], held: Lines, counts: &mut [u64]) {
    match *rows {
        [] => counts[held.pairs] += 1,
        // Most of the search is in its last two rows, so they make no calls.
        [row, last] => {
            for square in ones(row.free(held)) {
                let held = held.with(row.lines[square]);
                for square in ones(last.free(held)) {
                    counts[held.pairs | last.lines[square].pairs] += 1;
                }
            }
        }
        [row, ..] => {
            for square in ones(row.free(held)) {
                visit_briefly(&rows[1..], held.with(row.lines[square]), counts);
            }
        }
    }
}

/// How many times the solutions with these black rows count. Bit 0 is the most central row.
fn weight_of_rows(n: usize, black: u64) -> u128 {
    if n.is_multiple_of(2) {
        // The complement counts for both.
        return 2 * u128::from(black & 1);
    }
    // The white queens of even rows stand in odd columns, and those of odd rows in even ones. So
    // white has as many rows of each parity.
    const EVERY_OTHER: u64 = 0x5555_5555_5555_5555;
    let white = !black & ((1 << (n / 2)) - 1);
    u128::from((white & EVERY_OTHER).count_ones() == (white & !EVERY_OTHER).count_ones())
}

pub(crate) fn count(n: usize, threads: usize, control: &Control) -> Result<u128> {
    assert!(n <= MAX_N, "the caller checks the size");
    let all_rows = (1 << (n / 2)) - 1;
    let mut row_sets = Vec::from_iter((0..=all_rows).filter(|&set| weight_of_rows(n, set) > 0));
    // Neighbouring sets cost alike, so in their own order the time left would swing.
    row_sets.sort_by_cached_key(|&set| mix(set));
    control.begin(Some(row_sets.len() as u64));

    let tickets = Tickets::new(row_sets.len());
    let work = || {
        let mut black = Tally::new(n, Colour::Black);
        let mut white = Tally::new(n, Colour::White);
        let mut sum = 0;
        for ticket in tickets.draw() {
            control.check()?;
            let black_rows = row_sets[ticket];
            let weight = weight_of_rows(n, black_rows)
                * black.fill(n, black_rows, control)?
                * white.fill(n, black_rows ^ all_rows, control)?;
            // Read from the end, a tally's places are the complements of those from the start.
            let pairs = black.counts.iter().zip(white.counts.iter().rev());
            let products = pairs.map(|(&black, &white)| u128::from(black) * u128::from(white));
            sum += weight * products.sum::<u128>();
            control.advance(1);
        }
        Ok(sum)
    };
    let shares = threads::run(threads.min(row_sets.len()), work);
    shares.into_iter().sum()
}
