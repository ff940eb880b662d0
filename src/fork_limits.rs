//! The fork counter's input limits, and the error for an invalid board.

use crate::chess::Point;
use std::{error::Error, fmt};

/// The maximum board size N.
pub const MAX_SIZE: u32 = 1_000_000_000;
/// The maximum number of queens M in a case.
pub const MAX_QUEENS: u32 = 100_000_000;
/// The maximum number of cases T.
pub const MAX_CASES: u32 = 10_000_000;

/// The reason why a size and a list of queens are not a valid board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BadBoard {
    /// The size is 0 or above [`MAX_SIZE`].
    Size(u32),
    /// A coordinate of this queen is 0 or exceeds the size.
    OffBoard(Point),
    /// This queen occurs more than once.
    Repeated(Point),
}

impl fmt::Display for BadBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size(size) => write!(f, "invalid board size {size}: expected 1 to {MAX_SIZE}"),
            Self::OffBoard(queen) => write!(f, "the queen at {queen} is off the board"),
            Self::Repeated(queen) => write!(f, "duplicate queen at {queen}"),
        }
    }
}

impl Error for BadBoard {}
