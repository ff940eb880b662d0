//! `chesstab-check grade`: scores several source files.

use super::report::{self, GradeFormat};
use super::submission::Submission;
use super::suite::{FailurePolicy, TestEvent, run_suite};
use crate::check::{Outcome, Problem};
use crate::{Error, contest::testgen::generate_tests};
use std::{path::PathBuf, time::Duration};

/// The arguments of `grade`.
#[derive(Debug)]
pub struct GradeCommand {
    pub problem: Problem,
    pub sources: Vec<PathBuf>,
    pub seed: u64,
    pub time_limit: Option<Duration>,
    pub format: GradeFormat,
}

impl GradeCommand {
    /// Prints each source's line as soon as it is scored. Returns [`Outcome::Failure`] if any source
    /// could not be judged, and an error only if writing to stdout fails.
    pub fn run(&self) -> Result<Outcome, Error> {
        let tests = Vec::from_iter(generate_tests(self.problem, self.seed));
        let mut outcome = Outcome::Accepted;
        for (index, path) in self.sources.iter().enumerate() {
            let show_progress =
                |step: &str| report::show_grade_progress(index, self.sources.len(), step);
            show_progress("compiling");
            let submission = Submission::Source(path.clone());
            let result = submission.with_judge(self.problem, self.time_limit, &|_| {}, |judge| {
                run_suite(judge, tests.iter().cloned(), FailurePolicy::SkipSubtask, &mut |event| {
                    if let TestEvent::Started(test) = event {
                        show_progress(&format!("test {}", test.name()));
                    }
                    Ok(())
                })
            });
            if result.is_err() {
                outcome = Outcome::Failure;
            }
            report::print_grade(self.problem, path, &result, self.format)?;
        }
        Ok(outcome)
    }
}
