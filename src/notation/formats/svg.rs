//! A picture. It needs no font for its queens, and its size grows with the queens rather than with
//! the squares.

use std::io::{self, Write};

use super::drawing::MAX_ATTACKS_DRAWN;
use super::{Capacity, regions};
use crate::board::Check;
use crate::{Puzzle, Square};

pub const CAPACITY: Capacity = Capacity::EVERYTHING;

/// Past this n, only every fifth, tenth or later column and row is numbered.
const MAX_LABELS: usize = 32;
const RED: &str = "#c62828";

/// One square is one unit.
pub const SHAPES: &str = r##"<defs>
<pattern id="squares" width="2" height="2" patternUnits="userSpaceOnUse"><path d="M0 0h2v2H0z" fill="#f0d9b5"/><path d="M1 0h1v1H0v1h1z" fill="#b58863"/></pattern>
<pattern id="printed" width="2" height="2" patternUnits="userSpaceOnUse"><path d="M0 0h2v2H0z" fill="#fff"/><path d="M1 0h1v1H0v1h1z" fill="#d9d9d9"/></pattern>
<g id="queen" stroke="#fff" stroke-width=".02" stroke-linejoin="round"><path d="M.27 .7L.15 .32L.33 .52L.32 .22L.44 .48L.5 .18L.56 .48L.68 .22L.67 .52L.85 .32L.73 .7z"/><rect x=".23" y=".73" width=".54" height=".12" rx=".04"/><circle cx=".15" cy=".3" r=".055"/><circle cx=".32" cy=".21" r=".055"/><circle cx=".5" cy=".17" r=".055"/><circle cx=".68" cy=".21" r=".055"/><circle cx=".85" cy=".3" r=".055"/></g>
<g id="blocked"><path d="M0 0h1v1H0z" fill="#4a4a4a"/><path d="M.3 .3l.4 .4m0-.4l-.4 .4" stroke="#9e9e9e" stroke-width=".06" stroke-linecap="round"/></g>
</defs>"##;

/// One board, and how to draw it.
pub struct Picture<'a> {
    pub puzzle: &'a Puzzle,
    /// The queens that were given, where the others are an answer.
    pub ringed: &'a [Square],
    /// In black and white.
    pub is_for_print: bool,
}

/// The sizes of a picture's parts, in squares.
struct Scale {
    label_step: usize,
    font: f64,
    margin: f64,
}

impl Scale {
    fn of(n: usize) -> Self {
        let mut steps = [1, 5, 10, 20, 50, 100].into_iter();
        let label_step = steps.find(|step| n <= MAX_LABELS * step).unwrap_or(200);
        // The picture's width is limited, so the labels must grow with n to keep their size.
        let font = if label_step == 1 {
            0.3 + n as f64 / 160.0
        } else {
            n as f64 / 60.0
        };
        Self {
            label_step,
            font,
            margin: font * 2.5,
        }
    }
}

pub fn write(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    Picture {
        puzzle,
        ringed: &[],
        is_for_print: false,
    }
    .write_document(out)
}

impl Picture<'_> {
    pub fn write_document(&self, out: &mut impl Write) -> io::Result<()> {
        let pixels = (56 * self.puzzle.n()).clamp(240, 1000);
        let attributes =
            format!(r#"xmlns="http://www.w3.org/2000/svg" width="{pixels}" height="{pixels}""#);
        self.write_element(&attributes, SHAPES, out)
    }

    /// Writes an `svg` element. `definitions` are the shapes, unless the document already has them.
    pub fn write_element(
        &self,
        attributes: &str,
        definitions: &str,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let puzzle = self.puzzle;
        let n = puzzle.n();
        let check = puzzle.check();
        let Scale {
            label_step,
            font,
            margin,
        } = Scale::of(n);
        let side = n as f64 + 2.0 * margin;
        writeln!(
            out,
            r#"<svg {attributes} viewBox="-{margin:.2} -{margin:.2} {side:.2} {side:.2}" role="img">"#
        )?;
        let queens = puzzle.queens().len();
        let pairs = check.attack_count();
        writeln!(
            out,
            "<title>{n} by {n} board; queens: {queens}; attacking pairs: {pairs}</title>\n{definitions}"
        )?;
        writeln!(
            out,
            r##"<path d="M-{margin:.2} -{margin:.2}h{side:.2}v{side:.2}h-{side:.2}z" fill="#fff"/>"##
        )?;
        let edge = font / 10.0;
        let (pattern, stroke) = if self.is_for_print {
            ("printed", "#000")
        } else {
            ("squares", "#5d4037")
        };
        writeln!(
            out,
            r#"<path d="M0 0h{n}v{n}H0z" fill="url(#{pattern})" stroke="{stroke}" stroke-width="{edge:.3}"/>"#
        )?;
        if puzzle.rules().need_a_map() {
            write_regions(puzzle, self.is_for_print, out)?;
        }
        write_labels(n, label_step, font, out)?;
        write_excluded_diagonals(puzzle, out)?;
        for Square { column, row } in puzzle.blocked() {
            writeln!(out, r##"<use href="#blocked" x="{column}" y="{row}"/>"##)?;
        }
        write_attacks(&check, out)?;
        for Square { column, row } in self.ringed {
            writeln!(
                out,
                r##"<circle cx="{column}.5" cy="{row}.5" r=".46" fill="#fff" stroke="#000" stroke-width=".05"/>"##
            )?;
        }
        for &queen @ Square { column, row } in puzzle.queens() {
            let is_at_fault = check.is_attacked(queen) || !puzzle.allows(queen);
            let fill = if is_at_fault { RED } else { "#212121" };
            writeln!(
                out,
                r##"<use href="#queen" x="{column}" y="{row}" fill="{fill}"/>"##
            )?;
        }
        out.write_all(b"</svg>")
    }
}

fn write_attacks(check: &Check<'_>, out: &mut impl Write) -> io::Result<()> {
    for attack in check.conflicts().take(MAX_ATTACKS_DRAWN) {
        let from = attack.first;
        let to = attack.second;
        let path = format!(
            "M{}.5 {}.5L{}.5 {}.5",
            from.column, from.row, to.column, to.row
        );
        // A region's name is the user's own text.
        let title = escaped(&attack.to_string());
        writeln!(
            out,
            r#"<path d="{path}" stroke="{RED}" stroke-width=".08" opacity=".75"><title>{title}</title></path>"#
        )?;
    }
    Ok(())
}

/// The text as XML. Characters that XML does not allow at all are replaced.
fn escaped(text: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(is_forbidden, "\u{fffd}")
}

/// Colours, and borders for those who cannot tell them apart.
fn write_regions(puzzle: &Puzzle, is_for_print: bool, out: &mut impl Write) -> io::Result<()> {
    let mut borders = String::new();
    for square @ Square { column, row } in puzzle.squares() {
        let fill = if is_for_print {
            "#fff".into()
        } else {
            regions::web_colour(puzzle, square)
        };
        writeln!(
            out,
            r##"<path d="M{column} {row}h1v1h-1z" fill="{fill}" stroke="#777" stroke-width=".015"/>"##
        )?;
        for (next, side) in [
            (Square::new(column + 1, row), "v1"),
            (Square::new(column, row + 1), "h1"),
        ] {
            if puzzle.region(next) != puzzle.region(square) {
                borders += &format!("M{} {}{side}", next.column, next.row);
            }
        }
    }
    let n = puzzle.n();
    writeln!(
        out,
        r##"<path d="M0 {n}V0h{n}{borders}" fill="none" stroke="#212121" stroke-width=".07" stroke-linecap="round"/>"##
    )
}

/// Text is set large and scaled down, since some renderers garble a font under one unit.
fn write_labels(n: usize, step: usize, font: f64, out: &mut impl Write) -> io::Result<()> {
    let scale = font / 10.0;
    writeln!(
        out,
        r##"<g transform="scale({scale:.6})" font-family="sans-serif" font-size="10" fill="#555">"##
    )?;
    for index in (0..n).step_by(step) {
        let at = (index as f64 + 0.5) / scale;
        writeln!(
            out,
            r#"<text x="{at:.1}" y="-5" text-anchor="middle">{index}</text>"#
        )?;
        writeln!(
            out,
            r#"<text x="-4" y="{:.1}" text-anchor="end">{index}</text>"#,
            at + 3.5
        )?;
    }
    writeln!(out, "</g>")
}

fn write_excluded_diagonals(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    let n = puzzle.n() as i64;
    let rising = puzzle.excluded_sums().iter().map(|&sum| {
        let low = (sum + 1 - n).max(0);
        let high = (sum + 1).min(n);
        [low, high, high, low]
    });
    let falling = puzzle.excluded_differences().iter().map(|&difference| {
        let column = difference.max(0);
        let row = (-difference).max(0);
        [column, row, n - row, n - column]
    });
    for [x1, y1, x2, y2] in rising.chain(falling) {
        writeln!(
            out,
            r##"<path d="M{x1} {y1}L{x2} {y2}" stroke="#1e4f8a" stroke-width=".07" stroke-dasharray=".2 .15"/>"##
        )?;
    }
    Ok(())
}
