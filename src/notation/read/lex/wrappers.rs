//! All that stands round a board and is no part of it: look-alikes, comments, markup, labels and sentences.

use regex_lite::Captures;

use super::{cells, drawn};
use crate::notation::read::pattern;

/// Stands where a string spelt out a line break.
pub const BREAK: char = '\u{1e}';
/// The one comment that is kept, since it settles what a drawing's stars are.
pub const STAR_LEGEND: &str = "# * is a blocked square";

/// Cleans the line at `start` of a record. Markup becomes blanks, so that what is left keeps its place.
pub fn clean(record: &mut Vec<u8>, start: usize) {
    let is_special = |byte| {
        matches!(
            byte,
            0x1b | 0x7f..|b'#'..=b'&'| b'/' | b'\\' | b'<' | b'`' | b'*'
        )
    };
    if record[start..]
        .iter()
        .fold(false, |any, &byte| any | is_special(byte))
    {
        let mut line = fold(&String::from_utf8_lossy(&record[start..]));
        record.truncate(start);
        if !record.trim_ascii_start().starts_with(b"{") && !line.trim_start().starts_with("{\"") {
            line = without_markup(&line);
        }
        record.extend(&line.as_bytes()[..comment_at(&line).unwrap_or(line.len())]);
    }
}

/// Folds look-alikes to ASCII, and drops what cannot be seen, such as a terminal's colours.
fn fold(line: &str) -> String {
    let hidden = pattern!(
        r"\x1b[^A-Za-z]*.?|[\x{feff}\x{200b}-\x{200f}\x{202a}-\x{202e}\x{2060}\x{fe0e}\x{fe0f}]"
    );
    let plain = |character: char| match character {
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        '【' | '〔' | '〖' => '[',
        '】' | '〕' | '〗' => ']',
        '、' => ',',
        '。' | '·' | '∙' | '⋅' | '•' | '・' => '.',
        '−' | '‐'..='―' => '-',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '│' | '┃' | '║' | '¦' => '|',
        '─'..='╿' => '+',
        '♛' | '♕' | '👑' | '👸' => 'Q',
        _ if character.is_whitespace() && character != '\t' => ' ',
        _ => character,
    };
    let is_plain = line.is_ascii() && !line.contains('\u{1b}');
    if is_plain {
        line.into()
    } else {
        hidden.replace_all(line, "").chars().map(plain).collect()
    }
}

/// Blanks out tags, Markdown and TeX, and marks the line breaks that they or a string's escapes spell out.
fn without_markup(line: &str) -> String {
    let markup =
        pattern!(r"(<br\W*>|\\\\)|</?[a-z][^<>]*>|\\[a-z]{3,}|(\\n)|\\[rt\[\](),;]|`|& |\*\*|\$");
    let (has_words, has_maths) = (
        has_word(line),
        line.matches('$').count() > 1 && line.contains(char::is_numeric),
    );
    let blank = |found: &Captures<'_>| match &found[0] {
        kept if kept == "**" && !has_words || kept == "$" && !has_maths => kept.to_owned(),
        text if found.get(1).or(found.get(2)).is_some() => format!("{BREAK:<0$}", text.len()),
        text => " ".repeat(text.chars().count()),
    };
    let may_have_markup = has_words || line.contains(['<', '\\', '`', '&', '$']);
    if may_have_markup {
        markup.replace_all(line, blank).into()
    } else {
        line.into()
    }
}

/// Where a comment starts. `#`, `%` and `$` are also marks in grids, and `#` numbers solutions and starts `#N/A`.
fn comment_at(line: &str) -> Option<usize> {
    let has_one_hash = || line.trim_start().starts_with("# ") && line.matches('#').count() == 1;
    let hides_a_row = || has_one_hash() && line.contains(['Q', '1']) && line.len() > 5;
    let is_drawn = || {
        !has_word(line) && !hides_a_row() && drawn::row(line).is_some_and(|cells| cells.len() > 1)
    };
    if !line.contains("//")
        && (!line.contains(['#', '%', '$']) || line.starts_with(STAR_LEGEND) || is_drawn())
    {
        return None;
    }
    let kept_or_comment =
        pattern!(r#""[^"]*"|\B'[^']*'|#(N/A|[A-Z/0]+[!?])|[a-zA-Z] #\d|((^|\s)#|//|[%$])"#);
    kept_or_comment
        .captures_iter(line)
        .find_map(|found| found.get(2))
        .map(|comment| comment.start())
}

/// Whether two letters that are no marks of a grid stand together.
pub fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic() || "QqXxOo".contains(c))
        .any(|word| word.len() > 1)
}

/// Whether a text has words with blanks between them, and no quotes that might hold those.
pub fn is_sentence(text: &str) -> bool {
    let is_data = text.contains('"') || text.contains("nan ") || text.contains("define-fun");
    !is_data && has_word(text) && pattern!("[a-z]{2} [a-z]{2}").is_match(text)
}

/// Each way to split `board = ...`, `Solution 3: ...`, `3) ...` or R's `[1] ...` into a label and the rest.
pub fn labels(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let is_number = |text: &str| text.trim_matches(['[', ',', ' ']).parse::<u32>().is_ok();
    let is_label = move |&(label, end, rest): &(&str, char, &str)| match end {
        ']' => {
            label.starts_with('[')
                && is_number(label)
                && rest.starts_with(' ')
                && !rest.contains('[')
        }
        _ if label.starts_with(['[', '{']) => false,
        ':' | '=' => {
            label.contains(|c: char| c.is_alphanumeric() && c != 'Q')
                || label == "Q " && rest.contains('[')
        }
        '\t' => has_word(label) && !label.contains('\t'),
        ')' | '.' => {
            is_number(label)
                && rest.starts_with(' ')
                && rest.contains(char::is_numeric)
                && !rest.contains('.')
        }
        ' ' => {
            ["v", ">", ">>>"].contains(&label)
                || is_number(label) && rest.trim_start().starts_with('[')
        }
        _ => false,
    };
    let splits = text
        .char_indices()
        .take(200)
        .map(|(at, end)| (&text[..at], end, &text[at + end.len_utf8()..]));
    splits
        .filter(is_label)
        .map(|(label, _, rest)| (label, rest))
        .take(8)
}

/// The lists that stand in a sentence: in brackets, or as four numbers or more that could be a board's.
pub fn lists_in(sentence: &str) -> Vec<&str> {
    let in_brackets =
        r#"\w\([^()\[]*\)|([\[{(] *(-?\d+[, ]+){2}[^\[\]{}()]*[\]})]|\[ *["'][^\[\]]*Q[^\[\]]*\])"#;
    let lists = pattern!(&format!(
        r"{in_brackets}|[a-zA-Z_.:]\d+|(-?\d+([, ]+-?\d+){{3,}})"
    ));
    let is_small = |list: &&str| {
        cells::numbers(list).is_ok_and(|all| all.iter().all(|&cell| cell <= 3 * all.len() as i32))
    };
    let list = |found: Captures<'_>| {
        found
            .get(1)
            .or(found.get(3).filter(|run| is_small(&run.as_str())))
            .map(|list| list.range())
    };
    lists
        .captures_iter(sentence)
        .filter_map(list)
        .map(|range| &sentence[range])
        .collect()
}
