//! An argument that is a size or a board.

use pyo3::prelude::*;
use queens::Rules;
use queens::request::boards::{Purpose, Subject};
use queens::request::limits::Bounds;

use crate::arguments::{Any, whole};
use crate::boards::puzzle::Puzzle;
use crate::errors::OrRaise;

/// Without a `purpose`, it must be a size.
pub fn subject(
    value: &Any<'_>,
    sizes: Bounds<usize>,
    rules: Option<Rules>,
    purpose: Option<Purpose>,
) -> PyResult<Subject> {
    let py = value.py();
    let is_number = value.is_instance(&py.import("numbers")?.getattr("Real")?)?;
    let purpose = match purpose.filter(|_| !is_number) {
        None => return whole(value, sizes).map(Subject::Size),
        Some(Purpose::Show) => "show",
        Some(Purpose::Check) => "check",
        Some(Purpose::Complete) => "complete",
    };
    let boards = py.import("queens_rs._boards")?;
    let board = boards.call_method1("to_native", (value, purpose, rules.map(Rules::name)))?;
    Ok(Subject::Board((*board.cast::<Puzzle>()?.get().0).clone()))
}

/// The board, or the empty one of that size.
pub fn size_or_board(
    value: &Any<'_>,
    sizes: Bounds<usize>,
    rules: Option<Rules>,
    purpose: Purpose,
) -> PyResult<queens::Puzzle> {
    subject(value, sizes, rules, Some(purpose))?
        .into_board(rules.unwrap_or_default())
        .or_raise()
}
