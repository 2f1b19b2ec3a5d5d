//! Two numbers for each queen. By themselves they say neither their order, nor their base, nor n.
//!
//! ```text
//! [[0, 1], [1, 3], ...]        (1,3), (2,1), ...        4            row,col,remarks
//!                                                       0 2          0,2,first
//! ```
//!
//! Forgiven: a count above them; a heading that names the row and the column among other fields.
//! Squares that may be blocked ones are refused: two lists named `row` and `col`, or a list named
//! `blocked`.

use super::Grammar;
use crate::board::Parts;
use crate::notation::context::Context;
use crate::notation::messages as say;
use crate::notation::options::Axis;
use crate::notation::options::Notation;
use crate::notation::text::Result;
use crate::notation::text::cells::{self, BLANK, Cell};
use crate::notation::text::headings::fields;
use crate::notation::text::line::{Brackets, Gap, Line};
use crate::notation::text::lines::Lines;
use crate::notation::text::marks;
use crate::notation::text::span::Span;
use crate::notation::text::tidy::has_word;

pub const GRAMMAR: Grammar = Grammar {
    notation: Notation::Pairs,
    fits,
    read,
};

pub struct Pair {
    pub numbers: [Cell; 2],
    pub place: Span,
}

/// What the text says of its pairs.
#[derive(Clone, Copy, Default)]
pub struct Layout {
    pub size: Option<usize>,
    /// The number of the first row and column.
    pub first: Option<Cell>,
    pub order: Option<Axis>,
    /// What is usual for its style, and is assumed with a note.
    pub usual_order: Option<Axis>,
}

/// Which fields of a table hold the row and the column.
struct Table {
    width: usize,
    row: usize,
    column: usize,
}

fn axis_named(name: &str) -> Option<Axis> {
    match name.to_lowercase().as_str() {
        "row" | "rows" | "行" => Some(Axis::Row),
        "col" | "cols" | "column" | "columns" | "列" => Some(Axis::Column),
        _ => None,
    }
}

impl Table {
    fn of(line: &Line) -> Option<Self> {
        if line.numbers.is_some()
            || line.text().len() > marks::MAX_ROW_BYTES
            || line.text().contains(char::is_numeric)
        {
            return None;
        }
        let names = fields(line.text());
        let place = |axis| names.iter().position(|name| axis_named(name) == Some(axis));
        let table = Self {
            width: names.len(),
            row: place(Axis::Row)?,
            column: place(Axis::Column)?,
        };
        // With only blanks between them, more words are a sentence.
        (table.width <= 3 || line.text().contains([',', ';', '\t', '|'])).then_some(table)
    }

    /// The row and the column in a line under the heading.
    fn pair(&self, line: &Line) -> Result<Pair> {
        let fields = fields(line.data.text());
        // A data frame prints each line's number left of them all.
        let shift =
            usize::from(fields.len() == self.width + 1 && !line.text().contains([',', ';', '|']));
        let number = |index: usize| {
            let field = fields
                .get(index + shift)
                .ok_or_else(|| line.data.error(say::not_a_pair()))?;
            let value = cells::value_of(field).filter(|&value| value >= 0);
            value.ok_or_else(|| line.data.part(field).blame(say::not_whole))
        };
        Ok(Pair {
            numbers: [number(self.row)?, number(self.column)?],
            place: line.data.clone(),
        })
    }
}

fn pair_of(line: &Line) -> Option<[Cell; 2]> {
    line.filled()?
        .try_into()
        .ok()
        .filter(|pair: &[Cell; 2]| pair[0] != BLANK)
}

fn fits(lines: &mut Lines<'_>, context: &Context) -> bool {
    let line = lines.seen(0);
    if Table::of(line).is_some() {
        return lines.peek(1).is_some();
    }
    if is_from_numpy_where(lines.seen(0)) || may_be_blocked(lines) {
        return true;
    }
    let line = lines.seen(0);
    let Some(first) = pair_of(line) else {
        return false;
    };
    let is_counted = context
        .stated
        .as_ref()
        .is_some_and(|stated| !stated.is_size);
    let is_grouped = matches!(line.brackets, Brackets::Nested | Brackets::Round);
    if is_grouped || context.is_from(Notation::Pairs) {
        return true;
    }
    let is_bare = line.brackets == Brackets::None;
    // The second line may be a mistyped pair, which `read` names.
    let has_pair_at = |lines: &mut Lines<'_>, index| lines.peek(index).and_then(pair_of).is_some();
    if is_bare && first[0].max(first[1]) > 1 && has_pair_at(lines, 2) && has_pair_at(lines, 3) {
        return true;
    }
    let Some(second) = lines
        .peek(1)
        .filter(|next| next.gap != Gap::Hard)
        .and_then(pair_of)
    else {
        return is_counted && is_bare;
    };
    // Two rows of 0 and 1 are a matrix, and lists of two stay below 2.
    let is_small = |pair: [Cell; 2]| pair.iter().all(|&number| number < 2);
    !is_small(first)
        || !is_small(second)
        || lines
            .peek(2)
            .and_then(pair_of)
            .is_some_and(|third| !is_small(third))
}

/// Whether the lines name their squares as blocked, or list the rows apart from the columns.
fn may_be_blocked(lines: &mut Lines<'_>) -> bool {
    let line = lines.seen(0);
    if line.brackets == Brackets::None || line.numbers.is_none() {
        return false;
    }
    if line.label.is_none() {
        return false;
    }
    let name = line.name();
    if ["block", "hole", "forbid"]
        .iter()
        .any(|start| name.starts_with(start))
    {
        return true;
    }
    let Some(axis) = axis_named(&name) else {
        return false;
    };
    let is_other = |line: &Line| axis_named(&line.name()) == Some(axis.other());
    let record = line.record.text().to_lowercase();
    record.contains("row") && record.contains("col") || lines.peek(1).is_some_and(is_other)
}

/// NumPy's `where` gives a tuple of two arrays.
fn is_from_numpy_where(line: &Line) -> bool {
    let record = line.record.text();
    record.starts_with("(array(") && record.matches("array(").count() == 2
}

fn read(lines: &mut Lines<'_>, context: &mut Context) -> Result<Parts> {
    if is_from_numpy_where(lines.seen(0)) {
        return Err(lines.take_record().error(say::two_arrays()));
    }
    if may_be_blocked(lines) {
        let record = lines.take_record();
        if lines
            .peek(0)
            .is_some_and(|line| axis_named(&line.name()).is_some())
        {
            lines.take_record();
        }
        return Err(record.error(say::queens_or_blocked()));
    }
    if let Some(table) = Table::of(lines.seen(0)) {
        return read_table(&table, lines, context);
    }
    let first = lines.take();
    let brackets = first.brackets;
    let start = first.data.clone();
    let count = context
        .stated
        .take_if(|stated| !stated.is_size && brackets == Brackets::None);
    let mut pairs = Vec::new();
    let mut next = Some(first);
    while let Some(line) = next {
        pairs.extend(pair_of(&line).map(|numbers| Pair {
            numbers,
            place: line.data,
        }));
        next = lines.take_if(|line| {
            goes_on(line, &pairs) && line.brackets == brackets && pair_of(line).is_some()
        });
    }
    if let Some(line) =
        lines.take_if(|line| line.record.is_in_record_of(&start) && line.gap == Gap::None)
    {
        lines.skip_block(|line| line.record.is_in_record_of(&start));
        return Err(line.data.error(say::not_a_pair()));
    }
    if brackets == Brackets::None {
        check_end(lines, |line| pair_of(line).is_some())?;
    }
    if brackets == Brackets::None && are_holes(&pairs) {
        return Err(start.error(say::queens_or_blocked()));
    }
    let usual_order = match (&count, brackets) {
        (Some(count), _) if count.value != pairs.len() => {
            return Err(count.span.error(say::miscounted(count.value, pairs.len())));
        }
        (Some(_), _) => Some(Axis::Row),
        (None, Brackets::Nested) => Some(Axis::Column),
        (None, _) => None,
    };
    board(
        &pairs,
        Layout {
            usual_order,
            ..Layout::default()
        },
        &start,
        context,
    )
}

/// An empty line ends a board only if that is full.
fn goes_on(line: &Line, pairs: &[Pair]) -> bool {
    /// A larger board is not measured again at each empty line.
    const LARGEST_MEASURED: usize = 1000;
    match line.gap {
        Gap::None => true,
        Gap::Soft => {
            let numbers =
                Vec::from_iter(pairs.iter().take(LARGEST_MEASURED).map(|pair| pair.numbers));
            pairs.len() < 4 || Extent::of(&numbers).lines != pairs.len()
        }
        Gap::Hard => false,
    }
}

fn read_table(table: &Table, lines: &mut Lines<'_>, context: &mut Context) -> Result<Parts> {
    let heading = lines.take().data;
    let is_spacer =
        |line: &Line| marks::is_rule(line.text()) || line.filled().is_some_and(<[Cell]>::is_empty);
    let is_entry = |line: &Line| {
        line.text().contains(char::is_numeric) || line.text().contains([',', ';', '|'])
    };
    let mut pairs = Vec::new();
    while let Some(line) =
        lines.take_if(|line| goes_on(line, &pairs) && (is_spacer(line) || is_entry(line)))
    {
        if !is_spacer(&line) {
            pairs.push(
                table
                    .pair(&line)
                    .inspect_err(|_| lines.skip_block(is_entry))?,
            );
        }
    }
    check_end(lines, is_entry)?;
    // The heading stands over the next board too.
    if lines
        .peek(0)
        .is_some_and(|line| line.gap == Gap::Soft && table.pair(line).is_ok())
    {
        lines.put_back(heading.clone());
    }
    board(
        &pairs,
        Layout {
            order: Some(Axis::Row),
            ..Layout::default()
        },
        &heading,
        context,
    )
}

/// A line right below a board that is almost one of its lines, or that more of them follow, is a
/// slip and no closing remark.
pub fn check_end(lines: &mut Lines<'_>, belongs: impl Fn(&Line) -> bool) -> Result<()> {
    let Some(line) = lines
        .peek(0)
        .filter(|line| line.gap == Gap::None && !belongs(line))
    else {
        return Ok(());
    };
    let words = cells::entries(line.text()).count();
    let is_almost = line.text().contains(char::is_numeric)
        && (!has_word(line.text()) || words <= 2 && !line.text().contains(':'));
    let is_amid = words == 1
        && !marks::is_rule(line.text())
        && !line.text().starts_with("--")
        && lines
            .peek(1)
            .is_some_and(|next| next.gap == Gap::None && belongs(next));
    if !is_almost && !is_amid {
        return Ok(());
    }
    let slip = lines.take();
    lines.skip_block(belongs);
    Err(slip.data.blame(say::mistyped))
}

/// A judge's boards with holes start with n and the number of holes, and end with `0 0`.
fn are_holes(pairs: &[Pair]) -> bool {
    let mut rest = pairs;
    while let [
        Pair {
            numbers: [(3..), holes],
            ..
        },
        more @ ..,
    ] = rest
    {
        rest = more.get(*holes as usize..).unwrap_or_default();
    }
    pairs.len() > 1
        && matches!(
            rest,
            [Pair {
                numbers: [0, 0],
                ..
            }]
        )
}

/// The least of some numbers, and how many lines they span if they count from 0 or 1.
pub struct Extent {
    pub least: Cell,
    pub lines: usize,
}

impl Extent {
    pub fn of(pairs: &[[Cell; 2]]) -> Self {
        let numbers = pairs.as_flattened().iter().copied();
        let least = numbers.clone().min().unwrap_or(0);
        let most = numbers.max().unwrap_or(0).max(0) as usize;
        Self {
            least,
            lines: most + usize::from(least == 0),
        }
    }
}

pub fn board(pairs: &[Pair], layout: Layout, start: &Span, context: &mut Context) -> Result<Parts> {
    let options = context.options;
    let extent = Extent::of(&Vec::from_iter(pairs.iter().map(|pair| pair.numbers)));
    let full_size = (extent.lines == pairs.len()).then_some(extent.lines);
    let n = context.size().or(layout.size).or(full_size);
    let n = n.ok_or_else(|| start.error(say::no_size()))?;
    let known_order = layout.order.or(options.by);
    let by = known_order
        .or(layout.usual_order)
        .ok_or_else(|| start.error(say::pairs_unordered()))?;
    let known_first = options
        .base
        .map(|base| base.first() as Cell)
        .or(layout.first);
    let first = known_first.unwrap_or(Cell::from(extent.least > 0 && extent.lines == n));
    if known_order.is_none() || known_first.is_none() && extent.least > 0 {
        context.note(start, say::pair_order(by, by.other(), first));
    }
    let last = i64::from(first) + n as i64 - 1;
    let queen = |pair: &Pair| {
        let index = |number: Cell| match i64::from(number) {
            value if number >= first && value <= last => Ok((number - first) as u32),
            _ => Err(pair
                .place
                .error(say::not_within(number.max(-1), first, last))),
        };
        Ok(by.square(index(pair.numbers[0])?, index(pair.numbers[1])?))
    };
    Ok(Parts::of(
        n,
        pairs.iter().map(queen).collect::<Result<_>>()?,
    ))
}
