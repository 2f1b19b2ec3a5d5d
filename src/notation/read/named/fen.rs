//! The first field of a chess position in FEN. The later fields are passed over.

use crate::Square;
use crate::board::Parts;
use crate::notation::read::lex::signatures::placement;
use crate::notation::read::{Result, Span, pattern, say};

pub fn read(span: &Span) -> Result<Parts> {
    let ranks = placement(span.text());
    let mut parts = Parts::of(ranks.split('/').count(), vec![]);
    for (row, rank) in (0..).zip(ranks.split('/')) {
        let mut column = 0u32;
        for piece in pattern!(r"\d+|.")
            .find_iter(rank)
            .map(|piece| piece.as_str())
        {
            match piece {
                "Q" | "q" => parts.queens.push(Square::new(column, row)),
                _ if !piece.starts_with(char::is_numeric) => {
                    return Err(span.blame(piece, say::not_a_queen));
                }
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
