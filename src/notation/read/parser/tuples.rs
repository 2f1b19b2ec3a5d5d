//! Which lines are pairs or the entries of a map, and where one board of them ends.

use super::{Parser, Stated};
use crate::notation::read::lex::cells::{self, BLANK, Cell};
use crate::notation::read::lex::entries::{axis, order};
use crate::notation::read::lex::line::{Kind, Line};
use crate::notation::read::lex::records::Gap;
use crate::notation::read::shape::pairs::{self, Layout, extent};
use crate::notation::read::shape::sequence;
use crate::notation::read::{Result, Span, pattern, room_for_one_more, say};
use crate::notation::{Axis, Base, Notation};

/// A board's pairs, and the text of the first million.
#[derive(Default)]
struct Table {
    pairs: Vec<[Cell; 2]>,
    spans: Vec<Span>,
    /// The squares that were named, true or false.
    squares: usize,
}

fn list_axis(line: &Line) -> Option<Axis> {
    let words = line.label().split(|c: char| !c.is_alphabetic());
    words
        .filter(|word| word.len() > 1 && line.kind == Kind::Square)
        .find_map(axis)
}

impl Parser<'_> {
    pub(super) fn are_pairs(&mut self, line: &Line) -> bool {
        let (options, is_named) = (
            self.context.options,
            line.kind == Kind::Bare && line.label.is_some(),
        );
        if options.from.is_some() || self.has_partner(line) {
            return options.from.is_none_or(|from| from == Notation::Pairs);
        }
        let Some(first) = line.pair().filter(|pair| pair[0] >= 0 && pair[1] >= 0) else {
            return false;
        };
        if options.size.or(self.stated_size()) > Some(2)
            || !matches!(line.kind, Kind::Bare | Kind::Square)
            || is_named
        {
            return true;
        }
        let is_blank = |line: &Line| !line.cells.is_empty() && line.filled().is_empty();
        while first.iter().any(|&cell| cell > 1) && self.lines.next_if(is_blank).is_some() {}
        let Some(second) = self
            .lines
            .peek(0)
            .and_then(Line::pair)
            .filter(|pair| !pair.contains(&-1))
        else {
            return false;
        };
        // Two lines of 0 and 1 are a 2 by 2 matrix, and so are more that come two by two.
        let goes_on = |line: &Line| {
            line.pair()
                .is_some_and(|pair| line.gap == Gap::None || pair.iter().any(|&cell| cell > 1))
        };
        [first, second].as_flattened().iter().any(|&cell| cell > 1) || self.lines.is(1, goes_on)
    }

    /// Whether this list holds one coordinate of each square, and the next the other: by their names, or from NumPy.
    fn has_partner(&mut self, line: &Line) -> bool {
        let (own, is_from_numpy) = (
            list_axis(line),
            line.kind == Kind::Tuple && line.cells.is_sorted(),
        );
        let is_partner = |next: &Line| {
            next.cells.len() == line.cells.len() && list_axis(next) == own.map(Axis::other)
        };
        (is_from_numpy || own.is_some()) && self.lines.is(0, is_partner)
    }

    pub(super) fn parse_pairs(&mut self, first: Line) {
        let (span, kind, options) = (first.span.clone(), first.kind.clone(), self.context.options);
        let context = first.label.clone().unwrap_or_else(|| span.clone());
        let (partner, named) = (
            self.has_partner(&first)
                .then(|| self.lines.ahead.pop_front())
                .flatten(),
            list_axis(&first),
        );
        let is_indexed =
            first.label.is_some() && pattern!(r"(?i)queen|\w[(_\[]").is_match(context.text());
        let usual_order = match kind {
            _ if partner.is_some() || is_indexed => Some(Axis::Row),
            Kind::Square | Kind::Nested => Some(Axis::Column),
            _ => None,
        };
        let order = named.or_else(|| {
            order(if first.is_numbers() {
                first.label()
            } else {
                span.text()
            })
        });
        let mut layout = Layout {
            order,
            usual_order,
            ..Layout::default()
        };
        let table = match partner {
            Some(other) => Ok(Table {
                pairs: first
                    .cells
                    .iter()
                    .zip(other.cells)
                    .map(|(&a, b)| [a, b])
                    .collect(),
                ..Table::default()
            }),
            None => self.gather_pairs(first),
        };
        let Table {
            mut pairs,
            spans,
            squares,
        } = match table {
            Ok(table) => table,
            Err(fault) => return self.fail(fault),
        };
        let (at, is_full) = (
            |index: usize| spans.get(index).unwrap_or(&span).clone(),
            extent(&pairs).1 == pairs.len(),
        );
        let keys: Vec<Cell> = if kind == Kind::Map {
            pairs.iter().map(|pair| pair[0]).collect()
        } else {
            vec![]
        };
        let is_whole_map = kind == Kind::Map
            && cells::is_permutation(&keys)
            && options.size.is_none_or(|n| n == keys.len());
        let is_two_by_two = pairs.len() == 2 && extent(&pairs).1 <= 2 && options.size <= Some(2);
        // A few entries may be statistics, unless brackets or their words say that they are queens.
        let is_meant = !matches!(kind, Kind::Map | Kind::Named | Kind::Truth)
            || options.size.is_some()
            || context.is_in_brackets()
            || pairs.len() > 1 && pattern!("(?i)queen").is_match(context.text());
        if !is_meant && (pairs.len() < 3 || !is_whole_map && !is_full && squares == 0) {
            return if pairs.len() < 3 {
                self.skip(context)
            } else {
                self.skip_aloud(context)
            };
        } else if pattern!("(?i)block|hole|forbid|obstacle").is_match(context.text())
            || named.is_some() && !is_full
        {
            return self.fail(span.error(say::queens_or_blocked()));
        } else if is_whole_map {
            let mut sorted: Vec<usize> = (0..keys.len()).collect();
            sorted.sort_by_key(|&index| keys[index]);
            let (list, by) = (
                Vec::from_iter(sorted.iter().map(|&index| pairs[index][1])),
                options.by.or(layout.order),
            );
            let parts = sequence::read(
                &mut self.context,
                &list,
                by.unwrap_or(Axis::Column),
                |index| at(sorted[index]),
            );
            return self.emit(&span, &[Notation::List, Notation::Pairs], parts);
        } else if let Some(boards) = pairs::as_holes(&pairs)
            .filter(|_| kind == Kind::Bare && options.by.or(layout.order).is_none())
        {
            self.context.note(&span, say::holes());
            return boards
                .into_iter()
                .for_each(|parts| self.emit(&span, &[Notation::Pairs], Ok(parts)));
        } else if is_two_by_two
            && matches!(kind, Kind::Nested | Kind::Round)
            && options.from.is_none()
        {
            return self.fail(span.error(say::pairs_or_matrix()));
        }
        // A bare number before the pairs is their count, as judges write it with the row first, or else n.
        match self.stated.take() {
            Some(Stated {
                value,
                is_size: true,
                ..
            }) => layout.size = Some(value),
            Some(Stated { value, .. }) if value == pairs.len() => {
                layout.usual_order = layout.usual_order.or(Some(Axis::Row))
            }
            Some(Stated { value, span, .. }) if options.size.is_some_and(|n| n != value) => {
                return self.fail(span.error(say::miscounted(value, pairs.len())));
            }
            Some(Stated { value, span, .. }) => {
                (_, layout.size) = (
                    self.context.note(&span, say::taken_for_size(value)),
                    Some(value),
                )
            }
            None => {
                layout.size =
                    Some(squares.isqrt()).filter(|n| n * n == squares && squares > pairs.len())
            }
        }
        layout.order = layout.order.or((kind == Kind::Map).then_some(Axis::Column));
        if kind == Kind::Chess {
            layout = self.rank_squares(&mut pairs, &spans, layout.size);
        }
        let parts = pairs::read(&mut self.context, &pairs, layout, at);
        let notations = if kind == Kind::Chess {
            [Notation::Squares, Notation::Cells]
        } else {
            [Notation::Pairs; 2]
        };
        self.emit(&span, &notations, parts);
    }

    /// Turns chess ranks into rows. Capitals are a spreadsheet's cells, whose rows count from the top.
    fn rank_squares(
        &mut self,
        squares: &mut [[Cell; 2]],
        spans: &[Span],
        size: Option<usize>,
    ) -> Layout {
        let (options, reach) = (self.context.options, extent(squares).1);
        let n = options
            .size
            .or(size)
            .or((reach <= squares.len()).then_some(reach));
        if options.size.or(size).is_none() && (reach < squares.len() || reach == 1) {
            self.context.note(&spans[0], say::size_assumed(reach));
        }
        let is_small = |span: &Span| {
            span.text()
                .trim_end_matches(char::is_alphabetic)
                .contains(char::is_lowercase)
        };
        if !spans.iter().any(is_small) && options.from.is_none() {
            self.context.note(&spans[0], say::cells());
        } else if let Some(n) = n.filter(|&n| reach <= n && options.from != Some(Notation::Cells)) {
            squares
                .iter_mut()
                .for_each(|square| square[1] = n as Cell + 1 - square[1]);
        }
        Layout {
            size: n,
            base: Some(Base::One),
            order: Some(Axis::Column),
            usual_order: None,
        }
    }

    fn gather_pairs(&mut self, first: Line) -> Result<Table> {
        let (span, kind, is_entry) = (first.span.clone(), first.kind.clone(), !first.is_numbers());
        let whole_line = first.label.as_ref().map_or("", |line| line.text().trim());
        let is_alone = !is_entry || whole_line.len() < span.text().len() + 8;
        let lead: String = whole_line.chars().take_while(|c| !c.is_numeric()).collect();
        let (mut table, mut next, mut fault) = (Table::default(), Some(first), None);
        while let Some(line) = next {
            room_for_one_more(&mut table.pairs).map_err(|fault| span.error(fault))?;
            match (line.filled(), line.filled().as_chunks()) {
                (&[a, b, truth @ (0 | 1)], _) if kind == Kind::Truth => {
                    (_, table.squares) = (
                        table.pairs.extend((truth == 1).then_some([a, b])),
                        table.squares + 1,
                    )
                }
                (cells, (pairs, []))
                    if !cells.contains(&BLANK) && (pairs.len() < 2 || table.pairs.is_empty()) =>
                {
                    table.pairs.extend(pairs)
                }
                _ => fault = fault.or_else(|| Some(line.span.error(say::not_a_pair()))),
            }
            table
                .spans
                .resize(table.pairs.len().min(1 << 20), line.span);
            // A full board is over where its first index comes again.
            let repeats = |line: &Line| {
                table.pairs.len() > 3
                    && line.cells.first() == Some(&table.pairs[0][0])
                    && (kind == Kind::Map
                        || line.gap == Gap::Soft && extent(&table.pairs).1 == table.pairs.len())
            };
            let is_pair =
                |line: &Line| line.is_numbers() && (line.gap == Gap::None || line.pair().is_some());
            let is_blank = |line: &Line| line.kind == Kind::Drawn && line.filled().is_empty();
            let is_alike = |line: &Line| {
                if is_entry {
                    line.kind == kind
                } else {
                    is_pair(line) || is_blank(line)
                }
            };
            next = self
                .lines
                .next_if(|line| line.gap != Gap::Hard && is_alike(line) && !repeats(line));
        }
        let is_slip = |text: &str| {
            let (text, is_long) = (text.trim(), table.pairs.len() > 1 || !is_entry);
            let is_title = pattern!(r"^[A-Za-z]{4,} \d+:?$|[:=]").is_match(text) && !is_entry;
            let is_as_long = text.contains(char::is_numeric)
                && text.len() <= span.text().trim().len() + lead.len() + 4
                && !is_title;
            is_alone
                && is_long
                && (is_as_long || is_entry && !lead.is_empty() && text.starts_with(&lead))
        };
        let slip = fault.or_else(|| self.slip_beside(&span, is_slip));
        let is_rest =
            |line: &Line| line.gap != Gap::Hard && line.kind == kind && line.cells.len() < 4;
        while slip.is_some() && self.lines.next_if(is_rest).is_some() {}
        slip.map_or(Ok(table), Err)
    }
}
