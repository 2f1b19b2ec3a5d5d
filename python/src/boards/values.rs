//! Python's lists, tuples and arrays as the reader's values, and as a puzzle's parts.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PySlice, PyString};
use queens::Square;
use queens::notation::Values;
use queens::request::limits::Bounds;

use crate::arguments::{Any, whole};
use crate::convert::{ITEMS_PER_PAUSE, pause};

/// Boards of rows of cells take three.
const MOST_DEPTH: usize = 16;

/// Visits a collection's items. An array's become Python's own numbers a slice at a time, which is fast and small.
fn each<'py>(items: &Any<'py>, mut visit: impl FnMut(Any<'py>) -> PyResult<()>) -> PyResult<()> {
    let items = if items.hasattr("to_numpy")? {
        items.call_method0("to_numpy")?
    } else {
        items.clone()
    };
    if !items.hasattr("__array_interface__")? {
        return (1..)
            .zip(items.try_iter()?)
            .try_for_each(|(count, item)| pause(items.py(), count).and_then(|()| visit(item?)));
    }
    for start in (0..items.len()?).step_by(ITEMS_PER_PAUSE) {
        let slice = items.get_item(PySlice::new(
            items.py(),
            start as isize,
            (start + ITEMS_PER_PAUSE) as isize,
            1,
        ))?;
        slice
            .call_method0("tolist")?
            .try_iter()?
            .try_for_each(|item| visit(item?))?;
        pause(items.py(), start + ITEMS_PER_PAUSE)?;
    }
    Ok(())
}

pub fn values(board: &Any<'_>, depth: usize) -> PyResult<Values> {
    let (mut numbers, mut words, mut lists, mut are_nan) =
        (Vec::new(), Vec::new(), Vec::new(), false);
    each(board, |item| {
        if let Ok(number) = item.extract::<Option<i64>>() {
            numbers.push(Values::number(number));
        } else if !item.is_instance_of::<PyString>()
            && item.try_iter().is_ok()
            && depth < MOST_DEPTH
        {
            lists.push(values(&item, depth + 1)?);
        } else if let Some(real) = item
            .extract::<f64>()
            .ok()
            .filter(|real| real.is_nan() || real.fract() == 0.0)
        {
            are_nan |= real.is_nan();
            numbers.push(Values::number((!real.is_nan()).then_some(real as i64)));
        } else if item.is_instance_of::<PyString>() || item.hasattr("__float__")? {
            words.push((numbers.len(), item.str()?.to_string_lossy().into_owned()));
            numbers.push(0);
        } else {
            return Err(PyTypeError::new_err(format!(
                "a board cannot hold a value of type {}",
                item.get_type().name()?
            )));
        }
        Ok(())
    })?;
    match (lists.is_empty(), words.is_empty()) {
        (true, true) => Ok(Values::Numbers(numbers, are_nan)),
        (true, false) => {
            let word = |&number: &i32| {
                if number == Values::number(None) {
                    "_".into()
                } else {
                    number.to_string()
                }
            };
            let mut all: Vec<String> = numbers.iter().map(word).collect();
            words
                .into_iter()
                .for_each(|(index, word)| all[index] = word);
            Ok(Values::Words(all))
        }
        (false, _) if numbers.is_empty() => Ok(Values::List(lists)),
        (false, _) => Err(PyValueError::new_err(
            "a board's items must be all lists, or all single values",
        )),
    }
}

fn collect<'py, T>(
    items: &Any<'py>,
    convert: impl Fn(&Any<'py>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let mut all = Vec::new();
    if !items.is_none() {
        each(items, |item| convert(&item).map(|item| all.push(item)))?;
    }
    Ok(all)
}

pub fn squares(squares: &Any<'_>) -> PyResult<Vec<Square>> {
    let index = |index: &Any<'_>| {
        index
            .extract()
            .or_else(|_| whole(index, Bounds("a column or row", 0, u32::MAX)))
    };
    collect(squares, |square| match square.extract::<(u32, u32)>() {
        Ok(pair) => Ok(pair.into()),
        Err(_) => match collect(square, index).as_deref() {
            Ok(&[column, row]) => Ok(Square::new(column, row)),
            _ => Err(PyValueError::new_err(format!(
                "a square must be (column, row), both from 0, not {}",
                square.repr()?
            ))),
        },
    })
}

pub fn diagonals(diagonals: &Any<'_>) -> PyResult<Vec<i64>> {
    collect(diagonals, |diagonal| match diagonal.extract::<f64>() {
        Ok(number) if number.fract() == 0.0 => Ok(number as i64),
        _ => Err(PyValueError::new_err(format!(
            "an excluded diagonal must be a whole number, not {}",
            diagonal.repr()?
        ))),
    })
}
