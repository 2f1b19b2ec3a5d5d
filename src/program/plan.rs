//! Chooses the tasks for a Python program from what its source shows, and grades it on them.

use super::examine::{Settings, Trial, examine};
use super::messages as say;
use super::python::{Script, Way};
use super::report::{Report, Test};
use super::run::Runner;
use crate::complete::Generator;
use crate::grade::output::Output;
use crate::grade::{Expect, Outcome, Standing, Verdict};
use crate::{Control, Message, Puzzle, Result, Square};

/// Large enough to show every usual fault, and small enough for a search that tries every order.
const USUAL_SIZES: std::ops::RangeInclusive<usize> = 1..=8;
/// A program that is written for one n need not cope with a board that has no solution.
const OTHER_SIZES: std::ops::RangeInclusive<usize> = 4..=8;

/// Grades a program on the user's tasks, or without any on our own.
pub fn grade(
    script: &mut Script<'_>,
    tasks: Option<Vec<Puzzle>>,
    settings: Settings,
    control: &Control,
) -> Result<Report> {
    let mut settings = Settings {
        trusts_purpose: true,
        may_leave_out: tasks.is_none(),
        ..settings
    };
    if let Way::Function {
        returns: Some(returns),
        ..
    } = &script.way
    {
        settings.expect = settings.expect.or(returns.parse().ok());
    }
    let tasks = match tasks {
        Some(tasks) => tasks,
        None => own_tasks(script, &settings, control)?,
    };
    let mut report = match (&script.way, tasks.is_empty()) {
        (Way::Broken { line, error }, _) => {
            let result = say::crashed_at(*line, error.clone());
            return without_runs(tasks, Outcome::Crash, result, Some(*line));
        }
        (Way::Nothing, _) => return without_runs(tasks, Outcome::NotRun, say::no_way_in(), None),
        (_, true) => return without_runs(tasks, Outcome::NotRun, say::no_size(), None),
        _ => examine(script, tasks, &settings, control)?,
    };
    if let Way::Constant { n, .. } = script.way {
        excuse_other_sizes(&mut report, n, settings.may_leave_out);
    }
    report.way = way_in(&script.way, &report);
    if report.standing() != Standing::Correct && script.source.contains(char::REPLACEMENT_CHARACTER)
    {
        report.notes.push(say::undecoded());
    }
    Ok(report)
}

fn without_runs(
    mut tasks: Vec<Puzzle>,
    outcome: Outcome,
    result: Message,
    line: Option<u64>,
) -> Result<Report> {
    if tasks.is_empty() {
        tasks.push(Puzzle::new(*OTHER_SIZES.start())?);
    }
    let test = |task| Test {
        task,
        verdict: Verdict::new(outcome, Expect::All, 0, result.clone()),
        line,
        steps: 0,
    };
    Ok(Report {
        tests: tasks.into_iter().map(test).collect(),
        way: None,
        purpose: None,
        notes: Vec::new(),
    })
}

/// For a program that takes any n, or any partial board.
pub fn usual_tasks(takes_board: bool, control: &Control) -> Result<Vec<Puzzle>> {
    if takes_board {
        return fresh_puzzles(5..=*USUAL_SIZES.end(), control);
    }
    USUAL_SIZES.map(Puzzle::new).collect()
}

fn own_tasks(
    script: &mut Script<'_>,
    settings: &Settings,
    control: &Control,
) -> Result<Vec<Puzzle>> {
    match script.way.clone() {
        Way::Function { takes_board, .. } => usual_tasks(takes_board, control),
        Way::Prompt | Way::Argument { .. } => usual_tasks(false, control),
        Way::Givens { rows, .. } => {
            let queens = (0..).zip(&rows).filter(|(_, row)| **row >= 0);
            Ok(vec![Puzzle::new(rows.len())?.with_queens(
                queens.map(|(column, &row)| Square::new(column, row as u32)),
            )?])
        }
        Way::Constant { n, is_free, .. } => {
            // The number that looked like n may be something else.
            let printed = printed_size(script, n, settings, control)?;
            if let Some(other) = printed.filter(|&printed| printed != n) {
                script.way = Way::Fixed;
                return Ok(vec![Puzzle::new(other)?]);
            }
            let mut sizes = Vec::from_iter(OTHER_SIZES.filter(|&other| is_free && other != n));
            sizes.push(n);
            sizes.sort_unstable();
            sizes.into_iter().map(Puzzle::new).collect()
        }
        Way::Fixed => printed_size(script, *OTHER_SIZES.end(), settings, control)?
            .into_iter()
            .map(Puzzle::new)
            .collect(),
        Way::Nothing | Way::Broken { .. } => Ok(Vec::new()),
    }
}

/// The size of the boards that the program prints as it is, if it prints any.
fn printed_size(
    script: &mut Script<'_>,
    likely: usize,
    settings: &Settings,
    control: &Control,
) -> Result<Option<usize>> {
    let trial = Trial::new(Puzzle::new(likely)?, settings, control)?;
    let mut limits = trial.limits;
    if script.way != Way::Fixed {
        // This run only confirms a guess.
        limits.time = limits.time.min(std::time::Duration::from_secs(1));
    }
    let run = script.run(&trial.task, limits, control)?;
    let mut best = None;
    for n in (*OTHER_SIZES.start()..=16).chain([likely]) {
        let task = Puzzle::new(n)?;
        let output = Output::read(&run.answer, &task, settings.reading, control)?;
        let listing = output.boards.answer();
        // A search that stops one queen early prints lists that pass for smaller boards.
        let stops_early = script.way != Way::Fixed && n + 1 == likely && listing.faults() > 0;
        if stops_early && listing.has_full_boards() {
            return Ok(Some(likely));
        }
        // Lists that grow pass through every smaller size.
        let merit = (!listing.solutions.is_empty(), n == likely, n);
        best = best.max(listing.has_full_boards().then_some(merit));
    }
    Ok(best.map(|(_, _, n)| n))
}

/// Partial boards of these sizes: with one completion, with several, and with none.
pub fn fresh_puzzles(
    sizes: std::ops::RangeInclusive<usize>,
    control: &Control,
) -> Result<Vec<Puzzle>> {
    let mut puzzles = Vec::new();
    for n in sizes {
        let generator = || {
            Generator::new(n)
                .threads(1)
                .seed(n as u64)
                .control(&control.child(None))
        };
        puzzles.extend(generator().puzzle()?);
        if let Some(solution) = generator().solution()? {
            // A program that looks only to the left goes wrong on a queen to the right.
            puzzles.push(Puzzle::new(n)?.with_queens(solution.queens().nth(n - 2))?);
        }
        puzzles.extend(generator().impossible(true).puzzle()?);
    }
    puzzles.retain(|puzzle| !puzzle.queens().is_empty());
    puzzles.dedup();
    Ok(puzzles)
}

/// A program that is right for its own n is wrong for another only if it prints a wrong board
/// there.
fn excuse_other_sizes(report: &mut Report, own: usize, are_ours: bool) {
    let is_right_at_own = report
        .tests
        .iter()
        .any(|test| test.task.n() == own && test.verdict.correct);
    let has_wrong_board = report
        .tests
        .iter()
        .any(|test| test.verdict.outcome == Outcome::Invalid);
    if are_ours && is_right_at_own && !has_wrong_board && report.standing() != Standing::Correct {
        report.tests.retain(|test| test.task.n() == own);
        report.notes.push(say::only_own_size(own));
    }
}

fn way_in(way: &Way, report: &Report) -> Option<Message> {
    Some(match way {
        Way::Prompt => say::by_prompt(),
        Way::Argument { .. } => say::by_argument(),
        Way::Constant { line, .. } => say::by_constant(*line),
        Way::Givens { line, .. } => say::by_givens(*line),
        Way::Function {
            name,
            takes_board: false,
            ..
        } => say::by_function(name.clone()),
        Way::Function { name, .. } => say::by_completer(name.clone()),
        Way::Fixed if report.tests.len() == 1 => say::by_nothing(report.tests[0].task.n()),
        Way::Fixed | Way::Nothing | Way::Broken { .. } => return None,
    })
}
