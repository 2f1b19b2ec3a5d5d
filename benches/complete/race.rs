//! A folder of puzzles, against general solvers.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::plot::Curve;
use crate::{Result, command};

/// Quicker answers say more about start-up than about search, so they stay out of the ratios.
const HARD_SECONDS: f64 = 0.1;

pub struct Peer {
    name: String,
    words: Vec<String>,
}

impl Peer {
    pub fn parse(text: &str) -> Option<Self> {
        let (name, command) = text.split_once('=')?;
        let words: Vec<String> = command.split_whitespace().map(String::from).collect();
        (!words.is_empty()).then(|| Self {
            name: name.into(),
            words,
        })
    }

    fn decide(&self, puzzle: &Path, timeout: f64) -> Result<(String, f64)> {
        let before = command::children_seconds();
        let mut command = Command::new(&self.words[0]);
        let output = command
            .args(&self.words[1..])
            .arg(puzzle)
            .args(["--timeout", &timeout.to_string()])
            .output()?;
        let failed = || {
            format!(
                "{} gave no verdict: {}",
                self.name,
                String::from_utf8_lossy(&output.stderr)
            )
        };
        let answer: Value = serde_json::from_slice(&output.stdout).map_err(|_| failed())?;
        let (status, seconds) = answer["status"]
            .as_str()
            .zip(answer["seconds"].as_f64())
            .ok_or_else(failed)?;
        // On a busy machine, a peer that runs out of time has had less of the processor than that.
        let used = command::children_seconds()
            .zip(before)
            .map_or(timeout, |(after, before)| after - before);
        Ok((
            status.into(),
            if status == "unknown" {
                seconds.min(used)
            } else {
                seconds
            },
        ))
    }
}

/// For us and then each peer: the seconds spent on one puzzle, and whether they were enough.
pub struct Row(Vec<(f64, bool)>);

/// Prints a table, a puzzle a line, and a summary.
pub fn run(folder: &Path, peers: &[Peer], timeout: f64) -> Result<Vec<Row>> {
    let verdicts = fs::read(folder.join("verdicts.json"))
        .map_or(Ok(Value::Null), |text| serde_json::from_slice(&text))?;
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<_>>()?;
    paths.retain(|path| {
        path.extension().is_some_and(|ending| ending == "json") && !path.ends_with("verdicts.json")
    });
    paths.sort();

    let names: String = peers
        .iter()
        .map(|peer| format!(" {} s |", peer.name))
        .collect();
    println!(
        "\n| puzzle | verdict | queens s |{names} ratio |\n|{}",
        " --- |".repeat(peers.len() + 4)
    );
    let output = tempfile::NamedTempFile::new()?;
    let mut rows = Vec::new();
    let mut ratios = Vec::new();
    let mut unconfirmed = 0;
    for path in &paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let arguments = [
            "complete",
            command::text(path)?,
            "--threads",
            "1",
            "--timeout",
            &timeout.to_string(),
        ];
        let timing = command::time(&arguments, output.path())?;
        let verdict = match timing.status {
            0 => {
                command::read_completion(output.path(), &command::read(path)?).map(|_| "solved")?
            }
            1 => "impossible",
            3 => "unknown",
            status => return Err(format!("{name}: exit status {status}").into()),
        };
        let mut times = vec![(timing.seconds, verdict != "unknown")];
        let mut opinions: Vec<String> = verdicts[&*name]["status"]
            .as_str()
            .map(String::from)
            .into_iter()
            .collect();
        for peer in peers {
            let (status, seconds) = peer.decide(path, timeout)?;
            times.push((seconds, status != "unknown"));
            opinions.extend((status != "unknown").then_some(status));
        }
        assert!(
            verdict == "unknown" || opinions.iter().all(|other| other == verdict),
            "{name}: {verdict}, {opinions:?}"
        );
        unconfirmed += usize::from(verdict == "impossible" && opinions.is_empty());

        let fastest_peer = times[1..]
            .iter()
            .map(|&(seconds, _)| seconds)
            .reduce(f64::min);
        let ratio = fastest_peer
            .filter(|&seconds| seconds > HARD_SECONDS)
            .map(|seconds| seconds / timing.seconds);
        ratios.extend(ratio);
        let cells: String = times
            .iter()
            .map(|&(seconds, decided)| {
                format!(" {}{seconds:.4} |", if decided { "" } else { "> " })
            })
            .collect();
        println!(
            "| {} | {verdict} |{cells} {} |",
            name.trim_end_matches(".json"),
            ratio.map_or(String::new(), |r| format!("{r:.0}"))
        );
        rows.push(Row(times));
    }

    let slowest = rows
        .iter()
        .map(|row| {
            if row.0[0].1 {
                row.0[0].0
            } else {
                f64::INFINITY
            }
        })
        .fold(0.0, f64::max);
    println!("\n{} puzzles; our slowest took {slowest:.3} s.", rows.len());
    println!("Verdicts of `impossible` that no record or peer confirms: {unconfirmed}.");
    ratios.sort_by(f64::total_cmp);
    if let Some(least) = ratios.first() {
        let len = ratios.len();
        let median = (ratios[(ratios.len() - 1) / 2] + ratios[ratios.len() / 2]) / 2.0;
        println!("On the {len} that take the faster peer over {HARD_SECONDS} s:");
        println!("median {median:.0} times as fast, least {least:.1}.");
    }
    Ok(rows)
}

pub fn curves<'a>(rows: &[Row], peers: &'a [Peer]) -> Vec<Curve<'a>> {
    let names = ["queens"]
        .into_iter()
        .chain(peers.iter().map(|peer| peer.name.as_str()));
    let curve = |(index, name)| {
        let mut seconds: Vec<f64> = rows
            .iter()
            .map(|row| row.0[index])
            .filter_map(|(seconds, decided): (f64, bool)| decided.then_some(seconds))
            .collect();
        seconds.sort_by(f64::total_cmp);
        Curve { name, seconds }
    };
    names.enumerate().map(curve).collect()
}
