//! What a grid's marks mean. The queen is `Q` or `1`, or else the rare mark, and the rest must be
//! plainly empty.

use crate::Square;
use crate::board::Parts;
use crate::notation::context::Context;
use crate::notation::messages as say;
use crate::notation::options::Notation;
use crate::notation::text::Result;
use crate::notation::text::cells::{BLANK, Cell, HOLE, mark};
use crate::notation::text::span::Span;

const STAR: Cell = mark('*');
const UNDECODED: Cell = mark(char::REPLACEMENT_CHARACTER);
/// In our own drawings, which say so below.
const QUEEN_ON_BLOCKED: Cell = mark('@');
/// Marks that need no note when they are read as queens.
const USUAL_QUEENS: &str = "Oo■●◼⬛█";

pub fn is_queen(cell: Cell) -> bool {
    cell == mark('Q') || cell == mark('q') || cell == 1
}

/// Whether the cell is an empty square wherever there is anything else.
pub fn is_empty(cell: Cell) -> bool {
    match cell {
        0 | BLANK | HOLE => true,
        1.. => false,
        _ => is_among(cell, "._-~□☐◻⬜▢○░"),
    }
}

fn is_among(cell: Cell, marks: &str) -> bool {
    marks.chars().any(|known| mark(known) == cell)
}

/// How often a mark stands on the board, and where first.
#[derive(Clone, Copy)]
struct Tally {
    cell: Cell,
    first: Square,
    on_colour: [usize; 2],
}

impl Tally {
    fn total(self) -> usize {
        self.on_colour[0] + self.on_colour[1]
    }
}

fn cells_of(rows: &[Vec<Cell>]) -> impl Iterator<Item = (Square, Cell)> {
    (0..).zip(rows).flat_map(|(y, row)| {
        (0..)
            .zip(row)
            .map(move |(x, &cell)| (Square::new(x, y), cell))
    })
}

fn tally(rows: &[Vec<Cell>]) -> Vec<Tally> {
    /// So many different marks are enough to find a fault.
    const MOST: usize = 16;
    let mut tallies: Vec<Tally> = Vec::new();
    for (square, cell) in cells_of(rows) {
        let index = tallies.iter().position(|known| known.cell == cell);
        if index.is_none() && tallies.len() < MOST {
            tallies.push(Tally {
                cell,
                first: square,
                on_colour: [0; 2],
            });
        }
        let index = index.unwrap_or(tallies.len() - 1);
        tallies[index].on_colour[square.sum() as usize % 2] += 1;
    }
    tallies
}

/// Whether two marks are the dark and the light squares: each keeps to its own colour, and covers
/// all of it that the queens leave.
fn are_chequered(marks: &[Tally], n: usize) -> bool {
    let &[first, second] = marks else {
        return false;
    };
    let keep_apart = |own: usize| first.on_colour[1 - own] == 0 && second.on_colour[own] == 0;
    let covers_a_colour = |mark: Tally| mark.total() + n >= n * n / 2;
    (keep_apart(0) || keep_apart(1)) && covers_a_colour(first) && covers_a_colour(second)
}

/// Reads n rows of n cells. `at` finds a square's text, and `is_ours` says that the text has our
/// own legend, which settles `*` and `@`.
pub fn read(
    rows: &[Vec<Cell>],
    is_ours: bool,
    context: &mut Context,
    at: impl Fn(Square) -> Span,
) -> Result<Parts> {
    let n = rows.len();
    let mut others = tally(rows);
    if let Some(number) = others.iter().find(|mark| mark.cell > 1) {
        return Err(at(number.first).blame(say::not_binary));
    }
    let has_plain_queen = others.iter().any(|mark| is_queen(mark.cell));
    let stars = others.iter().copied().find(|mark| mark.cell == STAR);
    others.retain(|mark| {
        !(is_queen(mark.cell) || mark.cell == STAR || is_ours && mark.cell == QUEEN_ON_BLOCKED)
    });
    // The likeliest queen comes first.
    others.sort_by_key(|mark| (is_empty(mark.cell), mark.total()));
    if let Some(undecoded) = others.iter().find(|mark| mark.cell == UNDECODED) {
        // It can only be the empty square if it is the only mark beside the queens.
        if !has_plain_queen || others.len() > 1 || stars.is_some() {
            return Err(at(undecoded.first).error(say::undecoded()));
        }
        context.note(&at(undecoded.first), say::undecoded_background());
    }

    let mut queen = context.is_from(Notation::Stars).then_some(STAR);
    if !has_plain_queen && queen.is_none() && !is_ours && has_rare_mark(&others, n) {
        let rare = others.remove(0);
        if !is_among(rare.cell, USUAL_QUEENS) || rare.total() > n {
            context.note(&at(rare.first), say::rare_mark(at(rare.first).excerpt()));
        }
        queen = Some(rare.cell);
    }
    if let Some(stars) = stars.filter(|_| !is_ours && context.options.from.is_none()) {
        let place = at(stars.first);
        let has_queen = has_plain_queen || queen.is_some();
        if !has_queen
            && are_queens(stars, &others, n, context.options.expects_queens)
                .ok_or_else(|| place.error(say::stars_unclear()))?
        {
            queen = Some(STAR);
            context.note(&place, say::stars_are_queens());
        } else {
            context.note(&place, say::stars_are_blocked());
        }
    }

    // Beside queens, any one mark is the empty square, and so are two in a chequered pattern.
    let is_background =
        (has_plain_queen || queen.is_some()) && (others.len() == 1 || are_chequered(&others, n));
    if let Some(strange) = others
        .first()
        .filter(|mark| !is_empty(mark.cell) && !is_background)
    {
        return Err(at(strange.first).blame(say::strange_mark));
    }
    let mut parts = Parts::of(n, vec![]);
    for (square, cell) in cells_of(rows) {
        let is_both = is_ours && cell == QUEEN_ON_BLOCKED;
        if is_queen(cell) || Some(cell) == queen || is_both {
            parts.queens.push(square);
        }
        if cell == STAR && queen != Some(STAR) || is_both {
            parts.blocked.push(square);
        }
    }
    Ok(parts)
}

/// Whether the first of these marks is the queen, in a grid that has no `Q` and no `1`.
fn has_rare_mark(marks: &[Tally], n: usize) -> bool {
    let &[rarest, usual, ..] = marks else {
        return false;
    };
    // On a smaller board, the queens are not much rarer than the empty squares.
    let is_large = n > 3;
    if is_large && are_chequered(marks, n) {
        return false;
    }
    // Such as `X` among dots, however many there are.
    let stands_out = !is_empty(rarest.cell) && is_empty(usual.cell);
    // Otherwise only their number tells, as with `#` among `+`, or `-` among `X`.
    let is_rare = is_large && rarest.total() <= n;
    let is_never_a_queen = is_among(rarest.cell, " ~") || rarest.cell == HOLE;
    let is_zero_among_blanks = rarest.cell == 0 && is_among(usual.cell, " ");
    let is_matrix = usual.cell == HOLE || usual.cell == 0;
    stands_out || is_rare && !(is_never_a_queen || is_zero_among_blanks || is_matrix)
}

/// Whether the stars of a grid without another queen are queens, or blocked squares. `None` if
/// nothing tells.
fn are_queens(stars: Tally, others: &[Tally], n: usize, expects_queens: bool) -> Option<bool> {
    let is_among_only = |allowed: &str| others.iter().all(|mark| is_among(mark.cell, allowed));
    // A row of underscores was read as missing values.
    let is_underscore = |mark: &Tally| is_among(mark.cell, "_") || mark.cell == HOLE;
    let is_among_underscores = others.iter().all(is_underscore);
    let is_answer = expects_queens && (is_among_only(".") || stars.total() <= n);
    if !others.is_empty() && (is_among_underscores || is_answer) {
        return Some(true);
    }
    // Our own grids have blocked squares among dots, and `~` on excluded diagonals.
    is_among_only(".~").then_some(false)
}
