//! Prepares a source file or a command for judging.

use super::{error::JudgeError, test_result::Judge};
use crate::check::Problem;
use crate::contest::language::{self, Build, CompileError, SourceFile, TimeLimit};
use crate::contest::runner::Program;
use std::{ffi::OsString, path::PathBuf, time::Duration};

/// The program that is judged.
#[derive(Debug)]
pub enum Submission {
    /// A source file, which is compiled and run in a temporary directory.
    Source(PathBuf),
    /// An executable and its arguments, which are run in the current directory.
    Command(Vec<OsString>),
}

impl Submission {
    /// Compiles the submission if it is a source file, and calls `operation` with its judge.
    /// `on_program` receives the programs from the language table.
    ///
    /// Termination signals may be deferred during `operation`, so it should not block on output.
    pub(super) fn with_judge<T>(
        &self,
        problem: Problem,
        explicit_limit: Option<Duration>,
        on_program: &dyn Fn(&Program),
        operation: impl FnOnce(&Judge) -> Result<T, JudgeError>,
    ) -> Result<Result<T, CompileError>, JudgeError> {
        let run_operation = |program: &Program, language| {
            let time_limit = TimeLimit { explicit: explicit_limit, language };
            operation(&Judge { problem, program, time_limit }).map(Ok)
        };
        match self {
            Self::Command(command) => run_operation(
                &Program::new(command.clone(), None),
                language::detect_command_language(command),
            ),
            Self::Source(path) => {
                let source = SourceFile::read(path)
                    .map_err(|cause| JudgeError::Source { path: path.clone(), cause })?;
                match Build::new(&source, on_program).map_err(JudgeError::Build)? {
                    Ok(build) => run_operation(&build.program, Some(source.language)),
                    Err(compile_error) => Ok(Err(compile_error)),
                }
            }
        }
    }
}
