//! The errors that prevent a submission from being judged.

use crate::Error;
use crate::contest::language::{BuildError, SourceError, is_bare_name};
use crate::contest::runner::RunError;
use crate::text::{Escaped, Quoted, escape_control_characters};
use std::ffi::{OsStr, OsString};
use std::{fmt, io::ErrorKind, path::PathBuf};

/// The maximum number of characters of a broken tool's output in a message.
const MAX_TOOL_OUTPUT_CHARS: usize = 300;

/// The reason why a submission has no verdict. It is never the submission's failure.
#[derive(Debug)]
pub enum JudgeError {
    Source {
        path: PathBuf,
        cause: SourceError,
    },
    Build(BuildError),
    /// The submission's executable cannot be run. A `hint` replaces the system's message.
    Run {
        executable: OsString,
        cause: RunError,
        hint: Option<String>,
    },
    /// The file of `--input` cannot be parsed.
    InvalidInput {
        path: PathBuf,
        cause: Error,
    },
    /// The file of `--input` is larger than `max_mib` MiB.
    InputTooLarge {
        path: PathBuf,
        max_mib: usize,
    },
    /// The submission failed on a file of `--input` that is outside the contest's limits.
    InputOutsideLimits(Error),
    Io(Error),
}

impl From<Error> for JudgeError {
    fn from(error: Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for JudgeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Source { path, cause } => {
                write!(f, "cannot run {}: {cause}", Quoted::from_argument(path))
            }
            Self::Build(BuildError::TemporaryDirectory(error)) => {
                write!(f, "cannot write to the temporary directory: {error}")
            }
            Self::Build(BuildError::CannotRunTool { tool, cause }) => {
                write_run_error(f, tool, cause, None)
            }
            Self::Build(BuildError::BrokenTool { tool, output }) => {
                let output = Escaped {
                    text: output.trim_ascii(),
                    max_chars: MAX_TOOL_OUTPUT_CHARS,
                    is_quoted: false,
                };
                write!(
                    f,
                    "cannot run {}: it fails even on a minimal program: {output}",
                    Quoted::from_argument(tool)
                )
            }
            Self::Run { executable, cause, hint } => {
                write_run_error(f, executable, cause, hint.as_deref())
            }
            Self::InvalidInput { path, cause } => {
                write!(f, "{}: {cause}", Quoted::from_argument(path))
            }
            Self::InputTooLarge { path, max_mib } => {
                write!(
                    f,
                    "{} is over {max_mib} MiB, the limit of --input",
                    Quoted::from_argument(path)
                )
            }
            Self::InputOutsideLimits(violation) => write!(
                f,
                "inconclusive failure: the input violates the contest's limits: {violation}"
            ),
            Self::Io(error) => error.fmt(f),
        }
    }
}

fn write_run_error(
    f: &mut fmt::Formatter<'_>,
    executable: &OsStr,
    cause: &RunError,
    hint: Option<&str>,
) -> fmt::Result {
    let reason = match (cause, hint) {
        (RunError::InputFile(error), _) => {
            return write!(f, "cannot write to the temporary directory: {error}");
        }
        (RunError::Process(_), Some(hint)) => escape_control_characters(hint),
        (RunError::Process(error), None)
            if error.kind() == ErrorKind::NotFound && is_bare_name(executable.as_ref()) =>
        {
            "executable not found in PATH".to_owned()
        }
        (RunError::Process(error), None) => error.to_string(),
    };
    write!(f, "cannot run {}: {reason}", Quoted::from_argument(executable))
}

impl std::error::Error for JudgeError {}
