//! A value for each index: `[1, 3, 0, 2]` or `1 3 0 2`.
//!
//! Forgiven: any brackets, any separator, a trailing comma, `_` or `None` for empty, and counting
//! from 1. A list that ends in a comma, and is too short for its values, goes on in the next line.

use std::io::{self, Write};

use super::Capacity;
use super::Grammar;
use crate::board::Parts;
use crate::notation::context::Context;
use crate::notation::messages as say;
use crate::notation::options::Notation;
use crate::notation::options::{Axis, Base, Format, Style};
use crate::notation::text::Result;
use crate::notation::text::cells::{self, BLANK, Cell, HOLE};
use crate::notation::text::headings::fields;
use crate::notation::text::line::{Brackets, Gap, Line};
use crate::notation::text::lines::Lines;
use crate::notation::text::span::Span;
use crate::{Message, Puzzle, Square, memory};

pub const GRAMMAR: Grammar = Grammar {
    notation: Notation::List,
    fits,
    read,
};

pub const CAPACITY: Capacity = Capacity {
    largest: None,
    loses,
    ..Capacity::QUEENS
};

fn fits(lines: &mut Lines<'_>, context: &Context) -> bool {
    let line = lines.seen(0);
    let text = line.text();
    match (&line.numbers, line.brackets) {
        _ if line.fault.is_some() => false,
        (Some(numbers), Brackets::None) => {
            cells::filled(numbers).len() > 1
                && (text.contains(char::is_numeric) || text.contains(' ') || text.contains(','))
                && !is_decoration(text)
        }
        (Some(_), _) => true,
        // These have a flaw, which `read` names.
        (None, Brackets::None) => {
            let is_under_heading = context
                .heading
                .as_ref()
                .is_some_and(|heading| heading.board_in(fields(text).len()).is_some());
            let is_pair =
                cells::entries(text).count() == 2 && text.contains(',') && !text.contains(' ');
            is_under_heading && line.gap == Gap::None && text.contains(char::is_alphanumeric)
                || cells::is_mostly_numbers(text, if is_pair { 1 } else { 2 })
                    && !text.contains(['[', '(', ':', '='])
        }
        (None, Brackets::Round) => cells::is_mostly_numbers(text, 1),
        (None, _) => text.contains(',') || cells::is_mostly_numbers(text, 1),
    }
}

/// `_ _ _ _` above a drawing is its edge.
fn is_decoration(text: &str) -> bool {
    text.chars().all(|c| c == '_' || c == ' ')
}

fn read(lines: &mut Lines<'_>, context: &mut Context) -> Result<Parts> {
    let mut line = lines.take();
    let by = context.by();
    if line.label.is_some() && line.record.text().starts_with("excluded ") {
        return Err(line.record.error(say::stray_diagonals()));
    }
    if let Some(heading) = context
        .heading
        .clone()
        .filter(|_| line.brackets == Brackets::None)
    {
        let fields = fields(line.data.text());
        if let Some(range) = heading.board_in(fields.len()) {
            return read_fields(&line, &fields[range], context);
        }
    }
    let Some(mut values) = line.numbers.take() else {
        return Err(cells::flaw_in(&line.data));
    };
    if line.brackets == Brackets::None && context.options.from.is_none() {
        check_gaps(&line, &values)?;
        if line.text().ends_with(',') {
            add_wrapped(&mut values, &line, lines, context);
        }
    }
    let text = line.data.text();
    let entry = |index| {
        line.data
            .part(cells::entries(text).nth(index).unwrap_or(text))
    };
    board(&values, by, context, entry)
}

fn read_fields(line: &Line, fields: &[&str], context: &mut Context) -> Result<Parts> {
    let entry = |index: usize| line.data.part(fields[index]);
    let value = |index: usize| {
        cells::value_of(fields[index]).ok_or_else(|| entry(index).blame(say::not_whole))
    };
    let mut values: Vec<Cell> = (0..fields.len()).map(value).collect::<Result<_>>()?;
    // The heading gives the length, so an empty last field is no trailing comma.
    values.push(BLANK);
    board(&values, context.by(), context, entry)
}

/// Refuses a line that may be several lists side by side.
fn check_gaps(line: &Line, values: &[Cell]) -> Result<()> {
    // Numbers that are set flush right leave gaps as wide as the largest of them.
    let digits = values.len().to_string().len();
    let text = line.text();
    let has_narrow_gap = || {
        text.as_bytes()
            .windows(3)
            .any(|three| three[0] != b' ' && three[1] == b' ' && three[2] != b' ')
    };
    match text.find(&" ".repeat(digits + 3)) {
        Some(at) if has_narrow_gap() => Err(line.data.part(&text[at..]).error(say::wide_gap())),
        _ => Ok(()),
    }
}

fn add_wrapped(values: &mut Vec<Cell>, first: &Line, lines: &mut Lines<'_>, context: &mut Context) {
    let mut largest = values.iter().copied().max().unwrap_or(0);
    let goes_on = |line: &Line| {
        line.gap == Gap::None
            && line.brackets == Brackets::None
            && line.label.is_none()
            && line.numbers.is_some()
    };
    // A list from 0 never holds its own length.
    let mut has_zero = values.contains(&0);
    while i64::from(largest) + i64::from(has_zero) > cells::filled(values).len() as i64
        && values.last() == Some(&BLANK)
        && let Some(line) = lines.take_if(goes_on)
    {
        let more = line.numbers.unwrap_or_default();
        largest = more.iter().copied().fold(largest, Cell::max);
        has_zero |= more.contains(&0);
        values.pop();
        values.extend(more.iter().skip_while(|&&value| value == BLANK));
        context.note(&first.data, say::wrapped());
    }
}

/// The board of a list. `entry` finds the text of the value at an index, for a message.
pub fn board(
    values: &[Cell],
    by: Axis,
    context: &mut Context,
    entry: impl Fn(usize) -> Span,
) -> Result<Parts> {
    let values = values.strip_suffix(&[BLANK]).unwrap_or(values);
    let n = values.len();
    if n == 0 {
        let size = context
            .options
            .size
            .ok_or_else(|| entry(0).error(say::empty_list()))?;
        return Ok(Parts::of(size, vec![]));
    }
    if n > Puzzle::MAX_N {
        return Err(entry(0).error(say::too_large(Puzzle::MAX_N)));
    }
    let first_above = |most: usize| {
        values
            .iter()
            .position(|&value| value != HOLE && !(-1..=most as Cell).contains(&value))
    };
    // Without a base, n itself is no fault yet, so a value that is wrong either way is named first.
    let surely_wrong = first_above(n);
    let base = match context.options.base {
        None if surely_wrong.is_none() => detect_base(values, context, &entry)?,
        base => base.unwrap_or(Base::Zero),
    };
    let least = base.first() as Cell;
    let most = n - 1 + least as usize;
    if let Some(index) = surely_wrong.or_else(|| first_above(most)) {
        let entry = entry(index);
        let text = entry.excerpt().replace('"', "");
        let empty = least - 1;
        return Err(entry.error(match values[index] {
            BLANK => say::value_missing(empty, by),
            _ => say::out_of_range(text, n, by.other(), least, most, empty, by),
        }));
    }
    let mut queens = Vec::new();
    let count = values.iter().filter(|&&value| value >= least).count();
    memory::reserve("reading this board", &mut queens, count)?;
    let filled = (0..).zip(values).filter(|&(_, &value)| value >= least);
    queens.extend(filled.map(|(index, &value)| by.square(index, (value - least) as u32)));
    Ok(Parts::of(n, queens))
}

fn detect_base(
    values: &[Cell],
    context: &mut Context,
    entry: &impl Fn(usize) -> Span,
) -> Result<Base> {
    let n = values.len();
    let has = |wanted: Cell| values.contains(&wanted);
    if let Some(index) = values.iter().position(|&value| value == n as Cell) {
        if let Some(mark) = [0, -1].into_iter().find(|&mark| has(mark)) {
            return Err(entry(index).error(say::both_bases(n, mark, n - 1)));
        }
        context.note(&entry(0), say::counts_from_one(n));
        return Ok(Base::One);
    }
    let mut zeros = (0..n).filter(|&index| values[index] == 0);
    let second_zero = zeros.nth(1).filter(|_| !has(-1) && !has(HOLE));
    if let Some(second) = second_zero.filter(|_| context.options.expects_partial) {
        return Err(entry(second).error(say::several_zeros()));
    }
    // A program may check random boards by the thousand, and many of those have several zeros.
    let may_have_empties = second_zero.is_some() && !context.options.is_passed;
    let may_count_from_one = may_have_empties || !has(0) && has(HOLE);
    if may_count_from_one && values.iter().any(|&value| value > 0) {
        context.note(&entry(0), say::counts_from_zero());
    }
    Ok(Base::Zero)
}

fn loses(puzzle: &Puzzle, style: Style) -> Option<Message> {
    // It would be a lone -1 or 0, which mean something else.
    if style.format == Format::Plain && puzzle.n() == 1 && puzzle.queens().is_empty() {
        return Some(say::empty_square());
    }
    let mut is_taken = vec![false; puzzle.n()];
    let mut indices = puzzle
        .queens()
        .iter()
        .map(|&queen| index_and_value(queen, style.by).0);
    let shared = indices.find(|&index| std::mem::replace(&mut is_taken[index], true))?;
    Some(say::two_queens(style.by, shared))
}

fn index_and_value(Square { column, row }: Square, by: Axis) -> (usize, u32) {
    match by {
        Axis::Column => (column as usize, row),
        Axis::Row => (row as usize, column),
    }
}

/// The values of queens that share no index.
pub fn values(n: usize, queens: impl IntoIterator<Item = Square>, style: Style) -> Vec<i32> {
    let first = style.base.first() as i32;
    let mut values = vec![first - 1; n];
    for queen in queens {
        let (index, value) = index_and_value(queen, style.by);
        values[index] = value as i32 + first;
    }
    values
}

pub fn write(puzzle: &Puzzle, style: Style, out: &mut impl Write) -> io::Result<()> {
    let values = values(puzzle.n(), puzzle.queens().iter().copied(), style);
    write_values(values.into_iter().map(|value| Ok(value.into())), style, out)
}

/// Holds any board that can be listed, and is cheap to clear.
const BUFFER_BYTES: usize = 256;
/// Room for one more number and its separator.
const MARGIN: usize = 24;

/// For each number below 100, its digits and a separator in four bytes, and how many of the four
/// count.
type Spellings = [([u8; 4], usize); 100];
static WITH_COMMA: Spellings = spellings(b", ");
static WITH_SPACE: Spellings = spellings(b" ");

const fn spellings(separator: &[u8]) -> Spellings {
    let mut spellings = [([0; 4], 0); 100];
    let mut value = 0;
    while value < 100 {
        let tens = b'0' + value as u8 / 10;
        let units = b'0' + value as u8 % 10;
        spellings[value] = match value {
            0..10 => ([units, separator[0], b' ', b' '], 1 + separator.len()),
            _ => ([tens, units, separator[0], b' '], 2 + separator.len()),
        };
        value += 1;
    }
    spellings
}

/// Listing writes millions of lists a second, so digits bypass `fmt`.
#[inline]
pub fn write_values(
    values: impl Iterator<Item = io::Result<i64>>,
    style: Style,
    out: &mut impl Write,
) -> io::Result<()> {
    let has_brackets = style.format == Format::List;
    let (spellings, separator) = if has_brackets {
        (&WITH_COMMA, ", ")
    } else {
        (&WITH_SPACE, " ")
    };
    let mut buffer = [b'['; BUFFER_BYTES];
    let mut length = usize::from(has_brackets);
    for value in values {
        if length > BUFFER_BYTES - MARGIN {
            out.write_all(&buffer[..length])?;
            length = 0;
        }
        let value = value?;
        if let Some((bytes, used)) = spellings.get(value as usize) {
            buffer[length..length + 4].copy_from_slice(bytes);
            length += used;
            continue;
        }
        let mut digits = itoa::Buffer::new();
        for piece in [digits.format(value), separator] {
            buffer[length..][..piece.len()].copy_from_slice(piece.as_bytes());
            length += piece.len();
        }
    }
    length = length.saturating_sub(separator.len());
    buffer[length] = b']';
    out.write_all(&buffer[..length + usize::from(has_brackets)])
}
