//! Prints the results of judging a submission.

mod compile;
mod excerpt;
mod failure;
mod fork_board;
mod grade;
mod progress;
mod reason;
mod summary;

pub use compile::{print_command, print_compile_error};
pub use failure::{print_failed_test, print_failure};
pub use grade::{GradeFormat, print_grade};
pub use progress::{clear_progress, show_grade_progress, show_shrink_progress, show_test_progress};
pub use summary::{print_score, print_summary, print_test_line};
