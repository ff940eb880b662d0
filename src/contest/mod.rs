//! The commands of `chesstab-check`: the checker protocols, the validator, `try` and `grade`, test
//! generation, packages and lessons.

mod judge;
mod language;
mod lesson;
mod package;
mod protocol;
mod runner;
mod subtasks;
mod sys;
mod testgen;
mod unique;
mod validate;

pub use judge::{GradeCommand, GradeFormat, Submission, TryCommand, TryMode};
pub use lesson::{Lesson, Topic};
pub use package::{write_package, write_tests};
pub use protocol::{Kattis, Testlib};
pub use validate::validate;
