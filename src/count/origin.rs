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
    /// The time of all threads together.
    pub time: Duration,
}

impl Origin {
    /// Rebuilds one that was stored or sent. In a name, `_` takes the place of blanks and of all but visible ASCII.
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
            // The system writes this file as it is read, one core after another, so only its start is asked for.
            let about =
                File::open("/proc/cpuinfo").map(|file| BufReader::with_capacity(256, file).lines());
            let mut lines = about.into_iter().flatten().map_while(Result::ok);
            let model = lines.find_map(|line| {
                Some(
                    line.strip_prefix("model name")?
                        .split_once(':')?
                        .1
                        .to_owned(),
                )
            });
            let build = concat!(env!("CARGO_PKG_VERSION"), "+", env!("QUEENS_SOURCE"));
            Origin::new(
                build,
                model.as_deref().unwrap_or(std::env::consts::ARCH),
                Duration::ZERO,
            )
        });
        Self { time, ..*HERE }
    }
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
    names.get(name.as_str()).copied().unwrap_or_else(|| {
        let name = name.leak();
        names.insert(name);
        name
    })
}
