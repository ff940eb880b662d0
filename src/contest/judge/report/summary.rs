//! Prints the status of each test, the summary and the score of `try`.

use super::excerpt::{HEAD_TAIL_LINE_COUNT, format_head, format_stderr};
use super::{progress::clear_progress, reason::describe_failure};
use crate::cli::streams::{eprint_line, write_stdout};
use crate::contest::judge::suite::{SuiteResult, TestTiming};
use crate::contest::judge::test_result::TestResult;
use crate::{Error, check::Problem};

/// Prints the test's name, its status and its time in seconds to stdout.
pub fn print_test_line(result: &TestResult) -> Result<(), Error> {
    clear_progress();
    let seconds = result.run.used_time.as_secs_f64();
    write_stdout(format!("{} {} {seconds:.2}\n", result.test.name(), result.status()).as_bytes())
}

pub fn print_score(score: usize) -> Result<(), Error> {
    write_stdout(format!("score {score}\n").as_bytes())
}

/// Prints the number of passed tests, the slowest test and the first failure to stderr.
pub fn print_summary(problem: Problem, suite: &SuiteResult) {
    let SuiteResult { passed_count, test_count, .. } = *suite;
    if let Some(TestTiming { title, used_time, time_limit }) = &suite.slowest {
        let subject = if passed_count < test_count {
            format!("Passed {passed_count} of {test_count} tests; the slowest, {title},")
        } else if test_count > 1 {
            format!("Passed all {test_count} tests; the slowest, {title},")
        } else {
            format!("Passed {title}, which")
        };
        let seconds = used_time.as_secs_f64();
        eprint_line(format_args!("{subject} took {seconds:.2} s. The limit is {time_limit}."));
    }
    if let Some(TestResult { test, run, .. }) = &suite.first_pass_with_stderr {
        let head = format_head(&run.stderr, HEAD_TAIL_LINE_COUNT);
        let title = test.describe_test();
        eprint_line(format!("The program passed {title}, but wrote to stderr:\n{head}").trim_end());
    }
    if let Some(result) = &suite.first_failure {
        let hint = "Run without --all to see the input and the expected output.";
        eprint_line(format_args!("{}{hint}", describe_first_failure(problem, result)));
    }
}

/// Returns the test, the reason and the stderr of a failure, ending in a newline.
pub fn describe_first_failure(problem: Problem, result: &TestResult) -> String {
    let reason = describe_failure(problem, result);
    format!(
        "First failure, on {}: {reason}\n{}",
        result.test.describe_test(),
        format_stderr(&result.run.stderr)
    )
}
