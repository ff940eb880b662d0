//! Prints the commands from the language table, and compile errors.

use super::excerpt::{HEAD_TAIL_LINE_COUNT, format_head};
use crate::cli::streams::eprint_line;
use crate::contest::language::{COMPILE_TIMEOUT, CompileError, format_command};
use crate::contest::runner::{MAX_STDOUT_BYTES, Program, Termination};
use crate::text::escape_control_characters;

/// Prints the environment variables and the command of `program`, in the style of `sh -x`.
pub fn print_command(program: &Program) {
    let variables = String::from_iter(
        program.environment.iter().map(|(name, value)| format!("{name}={value} ")),
    );
    let command = escape_control_characters(&format_command(&program.command));
    eprint_line(format_args!("+ {variables}{command}"));
}

pub fn print_compile_error(error: &CompileError) {
    eprint_line(describe_compile_error(error).trim_end());
}

/// Returns how the compiler terminated, followed by the start of its message.
pub fn describe_compile_error(CompileError(run): &CompileError) -> String {
    let reason = match run.termination {
        Termination::Exited(status) => format!("the compiler failed with {status}"),
        Termination::TimeLimitExceeded | Termination::Idle => {
            format!("the compiler's timeout of {} s was exceeded", COMPILE_TIMEOUT.as_secs())
        }
        Termination::OutputLimitExceeded => {
            format!("the compiler printed over {MAX_STDOUT_BYTES} bytes")
        }
    };
    let message = [&run.stderr[..], &run.stdout].concat();
    format!("compile error: {reason}\n{}", format_head(&message, 2 * HEAD_TAIL_LINE_COUNT))
}
