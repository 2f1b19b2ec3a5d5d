//! A line of numbers may be a list, a row of a matrix, a pair, a header, a size or a count. Its neighbours tell.

use super::{Parser, Stated};
use crate::Puzzle;
use crate::notation::read::brackets::Wrap;
use crate::notation::read::grid::{self, GridRow};
use crate::notation::read::lines::{Kind, Line};
use crate::notation::read::list;
use crate::notation::read::numbers::{self, BLANK, is_permutation};
use crate::notation::read::pairs::{self, Heading, Pairs};
use crate::notation::read::records::Gap;
use crate::notation::read::span::Span;
use crate::notation::{Axis, Notation};

impl Parser<'_> {
    pub(super) fn parse_numbers(&mut self, line: Line) {
        let from = self.context.options.from;
        if line.lone_number().is_some() {
            self.parse_lone_number(line);
        } else if from == Some(Notation::List) {
            self.parse_list(line);
        } else if self.is_header(&line) {
            self.skip(line.span);
        } else if from == Some(Notation::Pairs) || from.is_none() && self.are_pairs(&line) {
            self.parse_pairs(line);
        } else if grid::as_row(&self.context, &line).is_some() {
            self.parse_grid(line);
        } else {
            self.parse_list(line);
        }
    }

    /// Whether the line numbers the columns of a grid below it.
    fn is_header(&mut self, line: &Line) -> bool {
        let labels = line.bare_values().map(|labels| labels.strip_prefix(&[BLANK]).unwrap_or(labels));
        let Some(labels) = labels.filter(|labels| numbers::is_run(labels)) else { return false };
        let is_framed = self.lines.peek(0).is_some_and(|next| matches!(next.kind, Kind::Rule));
        let Some(next) = self.lines.peek(usize::from(is_framed)) else { return false };
        let is_drawn = matches!(next.kind, Kind::Marks(_)) && !next.is_blank();
        let fits = |squares: usize| (labels.len()..=labels.len() + 2).contains(&squares);
        let row = grid::as_row(&self.context, next).filter(|row| fits(row.marks.len()));
        row.is_some_and(|row| {
            is_drawn && (is_framed || labels.len() > 1)
                || labels.len() > 2 && (row.fault.is_none() || row.marks.len() > labels.len())
        })
    }

    /// Whether lines that could be rows of a matrix are lists after all.
    pub(super) fn are_lists(&self, rows: &[GridRow]) -> bool {
        let is_numbers =
            rows.iter().all(|row| row.line.values().is_some_and(|values| !values.contains(&BLANK) || rows.len() == 1));
        let is_packed = rows.iter().any(|row| grid::packed(&row.line).is_some());
        let is_flat = rows.first().is_some_and(|row| {
            let ones = row.line.values().unwrap_or_default().iter().filter(|&&value| value == 1).count();
            ones >= 4
                && row.line.values().is_some_and(|values| values.len() == ones * ones && values.len() != rows.len())
        });
        let strays = rows.iter().filter(|row| !row.is_strict()).count();
        let is_flawed = strays > 0 && !grid::has_labels(rows);
        let is_stray = is_flawed && 2 * strays > rows.len();
        // NaN is also an empty column of a list, so only a flawless matrix may have it.
        let are_partial = rows.iter().any(GridRow::has_missing_values) && (is_flawed || !grid::is_whole(rows));
        let is_unlike_a_matrix = (is_stray || are_partial) && !self.context.is_from(Notation::Matrix);
        is_numbers && (rows.len() == 1 || !rows.is_empty() && !is_packed && (is_flat || is_unlike_a_matrix))
    }

    pub(super) fn parse_list(&mut self, line: Line) {
        if let Some(puzzle) = grid::read_flat(&mut self.context, &line) {
            return self.emit(&line.span, &[Notation::Matrix], puzzle);
        } else if grid::packed(&line).is_some() && self.context.options.from.is_none() {
            return self.state_number(&line);
        }
        let (span, values) = (&line.span, line.values().unwrap_or_default());
        let mut skipped = 0;
        if line.bare_values().is_some() {
            skipped = usize::from(self.is_numbered(span, values));
            self.skip_closing_count();
        }
        let by = self.context.options.by.unwrap_or(Axis::Column);
        let puzzle =
            list::read(&mut self.context, &values[skipped..], by, |index| numbers::entry(span, index + skipped));
        self.emit(span, &[Notation::List], puzzle);
    }

    /// Whether the first number stands well apart from a whole solution, as where a judge numbers its lines.
    fn is_numbered(&mut self, span: &Span, values: &[i32]) -> bool {
        let rest = span.text().trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
        let (list, gap) = (rest.trim(), rest.len() - rest.trim_start().len());
        let is_apart = gap >= 3 && !list.contains(&" ".repeat(gap)) || rest.starts_with('\t') && !list.contains('\t');
        let is_numbered = is_apart && values.len() > 4 && is_permutation(&values[1..]);
        if is_numbered {
            self.context
                .note("numbered", || span.note("the first number stands apart, so it is taken for the line's number"));
        }
        is_numbered
    }

    /// Judges end their solutions with the number of them.
    fn skip_closing_count(&mut self) {
        let is_count = self.lines.peek(0).and_then(Line::lone_number).is_some_and(|count| count >= 0);
        if let Some(line) = (is_count && self.lines.peek(1).is_none()).then(|| self.lines.next()).flatten() {
            self.context.note("count", || {
                line.span.note(format_args!("{} is taken for a count, and skipped", line.span.text().trim()))
            });
        }
    }

    fn are_pairs(&mut self, line: &Line) -> bool {
        let Kind::Numbers(values, wrap) = &line.kind else { return false };
        let size = self.context.options.size.or(self.stated_size());
        if as_pair(line).is_none() || values.iter().any(|&value| value < 0 && value != BLANK) {
            return false;
        } else if size.is_some_and(|n| n > 2) || matches!(wrap, Wrap::Nested | Wrap::Round) {
            return true;
        }
        if values.iter().any(|&value| value > 1) || self.header_order().is_some() {
            while self.lines.next_if(Line::is_blank).is_some() {}
        }
        let mut pair_at = |index: usize| self.lines.peek(index).and_then(|line| Some((as_pair(line)?, line.gap)));
        let Some((second, _)) = pair_at(0).filter(|(pair, _)| !pair.contains(&-1)) else { return false };
        // Two lines of 0 and 1 are a 2 by 2 matrix, and so are more that come two by two.
        let is_binary = values[..2].iter().chain(&second).all(|value| (0..=1).contains(value));
        !is_binary || pair_at(1).is_some_and(|(pair, gap)| gap == Gap::None || pair.iter().any(|&value| value > 1))
    }

    fn header_order(&self) -> Option<Axis> {
        self.skipped.as_ref().and_then(|(_, last, _)| pairs::order_in_header(last.text()))
    }

    fn parse_pairs(&mut self, first: Line) {
        let Kind::Numbers(values, wrap) = &first.kind else { return };
        let span = &first.span;
        let mut pairs = Pairs::new(span, *wrap);
        let (whole, odd) = values.strip_suffix(&[BLANK]).unwrap_or(values).as_chunks();
        if !odd.is_empty() || whole.is_empty() {
            return self.fail(span.error("pairs need an even count of numbers"));
        }
        whole.iter().for_each(|&pair| pairs.push(pair, span));
        let continues = |line: &Line| {
            line.gap != Gap::Hard
                && (as_pair(line).is_some()
                    || line.is_blank()
                    || matches!(line.kind, Kind::Numbers(_, Wrap::Nested) | Kind::Fault(_)))
        };
        let mut fault = None;
        while let Some(line) = self.lines.next_if(continues) {
            match (as_pair(&line), line.kind) {
                _ if pairs.pairs.len() == Puzzle::MAX_N => return self.lines.abandon(too_many(span)),
                (Some(pair), _) => pairs.push(pair, &line.span),
                (_, Kind::Marks(_)) => {}
                (_, Kind::Fault(error)) => fault = fault.or(Some(error)),
                _ => {
                    fault = fault.or_else(|| {
                        Some(line.span.error("the list is ragged: those before this one hold two numbers each"))
                    })
                }
            }
        }
        if let Some(fault) = fault {
            return self.fail(fault);
        }
        let options = self.context.options;
        let is_binary =
            pairs.pairs.len() == 2 && pairs.pairs.as_flattened().iter().all(|value| (0..=1).contains(value));
        if is_binary && options.from.is_none() && options.size.is_none_or(|n| n == 2) && *wrap != Wrap::Bare {
            return self.fail(
                span.error("this reads two ways: as a 2 by 2 matrix (--from matrix), or as two squares (--from pairs)"),
            );
        }
        let stated = self.stated.take();
        let has_count = stated.as_ref().is_some_and(|stated| !stated.is_size && stated.value == pairs.pairs.len());
        if let Some(Stated { value, span, .. }) = stated.as_ref().filter(|stated| !stated.is_size && !has_count) {
            if options.size.is_some_and(|size| size != *value) {
                return self
                    .fail(span.error(format_args!("this announces {value} queens, but {} follow", pairs.pairs.len())));
            }
            self.context.note("size line", || span.note(format_args!("{value} is taken for the board's size")));
        }
        let order = self.header_order();
        let heading = Heading { size: stated.filter(|_| !has_count).map(|stated| stated.value), has_count, order };
        let puzzle = pairs.read(&mut self.context, heading);
        self.emit(span, &[Notation::Pairs], puzzle);
    }

    fn parse_lone_number(&mut self, line: Line) {
        let (options, value) = (self.context.options, line.lone_number().unwrap_or_default());
        let next_is_lone = self.lines.peek(0).is_some_and(|next| next.lone_number().is_some());
        let is_last = self.lines.peek(0).is_none_or(|next| matches!(next.kind, Kind::Prose | Kind::Fault(_)))
            && self.lines.peek(1).is_none();
        if self.is_header(&line) {
            self.skip(line.span);
        } else if let Some(digits) = self.digit_string(&line) {
            self.parse_digits(&line.span, &digits);
        } else if self.starts_packed_matrix(&line, 0) {
            self.parse_grid(line);
        } else if next_is_lone && !self.next_starts_packed_matrix() {
            self.parse_column(&line);
        } else if value == -1 && options.from.is_none() && options.size.is_none() {
            self.fail(
                line.span.error("-1 alone is how judges say that there is no solution; an empty 1 by 1 board is [-1]"),
            );
        } else if is_last && !self.has_results && (value <= 1 || options.from == Some(Notation::List)) {
            self.parse_list(line);
        } else {
            self.state_number(&line);
        }
    }

    fn state_number(&mut self, line: &Line) {
        self.skip(line.span.clone());
        let value = line.lone_number().unwrap_or_default().max(0) as usize;
        self.stated = Some(Stated { value, span: line.span.clone(), is_size: false });
    }

    /// Whether `0010`, with more from line `next` on, is a row and not a number of a list.
    fn starts_packed_matrix(&mut self, line: &Line, next: usize) -> bool {
        let Some(digits) = grid::packed(line).filter(|_| !self.context.is_from(Notation::List)) else { return false };
        self.has_packed_rows(digits, next)
    }

    fn next_starts_packed_matrix(&mut self) -> bool {
        let digits = self.lines.peek(0).and_then(grid::packed).map(str::to_owned);
        digits.is_some_and(|digits| self.has_packed_rows(&digits, 1))
    }

    fn has_packed_rows(&mut self, first: &str, next: usize) -> bool {
        if first.starts_with('0') || first.len() > 9 {
            return true;
        }
        for index in next..next + first.len() - 1 {
            match self.lines.peek(index).and_then(grid::packed) {
                Some(row) if row.starts_with('0') => return true,
                Some(row) if row.len() == first.len() => {}
                _ => return false,
            }
        }
        true
    }

    /// The digits of a list such as `3142`, unless it is the first of several numbers that are no such lists.
    fn digit_string(&mut self, line: &Line) -> Option<Vec<i32>> {
        let digits_of = |line: &Line| -> Option<Vec<i32>> {
            line.span.text().trim().chars().map(|digit| Some(digit.to_digit(10)? as i32)).take(100).collect()
        };
        let is_board = |digits: &[i32]| {
            let is_from_one = digits.iter().all(|&digit| (1..=digits.len() as i32).contains(&digit))
                && digits.iter().any(|&digit| digit > 1);
            (4..=10).contains(&digits.len()) && (is_from_one || is_permutation(digits))
        };
        let digits = digits_of(line)?;
        if self.context.is_from(Notation::Digits) {
            return Some(digits);
        }
        let is_alike = |next: &Line| digits_of(next).is_some_and(|next| is_board(&next) && next.len() == digits.len());
        // The last lone number may be a count.
        let mut agrees = |index: usize| {
            self.lines.peek(index).is_none_or(|next| next.lone_number().is_none() || is_alike(next))
                || self.lines.peek(index + 1).is_none()
        };
        let is_wanted = matches!(self.context.options.from, None | Some(Notation::List));
        // A number that is as large as the list after it is that list's size.
        let is_string = is_wanted && is_board(&digits) && agrees(0) && agrees(1);
        let size = line.lone_number().map(|size| size as usize);
        (is_string && self.lines.peek(0).and_then(Line::values).map(<[i32]>::len) != size).then_some(digits)
    }

    fn parse_digits(&mut self, span: &Span, digits: &[i32]) {
        let digit = |index: usize| span.part(&span.text().trim()[index..=index]);
        // Judges that print such strings count from 1 and search row by row.
        let usual = if digits.contains(&0) { Axis::Column } else { Axis::Row };
        let by = self.context.options.by.unwrap_or_else(|| {
            let other = if usual == Axis::Row { Axis::Column } else { Axis::Row };
            let text = format!(
                "{} is read as a digit for each {usual} (--by {usual}); for one for each {other}, give --by {other}",
                span.text().trim()
            );
            self.context.note("digits", || span.note(text));
            usual
        });
        let mut digits = digits.to_vec();
        if self.context.options.base.is_none() && !digits.contains(&0) && !digits.contains(&(digits.len() as i32)) {
            self.context.note("base", || span.note("the digits hold no 0, so they count from 1 (--base 1)"));
            digits.iter_mut().for_each(|digit| *digit -= 1);
        }
        let puzzle = list::read(&mut self.context, &digits, by, digit);
        self.emit(span, &[Notation::Digits, Notation::List], puzzle);
    }

    /// A list with one number to a line.
    fn parse_column(&mut self, first: &Line) {
        let mut values: Vec<i32> = Vec::new();
        // The index and the line of each value that does not stand right below the one before.
        let mut starts: Vec<(usize, u64)> = Vec::new();
        let mut next = first.lone_number().map(|value| (value, first.span.place().line));
        let mut largest = 0;
        while let Some((value, line)) = next {
            if values.len() > Puzzle::MAX_N {
                return self.lines.abandon(too_many(&first.span));
            } else if starts.last().is_none_or(|&(index, start)| start + (values.len() - index) as u64 != line) {
                starts.push((values.len(), line));
            }
            values.push(value);
            largest = largest.max(value);
            let is_whole = starts.len() == 1 && values.len() >= 4 && largest as usize <= values.len();
            next = self.lines.next_lone_number().or_else(|| {
                let line = self.lines.next_if(|line| {
                    line.lone_number().is_some() && line.gap < if is_whole { Gap::Soft } else { Gap::Hard }
                })?;
                Some((line.lone_number()?, line.span.place().line))
            });
        }
        if let Some(Line { kind: Kind::Fault(error), .. }) =
            self.lines.next_if(|line| matches!(line.kind, Kind::Fault(_)))
        {
            return self.fail(error);
        }
        let has_size =
            values[0] as usize == values.len() - 1 && !is_permutation(&values) && is_permutation(&values[1..]);
        if has_size {
            self.context
                .note("size line", || first.span.note(format_args!("{} is taken for the board's size", values[0])));
        }
        let skipped = usize::from(has_size);
        let entry = |index: usize| {
            let index = index + skipped;
            let (start, line) = starts[starts.partition_point(|&(start, _)| start <= index) - 1];
            Span::new(values[index].to_string(), line + (index - start) as u64)
        };
        let by = self.context.options.by.unwrap_or(Axis::Column);
        let puzzle = list::read(&mut self.context, &values[skipped..], by, entry);
        self.emit(&first.span, &[Notation::List], puzzle);
    }
}

fn as_pair(line: &Line) -> Option<[i32; 2]> {
    let values = line.values()?;
    values.strip_suffix(&[BLANK]).unwrap_or(values).try_into().ok().filter(|pair: &[i32; 2]| !pair.contains(&BLANK))
}

fn too_many(start: &Span) -> crate::Error {
    start.error(format_args!("this board is too large: N is at most {}", Puzzle::MAX_N))
}
