//! Trials of a local search and the size of the backtrack tree, as text, as a picture and as JSON.

use std::fmt::Write;

use serde_json::{Value, json};

use crate::classic::{Large, TreeEstimate};
use crate::local::{Bin, Trials};

const BAR_CHARACTERS: u64 = 50;

fn label(bin: &Bin) -> String {
    if bin.first == bin.last {
        bin.first.to_string()
    } else {
        format!("{}-{}", bin.first, bin.last)
    }
}

fn tallest(trials: &Trials) -> u64 {
    trials
        .histogram
        .iter()
        .map(|bin| bin.solved + bin.stuck)
        .max()
        .unwrap_or(1)
}

fn summary(trials: &Trials) -> [String; 2] {
    let Trials {
        runs,
        solved,
        share,
        share_error,
        ..
    } = trials;
    let [when_solved, when_stuck] = [trials.mean_steps_solved, trials.mean_steps_stuck]
        .map(|mean| mean.map_or("-".into(), |mean| format!("{mean:.1}")));
    [
        format!(
            "solved {solved} of {runs} runs: {:.1}% ± {:.1}%",
            100.0 * share,
            100.0 * share_error
        ),
        format!("mean steps: {when_solved} when solved, {when_stuck} when stuck"),
    ]
}

pub fn trials_text(trials: &Trials) -> String {
    let mut text = format!(
        "{}\n\n{:>13} {:>9} {:>9}  # solved, . stuck",
        summary(trials).join("\n"),
        "steps",
        "solved",
        "stuck"
    );
    for bin in &trials.histogram {
        let [solved, stuck] = [bin.solved, bin.stuck]
            .map(|runs| (runs * BAR_CHARACTERS).div_ceil(tallest(trials)) as usize);
        let line = format!(
            "\n{:>13} {:>9} {:>9}  {}{}",
            label(bin),
            bin.solved,
            bin.stuck,
            "#".repeat(solved),
            ".".repeat(stuck)
        );
        text += line.trim_end();
    }
    text
}

pub fn trials_svg(trials: &Trials) -> String {
    const LEFT: f64 = 110.0;
    let ([title, means], height) = (summary(trials), 110 + 22 * trials.histogram.len());
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="720" height="{height}" viewBox="0 0 720 {height}" role="img" font-family="sans-serif" font-size="12" fill="#333">
<title>{title}</title><path d="M0 0h720v{height}H0z" fill="#fff"/>
<text x="{LEFT}" y="26" font-size="15" font-weight="bold">{title}</text><text x="{LEFT}" y="46">{means}</text>
<text x="102" y="76" text-anchor="end" font-style="italic">steps</text>
<path d="M{LEFT} 66h12v12h-12z" fill="#0072b2"/><text x="128" y="76">solved</text><path d="M185 66h12v12h-12z" fill="#e69f00"/><text x="203" y="76">stuck</text>
"##
    );
    for (bin, y) in trials.histogram.iter().zip((90..).step_by(22)) {
        let [solved, stuck] =
            [bin.solved, bin.stuck].map(|runs| 520.0 * runs as f64 / tallest(trials) as f64);
        let (middle, end, line) = (LEFT + solved, LEFT + solved + stuck + 6.0, y + 13);
        let _ = writeln!(
            svg,
            r##"<text x="102" y="{line}" text-anchor="end">{}</text><path d="M{LEFT} {y}h{solved:.1}v18H{LEFT}z" fill="#0072b2"/><path d="M{middle:.1} {y}h{stuck:.1}v18H{middle:.1}z" fill="#e69f00"/><text x="{end:.1}" y="{line}">{}</text>"##,
            label(bin),
            bin.solved + bin.stuck
        );
    }
    svg + "</svg>"
}

/// A number, or past the range of a float a decimal string.
fn large(number: Large) -> Value {
    if number.to_f64().is_finite() {
        number.to_f64().into()
    } else {
        number.to_string().into()
    }
}

pub fn estimate_json(estimate: &TreeEstimate, probes: u64) -> Value {
    let (n, levels) = (estimate.levels.len() - 1, || estimate.levels.iter());
    json!({
        "n": n,
        "probes": probes,
        "solved": estimate.solved,
        "nodes_estimate": large(estimate.nodes.0),
        "nodes_error": large(estimate.nodes.1),
        "count_estimate": large(estimate.levels[n].0),
        "count_error": large(estimate.levels[n].1),
        "profile_estimate": levels().map(|level| large(level.0)).collect::<Value>(),
        "profile_error": levels().map(|level| large(level.1)).collect::<Value>(),
    })
}
