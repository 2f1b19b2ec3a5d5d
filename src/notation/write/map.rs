//! A map of regions as text, and the regions' colours.

use std::io::{self, Write};

use crate::notation::Format;
use crate::{Puzzle, Square};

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

fn colour_of(puzzle: &Puzzle, square: Square) -> [u8; 3] {
    COLOURS[puzzle.lines_through(square)[0] % COLOURS.len()]
}

pub fn terminal_colour(puzzle: &Puzzle, square: Square) -> u8 {
    16 + colour_of(puzzle, square)
        .iter()
        .fold(0, |code, part| 6 * code + part)
}

pub fn web_colour(puzzle: &Puzzle, square: Square) -> String {
    colour_of(puzzle, square)
        .iter()
        .fold("#".into(), |text, part| {
            format!("{text}{:02x}", 55 + 40 * part)
        })
}

pub fn write(
    puzzle: &Puzzle,
    format: Format,
    colour: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let is_coloured = colour && format == Format::Board;
    let separator = match format {
        Format::Csv => ",",
        Format::Board if !colour => " ",
        _ => "",
    };
    // Names that are no letters or digits might not read back, or be taken for a spreadsheet's formulas.
    let mut rows = puzzle.regions();
    if !rows.concat().chars().all(char::is_alphanumeric) {
        rows = crate::board::regions::rows_of(&Vec::from_iter(
            rows.iter()
                .map(|row| row.chars().map(|name| format!("{name:?}")).collect()),
        ));
    }
    for (row, names) in (0..).zip(rows) {
        let cell = |(column, name): (u32, char)| match is_coloured {
            true => format!(
                "\x1b[38;5;16;48;5;{}m {name} \x1b[0m",
                terminal_colour(puzzle, Square::new(column, row))
            ),
            false => name.into(),
        };
        let cells: Vec<String> = (0..).zip(names.chars()).map(cell).collect();
        write!(
            out,
            "{}{}",
            if row > 0 { "\n" } else { "" },
            cells.join(separator)
        )?;
    }
    Ok(())
}
