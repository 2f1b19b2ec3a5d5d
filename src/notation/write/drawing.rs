//! A board for a terminal. Every mark is a character as well as a colour, so that a copy of it reads back.

use std::io::{self, Write};

use super::map;
use crate::board::{Cause, Check, Obstacle};
use crate::{Puzzle, Rules, Square};

/// More lines of attack than this would only hide the board.
pub const MAX_ATTACKS_DRAWN: usize = 100;

/// Colours of the 256 that terminals share, for light squares and for dark ones.
const WOOD: [u8; 2] = [223, 180];
const UNDER_FIRE: [u8; 2] = [217, 174];
const FAULT: [u8; 2] = [160; 2];
const CLOSED: [u8; 2] = [247, 245];
const BLOCKED: [u8; 2] = [239; 2];
const BLACK: u8 = 16;
const WHITE: u8 = 231;

pub fn write(puzzle: &Puzzle, colour: bool, out: &mut impl Write) -> io::Result<()> {
    let (n, check) = (puzzle.n(), puzzle.check());
    let label_width = (n - 1).to_string().len();
    let width = (label_width + 1).max(if colour { 3 } else { 2 });
    let under_fire = if colour {
        squares_between_attackers(&check)
    } else {
        Vec::new()
    };
    let [dash, bar, top_left, top_right, bottom_left, bottom_right] = if colour {
        ["─", "│", "┌", "┐", "└", "┘"]
    } else {
        ["-", "| ", "+", "+", "+", "+"]
    };
    let rule = dash.repeat(n * width + usize::from(!colour));
    let margin = " ".repeat(label_width + 1);

    let labels: String = (0..n).map(|column| format!("{column:<width$}")).collect();
    writeln!(out, "{margin}  {}", labels.trim_end())?;
    writeln!(out, "{margin}{top_left}{rule}{top_right}")?;
    for row in 0..n as u32 {
        write!(out, "{row:>label_width$} {bar}")?;
        for square in (0..n as u32).map(|column| Square::new(column, row)) {
            let has_queen = puzzle.queens().binary_search(&square).is_ok();
            let obstacle = puzzle.forbids(square);
            let at_fault = has_queen && (obstacle.is_some() || check.is_attacked(square));
            let (plain, fancy, paper) = match (has_queen, obstacle) {
                (true, Some(Obstacle::Blocked)) => ("@!", " @!", FAULT),
                (true, _) if at_fault => ("Q!", " ♛!", FAULT),
                (true, _) => ("Q", " ♛", WOOD),
                (false, Some(Obstacle::Blocked)) => ("*", " *", BLOCKED),
                (false, Some(_)) => ("~", " ~", CLOSED),
                (false, None) if under_fire.binary_search(&square).is_ok() => {
                    (".", " ·", UNDER_FIRE)
                }
                (false, None) => (".", " ·", WOOD),
            };
            if colour {
                let is_in_region = puzzle.rules() == Rules::Regions && paper == WOOD;
                let paper = if is_in_region {
                    map::terminal_colour(puzzle, square)
                } else {
                    paper[square.sum() as usize % 2]
                };
                let ink = match (has_queen, obstacle) {
                    _ if at_fault => WHITE,
                    (false, Some(Obstacle::Blocked)) => CLOSED[0],
                    (false, None) if WOOD.contains(&paper) => paper,
                    _ => BLACK,
                };
                write!(out, "\x1b[38;5;{ink};48;5;{paper}m{fancy:<width$}")?;
            } else {
                write!(out, "{plain:<width$}")?;
            }
        }
        writeln!(
            out,
            "{}{}",
            if colour { "\x1b[0m" } else { "" },
            bar.trim_end()
        )?;
    }
    write!(out, "{margin}{bottom_left}{rule}{bottom_right}")?;
    write_legend(puzzle, &check, out)
}

/// The diagonals are part of the puzzle, and are read back. The lines after `#` are comments.
fn write_legend(puzzle: &Puzzle, check: &Check<'_>, out: &mut impl Write) -> io::Result<()> {
    for (kind, diagonals) in [
        ("sums", puzzle.excluded_sums()),
        ("differences", puzzle.excluded_differences()),
    ] {
        if !diagonals.is_empty() {
            write!(out, "\nexcluded {kind}: {diagonals:?}")?;
        }
    }
    if puzzle.has_excluded_diagonals() {
        write!(out, "\n# ~ lies on an excluded diagonal")?;
    }
    if !puzzle.blocked().is_empty() {
        let occupied = check
            .misplaced()
            .any(|(_, obstacle)| obstacle == Obstacle::Blocked);
        write!(
            out,
            "\n# * is a blocked square{}",
            if occupied {
                ", and @ a queen on one"
            } else {
                ""
            }
        )?;
    }
    if matches!(puzzle.rules(), Rules::Torus | Rules::Superqueens) {
        write!(out, "\n# the rules are {}", puzzle.rules())?;
    }
    match check.attack_count() {
        0 if check.is_valid() => Ok(()),
        0 => write!(out, "\n# ! marks a queen that stands where none may"),
        1 => write!(out, "\n# ! marks a queen at fault: 1 pair attacks"),
        pairs => write!(out, "\n# ! marks a queen at fault: {pairs} pairs attack"),
    }
}

fn squares_between_attackers(check: &Check<'_>) -> Vec<Square> {
    let mut squares = Vec::new();
    for attack in check
        .conflicts()
        .filter(|conflict| matches!(conflict.cause, Cause::Line(_)))
        .take(MAX_ATTACKS_DRAWN)
    {
        let towards = |from: u32, to: u32| from.wrapping_add_signed(to.cmp(&from) as i32);
        let mut square = attack.first;
        while square != attack.second {
            squares.push(square);
            square = Square::new(
                towards(square.column, attack.second.column),
                towards(square.row, attack.second.row),
            );
        }
    }
    squares.sort_unstable();
    squares
}
