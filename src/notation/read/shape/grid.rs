//! A line of cells for each row: finds the squares among margins and labels, or says how the grid is wrong.

use super::legend::{self, is_empty, is_queen};
use crate::Square;
use crate::board::Parts;
use crate::notation::read::lex::cells::{BLANK, Cell, mark};
use crate::notation::read::lex::line::{Kind, Line};
use crate::notation::read::{Context, Result, Span, say};

/// Whether empty squares have a mark, so that a blank is no square.
fn marks_empty_squares(row: &Line) -> bool {
    row.cells
        .iter()
        .skip(1)
        .any(|&cell| cell != BLANK && is_empty(cell))
}

/// Whether the outermost filled cells at one end count up or down through each board.
pub fn has_labels(rows: &[Line], end: usize) -> bool {
    let label = |row: &Line| {
        if end == 0 {
            row.cells.iter().find(|&&cell| cell != BLANK).copied()
        } else {
            row.filled().last().copied()
        }
    };
    let Some(labels) = rows.iter().map(label).collect::<Option<Vec<Cell>>>() else {
        return false;
    };
    let counts = |labels: &[Cell]| {
        [1, -1].iter().any(|&step| {
            labels
                .windows(2)
                .all(|pair| pair[1].wrapping_sub(pair[0]) == step)
        })
    };
    let run = (1..labels.len())
        .find(|&index| labels[index] == labels[0])
        .unwrap_or(labels.len());
    let is_small_drawing = rows[0].kind == Kind::Drawn && run == labels.len() && labels[0] >= 0;
    (run > 2 || is_small_drawing)
        && (run + 1..=run + 4).contains(&rows[0].cells.len())
        && labels.chunks(run).all(counts)
}

/// How many cells on the left and on the right are surely no squares.
fn margins(rows: &[Line]) -> [usize; 2] {
    let blanks = [<[Cell]>::first, <[Cell]>::last]
        .map(|end| rows.iter().all(|row| end(&row.cells) == Some(&BLANK)));
    let (labels, is_barred) = (
        [0, 1].map(|end| has_labels(rows, end)),
        rows[0].span.text().contains('|'),
    );
    let is_framed = is_barred
        && (0..2).all(|end| blanks[end] || labels[end])
        && rows.len() != rows[0].cells.len();
    let blanks_are_margins = is_framed || rows.iter().any(marks_empty_squares);
    [0, 1].map(|end| {
        usize::from(blanks[end] && (blanks_are_margins || labels[end])) + usize::from(labels[end])
    })
}

/// Whether the rows make whole boards, or are so many that more would not.
pub fn is_whole(rows: &[Line]) -> bool {
    let Some(width) = rows
        .first()
        .map(|row| row.cells.len())
        .filter(|&width| rows.len() + 4 >= width)
    else {
        return false;
    };
    let (is_ragged, [left, right]) = (
        rows.iter().any(|row| row.cells.len() != width),
        margins(rows),
    );
    rows.len()
        .is_multiple_of(width.saturating_sub(left + right))
        || is_ragged && rows.len() >= width
}

/// The boards that the rows make, each with its first line.
pub fn read(
    context: &mut Context,
    mut rows: Vec<Line>,
    stars_block: bool,
) -> Result<Vec<(Span, Parts)>> {
    place_blanks(&mut rows);
    let (filled, [left, right]) = (
        rows.iter().filter(|row| !row.filled().is_empty()).count(),
        margins(&rows),
    );
    if filled > 0
        && (rows.iter().any(marks_empty_squares) || filled + left + right == rows[0].cells.len())
    {
        rows.retain(|row| !row.filled().is_empty());
    }
    let has_loose_end =
        |row: &&mut Line| marks_empty_squares(row) && row.span.text().contains([',', ';', '\t']);
    rows.iter_mut()
        .filter(has_loose_end)
        .for_each(|row| row.cells.truncate(row.filled().len()));
    let (n, left, panes) = measure(context, &rows)?;
    let board = |(rows, left): (&[Line], usize)| {
        let squares: Vec<&[Cell]> = rows.iter().map(|row| &row.cells[left..][..n]).collect();
        let at = |square: Square| rows[square.row as usize].cell(left + square.column as usize);
        Ok((
            rows[0].span.clone(),
            legend::read(context, &squares, stars_block, at)?,
        ))
    };
    rows.chunks(n)
        .flat_map(|rows| (0..panes).map(move |pane| (rows, left + pane * n)))
        .map(board)
        .collect()
}

/// The boards' size, the cells before their squares, and how many stand side by side.
fn measure(context: &mut Context, rows: &[Line]) -> Result<(usize, usize, usize)> {
    let ([left, right], height, start) = (margins(rows), rows.len(), &rows[0].span);
    let squares = |row: &Line| row.cells.len().saturating_sub(left + right);
    let mut widths: Vec<usize> = rows.iter().map(squares).collect();
    let n = if widths.contains(&height) {
        height
    } else {
        *widths.select_nth_unstable(height / 2).1
    };
    if let Some(odd) = rows.iter().find(|row| squares(row) != n) {
        Err(odd.span.error(say::ragged(squares(odd), n)))
    } else if n == height + 1 && right == 0 && rows.iter().all(|row| row.cells.ends_with(&[BLANK]))
    {
        context.note(start, say::trailing_separator());
        Ok((height, left, 1))
    } else if height > 3 && n > height && n == height * rows[0].panes().len() {
        context.note(start, say::side_by_side(n / height));
        Ok((height, left, n / height))
    } else if height.is_multiple_of(n) && (n > 1 || height == 1) {
        Ok((n, left, 1))
    } else {
        Err(start.error(say::not_square(
            height,
            if height == 1 {
                crate::message::terms::row()
            } else {
                crate::message::terms::rows()
            },
            n,
        )))
    }
}

/// Reads the rows again by position, where blanks are squares too: all the empty ones, or those of one colour.
fn place_blanks(rows: &mut [Line]) -> Option<()> {
    let (n, lines) = (rows.len(), || {
        rows.iter().map(|row| row.span.text().trim_end())
    });
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let margin = lines()
        .map(indent)
        .min()
        .filter(|&least| n > 3 && lines().any(|line| indent(line) > least))?;
    let stride = (lines().map(|line| line.chars().count()).max()? - margin)
        .div_ceil(n)
        .max(1);
    let row = |line: &str| {
        let cells: Vec<Cell> = line
            .chars()
            .skip(margin)
            .map(mark)
            .chain(std::iter::repeat(BLANK))
            .take(n * stride)
            .collect();
        Vec::from_iter(
            cells
                .chunks(stride)
                .filter_map(|cell| cell.iter().copied().max_by_key(|&c| (is_queen(c), c))),
        )
    };
    let placed: Vec<Vec<Cell>> = lines().map(row).collect();
    let empties = || {
        placed
            .iter()
            .zip(0..)
            .flat_map(|(row, y)| row.iter().zip(y..))
            .filter(|cell| !is_queen(*cell.0))
    };
    let fits = |blank: usize| {
        empties().all(|(&cell, sum)| (cell == BLANK) == (blank == 2 || sum % 2 == blank))
    };
    ((0..3).any(fits) && empties().count() + n == n * n).then(|| {
        rows.iter_mut()
            .zip(placed)
            .for_each(|(row, cells)| row.cells = cells)
    })
}
