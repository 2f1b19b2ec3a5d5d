//! `[1, 3, 0, 2]` and `1 3 0 2`. Listing writes millions of these a second, so digits bypass `fmt`.

use std::io::{self, Write};

use super::{Writer, cut_short};
use crate::notation::{Axis, Base, Format};
use crate::{Puzzle, Square};

/// Holds any board that can be listed, and is cheap to clear.
const BUFFER_BYTES: usize = 256;
/// Room for one more number and its separator.
const MARGIN: usize = 24;

/// For each number below 100, its digits and a separator in four bytes, and how many of the four count.
type Entries = [([u8; 4], usize); 100];
static WITH_COMMA: Entries = entries(b", ");
static WITH_SPACE: Entries = entries(b" ");

const fn entries(separator: &[u8]) -> Entries {
    let mut entries = [([0; 4], 0); 100];
    let mut value = 0;
    while value < 100 {
        let (tens, units) = (b'0' + value as u8 / 10, b'0' + value as u8 % 10);
        entries[value] = match value {
            0..10 => ([units, separator[0], b' ', b' '], 1 + separator.len()),
            _ => ([tens, units, separator[0], b' '], 2 + separator.len()),
        };
        value += 1;
    }
    entries
}

/// Writes values that count from 0, with -1 for empty. A `None` means that they were cut short.
#[inline]
pub fn write(
    writer: &Writer,
    values: impl Iterator<Item = Option<i64>>,
    out: &mut impl Write,
) -> io::Result<()> {
    let bracketed = writer.format == Format::List;
    let (entries, separator_len) = if bracketed {
        (&WITH_COMMA, 2)
    } else {
        (&WITH_SPACE, 1)
    };
    let separator = if bracketed { b", " } else { b"  " };
    let offset = i64::from(writer.base == Base::One);
    let (mut buffer, mut len) = ([b'['; BUFFER_BYTES], usize::from(bracketed));
    for value in values {
        if len > BUFFER_BYTES - MARGIN {
            out.write_all(&buffer[..len])?;
            len = 0;
        }
        let value = value.ok_or_else(cut_short)? + offset;
        if let Some((bytes, used)) = entries.get(value as usize) {
            buffer[len..len + 4].copy_from_slice(bytes);
            len += used;
        } else {
            let mut digits = itoa::Buffer::new();
            let digits = digits.format(value).as_bytes();
            buffer[len..][..digits.len()].copy_from_slice(digits);
            buffer[len + digits.len()..][..2].copy_from_slice(separator);
            len += digits.len() + separator_len;
        }
    }
    len = len.saturating_sub(separator_len);
    buffer[len] = b']';
    out.write_all(&buffer[..len + usize::from(bracketed)])
}

fn index_and_value(Square { column, row }: Square, by: Axis) -> (usize, u32) {
    match by {
        Axis::Column => (column as usize, row),
        Axis::Row => (row as usize, column),
    }
}

/// The list of a puzzle that has no [`shared_index`].
pub fn values(puzzle: &Puzzle, by: Axis) -> impl Iterator<Item = Option<i64>> {
    let mut values = vec![-1; puzzle.n()];
    for (index, value) in puzzle
        .queens()
        .iter()
        .map(|&queen| index_and_value(queen, by))
    {
        values[index] = value as i32;
    }
    values.into_iter().map(|value| Some(value.into()))
}

/// The first index that two queens would share.
pub fn shared_index(puzzle: &Puzzle, by: Axis) -> Option<usize> {
    let mut taken = vec![false; puzzle.n()];
    let mut indices = puzzle
        .queens()
        .iter()
        .map(|&queen| index_and_value(queen, by).0);
    indices.find(|&index| std::mem::replace(&mut taken[index], true))
}
