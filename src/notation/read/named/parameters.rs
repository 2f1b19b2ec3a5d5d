//! CSPLib's parameter files for problems 79 and 80, and facts for answer set programming. Both put the row first.
//!
//! Forgiven: `letting` or none, `be` for `=`, any spacing, a matrix's `; int(1..2)`; `num(1..8)`, and no full stops.

use crate::board::Parts;
use crate::notation::read::{Context, Result, Span, pattern, say};
use crate::{Puzzle, Square};

const NAMES: [&str; 9] = [
    "n",
    "blocks",
    "init",
    "numdiags",
    "diags",
    "numsum",
    "sumdiags",
    "numdiff",
    "diffdiags",
];

/// A name, and its numbers.
type Statement = (Span, Vec<Span>);

fn number(span: &Span, least: i64, most: i64) -> Result<i64> {
    let number = span
        .text()
        .parse()
        .map_err(|_| span.blame(span.text(), say::not_whole))?;
    if (least..=most).contains(&number) {
        Ok(number)
    } else {
        Err(span.error(say::not_within(number, least, most)))
    }
}

fn squares(numbers: &[Span], n: usize, from: i64) -> Result<Vec<Square>> {
    let index = |span| number(span, from, from + n as i64 - 1).map(|index| (index - from) as u32);
    numbers
        .chunks_exact(2)
        .map(|pair| index(&pair[0]).and_then(|row| Ok(Square::new(index(&pair[1])?, row))))
        .collect()
}

pub fn read_facts(lines: &[Span], size: Option<usize>) -> Result<Parts> {
    let known =
        pattern!(r"num *\((?:\d+\.\.)?(\d+)\)|(?:(block)|queen) *\( *(\d+) *, *(\d+) *\)|[^\s.,]+");
    let (mut n, mut lists) = (None, [Vec::new(), Vec::new()]);
    for (span, fact) in lines.iter().flat_map(|span| {
        known
            .captures_iter(span.text())
            .map(move |fact| (span, fact))
    }) {
        match [1, 3, 4].map(|group| fact.get(group).map(|found| span.part(found.as_str()))) {
            [Some(last), ..] => n = n.max(Some(number(&last, 1, Puzzle::MAX_N as i64)? as usize)),
            [_, Some(row), Some(column)] => {
                lists[usize::from(fact.get(2).is_some())].extend([row, column])
            }
            _ => {
                return Err(span.blame(
                    fact.get(0).map_or(span.text(), |word| word.as_str()),
                    say::bad_fact,
                ));
            }
        }
    }
    let extent = lists
        .iter()
        .flatten()
        .filter_map(|span| span.text().parse().ok())
        .max();
    let n = n
        .or(size)
        .or(extent.filter(|&n| 2 * n == lists[0].len()))
        .ok_or_else(|| lines[0].error(say::no_size()))?;
    Ok(Parts {
        blocked: squares(&lists[1], n, 1)?,
        ..Parts::of(n, squares(&lists[0], n, 1)?)
    })
}

/// Reads a file, or several that were joined: a name that comes again starts the next.
pub fn read(context: &mut Context, file: &Span, size: Option<usize>) -> Vec<Result<Parts>> {
    let token =
        pattern!(r"language.*|letting|;\s*int\s*\([^)]*\)|(\w+)\s*(?:=|be\b)|([^\s\[\],;]+)");
    let mut files: Vec<Vec<Statement>> = vec![vec![]];
    for found in token.captures_iter(file.text()) {
        let statements = files.last_mut().expect("there is one");
        match (
            [1, 2].map(|group| found.get(group).map(|word| file.part(word.as_str()))),
            statements.last_mut(),
        ) {
            ([None, None], _) => {}
            ([_, Some(number)], Some((_, numbers))) => numbers.push(number),
            ([Some(name), _], _) if NAMES.contains(&name.text()) => {
                match statements.iter().any(|old| old.0.text() == name.text()) {
                    true => files.push(vec![(name, vec![])]),
                    false => statements.push((name, vec![])),
                }
            }
            ([Some(word), _] | [_, Some(word)], _) => {
                return vec![Err(
                    word.error(say::unknown_parameter(word.excerpt(), NAMES.join(", ")))
                )];
            }
        }
    }
    let mut pairs = pattern!(r"[\[,]\s*(\[[^\[\]]*\])")
        .captures_iter(file.text())
        .filter_map(|found| found.get(1));
    match pairs.find(|pair| !pattern!(r"^\[[^,;]+,[^,;]+(;.*|,\s*)?\]$").is_match(pair.as_str())) {
        Some(pair) => vec![Err(file.part(pair.as_str()).error(say::not_a_pair()))],
        None => files
            .iter()
            .map(|statements| puzzle(context, statements, file, size))
            .collect(),
    }
}

fn puzzle(
    context: &mut Context,
    statements: &[Statement],
    file: &Span,
    size: Option<usize>,
) -> Result<Parts> {
    let find = |name: &str| {
        statements
            .iter()
            .find(|statement| statement.0.text() == name)
    };
    let list = |name: &str| find(name).map_or(&[][..], |statement| &statement.1);
    let count = |(name, numbers): &Statement| match &numbers[..] {
        [only] => number(only, (name.text() == "n").into(), Puzzle::MAX_N as i64)
            .map(|count| count as usize),
        _ => Err(name.error(say::not_one_number(name.text().to_owned()))),
    };
    let n = find("n").map_or_else(
        || {
            size.or(context.options.size)
                .ok_or_else(|| file.error(say::no_size()))
        },
        count,
    )?;
    let counted = [
        ("numdiags", "diags", 2),
        ("numsum", "sumdiags", 1),
        ("numdiff", "diffdiags", 1),
    ];
    for (name, of, width) in counted
        .into_iter()
        .chain([("", "blocks", 2), ("", "init", 2)])
    {
        match find(name)
            .map(|stated| count(stated).map(|count| (&stated.0, count)))
            .transpose()?
        {
            _ if list(of).len() % width > 0 => return Err(list(of)[0].error(say::not_a_pair())),
            Some((at, count)) if count * width != list(of).len() => {
                return Err(at.error(say::parameter_miscounted(
                    name,
                    count,
                    of,
                    list(of).len() / width,
                )));
            }
            _ => {}
        }
    }
    // A diagonal file is a series of puzzles, of which the option `first` picks one.
    let (all, last) = (list("diags").len() / 2, n as i64 - 1);
    match (find("diags"), context.options.first) {
        (None, Some(_)) => return Err(file.error(say::no_diagonals())),
        (Some((at, _)), Some(first)) if first > all => {
            return Err(at.error(say::first_too_large(all, first)));
        }
        (Some((at, _)), None) => context.note(at, say::all_diagonals(all)),
        _ => {}
    }
    let mut parts = Parts {
        blocked: squares(list("blocks"), n, 1)?,
        ..Parts::of(n, squares(list("init"), n, 0)?)
    };
    parts.sums = list("sumdiags")
        .iter()
        .map(|sum| number(sum, 0, 2 * last))
        .collect::<Result<_>>()?;
    parts.differences = list("diffdiags")
        .iter()
        .map(|at| Ok(-number(at, -last, last)?))
        .collect::<Result<_>>()?;
    for pair in list("diags")
        .chunks(2)
        .take(context.options.first.unwrap_or(all))
    {
        let (diagonal, is_sum) = (number(&pair[0], 0, 2 * last)?, number(&pair[1], 0, 1)? == 1);
        if is_sum {
            parts.sums.push(diagonal)
        } else {
            parts.differences.push(last - diagonal)
        }
    }
    Ok(parts)
}
