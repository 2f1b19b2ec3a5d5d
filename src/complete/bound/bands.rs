//! The bound on a board too large to list its squares: neighbouring lines are merged into bands
//! that share a weight.

use itertools::iproduct;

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

/// The board's lines of one direction, before they are merged.
struct FamilyOfLines<'a> {
    taken: &'a BitSet,
    len: usize,
    /// The first band is short by this many lines.
    shift: usize,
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
        let all_lines = [
            FamilyOfLines {
                taken: &reduced.columns,
                len: n,
                shift: 0,
            },
            FamilyOfLines {
                taken: &reduced.rows,
                len: n,
                shift: 0,
            },
            FamilyOfLines {
                taken: &diagonals.sums,
                len: 2 * n - 1,
                shift: 0,
            },
            FamilyOfLines {
                taken: &diagonals.differences,
                len: 2 * n - 1,
                shift: bands * width - n,
            },
        ];
        for (family, FamilyOfLines { taken, len, shift }) in families.iter().zip(all_lines) {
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
        for (x, y) in iproduct!(0..bands, 0..bands) {
            let first_sum = x + y;
            let first_difference = x + bands - 1 - y;
            for (sum, difference) in iproduct!(
                first_sum..first_sum + 2,
                first_difference..first_difference + 2
            ) {
                let bands = [x, y, sum, difference];
                let lines: [usize; 4] =
                    std::array::from_fn(|family| families[family].start + bands[family]);
                if lines.iter().all(|&line| free[line] > 0.0) {
                    lines.iter().for_each(|&line| capacities[line] = free[line]);
                    squares.push(lines.map(|line| line as u32));
                }
            }
        }
        // A band of columns or rows that needs queens but has no square cannot be filled.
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
