//! Boards with a line for each row: grids, drawings, matrices and spreadsheets.
//!
//! Forgiven: frames, rules and labels; empty lines between rows; blank or NaN cells; boards with no empty line
//! between them.

mod legend;
mod shape;

use self::legend::Legend;
pub use self::shape::{has_labels, is_whole};
use super::Context;
use super::lines::{Kind, Line, Lines};
use super::marks::{Mark, Row};
use super::numbers::{self, BLANK, UNKNOWN};
use super::records::Gap;
use super::span::{Span, excerpt};
use crate::notation::Notation;
use crate::{Puzzle, Result, Square};

/// Five times the largest n that is written square by square.
pub const MAX_WIDTH: usize = 10_000;
/// Boards with nothing between them are read in batches of about this many rows.
const BATCH_ROWS: usize = 4096;

/// A row, and the line that it came from.
pub struct GridRow {
    pub line: Line,
    row: Row,
}

impl GridRow {
    pub fn is_strict(&self) -> bool {
        self.row.fault.is_none()
    }

    pub fn has_missing_values(&self) -> bool {
        has_missing_values(&self.line)
    }
}

/// The digits of a line such as `0010`.
pub fn packed(line: &Line) -> Option<&str> {
    let digits = line.bare_values().map(|_| line.span.text().trim().trim_end_matches(',').trim_matches(['"', '\'']))?;
    (digits.len() > 1 && digits.bytes().all(|digit| digit == b'0' || digit == b'1')).then_some(digits)
}

/// Whether a line of numbers has `NaN` or `NA`, as data frames print an empty cell.
fn has_missing_values(line: &Line) -> bool {
    let is_missing = |word: &str| word.eq_ignore_ascii_case("nan") || word.eq_ignore_ascii_case("na");
    line.values().is_some_and(|values| values.contains(&UNKNOWN))
        && line.span.text().split(|c: char| !c.is_ascii_alphabetic()).any(is_missing)
}

/// The line as a row, if it can be one. A row of numbers may hold one that is neither 0 nor 1: a label, or a slip.
pub fn as_row(context: &Context, line: &Line) -> Option<Row> {
    let binary = |digit: i32| match digit {
        0 => Mark::Empty,
        1 => Mark::Queen,
        BLANK => Mark::Blank,
        _ => Mark::Unknown,
    };
    if let Kind::Marks(row) = &line.kind {
        return Some(row.clone());
    } else if let Some(digits) = packed(line) {
        let marks = digits.bytes().map(|digit| binary((digit - b'0').into())).collect();
        return Some(Row { marks, barred: false, fault: None });
    }
    let is_matrix = context.is_from(Notation::Matrix);
    let values = line.values().filter(|values| (values.len() > 1 || is_matrix) && values.len() <= MAX_WIDTH + 2)?;
    let has_missing_values = has_missing_values(line);
    let mark = |value: i32| if value == UNKNOWN && has_missing_values { Mark::Empty } else { binary(value) };
    let mut strays = values.iter().enumerate().filter(|&(_, &value)| mark(value) == Mark::Unknown);
    let stray = strays.next();
    if let Some((_, &value)) = stray.filter(|_| !is_matrix) {
        let is_sparse = values.len() >= 4 && values.iter().filter(|&&value| value == 1).count() <= 1;
        if value < 0 || !is_sparse || strays.next().is_some() || context.options.base.is_some() {
            return None;
        }
    }
    let fault = stray.map(|(index, _)| {
        let entry = numbers::entry(&line.span, index);
        entry.error(format_args!("{} is out of range: a matrix holds only 0 and 1", excerpt(entry.text())))
    });
    Some(Row { marks: values.iter().map(|&value| mark(value)).collect(), barred: false, fault })
}

/// Takes the rows that belong together, from the next line on.
pub fn gather(context: &Context, lines: &mut Lines<'_>) -> Vec<GridRow> {
    let mut rows: Vec<GridRow> = Vec::new();
    while let Some(line) = lines.peek(0) {
        let (gap, is_rule, row) = (line.gap, matches!(line.kind, Kind::Rule), as_row(context, line));
        let is_full = rows.len() >= BATCH_ROWS
            && rows.len().is_multiple_of(rows[0].row.marks.len())
            && rows.len() > rows[0].row.marks.len();
        let is_done = || gap == Gap::Hard || gap == Gap::Soft && shape::is_whole(&rows);
        if !rows.is_empty() && (is_full || rows.len() > 2 * MAX_WIDTH + BATCH_ROWS || is_done()) {
            break;
        }
        match row {
            None if is_rule => drop(lines.next()),
            None => break,
            Some(row) if is_ruled_line(context, &row, &rows, lines) => drop(lines.next()),
            Some(row) if gap == Gap::Soft && !rows.is_empty() && starts_another(context, &row, &rows, lines) => break,
            Some(row) => rows.extend(lines.next().map(|line| GridRow { line, row })),
        }
    }
    rows
}

/// Whether a line of only dashes or underscores is a rule: it is a row only among rows that are drawn likewise.
fn is_ruled_line(context: &Context, row: &Row, earlier: &[GridRow], lines: &mut Lines<'_>) -> bool {
    let Some(mark) = [Mark::Dash, Mark::Underscore].into_iter().find(|&mark| row.is_all(mark)) else { return false };
    let differs = |other: &Row| !other.is_all(mark);
    let is_alike = |other: &Row| other.marks.contains(&mark) && other.marks.len() == row.marks.len() && !other.barred;
    if let Some(other) = earlier.iter().map(|earlier| &earlier.row).rfind(|other| differs(other)) {
        let is_as_wide = other.marks.len() == row.marks.len() && !other.barred;
        return !(is_alike(other) || is_as_wide && mark == Mark::Underscore);
    }
    let later =
        (1..row.marks.len().clamp(2, MAX_WIDTH)).map_while(|index| as_row(context, lines.peek(index)?)).find(differs);
    later.map_or(mark == Mark::Dash && context.options.from.is_none(), |other| !is_alike(&other))
}

/// Whether, after an empty line within a board that lacks rows, a new board starts.
fn starts_another(context: &Context, row: &Row, earlier: &[GridRow], lines: &mut Lines<'_>) -> bool {
    let width = row.marks.len();
    let follows =
        |index| lines.peek(index).is_some_and(|line| line.gap == Gap::None && as_row(context, line).is_some());
    earlier.len() > 1 && width != earlier[0].row.marks.len() && earlier[1].line.gap == Gap::None
        || width > 1 && (1..width.min(MAX_WIDTH)).all(follows)
}

/// The boards that the rows make. A lone row of decoration, such as `*****`, makes none.
pub fn read(context: &mut Context, rows: Vec<GridRow>) -> Result<Vec<(Span, Puzzle)>> {
    let is_decoration = |row: &Row| {
        row.marks.len() > 1 && [Mark::Star, Mark::Underscore, Mark::Blank].iter().any(|&mark| row.is_all(mark))
    };
    if rows.iter().all(|row| is_decoration(&row.row)) && !shape::is_whole(&rows) {
        return Ok(Vec::new());
    }
    let rows = shape::square_up(context, rows)?;
    if let Some(row) = rows.iter().find(|row| row.has_missing_values() && !context.is_from(Notation::Matrix)) {
        let text = "this is read as a matrix whose missing values are empty squares; for lists, give --from list";
        context.note("missing", || row.line.span.note(text));
    }
    let n = rows[0].row.marks.len();
    let board = |rows: &[GridRow]| {
        let span = &rows[0].line.span;
        let legend = Legend::of(context, rows.iter().flat_map(|row| &row.row.marks), n, span)?;
        let (mut queens, mut blocked) = (Vec::new(), Vec::new());
        for (row, marks) in (0..).zip(rows.iter().map(|row| &row.row.marks)) {
            for (column, &mark) in (0..).zip(marks) {
                queens.extend(legend.is_queen(mark).then_some(Square::new(column, row)));
                blocked.extend(legend.is_blocked(mark).then_some(Square::new(column, row)));
            }
        }
        Ok((span.clone(), Puzzle::new(n)?.with_queens(queens)?.with_blocked(blocked)?))
    };
    rows.chunks(n).map(board).collect()
}

/// Reads all n by n values of a matrix from one line, if that is what they are.
pub fn read_flat(context: &mut Context, line: &Line) -> Option<Result<Puzzle>> {
    let digits = packed(line).map(|digits| digits.bytes().map(|digit| i32::from(digit - b'0')).collect::<Vec<i32>>());
    let values = digits.as_deref().or(line.values())?;
    let values = values.strip_suffix(&[BLANK]).unwrap_or(values);
    let n = values.len().isqrt();
    if n == 0 || n * n != values.len() || values.iter().any(|value| !(0..=1).contains(value)) {
        return None;
    }
    let options = context.options;
    if !context.is_from(Notation::Matrix) && (options.size != Some(n) || n == 1) {
        let queens = values.iter().filter(|&&value| value == 1).count();
        if n < 4 || !(1..=n).contains(&queens) || options.from.is_some() || options.size.is_some() {
            return None;
        }
        let text = format!("{} zeros and ones are read as a {n} by {n} matrix; for a list, give --from list", n * n);
        context.note("flat", || line.span.note(text));
    }
    let queens =
        (0..).zip(values).filter(|&(_, &value)| value == 1).map(|(at, _)| Square::new(at % n as u32, at / n as u32));
    Some(Puzzle::new(n).and_then(|empty| empty.with_queens(queens)))
}
