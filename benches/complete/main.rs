//! Times `complete`, `solve` and `generate` as whole commands on one thread, and checks every
//! answer.

#[path = "../accounts/mod.rs"]
mod accounts;
mod command;
mod large;
mod plot;
mod race;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "\
cargo bench --bench complete -- [OPTION]...

  --puzzles FOLDER     race on its *.json puzzles; a verdicts.json maps their names to {\"status\": ...}. Repeatable
  --peer NAME=COMMAND  `COMMAND PUZZLE --timeout S` prints {\"status\": ..., \"seconds\": ...}. Repeatable
  --peer-timeout S     default 10; a peer that runs out counts at the time that it used
  --plot FILE          draw puzzles solved against time, as SVG
  --largest N          leave out boards larger than this; default 100000000, which needs 3 GB and 2 GB of disk";

struct Options {
    folders: Vec<PathBuf>,
    peers: Vec<race::Peer>,
    peer_timeout: f64,
    plot: Option<PathBuf>,
    largest: usize,
}

fn options() -> Result<Options> {
    let mut options = Options {
        folders: vec![],
        peers: vec![],
        peer_timeout: 10.0,
        plot: None,
        largest: usize::MAX,
    };
    let mut arguments = env::args().skip(1).filter(|argument| argument != "--bench");
    while let Some(flag) = arguments.next() {
        let value = arguments.next().ok_or(USAGE)?;
        match flag.as_str() {
            "--puzzles" => options.folders.push(value.into()),
            "--peer" => options.peers.push(race::Peer::parse(&value).ok_or(USAGE)?),
            "--peer-timeout" => options.peer_timeout = value.parse()?,
            "--plot" => options.plot = Some(value.into()),
            "--largest" => options.largest = value.parse::<f64>()? as usize,
            _ => return Err(USAGE.into()),
        }
    }
    Ok(options)
}

fn run() -> Result<()> {
    let options = options()?;
    let mut rows = Vec::new();
    for folder in &options.folders {
        rows.extend(race::run(folder, &options.peers, options.peer_timeout)?);
    }
    if let Some(path) = &options.plot {
        fs::write(
            path,
            plot::draw(
                &race::curves(&rows, &options.peers),
                rows.len(),
                options.peer_timeout,
            ),
        )?;
    }
    large::run(options.largest)
}

fn main() {
    // `cargo test --all-targets` starts this too, but without the flag.
    if env::args().any(|argument| argument == "--bench")
        && let Err(error) = run()
    {
        eprintln!("{error}");
        std::process::exit(2);
    }
}
