//! Python's lists, tuples and arrays as the reader's values, and as a puzzle's parts.

use std::fmt::Write;

use pyo3::exceptions::{PyMemoryError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyInt, PySlice, PyString};
use queens::request::limits::{self, Bounds};
use queens::{Puzzle, Square};

use crate::arguments::{Any, whole};
use crate::convert::{ITEMS_PER_PAUSE, pause};
use crate::errors::OrRaise;

/// Boards of rows of cells take three.
const MOST_DEPTH: usize = 15;

/// Visits a collection's items. An array's become Python's own numbers a slice at a time, which is
/// fast and small.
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

/// The collection as the reader's text: nested lists on one line.
pub fn as_text(board: &Any<'_>) -> PyResult<String> {
    let mut text = String::new();
    write_list(board, 0, &mut text)?;
    Ok(text)
}

fn write_list(list: &Any<'_>, depth: usize, text: &mut String) -> PyResult<()> {
    /// More than any one value adds, but for a string.
    const ROOM: usize = 64;
    let too_large = || Err::<(), _>(limits::too_many_values()).or_raise();
    if list.len().is_ok_and(|length| length > Puzzle::MAX_N) {
        return too_large();
    }
    let mut length = 0;
    let mut lists = 0;
    text.push('[');
    each(list, |item| {
        length += 1;
        if length > Puzzle::MAX_N {
            return too_large();
        }
        text.try_reserve(ROOM)
            .map_err(|_| PyMemoryError::new_err("the board is too large for the memory"))?;
        if length > 1 {
            text.push(',');
        }
        let is_list = !item.is_instance_of::<PyInt>()
            && !item.is_instance_of::<PyString>()
            && item.try_iter().is_ok();
        if is_list && depth < MOST_DEPTH {
            lists += 1;
            return write_list(&item, depth + 1, text);
        }
        write_value(&item, text)
    })?;
    text.push(']');
    if lists > 0 && lists < length {
        return Err(PyValueError::new_err(
            "a board's items must be all lists, or all single values",
        ));
    }
    Ok(())
}

fn write_value(item: &Any<'_>, text: &mut String) -> PyResult<()> {
    if let Ok(number) = item.extract::<i64>() {
        text.push_str(itoa::Buffer::new().format(number));
    } else if item.is_none() {
        text.push_str("None");
    } else if item.is_instance_of::<PyString>() {
        // A string is one value, whatever it holds.
        let word = item
            .str()?
            .to_string_lossy()
            .replace(['"', '\n', '\r'], " ");
        write!(text, "\"{word}\"").expect("a string takes it");
    } else if let Ok(real) = item.extract::<f64>() {
        write!(text, "{real}").expect("a string takes it");
    } else {
        let name = item.get_type().name()?;
        return Err(PyTypeError::new_err(format!(
            "a board cannot hold a value of type {name}"
        )));
    }
    Ok(())
}

fn collect<'py, T>(
    items: &Any<'py>,
    convert: impl Fn(&Any<'py>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let mut all = Vec::new();
    if !items.is_none() {
        each(items, |item| {
            all.try_reserve(1)
                .map_err(|_| PyMemoryError::new_err("the board is too large for the memory"))?;
            all.push(convert(&item)?);
            Ok(())
        })?;
    }
    Ok(all)
}

pub fn squares(squares: &Any<'_>) -> PyResult<Vec<Square>> {
    let index = |index: &Any<'_>| {
        index
            .extract()
            .or_else(|_| whole(index, Bounds::new("a column or row", 0, u32::MAX)))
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
