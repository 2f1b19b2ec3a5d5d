//! A puzzle as one JSON object. Empty members are left out.

use std::io::{self, Write};

use super::cut_short;
use crate::{Puzzle, Rules, Square};

pub fn write(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    write!(out, "{{\"n\": {}", puzzle.n())?;
    for (key, squares) in [("queens", puzzle.queens()), ("blocked", puzzle.blocked())] {
        if !squares.is_empty() {
            write_squares(key, squares.iter().copied().map(Some), out)?;
        }
    }
    for (key, diagonals) in [
        ("sums", puzzle.excluded_sums()),
        ("differences", puzzle.excluded_differences()),
    ] {
        if !diagonals.is_empty() {
            write!(out, ", \"excluded_{key}\": {diagonals:?}")?;
        }
    }
    match puzzle.rules() {
        Rules::Standard => {}
        Rules::Regions => write!(
            out,
            ", \"rules\": \"regions\", \"regions\": {}",
            serde_json::json!(puzzle.regions())
        )?,
        rules => write!(out, ", \"rules\": \"{rules}\"")?,
    }
    out.write_all(b"}")
}

pub fn write_solution(
    n: usize,
    rows: impl Iterator<Item = Option<u32>>,
    out: &mut impl Write,
) -> io::Result<()> {
    write!(out, "{{\"n\": {n}")?;
    write_squares(
        "queens",
        (0..)
            .zip(rows)
            .map(|(column, row)| Some(Square::new(column, row?))),
        out,
    )?;
    out.write_all(b"}")
}

fn write_squares(
    key: &str,
    squares: impl Iterator<Item = Option<Square>>,
    out: &mut impl Write,
) -> io::Result<()> {
    write!(out, ", \"{key}\": [")?;
    let (mut digits, mut opening) = (itoa::Buffer::new(), "[");
    for square in squares {
        let Square { column, row } = square.ok_or_else(cut_short)?;
        out.write_all(opening.as_bytes())?;
        out.write_all(digits.format(column).as_bytes())?;
        out.write_all(b", ")?;
        out.write_all(digits.format(row).as_bytes())?;
        out.write_all(b"]")?;
        opening = ", [";
    }
    out.write_all(b"]")
}
