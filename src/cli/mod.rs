//! The command line. It is public only so that the binary and the Python package can start it.

mod board_argument;
mod board_input;
mod board_output;
mod commands;
mod deadline;
mod flags;
mod outcome;
mod output;
mod progress;
mod prompt;
mod tasks;

use std::ffi::OsString;
use std::io::Write;

use clap::Parser;

use self::commands::Command;
use self::outcome::{Answer, Failure, Outcome};
use self::output::{Output, note};

const EXAMPLES: &str = "\
Examples:
  queens count 16                              how many solutions there are
  queens list 6                                all of them
  queens complete \"[-1,4,-1,-1,-1,-1,-1,0]\"    finish a partial board
  queens solve 8 | queens show -               draw a solution
  queens grade mine.py                         is my program right?
  queens debug mine.py                         where does it go wrong?
  queens compare 8                             what each method costs

A board is a list: index = column, value = row, both from 0; -1 is an empty column.

Exit status: 0 done, 1 the answer is no, 2 bad input or unclear, 3 out of time or stuck, 130 or 143 stopped by a signal.";

/// Put n queens on an n by n board so that none shares a row, column or diagonal
#[derive(Parser)]
#[command(name = "queens", bin_name = "queens", version, after_help = EXAMPLES, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// Runs the command that `arguments` name, the program's own name first, and returns its exit
/// status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let arguments = Vec::from_iter(arguments);
    let command = match Cli::try_parse_from(&arguments) {
        Ok(cli) => cli.command,
        Err(error) if error.use_stderr() => return refuse(&error, &arguments),
        Err(help) => {
            return exit_status(
                help.print().map(|()| Answer::Yes).map_err(Failure::from),
                Answer::Yes,
            );
        }
    };
    let control = deadline::start(command.timeout());
    let mut out = Output::new(&control);
    let outcome = command.run(&control, &mut out);
    let last_words = deadline::take_last_words();
    if let Err(Failure::Stopped) = outcome {
        let _ = out.whole(|out| out.write_all(last_words.as_bytes()));
    }
    let worst = outcome
        .as_ref()
        .map_or(out.worst(), |&answer| answer.max(out.worst()));
    let flushed = out.finish();
    exit_status(outcome.and_then(|_| flushed.map(|()| worst)), worst)
}

fn refuse(error: &clap::Error, arguments: &[OsString]) -> u8 {
    // The message quotes the bad value, which must not reach a terminal raw.
    let has_control = |argument: &OsString| argument.to_string_lossy().contains(char::is_control);
    if arguments.iter().any(has_control) {
        note!("{}", error.to_string().trim_end());
    } else {
        let _ = error.print();
    }
    2
}

/// A reader that has seen enough changes nothing: the status is then the `worst` answer so far.
fn exit_status(outcome: Outcome, worst: Answer) -> u8 {
    match outcome {
        Ok(Answer::Yes) => 0,
        Ok(Answer::No) => 1,
        Ok(Answer::Refused) => 2,
        Err(Failure::ClosedPipe) => exit_status(Ok(worst), worst),
        Err(Failure::Usage(message)) => {
            note!("error: {message}");
            2
        }
        Ok(Answer::Unknown) => 3,
        Err(Failure::Stopped) => deadline::stopped_status(),
    }
}
