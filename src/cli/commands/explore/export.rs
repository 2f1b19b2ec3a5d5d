//! Writes the page as one HTML file that needs no server: with a recording, or with the engines.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use indicatif::HumanCount;

use super::single_file::{self, Embedded};
use crate::Control;
use crate::cli::outcome::{Answer, Failure, Outcome};
use crate::cli::output::{Output, note};
use crate::debug::Diagnosis;
use crate::error::check_size;
use crate::request::explorer::{Explorer, MAX_N};

/// Enough for all 17,868 steps of backtracking at n = 8.
pub const DEFAULT_STEPS: u64 = 20_000;
/// At this many the file takes some hundreds of megabytes once the browser has unpacked it.
pub const MOST_STEPS: u64 = 200_000;

/// How much of a file is read to see whether it is HTML.
const OPENING_BYTES: u64 = 256;

/// Where `--export` writes, once it is known that nothing is lost by writing there.
pub enum Destination {
    Stdout,
    File(PathBuf),
}

impl Destination {
    /// `--export board.txt` and `--export 6`, with the output's name forgotten, are refused.
    pub fn checked(file: &Path) -> Outcome<Self> {
        let name = file.display();
        if file == Path::new("-") {
            return Ok(Self::Stdout);
        }
        if is_a_size_or_board(&name.to_string()) {
            return Err(Failure::Usage(format!(
                "--export takes the name of a file, and then the board: --export lesson.html {name}"
            )));
        }
        if holds_something_else(file) {
            return Err(Failure::Usage(format!(
                "cannot write {name}: it exists and is not an HTML file; \
                 --export takes the name to write"
            )));
        }
        Ok(Self::File(file.to_owned()))
    }

    fn write(&self, data: &[Embedded], out: &mut Output) -> Outcome<()> {
        let html = single_file::html(data);
        match self {
            Self::Stdout => Ok(out.write_all(html.as_bytes())?),
            Self::File(file) => fs::write(file, html).map_err(|error| {
                Failure::Usage(format!("cannot write {}: {error}", file.display()))
            }),
        }
    }
}

fn is_a_size_or_board(name: &str) -> bool {
    name.starts_with(['[', '{']) || name.chars().all(char::is_numeric)
}

fn holds_something_else(file: &Path) -> bool {
    // A pipe or a device holds nothing to lose, and reading it could wait for ever.
    if !file.is_file() {
        return false;
    }
    let mut opening = Vec::new();
    let read = File::open(file).and_then(|file| file.take(OPENING_BYTES).read_to_end(&mut opening));
    if matches!(read, Ok(0)) {
        return false;
    }
    let opening = String::from_utf8_lossy(&opening).to_ascii_lowercase();
    let opening = opening.trim_start_matches(['\u{feff}', ' ', '\r', '\n']);
    let is_html = opening.starts_with("<!doctype html") || opening.starts_with("<html");
    !is_html
}

/// The Watch view, with the first `steps` of each method.
pub fn write_replay(
    destination: &Destination,
    explorer: &Explorer,
    steps: u64,
    control: &Control,
    out: &mut Output,
) -> Outcome {
    let recording = explorer.record(steps, control)?;
    destination.write(&[Embedded::json("recording", &recording)], out)?;
    if recording.is_cut_short {
        note!(
            "note: the replay ends after {} steps, before the search does; --limit sets that",
            HumanCount(steps)
        );
    }
    Ok(Answer::Yes)
}

/// The Code view, with one run of a learner's program.
pub fn write_run(
    destination: &Destination,
    diagnosis: Diagnosis,
    shows_mend: bool,
    out: &mut Output,
) -> Outcome<()> {
    check_size(diagnosis.task.n(), 1..=MAX_N)?;
    let (recording, run) = Explorer::replay_of(diagnosis, shows_mend);
    let data = [
        Embedded::json("recording", &recording),
        Embedded::json("debugged", &run),
    ];
    destination.write(&data, out)
}

/// Every view. `engines` is the file of their WebAssembly.
pub fn write_site(destination: &Destination, engines: &Path, out: &mut Output) -> Outcome {
    let code = fs::read(engines)
        .map_err(|error| Failure::Usage(format!("cannot read {}: {error}", engines.display())))?;
    destination.write(&[Embedded::bytes("engines", &code)], out)?;
    Ok(Answer::Yes)
}
