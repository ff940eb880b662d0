//! Describes why a test failed, with a hint on the usual cause.

use crate::answer::Format;
use crate::check::{Outcome, Problem};
use crate::contest::judge::test_result::{TestResult, TestStatus};
use crate::contest::runner::{
    Limit, MAX_STDOUT_BYTES, STACK_BYTES, Termination, WALL_TIMEOUT_FACTOR,
};
use crate::contest::{subtasks::Subtask, sys, testgen};
use crate::text::pluralize;
use std::process::ExitStatus;

/// The exit codes of a process that Windows terminates.
const STATUS_ACCESS_VIOLATION: i32 = 0xc000_0005_u32.cast_signed();
const STATUS_STACK_OVERFLOW: i32 = 0xc000_00fd_u32.cast_signed();
/// The names and numbers of the signals for an invalid memory access.
const MEMORY_SIGNALS: [(&str, i32); 2] =
    [("SIGSEGV", 11), ("SIGBUS", if cfg!(target_os = "linux") { 7 } else { 10 })];

/// Returns the reason for a failed test, followed by any hints, each on its own line.
pub fn describe_failure(problem: Problem, result: &TestResult) -> String {
    let mut lines = vec![match (&result.verdict, result.run.termination) {
        (Some(verdict), Termination::Exited(_)) => verdict.to_string(),
        (Some(verdict), _) => format!("{verdict}\nThe program also timed out."),
        (None, Termination::Exited(status)) => describe_crash(status),
        (None, Termination::TimeLimitExceeded | Termination::Idle) => describe_timeout(result),
        (None, Termination::OutputLimitExceeded) => {
            format!("output limit: the program printed over {MAX_STDOUT_BYTES} bytes")
        }
    }];
    lines.extend(describe_extra_tokens(problem, result));
    if result.status() == TestStatus::RuntimeError
        && result.task.judge(&mut &*result.run.stdout).outcome == Outcome::Accepted
    {
        lines.push("The output is correct, but the program must also exit with code 0.".to_owned());
    }
    if result.run.is_input_unread {
        lines.push(describe_unread_input(result));
    }
    lines.join("\n")
}

fn describe_crash(status: ExitStatus) -> String {
    let hint = match status.code() {
        Some(STATUS_ACCESS_VIOLATION) => {
            ", an access violation\nThe usual causes are an out-of-bounds index and an invalid pointer."
                .to_owned()
        }
        Some(STATUS_STACK_OVERFLOW) => format!(
            ", a stack overflow\nThe causes are infinite recursion and large local arrays. For a \
            judge's stack size, link with\n\"-Wl,--stack={STACK_BYTES}\" under MinGW, or with \
            /STACK:{STACK_BYTES} under MSVC."
        ),
        _ => describe_memory_signal(status).unwrap_or_default(),
    };
    format!("run-time error: {status}{hint}")
}

/// Returns `None` unless `status` shows a signal for an invalid memory access.
fn describe_memory_signal(status: ExitStatus) -> Option<String> {
    let signal = get_signal(status)?;
    let (name, _) = MEMORY_SIGNALS.into_iter().find(|&(_, number)| number == signal)?;
    let stack_mib = sys::get_max_stack_bytes().map(|max_bytes| max_bytes.min(STACK_BYTES) >> 20);
    let stack_size = stack_mib.map(|mib| format!(" of {mib} MiB")).unwrap_or_default();
    Some(format!(
        "\nThe usual causes of {name} are an out-of-bounds index, an invalid pointer, and an \
        overflow of the\nstack{stack_size}, from infinite recursion or large local arrays."
    ))
}

/// Returns the signal that terminated the process. A shell reports its child's signal as an exit
/// code of 128 plus the signal's number.
fn get_signal(status: ExitStatus) -> Option<i32> {
    cfg_select! {
        unix => std::os::unix::process::ExitStatusExt::signal(&status).or_else(|| Some(status.code()? - 128)),
        _ => {
            let _ = status;
            None
        }
    }
}

fn describe_timeout(result: &TestResult) -> String {
    let TestResult { test, run, time_limit, is_source_submission, .. } = result;
    let clock = if time_limit.is_cpu_time() { "CPU" } else { "wall-clock" };
    let used_time = format!("{:.2} s of {clock} time", run.used_time.as_secs_f64());
    let mut text = if run.termination == Termination::Idle {
        let timeout = time_limit.wall_timeout().as_secs_f64();
        format!(
            "idle: wall-clock timeout of {timeout} s ({WALL_TIMEOUT_FACTOR} x the time limit) \
            exceeded, after {used_time}"
        )
    } else {
        format!("time limit: exceeded, with {used_time}")
    };
    text += &format!("\nThe limit is {time_limit}; --time-limit changes it.");
    text +=
        &format!("\nThe input is {}, in {} bytes.", test.describe_input(), test.to_input().len());
    // A search can take hours on the few bytes of a `mate` or `rook` input, but not on small boards.
    if test.subtask() == Some(Subtask::SmallBoards) {
        text += "\nThat size cannot explain the timeout: check for an infinite loop or a blocking read.";
        if !is_source_submission {
            text += "\nA build step in the command counts against the limit too.";
        }
    }
    text
}

/// Returns a hint if the output is malformed and has more tokens than a correct answer.
fn describe_extra_tokens(problem: Problem, result: &TestResult) -> Option<String> {
    result.verdict.as_ref().filter(|verdict| verdict.outcome == Outcome::WrongFormat)?;
    let expected_output =
        testgen::solve_input(problem, &result.test.to_input(), Format::Text).ok()?;
    let expected_count = expected_output.split_ascii_whitespace().count();
    let actual_count = String::from_utf8_lossy(&result.run.stdout).split_ascii_whitespace().count();
    (actual_count > expected_count).then(|| {
        format!(
            "The output has {}, and a correct answer has {expected_count}.\n\
            Write debug output to stderr.",
            pluralize(actual_count, "token")
        )
    })
}

fn describe_unread_input(result: &TestResult) -> String {
    let TestResult { run, time_limit, is_source_submission, .. } = result;
    let mut text = "The program seems not to have read its input, which is on stdin.".to_owned();
    // A program that exits with an error message, such as a syntax error, names the cause itself.
    let has_crashed = matches!(run.termination, Termination::Exited(status) if !status.success());
    let has_message = !run.stdout.trim_ascii().is_empty() || !run.stderr.trim_ascii().is_empty();
    // The commands of the language table already define `ONLINE_JUDGE`.
    let may_lack_online_judge = !is_source_submission
        && time_limit.language.is_none_or(|language| language.has_online_judge);
    if may_lack_online_judge && !(has_crashed && has_message) {
        text += "\nMany templates open input.txt unless they are compiled with -DONLINE_JUDGE.";
    }
    text
}
