//! Trials of a local search, as figures, as text and as a picture.

use serde::Serialize;

use super::search::LocalSearch;
use crate::local::{Bin, Trials};
use crate::{Control, Puzzle, Result};

/// The length of the longest bar, in text and in the picture.
const BAR_CHARACTERS: u64 = 50;
const BAR_PIXELS: f64 = 520.0;
/// Where the picture's bars start, and how far apart they are.
const BARS_LEFT: f64 = 110.0;
const BARS_TOP: usize = 90;
const BAR_PITCH: usize = 22;
const SOLVED_COLOUR: &str = "#0072b2";
const STUCK_COLOUR: &str = "#e69f00";

/// Many runs of a search, each with the next seed.
pub struct Experiment {
    pub search: LocalSearch,
    pub runs: u64,
    pub threads: Option<usize>,
}

/// What an experiment came to.
#[derive(Serialize)]
pub struct Findings {
    #[serde(flatten)]
    pub trials: Trials,
    pub n: usize,
    pub method: &'static str,
}

impl Experiment {
    pub fn run(&self, start: &Puzzle, control: &Control) -> Result<Findings> {
        let walk = self.search.walk(start, control)?;
        Ok(Findings {
            trials: walk.trials(self.runs, self.threads)?,
            n: start.n(),
            method: self.search.method.name(),
        })
    }
}

impl Findings {
    /// The summary and the histogram, for a terminal.
    pub fn text(&self) -> String {
        let mut lines = vec![self.share_line(), self.means_line(), String::new()];
        lines.push("        steps    solved     stuck  # solved, . stuck".into());
        let tallest = self.tallest_bin();
        let length = |runs: u64| (runs * BAR_CHARACTERS).div_ceil(tallest) as usize;
        for bin in &self.trials.histogram {
            let bar = "#".repeat(length(bin.solved)) + &".".repeat(length(bin.stuck));
            let line = format!(
                "{:>13} {:>9} {:>9}  {bar}",
                label(bin),
                bin.solved,
                bin.stuck
            );
            lines.push(line.trim_end().into());
        }
        lines.join("\n")
    }

    /// The same as a picture.
    pub fn svg(&self) -> String {
        let title = self.share_line();
        let means = self.means_line();
        let height = BARS_TOP + BAR_PITCH * (self.trials.histogram.len() + 1);
        let mut svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="720" height="{height}"
 viewBox="0 0 720 {height}" role="img" font-family="sans-serif" font-size="12" fill="#333">
<title>{title}</title><path d="M0 0h720v{height}H0z" fill="#fff"/>
<text x="{BARS_LEFT}" y="26" font-size="15" font-weight="bold">{title}</text>
<text x="{BARS_LEFT}" y="46">{means}</text>
<text x="102" y="76" text-anchor="end" font-style="italic">steps</text>
<path d="M{BARS_LEFT} 66h12v12h-12z" fill="{SOLVED_COLOUR}"/><text x="128" y="76">solved</text>
<path d="M185 66h12v12h-12z" fill="{STUCK_COLOUR}"/><text x="203" y="76">stuck</text>
"##
        );
        for (index, bin) in self.trials.histogram.iter().enumerate() {
            svg += &self.svg_bar(bin, BARS_TOP + BAR_PITCH * index);
        }
        svg + "</svg>"
    }

    fn svg_bar(&self, bin: &Bin, y: usize) -> String {
        let pixels_per_run = BAR_PIXELS / self.tallest_bin() as f64;
        let solved = pixels_per_run * bin.solved as f64;
        let stuck = pixels_per_run * bin.stuck as f64;
        let middle = BARS_LEFT + solved;
        let end = middle + stuck;
        let steps = label(bin);
        let runs = bin.solved + bin.stuck;
        format!(
            r#"<text x="102" y="{y}" dy="13" text-anchor="end">{steps}</text>
<path d="M{BARS_LEFT} {y}h{solved:.1}v18H{BARS_LEFT}z" fill="{SOLVED_COLOUR}"/>
<path d="M{middle:.1} {y}h{stuck:.1}v18H{middle:.1}z" fill="{STUCK_COLOUR}"/>
<text x="{end:.1}" y="{y}" dx="6" dy="13">{runs}</text>
"#
        )
    }

    fn share_line(&self) -> String {
        let Trials { runs, solved, .. } = self.trials;
        let percent = 100.0 * self.trials.share;
        let error = 100.0 * self.trials.share_error;
        format!("solved {solved} of {runs} runs: {percent:.1}% ± {error:.1}%")
    }

    fn means_line(&self) -> String {
        let shown = |mean: Option<f64>| mean.map_or("-".into(), |mean| format!("{mean:.1}"));
        let solved = shown(self.trials.mean_steps_solved);
        let stuck = shown(self.trials.mean_steps_stuck);
        format!("mean steps: {solved} when solved, {stuck} when stuck")
    }

    fn tallest_bin(&self) -> u64 {
        let bins = self.trials.histogram.iter();
        bins.map(|bin| bin.solved + bin.stuck).max().unwrap_or(1)
    }
}

fn label(bin: &Bin) -> String {
    if bin.first == bin.last {
        bin.first.to_string()
    } else {
        format!("{}-{}", bin.first, bin.last)
    }
}
