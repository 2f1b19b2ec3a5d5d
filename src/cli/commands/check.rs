//! `queens check`

use std::io::{self, Write};

use crate::board::Check;
use crate::cli::board_input::{BoardInput, Marked, Numbering, Use};
use crate::cli::deadline::Timeout;
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::Output;
use crate::request::boards::{Origin, Purpose};
use crate::request::check::{Checked, MAX_NAMED};
use crate::{Control, Puzzle};

/// Say whether queens attack each other, and which
#[derive(clap::Args)]
#[command(
    after_help = "N is at most 1e8. Squares are named [column, row], from 0. The first 100 attacking pairs are named, and
all are counted. The exit status is 1 if there is a fault.

Examples:
  queens check \"[1, 3, 0, 2]\"
  queens check \"2 4 1 3\" --base 1 --json
  queens solve 1e6 | queens check - --complete"
)]
pub struct Args {
    #[command(flatten)]
    input: BoardInput,

    /// Also want n queens
    #[arg(long)]
    complete: bool,

    /// Print a JSON object for each board: valid, complete, attacks and more
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    numbering: Numbering,

    #[command(flatten)]
    pub timeout: Timeout,
}

/// What stderr says of several boards.
#[derive(Default)]
struct Summary {
    passed: usize,
    failed: usize,
    /// The first board's fault is placed only once there proves to be a second.
    unsaid: Option<String>,
}

impl Args {
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        let usage = Use {
            numbering: self.numbering,
            purpose: Purpose::Check,
            json: self.json,
        };
        let mut summary = Summary::default();
        // Whether the last result took several lines, if there was one.
        let mut last_was_long = None;
        let answer = self.input.for_each(usage, out, |puzzle, origin, out| {
            control.check()?;
            let check = puzzle.check();
            let passes = check.is_valid() && (check.is_complete() || !self.complete);
            let answer = out.record(if passes { Answer::Yes } else { Answer::No });
            if let Some(place) = summary.unsaid.take() {
                out.say(place)?;
            }
            if self.json {
                out.json_result(&Marked {
                    answer: Checked::new(&puzzle, &check),
                    origin: Some(origin),
                })?;
            } else {
                let is_long = !check.is_valid();
                if last_was_long
                    .replace(is_long)
                    .is_some_and(|was_long| was_long || is_long)
                {
                    writeln!(out)?;
                }
                self.describe(&puzzle, &check, out)?;
                out.end_result()?;
            }
            summary.add(passes, origin, &check, out)?;
            Ok(answer)
        })?;
        summary.close(out.refusals(), out)?;
        Ok(answer)
    }

    fn describe(&self, puzzle: &Puzzle, check: &Check<'_>, out: &mut Output) -> io::Result<()> {
        let n = puzzle.n();
        let queens = puzzle.queens().len();
        if check.is_valid() {
            return match (check.is_complete(), self.complete) {
                (true, _) if puzzle.rules().are_standard() => {
                    writeln!(out, "valid: a solution for n = {n}")
                }
                (true, _) => writeln!(
                    out,
                    "valid: a solution for n = {n} under the {} rules",
                    puzzle.rules()
                ),
                (false, false) => writeln!(
                    out,
                    "valid so far: {queens} of {n} queens, and none attacks another"
                ),
                (false, true) => writeln!(
                    out,
                    "incomplete: {queens} of {n} queens, though none attacks another"
                ),
            };
        }
        let pairs = check.attack_count();
        let misplaced = check.misplaced().count() as u64;
        let faults = [
            counted(pairs, "pair of queens attacks", "pairs of queens attack"),
            counted(
                misplaced,
                "queen stands where none may",
                "queens stand where none may",
            ),
            (self.complete && !check.is_complete())
                .then(|| format!("there must be {n} queens, not {queens}")),
        ];
        writeln!(
            out,
            "invalid: {}",
            faults
                .into_iter()
                .flatten()
                .collect::<Vec<String>>()
                .join("; ")
        )?;
        name_first(
            check.conflicts().map(|attack| attack.to_string()),
            pairs,
            "pairs",
            out,
        )?;
        let sentences = check
            .misplaced()
            .map(|(queen, obstacle)| format!("{queen} holds a queen, but {obstacle}"));
        name_first(sentences, misplaced, "queens", out)
    }
}

impl Summary {
    fn add(
        &mut self,
        passes: bool,
        origin: &Origin,
        check: &Check<'_>,
        out: &mut Output,
    ) -> io::Result<()> {
        if passes {
            self.passed += 1;
            return Ok(());
        }
        self.failed += 1;
        let misplaced = || {
            check
                .misplaced()
                .next()
                .map(|(queen, obstacle)| format!("{queen} {obstacle}"))
        };
        let fault = check
            .conflicts()
            .next()
            .map(|attack| attack.to_string())
            .or_else(misplaced);
        let number = origin.index + 1;
        let line = origin.line.unwrap_or(1);
        let place = format!(
            "board {number} (line {line}): {}",
            fault.as_deref().unwrap_or("it lacks queens")
        );
        if origin.index == 0 {
            self.unsaid = Some(place)
        } else {
            out.say(place)?
        }
        Ok(())
    }

    fn close(self, unread: usize, out: &mut Output) -> io::Result<()> {
        let Self {
            passed,
            failed,
            unsaid,
        } = self;
        let boards = passed + failed + unread;
        if boards < 2 {
            return Ok(());
        }
        unsaid.iter().try_for_each(|place| out.say(place))?;
        let unread = if unread > 0 {
            format!(", {unread} unreadable")
        } else {
            String::new()
        };
        out.say(format_args!(
            "{boards} boards: {passed} valid, {failed} invalid{unread}"
        ))
    }
}

fn counted(count: u64, one: &str, many: &str) -> Option<String> {
    (count > 0).then(|| format!("{count} {}", if count == 1 { one } else { many }))
}

fn name_first(
    faults: impl Iterator<Item = String>,
    count: u64,
    what: &str,
    out: &mut Output,
) -> io::Result<()> {
    faults
        .take(MAX_NAMED)
        .try_for_each(|fault| writeln!(out, "{fault}"))?;
    if count > MAX_NAMED as u64 {
        writeln!(out, "these are the first {MAX_NAMED} of {count} {what}")
    } else {
        Ok(())
    }
}
