//! The BOARD argument, and the flags that say how to read it.

use std::ffi::{OsStr, OsString};
use std::io::{self, Cursor, IsTerminal, Write};
use std::path::Path;

use clap::builder::TypedValueParser;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use serde_json::{Value, json};

use super::flags::{RulesFlag, one_of, within};
use super::outcome::{Answer, Failure, Outcome};
use super::output::Output;
use super::prompt::argument_or_ask;
use crate::Puzzle;
use crate::notation::{Axis, Base, Notation};
use crate::request::boards::{Entry, Found, Input, Purpose, Reading};
use crate::request::limits::{self, Bounds};

/// The flags for lists, in and out. `BoardOutput` holds them, so only a command without it flattens them itself.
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
    /// A file, - for standard input, or the board itself, such as "[1, 3, -1, -1]"; it may hold several boards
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
            base,
            by,
            purpose,
        }
    }
}

/// Which of the input's boards a result is for.
#[derive(Default)]
pub struct Origin {
    pub index: usize,
    pub line: Option<u64>,
    pub id: Option<Value>,
}

impl Origin {
    /// What a JSON result has to say so.
    pub fn members(&self) -> impl Iterator<Item = (&'static str, Value)> + use<> {
        [("index", self.index.into())]
            .into_iter()
            .chain(self.id.clone().map(|id| ("id", id)))
    }

    /// That of the board after this one, before it is read.
    pub fn next(&self) -> Self {
        Self {
            index: self.index + 1,
            ..Self::default()
        }
    }

    pub fn mark(&self, mut result: Value) -> Value {
        self.members().for_each(|(key, value)| result[key] = value);
        result
    }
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

    /// The empty board of a size, which is asked for if it is missing, or else the input's only board.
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
    /// A board that cannot be read, or that `each` fails with `Failure::Usage`, is named on stderr, and the others go
    /// on. With `json`, it also gets a result, so that every board has one.
    pub fn for_each(
        &self,
        (numbering, purpose): (Numbering, Purpose),
        json: bool,
        out: &mut Output,
        mut each: impl FnMut(Puzzle, &Origin, &mut Output) -> Outcome,
    ) -> Outcome {
        for found in self
            .notation
            .reading(numbering, purpose)
            .all(self.open(out)?)
        {
            let (puzzle, origin) = match found {
                Found::Entry(Entry {
                    puzzle,
                    index,
                    line,
                    id,
                }) => (puzzle, Origin { index, line, id }),
                Found::Note(note) => {
                    out.say(format_args!("note: {note}"))?;
                    continue;
                }
            };
            match puzzle
                .map_err(|fault| Failure::Usage(fault.to_string()))
                .and_then(|puzzle| each(puzzle, &origin, out))
            {
                Err(Failure::Usage(message)) => {
                    out.record(Answer::Refused);
                    if json {
                        writeln!(
                            out,
                            "{}",
                            origin.mark(json!({ "status": "error", "error": message }))
                        )?;
                    }
                    out.say(format_args!("error: {message}"))?;
                }
                outcome => drop(out.record(outcome?)),
            }
        }
        Ok(out.worst())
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

/// A file, - for standard input, or the text itself.
pub fn open(argument: &OsStr, out: &Output) -> Outcome<Input<'static>> {
    if argument == "-" {
        return Ok(Input::Text(
            Box::new(out.stdin()),
            Some("standard input".into()),
        ));
    } else if names_a_source(argument) {
        return Ok(Input::file(Path::new(argument))?);
    }
    let name = is_a_word(argument)
        .then(|| format!("no file is named {argument:?}, so it is read as a board"));
    Ok(Input::Text(
        Box::new(Cursor::new(argument.as_encoded_bytes().to_vec())),
        name,
    ))
}

/// The argument, if it is meant as a number.
pub fn size_word(argument: &OsStr) -> Option<&str> {
    let digits = argument.to_str()?.trim().trim_start_matches(['-', '+']);
    let is_number = digits.starts_with(char::is_numeric)
        && digits.chars().all(|c| c.is_numeric() || "_.eE".contains(c));
    argument
        .to_str()
        .filter(|_| is_number && !Path::new(argument).exists())
}

fn names_a_source(argument: &OsStr) -> bool {
    argument == "-"
        || looks_like_a_path(Path::new(argument))
        || Path::new(argument).exists() && !is_grid(argument)
}

/// Whether a text that may be a file's name is letters alone, and so is no list, squares or FEN.
fn is_a_word(text: &OsStr) -> bool {
    let is_letters = |text: &str| {
        text.chars()
            .all(|c| c.is_alphabetic() || c == '_' || c == '-')
    };
    text.to_str()
        .is_some_and(|text| is_letters(text) && text.contains(|c: char| !"Qq_-".contains(c)))
}

/// The empty 1 by 1 grid is also the name of a folder.
fn is_grid(text: &OsStr) -> bool {
    text == "."
}

/// Whether a name such as `boards.txt` or `/data/boards` is surely meant as a file, even if there is none.
fn looks_like_a_path(path: &Path) -> bool {
    let text = path.to_string_lossy();
    let is_word = |text: &str| {
        text.len() >= 2
            && text
                .chars()
                .all(|c| c.is_ascii_alphabetic() && !"QOXqox".contains(c))
    };
    let has_word = text
        .as_bytes()
        .windows(2)
        .any(|pair| str::from_utf8(pair).is_ok_and(is_word));
    let has_extension = path.extension().is_some_and(|extension| {
        extension
            .as_encoded_bytes()
            .first()
            .is_some_and(u8::is_ascii_alphabetic)
    });
    !text.contains(['\n', '[', '{', '(', '=', ','])
        && (has_word || text.ends_with(".txt"))
        && (has_extension || text.contains('/') && !text.contains(' '))
}

/// Lets `-1,4,-1` be a board, while a mistyped flag gets clap's own message.
#[derive(Clone)]
struct NotAFlag;

impl TypedValueParser for NotAFlag {
    type Value = OsString;

    fn parse_ref(
        &self,
        command: &clap::Command,
        _: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<OsString, clap::Error> {
        let text = value.to_string_lossy();
        let flag = text.split('=').next().unwrap_or_default();
        let name = flag.trim_start_matches('-');
        if name == flag
            || !name.starts_with(char::is_alphabetic)
            || flag.contains(char::is_whitespace)
        {
            return Ok(value.into());
        }
        let mut error = clap::Error::new(ErrorKind::UnknownArgument).with_cmd(command);
        error.insert(ContextKind::InvalidArg, ContextValue::String(flag.into()));
        // A command with the same flags and no BOARD knows which one was meant.
        let flags = command
            .get_arguments()
            .filter(|argument| !argument.is_positional())
            .cloned();
        let strict = clap::Command::new("").disable_help_flag(true).args(flags);
        let refusal = strict.try_get_matches_from(["", flag]).err();
        if let Some(similar) = refusal
            .as_ref()
            .and_then(|refusal| refusal.get(ContextKind::SuggestedArg))
        {
            error.insert(ContextKind::SuggestedArg, similar.clone());
        }
        error.insert(
            ContextKind::Usage,
            ContextValue::StyledStr(command.clone().render_usage()),
        );
        Err(error)
    }
}
