//! The BOARD argument, and the flags that say how to read it.

use std::ffi::{OsStr, OsString};
use std::io::{self, Cursor, IsTerminal};

use serde::Serialize;

use super::board_argument::{NotAFlag, names_a_source, open, size_word};
use super::flags::{RulesFlag, one_of, within};
use super::outcome::{Answer, Failure, Outcome};
use super::output::Output;
use super::prompt::argument_or_ask;
use crate::Puzzle;
use crate::notation::{Axis, Base, Encoding, Notation};
use crate::request::boards::{Found, Input, Origin, Purpose, Reading, Subject};
use crate::request::limits::{self, Bounds};
use crate::request::wire::Status;

/// The flags for lists, in and out. `BoardOutput` holds them, so only a command without it flattens
/// them itself.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct Numbering {
    /// Count lists from 0 (-1 is empty) or from 1 (0 is empty), in and out
    #[arg(long, value_name = "BASE", value_parser = one_of::<Base>())]
    pub base: Option<Base>,

    /// What a list's index is, in and out, and what a pair of numbers starts with [default: column]
    #[arg(long, value_name = "INDEX", value_parser = one_of::<Axis>(), ignore_case = true)]
    pub by: Option<Axis>,
}

#[derive(clap::Args, Default)]
pub struct BoardInput {
    /// A file, - for standard input, or the board itself, such as "[1, 3, -1, -1]"; it may hold
    /// several boards
    #[arg(value_name = "BOARD", allow_hyphen_values = true, value_parser = NotAFlag)]
    board: Option<OsString>,

    /// The rest of a board that was typed without quotes.
    #[arg(hide = true, allow_negative_numbers = true)]
    more_words: Vec<OsString>,

    #[command(flatten)]
    pub notation: NotationFlags,
}

#[derive(clap::Args, Default)]
pub struct NotationFlags {
    /// The board's size, where the notation does not give it
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within(limits::PUZZLE_N))]
    size: Option<usize>,

    /// The notation of the input [default: detected]
    #[arg(long, value_name = "NOTATION", value_parser = one_of::<Notation>(), ignore_case = true)]
    from: Option<Notation>,

    /// Keep only the first M pairs of a CSPLib diagonal file
    #[arg(long, value_name = "M", allow_negative_numbers = true, value_parser = within(limits::FIRST_PAIRS))]
    first: Option<usize>,

    /// The first line, such as 0 1 2 3, numbers the columns
    #[arg(long)]
    header: bool,

    /// The input's encoding, such as gbk [default: UTF-8, or what a byte-order mark says]
    #[arg(long, value_name = "NAME", value_parser = str::parse::<Encoding>)]
    encoding: Option<Encoding>,

    #[command(flatten)]
    pub rules: RulesFlag,
}

impl NotationFlags {
    pub fn reading(&self, Numbering { base, by }: Numbering, purpose: Purpose) -> Reading {
        Reading {
            from: self.from,
            size: self.size,
            first: self.first,
            rules: self.rules.asked,
            encoding: self.encoding,
            has_header: self.header,
            base,
            by,
            purpose,
        }
    }
}

/// An answer as a line of JSON, with the board of the input that it is for.
#[derive(Serialize)]
pub struct Marked<'a, T> {
    #[serde(flatten)]
    pub answer: T,
    #[serde(flatten)]
    pub origin: Option<&'a Origin>,
}

/// The line of JSON for a board that was refused.
#[derive(Serialize)]
struct Refusal<'a> {
    status: Status,
    error: &'a str,
}

/// What a command does with its input.
#[derive(Clone, Copy)]
pub struct Use {
    pub numbering: Numbering,
    pub purpose: Purpose,
    /// Whether each board gets a line of JSON, even one that is refused.
    pub json: bool,
}

impl BoardInput {
    /// For a command whose N may be a board instead.
    pub fn of(board: Option<&str>, rules: RulesFlag) -> Self {
        Self {
            board: board.map(OsString::from),
            more_words: vec![],
            notation: NotationFlags {
                rules,
                ..NotationFlags::default()
            },
        }
    }

    /// The empty board of a size, which is asked for if it is missing, or else the input's only
    /// board.
    pub fn size_or_board(
        &self,
        sizes: Bounds<usize>,
        numbering: Numbering,
        out: &mut Output,
    ) -> Outcome<Puzzle> {
        if self.size_word().is_some() || self.is_missing() {
            return Ok(self
                .notation
                .rules
                .empty_board(argument_or_ask(self.size_word(), |text| sizes.parse(text))?)?);
        }
        let (puzzle, notes) = self
            .notation
            .reading(numbering, Purpose::Show)
            .one(self.open(out)?)?;
        notes
            .iter()
            .try_for_each(|note| out.say(format_args!("note: {note}")))?;
        Ok(puzzle)
    }

    /// Calls `each` on every board as it is read, and returns the worst answer.
    ///
    /// A board that cannot be read, or that `each` fails with `Failure::Usage`, is named on stderr,
    /// and the others go on.
    pub fn for_each(
        &self,
        usage: Use,
        out: &mut Output,
        mut each: impl FnMut(Puzzle, &Origin, &mut Output) -> Outcome,
    ) -> Outcome {
        let reading = self.notation.reading(usage.numbering, usage.purpose);
        for found in reading.all(self.open(out)?) {
            let (outcome, origin) = match found {
                Found::Note(note) => {
                    out.say(format_args!("note: {note}"))?;
                    continue;
                }
                Found::Entry(Ok(puzzle), origin) => (each(puzzle, &origin, out), origin),
                Found::Entry(Err(fault), origin) => {
                    (Err(Failure::Usage(fault.to_string())), origin)
                }
            };
            let Err(Failure::Usage(message)) = outcome else {
                out.record(outcome?);
                continue;
            };
            out.record(Answer::Refused);
            if usage.json {
                let answer = Refusal {
                    status: Status::Error,
                    error: &message,
                };
                out.json_result(&Marked {
                    answer,
                    origin: Some(&origin),
                })?;
            }
            out.say(format_args!("error: {message}"))?;
        }
        Ok(out.worst())
    }

    /// Like `for_each`, but the argument may be a size, which is asked for if it is missing.
    /// Without a `usage`, it must be one.
    pub fn for_each_subject(
        &self,
        sizes: Bounds<usize>,
        usage: Option<Use>,
        out: &mut Output,
        mut each: impl FnMut(Subject, Option<&Origin>, &mut Output) -> Outcome,
    ) -> Outcome {
        let waits_for_a_board = self.has_notation() || self.notation.rules.get().need_a_map();
        let is_size = self.size_word().is_some() || self.is_missing() && !waits_for_a_board;
        if let Some(usage) = usage.filter(|_| !is_size) {
            return self.for_each(usage, out, |board, origin, out| {
                each(Subject::Board(board), Some(origin), out)
            });
        }
        let word = self.board.as_deref().map(OsStr::to_string_lossy);
        let n = argument_or_ask(word.as_deref(), |text| sizes.parse(text))?;
        each(Subject::Size(n), None, out)
    }

    /// The argument, if it is meant as N rather than as a board, be it a good N or not.
    pub fn size_word(&self) -> Option<&str> {
        size_word(
            self.board
                .as_deref()
                .filter(|_| self.more_words.is_empty() && !self.has_notation())?,
        )
    }

    /// Whether a flag says how to read a board.
    pub fn has_notation(&self) -> bool {
        self.notation.from.is_some()
    }

    pub fn is_missing(&self) -> bool {
        self.board.is_none()
    }

    pub fn open(&self, out: &Output) -> Outcome<Input<'static>> {
        let missing = "BOARD is missing: give a file, - for standard input, or a board such as \"[1, 3, 0, 2]\"";
        match (&self.board, self.more_words.first()) {
            (None, _) if io::stdin().is_terminal() => Err(Failure::Usage(missing.into())),
            (board, None) => open(board.as_deref().unwrap_or("-".as_ref()), out),
            (Some(board), Some(extra)) if names_a_source(board) => Err(Failure::Usage(format!(
                "there can be only one BOARD, but {extra:?} follows {board:?}; to read several files, pipe them into -"
            ))),
            (board, _) => {
                let words: Vec<&[u8]> = board
                    .iter()
                    .chain(&self.more_words)
                    .map(|word| word.as_encoded_bytes())
                    .collect();
                Ok(Input::Text(Box::new(Cursor::new(words.join(&b' '))), None))
            }
        }
    }
}
