//! The puzzle as CNF, whose models are its completions, one to one.
//!
//! Variable `column * n + row + 1` says that a queen stands on that square. `sat` reads a model.

use std::io::{self, Write};

use super::Capacity;
use crate::{Puzzle, Square};

pub const CAPACITY: Capacity = Capacity::EVERYTHING;

/// Up to this many open squares on a line, forbidding each pair takes about as few clauses as a
/// ladder of new variables.
const MAX_PAIRWISE: usize = 8;

pub fn write(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    // The header needs the totals, and the clauses may be too many to hold, so they are made twice.
    let mut clauses = 0u64;
    let variables = encode(puzzle, &mut |_| {
        clauses += 1;
        Ok(())
    })?;
    let n = puzzle.n();
    writeln!(
        out,
        "c Queens on a {n} by {n} board. Variable column * {n} + row + 1 is a queen on [column, row]."
    )?;
    write!(out, "p cnf {variables} {clauses}")?;
    let mut digits = itoa::Buffer::new();
    encode(puzzle, &mut |clause| {
        out.write_all(b"\n")?;
        for &literal in clause {
            out.write_all(digits.format(literal).as_bytes())?;
            out.write_all(b" ")?;
        }
        out.write_all(b"0")
    })?;
    Ok(())
}

type Emit<'a> = &'a mut dyn FnMut(&[i32]) -> io::Result<()>;

/// Emits every clause, and returns the number of variables.
fn encode(puzzle: &Puzzle, emit: Emit<'_>) -> io::Result<i32> {
    let n = puzzle.n() as u32;
    let variable = |square: Square| (square.column * n + square.row + 1) as i32;
    let mut last_variable = (n * n) as i32;
    for &queen in puzzle.queens() {
        emit(&[variable(queen)])?;
    }
    // Each family's lines in turn: columns, rows, and the two that the rules add.
    for family in 0..4 {
        let mut lines = vec![vec![]; puzzle.further_lines()];
        for square in puzzle.squares() {
            let [first, second] = puzzle.lines_through(square);
            lines[[square.column as usize, square.row as usize, first, second][family]]
                .push(square);
        }
        for line in lines.into_iter().filter(|line| !line.is_empty()) {
            let (open, closed): (Vec<Square>, Vec<Square>) =
                line.iter().partition(|&&square| puzzle.allows(square));
            if family == 0 {
                closed
                    .into_iter()
                    .try_for_each(|square| emit(&[-variable(square)]))?;
            }
            if family < 2 + usize::from(puzzle.rules().fills_a_third_family()) {
                emit(&line.into_iter().map(variable).collect::<Vec<i32>>())?;
            }
            at_most_one(
                &open.into_iter().map(variable).collect::<Vec<i32>>(),
                &mut last_variable,
                emit,
            )?;
        }
    }
    for square in puzzle.squares() {
        let mut leaps = puzzle.leaps_from(square).filter(|&other| other > square);
        leaps.try_for_each(|other| emit(&[-variable(square), -variable(other)]))?;
    }
    Ok(last_variable)
}

fn at_most_one(squares: &[i32], last_variable: &mut i32, emit: Emit<'_>) -> io::Result<()> {
    if squares.len() <= MAX_PAIRWISE {
        for (index, &first) in squares.iter().enumerate() {
            squares[index + 1..]
                .iter()
                .try_for_each(|&second| emit(&[-first, -second]))?;
        }
        return Ok(());
    }
    // Each new variable is true exactly when one of the squares so far holds a queen.
    let mut earlier = squares[0];
    for &square in &squares[1..] {
        *last_variable += 1;
        let so_far = *last_variable;
        for clause in [
            &[-earlier, -square][..],
            &[-earlier, so_far],
            &[-square, so_far],
            &[-so_far, earlier, square],
        ] {
            emit(clause)?;
        }
        earlier = so_far;
    }
    Ok(())
}
