//! The table, printed a row at a time as the methods finish.

use std::io;

use indicatif::HumanCount;

use crate::classic::Method;
use crate::cli::output::Output;
use crate::request::compare::{Contender, Run};
use crate::request::limits::Sizes;
use crate::request::wire::Decimal;
use crate::request::{Choice, format_duration};

const LEAST_NAME_WIDTH: usize = 10;
/// A block character cut to so many eighths of its width.
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

pub struct Table {
    /// Whether there is a row for each size, with the growth from the one before.
    is_range: bool,
    largest_n: usize,
    /// Whether bars may use block characters.
    is_smooth: bool,
    name_width: usize,
}

/// The text in each column of a line.
#[derive(Default)]
struct Cells {
    method: String,
    n: String,
    solutions: String,
    boards: String,
    placements: String,
    placements_bar: String,
    time: String,
    time_bar: String,
    growth: String,
}

impl Table {
    pub fn new(sizes: &Sizes, contenders: &[Contender], out: &Output) -> Self {
        let name_widths = contenders.iter().map(|contender| contender.name().len());
        Self {
            is_range: sizes.is_range,
            largest_n: *sizes.range.end(),
            is_smooth: out.has_colour(),
            name_width: name_widths.fold(LEAST_NAME_WIDTH, usize::max),
        }
    }

    pub fn header(&self, out: &mut Output) -> io::Result<()> {
        let cells = Cells {
            method: "method".into(),
            n: "n".into(),
            solutions: "solutions".into(),
            boards: "boards".into(),
            placements: "placements".into(),
            time: "time".into(),
            growth: "growth".into(),
            ..Cells::default()
        };
        self.line(&cells, out)
    }

    /// `before` is the run in the row above.
    pub fn row(&self, run: &Run, before: Option<&Run>, out: &mut Output) -> io::Result<()> {
        let smaller = before.filter(|before| before.method == run.method);
        let Some(seconds) = run.seconds else {
            let is_already_said = smaller.is_some_and(|smaller| smaller.skipped);
            if is_already_said {
                return Ok(());
            }
            return self.skipped_row(run, out);
        };
        let placements = |run: &Run| run.placements.map(|placements| placements.0 as f64);
        let growth = match (placements(run), smaller.and_then(placements)) {
            (Some(now), Some(before)) => format!("x{:.1}", now / before),
            _ => String::new(),
        };
        let microseconds = seconds * 1e6;
        let cells = Cells {
            method: run.method.into(),
            n: run.n.to_string(),
            solutions: with_commas(run.count),
            boards: with_commas(run.boards),
            placements: with_commas(run.placements),
            placements_bar: self.bar(placements(run).unwrap_or(0.0)),
            time: format_duration(seconds),
            time_bar: self.bar(microseconds),
            growth,
        };
        self.line(&cells, out)
    }

    fn skipped_row(&self, run: &Run, out: &mut Output) -> io::Result<()> {
        let n = run.n;
        let mut line = format!("{:<1$}", run.method, self.name_width);
        if self.is_range {
            line += &format!(" {n:>2}");
        }
        if n < self.largest_n {
            line += &format!(" to {}", self.largest_n);
        }
        line += "  skipped: it would take over a few seconds";
        if run.method == Method::Exhaustive.name() {
            line += &format!(", for {n}^{n} boards");
        }
        out.line(line)
    }

    pub fn footer(&self, out: &mut Output) -> io::Result<()> {
        let mut line = format!("\nEach {} of a bar is a factor of ten.", self.bar(10.0));
        if self.is_range {
            line += " Growth is in placements, from n - 1.";
        }
        out.line(line)
    }

    fn line(&self, cells: &Cells, out: &mut Output) -> io::Result<()> {
        let mut line = format!("{:<1$}", cells.method, self.name_width);
        if self.is_range {
            line += &format!(" {:>2}", cells.n);
        }
        line += &format!(" {:>11} {:>11}", cells.solutions, cells.boards);
        line += &format!(" {:>12} {:<9}", cells.placements, cells.placements_bar);
        line += &format!(" {:>7} {:<7}", cells.time, cells.time_bar);
        if self.is_range {
            line += &format!(" {}", cells.growth);
        }
        out.line(line.trim_end())
    }

    /// One character for each factor of ten.
    fn bar(&self, value: f64) -> String {
        let length = value.max(1.0).log10();
        if !self.is_smooth {
            return "#".repeat(length.round() as usize);
        }
        let eighths = (length * 8.0).round() as usize;
        "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
    }
}

fn with_commas(count: Option<Decimal>) -> String {
    match count {
        Some(count) => HumanCount(count.0 as u64).to_string(),
        None => "-".into(),
    }
}
