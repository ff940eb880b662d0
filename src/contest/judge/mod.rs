//! Runs a submission on the tests, scores it and shrinks its failure. Only `report` prints.

mod error;
mod grade_command;
mod minimize;
mod report;
mod shrink;
mod submission;
mod suite;
mod test_result;
mod try_command;
mod user_input;

pub use grade_command::GradeCommand;
pub use report::GradeFormat;
pub use submission::Submission;
pub use try_command::{TryCommand, TryMode};
