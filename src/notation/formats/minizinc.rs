//! The puzzle as a MiniZinc model, whose output is a list that reads back.

use std::io::{self, Write};

use super::{Capacity, Largest};
use crate::board::rules::{Diagonals, Leap};
use crate::{Puzzle, Square};

pub const CAPACITY: Capacity = Capacity {
    largest: Some(Largest::IN_MEMORY),
    ..Capacity::EVERYTHING
};

const MODEL: &str = r#"array[0..n - 1] of var 0..n - 1: q;

constraint alldifferent(q);"#;

const ENDING: &str = r#"solve :: int_search(q, first_fail, indomain_min) satisfy;

output [show([q[c] | c in 0..n - 1]), "\n"];"#;

pub fn write(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        "% q[c] is the row of the queen in column c. Both count from 0, and row 0 is on top."
    )?;
    writeln!(
        out,
        "include \"alldifferent.mzn\";\n\nint: n = {};\n{MODEL}",
        puzzle.n()
    )?;
    let lines: &[&str] = match puzzle.rules().diagonals() {
        Diagonals::Wrapped => &["(c + q[c]) mod n", "(n + c - q[c]) mod n"],
        Diagonals::ReplacedByMap => &["region[q[c], c]"],
        Diagonals::Straight => &["c + q[c]", "c - q[c]"],
    };
    if puzzle.rules().need_a_map() {
        let numbers = puzzle
            .squares()
            .map(|at| puzzle.lines_through(Square::new(at.row, at.column))[0]);
        writeln!(
            out,
            "array[int, int] of int: region = array2d(0..n - 1, 0..n - 1, {:?});",
            Vec::from_iter(numbers)
        )?;
    }
    lines
        .iter()
        .try_for_each(|line| writeln!(out, "constraint alldifferent([{line} | c in 0..n - 1]);"))?;
    for Leap { right, down, .. } in puzzle.rules().leaps() {
        writeln!(
            out,
            "constraint forall(c in {right}..n - 1)(q[c] - q[c - {right}] != {down});"
        )?;
    }
    for (relation, squares) in [("=", puzzle.queens()), ("!=", puzzle.blocked())] {
        for Square { column, row } in squares {
            writeln!(out, "constraint q[{column}] {relation} {row};")?;
        }
    }
    for (sign, diagonals) in [
        ('+', puzzle.excluded_sums()),
        ('-', puzzle.excluded_differences()),
    ] {
        for diagonal in diagonals {
            writeln!(
                out,
                "constraint forall(c in 0..n - 1)(c {sign} q[c] != {diagonal});"
            )?;
        }
    }
    write!(out, "\n{ENDING}")
}
