//! One file a command. Each turns its flags into a library call, and the result into text.

mod check;
mod compare;
mod complete;
mod count;
mod debug;
mod explore;
mod generate;
mod grade;
mod list;
mod manual;
mod merge;
mod show;
mod solve;
mod trace;
mod tree;
mod trials;
mod verify;

use std::time::Duration;

use super::outcome::Outcome;
use super::output::Output;
use crate::Control;

#[derive(clap::Subcommand)]
pub enum Command {
    Count(count::Args),
    List(list::Args),
    Solve(solve::Args),
    Complete(complete::Args),
    Generate(generate::Args),
    Check(check::Args),
    Grade(grade::Args),
    Debug(debug::Args),
    Show(show::Args),
    Compare(compare::Args),
    Trace(trace::Args),
    Trials(trials::Args),
    Tree(tree::Args),
    Explore(explore::Args),
    Merge(merge::Args),
    Verify(verify::Args),
    Completions(manual::Completions),
    Man(manual::Man),
}

impl Command {
    pub fn timeout(&self) -> Option<Duration> {
        match self {
            Self::Count(args) => args.timeout(),
            Self::List(list::Args { timeout, .. })
            | Self::Solve(solve::Args { timeout, .. })
            | Self::Complete(complete::Args { timeout, .. })
            | Self::Generate(generate::Args { timeout, .. })
            | Self::Check(check::Args { timeout, .. })
            | Self::Grade(grade::Args { timeout, .. })
            | Self::Debug(debug::Args { timeout, .. })
            | Self::Trials(trials::Args { timeout, .. })
            | Self::Tree(tree::Args { timeout, .. })
            | Self::Show(show::Args { timeout, .. })
            | Self::Compare(compare::Args { timeout, .. })
            | Self::Trace(trace::Args { timeout, .. })
            | Self::Merge(merge::Args { timeout, .. })
            | Self::Verify(verify::Args { timeout, .. }) => timeout.duration,
            Self::Explore(_) | Self::Completions(_) | Self::Man(_) => None,
        }
    }

    /// Runs the command; `control` stops on Ctrl-C, SIGTERM and its timeout.
    pub fn run(self, control: &Control, out: &mut Output) -> Outcome {
        match self {
            Self::Count(args) => args.run(control, out),
            Self::List(args) => args.run(control, out),
            Self::Solve(args) => args.run(control, out),
            Self::Complete(args) => args.run(control, out),
            Self::Generate(args) => args.run(control, out),
            Self::Check(args) => args.run(control, out),
            Self::Grade(args) => args.run(control, out),
            Self::Trials(args) => args.run(control, out),
            Self::Tree(args) => args.run(control, out),
            Self::Debug(args) => args.run(control, out),
            Self::Show(args) => args.run(control, out),
            Self::Compare(args) => args.run(control, out),
            Self::Trace(args) => args.run(control, out),
            Self::Explore(args) => args.run(control, out),
            Self::Merge(args) => args.run(control, out),
            Self::Verify(args) => args.run(control, out),
            Self::Completions(args) => args.run(out),
            Self::Man(args) => args.run(out),
        }
    }
}
