//! Shell completions and the man page, both made from the flags.

use std::io::Write;

use clap::CommandFactory;
use clap_mangen::roff::{Roff, roman};

use crate::cli::Cli;
use crate::cli::outcome::{Answer, Outcome};
use crate::cli::output::Output;

/// Print a script that completes commands and flags in a shell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  queens completions bash > ~/.local/share/bash-completion/completions/queens
  queens completions fish > ~/.config/fish/completions/queens.fish")]
pub struct Completions {
    /// The shell to complete in
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, out: &mut Output) -> Outcome {
        // `generate` panics where it cannot write, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "queens", &mut script);
        out.write_all(&script)?;
        Ok(Answer::Yes)
    }
}

/// Print the man page
#[derive(clap::Args)]
#[command(after_help = "Examples:
  queens man | man -l -
  queens man > ~/.local/share/man/man1/queens.1")]
pub struct Man {}

impl Man {
    /// Writes one page for all commands, so that there is one file to install.
    pub fn run(self, out: &mut Output) -> Outcome {
        let mut program = Cli::command().disable_help_subcommand(true).term_width(80);
        program.build();
        let page = clap_mangen::Man::new(program.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        let mut roff = Roff::new();
        verbatim(
            roff.control("SH", ["DESCRIPTION"]),
            &program.render_help().to_string(),
        );
        for command in program.get_subcommands_mut() {
            let heading = format!("QUEENS {}", command.get_name().to_uppercase());
            verbatim(
                roff.control("SH", [heading.as_str()]),
                &command.render_long_help().to_string(),
            );
        }
        roff.to_writer(out)?;
        Ok(Answer::Yes)
    }
}

fn verbatim(roff: &mut Roff, text: &str) {
    roff.control("nf", [])
        .text([roman(text.trim_end())])
        .control("fi", []);
}
