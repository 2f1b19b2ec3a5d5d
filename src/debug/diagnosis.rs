//! The three steps: what is wrong, where, and the mend.

use super::mend::{Mend, Search};
use super::messages as say;
use super::moments::{Evidence, Moment};
use super::trace::Trace;
use crate::grade::Standing;
use crate::program::examine::{Settings, Trial};
use crate::program::python::{Script, Way};
use crate::program::{Report, plan};
use crate::{Control, Message, Puzzle, Result};

/// The smallest board with solutions to get wrong.
const SMALLEST_TELLING: usize = 4;
/// A right program is traced on this board, or on the nearest that it was graded on.
const SHOWN_N: usize = 4;

/// What debugging a program found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Diagnosis {
    /// What is wrong, if anything.
    pub report: Report,
    /// The first moment at which the search errs, if one was seen.
    pub moment: Option<Moment>,
    /// An edit that makes the program pass, if one was found.
    pub mend: Option<Mend>,
    /// The program as it is.
    pub source: String,
    /// The run on `task`, step by step.
    pub(crate) trace: Trace,
    pub(crate) task: Puzzle,
}

impl Diagnosis {
    /// The line to look at: where the mend is made, or else where the run goes wrong.
    pub fn line(&self) -> Option<u64> {
        let of_mend = self.mend.as_ref().map(|mend| mend.line);
        let failed_on = self
            .report
            .telling()
            .line
            .filter(|_| self.report.standing() == Standing::Wrong);
        of_mend
            .or(self.moment.as_ref().map(|moment| moment.line))
            .or(failed_on)
    }

    /// What was seen to go wrong, or else what was tested to put it right.
    pub fn cause(&self) -> Option<Message> {
        let seen = self
            .moment
            .as_ref()
            .map(|moment| say::on_line(moment.line, moment.cause.clone()));
        seen.or(self.mend.as_ref().map(|mend| say::change_mends(mend.line)))
    }
}

/// On a small board, even a search that tries every board ends within so many steps. So a program
/// that never ends is known in a second.
fn most_steps(n: usize) -> u64 {
    if n <= 5 { 3_000_000 } else { u64::MAX }
}

pub fn diagnose(
    script: &mut Script<'_>,
    tasks: Option<Vec<Puzzle>>,
    settings: Settings,
    control: &Control,
) -> Result<Diagnosis> {
    let settings = Settings {
        steps: Some(most_steps),
        ..settings
    };
    let mut report = plan::grade(script, tasks.clone(), settings, control)?;
    if let Some(smaller) = smaller_tasks(&report, &script.way)? {
        let on_smaller = plan::grade(
            script,
            Some(smaller),
            Settings {
                expect: settings.expect.or(report.purpose),
                ..settings
            },
            control,
        )?;
        if on_smaller.standing() == Standing::Wrong {
            report = on_smaller;
        }
    }
    let is_wrong = report.standing() == Standing::Wrong;
    let test = match is_wrong {
        true => report.telling(),
        false => report
            .tests
            .iter()
            .min_by_key(|test| test.task.n().abs_diff(SHOWN_N))
            .expect("there is a test"),
    };
    let can_run = !matches!(script.way, Way::Broken { .. } | Way::Nothing);
    let mut trace = Trace::default();
    if can_run {
        let limits = Trial::new(test.task.clone(), &settings, control)?.limits;
        trace = script
            .run_as("trace", &test.task, limits, control)?
            .unwrap_or_default();
    }
    let mut moment = None;
    let mut mend = None;
    if is_wrong && can_run {
        moment = Evidence {
            trace: &trace,
            test,
            source: &script.source,
            control,
        }
        .first_moment()?;
        let suspects = Vec::from_iter(moment.iter().map(|moment| moment.line).chain(test.line));
        mend = Search {
            script,
            report: &report,
            tasks,
            settings,
            control,
        }
        .run(&suspects)?;
    }
    let task = test.task.clone();
    Ok(Diagnosis {
        report,
        moment,
        mend,
        source: script.source.clone(),
        trace,
        task,
    })
}

/// Where a program that takes any n fails on a large board, the sizes up to that one.
fn smaller_tasks(report: &Report, way: &Way) -> Result<Option<Vec<Puzzle>>> {
    let task = &report.telling().task;
    let takes_any = matches!(
        way,
        Way::Prompt
            | Way::Argument { .. }
            | Way::Function { .. }
            | Way::Constant { is_free: true, .. }
    );
    let has_smallest = report
        .tests
        .iter()
        .any(|test| test.task.n() <= SMALLEST_TELLING);
    if report.standing() != Standing::Wrong
        || !takes_any
        || has_smallest
        || !task.is_bare()
        || !task.rules().are_standard()
    {
        return Ok(None);
    }
    (SMALLEST_TELLING..=task.n().min(8))
        .map(Puzzle::new)
        .collect::<Result<_>>()
        .map(Some)
}

#[cfg(feature = "cli")]
impl crate::program::Examiner {
    /// Grades a Python program, and if it is wrong, looks for the line and for a mend. Its file is
    /// never changed.
    pub fn debug(&self, program: &crate::program::Program) -> Result<Diagnosis> {
        self.with_script(program, |script| {
            diagnose(script, self.tasks.clone(), self.settings, &self.control)
        })
    }
}
