//! A value for each index, and the rule for whether they count from 0 or from 1.

use crate::board::Parts;
use crate::notation::read::lex::cells::{BLANK, HOLE};
use crate::notation::read::{Context, Result, Span, say};
use crate::notation::{Axis, Base};
use crate::{Puzzle, Square, memory};

/// Reads a list. `entry` finds the text of the value at an index, and is called only for a message.
pub fn read(
    context: &mut Context,
    values: &[i32],
    by: Axis,
    entry: impl Fn(usize) -> Span,
) -> Result<Parts> {
    let values = values.strip_suffix(&[BLANK]).unwrap_or(values);
    let n = values.len();
    if n == 0 {
        return context
            .options
            .size
            .map(|n| Parts::of(n, vec![]))
            .ok_or_else(|| entry(0).error(say::empty_list()));
    }
    Puzzle::new(n).map_err(|error| entry(0).error(error.message()))?;
    let first_outside = |most: usize| {
        values
            .iter()
            .position(|&value| value != HOLE && !(-1..=most as i32).contains(&value))
    };
    // Without a base, n itself is no fault yet, so a value that is wrong either way is named first.
    let surely_wrong = first_outside(n);
    let base = match context.options.base {
        None if surely_wrong.is_none() => detect_base(context, values, &entry)?,
        base => base.unwrap_or(Base::Zero),
    };
    let least = i32::from(base == Base::One);
    if let Some(index) = surely_wrong.or_else(|| first_outside(n - 1 + least as usize)) {
        let (entry, most) = (entry(index), n - 1 + least as usize);
        let text = entry.excerpt().replace('"', "");
        return Err(entry.error(match values[index] {
            BLANK => say::value_missing(least - 1, by),
            _ => say::out_of_range(text, n, by.other(), least, most, least - 1, by),
        }));
    }
    let mut queens = Vec::new();
    memory::reserve(
        "reading this board",
        &mut queens,
        values.iter().filter(|&&value| value >= least).count(),
    )?;
    let filled = (0..).zip(values).filter(|&(_, &value)| value >= least);
    queens.extend(filled.map(|(index, &value)| square(index, (value - least) as u32, by)));
    Ok(Parts::of(n, queens))
}

/// The square of two numbers, of which the first is its `by`.
pub fn square(first: u32, second: u32, by: Axis) -> Square {
    if by == Axis::Column {
        Square::new(first, second)
    } else {
        Square::new(second, first)
    }
}

fn detect_base(
    context: &mut Context,
    values: &[i32],
    entry: &impl Fn(usize) -> Span,
) -> Result<Base> {
    let n = values.len();
    let position = |wanted: i32| values.iter().position(|&value| value == wanted);
    let (zero, minus_one, hole) = (position(0), position(-1), position(HOLE));
    if let Some(index) = position(n as i32) {
        if zero.or(minus_one).is_some() {
            return Err(entry(index).error(say::both_bases(n, -i32::from(zero.is_none()), n - 1)));
        }
        context.note(&entry(0), say::counts_from_one(n));
        return Ok(Base::One);
    }
    let second_zero = zero.and_then(|first| {
        Some(first + 1 + values[first + 1..].iter().position(|&value| value == 0)?)
    });
    if let Some(index) =
        second_zero.filter(|_| context.options.expects_partial && minus_one.or(hole).is_none())
    {
        return Err(entry(index).error(say::several_zeros()));
    } else if hole.is_some() && zero.is_none() && values.iter().any(|&value| value > 0) {
        context.note(&entry(0), say::counts_from_zero());
    }
    Ok(Base::Zero)
}
