//! Runs a learner's program, which may crash, hang or never stop printing.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use crate::Control;
use crate::cli::outcome::{Failure, Outcome};
use crate::request::{format_bytes, format_duration};

const POLL: Duration = Duration::from_millis(2);
/// How long a program's output may go on after it has ended, as when it left a process behind.
const LAST_OUTPUT: Duration = Duration::from_secs(1);
const ERROR_BYTES: usize = 1 << 16;
const ERROR_LINES: usize = 6;

pub struct Program<'a> {
    pub words: &'a [OsString],
    pub patience: Duration,
}

/// How a run went wrong: `crash`, `hang` or `flood`, and a sentence.
pub struct Mishap(pub &'static str, pub String);

impl Program<'_> {
    /// What it prints for this input, which goes to stdin unless a word has `{n}` for it. No shell is involved.
    pub fn run(
        &self,
        input: &str,
        most_bytes: u64,
        control: &Control,
    ) -> Outcome<Result<Vec<u8>, Mishap>> {
        let filled = |word: &OsString| {
            word.to_str()
                .map_or_else(|| word.clone(), |text| text.replace("{n}", input).into())
        };
        let words = Vec::from_iter(self.words.iter().map(filled));
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let cannot_run =
            |error: io::Error| Failure::Usage(format!("cannot run {:?}: {error}", words[0]));
        let mut child = Ended(command.spawn().map_err(cannot_run)?);
        let (stdin, line) = (
            child.0.stdin.take().filter(|_| words == self.words),
            format!("{input}\n"),
        );
        thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(line.as_bytes())));
        let (stdout, stderr) = (pieces(child.0.stdout.take()), pieces(child.0.stderr.take()));
        let (started, mut printed, mut errors, mut ended) =
            (Instant::now(), Vec::new(), Vec::new(), None);
        let status = loop {
            control.check()?;
            let is_closed = stdout.recv_timeout(POLL).map(|piece| printed.extend(piece))
                == Err(mpsc::RecvTimeoutError::Disconnected);
            errors.extend(stderr.try_iter().take(16).flatten());
            errors.drain(..errors.len().saturating_sub(ERROR_BYTES));
            match child.0.try_wait().map_err(cannot_run)? {
                _ if printed.len() as u64 > most_bytes => {
                    return Ok(Err(Mishap(
                        "flood",
                        format!(
                            "the program floods its output: it printed over {}, and was stopped",
                            format_bytes(most_bytes)
                        ),
                    )));
                }
                Some(status)
                    if is_closed
                        || ended.get_or_insert_with(Instant::now).elapsed() > LAST_OUTPUT =>
                {
                    break status;
                }
                None if started.elapsed() > self.patience => {
                    let time = format_duration(self.patience.as_secs_f64());
                    return Ok(Err(Mishap(
                        "hang",
                        format!(
                            "the program hangs, or is too slow: it was stopped after {time}; --timeout-each allows more"
                        ),
                    )));
                }
                _ if is_closed => thread::sleep(POLL),
                _ => {}
            }
        };
        if status.success() {
            return Ok(Ok(printed));
        }
        errors.extend(
            std::iter::from_fn(|| stderr.recv_timeout(50 * POLL).ok())
                .take(16)
                .flatten(),
        );
        Ok(Err(Mishap(
            "crash",
            format!("the program crashed, with {status}{}", last_lines(&errors)),
        )))
    }
}

/// A process that ends when this is dropped.
struct Ended(Child);

impl Drop for Ended {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn pieces(stream: Option<impl Read + Send + 'static>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::sync_channel(16);
    thread::spawn(move || {
        let (mut stream, mut buffer) = (stream?, vec![0; 1 << 16]);
        while let Ok(len @ 1..) = stream.read(&mut buffer) {
            sender.send(buffer[..len].to_vec()).ok()?;
        }
        Some(())
    });
    receiver
}

/// With nothing in them that a terminal would obey.
fn last_lines(errors: &[u8]) -> String {
    let text = String::from_utf8_lossy(errors);
    let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    let shown = |line: &&str| {
        format!(
            "\n  {}",
            line.chars()
                .filter(|c| !c.is_control())
                .take(200)
                .collect::<String>()
        )
    };
    lines[lines.len().saturating_sub(ERROR_LINES)..]
        .iter()
        .map(shown)
        .collect()
}
