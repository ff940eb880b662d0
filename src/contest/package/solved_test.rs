//! Pairs each test with its expected output, and selects the samples.

use crate::contest::testgen;
use crate::{Error, answer::Format, check::Problem};

/// The names of the tests that equal the original contests' samples, for `mate`, `rook` and
/// `forks`.
const CONTEST_SAMPLE_NAMES: [&str; 3] = ["e8", "04", "01-sample"];

pub struct SolvedTest {
    pub name: String,
    pub input: Vec<u8>,
    pub answer: String,
    /// Whether the statement shows this test.
    pub is_sample: bool,
}

impl SolvedTest {
    pub fn is_impossible(&self) -> bool {
        self.answer == "impossible\n"
    }
}

pub fn generate_solved_tests(problem: Problem, seed: u64) -> Result<Vec<SolvedTest>, Error> {
    let mut tests = Vec::new();
    for test in testgen::generate_tests(problem, seed) {
        let name = test.name();
        let input = test.to_input();
        let answer = testgen::solve_input(problem, &input, Format::Text)?;
        let is_sample = CONTEST_SAMPLE_NAMES.contains(&&*name);
        tests.push(SolvedTest { name, input, answer, is_sample });
    }
    // If only some answers are `impossible`, the samples include both a mate and an `impossible`.
    let has_impossible_sample = tests.iter().any(|test| test.is_sample && test.is_impossible());
    if let Some(test) = tests.iter_mut().find(|test| test.is_impossible() != has_impossible_sample)
    {
        test.is_sample = true;
    }
    Ok(tests)
}
