//! Puzzles solved against time, as SVG.

/// One solver's times, in rising order.
pub struct Curve<'a> {
    pub name: &'a str,
    pub seconds: Vec<f64>,
}

const COLOURS: [&str; 4] = ["#0072b2", "#d55e00", "#009e73", "#cc79a7"];
const SHORTEST: f64 = 1e-4;
const LEFT: f64 = 60.0;
const RIGHT: f64 = 600.0;
const TOP: f64 = 44.0;
const BOTTOM: f64 = 344.0;

pub fn draw(curves: &[Curve<'_>], puzzles: usize, timeout: f64) -> String {
    let x = |seconds: f64| {
        LEFT + (RIGHT - LEFT)
            * ((seconds / SHORTEST).ln() / (timeout / SHORTEST).ln()).clamp(0.0, 1.0)
    };
    let y = |solved: usize| BOTTOM - (BOTTOM - TOP) * solved as f64 / puzzles.max(1) as f64;
    let rule = |path: String| format!(r##"<path d="{path}" stroke="#ddd"/>"##);
    let title = format!("Puzzles decided, of {puzzles}, by the time allowed for each");
    let mut parts = vec![
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 400" font-family="sans-serif" font-size="13">"#
            .into(),
        format!(r#"<title>{title}</title><rect width="720" height="400" fill="white"/>"#),
        label(LEFT, 24.0, "start", "black", &title),
        label((LEFT + RIGHT) / 2.0, BOTTOM + 44.0, "middle", "#444", "time on one thread (logarithmic)"),
    ];
    for seconds in (-4..)
        .map(|power| 10f64.powi(power))
        .take_while(|&seconds| seconds <= timeout)
    {
        let text = if seconds < 1.0 {
            format!("{} ms", (seconds * 1e4).round() / 10.0)
        } else {
            format!("{seconds} s")
        };
        parts.push(rule(format!("M{:.1} {TOP}V{BOTTOM}", x(seconds))));
        parts.push(label(x(seconds), BOTTOM + 20.0, "middle", "#444", &text));
    }
    for solved in (0..=puzzles).step_by(10 * puzzles.div_ceil(100).max(1)) {
        parts.push(rule(format!("M{LEFT} {:.1}H{RIGHT}", y(solved))));
        parts.push(label(
            LEFT - 8.0,
            y(solved) + 4.0,
            "end",
            "#444",
            &solved.to_string(),
        ));
    }
    let mut ranked: Vec<_> = curves.iter().zip(COLOURS.into_iter().cycle()).collect();
    ranked.sort_by_key(|(curve, _)| puzzles - curve.seconds.len());
    let mut baseline = 0.0;
    for (Curve { name, seconds }, colour) in ranked {
        let steps: String = (1..)
            .zip(seconds)
            .map(|(solved, &time)| format!("H{:.1}V{:.1}", x(time), y(solved)))
            .collect();
        parts.push(format!(
            r#"<path d="M{LEFT} {BOTTOM}{steps}H{RIGHT}" fill="none" stroke="{colour}" stroke-width="2"/>"#
        ));
        baseline = (y(seconds.len()) + 4.0).max(baseline + 16.0);
        parts.push(label(
            RIGHT + 8.0,
            baseline,
            "start",
            colour,
            &format!("{name}: {}", seconds.len()),
        ));
    }
    parts.join("\n") + "\n</svg>\n"
}

fn label(x: f64, y: f64, anchor: &str, colour: &str, text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}" fill="{colour}">{text}</text>"#)
}
