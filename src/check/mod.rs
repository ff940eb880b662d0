//! Judges answers by the puzzle's rules, and reports the reason for each verdict.
//!
//! ```
//! use chesstab::check::{Outcome, Puzzle, Task};
//!
//! let task = Task::read(Puzzle::Mate, &mut "Ke8".as_bytes())?;
//! assert_eq!(task.judge(&mut "2 Ng6 Qe7".as_bytes()).outcome, Outcome::Accepted);
//!
//! let verdict = task.judge(&mut "1 Qe7".as_bytes());
//! assert_eq!(verdict.to_string(), "wrong answer the king captures the undefended Qe7");
//! # Ok::<(), chesstab::Error>(())
//! ```

mod json;
mod output_parser;
mod position;
mod problem;
mod rules;
mod task;
mod verdict;

pub(crate) use json::JsonString;
pub(crate) use output_parser::choose_example_piece;
pub use position::{View, positions};
pub use problem::{ParsePuzzleError, Problem, Puzzle};
pub use task::Task;
pub use verdict::{Outcome, Verdict};
pub(crate) use verdict::{XML_PREFIX, XML_SUFFIX};
