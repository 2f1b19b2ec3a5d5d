//! Tries small edits of a program until one passes the grader.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::mistakes::Mistake;
use crate::board::Symmetry;
use crate::clock::Instant;
use crate::complete::Completer;
use crate::grade::{Expect, Outcome, Standing};
use crate::program::examine::{self, Settings, Trial};
use crate::program::python::{Script, Way, as_json};
use crate::program::run::{Ending, Runner};
use crate::program::{Report, plan};
use crate::{Control, Message, Puzzle, Result};

/// The search gives up after this long.
const PATIENCE: Duration = Duration::from_secs(15);
/// How much longer it looks for a mend that also works on other tasks, once it has one that does
/// not.
const EXTRA_PATIENCE: Duration = Duration::from_secs(3);
/// An edited program gets this many times the steps that the original took, within these bounds.
const STEPS_FACTOR: u64 = 30;
const STEPS: std::ops::RangeInclusive<u64> = 10_000..=3_000_000;
/// Up to this n, a task is quick enough to sift the edits with.
const LARGEST_SIFTING: usize = 6;

/// An edit with which the program passes every test.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mend {
    /// The line at which it is made.
    pub line: u64,
    /// The whole program, mended.
    pub source: String,
    /// The change, as a unified diff without its heading.
    pub diff: String,
    /// What was wrong.
    pub why: Message,
}

#[derive(Serialize)]
struct Request<'a> {
    ask: &'static str,
    source: &'a str,
    suspects: &'a [u64],
    way: &'a Way,
}

#[derive(Deserialize)]
struct Edit {
    kind: Mistake,
    line: u64,
    /// In order: where each starts and ends, and its new text.
    changes: Vec<(usize, usize, String)>,
}

impl Edit {
    fn applied_to(&self, source: &str) -> Option<String> {
        let mut edited = String::new();
        let mut done = 0;
        for (start, end, text) in &self.changes {
            edited += source.get(done..*start)?;
            edited += text;
            done = *end;
        }
        Some(edited + source.get(done..)?)
    }
}

pub struct Search<'a, 'b> {
    pub script: &'a mut Script<'b>,
    /// On the program as it is.
    pub report: &'a Report,
    /// The user's own, if there were any.
    pub tasks: Option<Vec<Puzzle>>,
    pub settings: Settings,
    pub control: &'a Control,
}

impl Search<'_, '_> {
    /// `suspects` are the lines whose edits are tried first.
    pub fn run(mut self, suspects: &[u64]) -> Result<Option<Mend>> {
        let original = self.script.source.clone();
        let way = self.script.way.clone();
        let request = as_json(&Request {
            ask: "edits",
            source: &original,
            suspects,
            way: &way,
        });
        let edits: Vec<Edit> = self.script.must_answer(&request, self.control)?;
        // A program that listed all solutions is not mended by making it print one.
        let purpose = self
            .report
            .purpose
            .filter(|&purpose| purpose != Expect::One);
        self.settings.expect = self
            .settings
            .expect
            .or(purpose.filter(|&purpose| purpose == Expect::All));
        self.settings.trusts_purpose = true;
        self.settings.patience = self.settings.patience.min(Duration::from_secs(3));
        self.script.is_confined = true;
        let found = self.first_that_passes(&edits, &original, &way);
        self.script.source = original;
        self.script.way = way;
        self.script.is_confined = false;
        found
    }

    fn first_that_passes(
        &mut self,
        edits: &[Edit],
        original: &str,
        way: &Way,
    ) -> Result<Option<Mend>> {
        let mut sieve = self.sieve()?;
        let started = Instant::now();
        let mut patience = PATIENCE;
        let mut narrow = None;
        self.control.begin(Some(edits.len() as u64));
        for edit in edits.iter().take_while(|_| !self.control.is_stopped()) {
            if started.elapsed() > patience {
                break;
            }
            self.control.advance(1);
            let Some(edited) = edit.applied_to(original) else {
                continue;
            };
            if !self.load(edited, way)?
                || !self.sift(&mut sieve)?
                || !self.passes(self.tasks.clone())?
            {
                continue;
            }
            let mend = Mend {
                line: edit.line,
                source: self.script.source.clone(),
                diff: similar::TextDiff::from_lines(original, &self.script.source)
                    .unified_diff()
                    .context_radius(2)
                    .missing_newline_hint(false)
                    .to_string(),
                why: edit.kind.why(),
            };
            if self.passes_others(way)? {
                return Ok(Some(mend));
            }
            if narrow.is_none() && self.passes_other_rows(way)? {
                narrow = Some(mend);
                patience = patience.min(started.elapsed() + EXTRA_PATIENCE);
            }
        }
        self.control.check()?;
        Ok(narrow)
    }

    /// The tasks that each edit is tried on first: the one that failed, and the small ones.
    fn sieve(&self) -> Result<Vec<Trial>> {
        let telling = self.report.telling();
        let is_small = |test: &&crate::program::Test| {
            (2..=LARGEST_SIFTING).contains(&test.task.n()) && test.task != telling.task
        };
        let tests = [telling]
            .into_iter()
            .chain(self.report.tests.iter().filter(is_small));
        let trial = |test: &crate::program::Test| {
            let mut trial = Trial::new(test.task.clone(), &self.settings, self.control)?;
            // A program that broke off early says nothing about the steps that it needs.
            let usual = (test.task.n() as u64).saturating_pow(6);
            let own = if matches!(test.verdict.outcome, Outcome::Hang | Outcome::Flood) {
                0
            } else {
                test.steps
            };
            trial.limits.steps = Some(
                (STEPS_FACTOR * own)
                    .max(4 * usual)
                    .clamp(*STEPS.start(), *STEPS.end()),
            );
            trial.limits.printed_bytes = trial.limits.printed_bytes.min(1 << 20);
            Ok(trial)
        };
        tests.map(trial).collect()
    }

    /// Says whether the edited program still gets its task in the same way.
    fn load(&mut self, edited: String, way: &Way) -> Result<bool> {
        self.script.source = edited;
        self.script.way = way.clone();
        if !matches!(way, Way::Constant { .. } | Way::Givens { .. }) {
            return Ok(true);
        }
        self.script.survey(None, self.control)?;
        Ok(match (way, &self.script.way) {
            (Way::Constant { n, .. }, Way::Constant { n: now, .. }) => n == now,
            (Way::Givens { rows, .. }, Way::Givens { rows: now, .. }) => rows == now,
            _ => false,
        })
    }

    /// Whether no task of the sieve shows the edited program to be wrong.
    fn sift(&mut self, sieve: &mut [Trial]) -> Result<bool> {
        for index in 0..sieve.len() {
            let trial = &mut sieve[index];
            let run = self.script.run(&trial.task, trial.limits, self.control)?;
            let has_ended = !matches!(
                run.ending,
                Ending::Crash { .. } | Ending::Hang | Ending::Flood
            );
            let is_silent = run.answer.trim().is_empty() && trial.count != Some(0);
            trial.run = Some(run);
            let judged = || examine::judge(&sieve[index..=index], &self.settings, self.control);
            if !has_ended || is_silent || judged()?.standing() == Standing::Wrong {
                // The task that turned this edit down is likely to turn the next one down too.
                sieve[..=index].rotate_right(1);
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn passes(&mut self, tasks: Option<Vec<Puzzle>>) -> Result<bool> {
        let way = self.script.way.clone();
        let report = plan::grade(self.script, tasks, self.settings, self.control)?;
        self.script.way = way;
        let gives_less =
            report.purpose == Some(Expect::One) && self.report.purpose == Some(Expect::Count);
        let is_excused = report
            .notes
            .iter()
            .any(|note| note.is(crate::program::messages::MessageKind::OnlyOwnSize));
        Ok(report.standing() == Standing::Correct && !gives_less && !is_excused)
    }

    /// Whether it still passes with the given queens in the same columns, but in other rows. A
    /// program may be written for those columns, but an edit must not rely on the rows.
    fn passes_other_rows(&mut self, way: &Way) -> Result<bool> {
        const VARIANTS: usize = 4;
        let Way::Givens { rows, .. } = way else {
            return Ok(true);
        };
        let empty = Puzzle::new(rows.len())?;
        let control = self.control.child(None);
        let mut variants = Vec::new();
        for seed in 0..VARIANTS as u64 {
            let completer = Completer::new(&empty).threads(1).control(&control);
            let Some(found) = completer.seed(seed).find()? else {
                break;
            };
            for solution in [found.transformed(Symmetry::Flip), found] {
                let given = solution
                    .queens()
                    .filter(|queen| rows[queen.column as usize] >= 0);
                variants.push(empty.holding(given));
            }
        }
        Ok(variants.is_empty() || self.passes(Some(variants))?)
    }

    /// An edit may pass one task by luck.
    fn passes_others(&mut self, way: &Way) -> Result<bool> {
        match way {
            Way::Givens { rows, .. } => self.passes(Some(plan::fresh_puzzles(
                rows.len()..=rows.len(),
                self.control,
            )?)),
            _ if self.tasks.is_some() => self.passes(None),
            _ => Ok(true),
        }
    }
}
