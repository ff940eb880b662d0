//! `chesstab-check try`: runs a submission until its first failure, or on all tests for a score.

use super::minimize::{MinimizedFailure, minimize_failure};
use super::suite::{FailurePolicy, SuiteResult, TestEvent, run_suite};
use super::{error::JudgeError, report, submission::Submission};
use super::{test_result::Judge, user_input::read_tests};
use crate::check::{Outcome, Problem};
use crate::contest::testgen::{TestCases, generate_tests};
use crate::contest::validate::validate;
use std::{path::PathBuf, time::Duration};

/// The arguments of `try`.
#[derive(Debug)]
pub struct TryCommand {
    pub problem: Problem,
    pub submission: Submission,
    pub seed: u64,
    pub mode: TryMode,
    pub time_limit: Option<Duration>,
}

/// Selects the tests that `try` runs.
#[derive(Debug, PartialEq)]
pub enum TryMode {
    UntilFailure,
    AllTests,
    /// Only the input in this file.
    InputFile(PathBuf),
}

enum TryResult {
    /// Every test was run.
    Completed(Box<SuiteResult>),
    /// The run stopped at this failure.
    Failed(Box<MinimizedFailure>),
}

impl TryCommand {
    /// Prints the failing input or the test statuses to stdout, and everything else to stderr.
    pub fn run(&self) -> Result<Outcome, JudgeError> {
        let tests = match &self.mode {
            TryMode::InputFile(path) => read_tests(self.problem, path)?,
            _ => generate_tests(self.problem, self.seed),
        };
        let result = self.submission.with_judge(
            self.problem,
            self.time_limit,
            &report::print_command,
            |judge| {
                let result = self.run_tests(judge, tests);
                report::clear_progress();
                result
            },
        )?;
        let (score, outcome) = match result {
            Ok(TryResult::Completed(suite)) => {
                report::print_summary(self.problem, &suite);
                let has_passed = suite.first_failure.is_none();
                (suite.score(), if has_passed { Outcome::Accepted } else { Outcome::WrongAnswer })
            }
            Ok(TryResult::Failed(failure)) => {
                // The failure is reported even if the submission can no longer be run.
                report::print_failure(self.problem, &failure)?;
                return failure.error.map_or(Ok(Outcome::WrongAnswer), Err);
            }
            Err(compile_error) => {
                report::print_compile_error(&compile_error);
                (0, Outcome::WrongAnswer)
            }
        };
        if self.mode == TryMode::AllTests {
            report::print_score(score)?;
        }
        Ok(outcome)
    }

    fn run_tests(&self, judge: &Judge, tests: TestCases) -> Result<TryResult, JudgeError> {
        let runs_all = self.mode == TryMode::AllTests;
        let policy = if runs_all { FailurePolicy::Continue } else { FailurePolicy::Stop };
        let mut suite = run_suite(judge, tests, policy, &mut |event| {
            match event {
                TestEvent::Started(test) => report::show_test_progress(test),
                TestEvent::Finished(result) if runs_all => report::print_test_line(result)?,
                TestEvent::Finished(_) => {}
            }
            Ok(())
        })?;
        let Some(result) = suite.first_failure.take_if(|_| !runs_all) else {
            return Ok(TryResult::Completed(suite.into()));
        };
        if let TryMode::InputFile(_) = self.mode {
            validate(self.problem, &mut &result.test.to_input()[..])
                .map_err(JudgeError::InputOutsideLimits)?;
        }
        report::print_failed_test(&result.test, suite.passed_count);
        Ok(TryResult::Failed(minimize_failure(judge, result, &report::show_shrink_progress).into()))
    }
}
