//! A board for a terminal. Every mark is a character as well as a colour, so a copy of it reads
//! back as a grid.

use std::io::{self, Write};

use super::{Capacity, regions};
use crate::board::{Cause, Check, Obstacle};
use crate::notation::options::Style;
use crate::notation::text::tidy::STAR_LEGEND;
use crate::{Puzzle, Square};

pub const CAPACITY: Capacity = Capacity::EVERYTHING;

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

/// The characters of the frame.
struct Frame {
    top: [&'static str; 2],
    bottom: [&'static str; 2],
    dash: &'static str,
    bar: &'static str,
}

const PLAIN: Frame = Frame {
    top: ["+-", "+"],
    bottom: ["+-", "+"],
    dash: "-",
    bar: "| ",
};
const FANCY: Frame = Frame {
    top: ["┌", "┐"],
    bottom: ["└", "┘"],
    dash: "─",
    bar: "│",
};

/// How a square is drawn: in plain ASCII, or as a symbol in colours.
struct Look {
    plain: &'static str,
    symbol: &'static str,
    ink: u8,
    paper: u8,
}

pub fn write(puzzle: &Puzzle, style: Style, out: &mut impl Write) -> io::Result<()> {
    regions::write_with_rules(puzzle, style, out, |out| {
        write_board(puzzle, style.colour, out)
    })
}

fn write_board(puzzle: &Puzzle, colour: bool, out: &mut impl Write) -> io::Result<()> {
    let n = puzzle.n();
    let check = puzzle.check();
    let under_fire = if colour {
        squares_between_attackers(&check)
    } else {
        Vec::new()
    };
    let frame = if colour { FANCY } else { PLAIN };
    let label_width = (n - 1).to_string().len();
    let width = (label_width + 1).max(if colour { 3 } else { 2 });
    let rule = frame.dash.repeat(n * width);
    let margin = " ".repeat(label_width + 1);

    let labels: String = (0..n).map(|column| format!("{column:<width$}")).collect();
    writeln!(out, "{margin}  {}", labels.trim_end())?;
    writeln!(out, "{margin}{}{rule}{}", frame.top[0], frame.top[1])?;
    for row in 0..n as u32 {
        write!(out, "{row:>label_width$} {}", frame.bar)?;
        for square in (0..n as u32).map(|column| Square::new(column, row)) {
            let is_under_fire = under_fire.binary_search(&square).is_ok();
            let Look {
                plain,
                symbol,
                ink,
                paper,
            } = look(puzzle, &check, square, is_under_fire);
            if colour {
                write!(out, "\x1b[38;5;{ink};48;5;{paper}m{symbol:<width$}")?;
            } else {
                write!(out, "{plain:<width$}")?;
            }
        }
        let reset = if colour { "\x1b[0m" } else { "" };
        writeln!(out, "{reset}{}", frame.bar.trim_end())?;
    }
    write!(out, "{margin}{}{rule}{}", frame.bottom[0], frame.bottom[1])?;
    write_legend(puzzle, &check, out)
}

fn look(puzzle: &Puzzle, check: &Check<'_>, square: Square, is_under_fire: bool) -> Look {
    let shade = square.sum() as usize % 2;
    let look = |plain, symbol, ink, paper| Look {
        plain,
        symbol,
        ink,
        paper,
    };
    let has_map = puzzle.rules().need_a_map();
    let ground = if has_map {
        regions::terminal_colour(puzzle, square)
    } else {
        WOOD[shade]
    };
    match (puzzle.has_queen(square), puzzle.forbids(square)) {
        (true, Some(Obstacle::Blocked)) => look("@!", " @!", WHITE, FAULT[shade]),
        (true, obstacle) if obstacle.is_some() || check.is_attacked(square) => {
            look("Q!", " ♛!", WHITE, FAULT[shade])
        }
        (true, _) => look("Q", " ♛", BLACK, ground),
        (false, Some(Obstacle::Blocked)) => look("*", " *", CLOSED[0], BLOCKED[shade]),
        (false, Some(_)) => look("~", " ~", BLACK, CLOSED[shade]),
        (false, None) if is_under_fire => look(".", " ·", BLACK, UNDER_FIRE[shade]),
        // The dot is there for a copy of the text, and is not to be seen on wood.
        (false, None) => look(".", " ·", if has_map { BLACK } else { ground }, ground),
    }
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
        write!(out, "\n{STAR_LEGEND}")?;
        if check
            .misplaced()
            .any(|(_, obstacle)| obstacle == Obstacle::Blocked)
        {
            write!(out, ", and @ a queen on one")?;
        }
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
