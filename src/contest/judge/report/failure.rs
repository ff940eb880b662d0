//! Prints the full report on one failing input.

use super::excerpt::{format_head_and_tail, format_stderr, split_lines};
use super::{fork_board::explain_board, reason::describe_failure};
use crate::cli::streams::{eprint_line, write_stdout};
use crate::contest::judge::minimize::{MinimizedFailure, ShrinkStatus};
use crate::contest::judge::test_result::{TestResult, TestStatus};
use crate::contest::runner::RunResult;
use crate::contest::testgen::{self, TestCase};
use crate::{Error, answer::Format, check::Problem, diagram::ascii, text::pluralize};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

/// The maximum number of input lines that are printed to a terminal.
const MAX_TERMINAL_INPUT_LINES: usize = 40;

/// Prints which test failed, after `passed_count` tests had passed.
pub fn print_failed_test(test: &TestCase, passed_count: usize) {
    let title = test.describe_test();
    eprint_line(match passed_count {
        0 => format!("Failed {title}."),
        _ => format!("Passed {}, then failed {title}.", pluralize(passed_count, "test")),
    });
}

/// Prints the failing input to stdout, and the rest of the report to stderr.
pub fn print_failure(problem: Problem, failure: &MinimizedFailure) -> Result<(), Error> {
    print_rerun_notes(failure);
    let input = failure.result.test.to_input();
    let expected_output = testgen::solve_input(problem, &input, Format::Text)?;
    let input_result = print_input(&input);
    // An error on stderr is ignored, since stdout and the exit code still report the failure.
    let _ = write_details(&mut io::stderr().lock(), problem, failure, &expected_output);
    input_result
}

fn print_rerun_notes(failure: &MinimizedFailure) {
    let MinimizedFailure { result, original_input, .. } = failure;
    let final_input = result.test.describe_input();
    if final_input != *original_input {
        eprint_line(format_args!("Shrunk it from {original_input} to {final_input}."));
    }
    match failure.shrink_status {
        ShrinkStatus::TimedOut => eprint_line(
            "Shrinking timed out. To continue, pass the saved input as --input, and redirect\n\
            stdout to another file: the shell truncates the file that follows `>`.",
        ),
        ShrinkStatus::Completed if result.test.fork_cases().len() > 1 => {
            eprint_line("No case fails alone: check for state that is not reset between cases.");
        }
        _ => {}
    }
    if failure.is_nondeterministic {
        eprint_line(
            "A second run passed the same input: the program is not deterministic.\n\
            Check for an uninitialized variable or an out-of-bounds index.",
        );
    }
}

fn print_input(input: &[u8]) -> Result<(), Error> {
    let line_count = split_lines(input).count();
    if io::stdout().is_terminal() && line_count > MAX_TERMINAL_INPUT_LINES {
        let hint = format!("To save it, add `> {}` to the command.", find_unused_file_name());
        eprint_line(format_args!("\nThe input has {line_count} lines. {hint}"));
        return Ok(());
    }
    eprint_line("\nFailing input (on stdout):");
    write_stdout(input)
}

/// Returns a name that is safe after `>`. An existing file may be the input of this run.
fn find_unused_file_name() -> String {
    let mut name = "failing.in".to_owned();
    let mut suffix = 1;
    while Path::new(&name).exists() {
        suffix += 1;
        name = format!("failing-{suffix}.in");
    }
    name
}

fn write_details(
    out: &mut dyn Write,
    problem: Problem,
    failure: &MinimizedFailure,
    expected_output: &str,
) -> io::Result<()> {
    let result = &failure.result;
    writeln!(out, "\n{}", describe_failure(problem, result))?;
    write!(out, "{}", format_stdout(&result.run))?;
    let heading = if problem == Problem::Forks { "Expected output" } else { "A correct output" };
    write!(out, "{heading}:\n{}", format_head_and_tail(expected_output.as_bytes()))?;
    write!(out, "{}", format_stderr(&result.run.stderr))?;
    match problem {
        // A board does not explain a crash or a timeout.
        _ if result.status() != TestStatus::WrongAnswer => Ok(()),
        Problem::Forks => explain_cases(out, failure),
        _ => draw_answer(out, problem, result),
    }
}

fn format_stdout(run: &RunResult) -> String {
    if !run.stdout.is_empty() {
        format!("Actual output:\n{}", format_head_and_tail(&run.stdout))
    } else if run.is_success() {
        "Actual output: empty\n".to_owned()
    } else {
        "Actual output: empty, or never flushed\n".to_owned()
    }
}

fn explain_cases(out: &mut dyn Write, failure: &MinimizedFailure) -> io::Result<()> {
    let cases = failure.result.test.fork_cases();
    let indices = match failure.result.find_wrong_case() {
        // After complete shrinking the failure needs every case, and its cause may be in any.
        Some(index) if failure.shrink_status != ShrinkStatus::Completed => index..index + 1,
        _ => 0..cases.len(),
    };
    for index in indices {
        writeln!(out)?;
        explain_board(out, index + 1, &cases[index])?;
    }
    Ok(())
}

/// Draws the program's mate or route with its violation, or a correct one if it is malformed.
fn draw_answer(out: &mut dyn Write, problem: Problem, result: &TestResult) -> io::Result<()> {
    let Some(mut diagram) = result.task.draw_violation(&mut &*result.run.stdout) else {
        let board = testgen::solve_input(problem, &result.test.to_input(), Format::Board);
        return writeln!(out, "\nOn a board: {}", board.unwrap_or_default().trim_end());
    };
    let legend = if diagram.highlighted_squares.is_empty() { "" } else { " (x marks the error)" };
    diagram.caption = format!("\nThe program's answer{legend}");
    ascii::write_diagram(out, &diagram)
}
