//! The board's lines by number, as the bound and the exact search know them.

use std::ops::Range;

/// The numbers of a square's column, row, sum and difference.
pub type Lines = [u32; 4];

/// The numbers of the columns, the rows, the sums and the differences, one run after another from
/// 0.
pub type Families = [Range<usize>; 4];

pub fn families(lens: [usize; 4]) -> Families {
    let mut end = 0;
    lens.map(|len| {
        end += len;
        end - len..end
    })
}
