//! The table, printed a row at a time as the methods finish.

use std::io;

use indicatif::HumanCount;

use super::Run;
use crate::classic::Method;
use crate::cli::output::Output;
use crate::request::Choice;
use crate::request::compare::Contender;
use crate::request::format_duration;

pub struct Table {
    /// Whether there is a row for each size, with the growth from the one before.
    is_range: bool,
    /// Whether bars may use block characters, which come in eighths.
    is_smooth: bool,
    name_width: usize,
}

impl Table {
    pub fn new(is_range: bool, contenders: &[Contender], out: &Output) -> Self {
        Self {
            is_range,
            is_smooth: out.has_colour(),
            name_width: contenders
                .iter()
                .map(|contender| contender.name().len())
                .fold(10, usize::max),
        }
    }

    pub fn header(&self, out: &mut Output) -> io::Result<()> {
        self.line(
            [
                "method",
                "n",
                "solutions",
                "boards",
                "placements",
                "",
                "time",
                "",
                "growth",
            ],
            out,
        )
    }

    /// `smaller` is the same method's run at n - 1, and `last` the largest n asked for.
    pub(super) fn row(
        &self,
        run: &Run,
        smaller: Option<&Run>,
        last: usize,
        out: &mut Output,
    ) -> io::Result<()> {
        let (name, n) = (run.contender.name().to_owned(), run.n);
        let Some(measure) = run.measure else {
            if smaller.is_some_and(|smaller| smaller.measure.is_none()) {
                return Ok(());
            }
            let sizes = match self.is_range {
                true if n < last => format!(" {n:>2} to {last}"),
                true => format!(" {n:>2}"),
                false => String::new(),
            };
            let is_exhaustive = run.contender == Contender::Classic(Method::Exhaustive);
            let boards = if is_exhaustive {
                format!(", for {n}^{n} boards")
            } else {
                String::new()
            };
            return out.line(format_args!(
                "{name:<0$}{sizes}  skipped: it would take over a few seconds{boards}",
                self.name_width
            ));
        };
        let count =
            |count: Option<u64>| count.map_or("-".into(), |count| HumanCount(count).to_string());
        let placements = measure.cost.map(|cost| cost.placements);
        let earlier = smaller
            .and_then(|smaller| smaller.measure?.cost)
            .map(|cost| cost.placements);
        let growth = placements
            .zip(earlier)
            .map(|(now, before)| format!("x{:.1}", now as f64 / before as f64));
        let cells = [
            name,
            n.to_string(),
            count(measure.solutions.try_into().ok()),
            count(measure.cost.map(|cost| cost.boards)),
            count(placements),
            self.bar(placements.unwrap_or(0) as f64),
            format_duration(measure.seconds),
            self.bar(measure.seconds * 1e6),
            growth.unwrap_or_default(),
        ];
        self.line(cells.each_ref().map(String::as_str), out)
    }

    pub fn footer(&self, out: &mut Output) -> io::Result<()> {
        let growth = if self.is_range {
            " Growth is in placements, from n - 1."
        } else {
            ""
        };
        out.line(format_args!(
            "\nEach {} of a bar is a factor of ten.{growth}",
            self.bar(10.0)
        ))
    }

    fn line(&self, cells: [&str; 9], out: &mut Output) -> io::Result<()> {
        let [
            name,
            n,
            solutions,
            boards,
            placements,
            placements_bar,
            time,
            time_bar,
            growth,
        ] = cells;
        let (n, growth) = if self.is_range {
            (format!(" {n:>2}"), growth)
        } else {
            (String::new(), "")
        };
        let costs =
            format!("{boards:>11} {placements:>12} {placements_bar:<9} {time:>7} {time_bar:<7}");
        out.line(
            format!(
                "{name:<0$}{n} {solutions:>11} {costs} {growth}",
                self.name_width
            )
            .trim_end(),
        )
    }

    fn bar(&self, value: f64) -> String {
        let eighths = (value.max(1.0).log10() * 8.0).round() as usize;
        if self.is_smooth {
            "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
        } else {
            "#".repeat((eighths + 4) / 8)
        }
    }
}
