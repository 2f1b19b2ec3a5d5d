//! What matrices and grids share: finding a board's rows, and its squares among their labels.

use std::io::{self, Write};

use super::legend::{self, is_empty, is_queen};
use crate::board::Parts;
use crate::message::terms;
use crate::notation::context::Context;
use crate::notation::messages as say;
use crate::notation::options::{Base, Notation};
use crate::notation::text::Result;
use crate::notation::text::cells::{self, BLANK, Cell, HOLE, mark};
use crate::notation::text::headings::Heading;
use crate::notation::text::line::{Brackets, Gap, Line};
use crate::notation::text::lines::Lines;
use crate::notation::text::marks;
use crate::notation::text::tidy::STAR_LEGEND;
use crate::pattern::pattern;
use crate::{Puzzle, Square};

/// A wider grid would take gigabytes.
const WIDEST: usize = 10_000;
/// A row may have a label at each end.
const MOST_LABELS: usize = 2;
/// These draw the lines between rows in some grids, and the empty squares in others.
const RULE_MARKS: &str = "-+_";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Zeros, ones and missing values.
    Matrix,
    /// Other marks too.
    Grid,
}

/// Whether numbers may be zeros and ones between labels, and not a list.
fn may_be_squares(numbers: &[Cell]) -> bool {
    /// With fewer numbers, a row that has a label cannot be told from a list.
    const FEWEST_WITH_LABEL: usize = 4;
    let above_one = numbers.iter().filter(|&&cell| cell > 1);
    let labels = above_one.take(MOST_LABELS + 1).count();
    let is_too_short = numbers.is_empty() || numbers.len() == 1 && numbers[0] != HOLE;
    if labels > MOST_LABELS || is_too_short || numbers.contains(&-1) {
        return false;
    }
    let empty = numbers.iter().filter(|&&cell| is_empty(cell)).count();
    let is_mostly_empty = 2 * empty + 1 >= numbers.len();
    labels == 0 || is_mostly_empty && numbers.len() >= FEWEST_WITH_LABEL
}

/// A line's cells, unless it is plainly no row.
fn row_of(line: &Line) -> Option<&[Cell]> {
    if let Some(numbers) = &line.numbers {
        // Such as `0100`, which was read as one number.
        let may_be_packed = numbers.len() == 1 && line.is_binary_word();
        if may_be_packed {
            return line.row();
        }
        if !may_be_squares(numbers) {
            return None;
        }
    }
    let row = line.row().filter(|_| !marks::is_rule(line.text()))?;
    // Such as `a3` and `0 -> 1`, which name one queen.
    let names_a_square = pattern!(r"^[a-zA-Z]\d+$|^\d+ *-> *\d+$");
    if line.numbers.is_none() && names_a_square.is_match(line.text()) {
        return None;
    }
    // A separator at the end makes no square, where empty squares have a mark.
    let marks_empty_squares = row
        .iter()
        .skip(1)
        .any(|&cell| cell != BLANK && is_empty(cell));
    Some(if marks_empty_squares && !line.text().contains('|') {
        cells::filled(row)
    } else {
        row
    })
}

/// The character of a line such as `-----`, which may be a row or a line between rows.
fn only_character(line: &Line) -> Option<char> {
    let first = line
        .text()
        .chars()
        .next()
        .filter(|c| "-+_*#~".contains(*c))?;
    line.text()
        .chars()
        .all(|c| c == first || c == ' ')
        .then_some(first)
}

/// The places of the lines ahead that may be rows of one board, up to `most`. Lines between rows
/// are passed over.
fn block(lines: &mut Lines<'_>, most: usize) -> Vec<usize> {
    let width = row_of(lines.seen(0)).map_or(0, <[Cell]>::len);
    let is_barred = lines.seen(0).text().contains('|');
    let mut marks_seen = String::new();
    let mut places = Vec::new();
    let mut place = 0;
    let mut is_apart = false;
    while places.len() < most
        && let Some(line) = lines.peek(place)
    {
        // The width includes any labels, so the board may have that many rows fewer.
        let is_enough = places.len() + MOST_LABELS >= width && places.len() >= width.min(3);
        let is_first = place == 0;
        let is_rule = !is_first
            && match only_character(line) {
                // A line of dashes may also be an empty row, where dashes are empty squares.
                Some(only) => {
                    let has_other_width = row_of(line).is_none_or(|row| row.len() != width);
                    let is_new_mark = RULE_MARKS.contains(only) && !marks_seen.contains(only);
                    is_barred || has_other_width || is_enough && is_new_mark
                }
                None => marks::is_rule(line.text()),
            };
        is_apart |= is_rule || line.gap == Gap::Soft;
        let is_full = is_enough && has_all_rows(lines, &places);
        let line = lines.seen(place);
        let starts_next_board = !is_first && (line.gap == Gap::Hard || is_apart && is_full);
        // A size or a closing 0 is no row of one square.
        let is_stray_number = !is_first
            && width > 1
            && line.lone_number().is_some()
            && line.text().len() < width.min(3);
        let is_row = row_of(line).is_some() && !is_stray_number;
        if starts_next_board || !(is_rule || is_row) {
            break;
        }
        if !is_rule {
            for mark in RULE_MARKS.chars() {
                if !marks_seen.contains(mark) && line.text().contains(mark) {
                    marks_seen.push(mark);
                }
            }
            places.push(place);
            is_apart = false;
        }
        place += 1;
    }
    places
}

fn has_all_rows(lines: &Lines<'_>, places: &[usize]) -> bool {
    let rows = Vec::from_iter(places.iter().filter_map(|&place| row_of(lines.seen(place))));
    !rows.is_empty() && rows.len() >= Frame::of(&rows).n
}

/// Whether the next lines are the rows of a board, and of which kind.
pub fn survey(lines: &mut Lines<'_>, context: &Context) -> Option<Kind> {
    let width = row_of(lines.seen(0)).filter(|row| !row.is_empty())?.len();
    let is_asked_for = matches!(
        context.options.from,
        Some(Notation::Matrix | Notation::Grid | Notation::Stars)
    );
    if width > WIDEST && lines.seen(0).numbers.is_none() {
        // `read` refuses it at once, without waiting for another line.
        return Some(Kind::Grid);
    }
    let places = block(lines, if width > WIDEST { 2 } else { width.max(2) });
    let block = Vec::from_iter(places.iter().map(|&place| lines.seen(place)));
    let first = *block.first()?;
    let rows = Vec::from_iter(block.iter().filter_map(|line| row_of(line)));
    if is_edge(&block, &rows) {
        return None;
    }
    let is_drawn = |line: &&Line| {
        line.numbers.is_none()
            || line.text().contains('_') && !line.text().contains(char::is_numeric)
    };
    if block.iter().any(is_drawn) {
        let is_grid = match rows.len() {
            1 => is_grid_of_one_row(first, rows[0], is_asked_for),
            _ => first.numbers.is_none() || rows[1].len() == width,
        };
        return is_grid.then_some(Kind::Grid);
    }
    // A lone 0 or 1 is a matrix only if it is the whole input.
    let is_only_line = rows.len() == 1 && context.previous.is_none();
    let is_said_to_be = is_asked_for && (width > 1 || is_only_line);
    (is_said_to_be || is_matrix(&block, &rows, context)).then_some(Kind::Matrix)
}

/// Whether a line on its own is a 1 by 1 grid, or a row whose fellows are missing.
fn is_grid_of_one_row(line: &Line, row: &[Cell], is_asked_for: bool) -> bool {
    // `[_, _]` is a list with empty columns.
    if line.numbers.is_some() {
        return false;
    }
    let text = line.text();
    let is_one_square =
        ["Q", ".", "*"].contains(&text.trim_matches(['"', '\''])) || is_asked_for && row.len() == 1;
    let has_queen = row.iter().any(|&cell| is_queen(cell)) && text.contains(['Q', 'q', '|']);
    let is_plainly_a_row = has_queen && row.len() > 3 && !text.contains(char::is_numeric);
    is_one_square || is_plainly_a_row || text.ends_with('|')
}

/// Whether the first line is only a rule or a spreadsheet's empty line, above a board or on its
/// own.
fn is_edge(block: &[&Line], rows: &[&[Cell]]) -> bool {
    let width = rows[0].len();
    if rows[0].iter().all(|&cell| cell == BLANK) && !block[0].text().contains('|') {
        // It is an empty row only where the rows below leave their empty squares blank too.
        let marks_empty_squares = rows.get(1).is_some_and(|next| !next.contains(&BLANK));
        return rows.len() < width || marks_empty_squares;
    }
    let Some(only) = only_character(block[0]) else {
        return false;
    };
    let Some(next) = block.get(1) else {
        return width > 1 || only != '*';
    };
    let is_background = |line: &&Line| line.text().contains(only);
    rows[1].len() != width
        || next.text().contains('|')
        || RULE_MARKS.contains(only) && !block[1..].iter().all(is_background)
}

/// Whether lines of numbers are the rows of a matrix, and not a list each.
fn is_matrix(block: &[&Line], rows: &[&[Cell]], context: &Context) -> bool {
    let width = rows[0].len();
    // The first cell of a wider row may be its label.
    let skipped = usize::from(width > 4);
    let is_binary = |row: &&&[Cell]| row.iter().skip(skipped).all(|&cell| cell <= 1);
    let binary = rows.iter().filter(is_binary).count();
    // `None` and `_` are empty columns, where a data frame writes `NaN` or `NA` for empty squares.
    let has_holes = rows.iter().any(|row| row.contains(&HOLE));
    let has_empty_columns = has_holes
        && !block
            .iter()
            .any(|line| line.text().to_lowercase().contains("na"));
    if width < 2 || rows.len() < 2 || has_empty_columns {
        return false;
    }
    let is_packed = block[0].lone_number().is_some();
    if has_holes || is_packed || width == 2 || context.options.base == Some(Base::One) {
        // These may well be lists or numbers, unless they make a whole matrix.
        let is_even = rows.iter().all(|row| row.len() == width);
        let is_whole = is_even && binary >= Frame::of(rows).n;
        // Three long words of zeros and ones are a matrix with a fault, which `read` names.
        let is_damaged = is_packed && width > 3 && binary == rows.len() && rows.len() > 2;
        return is_whole || is_damaged;
    }
    2 * binary >= rows.len()
}

/// The size of a board, and how many cells stand left of its squares.
struct Frame {
    n: usize,
    left: usize,
    width: usize,
}

impl Frame {
    fn of(rows: &[&[Cell]]) -> Self {
        // The usual width is that of the middle one of the first few rows.
        let mut widths = Vec::from_iter(rows.iter().take(5).map(|row| row.len()));
        widths.sort_unstable();
        let width = widths[widths.len() / 2];
        for (left, right) in [(1, 1), (1, 0), (0, 1)] {
            let n = width.saturating_sub(left + right);
            let labels = |index: usize| {
                Vec::from_iter(
                    rows.iter()
                        .take(n)
                        .filter_map(|row| row.get(index).copied()),
                )
            };
            if n > 2
                && (left == 0 || count_up_or_down(&labels(0), n))
                && (right == 0 || count_up_or_down(&labels(width - 1), n))
            {
                return Self { n, left, width };
            }
        }
        Self {
            n: width,
            left: 0,
            width,
        }
    }
}

/// Whether there are n labels, which count up or down.
fn count_up_or_down(labels: &[Cell], n: usize) -> bool {
    let has_step = |step: Cell| {
        labels
            .windows(2)
            .all(|pair| pair[1].wrapping_sub(pair[0]) == step)
    };
    labels.len() == n && (has_step(1) || has_step(-1))
}

/// Reads one board.
pub fn read(lines: &mut Lines<'_>, context: &mut Context) -> Result<Parts> {
    let width = row_of(lines.seen(0)).map_or(0, <[Cell]>::len);
    if width > WIDEST + MOST_LABELS
        || width > WIDEST && row_of(lines.seen(0)).is_some_and(|row| row[0] <= 0)
    {
        let fault = lines.seen(0).data.error(say::too_wide(WIDEST));
        return Err(lines.abandon_now(fault));
    }
    // Twice the board's rows show whether a second board follows, or only a row too many.
    const FEWEST_SEEN: usize = 64;
    let places = block(lines, FEWEST_SEEN.max(2 * width + 2));
    let outcome = match cut(lines, &places) {
        Ok(cut) => Ok(cut),
        Err(fault) => by_position(lines, &places).ok_or(fault),
    };
    let used = outcome
        .as_ref()
        .map_or(places.len(), |cut| cut.squares.len());
    let mut own = Vec::from_iter((0..=places[used - 1]).map(|_| lines.take()));
    let Cut { squares, left } = match outcome {
        Ok(cut) => cut,
        Err(fault) => return Err(slip_below(lines, &own, width).unwrap_or(fault)),
    };
    let mut place = 0..;
    own.retain(|_| {
        places
            .binary_search(&place.next().unwrap_or_default())
            .is_ok()
    });

    let footer = Footer::read(lines, squares.len())?;
    let at = |square: Square| own[square.row as usize].cell(left + square.column as usize);
    if squares.iter().flatten().any(|&cell| cell == HOLE) && !own[0].text().contains('_') {
        context.note(&own[0].data, say::missing_values());
    }
    let mut parts = legend::read(&squares, footer.stars_block, context, at)?;
    parts.sums = footer.sums;
    parts.differences = footer.differences;
    Ok(parts)
}

/// A board's squares, row by row, and how many cells stood left of them.
struct Cut {
    squares: Vec<Vec<Cell>>,
    left: usize,
}

fn cut(lines: &Lines<'_>, places: &[usize]) -> Result<Cut> {
    let mut rows = Vec::from_iter(places.iter().filter_map(|&place| row_of(lines.seen(place))));
    let Frame { n, left, width } = Frame::of(&rows);
    // A spreadsheet's empty lines may follow, and so may a line of labels.
    while rows.len() > n
        && rows
            .last()
            .is_some_and(|row| row.iter().all(|&cell| cell == BLANK))
    {
        rows.pop();
    }
    if let Some(odd) = rows.iter().take(n).position(|row| row.len() != width) {
        let squares = rows[odd].len().saturating_sub(width - n);
        return Err(lines.seen(places[odd]).data.error(say::ragged(squares, n)));
    }
    if rows.len() != n && (rows.len() < 2 * n || n == 1) {
        let unit = if rows.len() == 1 {
            terms::row()
        } else {
            terms::rows()
        };
        return Err(lines
            .seen(0)
            .data
            .error(say::not_square(rows.len(), unit, n)));
    }
    let squares = rows[..n].iter().map(|row| row[left..][..n].to_vec());
    Ok(Cut {
        squares: squares.collect(),
        left,
    })
}

/// Reads the rows again by position, where blanks are squares too: all the empty ones, or those of
/// one colour.
fn by_position(lines: &Lines<'_>, places: &[usize]) -> Option<Cut> {
    let n = places.len();
    let texts = Vec::from_iter(
        places
            .iter()
            .map(|&place| lines.seen(place).data.text().trim_end()),
    );
    let indent = |text: &&str| text.len() - text.trim_start_matches(' ').len();
    let margin = texts.iter().map(indent).min()?;
    let longest = texts
        .iter()
        .map(|text| text.chars().count() - margin)
        .max()?;
    let stride = longest.div_ceil(n).max(1);
    let row = |text: &&str| {
        let mut marks = Vec::from_iter(text.chars().skip(margin).map(mark));
        marks.resize(n * stride, BLANK);
        let boldest = |square: &[Cell]| {
            square
                .iter()
                .copied()
                .max_by_key(|&cell| (is_queen(cell), cell))
        };
        Vec::from_iter(marks.chunks(stride).filter_map(boldest))
    };
    let squares = Vec::from_iter(texts.iter().map(row));

    let mut queens = 0;
    // For each colour, whether it has blank squares, and whether it has marked ones.
    let mut has_blank = [false; 2];
    let mut has_mark = [false; 2];
    for (y, row) in squares.iter().enumerate() {
        for (x, &cell) in row.iter().enumerate() {
            match cell {
                BLANK => has_blank[(x + y) % 2] = true,
                _ if is_queen(cell) => queens += 1,
                _ => has_mark[(x + y) % 2] = true,
            }
        }
    }
    let is_regular =
        has_blank.contains(&true) && (0..2).all(|colour| has_blank[colour] != has_mark[colour]);
    (n > 3 && queens == n && is_regular).then_some(Cut { squares, left: 0 })
}

/// Where a board has too few rows, a line right below them is the mistyped next one.
fn slip_below(lines: &mut Lines<'_>, own: &[Line], width: usize) -> Option<crate::Message> {
    let slip = lines.take_if(|line| {
        own.len() < width
            && line.gap == Gap::None
            && line.fault.is_none()
            && line.lone_number().is_none()
            && (line.brackets != Brackets::None
                || !crate::notation::text::tidy::is_sentence(line.text()))
    })?;
    lines.skip_block(|line| row_of(line).is_some());
    Some(match &slip.numbers {
        None if own[0].numbers.is_some() => cells::flaw_in(&slip.data),
        _ => slip.data.blame(say::mistyped),
    })
}

/// What stands below a drawing.
#[derive(Default)]
struct Footer {
    sums: Vec<i64>,
    differences: Vec<i64>,
    /// Whether it says that `*` is a blocked square.
    stars_block: bool,
}

impl Footer {
    fn read(lines: &mut Lines<'_>, n: usize) -> Result<Self> {
        let is_frame = |line: &Line| {
            marks::is_rule(line.text())
                || line.text().starts_with("+++") && only_character(line).is_some()
        };
        lines.take_if(|line| {
            line.gap == Gap::None && is_frame(line) && row_of(line).is_none_or(|row| row.len() != n)
        });
        let has_labels = |line: &Line| {
            line.gap == Gap::None
                && n > 2
                && line.data.text().starts_with(' ')
                && Heading::of(line).is_some_and(|heading| heading.columns() == n)
        };
        lines.take_if(has_labels);
        let mut footer = Self::default();
        while let Some(line) = lines.take_if(|line| line.record.text().starts_with("excluded ")) {
            let numbers = line.filled().ok_or_else(|| cells::flaw_in(&line.data))?;
            let diagonals = numbers.iter().map(|&number| i64::from(number));
            match line.name().as_str() {
                "sums" => footer.sums.extend(diagonals),
                "differences" => footer.differences.extend(diagonals),
                _ => return Err(line.record.blame(say::mistyped)),
            }
        }
        footer.stars_block = lines
            .take_if(|line| line.text().starts_with(STAR_LEGEND))
            .is_some();
        Ok(footer)
    }
}

/// The text round and between a row's squares, and the mark of each kind of square.
pub struct Layout {
    pub opening: &'static str,
    pub separator: &'static str,
    pub closing: &'static str,
    pub empty: u8,
    pub queen: u8,
}

/// Repeats an empty row, and then marks the few squares that are not empty.
pub fn write(puzzle: &Puzzle, layout: &Layout, out: &mut impl Write) -> io::Result<()> {
    let empty = char::from(layout.empty).to_string();
    let squares = vec![empty; puzzle.n()].join(layout.separator);
    let line = format!("{}{squares}{}\n", layout.opening, layout.closing);
    let mut text = line.repeat(puzzle.n()).into_bytes();
    let stride = 1 + layout.separator.len();
    for (squares, mark) in [(puzzle.blocked(), b'*'), (puzzle.queens(), layout.queen)] {
        for &Square { column, row } in squares {
            text[row as usize * line.len() + layout.opening.len() + column as usize * stride] =
                mark;
        }
    }
    out.write_all(&text[..text.len() - 1])
}
