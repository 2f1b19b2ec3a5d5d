//! Two plots against n, on logarithmic axes, where exponential growth is a straight line.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use super::Run;
use crate::request::Choice;
use crate::request::compare::{Contender, Measure};

const PANEL_WIDTH: f64 = 360.0;
const PANEL_HEIGHT: f64 = 280.0;
/// Okabe and Ito's colours, which most colour-blind readers can tell apart.
const COLOURS: [&str; 7] = [
    "#d55e00", "#e69f00", "#0072b2", "#009e73", "#cc79a7", "#56b4e9", "#000000",
];
const LEGEND_COLUMNS: usize = 5;

/// A line's colour, width and dashes.
type Pen = (&'static str, u32, &'static str);

/// Each method that ran, with a pen of its own. Where two place the same queens, the second is dashed over the first.
fn pens(runs: &[Run]) -> Vec<(Contender, Pen)> {
    let lines: Vec<&[Run]> = runs.chunk_by(|a, b| a.contender == b.contender).collect();
    let placements = |line: usize| {
        lines
            .get(line)
            .map(|runs| Vec::from_iter(runs.iter().map(|run| Some(run.measure?.cost?.placements))))
    };
    let is_covered = |line: usize| placements(line) == placements(line + 1);
    let pen = |line: usize| {
        let dashes = if line > 0 && is_covered(line - 1) {
            "6 4"
        } else {
            ["none", "2 3", "9 3 2 3"][line / COLOURS.len() % 3]
        };
        (
            COLOURS[line % COLOURS.len()],
            if is_covered(line) { 5 } else { 2 },
            dashes,
        )
    };
    (0..lines.len())
        .map(|line| (lines[line][0].contender, pen(line)))
        .collect()
}

struct Panel {
    title: &'static str,
    left: u32,
    value: fn(&Measure) -> Option<f64>,
    /// The label of a power of ten.
    label: fn(i32) -> String,
}

const PANELS: [Panel; 2] = [
    Panel {
        title: "Placements",
        left: 70,
        value: |measure| Some(measure.cost?.placements as f64),
        label: |power| {
            format!(
                "{}{}",
                10u32.pow(power as u32 % 3),
                ["", " k", " M", " G"][power as usize / 3 % 4]
            )
        },
    },
    Panel {
        title: "Time on one thread",
        left: 510,
        value: |measure| Some(measure.seconds.max(1e-7)),
        label: |power| {
            format!(
                "{} {}",
                10u32.pow(power.rem_euclid(3) as u32),
                ["ns", "µs", "ms", "s"][(power + 9) as usize / 3 % 4]
            )
        },
    },
];

pub(super) fn write(
    runs: &[Run],
    sizes: RangeInclusive<usize>,
    out: &mut impl Write,
) -> io::Result<()> {
    let height = 410 + 20 * pens(runs).len().div_ceil(LEGEND_COLUMNS);
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="900" height="{height}" viewBox="0 0 900 {height}" role="img" font-family="sans-serif" font-size="12" fill="#333">
<title>What each method costs for n = {} to {}</title>
<path d="M0 0h900v{height}H0z" fill="#fff"/>"##,
        sizes.start(),
        sizes.end()
    )?;
    for panel in &PANELS {
        panel.write(runs, &sizes, out)?;
    }
    for (index, (contender, pen)) in pens(runs).into_iter().enumerate() {
        let (x, y, name) = (
            110 + 145 * (index % LEGEND_COLUMNS),
            385 + 20 * (index / LEGEND_COLUMNS),
            contender.name(),
        );
        writeln!(
            out,
            r#"<path d="M{x} {y}h28" {}/><text x="{}" y="{}">{name}</text>"#,
            stroke(pen),
            x + 34,
            y + 4
        )?;
    }
    let caption =
        "A line ends where its method was skipped, as too slow. The join places no single queens.";
    writeln!(
        out,
        r##"<text x="450" y="{}" text-anchor="middle" fill="#666">{caption}</text>"##,
        height - 15
    )?;
    writeln!(out, "</svg>")
}

fn stroke((colour, width, dashes): Pen) -> String {
    format!(r#"fill="none" stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}""#)
}

impl Panel {
    fn write(
        &self,
        runs: &[Run],
        sizes: &RangeInclusive<usize>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let power_of = |run: &Run| Some((self.value)(run.measure.as_ref()?)?.log10());
        let lowest = runs
            .iter()
            .filter_map(power_of)
            .map(|power| power.floor() as i32)
            .min()
            .unwrap_or(0);
        let highest = runs
            .iter()
            .filter_map(power_of)
            .map(|power| power.floor() as i32)
            .max()
            .unwrap_or(0)
            + 1;
        let count = sizes.clone().count();
        let x = |n: usize| PANEL_WIDTH * ((n - sizes.start()) as f64 + 0.5) / count as f64;
        let y =
            |power: f64| PANEL_HEIGHT * (f64::from(highest) - power) / f64::from(highest - lowest);
        let (middle, title) = (PANEL_WIDTH / 2.0, self.title);
        writeln!(
            out,
            r#"<g transform="translate({} 45)" text-anchor="middle">"#,
            self.left
        )?;
        writeln!(
            out,
            r#"<text x="{middle}" y="-18" font-size="15" font-weight="bold">{title}</text>"#
        )?;
        writeln!(
            out,
            r#"<text x="{middle}" y="{}" font-style="italic">n</text>"#,
            PANEL_HEIGHT + 36.0
        )?;
        for power in lowest..=highest {
            let (y, label) = (y(power.into()), (self.label)(power));
            writeln!(
                out,
                r##"<path d="M0 {y:.1}h{PANEL_WIDTH}" stroke="#ddd"/>"##
            )?;
            writeln!(
                out,
                r#"<text x="-8" y="{:.1}" text-anchor="end">{label}</text>"#,
                y + 4.0
            )?;
        }
        for n in sizes.clone().step_by(count.div_ceil(18)) {
            writeln!(
                out,
                r#"<text x="{:.1}" y="{}">{n}</text>"#,
                x(n),
                PANEL_HEIGHT + 18.0
            )?;
        }
        for (contender, pen) in pens(runs) {
            let own = runs.iter().filter(|run| run.contender == contender);
            let points: Vec<(f64, f64)> = own
                .filter_map(|run| Some((x(run.n), y(power_of(run)?))))
                .collect();
            let path: Vec<String> = points
                .iter()
                .map(|(x, y)| format!("{x:.1},{y:.1}"))
                .collect();
            writeln!(
                out,
                r#"<polyline points="{}" {}/>"#,
                path.join(" "),
                stroke(pen)
            )?;
            for (x, y) in points {
                writeln!(
                    out,
                    r#"<circle cx="{x:.1}" cy="{y:.1}" r="{}" fill="{}"/>"#,
                    2 + pen.1 / 2,
                    pen.0
                )?;
            }
        }
        writeln!(out, "</g>")
    }
}
