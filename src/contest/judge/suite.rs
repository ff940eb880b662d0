//! Runs a submission on a sequence of tests, and scores it as the contest would.

use super::error::JudgeError;
use super::test_result::{Judge, TestResult};
use crate::Error;
use crate::contest::{language::TimeLimit, subtasks::Subtask, testgen::TestCase};
use std::time::Duration;

/// Which tests are run after a failure.
#[derive(Clone, Copy, PartialEq)]
pub enum FailurePolicy {
    Stop,
    Continue,
    /// Skips the remaining tests of the failed subtask, which cannot change the score.
    SkipSubtask,
}

/// A notification from [`run_suite`].
pub enum TestEvent<'a> {
    Started(&'a TestCase),
    Finished(&'a TestResult),
}

/// The aggregate result of the tests that were run.
#[derive(Default)]
pub struct SuiteResult {
    pub passed_count: usize,
    pub test_count: usize,
    /// Each subtask of the tests, and whether all of its tests passed.
    subtasks: Vec<(Subtask, bool)>,
    pub slowest: Option<TestTiming>,
    pub first_failure: Option<TestResult>,
    /// The first accepted test during which the submission wrote to stderr.
    pub first_pass_with_stderr: Option<TestResult>,
}

pub struct TestTiming {
    pub title: String,
    pub used_time: Duration,
    pub time_limit: TimeLimit,
}

impl SuiteResult {
    /// Returns the score out of 100: the points of the passed subtasks, or without subtasks the
    /// percentage of passed tests, rounded down.
    pub fn score(&self) -> usize {
        if self.subtasks.is_empty() {
            return 100 * self.passed_count / self.test_count;
        }
        let passed_subtasks = self.subtasks.iter().filter(|&&(_, is_passed)| is_passed);
        passed_subtasks.map(|(subtask, _)| subtask.points()).sum()
    }

    fn has_failed_subtask_of(&self, test: &TestCase) -> bool {
        test.subtask().is_some_and(|subtask| self.subtasks.contains(&(subtask, false)))
    }

    fn add_result(&mut self, result: TestResult) {
        let TestResult { test, run, time_limit, .. } = &result;
        self.test_count += 1;
        self.passed_count += usize::from(result.is_accepted());
        if let Some(subtask) = test.subtask() {
            match self.subtasks.iter_mut().find(|entry| entry.0 == subtask) {
                Some((_, is_passed)) => *is_passed &= result.is_accepted(),
                None => self.subtasks.push((subtask, result.is_accepted())),
            }
        }
        if self.slowest.as_ref().is_none_or(|slowest| run.used_time > slowest.used_time) {
            let title = test.describe_test();
            self.slowest =
                Some(TestTiming { title, used_time: run.used_time, time_limit: *time_limit });
        }
        if !result.is_accepted() {
            self.first_failure.get_or_insert(result);
        } else if !run.stderr.trim_ascii().is_empty() {
            self.first_pass_with_stderr.get_or_insert(result);
        }
    }
}

/// Runs `tests` in order, and calls `on_event` before and after each one.
pub fn run_suite(
    judge: &Judge,
    tests: impl Iterator<Item = TestCase>,
    policy: FailurePolicy,
    on_event: &mut dyn FnMut(TestEvent) -> Result<(), Error>,
) -> Result<SuiteResult, JudgeError> {
    let mut suite = SuiteResult::default();
    for test in tests {
        if policy == FailurePolicy::SkipSubtask && suite.has_failed_subtask_of(&test) {
            continue;
        }
        on_event(TestEvent::Started(&test))?;
        let result = judge.run_test(test)?;
        on_event(TestEvent::Finished(&result))?;
        suite.add_result(result);
        if policy == FailurePolicy::Stop && suite.first_failure.is_some() {
            break;
        }
    }
    Ok(suite)
}
