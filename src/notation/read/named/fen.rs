//! The first field of a chess position in FEN. The later fields are passed over.

use crate::Square;
use crate::board::Parts;
use crate::notation::read::{Result, Span, pattern, say};

fn placement(text: &str) -> &str {
    text.split_whitespace().next().unwrap_or(text).trim_matches(['"', '\''])
}

pub fn is_fen(text: &str) -> bool {
    let (ranks, count) = (placement(text), placement(text).matches('/').count() + 1);
    // A date is no FEN, but an empty board is.
    let has_piece = || ranks.contains(['Q', 'q']) && !ranks.contains(['.', '_']);
    let is_empty = || ranks.split('/').all(|rank| rank.parse() == Ok(count)) && (count > 1 || text.contains(" w "));
    count > 1 && ranks.chars().all(|c| c.is_ascii_digit() || "/KQRBNPkqrbnp".contains(c)) && has_piece() || is_empty()
}

pub fn read(span: &Span) -> Result<Parts> {
    let ranks = placement(span.text());
    let mut parts = Parts::of(ranks.split('/').count(), vec![]);
    for (row, rank) in (0..).zip(ranks.split('/')) {
        let mut column = 0u32;
        for piece in pattern!(r"\d+|.").find_iter(rank).map(|piece| piece.as_str()) {
            match piece {
                "Q" | "q" => parts.queens.push(Square::new(column, row)),
                _ if !piece.starts_with(char::is_numeric) => return Err(span.blame(piece, say::not_a_queen)),
                _ => {}
            }
            column = column.saturating_add(piece.parse().unwrap_or(1));
        }
        if column as usize != parts.n {
            return Err(span.blame(rank, |text| say::rank_width(text, column, parts.n)));
        }
    }
    Ok(parts)
}
