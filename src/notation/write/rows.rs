//! The formats with a line for each row and a character for each square.

use std::io::{self, Write};

use crate::{Puzzle, Square};

/// The text round and between a row's squares, and the mark of each kind of square.
pub struct Layout {
    opening: &'static str,
    separator: &'static str,
    closing: &'static str,
    empty: u8,
    queen: u8,
}

pub const MATRIX: Layout = Layout {
    opening: "[",
    separator: ", ",
    closing: "]",
    empty: b'0',
    queen: b'1',
};
pub const CSV: Layout = Layout {
    opening: "",
    separator: ",",
    closing: "",
    empty: b'0',
    queen: b'1',
};
pub const GRID: Layout = Layout {
    opening: "",
    separator: "",
    closing: "",
    empty: b'.',
    queen: b'Q',
};

/// Repeats an empty row, and then marks the few squares that are not empty.
pub fn write(puzzle: &Puzzle, layout: &Layout, out: &mut impl Write) -> io::Result<()> {
    let stride = 1 + layout.separator.len();
    let mut line = layout.opening.as_bytes().to_vec();
    for _ in 1..puzzle.n() {
        line.push(layout.empty);
        line.extend(layout.separator.bytes());
    }
    line.push(layout.empty);
    line.extend(layout.closing.bytes().chain(*b"\n"));
    let mut text = line.repeat(puzzle.n());
    for (squares, mark) in [(puzzle.blocked(), b'*'), (puzzle.queens(), layout.queen)] {
        for &Square { column, row } in squares {
            text[row as usize * line.len() + layout.opening.len() + column as usize * stride] =
                mark;
        }
    }
    out.write_all(&text[..text.len() - 1])
}
