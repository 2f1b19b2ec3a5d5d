//! Queens as pairs of numbers, which by themselves say neither their order, nor their base, nor n.

use super::sequence::square;
use crate::board::Parts;
use crate::notation::read::lex::cells::Cell;
use crate::notation::read::{Context, Result, Span, say};
use crate::notation::{Axis, Base};

/// What the text says of its pairs.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub size: Option<usize>,
    pub base: Option<Base>,
    pub order: Option<Axis>,
    /// What is usual for its style, and is assumed with a note.
    pub usual_order: Option<Axis>,
}

/// The least number, and how many lines the numbers span if they count from 0 or 1.
pub fn extent(pairs: &[[Cell; 2]]) -> (Cell, usize) {
    let (least, most) = (
        pairs.as_flattened().iter().min(),
        pairs.as_flattened().iter().max(),
    );
    (
        least.map_or(0, |&least| least),
        most.map_or(0, |&most| most.max(0) as usize) + usize::from(least == Some(&0)),
    )
}

/// `at` finds the text of the pair at an index.
pub fn read(
    context: &mut Context,
    pairs: &[[Cell; 2]],
    layout: Layout,
    at: impl Fn(usize) -> Span,
) -> Result<Parts> {
    let (options, (least, span)) = (context.options, extent(pairs));
    let n = options
        .size
        .or(layout.size)
        .or((span == pairs.len()).then_some(span));
    let n = n.ok_or_else(|| at(0).error(say::no_size()))?;
    let (named, base) = (
        layout
            .base
            .and(layout.order)
            .or(options.by)
            .or(layout.order),
        layout.base.or(options.base),
    );
    let by = named
        .or(layout.usual_order)
        .or(options.takes_any_order.then_some(Axis::Row));
    let by = by.ok_or_else(|| at(0).error(say::pairs_unordered()))?;
    let from = Cell::from(base.map_or(least > 0 && span == n, |base| base == Base::One));
    if named.is_none() || base.is_none() && least > 0 {
        context.note(&at(0), say::pair_order(by, by.other(), from));
    }
    let (numbers, last) = (pairs.as_flattened(), i64::from(from) + n as i64 - 1);
    match numbers
        .iter()
        .position(|&number| number < from || i64::from(number) > last)
    {
        Some(index) => {
            Err(at(index / 2).error(say::not_within(numbers[index].max(-1), from, last)))
        }
        None => Ok(Parts::of(
            n,
            pairs
                .iter()
                .map(|[a, b]| square((a - from) as u32, (b - from) as u32, by))
                .collect(),
        )),
    }
}

/// The boards of a judge's input: n and a number of holes, then the holes, and `0 0` after the last board.
pub fn as_holes(pairs: &[[Cell; 2]]) -> Option<Vec<Parts>> {
    let (mut rest, mut boards) = (pairs.strip_suffix(&[[0, 0]])?, Vec::new());
    while let &[[n @ (3..), count], ref more @ ..] = rest {
        let (holes, next) = more
            .split_at_checked(count.try_into().ok()?)
            .filter(|(holes, _)| extent(holes).0 >= 0)?;
        let blocked = holes
            .iter()
            .map(|&[row, column]| square(row as u32, column as u32, Axis::Row))
            .collect();
        boards.push(Parts {
            n: n as usize,
            blocked,
            ..Parts::default()
        });
        rest = next;
    }
    Some(boards)
        .filter(|boards| rest.is_empty() && !boards.is_empty() && extent(pairs).1 != pairs.len())
}
