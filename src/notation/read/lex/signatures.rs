//! How FEN, CSPLib's files and facts show what they are.

use crate::notation::read::pattern;

pub fn placement(text: &str) -> &str {
    text.split_whitespace()
        .next()
        .unwrap_or(text)
        .trim_matches(['"', '\''])
}

pub fn is_fen(text: &str) -> bool {
    let (ranks, count) = (placement(text), placement(text).matches('/').count() + 1);
    // A date is no FEN, but an empty board is.
    let has_piece = || ranks.contains(['Q', 'q']) && !ranks.contains(['.', '_']);
    let is_empty = || {
        ranks.split('/').all(|rank| rank.parse() == Ok(count))
            && (count > 1 || text.contains(" w "))
    };
    count > 1
        && ranks
            .chars()
            .all(|c| c.is_ascii_digit() || "/KQRBNPkqrbnp".contains(c))
        && has_piece()
        || is_empty()
}

pub fn begins_parameters(text: &str) -> bool {
    let lists = r"(blocks|init)\s*(=|be)\s*(\[\s*[\[\]]|$)|(num(diags|sum|diff)|(sum|diff)?diags)\s*(=|be|$)";
    let start = pattern!(&format!(
        r"^\s*(n\s*(=|be)\s*\d+[\s;]*)?(letting\b|language (?i:essence)|{lists})"
    ));
    text.trim_start()
        .starts_with(['n', 'l', 'b', 'i', 'd', 's'])
        && start.is_match(text)
}

pub fn are_facts(text: &str) -> bool {
    text.starts_with(['n', 'b', 'q']) && pattern!(r"^(num|block|queen) *\(").is_match(text)
}
