//! The checker binary. It parses the arguments, calls the library and returns an exit code.

mod arguments;
mod help;

use arguments::Command;
use chesstab::check::{self, Outcome, Problem, Verdict, View};
use chesstab::cli::{CommandLine, UsageError, streams};
use chesstab::{Army, Error, contest};
use std::{env, ffi::OsString, fmt::Display, path::Path, process::ExitCode};

const EXIT_SUCCESS: u8 = 0;
const EXIT_UNREADABLE: u8 = 2;
const EXIT_CANNOT_RUN: u8 = 3;

fn main() -> ExitCode {
    let arguments = Vec::from_iter(env::args_os().skip(1));
    ExitCode::from(match arguments::parse_arguments(&arguments) {
        Ok(command) => {
            run_command(command).unwrap_or_else(|error| report_error(EXIT_CANNOT_RUN, error))
        }
        Err(error) => report_usage_error(&arguments, &error),
    })
}

/// Prints `error` in the format of the command that `arguments` names, and returns the exit code.
fn report_usage_error(arguments: &[OsString], error: &UsageError) -> u8 {
    if arguments.is_empty() {
        // A judge reads exit code 0 as "accepted", so this is a failure like any other.
        let usage = help::OVERVIEW_HELP.trim_end();
        return report_verdict(Verdict::failure(format!("expected a command\n\n{usage}")))
            .testlib_code();
    }
    if arguments::is_checker_invocation(arguments) {
        let message = format!("{error} (see chesstab-check --help)");
        return report_verdict(Verdict::failure(message)).testlib_code();
    }
    let name = arguments[0].display();
    let exit_code = if arguments[0] == "position" { EXIT_UNREADABLE } else { EXIT_CANNOT_RUN };
    report_error(exit_code, format_args!("{error} (see chesstab-check {name} --help)"))
}

/// Returns the exit code, or the error that prevented `command` from completing.
fn run_command(command: Command) -> Result<u8, Box<dyn std::error::Error>> {
    Ok(match command {
        Command::Print(text) => streams::write_stdout(text.as_bytes()).map(|()| EXIT_SUCCESS)?,
        Command::Lesson(lesson) => {
            streams::write_stdout(&lesson.render_questions()?).map(|()| EXIT_SUCCESS)?
        }
        Command::Testlib(problem, invocation) => {
            report_verdict(invocation.judge_submission(problem)).testlib_code()
        }
        Command::Kattis(problem, invocation) => {
            report_verdict(invocation.judge_submission(problem)).kattis_code()
        }
        Command::Position(army, view, command_line) => {
            match check_positions(army, view, &command_line) {
                Ok(worst_outcome) => worst_outcome.testlib_code(),
                Err(error) if error.is_closed_pipe() => EXIT_UNREADABLE,
                Err(error) => report_error(EXIT_UNREADABLE, error),
            }
        }
        Command::Try(command) => command.run()?.testlib_code(),
        Command::Grade(command) => command.run()?.testlib_code(),
        Command::Tests { problem, seed, directory } => {
            contest::write_tests(problem, seed, &directory)?;
            EXIT_SUCCESS
        }
        Command::Package { problem, seed, directory, checker } => {
            contest::write_package(problem, seed, &directory, checker.as_deref())?;
            EXIT_SUCCESS
        }
        Command::Validate { problem, file, is_kattis } => {
            let outcome = validate_input(problem, file.as_deref())?;
            if is_kattis { outcome.kattis_code() } else { outcome.testlib_code() }
        }
    })
}

fn check_positions(
    army: Option<Army>,
    view: View,
    command_line: &CommandLine,
) -> Result<Outcome, Error> {
    let input = streams::open_source(command_line.input_operands())?;
    check::positions(input, &mut streams::open_stdout()?, army, view)
}

/// Validates `file`, or stdin if it is `None`, and prints the first violation. Returns `Err` only
/// if the input cannot be read.
fn validate_input(problem: Problem, file: Option<&Path>) -> Result<Outcome, Error> {
    let mut input = file.map_or_else(streams::open_stdin, streams::open_file)?;
    match contest::validate(problem, &mut input) {
        Ok(()) => Ok(Outcome::Accepted),
        Err(violation @ (Error::Text { .. } | Error::Empty)) => {
            streams::eprint_line(format_args!("chesstab-check: {violation}"));
            Ok(Outcome::WrongAnswer)
        }
        Err(error) => Err(error),
    }
}

fn report_verdict(verdict: Verdict) -> Outcome {
    streams::eprint_line(&verdict);
    verdict.outcome
}

fn report_error(exit_code: u8, error: impl Display) -> u8 {
    streams::eprint_line(format_args!("chesstab-check: {error}"));
    exit_code
}
