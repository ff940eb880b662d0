//! Text I/O: a tokenizer, a line reader, quoting for error messages, and buffered output.

mod format;
mod lexer;
mod line;
mod output;
mod quote;
mod reader;
mod source;
mod token;

pub use format::{escape_xml, join, join_with_conjunction, pluralize};
pub use lexer::{BYTE_ORDER_MARK, Cursor, Separators, is_separator, skip_separators};
pub use line::{Line, LineEnd, Lines, has_byte, splat};
pub use output::{Output, with_output_buffer};
pub use quote::{Escaped, Quoted, escape_control_characters};
pub use reader::Reader;
pub use source::Source;
pub use token::{Token, describe_invalid_token};
