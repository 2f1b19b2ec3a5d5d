//! Which lines are the rows of a grid, and where one grid ends.

use super::{Parser, Stated};
use crate::notation::read::lex::cells::{self, BLANK, HOLE, mark};
use crate::notation::read::lex::line::{Kind, Line};
use crate::notation::read::lex::records::Gap;
use crate::notation::read::lex::wrappers::STAR_LEGEND;
use crate::notation::read::shape::{grid, legend, variables};
use crate::notation::read::{Reader, say};
use crate::notation::{Axis, Notation};

/// Five times the largest n that is written square by square.
const MAX_WIDTH: usize = 10_000;
/// Boards with nothing between them are read in batches of about this many rows.
const BATCH_ROWS: usize = 4096;

fn count(line: &Line, wanted: impl Fn(i32) -> bool) -> usize {
    line.cells.iter().filter(|&&cell| wanted(cell)).count()
}

/// Whether the line can be a row. One of numbers may hold a data frame's NaN, and a label or a slip past 1.
pub fn is_row(options: Reader, line: &Line) -> bool {
    let may_stray =
        || line.cells.len() > 3 && count(line, |cell| cell == 1) <= 1 && options.base.is_none();
    let is_binary = || match count(line, |cell| {
        !(0..=1).contains(&cell) && cell != BLANK && cell != HOLE
    }) {
        0 => true,
        strays => strays == 1 && may_stray() && !line.cells.contains(&-1),
    };
    let has_no_holes =
        || !line.cells.contains(&HOLE) || line.span.text().to_ascii_lowercase().contains("na");
    let is_matrix = options.from == Some(Notation::Matrix);
    let is_numbers = line.is_numbers() || line.kind == Kind::Packed;
    line.kind == Kind::Drawn
        || is_numbers && (is_matrix || line.cells.len() > 1 && is_binary() && has_no_holes())
}

fn is_uniform(row: &Line) -> bool {
    row.cells.iter().all(|&cell| cell == row.cells[0])
}

impl Parser<'_> {
    pub(super) fn parse_grid(&mut self, first: Line) {
        let (start, width, too_wide) = (
            first.span.clone(),
            first.cells.len(),
            say::too_wide(MAX_WIDTH),
        );
        if width > MAX_WIDTH + 4 * usize::from(first.cells[0] > 0)
            && (!first.is_numbers() || count(&first, |cell| cell == 1) == 1)
        {
            if !self.parse_flat(&first) {
                self.lines.abandon(start.error(too_wide));
            }
            return;
        }
        self.lines.ahead.push_front(first);
        let rows = self.gather();
        let fault_follows = self.lines.is(0, |next| {
            next.gap == Gap::None && matches!(next.kind, Kind::Fault(_))
        });
        let is_decoration = |row: &Line| {
            row.kind == Kind::Drawn
                && !row.cells.contains(&mark('Q'))
                && (rows.len() == 1 || is_uniform(row))
        };
        // The only board that one mark makes by itself is a whole input.
        let is_alone = !self.has_results
            && self
                .skipped
                .as_ref()
                .is_none_or(|skipped| skipped.1.text().contains('+'));
        if self.are_lists(&rows) && !(fault_follows && rows.len() == 1) {
            return rows.iter().for_each(|row| self.parse_list(row));
        } else if rows.iter().all(is_decoration)
            && !(grid::is_whole(&rows)
                && (rows.len() > 1 || is_alone && self.lines.peek(3).is_none()))
        {
            return if count(&rows[0], legend::is_queen) > 0 {
                self.skip_aloud(start)
            } else {
                self.skip(start)
            };
        } else if rows.iter().any(|row| row.cells.contains(&HOLE))
            && self.context.options.from.is_none()
        {
            self.context.note(&start, say::missing_values());
        }
        // Under a drawing stand the labels of its columns, its excluded diagonals and its legend.
        let is_labels = |line: &Line| {
            (width.max(7) - 4..=width).contains(&line.cells.len()) && cells::is_run(&line.cells)
        };
        self.lines
            .next_if(|line| line.gap == Gap::None && line.kind == Kind::Bare && is_labels(line));
        let mut diagonals = ["excluded sums", "excluded differences"].map(|label| {
            let line = self.lines.next_if(|line| line.label() == label);
            line.iter()
                .flat_map(Line::filled)
                .map(|&at| i64::from(at))
                .collect()
        });
        let stars_block = self
            .lines
            .next_if(|line| line.span.text().starts_with(STAR_LEGEND))
            .is_some();
        let boards = grid::read(&mut self.context, rows, stars_block).unwrap_or_else(|fault| {
            // A grid that lacks a row may have lost it to a slip in the line above or below.
            let is_slip = |text: &str| {
                fault.is(crate::notation::read::messages::MessageKind::NotSquare)
                    && text.trim().len().abs_diff(start.text().trim().len()) <= 2
            };
            let slip = self.slip_beside(&start, is_slip);
            self.fail(slip.unwrap_or(fault));
            vec![]
        });
        for (left, (span, mut parts)) in (0..boards.len()).rev().zip(boards) {
            [parts.sums, parts.differences] = if left == 0 {
                std::mem::take(&mut diagonals)
            } else {
                Default::default()
            };
            // Before a grid, a bare number is its size.
            self.stated = self.stated.take().map(|stated| Stated {
                is_size: true,
                ..stated
            });
            self.emit(
                &span,
                &[Notation::Grid, Notation::Matrix, Notation::Stars],
                Ok(parts),
            );
        }
    }

    /// Takes the rows that belong together. A line of one mark is a row only among rows that are drawn likewise.
    fn gather(&mut self) -> Vec<Line> {
        let is_rule = |row: &Line, model: &Line| {
            let (cell, is_as_wide) = (row.cells[0], row.cells.len() == model.cells.len());
            let is_square =
                legend::is_queen(cell) || cell >= 0 || [BLANK, HOLE, mark('.')].contains(&cell);
            let is_known = model.cells.contains(&cell) || [mark('*'), mark('~')].contains(&cell);
            !is_square && is_uniform(row) && !(is_as_wide && is_known)
        };
        let (mut rows, mut model, mut gap, options) =
            (Vec::<Line>::new(), None, Gap::None, self.context.options);
        while let Some(mut line) = self.lines.next_if(|_| true) {
            if rows.first().is_some_and(|first| first.kind == Kind::Packed)
                && line.lone_number().is_some_and(|number| number > 9)
            {
                line = Line {
                    gap: line.gap,
                    ..Line::packed(&line.span)
                };
            }
            let (width, is_a_row) = (line.cells.len(), is_row(options, &line));
            gap = gap.max(line.gap);
            if line.kind == Kind::Rule
                || is_a_row && model.is_some_and(|model: usize| is_rule(&line, &rows[model]))
            {
                gap = gap.max(Gap::Soft);
                continue;
            } else if is_a_row
                && model.is_none()
                && !is_uniform(&line)
                && !(gap > Gap::None && rows.len() > 1 && grid::is_whole(&rows))
            {
                rows.retain(|earlier| !is_rule(earlier, &line));
                model = Some(rows.len());
            }
            // After an empty line, a whole board may follow one that lacks rows.
            let is_alike = |line: &Line| {
                line.gap == Gap::None && line.cells.len() == width && is_row(options, line)
            };
            let follows = |index| self.lines.is(index, is_alike);
            let starts_another = gap == Gap::Soft
                && is_a_row
                && width > 3
                && (0..width.min(MAX_WIDTH) - 1).all(follows);
            let may_end =
                gap == Gap::Soft || rows.len() >= BATCH_ROWS && rows.len().is_multiple_of(width);
            let must_end =
                gap == Gap::Hard || starts_another || rows.len() > MAX_WIDTH + BATCH_ROWS;
            let is_over = must_end || may_end && grid::is_whole(&rows);
            if !is_a_row || is_over && !rows.is_empty() {
                self.lines.ahead.push_front(line);
                break;
            }
            (_, gap) = (rows.push(line), Gap::None);
        }
        rows
    }

    /// Whether lines that could be rows of a matrix are lists after all.
    fn are_lists(&self, rows: &[Line]) -> bool {
        let (width, ones) = (rows[0].cells.len(), count(&rows[0], |cell| cell == 1));
        let is_flat = ones > 3 && width == ones * ones && rows.len() != width;
        let is_labelled = grid::has_labels(rows, 0);
        let strays = rows
            .iter()
            .filter(|row| !is_labelled && count(row, |cell| cell > 1) > 0)
            .count();
        let is_numbered =
            rows.len() == width && rows.iter().all(|row| count(row, |cell| cell != 0) == 1);
        // NaN is also an empty column of a list, so only a flawless matrix may have it.
        let are_partial = rows.iter().any(|row| row.cells.contains(&HOLE))
            && (strays > 0 || !grid::is_whole(rows));
        let is_unlike = (2 * strays > rows.len() && !is_numbered || are_partial)
            && !self.context.is_from(Notation::Matrix);
        let is_list = |row: &Line| {
            row.kind != Kind::Drawn && (rows.len() == 1 || !row.cells.contains(&BLANK))
        };
        rows.iter().all(is_list) && (rows.len() == 1 || is_flat || is_unlike)
    }

    /// Reads all n by n values of a matrix from one line, if that is what they are.
    pub(super) fn parse_flat(&mut self, line: &Line) -> bool {
        let (cells, options, n) = (
            line.filled(),
            self.context.options,
            line.filled().len().isqrt(),
        );
        let is_asked = self.context.is_from(Notation::Matrix) || options.size == Some(n) && n > 1;
        let is_open = options.from.is_none() && options.size.is_none();
        let is_likely = || is_open && n > 3 && (1..=n).contains(&count(line, |cell| cell == 1));
        let is_matrix =
            n > 0 && n * n == cells.len() && cells.iter().all(|cell| (0..=1).contains(cell));
        let is_flat = is_matrix && (is_asked || is_likely());
        if is_flat && !is_asked {
            self.context.note(&line.span, say::flat(n * n, n));
        }
        let board = is_flat
            .then(|| variables::board(n, (0..n * n).filter(|&at| cells[at] == 1), Axis::Row));
        board
            .map(|parts| self.emit(&line.span, &[Notation::Matrix], Ok(parts)))
            .is_some()
    }
}
