//! Several boards in one picture.

use std::io::{self, Write};

use super::formats::svg::{Picture, SHAPES};
use super::messages as say;
use super::options::Format;
use super::writer::Writer;
use crate::{Puzzle, Result, Square};

/// In pixels. It is the width of an A4 or a letter page within its margins.
const WIDTH: usize = 690;
/// The room above each board for its number.
const CAPTION: usize = 24;
/// Up to this n, three boards abreast have squares large enough to write in.
const LARGEST_IN_THREES: usize = 10;

/// Boards as one SVG document. Several are numbered, and drawn to print well in black and white.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    boards: Vec<Entry>,
}

#[derive(Clone, Debug)]
struct Entry {
    board: Puzzle,
    givens: Vec<Square>,
}

impl Sheet {
    /// The most boards on a sheet.
    pub const MAX_BOARDS: usize = 1000;

    /// A sheet without boards.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a board. For an answer key, `givens` are the puzzle's own queens, which get a ring.
    pub fn add(&mut self, board: &Puzzle, givens: &[Square]) -> Result<()> {
        Writer::new(Format::Svg).check(board)?;
        if self.boards.len() == Self::MAX_BOARDS {
            return say::sheet_too_long(Self::MAX_BOARDS).refuse();
        }
        self.boards.push(Entry {
            board: board.clone(),
            givens: givens.to_vec(),
        });
        Ok(())
    }

    /// Whether it has no board.
    pub fn is_empty(&self) -> bool {
        self.boards.is_empty()
    }

    /// Writes the document.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        if let [only] = &self.boards[..] {
            return only.picture(false).write_document(out);
        }
        let are_small = self
            .boards
            .iter()
            .all(|entry| entry.board.n() <= LARGEST_IN_THREES);
        let abreast = if are_small { 3 } else { 2 };
        let side = WIDTH / abreast;
        let height = self.boards.len().div_ceil(abreast) * (CAPTION + side);
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}">"#
        )?;
        writeln!(
            out,
            r##"{SHAPES}<path d="M0 0h{WIDTH}v{height}H0z" fill="#fff"/>"##
        )?;
        for (index, entry) in self.boards.iter().enumerate() {
            let x = index % abreast * side;
            let y = index / abreast * (CAPTION + side) + CAPTION;
            let rules = entry.board.rules();
            let remark = if rules.are_standard() {
                String::new()
            } else {
                format!(" ({rules})")
            };
            let font = r#"font-family="sans-serif" font-size="16" font-weight="bold""#;
            writeln!(
                out,
                r#"<text x="{x}" y="{y}" dx="16" dy="-3" {font}>{}{remark}</text>"#,
                index + 1
            )?;
            let attributes = format!(r#"x="{x}" y="{y}" width="{side}" height="{side}""#);
            entry.picture(true).write_element(&attributes, "", out)?;
            writeln!(out)?;
        }
        out.write_all(b"</svg>")
    }
}

impl Entry {
    fn picture(&self, is_for_print: bool) -> Picture<'_> {
        Picture {
            puzzle: &self.board,
            ringed: &self.givens,
            is_for_print,
        }
    }
}
