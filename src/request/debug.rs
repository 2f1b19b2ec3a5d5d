//! A diagnosis as text, as JSON, and as a replay for the page.

use std::collections::BTreeMap;

use serde::Serialize;

use super::grade::{Wording, report_text};
use crate::board::Parts;
use crate::debug::trace::Trace;
use crate::debug::{Diagnosis, Moment, messages as say};
use crate::grade::Standing;
use crate::message::printable;
use crate::notation::{Format, Writer};
use crate::{Message, Square};

/// Variables are shown on lines up to this long.
const LINE_WIDTH: usize = 90;

/// A diagnosis as `--json` prints it.
#[derive(Serialize)]
pub struct Debugged {
    /// Null where it is unclear.
    correct: Option<bool>,
    line: Option<u64>,
    cause: Option<String>,
    /// The whole source, and its diff, if they were asked for.
    mended: Option<String>,
    diff: Option<String>,
    why: Option<String>,
    /// The size of the board that shows it.
    n: usize,
    findings: Vec<String>,
    /// The line, the variables and the queens at the first wrong moment.
    seen_on: Option<u64>,
    variables: Option<BTreeMap<String, String>>,
    queens: Option<Vec<Square>>,
}

impl Debugged {
    pub fn new(diagnosis: &Diagnosis, shows_mend: bool, word: Wording<'_>) -> Self {
        let mend = diagnosis.mend.as_ref().filter(|_| shows_mend);
        let moment = diagnosis.moment.as_ref();
        Self {
            correct: diagnosis.report.standing().is_correct(),
            line: diagnosis.line(),
            cause: diagnosis.cause().as_ref().map(word),
            mended: mend.map(|mend| mend.source.clone()),
            diff: mend.map(|mend| mend.diff.clone()),
            why: mend.map(|mend| word(&mend.why)),
            n: diagnosis.task.n(),
            findings: diagnosis.report.findings().iter().map(word).collect(),
            seen_on: moment.map(|moment| moment.line),
            variables: moment.map(|moment| moment.variables.clone()),
            queens: moment.and_then(|moment| Some(moment.board.as_ref()?.queens().to_vec())),
        }
    }
}

/// The three steps, or only the verdict if there is nothing to look for.
pub fn text(diagnosis: &Diagnosis, shows_mend: bool, word: Wording<'_>, colour: bool) -> String {
    let report = &diagnosis.report;
    if report.standing() != Standing::Wrong {
        return report_text(report, word, colour);
    }
    let quote = |line: u64| {
        let text = diagnosis
            .source
            .lines()
            .nth(line as usize - 1)
            .unwrap_or_default();
        format!("{line:>4} | {}", printable(text.trim()))
    };
    let mut lines = vec![word(&say::step_what())];
    lines.extend(report.findings().iter().map(word));
    lines.extend([String::new(), word(&say::step_where())]);
    if let Some(moment) = &diagnosis.moment {
        lines.push(word(&say::on_line(moment.line, moment.cause.clone())));
        lines.push(quote(moment.line));
        lines.extend(scene(moment, colour));
    }
    match (&diagnosis.mend, diagnosis.line()) {
        (Some(mend), _) => lines.extend([word(&say::change_mends(mend.line)), quote(mend.line)]),
        (None, _) if diagnosis.moment.is_some() => {}
        (None, Some(line)) => lines.push(quote(line)),
        (None, None) => lines.push(word(&say::no_cause())),
    }
    match (&diagnosis.mend, shows_mend) {
        (None, false) => {}
        (Some(_), false) => lines.push(word(&say::try_first())),
        (None, true) => lines.extend([
            String::new(),
            word(&say::step_mend()),
            word(&say::no_mend()),
        ]),
        (Some(mend), true) => {
            lines.extend([String::new(), word(&say::step_mend())]);
            lines.extend(
                mend.diff
                    .lines()
                    .map(|line| printable(&line.replace('\t', "    "))),
            );
            lines.push(word(&say::mend_was_tested(mend.why.clone())));
        }
    }
    lines.join("\n")
}

/// The variables and the board of a moment.
fn scene(moment: &Moment, colour: bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for (name, value) in &moment.variables {
        let variable = printable(&format!("{name} = {value}"));
        match lines
            .last_mut()
            .filter(|line| line.len() + variable.len() < LINE_WIDTH)
        {
            Some(line) => *line += &format!("; {variable}"),
            None => lines.push(format!("       {variable}")),
        }
    }
    let drawing = moment.board.as_ref().and_then(|board| {
        Writer::new(Format::Board)
            .colour(colour)
            .to_string(board)
            .ok()
    });
    lines.extend(
        drawing
            .iter()
            .flat_map(|drawing| drawing.lines())
            .filter(|line| !line.starts_with('#'))
            .map(String::from),
    );
    lines
}

/// All that the page shows of a diagnosis. `Words` is a message in every language.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Replay<Words> {
    verdict: &'static str,
    findings: Vec<Words>,
    source: String,
    task: Parts,
    trace: Trace,
    line: Option<u64>,
    moment: Option<ReplayMoment<Words>>,
    mend: Option<ReplayMend<Words>>,
}

#[derive(Serialize)]
struct ReplayMoment<Words> {
    step: usize,
    line: u64,
    cause: Words,
    /// The board as the error leaves it.
    queens: Option<Vec<Square>>,
}

#[derive(Serialize)]
struct ReplayMend<Words> {
    line: u64,
    diff: String,
    source: String,
    why: Words,
}

impl<Words> Replay<Words> {
    pub fn new(diagnosis: Diagnosis, shows_mend: bool, word: fn(&Message) -> Words) -> Self {
        let line = diagnosis.line();
        let mend = diagnosis.mend.filter(|_| shows_mend);
        Self {
            verdict: diagnosis.report.standing().into(),
            findings: diagnosis.report.findings().iter().map(word).collect(),
            source: diagnosis.source,
            task: diagnosis.task.into(),
            trace: diagnosis.trace,
            line,
            moment: diagnosis.moment.map(|moment| ReplayMoment {
                step: moment.step,
                line: moment.line,
                cause: word(&moment.cause),
                queens: moment.board.map(|board| board.queens().to_vec()),
            }),
            mend: mend.map(|mend| ReplayMend {
                line: mend.line,
                why: word(&mend.why),
                diff: mend.diff,
                source: mend.source,
            }),
        }
    }
}
