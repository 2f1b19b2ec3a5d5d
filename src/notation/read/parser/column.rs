//! Numbers that stand alone on their lines: a list, a size or a count, or boards with a digit for each cell.

use super::Parser;
use crate::notation::Notation;
use crate::notation::read::lex::cells::{Cell, is_permutation};
use crate::notation::read::lex::line::{Kind, Line};
use crate::notation::read::lex::records::Gap;
use crate::notation::read::{Span, room_for_one_more, say};

/// Whether a number's digits are a board's list, such as `3142`, or a row of a matrix, such as `1000`.
fn is_packed(number: Cell, width: usize) -> bool {
    let digits: Vec<Cell> = number
        .to_string()
        .bytes()
        .map(|digit| Cell::from(digit) - 48)
        .collect();
    let all = |least, most| digits.iter().all(|digit| (least..=most).contains(digit));
    digits.len() == width
        && (all(0, 1) || width > 3 && (all(1, width as Cell) || is_permutation(&digits)))
}

impl Parser<'_> {
    pub(super) fn parse_column(&mut self, first: Line) {
        // `starts` has the index and the line of each value that does not stand right below the one before.
        let (mut values, mut starts, mut largest) =
            (Vec::<Cell>::new(), Vec::<(usize, u64)>::new(), 0);
        let mut next = Some((first.cells[0], first.span.line()));
        while let Some((value, line)) = next {
            if let Err(fault) = room_for_one_more(&mut values) {
                return self.lines.abandon(first.span.error(fault));
            } else if starts
                .last()
                .is_none_or(|&(index, start)| start + (values.len() - index) as u64 != line)
            {
                starts.push((values.len(), line));
            }
            (_, largest) = (values.push(value), largest.max(value));
            let is_whole =
                starts.len() == 1 && values.len() > 3 && largest as usize <= values.len();
            next = self
                .lines
                .rest()
                .and_then(|records| records.next_lone_number())
                .or_else(|| {
                    let line = self.lines.next_if(|line| {
                        line.lone_number().is_some()
                            && line.gap < if is_whole { Gap::Soft } else { Gap::Hard }
                    })?;
                    Some((line.cells[0], line.span.line()))
                });
        }
        let at = |index: usize| {
            let (start, line) = starts[starts.partition_point(|&(start, _)| start <= index) - 1];
            Span::on_line(values[index].to_string(), line + (index - start) as u64)
        };
        // Packed rows may come after their size, or before their count.
        let (next_width, width) = (
            self.lines.peek(0).map(|next| next.cells.len()),
            largest.to_string().len(),
        );
        let next_is_packed = self.lines.is(0, |next| {
            next.kind == Kind::Packed && next.cells.len() == width
        });
        let is_short = |value: &&Cell| value.to_string().len() < width;
        let rows = values.first().filter(is_short).map_or(0, |_| 1)
            ..values.len() - values.last().filter(is_short).map_or(0, |_| 1);
        let is_size = values.len() == 1 && next_width == Some(largest as usize);
        if !is_size
            && (width > 3 || width > 1 && (next_is_packed || rows.len() == width))
            && values[rows.clone()]
                .iter()
                .all(|&value| is_packed(value, width))
            && !is_permutation(&values)
        {
            let line = |index| {
                if rows.contains(&index) {
                    Line::packed(&at(index))
                } else {
                    Line::prose(&at(index))
                }
            };
            return (0..values.len())
                .rev()
                .for_each(|index| self.lines.ahead.push_front(line(index)));
        }
        let resumes = self.lines.is(1, |line| {
            line.lone_number().is_some() && line.gap == Gap::None
        }) && !is_permutation(&values);
        let is_slip = |text: &str| {
            !text.trim().contains([' ', ':'])
                && (resumes || text.trim().len() <= 2 || text.contains(char::is_numeric))
        };
        let is_first = !self.has_results && self.skipped.is_none();
        let is_all = is_first
            && !self.lines.is(0, |next| next.kind != Kind::Prose)
            && self.lines.peek(1).is_none();
        let options = self.context.options;
        let has_size = values[0] == values.len() as Cell - 1
            && !is_permutation(&values)
            && is_permutation(&values[1..]);
        match values[..] {
            [-1] if options.from.is_none() && options.size.is_none() => {
                self.fail(first.span.error(say::says_none()))
            }
            [value] if !(is_all && (value <= 1 || options.from == Some(Notation::List))) => {
                self.state(first.span, value.max(0) as usize, false);
            }
            _ => match self.slip_beside(&first.span, is_slip) {
                Some(slip) => self.fail(slip),
                None if has_size => {
                    self.context
                        .note(&first.span, say::taken_for_size(values[0]));
                    self.emit_list(&first.span, &values[1..], |index| at(index + 1));
                }
                None => self.emit_list(&first.span, &values, at),
            },
        }
    }
}
