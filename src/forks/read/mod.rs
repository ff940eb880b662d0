//! Parses the contest's input format, and solves each case as soon as it is parsed.

mod format;
mod large_file;
mod number_reader;
mod parser;
mod scan;
mod solved;
mod worker;

pub use format::{Field, Header, InputLimits};
pub use large_file::solve_file;
pub use parser::{Parser, ParserSettings, parse_boards};
pub use solved::{SolvedCase, SolvedInput};
