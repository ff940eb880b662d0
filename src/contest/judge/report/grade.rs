//! Prints the result of `grade` for one source file.

use super::{
    compile::describe_compile_error, progress::clear_progress, summary::describe_first_failure,
};
use crate::check::{JsonString, Problem};
use crate::cli::streams::{eprint_line, write_stdout};
use crate::contest::judge::{error::JudgeError, suite::SuiteResult, test_result::TestStatus};
use crate::{Error, contest::language::CompileError, text::escape_control_characters};
use std::{fmt::Display, path::Path};

/// The output format of `grade`.
#[derive(Clone, Copy, Debug)]
pub enum GradeFormat {
    Text,
    Json,
}

type GradeResult = Result<Result<SuiteResult, CompileError>, JudgeError>;

/// The fields of one line of output.
struct GradeRecord {
    /// The score is `None` if the source could not be judged.
    score: Option<usize>,
    status: String,
    /// The name of the first failed test.
    test: Option<String>,
    message: Option<String>,
}

impl GradeRecord {
    fn new(problem: Problem, result: &GradeResult) -> Self {
        match result {
            Ok(Ok(suite)) => {
                let failure = suite.first_failure.as_ref();
                Self {
                    score: Some(suite.score()),
                    status: failure
                        .map_or(TestStatus::Accepted, |result| result.status())
                        .to_string(),
                    test: failure.map(|result| result.test.name()),
                    message: failure.map(|result| describe_first_failure(problem, result)),
                }
            }
            Ok(Err(compile_error)) => Self {
                score: Some(0),
                status: "compile-error".to_owned(),
                test: None,
                message: Some(describe_compile_error(compile_error)),
            },
            Err(error) => Self {
                score: None,
                status: "error".to_owned(),
                test: None,
                message: Some(error.to_string()),
            },
        }
    }
}

/// Prints the line for `path` to stdout, and the reason for a failure to stderr.
pub fn print_grade(
    problem: Problem,
    path: &Path,
    result: &GradeResult,
    format: GradeFormat,
) -> Result<(), Error> {
    clear_progress();
    let GradeRecord { score, status, test, message } = GradeRecord::new(problem, result);
    let message = message.as_deref().map(str::trim_end);
    let path = path.to_string_lossy();
    let printable_path = escape_control_characters(&path);
    let line = match format {
        GradeFormat::Text => format!("{} {status} {printable_path}\n", format_optional(score, "-")),
        GradeFormat::Json => format!(
            "{{\"source\":{},\"score\":{},\"status\":\"{status}\",\"test\":{},\"message\":{}}}\n",
            JsonString(&path),
            format_optional(score, "null"),
            format_optional(test.as_deref().map(JsonString), "null"),
            format_optional(message.map(JsonString), "null"),
        ),
    };
    write_stdout(line.as_bytes())?;
    for line in message.unwrap_or_default().lines() {
        eprint_line(format_args!("{printable_path}: {line}"));
    }
    Ok(())
}

fn format_optional(value: Option<impl Display>, placeholder: &str) -> String {
    value.map_or(placeholder.to_owned(), |value| value.to_string())
}
