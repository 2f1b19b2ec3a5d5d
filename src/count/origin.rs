//! Where a result came from.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::Duration;

/// A name is cut to this length, which keeps a checkpoint's lines short.
const LONGEST_NAME: usize = 100;

/// The build and the CPU that counted a chunk, and the time that they took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Origin {
    /// The release, and a checksum of the counters' source, as in `0.1.0+5f3a9c1e`.
    pub build: &'static str,
    /// The CPU's model, or its architecture where the system does not tell.
    pub cpu: &'static str,
    /// The CPU time of all threads together.
    pub time: Duration,
}

impl Origin {
    /// Rebuilds one that was stored or sent. In a name, `_` takes the place of blanks and of all
    /// but visible ASCII.
    pub fn new(build: &str, cpu: &str, time: Duration) -> Self {
        Self {
            build: shared(build),
            cpu: shared(cpu),
            time,
        }
    }

    /// This build on this machine.
    pub(crate) fn here(time: Duration) -> Self {
        static HERE: LazyLock<Origin> = LazyLock::new(|| {
            let build = concat!(env!("CARGO_PKG_VERSION"), "+", env!("QUEENS_SOURCE"));
            let model = cpu_model();
            let cpu = model.as_deref().unwrap_or(std::env::consts::ARCH);
            Origin::new(build, cpu, Duration::ZERO)
        });
        Self { time, ..*HERE }
    }
}

/// The CPU's name, where the system is Linux.
fn cpu_model() -> Option<String> {
    /// The system writes the file as it is read, core by core, so only its start is asked for.
    const BYTES_AT_A_TIME: usize = 256;

    let file = File::open("/proc/cpuinfo").ok()?;
    let lines = BufReader::with_capacity(BYTES_AT_A_TIME, file).lines();
    let mut lines = lines.map_while(Result::ok);
    let line = lines.find(|line| line.starts_with("model name"))?;
    let (_, model) = line.split_once(':')?;
    Some(model.to_owned())
}

/// Half a million chunks have a few names between them, so each is kept once, for good.
fn shared(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let words: Vec<&str> = name
        .split(|c: char| !c.is_ascii_graphic())
        .filter(|word| !word.is_empty())
        .collect();
    let mut name = words.join("_");
    name.truncate(LONGEST_NAME);
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = names.get(name.as_str()) {
        return known;
    }
    let name = name.leak();
    names.insert(name);
    name
}
