//! A map of regions: n rows of n names, with n different ones among them. The boards below it have
//! its rules.
//!
//! ```text
//! AABB        1 1 2 2        light blue, light blue, #12ab56, #12ab56
//! ```
//!
//! Forgiven: any separator or none, names in either case, and empty rows between.

use std::collections::BTreeSet;
use std::io::{self, Write};

use crate::board::regions::{MAX_N, are_connected, letter, rows_of};
use crate::notation::messages as say;
use crate::notation::options::{Format, Style};
use crate::notation::text::Result;
use crate::notation::text::headings::fields;
use crate::notation::text::line::{Gap, Line};
use crate::notation::text::lines::Lines;
use crate::{Puzzle, Square};

/// A row of a map, and how far ahead its line is.
pub struct Row {
    place: usize,
    names: Vec<String>,
}

/// The names in a row's text.
pub fn split(text: &str) -> Vec<String> {
    let mut words = fields(text.trim());
    if words.len() > 1 && words.last() == Some(&"") {
        words.pop();
    }
    if let [word] = words[..] {
        return word.chars().map(String::from).collect();
    }
    // One letter may name two regions, in its two cases.
    let name = |word: &&str| {
        if word.len() > 1 {
            word.trim().to_lowercase()
        } else {
            (*word).to_owned()
        }
    };
    words.iter().map(name).collect()
}

fn names_of(line: &Line) -> Option<Vec<String>> {
    /// No name is longer.
    const LONGEST_NAME: usize = 30;
    if line.text().len() > 4 * MAX_N * LONGEST_NAME {
        return None;
    }
    let is_name = |name: &String| {
        let word = name.strip_prefix('#').unwrap_or(name);
        word.starts_with(char::is_alphanumeric)
            && word
                .chars()
                .all(|c| c.is_alphanumeric() || " _-".contains(c))
    };
    Some(split(line.text())).filter(|names| !names.is_empty() && names.iter().all(is_name))
}

/// The rows of the map that the next lines are, if they are one. A map `is_due` where the rules
/// need one; it may then be small, or have a fault.
pub fn find(lines: &mut Lines<'_>, is_due: bool) -> Option<Vec<Row>> {
    // Looking ahead would hold up a stream of lists, and those have no two neighbours alike.
    let is_list =
        |numbers: &[i32]| numbers.len() > 1 && numbers.windows(2).all(|pair| pair[0] != pair[1]);
    if !is_due && lines.seen(0).filled().is_some_and(is_list) {
        return None;
    }
    let n = names_of(lines.seen(0))?.len();
    let mut rows: Vec<Row> = Vec::new();
    let mut place = 0;
    while rows.len() < n
        && let Some(line) = lines.peek(place)
    {
        let is_spacer = line.filled().is_some_and(<[i32]>::is_empty);
        match names_of(line) {
            _ if place > 0 && line.gap == Gap::Hard => break,
            Some(names) if names.len().abs_diff(n) <= 1 => rows.push(Row { place, names }),
            None if is_spacer => {}
            _ => break,
        }
        place += 1;
    }
    is_map(&rows, n, is_due).then_some(rows)
}

fn is_map(rows: &[Row], n: usize, is_due: bool) -> bool {
    let all = Vec::from_iter(rows.iter().flat_map(|row| &row.names));
    let names = BTreeSet::from_iter(all.iter().copied());
    let is_square = rows.len() == n && rows.iter().all(|row| row.names.len() == n);
    let lacks_a_row_at_most = rows.len() > 2 && rows.len() + 1 >= n;
    let numbers = names
        .iter()
        .filter(|name| name.parse::<u32>().is_ok())
        .count();
    if names.len() < 4 {
        // So few marks are a grid or a matrix, unless a small map is due.
        let is_board = numbers > 0 || names.iter().any(|name| *name == "Q");
        return is_due && is_square && (names.len() == n || !is_board);
    }
    if is_due {
        return is_square || lacks_a_row_at_most;
    }
    let are_about_enough = names.len().abs_diff(n) <= 2;
    match numbers {
        0 => n > 3 && lacks_a_row_at_most && are_about_enough,
        _ if numbers == names.len() => {
            let is_mostly_zero = all.iter().filter(|name| **name != "0").count() <= n;
            is_square && are_about_enough && !is_mostly_zero && are_connected(&all, n)
        }
        _ => is_square && names.len() == n,
    }
}

/// Takes the rows that were found, and gives each as a character for each square.
pub fn read(lines: &mut Lines<'_>, rows: Vec<Row>) -> Result<Vec<String>> {
    let last = rows.last().map_or(0, |row| row.place);
    let own = Vec::from_iter((0..=last).map(|_| lines.take()));
    let n = rows[0].names.len();
    if let Some(odd) = rows.iter().find(|row| row.names.len() != n) {
        return Err(own[odd.place].data.error(say::ragged(odd.names.len(), n)));
    }
    let names = Vec::from_iter(rows.into_iter().map(|row| row.names));
    rows_of(&names).map_err(|fault| own[0].data.error(fault))
}

/// Writes what a board needs above it to have its rules, and then has `board` write the board.
pub fn write_with_rules<W: Write>(
    puzzle: &Puzzle,
    style: Style,
    out: &mut W,
    board: impl FnOnce(&mut W) -> io::Result<()>,
) -> io::Result<()> {
    let rules = puzzle.rules();
    // A small map, or one of digits, might be taken for a board.
    let is_plain_map = puzzle.n() > 3 && !puzzle.regions().concat().contains(char::is_numeric);
    let go_without_saying = rules.are_standard() || rules.need_a_map() && is_plain_map;
    if !go_without_saying {
        writeln!(out, "rules: {rules}")?;
    }
    if rules.need_a_map() {
        write_map(puzzle, style, out)?;
        if puzzle.is_bare() {
            return Ok(());
        }
        out.write_all(b"\n\n")?;
    }
    board(out)
}

fn write_map(puzzle: &Puzzle, style: Style, out: &mut impl Write) -> io::Result<()> {
    let is_coloured = style.colour && style.format == Format::Board;
    let separator = match style.format {
        Format::Csv => ",",
        Format::Board if !style.colour => " ",
        _ => "",
    };
    // Other names might not read back, or be taken for a spreadsheet's formulas.
    let keeps_names = puzzle
        .regions()
        .concat()
        .chars()
        .all(|name| name.is_ascii_alphanumeric());
    let n = puzzle.n() as u32;
    let cell = |square: Square| {
        let name = puzzle
            .region(square)
            .filter(|_| keeps_names)
            .unwrap_or_else(|| letter(number_of(puzzle, square)));
        match is_coloured {
            true => format!(
                "\x1b[38;5;16;48;5;{}m {name} \x1b[0m",
                terminal_colour(puzzle, square)
            ),
            false => name.into(),
        }
    };
    let row =
        |row| Vec::from_iter((0..n).map(|column| cell(Square::new(column, row)))).join(separator);
    out.write_all(Vec::from_iter((0..n).map(row)).join("\n").as_bytes())
}

fn number_of(puzzle: &Puzzle, square: Square) -> usize {
    puzzle.lines_through(square)[0]
}

/// Pale colours, as red, green and blue from 0 to 5, which terminals share.
const COLOURS: [[u8; 3]; 15] = [
    [5, 4, 2],
    [3, 4, 5],
    [3, 5, 3],
    [5, 3, 3],
    [4, 3, 5],
    [5, 5, 3],
    [2, 4, 4],
    [5, 4, 5],
    [4, 4, 4],
    [5, 3, 1],
    [3, 4, 1],
    [2, 3, 5],
    [4, 3, 2],
    [3, 5, 5],
    [4, 2, 4],
];

pub fn terminal_colour(puzzle: &Puzzle, square: Square) -> u8 {
    // A terminal's cube of 6 by 6 by 6 colours starts at 16.
    let [red, green, blue] = COLOURS[number_of(puzzle, square) % COLOURS.len()];
    16 + 36 * red + 6 * green + blue
}

pub fn web_colour(puzzle: &Puzzle, square: Square) -> String {
    // The levels of that cube are 40 apart.
    let [red, green, blue] =
        COLOURS[number_of(puzzle, square) % COLOURS.len()].map(|level| 55 + 40 * level);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
