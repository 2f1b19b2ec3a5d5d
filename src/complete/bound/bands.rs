//! The bound on a board too large to list its squares: neighbouring lines are merged into bands
//! that share a weight.

use super::scaling::Packing;
use crate::Control;
use crate::bits::BitSet;
use crate::complete::lines::{Families, Lines, families};
use crate::complete::outcome::{Halt, Reason};
use crate::complete::reduced::Reduced;
use crate::complete::tuning::BANDS;

/// The squares and lines of the merged board, on which any square of a block may be used.
pub struct Bands {
    squares: Vec<Lines>,
    families: Families,
    capacities: Vec<f64>,
}

impl Bands {
    pub fn packing(&self) -> Packing<'_> {
        Packing {
            squares: &self.squares,
            families: &self.families,
            capacities: &self.capacities,
        }
    }

    pub fn new(reduced: &Reduced<'_>, control: &Control) -> Result<Self, Halt> {
        let n = reduced.puzzle.n();
        let width = n.div_ceil(BANDS);
        let bands = n.div_ceil(width);
        let families = families([bands, bands, 2 * bands, 2 * bands]);
        let mut free = vec![0.0; families[3].end];
        // Differences are shifted so that their bands begin where the blocks' corners lie.
        let diagonals = &reduced.diagonals;
        let lines: [(&BitSet, usize, usize); 4] = [
            (&reduced.columns, n, 0),
            (&reduced.rows, n, 0),
            (&diagonals.sums, 2 * n - 1, 0),
            (&diagonals.differences, 2 * n - 1, bands * width - n),
        ];
        for (family, (taken, len, shift)) in families.iter().zip(lines) {
            for (band, free) in free[family.clone()].iter_mut().enumerate() {
                control.check()?;
                let [start, end] =
                    [band, band + 1].map(|band| (band * width).saturating_sub(shift).min(len));
                *free = (start..end).filter(|&line| !taken.contains(line)).count() as f64;
            }
        }

        // A block meets two bands of sums and two of differences, so it stands as four squares.
        let mut squares = Vec::new();
        let mut capacities = vec![0.0; free.len()];
        for (x, y, corner) in (0..bands * bands * 4).map(|i| (i / 4 / bands, i / 4 % bands, i % 4))
        {
            let bands = [x, y, x + y + corner / 2, x + bands - 1 - y + corner % 2];
            let lines: [usize; 4] =
                std::array::from_fn(|family| families[family].start + bands[family]);
            if lines.iter().all(|&line| free[line] > 0.0) {
                lines.iter().for_each(|&line| capacities[line] = free[line]);
                squares.push(lines.map(|line| line as u32));
            }
        }
        if capacities[..2 * bands] != free[..2 * bands] {
            return Err(Reason::Crowded.into());
        }
        Ok(Self {
            squares,
            families,
            capacities,
        })
    }
}
