//! Runs a program on its tasks, and judges each run in the light of the others.

use std::time::Duration;

use super::messages as say;
use super::report::{Report, Test};
use super::run::{Ending, Limits, Run, Runner};
use crate::grade::habits::{Habits, LARGEST_TINY, Sample};
use crate::grade::judge::{Judge, count_of};
use crate::grade::output::{Options as Reading, Output};
use crate::grade::{Expect, Outcome, Standing, Verdict, messages as grading};
use crate::message::excerpt;
use crate::{Control, Message, Puzzle, Result, memory};

/// What a program may print beyond its boards, and at most.
const SPARE_BYTES: u64 = 16 << 20;
const MOST_BYTES: u64 = 2 << 30;
/// From one n to the next, a search that tries every board takes up to this many times as long.
const GROWTH: f64 = 30.0;
/// Where the sizes are ours to choose, a run that takes longer than this is the last.
const LONG_RUN_SECONDS: f64 = 0.4;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub expect: Option<Expect>,
    pub reading: Reading,
    /// For each run.
    pub patience: Duration,
    /// Whether a program that finds one solution is taken to be meant so, without `expect`.
    pub trusts_purpose: bool,
    /// Whether the tasks are our own choice, so that one may be left out.
    pub may_leave_out: bool,
    /// For Python, a limit on the steps for a board of n.
    pub steps: Option<fn(usize) -> u64>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            expect: None,
            reading: Reading::default(),
            patience: Duration::from_secs(10),
            trusts_purpose: false,
            may_leave_out: false,
            steps: None,
        }
    }
}

/// A task, and what came of it.
pub struct Trial {
    pub task: Puzzle,
    /// The number of its solutions, unless that is not needed and would take long.
    pub count: Option<u128>,
    pub limits: Limits,
    /// `None` if it was not run.
    pub run: Option<Run>,
}

impl Trial {
    pub fn new(task: Puzzle, settings: &Settings, control: &Control) -> Result<Self> {
        /// Up to this n, counting takes no time.
        const QUICKLY_COUNTED: usize = 14;
        let needs_count = matches!(settings.expect, Some(Expect::All | Expect::Count))
            || !settings.trusts_purpose && settings.expect.is_none();
        let count = (needs_count || task.n() <= QUICKLY_COUNTED)
            .then(|| count_of(&task, control))
            .transpose()?;
        // Enough for every solution as a spaced-out matrix, twice over.
        let boards = count
            .filter(|_| matches!(settings.expect, None | Some(Expect::All)))
            .unwrap_or(1)
            .max(1);
        let for_boards = boards
            .saturating_mul(8 * (task.n() as u128 + 2).pow(2))
            .min(MOST_BYTES.into()) as u64;
        // Finding the boards takes a few times the text's size.
        let room = memory::free().map_or(MOST_BYTES, |free| free / 8);
        let limits = Limits {
            time: settings.patience,
            printed_bytes: (SPARE_BYTES + for_boards).min(room).min(MOST_BYTES),
            steps: settings
                .steps
                .map(|steps| steps(task.n()))
                .filter(|&steps| steps < u64::MAX),
        };
        Ok(Self {
            task,
            count,
            limits,
            run: None,
        })
    }
}

pub fn examine(
    runner: &mut dyn Runner,
    tasks: Vec<Puzzle>,
    settings: &Settings,
    control: &Control,
) -> Result<Report> {
    let trials: Result<Vec<Trial>> = tasks
        .into_iter()
        .map(|task| Trial::new(task, settings, control))
        .collect();
    let mut trials = trials?;
    let mut notes = Vec::new();
    let mut stuck_at = None;
    let mut is_slow = false;
    // The tiny boards go last, since a program that hangs says more on a larger one.
    let mut order = Vec::from_iter(0..trials.len());
    order.sort_by_key(|&index| trials[index].task.n() <= LARGEST_TINY);
    for index in order {
        let trial = &mut trials[index];
        let n = trial.task.n();
        let is_tiny = n <= LARGEST_TINY;
        let is_hopeless = stuck_at.is_some_and(|stuck| n > stuck || settings.may_leave_out);
        if is_hopeless || is_slow && !is_tiny {
            continue;
        }
        let run = runner.run(&trial.task, trial.limits, control)?;
        if matches!(run.ending, Ending::Hang | Ending::Flood) {
            stuck_at = Some(n);
        } else if settings.may_leave_out && !is_tiny && run.seconds > LONG_RUN_SECONDS && n > 4 {
            is_slow = true;
            notes.push(say::stopped_growing(n));
        }
        trial.run = Some(run);
    }
    let largest = trials.iter().map(|trial| trial.task.n()).max();
    if trials
        .iter()
        .all(|trial| trial.run.is_some() || Some(trial.task.n()) < largest)
    {
        notes.clear();
    }
    if settings.may_leave_out {
        trials.retain(|trial| trial.run.is_some());
        notes.extend(take_declined(&mut trials));
    }
    let mut report = judge(&trials, settings, control)?;
    report.notes = notes;
    Ok(report)
}

/// Leaves out n = 1 if the program says that it wants a larger board.
fn take_declined(trials: &mut Vec<Trial>) -> Option<Message> {
    let run = trials
        .first()
        .filter(|trial| trial.task.n() == 1 && trials.len() > 1)?
        .run
        .as_ref()?;
    let said = match &run.ending {
        Ending::Status { said, .. } | Ending::Question { prompt: said } => said,
        _ => "",
    };
    let names_the_least = |text: &str| {
        text.split(|c: char| !c.is_ascii_digit())
            .any(|word| ["3", "4"].contains(&word))
    };
    let same_as_next = trials[1]
        .run
        .as_ref()
        .is_some_and(|next| next.answer.replace('2', "1") == run.answer.replace('2', "1"));
    (same_as_next && (names_the_least(&run.answer) || names_the_least(said))).then(|| {
        trials.remove(0);
        say::declines(1)
    })
}

/// The verdicts on runs that have been made.
pub fn judge(trials: &[Trial], settings: &Settings, control: &Control) -> Result<Report> {
    let not_run = Run::default();
    let runs = Vec::from_iter(
        trials
            .iter()
            .map(|trial| trial.run.as_ref().unwrap_or(&not_run)),
    );
    let mut outputs = Vec::new();
    for (trial, run) in trials.iter().zip(&runs) {
        outputs.push(Output::read(
            &run.answer,
            &trial.task,
            settings.reading,
            control,
        )?);
    }
    let samples: Vec<Sample<'_>> = outputs
        .iter()
        .zip(trials)
        .map(|(output, trial)| (output, trial.count))
        .collect();
    let mut habits = Habits::of(&samples);
    // What a function returns for a board that has several solutions settles what it is for.
    let returns = trials
        .iter()
        .zip(&runs)
        .filter(|(trial, _)| trial.task.n() > LARGEST_TINY)
        .filter_map(|(_, run)| run.returns);
    habits.purpose = returns
        .min_by_key(|&returns| returns != Expect::All)
        .or(habits.purpose);
    let purpose = settings.expect.or(habits.purpose);
    let expect = match (settings.expect, habits.purpose) {
        (Some(expect), _) => expect,
        (None, Some(Expect::One)) if !settings.trusts_purpose => Expect::All,
        (None, purpose) => purpose.unwrap_or(if trials.iter().all(|trial| trial.count.is_some()) {
            Expect::All
        } else {
            Expect::One
        }),
    };

    let mut tests: Vec<Test> = Vec::new();
    for (index, trial) in trials.iter().enumerate() {
        let judge = Judge {
            output: &outputs[index],
            habits: &habits,
            control,
        };
        let mut verdict = judge.verdict(expect, trial.count)?;
        let before = index
            .checked_sub(1)
            .filter(|&before| tests[before].verdict.correct)
            .map(|before| runs[before]);
        consider_ending(&mut verdict, trial, before);
        if let Some(again) = runs[index]
            .second_answer
            .as_ref()
            .filter(|again| verdict.correct && **again != runs[index].answer)
        {
            let output = Output::read(again, &trial.task, settings.reading, control)?;
            let second = Judge {
                output: &output,
                ..judge
            }
            .verdict(expect, trial.count)?;
            if !second.correct {
                verdict = second;
                verdict.overrule(
                    Outcome::LeftoverState,
                    say::leftover_state(verdict.findings[0].clone()),
                );
            }
        }
        tests.push(Test {
            task: trial.task.clone(),
            verdict,
            line: runs[index].line,
            steps: runs[index].steps,
        });
    }
    let mut report = Report {
        tests,
        way: None,
        purpose,
        notes: Vec::new(),
    };
    if report.standing() != Standing::Correct {
        let remedy = remedy(&report, &runs, &outputs, settings, control)?;
        let may_be_right = |test: &&mut Test| !test.verdict.correct || test.verdict.expected == 0;
        if let Some(remedy) = remedy {
            for test in report.tests.iter_mut().filter(may_be_right) {
                test.verdict = Verdict::new(
                    Outcome::NotRun,
                    expect,
                    test.verdict.expected,
                    remedy.clone(),
                );
            }
        }
    }
    Ok(report)
}

/// `before` is the run on the task before, if that was right.
fn consider_ending(verdict: &mut Verdict, trial: &Trial, before: Option<&Run>) {
    let Some(run) = &trial.run else {
        *verdict = Verdict::new(
            Outcome::NotRun,
            verdict.expect,
            verdict.expected,
            say::not_tried(),
        );
        return;
    };
    let time = || format!("{} s", trial.limits.time.as_secs_f64());
    let crash = |error: &str| match run.line {
        Some(line) => say::crashed_at(line, error.to_owned()),
        None => say::crashed(error.to_owned()),
    };
    let (outcome, result) = match &run.ending {
        Ending::Normal => return,
        Ending::Status { status, .. } if verdict.correct => {
            return verdict
                .findings
                .extend((verdict.expected > 0).then(|| say::stray_status(status.clone())));
        }
        // The question may be whether to go again.
        Ending::Question { .. } if verdict.correct => return,
        Ending::Status { status, said } if run.answer.trim().is_empty() => (
            Outcome::Crash,
            crash(format!("{status}; {said}").trim_end_matches([';', ' '])),
        ),
        Ending::Status { said, .. } => {
            return verdict
                .findings
                .extend((!said.is_empty()).then(|| say::it_said(said.clone())));
        }
        Ending::Question { prompt } => {
            let last_line = run.answer.lines().next_back().unwrap_or_default();
            let prompt = if prompt.is_empty() { last_line } else { prompt };
            (Outcome::NotRun, say::asks_more(excerpt(prompt)))
        }
        Ending::Crash { error } => (Outcome::Crash, crash(error)),
        Ending::Lacks { module } => (Outcome::NotRun, say::lacks_module(module.clone())),
        Ending::Flood => (
            Outcome::Flood,
            say::floods(memory::format_bytes(trial.limits.printed_bytes)),
        ),
        Ending::Hang if trial.count == Some(0) && verdict.expect == Expect::One => {
            (Outcome::NotRun, say::searches_for_ever())
        }
        Ending::Hang if before.is_some_and(|before| is_near(before, trial.limits)) => {
            (Outcome::NotRun, say::too_slow(time()))
        }
        Ending::Hang => match trial.limits.steps.zip(run.line) {
            Some((_, line)) => (Outcome::Hang, say::never_ends(run.steps, line)),
            None => (Outcome::Hang, say::hangs(time())),
        },
    };
    // Boards that are wrong are evidence all the same. What is missing is not.
    let invalid = std::mem::take(&mut verdict.invalid);
    *verdict = Verdict {
        found: verdict.found,
        ..Verdict::new(outcome, verdict.expect, verdict.expected, result)
    };
    if outcome == Outcome::Crash {
        verdict
            .findings
            .extend(invalid.first().map(|first| first.fault.clone()));
        verdict.invalid = invalid;
    }
}

/// Whether a run came so near the limits that the next size may be past them.
fn is_near(run: &Run, limits: Limits) -> bool {
    /// Starting a process takes up to this long, whatever n is.
    const START_SECONDS: f64 = 0.1;
    (run.seconds - START_SECONDS) * GROWTH > limits.time.as_secs_f64()
        || limits
            .steps
            .is_some_and(|steps| run.steps as f64 * GROWTH > steps as f64)
}

/// How to run the program instead, if all its failures may come of how it was run.
fn remedy(
    report: &Report,
    runs: &[&Run],
    outputs: &[Output<'_>],
    settings: &Settings,
    control: &Control,
) -> Result<Option<Message>> {
    let telling = &report.telling().verdict;
    let failed = || report.tests.iter().filter(|test| !test.verdict.correct);
    let is_only_one =
        |test: &Test| test.verdict.outcome == Outcome::Missing && test.verdict.found == 1;
    if settings.expect.is_none() && report.purpose == Some(Expect::One) && failed().all(is_only_one)
    {
        return Ok(Some(grading::only_one()));
    }
    let is_always_the_same = runs.iter().all(|run| {
        run.ending == runs[0].ending
            && (run.answer == runs[0].answer || telling.outcome == Outcome::WrongSize)
    });
    if !is_always_the_same {
        return Ok(None);
    }
    if let Some(n) = own_size(outputs, control)?.filter(|_| runs.len() > 1) {
        return Ok(Some(say::fixed_size(n)));
    }
    let printed = runs[0].answer.trim();
    let wants_argument = |said: &str| Some(say::wants_argument(excerpt(said), "{n}"));
    let mentions_arguments = |text: &str| {
        ["usage", "argument", "args", "argv", "用法"]
            .iter()
            .any(|word| text.to_lowercase().contains(word))
    };
    Ok(match &runs[0].ending {
        _ if settings.trusts_purpose => None,
        Ending::Normal if printed.is_empty() => Some(say::prints_nothing()),
        Ending::Normal if mentions_arguments(printed) => wants_argument(printed),
        Ending::Status { said, .. }
            if runs.len() > 1 && !printed.is_empty()
                || mentions_arguments(said)
                || mentions_arguments(printed) =>
        {
            wants_argument(if printed.is_empty() { said } else { printed })
        }
        _ => None,
    })
}

/// The n of the boards that a program prints whatever it is given.
fn own_size(outputs: &[Output<'_>], control: &Control) -> Result<Option<usize>> {
    let mut sizes = Vec::new();
    for output in outputs {
        let is_its_own =
            output.task.n() > LARGEST_TINY && !output.boards.answer().solutions.is_empty();
        sizes.push(if is_its_own {
            Some(output.task.n())
        } else {
            output.other_size(control)?.map(|(n, _)| n)
        });
    }
    Ok(sizes[0].filter(|_| sizes.iter().all(|size| *size == sizes[0])))
}
