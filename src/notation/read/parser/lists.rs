//! A line of numbers may be a list, a row of a matrix, a pair, a header or a SAT model. Its neighbours tell.

use std::collections::HashSet;

use super::Parser;
use super::grids::is_row;
use crate::notation::read::lex::cells::{self, BLANK, Cell};
use crate::notation::read::lex::line::{Kind, Line, MAX_ROW_BYTES};
use crate::notation::read::lex::records::Gap;
use crate::notation::read::shape::{sequence, variables};
use crate::notation::read::{Item, Span, say};
use crate::notation::{Axis, Notation};

impl Parser<'_> {
    pub(super) fn parse_numbers(&mut self, line: Line) {
        let is_list = self.context.is_from(Notation::List);
        if line.label() == "v"
            || variables::are_literals(&line.cells, 0) && line.cells.iter().any(|&cell| cell < -1)
        {
            self.parse_model(line);
        } else if !is_list && self.is_header(&line) {
            self.skip(line.span);
        } else if line.lone_number().is_some()
            && !(line.cells == [1] && self.context.is_from(Notation::Matrix))
        {
            self.parse_column(line);
        } else if !is_list && self.are_pairs(&line) {
            self.parse_pairs(line);
        } else if !is_list && is_row(self.context.options, &line) {
            self.parse_grid(line);
        } else {
            self.parse_list(&line);
        }
    }

    /// Whether the line numbers the columns of a grid, or of a table whose first row is a board without attacks.
    fn is_header(&mut self, line: &Line) -> bool {
        let (labels, options) = (
            line.cells.strip_prefix(&[BLANK]).unwrap_or(&line.cells),
            self.context.options,
        );
        let width = labels.len();
        let is_framed = line.kind == Kind::Bare
            && cells::is_run(labels)
            && self.lines.is(0, |next| next.kind == Kind::Rule);
        let next = (line.kind == Kind::Bare && cells::is_run(labels))
            .then(|| self.lines.peek(is_framed.into()));
        let Some(next) = next
            .flatten()
            .filter(|next| (width..=width + 4).contains(&next.cells.len()))
        else {
            return false;
        };
        let (is_wider, queens) = (next.cells.len() > width, || {
            next.cells.iter().zip(0..32).filter(|queen| *queen.0 >= 0)
        });
        let is_peaceful = queens()
            .all(|(a, x)| queens().all(|(b, y)| y <= x || ![0, y - x].contains(&a.abs_diff(*b))));
        match (
            is_row(options, next) && !next.filled().is_empty(),
            &next.kind,
        ) {
            (true, Kind::Drawn) => is_framed || width > 1,
            (true, _) => width > 2 && (is_wider || next.cells.iter().all(|&cell| cell < 2)),
            (false, Kind::Bare)
                if width > 3
                    && !self.has_results
                    && (next.cells.len() == width + 1 || !is_wider && is_peaceful) =>
            {
                self.context.note(&line.span, say::taken_for_header());
                self.labels.replace(width).is_none()
            }
            _ => false,
        }
    }

    fn parse_model(
        &mut self,
        Line {
            span,
            cells: mut literals,
            ..
        }: Line,
    ) {
        let goes_on = |line: &Line, after| {
            line.label() == "v"
                || line.kind == Kind::Bare && variables::are_literals(&line.cells, after)
        };
        while let Some(line) = self
            .lines
            .next_if(|line| !literals.ends_with(&[0]) && goes_on(line, literals.len()))
        {
            literals.extend(if line.kind == Kind::Bare {
                line.cells
            } else {
                vec![-1]
            });
        }
        let is_sound =
            variables::are_literals(&literals, 0) || literals.iter().all(|&literal| literal >= 0);
        let parts = variables::read(&literals, self.context.options.size, self.context.by())
            .ok_or_else(say::no_size);
        let parts = if is_sound {
            parts
        } else {
            Err(say::mistyped(span.excerpt()))
        };
        self.emit(
            &span,
            &[Notation::List],
            parts.map_err(|fault| span.error(fault)),
        );
    }

    pub(super) fn parse_list(&mut self, line: &Line) {
        let (span, cells, text) = (&line.span, &line.cells[..], line.span.text());
        if self.parse_flat(line) {
            return;
        } else if line.kind == Kind::Packed {
            return self.parse_digits(line);
        }
        let is_uneven = cells.len() > 4
            && text.len() < MAX_ROW_BYTES
            && (text.contains(['\n', '\t', '|']) || text.contains("  "));
        let panes = if is_uneven { line.panes() } else { vec![] };
        let width = panes
            .first()
            .copied()
            .filter(|&width| width > 3 && panes.len() > 1 && width * panes.len() == cells.len());
        if let Some(width) = width.filter(|&width| cells.iter().all(|&cell| cell <= width as Cell))
        {
            self.context.note(span, say::side_by_side(panes.len()));
            return (0..cells.len()).step_by(width).for_each(|at| {
                self.emit_list(span, &cells[at..][..width], |index| line.cell(at + index))
            });
        }
        // A judge sets each solution's number well apart from it, and a data frame puts it left of the header.
        let is_apart = matches!(panes[..], [1, _]) && cells::is_permutation(&cells[1..]);
        let is_wider = self.labels.is_some_and(|labels| labels + 1 == cells.len());
        let skipped = usize::from(line.kind == Kind::Bare && (is_apart || is_wider));
        if skipped > 0 {
            self.context.note(span, say::numbered());
        }
        let start = line
            .filled()
            .get(skipped..)
            .filter(|_| line.kind == Kind::Bare);
        let longer = start.and_then(|start| self.unwrapped(start, span));
        self.emit_list(
            span,
            longer.as_deref().unwrap_or(&cells[skipped..]),
            |index| line.cell(index + skipped),
        );
        // Judges end their solutions with the number of them.
        let is_count = line.kind == Kind::Bare
            && self.lines.is(0, |next| next.lone_number() >= Some(0))
            && self.lines.peek(1).is_none();
        if let Some(count) = is_count.then(|| self.lines.ahead.pop_front()).flatten() {
            self.ready.push_back(Item::Note(
                say::taken_for_count(count.cells[0]).on_line(count.span.line()),
            ));
            self.skip(count.span);
        }
    }

    /// A list whose values are too large for its length, with the next lines, as long as they repeat none of them.
    fn unwrapped(&mut self, start: &[Cell], span: &Span) -> Option<Vec<Cell>> {
        let zero = |cells: &[Cell]| usize::from(cells.contains(&0));
        let mut most = start
            .iter()
            .copied()
            .max()
            .filter(|&most| most > 0 && most as usize + zero(start) > start.len())?;
        let (mut cells, mut seen) = (
            start.to_vec(),
            HashSet::<Cell>::from_iter(start.iter().copied()),
        );
        while most as usize + usize::from(seen.contains(&0)) > cells.len() {
            let is_new = |line: &Line| {
                line.filled()
                    .iter()
                    .all(|cell| *cell < 0 || !seen.contains(cell))
            };
            let is_plain = |line: &Line| {
                line.kind == Kind::Bare && !line.label().contains(char::is_alphabetic)
            };
            let goes_on =
                |line: &Line| line.gap == Gap::None && line.cells.len() <= start.len() + 2;
            let line = self
                .lines
                .next_if(|line| goes_on(line) && is_plain(line) && is_new(line))?;
            seen.extend(line.filled());
            cells.extend(
                line.filled()
                    .iter()
                    .filter(|&&cell| cell != BLANK)
                    .inspect(|&&cell| most = most.max(cell)),
            );
            self.context.note(span, say::wrapped());
        }
        Some(cells)
    }

    pub(super) fn emit_list(&mut self, span: &Span, cells: &[Cell], at: impl Fn(usize) -> Span) {
        let by = self.context.by();
        let parts = sequence::read(&mut self.context, cells, by, at);
        self.emit(span, &[Notation::List], parts);
    }

    /// Judges that print a digit for each queen count from 1, and search row by row.
    fn parse_digits(&mut self, line: &Line) {
        let (options, span, has_zero) = (self.context.options, &line.span, line.cells.contains(&0));
        let by = options
            .by
            .unwrap_or(if has_zero { Axis::Column } else { Axis::Row });
        if options.by.is_none() {
            self.context.note(
                span,
                say::digits(span.text().trim().to_owned(), by, by.other()),
            );
        }
        let from = Cell::from(
            options.base.is_none()
                && !has_zero
                && !line.cells.contains(&(line.cells.len() as Cell)),
        );
        if from == 1 {
            self.context.note(span, say::digits_from_one());
        }
        let digits: Vec<Cell> = line.cells.iter().map(|digit| digit - from).collect();
        let parts = sequence::read(&mut self.context, &digits, by, |index| line.cell(index));
        self.emit(span, &[Notation::Digits, Notation::List], parts);
    }
}
