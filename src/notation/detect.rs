//! Chooses the format that reads the next lines.

use super::context::Context;
use super::formats::{
    Grammar, asp, assignments, column, digits, fen, grid, json, list, matrix, pairs, param, sat,
    squares, variables,
};
use super::messages as say;
use super::options::Notation;
use super::text::Result;
use super::text::lines::Lines;

/// Those that take a whole record, whatever lists it holds. Each is known by its first word.
const OF_RECORDS: [&Grammar; 3] = [&json::GRAMMAR, &param::GRAMMAR, &asp::GRAMMAR];

const OF_LINES: [&Grammar; 10] = [
    &matrix::GRAMMAR,
    &grid::GRAMMAR,
    &pairs::GRAMMAR,
    &digits::GRAMMAR,
    &column::GRAMMAR,
    &sat::GRAMMAR,
    &fen::GRAMMAR,
    &squares::GRAMMAR,
    &assignments::GRAMMAR,
    &variables::GRAMMAR,
];

/// The format that fits, if one does. Two that fit are an error.
pub fn detect(lines: &mut Lines<'_>, context: &Context) -> Result<Option<&'static Grammar>> {
    let mut fits = |grammar: &&Grammar| {
        let is_allowed = context.options.from.is_none_or(|from| reads(grammar, from));
        is_allowed && (grammar.fits)(lines, context)
    };
    if let Some(grammar) = OF_RECORDS.into_iter().find(&mut fits) {
        return Ok(Some(grammar));
    }
    let mut fitting = OF_LINES.into_iter().filter(&mut fits);
    match (fitting.next(), fitting.next()) {
        (Some(first), Some(second)) => {
            let start = lines.take().data;
            lines.skip_block(|line| line.numbers.is_some());
            Err(start.error(say::two_notations(
                first.notation.name(),
                second.notation.name(),
            )))
        }
        (Some(only), None) => Ok(Some(only)),
        // Any line of numbers is a list, so that is asked last.
        (None, _) => Ok(Some(&list::GRAMMAR).filter(fits)),
    }
}

/// Two notations differ from another only in what a mark or a letter means.
fn reads(grammar: &Grammar, from: Notation) -> bool {
    match from {
        Notation::Stars => grammar.notation == Notation::Grid,
        Notation::Cells => grammar.notation == Notation::Squares,
        _ => grammar.notation == from,
    }
}
