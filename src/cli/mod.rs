//! Command-line parsing and the standard streams, for both binaries.

mod command_line;
pub mod streams;

pub use crate::text::Quoted;
pub use command_line::{CommandLine, Syntax, UsageError, has_flag};
