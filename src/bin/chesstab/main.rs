//! The lookup binary. It parses the arguments, calls the library and returns an exit code.

mod arguments;
mod help;

use arguments::Command;
use chesstab::{Error, answer, cli::CommandLine, cli::streams};
use std::{env, fmt::Display, process::ExitCode};

// Linking GCC's unwinder statically avoids loading `libgcc_s` at every startup.
#[cfg(all(target_os = "linux", target_env = "gnu", not(target_feature = "crt-static")))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle,+whole-archive")]
#[expect(unsafe_code, reason = "the block declares nothing; it only links")]
unsafe extern "C" {}

const EXIT_INVALID_INPUT: u8 = 1;
const EXIT_USAGE: u8 = 2;

fn main() -> ExitCode {
    match arguments::parse_arguments(&Vec::from_iter(env::args_os().skip(1))) {
        Ok((command, command_line)) => match run_command(command, &command_line) {
            Err(error) if !error.is_closed_pipe() => report_error(EXIT_INVALID_INPUT, error),
            _ => ExitCode::SUCCESS,
        },
        Err(error) => report_error(EXIT_USAGE, error),
    }
}

fn run_command(command: Command, command_line: &CommandLine) -> Result<(), Error> {
    let output = &mut streams::open_stdout()?;
    let open_queries = || streams::open_source(command_line.input_operands());
    match command {
        Command::Print(text) => streams::write_stdout(text.as_bytes()),
        Command::Mate(army, view) => answer::mates(open_queries()?, output, army, view),
        Command::Map(army, format) => answer::map(output, army, format),
        Command::Rook { from, to, format } => {
            answer::routes(open_queries()?, output, from, to, format)
        }
        Command::Forks { lists_squares, format } => {
            let file = match command_line.input_operands() {
                Some([path]) => streams::open_file(path.as_ref())?,
                _ => streams::open_stdin()?,
            };
            answer::forks_in_file(&file, output, lists_squares, format)
        }
    }
}

fn report_error(exit_code: u8, error: impl Display) -> ExitCode {
    streams::eprint_line(format_args!("chesstab: {error}"));
    ExitCode::from(exit_code)
}
