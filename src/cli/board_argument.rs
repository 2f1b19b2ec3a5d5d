//! Tells whether an argument is a size, a file, a board or a mistyped flag.

use std::ffi::{OsStr, OsString};
use std::io::Cursor;
use std::path::Path;

use clap::builder::TypedValueParser;
use clap::error::{ContextKind, ContextValue, ErrorKind};

use super::outcome::Outcome;
use super::output::Output;
use crate::request::boards::Input;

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

pub fn names_a_source(argument: &OsStr) -> bool {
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

/// Whether a name such as `output (1).txt` or `/data/boards` is surely meant as a file, even if
/// there is none.
fn looks_like_a_path(path: &Path) -> bool {
    let text = path.to_string_lossy();
    if text.contains(['\n', '{']) {
        return false;
    }
    // A grid such as `..Q./Q...` has dots and slashes too, but no two other letters in a row.
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() && !b"QOXqox".contains(byte);
    let has_word = text
        .as_bytes()
        .windows(2)
        .any(|pair| pair.iter().all(is_letter));
    let extension = path.extension().and_then(OsStr::to_str).unwrap_or_default();
    let is_extension =
        extension.starts_with(char::is_alphabetic) && extension.chars().all(char::is_alphanumeric);
    let has_folder = text.contains('/') && !text.contains([' ', '[', '(', '=', ',', '<']);
    extension == "txt" || has_word && (is_extension || has_folder)
}

/// Lets `-1,4,-1` be a board, while a mistyped flag gets clap's own message.
#[derive(Clone)]
pub struct NotAFlag;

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
