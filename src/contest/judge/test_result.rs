//! Runs a submission on one test and determines its status.

use super::error::JudgeError;
use crate::check::{Outcome, Problem, Task, Verdict};
use crate::contest::language::{TimeLimit, get_start_hint, has_crlf_shebang};
use crate::contest::runner::{Program, RunError, RunResult, Termination};
use crate::contest::testgen::TestCase;
use std::{fmt, io::ErrorKind};

/// The exit code of `env` if it cannot find the interpreter that a shebang names.
const EXIT_NOT_FOUND: i32 = 127;

/// The status of one test. It displays as `ok`, `wrong`, `time` or `crash`.
#[derive(Clone, Copy, PartialEq)]
pub enum TestStatus {
    Accepted,
    WrongAnswer,
    TimeLimitExceeded,
    RuntimeError,
}

impl fmt::Display for TestStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Accepted => "ok",
            Self::WrongAnswer => "wrong",
            Self::TimeLimitExceeded => "time",
            Self::RuntimeError => "crash",
        })
    }
}

/// A test and the submission's result on it.
pub struct TestResult {
    pub test: TestCase,
    pub task: Task,
    pub run: RunResult,
    /// The time limit at the end of the run.
    pub time_limit: TimeLimit,
    /// The checker's verdict, if that determines the status.
    pub verdict: Option<Verdict>,
    pub is_source_submission: bool,
}

impl TestResult {
    pub fn status(&self) -> TestStatus {
        match (&self.verdict, self.run.termination) {
            (Some(Verdict { outcome: Outcome::Accepted, .. }), _) => TestStatus::Accepted,
            (Some(_), _) | (None, Termination::OutputLimitExceeded) => TestStatus::WrongAnswer,
            (None, Termination::Exited(_)) => TestStatus::RuntimeError,
            (None, Termination::TimeLimitExceeded | Termination::Idle) => {
                TestStatus::TimeLimitExceeded
            }
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.status() == TestStatus::Accepted
    }

    /// Returns the index of the first case whose count in the output is wrong.
    pub fn find_wrong_case(&self) -> Option<usize> {
        self.task.find_first_wrong_answer(&mut &*self.run.stdout)
    }
}

/// Runs one submission on tests of one problem.
pub struct Judge<'a> {
    pub problem: Problem,
    pub program: &'a Program,
    /// The time limit at the start of each run.
    pub time_limit: TimeLimit,
}

impl Judge<'_> {
    pub fn run_test(&self, test: TestCase) -> Result<TestResult, JudgeError> {
        let input = test.to_input();
        let task = Task::read(self.problem, &mut &input[..])?;
        let mut time_limit = self.time_limit;
        let run = self.run_program(&input, &mut time_limit)?;
        let verdict = match run.termination {
            _ if run.is_success() => Some(task.judge(&mut &*run.stdout)),
            Termination::TimeLimitExceeded | Termination::Idle => check_partial_output(&task, &run),
            Termination::Exited(_) | Termination::OutputLimitExceeded => None,
        };
        Ok(TestResult {
            test,
            task,
            run,
            time_limit,
            verdict,
            is_source_submission: self.is_source_submission(),
        })
    }

    /// Returns whether the program's command comes from the language table, not from the user.
    fn is_source_submission(&self) -> bool {
        self.program.directory.is_some()
    }

    fn run_program(&self, input: &[u8], limit: &mut TimeLimit) -> Result<RunResult, JudgeError> {
        let executable = &self.program.command[0];
        let cause = match self.program.run(input, limit) {
            Ok(RunResult { termination: Termination::Exited(status), .. })
                if status.code() == Some(EXIT_NOT_FOUND)
                    && has_crlf_shebang(executable.as_ref()) =>
            {
                RunError::Process(ErrorKind::NotFound.into())
            }
            Ok(run) => return Ok(run),
            Err(cause) => cause,
        };
        let (RunError::Process(error) | RunError::InputFile(error)) = &cause;
        let hint = if self.is_source_submission() {
            None
        } else {
            get_start_hint(executable, error.kind())
        };
        Err(JudgeError::Run { executable: executable.clone(), cause, hint })
    }
}

/// Returns the verdict on a wrong answer that was printed before a timeout, which is more useful
/// for debugging than the timeout.
fn check_partial_output(task: &Task, run: &RunResult) -> Option<Verdict> {
    // The last token may be truncated.
    let complete_length = run.stdout.iter().rposition(u8::is_ascii_whitespace).unwrap_or(0);
    let verdict = task.judge(&mut &run.stdout[..complete_length]);
    (verdict.outcome == Outcome::WrongAnswer).then_some(verdict)
}
