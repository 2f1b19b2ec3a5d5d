//! Two plots against n, on logarithmic axes, where exponential growth is a straight line.

use std::fmt;
use std::io::{self, Write};
use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::request::compare::Run;

const PANEL_WIDTH: f64 = 360.0;
const PANEL_HEIGHT: f64 = 280.0;
/// More sizes than this under a panel would touch each other.
const MOST_SIZE_LABELS: usize = 18;
const LEGEND_LEFT: usize = 110;
const LEGEND_TOP: usize = 385;
const LEGEND_COLUMNS: usize = 5;
const LEGEND_COLUMN_WIDTH: usize = 145;
const LEGEND_ROW_HEIGHT: usize = 20;
const CAPTION_HEIGHT: usize = 25;
/// Okabe and Ito's colours, which most colour-blind readers can tell apart.
const COLOURS: [&str; 7] = [
    "#d55e00", "#e69f00", "#0072b2", "#009e73", "#cc79a7", "#56b4e9", "#000000",
];
/// Once the colours are used up, they come again with the next of these dashes.
const DASHES: [&str; 3] = ["none", "2 3", "9 3 2 3"];
const CAPTION: &str =
    "A line ends where its method was skipped, as too slow. The join places no single queens.";

/// One method's runs, and how their line is drawn. It prints as the line's attributes.
struct Series<'a> {
    runs: &'a [Run],
    colour: &'static str,
    width: u32,
    dashes: &'static str,
}

impl fmt::Display for Series<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, r#"fill="none" stroke="{}" "#, self.colour)?;
        write!(f, r#"stroke-width="{}" "#, self.width)?;
        write!(f, r#"stroke-dasharray="{}""#, self.dashes)
    }
}

/// Where two methods place the same queens, the second is dashed over a wider first.
fn series_of(runs: &[Run]) -> Vec<Series<'_>> {
    let mut all: Vec<Series<'_>> = Vec::new();
    for runs in runs.chunk_by(|a, b| a.method == b.method) {
        let index = all.len();
        let mut dashes = DASHES[index / COLOURS.len() % DASHES.len()];
        let placements = |runs: &[Run]| runs.iter().map(|run| run.placements).collect_vec();
        if let Some(covered) = all.last_mut()
            && placements(covered.runs) == placements(runs)
        {
            covered.width = 5;
            dashes = "6 4";
        }
        all.push(Series {
            runs,
            colour: COLOURS[index % COLOURS.len()],
            width: 2,
            dashes,
        });
    }
    all
}

struct Panel {
    title: &'static str,
    left: u32,
    value: fn(&Run) -> Option<f64>,
    /// The power of ten of the first unit. Each further unit is a thousand times larger.
    least_power: i32,
    units: [&'static str; 4],
}

const PANELS: [Panel; 2] = [
    Panel {
        title: "Placements",
        left: 70,
        value: |run| run.placements.map(|placements| placements.0 as f64),
        least_power: 0,
        units: ["", " k", " M", " G"],
    },
    Panel {
        title: "Time on one thread",
        left: 510,
        value: |run| run.seconds,
        least_power: -9,
        units: [" ns", " µs", " ms", " s"],
    },
];

pub fn write(runs: &[Run], sizes: RangeInclusive<usize>, out: &mut impl Write) -> io::Result<()> {
    let series = series_of(runs);
    let legend_height = LEGEND_ROW_HEIGHT * series.len().div_ceil(LEGEND_COLUMNS);
    let height = LEGEND_TOP + legend_height + CAPTION_HEIGHT;
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="900" height="{height}"
 viewBox="0 0 900 {height}" role="img" font-family="sans-serif" font-size="12" fill="#333">
<title>What each method costs for n = {} to {}</title>
<path d="M0 0h900v{height}H0z" fill="#fff"/>"##,
        sizes.start(),
        sizes.end()
    )?;
    for panel in &PANELS {
        panel.write(&series, &sizes, out)?;
    }
    write_legend(&series, out)?;
    let y = height - 15;
    writeln!(
        out,
        r##"<text x="450" y="{y}" text-anchor="middle" fill="#666">{CAPTION}</text>"##
    )?;
    writeln!(out, "</svg>")
}

fn write_legend(all: &[Series<'_>], out: &mut impl Write) -> io::Result<()> {
    for (index, series) in all.iter().enumerate() {
        let x = LEGEND_LEFT + LEGEND_COLUMN_WIDTH * (index % LEGEND_COLUMNS);
        let y = LEGEND_TOP + LEGEND_ROW_HEIGHT * (index / LEGEND_COLUMNS);
        let name = series.runs[0].method;
        write!(out, r#"<path d="M{x} {y}h28" {series}/>"#)?;
        writeln!(out, r#"<text x="{x}" y="{y}" dx="34" dy="4">{name}</text>"#)?;
    }
    Ok(())
}

impl Panel {
    /// The run's value as a power of ten.
    fn power_of(&self, run: &Run) -> Option<f64> {
        let value = (self.value)(run)?;
        Some(value.log10().max(self.least_power.into()))
    }

    /// A power of ten in words, such as `10 ms`.
    fn label(&self, power: i32) -> String {
        let above_least = (power - self.least_power) as usize;
        let unit = (above_least / 3).min(self.units.len() - 1);
        let zeros = "0".repeat(above_least - 3 * unit);
        format!("1{zeros}{}", self.units[unit])
    }

    fn write(
        &self,
        all: &[Series<'_>],
        sizes: &RangeInclusive<usize>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let runs = all.iter().flat_map(|series| series.runs);
        let powers = runs.filter_map(|run| self.power_of(run));
        let powers = powers.map(|power| power.floor() as i32).collect_vec();
        let lowest = powers.iter().copied().min().unwrap_or(0);
        let highest = powers.iter().copied().max().unwrap_or(0) + 1;
        let size_count = sizes.clone().count();
        let x_of = |n: usize| PANEL_WIDTH * ((n - sizes.start()) as f64 + 0.5) / size_count as f64;
        let y_of =
            |power: f64| PANEL_HEIGHT * (f64::from(highest) - power) / f64::from(highest - lowest);

        let middle = PANEL_WIDTH / 2.0;
        let Self { title, left, .. } = self;
        writeln!(
            out,
            r#"<g transform="translate({left} 45)" text-anchor="middle">
<text x="{middle}" y="-18" font-size="15" font-weight="bold">{title}</text>
<text x="{middle}" y="{PANEL_HEIGHT}" dy="36" font-style="italic">n</text>"#
        )?;
        for power in lowest..=highest {
            let y = y_of(power.into());
            let label = self.label(power);
            writeln!(
                out,
                r##"<path d="M0 {y:.1}h{PANEL_WIDTH}" stroke="#ddd"/>
<text x="-8" y="{y:.1}" dy="4" text-anchor="end">{label}</text>"##
            )?;
        }
        for n in sizes.clone().step_by(size_count.div_ceil(MOST_SIZE_LABELS)) {
            let x = x_of(n);
            writeln!(
                out,
                r#"<text x="{x:.1}" y="{PANEL_HEIGHT}" dy="18">{n}</text>"#
            )?;
        }
        for series in all {
            let point = |run: &Run| Some((x_of(run.n), y_of(self.power_of(run)?)));
            let points = series.runs.iter().filter_map(point).collect_vec();
            write_line(series, &points, out)?;
        }
        writeln!(out, "</g>")
    }
}

fn write_line(series: &Series<'_>, points: &[(f64, f64)], out: &mut impl Write) -> io::Result<()> {
    let path = points
        .iter()
        .map(|(x, y)| format!("{x:.1},{y:.1}"))
        .join(" ");
    writeln!(out, r#"<polyline points="{path}" {series}/>"#)?;
    let radius = 2 + series.width / 2;
    let colour = series.colour;
    for (x, y) in points {
        writeln!(
            out,
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" fill="{colour}"/>"#
        )?;
    }
    Ok(())
}
