//! Reruns a failed submission: on successively smaller inputs, and then again on the smallest.

use super::test_result::{Judge, TestResult, TestStatus};
use super::{error::JudgeError, shrink::shrink_input};
use crate::check::Problem;
use crate::contest::runner::Termination;
use crate::contest::testgen::{TestCase, fork_case::ForkCase};
use std::time::{Duration, Instant};

/// The shrinking timeout while runs are expensive: the input is large, or a run has timed out.
const SHORT_TIMEOUT: Duration = Duration::from_secs(10);
/// The shrinking timeout otherwise. It lets a slow program reach an input with a few queens.
const LONG_TIMEOUT: Duration = Duration::from_secs(60);
/// An input with more queens than this is large.
const MAX_SMALL_QUEEN_COUNT: usize = 1000;

/// The smallest failure that was found.
pub struct MinimizedFailure {
    pub result: TestResult,
    /// The description of the input before shrinking.
    pub original_input: String,
    pub shrink_status: ShrinkStatus,
    /// Whether the submission passed the same input when it was run again.
    pub is_nondeterministic: bool,
    /// The error that ended the reruns, if the submission could no longer be run.
    pub error: Option<JudgeError>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ShrinkStatus {
    /// The failure is not shrinkable, or an error ended the shrinking.
    Skipped,
    /// No shrinking step gives a smaller failing input.
    Completed,
    TimedOut,
}

/// Shrinks a `forks` failure, and checks whether the failure is deterministic. A timeout is
/// returned unchanged. `on_attempt` receives the smallest failing test before each run.
pub fn minimize_failure(
    judge: &Judge,
    result: TestResult,
    on_attempt: &dyn Fn(&TestCase),
) -> MinimizedFailure {
    let mut failure = MinimizedFailure {
        original_input: result.test.describe_input(),
        result,
        shrink_status: ShrinkStatus::Skipped,
        is_nondeterministic: false,
        error: None,
    };
    if failure.result.status() != TestStatus::TimeLimitExceeded {
        failure.error = rerun_failure(judge, &mut failure, on_attempt).err();
    }
    failure
}

fn rerun_failure(
    judge: &Judge,
    failure: &mut MinimizedFailure,
    on_attempt: &dyn Fn(&TestCase),
) -> Result<(), JudgeError> {
    if judge.problem == Problem::Forks {
        let smallest = &mut failure.result;
        let mut session = ShrinkSession {
            judge,
            smallest,
            on_attempt,
            start_time: Instant::now(),
            has_timed_out: false,
        };
        failure.shrink_status = match session.run() {
            Ok(()) => ShrinkStatus::Completed,
            Err(ShrinkError::Timeout) => ShrinkStatus::TimedOut,
            Err(ShrinkError::Judge(error)) => return Err(error),
        };
    }
    failure.is_nondeterministic = judge.run_test(failure.result.test.clone())?.is_accepted();
    Ok(())
}

/// The reason why shrinking stopped early.
enum ShrinkError {
    Timeout,
    Judge(JudgeError),
}

/// Runs the submission on the shrinker's candidate inputs.
struct ShrinkSession<'a> {
    judge: &'a Judge<'a>,
    /// The smallest failure so far.
    smallest: &'a mut TestResult,
    on_attempt: &'a dyn Fn(&TestCase),
    start_time: Instant,
    /// Whether the submission has timed out on a candidate.
    has_timed_out: bool,
}

impl ShrinkSession<'_> {
    fn run(&mut self) -> Result<(), ShrinkError> {
        // The case with the first wrong count is the most likely to fail alone.
        if self.smallest.test.fork_cases().len() > 1
            && let Some(index) = self.smallest.find_wrong_case()
        {
            self.test_candidate(&[self.smallest.test.fork_cases()[index].clone()])?;
        }
        let cases = self.smallest.test.fork_cases().to_vec();
        shrink_input(cases, &mut |candidate| self.test_candidate(candidate))
    }

    /// Returns whether the submission fails on `cases`, which then become the smallest failure.
    fn test_candidate(&mut self, cases: &[ForkCase]) -> Result<bool, ShrinkError> {
        let is_large = self.smallest.test.queen_count() > MAX_SMALL_QUEEN_COUNT;
        let timeout = if is_large || self.has_timed_out { SHORT_TIMEOUT } else { LONG_TIMEOUT };
        if self.start_time.elapsed() >= timeout {
            return Err(ShrinkError::Timeout);
        }
        (self.on_attempt)(&self.smallest.test);
        let test = TestCase::Forks { name: None, cases: cases.to_vec() };
        let result = self.judge.run_test(test).map_err(ShrinkError::Judge)?;
        self.has_timed_out |=
            matches!(result.run.termination, Termination::TimeLimitExceeded | Termination::Idle);
        // A timeout is a different bug from the one that is being shrunk.
        let is_failure =
            matches!(result.status(), TestStatus::WrongAnswer | TestStatus::RuntimeError);
        if is_failure {
            *self.smallest = result;
        }
        Ok(is_failure)
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests;
