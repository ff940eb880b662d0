//! Converts the file of `try --input` to tests in the contest's exact format.

use super::error::JudgeError;
use crate::contest::testgen::{TestCase, TestCases, fork_case::ForkCase};
use crate::{Error, check::Problem, cli::streams, forks, query, text::Source};
use std::{io::Read, path::Path};

/// The maximum size of the file, which is over three times the contest's largest input.
const MAX_MIB: usize = 256;
const MAX_BYTES: usize = MAX_MIB << 20;

/// Reads `path`, or stdin for `-`, as `chesstab` would. A `mate` or `rook` solution reads one
/// query, so each query becomes a test.
pub fn read_tests(problem: Problem, path: &Path) -> Result<TestCases, JudgeError> {
    let file =
        if path == Path::new("-") { streams::open_stdin() } else { streams::open_file(path) }?;
    let to_error = |cause| JudgeError::InvalidInput { path: path.into(), cause };
    let mut text = Vec::new();
    let read_result = file.take(MAX_BYTES as u64 + 1).read_to_end(&mut text);
    if read_result.map_err(Error::Read).map_err(to_error)? > MAX_BYTES {
        return Err(JudgeError::InputTooLarge { path: path.into(), max_mib: MAX_MIB });
    }
    parse_tests(problem, &text).map_err(to_error)
}

fn parse_tests(problem: Problem, mut text: &[u8]) -> Result<TestCases, Error> {
    Ok(match problem {
        Problem::Mate(_) => {
            let kings = Source::from(text).parse_tokens(query::parse_king)?;
            Box::new(kings.into_iter().map(|king| TestCase::Mate { king }))
        }
        Problem::Rook { from, to } => {
            let move_counts = Source::from(text)
                .parse_tokens(|token| Ok(query::parse_route(token, from, to)?.moves()))?;
            Box::new(move_counts.into_iter().map(|move_count| TestCase::Rook { move_count }))
        }
        Problem::Forks => {
            let boards = forks::parse_boards(&mut text)?;
            let cases = boards.into_iter().map(|(size, queens)| ForkCase { size, queens });
            Box::new([TestCase::Forks { name: None, cases: cases.collect() }].into_iter())
        }
    })
}
