//! Generates the tests of each puzzle and computes their expected outputs.

pub mod boards;
mod cost;
mod edge_cases;
pub mod fork_case;
mod fork_groups;
mod packing;
pub mod random;
mod test_case;

pub use test_case::TestCase;

use crate::answer::{self, Format, MateView, Selection};
use crate::{Error, Square, check::Problem, rook};

/// A lazily generated sequence of tests.
pub type TestCases = Box<dyn Iterator<Item = TestCase>>;

/// Returns all tests of `problem`. Only the `forks` tests depend on `seed`.
pub fn generate_tests(problem: Problem, seed: u64) -> TestCases {
    match problem {
        Problem::Mate(_) => Box::new(Square::ALL.into_iter().map(|king| TestCase::Mate { king })),
        Problem::Rook { from, to } => {
            // A route visits no square twice, so its move count is below the number of squares.
            let has_route =
                move |&move_count: &usize| rook::route_between(from, to, move_count).is_ok();
            Box::new(
                (0..Square::ALL.len())
                    .filter(has_route)
                    .map(|move_count| TestCase::Rook { move_count }),
            )
        }
        Problem::Forks => Box::new(
            fork_groups::generate_fork_tests(seed)
                .map(|(name, cases)| TestCase::Forks { name: Some(name), cases }),
        ),
    }
}

/// Returns the output that `chesstab` prints for `input` in `format`, or an error if `input` is
/// invalid or cannot be rendered in `format`.
pub fn solve_input(problem: Problem, mut input: &[u8], format: Format) -> Result<String, Error> {
    let mut output = Vec::new();
    match problem {
        Problem::Mate(army) => {
            answer::mates(input, &mut output, army, MateView::Mates(Selection::First, format))
        }
        Problem::Rook { from, to } => answer::routes(input, &mut output, from, to, format),
        Problem::Forks => {
            let list_squares = false;
            answer::forks(&mut input, &mut output, list_squares, format)
        }
    }?;
    Ok(String::from_utf8_lossy_owned(output))
}
