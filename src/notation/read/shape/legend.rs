//! What a grid's marks mean. The queen is `Q` or `1`, or else the rare mark; the rest must be plainly empty.

use crate::Square;
use crate::board::Parts;
use crate::notation::Notation;
use crate::notation::read::lex::cells::{BLANK, Cell, HOLE, mark};
use crate::notation::read::{Context, Result, Span, say};

const STAR: Cell = mark('*');
/// `@!` in our own drawings.
const QUEEN_ON_BLOCKED: Cell = mark('!');

pub fn is_queen(cell: Cell) -> bool {
    [mark('Q'), mark('q'), 1, QUEEN_ON_BLOCKED].contains(&cell)
}

/// Whether the cell is an empty square wherever there is anything else.
pub fn is_empty(cell: Cell) -> bool {
    [0, BLANK, HOLE].contains(&cell) || "._-~□☐◻⬜▢○░".chars().any(|empty| mark(empty) == cell)
}

/// Reads n rows of n cells. `at` finds a square's text, and `stars_block` says that the input has settled `*`.
pub fn read(
    context: &mut Context,
    rows: &[&[Cell]],
    stars_block: bool,
    at: impl Fn(Square) -> Span,
) -> Result<Parts> {
    let (n, from) = (rows.len(), context.options.from);
    let cells = || {
        (0..).zip(rows).flat_map(|(y, row)| {
            (0..)
                .zip(*row)
                .map(move |(x, &cell)| (Square::new(x, y), cell))
        })
    };
    // Some programs write each queen's number on her square.
    let is_numbered = n > 3
        && cells().filter(|cell| cell.1 > 1).count() > n / 2
        && cells().filter(|cell| cell.1 > 0).count() == n;
    // Each mark's first square, and how often it stands on either colour. A few are enough to find a fault.
    let mut marks: Vec<(Cell, Square, [usize; 2])> = Vec::new();
    for (square, cell) in
        cells().map(|(square, cell)| (square, if is_numbered { cell.min(1) } else { cell }))
    {
        match marks.iter().position(|known| known.0 == cell) {
            Some(index) => marks[index].2[square.sum() as usize % 2] += 1,
            None if marks.len() < 16 => marks.push((
                cell,
                square,
                [1 - square.sum() as usize % 2, square.sum() as usize % 2],
            )),
            None => {}
        }
    }
    let (has_queen, stars) = (
        marks.iter().any(|mark| is_queen(mark.0)),
        marks.iter().find(|mark| mark.0 == STAR).copied(),
    );
    marks.retain(|mark| !is_queen(mark.0) && mark.0 != STAR);
    marks.sort_by_key(|&(cell, _, [even, odd])| (is_empty(cell), even + odd));
    let is_chequered = |marks: &[(Cell, Square, [usize; 2])]| match *marks {
        [(.., a), (.., b)] => (0..2).any(|colour| {
            a[colour] + b[1 - colour] == 0 && a[1 - colour].min(b[colour]) + n >= n * n / 2
        }),
        _ => false,
    };
    let mut queen = (from == Some(Notation::Stars)).then_some(STAR);
    if is_numbered {
        context.note(&at(Square::new(0, 0)), say::numbered_queens());
    } else if let (false, None, &[(cell, square, [even, odd]), (usual, ..), ..]) =
        (has_queen, queen, &marks[..])
    {
        let is_rare = even + odd <= n && n > 3 && ![BLANK, mark('~')].contains(&cell)
            || !is_empty(cell) && is_empty(usual);
        queen = (is_rare && (n < 4 || !is_chequered(&marks))).then(|| marks.remove(0).0);
        if queen.is_some()
            && (!"Oo■●◼⬛█".chars().any(|known| mark(known) == cell) || even + odd > n)
        {
            context.note(&at(square), say::rare_mark(at(square).excerpt()));
        }
    }
    if let Some((_, square, [even, odd])) = stars.filter(|_| !stars_block && from.is_none()) {
        let only = |allowed: &str| {
            marks
                .iter()
                .all(|known| allowed.chars().any(|c| mark(c) == known.0))
        };
        let is_answer = context.options.expects_queens && (only(".") || even + odd <= n);
        if !has_queen && queen.is_none() && !marks.is_empty() && (only("_") || is_answer) {
            queen = Some(STAR);
        } else if !has_queen && queen.is_none() && !only(".~") {
            return Err(at(square).error(say::stars_unclear()));
        }
        context.note(
            &at(square),
            if queen == Some(STAR) {
                say::stars_are_queens()
            } else {
                say::stars_are_blocked()
            },
        );
    }
    let is_strange = |cell: Cell| {
        cell > 1
            || !is_empty(cell)
                && (marks.len() > 1 && !is_chequered(&marks) || !has_queen && queen.is_none())
    };
    if let Some(&(cell, square, _)) = marks.first().filter(|mark| is_strange(mark.0)) {
        return Err(at(square).blame(
            at(square).text(),
            if cell > 1 {
                say::not_binary
            } else {
                say::strange_mark
            },
        ));
    }
    let squares = |wanted: &dyn Fn(Cell) -> bool| {
        cells()
            .filter(|cell| wanted(cell.1))
            .map(|cell| cell.0)
            .collect()
    };
    let blocked = squares(&|cell| cell == QUEEN_ON_BLOCKED || cell == STAR && queen != Some(STAR));
    Ok(Parts {
        blocked,
        ..Parts::of(
            n,
            squares(&|cell| is_queen(cell) || cell > 1 || Some(cell) == queen),
        )
    })
}
