//! Takes out of a line what makes no difference: look-alikes, markup and comments.

use crate::pattern::pattern;

/// The one comment that is kept, since it settles what a drawing's stars are.
pub const STAR_LEGEND: &str = "# * is a blocked square";

/// Tidies the line at `start` of a record. Markup becomes blanks, so that the rest keeps its place.
pub fn tidy(record: &mut Vec<u8>, start: usize) {
    let is_special = |byte| {
        matches!(
            byte,
            0x1b | 0x7f..|b'#'..=b'%'| b'/' | b'<' | b'`' | b'*' | b'c'
        )
    };
    // Without an early exit, the compiler uses vectors.
    if !record[start..]
        .iter()
        .fold(false, |any, &byte| any | is_special(byte))
    {
        return;
    }
    let is_json = record.trim_ascii_start().starts_with(b"{");
    let line = String::from_utf8_lossy(&record[start..]);
    let mut line = if is_json {
        // Its strings are the user's own, such as an id.
        let pieces = pattern!(r#"("(?:[^"\\]|\\.)*")|[^"]+"#);
        let tidy_piece = |found: &regex_lite::Captures<'_>| match found.get(1) {
            Some(string) => string.as_str().to_owned(),
            None => plain(&found[0]),
        };
        match line.is_ascii() && !line.contains('\u{1b}') {
            true => line.into_owned(),
            false => pieces.replace_all(&line, tidy_piece).into_owned(),
        }
    } else {
        without_markup(plain(&line))
    };
    if let Some(comment) = comment_at(&line) {
        line.truncate(comment);
    }
    record.truncate(start);
    record.extend(line.bytes());
}

/// Folds look-alikes to ASCII, and drops what cannot be seen, such as a terminal's colours.
pub fn plain(line: &str) -> String {
    let visible = match line.contains('\u{1b}') {
        true => pattern!(r"\x1b[^A-Za-z]*.?").replace_all(line, ""),
        false => line.into(),
    };
    if visible.is_ascii() {
        return visible.into_owned();
    }
    visible.chars().filter_map(plain_character).collect()
}

fn plain_character(character: char) -> Option<char> {
    /// Full-width forms are this far above their ASCII ones.
    const FULL_WIDTH: u32 = 0xfee0;
    Some(match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' => return None,
        '\u{fe0e}' | '\u{fe0f}' => return None,
        '！'..='～' => char::from((character as u32 - FULL_WIDTH) as u8),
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
        '\t' => '\t',
        _ if character.is_whitespace() => ' ',
        _ => character,
    })
}

/// Blanks out tags and Markdown.
fn without_markup(line: String) -> String {
    let blank = |found: &regex_lite::Captures<'_>| " ".repeat(found[0].chars().count());
    let mut line = line;
    if line.contains(['<', '`']) {
        line = pattern!(r"</?[a-z][^<>]*>|`")
            .replace_all(&line, blank)
            .into_owned();
    }
    // In a grid, stars are squares.
    if line.contains("**") && (has_word(&line) || line.contains("**[")) {
        line = line.replace("**", "  ");
    }
    line
}

/// Where a comment starts: at `//`, `%`, `$` or `#`, or at the `c` of a SAT solver's remark.
fn comment_at(line: &str) -> Option<usize> {
    if line.starts_with("c ") && (has_word(line) || line.contains(char::is_numeric)) {
        return Some(0);
    }
    if !line.contains(['#', '%', '$', '/']) || line.starts_with(STAR_LEGEND) || is_drawn(line) {
        return None;
    }
    let mut quote = None;
    let mut before = ' ';
    for (at, character) in line.char_indices() {
        let rest = &line[at..];
        match character {
            _ if quote == Some(character) => quote = None,
            _ if quote.is_some() => {}
            '"' => quote = Some('"'),
            '\'' if !before.is_alphanumeric() => quote = Some('\''),
            '%' | '$' => return Some(at),
            '/' if rest.starts_with("//") => return Some(at),
            '#' if before.is_whitespace() && !starts_data(rest) => return Some(at),
            _ => {}
        }
        before = character;
    }
    None
}

/// Whether this `#` starts a spreadsheet's error, a colour, or the number of a solution.
fn starts_data(text: &str) -> bool {
    pattern!(r"^#(N/A|[A-Z/0]+[!?]|[0-9a-fA-F]{6}\b|\d+\s*[:)\[])").is_match(text)
}

/// Whether the line is a row of a grid that has `#`, `%` or `$` among its marks.
fn is_drawn(line: &str) -> bool {
    let line = line.trim();
    let is_commented_out = line.starts_with("# ")
        && line.matches('#').count() == 1
        && line.split_whitespace().any(|word| word.chars().count() > 1);
    let has_list = line.contains(['[', '{']) && line.contains(char::is_numeric);
    // A row has a number at each end at most.
    let large_digits = line.matches(|c| ('2'..='9').contains(&c)).count();
    line.len() > 1
        && !line.contains("//")
        && !has_word(line)
        && !is_commented_out
        && !has_list
        && large_digits <= 1
}

/// Whether two letters that are no marks of a grid stand together.
pub fn has_word(text: &str) -> bool {
    let mut runs = text.split(|c: char| !c.is_alphabetic() || "QqXxOo".contains(c));
    runs.any(|run| run.chars().any(|c| !run.starts_with(c)))
}

/// Whether a text has words with blanks between them, and no quotes that might hold those.
pub fn is_sentence(text: &str) -> bool {
    let is_data = text.contains(['"', '\'']) || text.contains("nan ");
    !is_data && has_word(text) && pattern!("[a-z]{2} [a-z]").is_match(text)
}
