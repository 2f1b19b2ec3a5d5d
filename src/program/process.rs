//! Processes that may crash, hang, print without end or leave children behind.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::messages as say;
use super::python::{BOOTSTRAP, Interpreter, sources};
use super::run::{Ending, Limits, Run, Runner, input_for};
use crate::grade::judge::error_in;
use crate::{Control, Puzzle, Result, memory};

const POLL: Duration = Duration::from_millis(5);
/// How long a program's output may go on after it has ended, as when it left a process behind.
const LAST_OUTPUT: Duration = Duration::from_millis(300);
/// So much of each end of stderr is kept.
const ERROR_BYTES: usize = 1 << 15;
/// A program may take this much memory, or half of what is free if that is less.
const MOST_MEMORY: u64 = 2 << 30;

/// A process and all that it starts. They end when this is dropped.
struct Group {
    child: Box<dyn ChildWrapper>,
    stdin: Option<ChildStdin>,
    stdout: Receiver<Vec<u8>>,
    stderr: Receiver<Vec<u8>>,
}

impl Group {
    fn start(mut command: Command) -> io::Result<Self> {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        // Otherwise Python on Windows prints in the system's old encoding.
        command
            .env("PYTHONIOENCODING", "utf-8")
            .env("PYTHONUTF8", "1");
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;
        limit_memory(child.id());
        Ok(Self {
            stdin: child.stdin().take(),
            stdout: pieces(child.stdout().take()),
            stderr: errors(child.stderr().take()),
            child,
        })
    }

    /// Ends the processes, and returns what they wrote to stderr.
    fn last_words(&mut self) -> String {
        let _ = self.child.start_kill();
        String::from_utf8_lossy(&self.stderr.recv_timeout(LAST_OUTPUT).unwrap_or_default())
            .into_owned()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.child.start_kill();
        let _ = self.child.wait();
    }
}

/// The limit is on data, and not on addresses, of which Java and Go reserve far more than they use.
#[cfg(target_os = "linux")]
fn limit_memory(process: u32) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let bytes = Some(memory::free().map_or(MOST_MEMORY, |free| {
        MOST_MEMORY.min(free / 2).max(MOST_MEMORY / 8)
    }));
    let _ = prlimit(
        Pid::from_raw(process as i32),
        Resource::Data,
        Rlimit {
            current: bytes,
            maximum: bytes,
        },
    );
}

#[cfg(not(target_os = "linux"))]
fn limit_memory(_: u32) {
    let _ = MOST_MEMORY;
}

/// These threads only copy bytes.
fn in_background(work: impl FnOnce() + Send + 'static) {
    let _ = thread::Builder::new().stack_size(1 << 17).spawn(work);
}

fn pieces(stream: Option<impl Read + Send + 'static>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::sync_channel(16);
    in_background(move || {
        let Some(mut stream) = stream else { return };
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = stream.read(&mut buffer) {
            if sender.send(buffer[..length].to_vec()).is_err() {
                return;
            }
        }
    });
    receiver
}

/// Gives the start and the end of a stream, once it has ended.
fn errors(stream: Option<impl Read + Send + 'static>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    in_background(move || {
        let Some(mut stream) = stream else { return };
        let mut kept = Vec::new();
        let mut buffer = [0; 1 << 12];
        while let Ok(length @ 1..) = stream.read(&mut buffer) {
            kept.extend(&buffer[..length]);
            if kept.len() > 3 * ERROR_BYTES {
                kept.drain(ERROR_BYTES..2 * ERROR_BYTES);
            }
        }
        let _ = sender.send(kept);
    });
    receiver
}

/// A command, which gets its task on stdin, or in place of `{n}`. No shell is involved.
pub struct CommandLine<'a> {
    pub words: &'a [OsString],
}

impl Runner for CommandLine<'_> {
    fn run(&mut self, task: &Puzzle, limits: Limits, control: &Control) -> Result<Run> {
        let input = input_for(task);
        let words = Vec::from_iter(
            self.words
                .iter()
                .map(|word| filled(word, "{n}", input.as_ref())),
        );
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        let cannot_run =
            |error: io::Error| say::cannot_run(format!("{:?}", words[0]), error.to_string());
        let started = Instant::now();
        let mut group = Group::start(command).map_err(cannot_run)?;
        if let Some(mut stdin) = group.stdin.take().filter(|_| words == self.words) {
            in_background(move || drop(writeln!(stdin, "{input}")));
        }
        let mut printed = Vec::new();
        let mut ended_at = None;
        let ending = loop {
            control.check()?;
            let piece = group.stdout.recv_timeout(POLL);
            if let Ok(piece) = &piece {
                if (printed.len() + piece.len()) as u64 > limits.printed_bytes
                    || printed.try_reserve(piece.len()).is_err()
                {
                    break Ending::Flood;
                }
                printed.extend(piece);
            }
            let is_closed = piece == Err(RecvTimeoutError::Disconnected);
            // The first process may have ended while others of its group go on.
            match group.child.inner_mut().try_wait().map_err(cannot_run)? {
                Some(status)
                    if is_closed
                        || ended_at.get_or_insert_with(Instant::now).elapsed() > LAST_OUTPUT
                            && piece.is_err() =>
                {
                    break ending_of(status, &group.last_words());
                }
                _ if started.elapsed() > limits.time => break Ending::Hang,
                _ if is_closed => thread::sleep(POLL / 10),
                _ => {}
            }
        };
        if ending == Ending::Flood {
            printed.clear();
        }
        let answer = String::from_utf8(printed)
            .unwrap_or_else(|bytes| String::from_utf8_lossy(bytes.as_bytes()).into_owned());
        Ok(Run {
            answer,
            ending,
            seconds: started.elapsed().as_secs_f64(),
            ..Run::default()
        })
    }
}

/// A word of a command with something in the place of each `placeholder`.
pub fn filled(word: &OsStr, placeholder: &str, value: &OsStr) -> OsString {
    let Some(text) = word.to_str() else {
        return word.into();
    };
    let pieces = text.split(placeholder).map(OsStr::new);
    itertools::Itertools::intersperse(pieces, value).collect()
}

fn ending_of(status: ExitStatus, errors: &str) -> Ending {
    const LONGEST: usize = 300;
    let shortened = |line: &str| line.trim().chars().take(LONGEST).collect::<String>();
    let first_line = shortened(
        errors
            .lines()
            .find(|line| !line.trim().is_empty())
            .unwrap_or_default(),
    );
    match error_in(errors) {
        _ if status.success() => Ending::Normal,
        Some(error)
            if error.starts_with("EOFError") || error.contains("NoSuchElementException") =>
        {
            Ending::Question {
                prompt: String::new(),
            }
        }
        Some(error)
            if errors.contains("argv[1]")
                || error.contains("Index 0 out of bounds for length 0") =>
        {
            Ending::Status {
                status: status.to_string(),
                said: format!("no argument: {}", shortened(error)),
            }
        }
        Some(error) => Ending::Crash {
            error: shortened(error),
        },
        // A signal ended it.
        None if status.code().is_none() => Ending::Crash {
            error: format!("{status} {first_line}").trim().into(),
        },
        None => Ending::Status {
            status: status.to_string(),
            said: first_line,
        },
    }
}

/// The machine's Python, in a process that is started again whenever it had to be ended.
pub struct Python {
    /// By default `QUEENS_PYTHON`, or the first of the usual names that works.
    executable: Option<OsString>,
    /// Where it runs.
    folder: PathBuf,
    group: Option<Group>,
}

impl Python {
    pub fn new(executable: Option<&OsStr>, folder: &Path) -> Self {
        let executable = executable
            .map(OsString::from)
            .or_else(|| std::env::var_os("QUEENS_PYTHON"));
        Self {
            executable,
            folder: folder.into(),
            group: None,
        }
    }

    fn start(&mut self, control: &Control) -> Result<Group> {
        let usual = ["python3", "python", "py"].map(OsString::from).to_vec();
        for name in self.executable.clone().map_or(usual, |name| vec![name]) {
            let mut command = Command::new(&name);
            // A fixed seed makes the order of a set the same in each run.
            command
                .args(["-B", "-c", BOOTSTRAP])
                .current_dir(&self.folder)
                .env("PYTHONHASHSEED", "0")
                .env("MPLBACKEND", "Agg");
            let Ok(mut group) = Group::start(command) else {
                continue;
            };
            if exchange(&mut group, &sources(), super::python::OWN_WORK, control)?.is_ok() {
                self.executable = Some(name);
                return Ok(group);
            }
        }
        say::no_python().refuse()
    }
}

impl Interpreter for Python {
    fn ask(
        &mut self,
        request: &str,
        patience: Duration,
        control: &Control,
    ) -> Result<Result<String, Ending>> {
        let mut group = match self.group.take() {
            Some(group) => group,
            None => self.start(control)?,
        };
        let reply = exchange(&mut group, request, patience, control)?;
        self.group = reply.is_ok().then_some(group);
        Ok(reply)
    }
}

/// Sends a line, and waits for one.
fn exchange(
    group: &mut Group,
    line: &str,
    patience: Duration,
    control: &Control,
) -> Result<Result<String, Ending>> {
    let started = Instant::now();
    // If this fails, the process has ended, which the wait below finds.
    let _ = group
        .stdin
        .as_mut()
        .map(|stdin| stdin.write_all(format!("{line}\n").as_bytes()));
    let mut reply = Vec::new();
    while !reply.ends_with(b"\n") {
        control.check()?;
        match group.stdout.recv_timeout(POLL) {
            Ok(piece) => {
                memory::reserve("the program's output", &mut reply, piece.len())?;
                reply.extend(piece);
            }
            Err(RecvTimeoutError::Timeout) if started.elapsed() > patience => {
                return Ok(Err(Ending::Hang));
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                let errors = group.last_words();
                let error = error_in(&errors)
                    .unwrap_or("Python itself ended")
                    .to_owned();
                return Ok(Err(Ending::Crash { error }));
            }
        }
    }
    Ok(Ok(String::from_utf8_lossy(&reply).into_owned()))
}
