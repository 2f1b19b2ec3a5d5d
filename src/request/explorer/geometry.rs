//! Which squares attack which. The page knows no rules, and looks each pair up in this table.

use serde::Serialize;

use crate::{Puzzle, Square};

#[derive(Serialize)]
pub struct Geometry {
    /// `attacks[column][row]` lists the squares that a queen there attacks, each as
    /// `column * n + row`.
    attacks: Vec<Vec<Vec<u32>>>,
    /// Whether a line of attack can leave the board at one edge and come back at the other.
    wraps: bool,
}

impl Geometry {
    pub fn of(puzzle: &Puzzle) -> Self {
        let n = puzzle.n() as u32;
        let attacked_from = |queen: Square| {
            puzzle
                .squares()
                .filter(|&square| square != queen && puzzle.cause(queen, square).is_some())
                .map(|square| square.column * n + square.row)
                .collect()
        };
        let in_column = |column| {
            let squares = (0..n).map(|row| Square::new(column, row));
            squares.map(attacked_from).collect()
        };
        Self {
            attacks: (0..n).map(in_column).collect(),
            wraps: puzzle.rules().wrap(),
        }
    }
}
