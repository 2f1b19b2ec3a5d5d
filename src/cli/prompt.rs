//! Getting N from the user when the command line has none.

use std::io::{self, BufRead, BufReader, IsTerminal, Read};

use super::outcome::{Failure, Outcome};
use super::output::note;
use crate::notation::text::records::decoded;

const LONGEST_INPUT: u64 = 4096;

/// Parses N from `given`, or else from stdin. On a terminal it asks, and asks again after a bad
/// answer.
pub fn argument_or_ask<T>(
    given: Option<&str>,
    parse: impl Fn(&str) -> crate::Result<T>,
) -> Outcome<T> {
    if let Some(text) = given {
        return Ok(parse(text)?);
    }
    let interactive = io::stdin().is_terminal();
    // A terminal sends no byte-order mark, and looking for one would wait for a third byte.
    let text: Box<dyn Read> = if interactive {
        Box::new(io::stdin())
    } else {
        Box::new(decoded(io::stdin(), None))
    };
    let mut stdin = BufReader::new(text.take(LONGEST_INPUT));
    loop {
        if interactive {
            let _ = io::Write::write_all(&mut io::stderr(), b"How many queens? N = ");
        }
        let mut line = Vec::new();
        stdin
            .read_until(b'\n', &mut line)
            .map_err(|error| Failure::Usage(format!("cannot read N: {error}")))?;
        if line.is_empty() {
            return Err(Failure::Usage(
                "N is missing: give it after the command, or on standard input".into(),
            ));
        }
        let line = String::from_utf8_lossy(&line);
        match (line.trim(), parse(line.trim())) {
            (_, Ok(n)) => return Ok(n),
            ("", _) => {}
            (_, Err(message)) if interactive => note!("{message}"),
            (_, Err(message)) => return Err(message.into()),
        }
    }
}

/// A new seed for a user who gave none, which stderr names.
pub fn seed_with_note() -> u64 {
    let seed = crate::request::fresh_seed();
    note!("note: --seed {seed} gives this again");
    seed
}
