//! The error type for reading input and writing answers, and fallible `Vec` operations.

use crate::fork_limits::BadBoard;
use std::{collections::TryReserveError, fmt, io};

/// An error in reading, parsing or answering input.
///
/// `Display` writes one line that includes the underlying error's message. To avoid duplicate
/// messages in an error chain, `source` skips that error; match on the variant to access it.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// A file cannot be opened.
    Open {
        /// The file's path, quoted and escaped.
        name: String,
        /// The underlying I/O error.
        cause: io::Error,
    },
    /// Reading the input failed.
    Read(io::Error),
    /// Writing the answers failed.
    Write(io::Error),
    /// The input contains no token.
    Empty,
    /// The input stream violates the puzzle's format or limits.
    Text {
        /// The 1-based line number.
        line: u64,
        /// The error message, which quotes the invalid token if there is one.
        problem: String,
    },
    /// A query on the command line violates the puzzle's format or limits.
    Argument {
        /// The 1-based number of the query argument.
        number: usize,
        /// The error message, which quotes the invalid token if there is one.
        problem: String,
    },
    /// The size or the queens of a fork board are invalid.
    Board {
        /// The 1-based case number, if the board was parsed from text.
        case: Option<u32>,
        /// The violated constraint.
        fault: BadBoard,
    },
    /// The number of diagrams on one sheet would exceed this limit.
    SheetFull(usize),
    /// A memory allocation failed.
    OutOfMemory,
}

impl Error {
    /// Returns whether writing failed with a broken pipe, as when the output is piped to `head`.
    #[must_use]
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Write(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Open { name, cause } => write!(f, "cannot read {name}: {cause}"),
            Self::Read(error) => write!(f, "cannot read the input: {error}"),
            Self::Write(error) => write!(f, "cannot write the output: {error}"),
            Self::Empty => write!(f, "the input is empty"),
            Self::Text { line, problem } => write!(f, "line {line}: {problem}"),
            Self::Argument { number, problem } => write!(f, "argument {number}: {problem}"),
            Self::Board { case: Some(case), fault: cause } => write!(f, "case {case}: {cause}"),
            Self::Board { case: None, fault: cause } => write!(f, "{cause}"),
            Self::SheetFull(limit) => {
                write!(f, "sheet limit exceeded: expected at most {limit} diagrams")
            }
            Self::OutOfMemory => write!(f, "out of memory"),
        }
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match self {
            Self::Open { cause, .. } | Self::Read(cause) | Self::Write(cause) => cause.source(),
            Self::Board { fault: cause, .. } => cause.source(),
            _ => None,
        }
    }
}

impl From<BadBoard> for Error {
    fn from(cause: BadBoard) -> Self {
        Self::Board { case: None, fault: cause }
    }
}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

/// Appends `item` to `items`. Returns an error instead of aborting if the allocation fails.
pub(crate) fn try_push<T>(items: &mut Vec<T>, item: T) -> Result<(), TryReserveError> {
    items.try_reserve(1)?;
    items.push(item);
    Ok(())
}

/// Appends `new_items` to `items`. Returns an error instead of aborting if the allocation fails.
pub(crate) fn try_extend<T>(
    items: &mut Vec<T>,
    new_items: impl ExactSizeIterator<Item = T>,
) -> Result<(), TryReserveError> {
    items.try_reserve(new_items.len())?;
    items.extend(new_items);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::{error::Error as _, iter};

    /// Joins the messages of the error chain with `: `, as error reporters do.
    fn format_chain(error: &(dyn std::error::Error + 'static)) -> String {
        crate::text::join(iter::successors(Some(error), |&error| error.source()), ": ")
    }

    #[test]
    fn error_chain_contains_io_error_once() {
        let create_cause = || io::Error::other("timeout");
        let open_error = Error::Open { name: "\"in.txt\"".into(), cause: create_cause() };
        assert_eq!(format_chain(&open_error), "cannot read \"in.txt\": timeout");
        assert_eq!(format_chain(&Error::Read(create_cause())), "cannot read the input: timeout");
        assert_eq!(format_chain(&Error::Write(create_cause())), "cannot write the output: timeout");
    }

    #[test]
    fn error_chain_contains_board_error_once() {
        let error = crate::forks::list(5, [crate::chess::Point::new(1, 1); 2]).unwrap_err();
        let Error::Board { fault: cause, .. } = &error else { panic!("unexpected {error:?}") };
        assert_eq!(format_chain(&error), cause.to_string());
    }

    #[test]
    fn source_forwards_to_the_source_of_the_io_error() {
        #[derive(Debug)]
        struct DecodeError(fmt::Error);

        impl fmt::Display for DecodeError {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("decoding failed")
            }
        }

        impl std::error::Error for DecodeError {
            fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
                Some(&self.0)
            }
        }

        let error = Error::Read(io::Error::other(DecodeError(fmt::Error)));
        assert_eq!(error.to_string(), "cannot read the input: decoding failed");
        assert!(error.source().unwrap().is::<fmt::Error>());
    }
}
