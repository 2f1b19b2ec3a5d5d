//! The notations of chess: named squares, and FEN.

use std::io::{self, Write};

use crate::Puzzle;

pub fn write_squares(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    for (index, queen) in puzzle.queens().iter().enumerate() {
        let (file, rank) = (
            char::from(b'a' + queen.column as u8),
            puzzle.n() - queen.row as usize,
        );
        write!(out, "{}{file}{rank}", if index == 0 { "" } else { " " })?;
    }
    Ok(())
}

pub fn write_fen(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    let n = puzzle.n() as u32;
    if n == 1 && puzzle.queens().is_empty() {
        // Without a slash or a queen, only the other fields show that this is FEN.
        return out.write_all(b"1 w - - 0 1");
    }
    let mut queens = puzzle.queens().to_vec();
    queens.sort_by_key(|queen| queen.row);
    let mut queens = queens.into_iter().peekable();
    let run = |squares: u32| {
        if squares == 0 {
            String::new()
        } else {
            squares.to_string()
        }
    };
    for row in 0..n {
        let mut column = 0;
        while let Some(queen) = queens.next_if(|queen| queen.row == row) {
            write!(out, "{}Q", run(queen.column - column))?;
            column = queen.column + 1;
        }
        write!(
            out,
            "{}{}",
            run(n - column),
            if row + 1 < n { "/" } else { "" }
        )?;
    }
    Ok(())
}
