//! The language table, and the preparation of a submission for running.

mod build;
mod detect;
mod java;
mod shell_words;
mod source_file;
mod start_hint;
mod table;
mod temporary_directory;
mod time_limit;

pub use build::{Build, BuildError, COMPILE_TIMEOUT, CompileError};
pub use detect::detect_command_language;
pub use shell_words::format_command;
pub use source_file::{SourceError, SourceFile};
pub use start_hint::{get_start_hint, has_crlf_shebang, is_bare_name};
pub use time_limit::{DEFAULT_TIME_LIMIT, TimeLimit};
