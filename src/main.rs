//! The `queens` command.

fn main() -> std::process::ExitCode {
    queens::cli::run(wild::args_os()).into()
}
