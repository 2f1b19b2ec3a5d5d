//! Results for stdout, and notes for stderr.

use std::cell::RefCell;
use std::fmt;
use std::io::{self, IsTerminal, Read, Write};
use std::rc::Rc;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::outcome::{Answer, Outcome};
use super::{deadline, progress};
use crate::Control;

/// What a pipe holds on Linux.
const BUFFER_BYTES: usize = 1 << 16;
/// A result that is slow in coming goes out at once, rather than wait for the buffer to fill.
const PATIENCE: Duration = Duration::from_millis(50);

/// Prints a line on stderr, clear of the progress bar. Unlike `eprintln!`, it never panics.
macro_rules! note {
    ($($arguments:tt)*) => { $crate::cli::progress::write_note(format_args!($($arguments)*)) };
}
pub(super) use note;

/// Buffered stdout. It writes whole results where it can, so that a signal does not leave half a
/// board.
pub struct Output {
    buffer: Rc<RefCell<Vec<u8>>>,
    flushed_at: Instant,
    results: u64,
    /// Cuts a long result short, unless it is to be printed whole.
    control: Option<Control>,
    worst: Answer,
    refusals: usize,
}

impl Output {
    pub fn new(control: &Control) -> Self {
        let control = Some(control.clone());
        Self {
            buffer: Rc::default(),
            flushed_at: Instant::now(),
            results: 0,
            control,
            worst: Answer::Yes,
            refusals: 0,
        }
    }

    /// Whether stdout takes colour: it is a terminal, and `NO_COLOR` is not set.
    pub fn has_colour(&self) -> bool {
        io::stdout().is_terminal()
            && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
    }

    /// Keeps an answer for the exit status. Call it before printing, which fails once the reader is
    /// gone.
    pub fn record(&mut self, answer: Answer) -> Answer {
        self.worst = self.worst.max(answer);
        self.refusals += usize::from(answer == Answer::Refused);
        answer
    }

    /// How many of the input's boards were bad.
    pub fn refusals(&self) -> usize {
        self.refusals
    }

    pub fn worst(&self) -> Answer {
        self.worst
    }

    /// Prints a one-line result at once.
    pub fn line(&mut self, text: impl fmt::Display) -> io::Result<()> {
        writeln!(self, "{text}")?;
        self.flush()
    }

    /// Prints an answer as one line of JSON, at once.
    pub fn json_line(&mut self, answer: &impl Serialize) -> io::Result<()> {
        self.json_result(answer)?;
        self.flush()
    }

    /// Prints one of many answers as a line of JSON.
    pub fn json_result(&mut self, answer: &impl Serialize) -> io::Result<()> {
        crate::notation::Compact::write(answer, self)?;
        self.write_all(b"\n")?;
        self.end_result()
    }

    /// Prints on stderr, after the results so far.
    pub fn say(&mut self, text: impl fmt::Display) -> io::Result<()> {
        let flushed = self.flush();
        note!("{text}");
        flushed
    }

    /// Prints a result that was found in time to its end, even if the time runs out meanwhile.
    pub fn whole<T>(&mut self, print: impl FnOnce(&mut Self) -> T) -> T {
        let control = self.control.take();
        let printed = print(self);
        self.control = control;
        printed
    }

    /// Marks the end of one result in a stream of many.
    #[inline]
    pub fn end_result(&mut self) -> io::Result<()> {
        self.results += 1;
        // Reading the clock costs as much as formatting a board, so fast streams do it seldom.
        let look_at_clock = self.results < 4096 || self.results.is_multiple_of(64);
        if self.buffer.borrow().len() >= BUFFER_BYTES / 2
            || look_at_clock && self.flushed_at.elapsed() > PATIENCE
        {
            self.flush()?;
        }
        Ok(())
    }

    /// Standard input, which sends out the results so far whenever it may have to wait for more.
    pub fn stdin(&self) -> impl Read + use<> {
        Stdin(Rc::clone(&self.buffer))
    }

    pub fn finish(mut self) -> Outcome<()> {
        Ok(self.flush()?)
    }

    #[cold]
    fn make_room(&mut self) -> io::Result<()> {
        match self.control.as_ref().is_some_and(Control::is_stopped) {
            true => Err(io::ErrorKind::TimedOut.into()),
            false => self.flush(),
        }
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.buffer.borrow().len() >= BUFFER_BYTES {
            self.make_room()?;
        }
        self.buffer.borrow_mut().extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let sent = send(&mut self.buffer.borrow_mut());
        self.flushed_at = Instant::now();
        if self.control.is_none() {
            deadline::mark_write();
        }
        sent
    }
}

fn send(buffer: &mut Vec<u8>) -> io::Result<()> {
    let is_terminal = !buffer.is_empty() && io::stdout().is_terminal();
    let mut stdout: Box<dyn Write> = match is_terminal {
        // This has the classic console of Windows show colours, and not their escapes.
        true => Box::new(anstream::AutoStream::always(io::stdout().lock())),
        false => Box::new(io::stdout().lock()),
    };
    let mut write = || stdout.write_all(buffer).and_then(|()| stdout.flush());
    let written = if is_terminal {
        progress::suspend(write)
    } else {
        write()
    };
    written.inspect(|()| buffer.clear())
}

struct Stdin(Rc<RefCell<Vec<u8>>>);

impl Read for Stdin {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        // What cannot be sent stays, so the next write meets the same error.
        let _ = send(&mut self.0.borrow_mut());
        io::stdin().read(bytes)
    }
}
