//! The contest's input format: T, then for each case N, M and M pairs X Y.

use crate::Error;
use crate::fork_limits::{MAX_CASES, MAX_QUEENS, MAX_SIZE};
use std::{fmt, ops::RangeInclusive};

/// The bounds on T and N that an input must satisfy.
#[derive(Clone, Copy, Debug)]
pub struct InputLimits {
    pub min_cases: u32,
    pub max_cases: u32,
    pub max_size: u32,
    /// The suffix that explains these bounds in an error message, such as " for a diagram".
    pub message_suffix: &'static str,
}

impl InputLimits {
    /// The maximum T and N that the fork counter supports.
    pub const DEFAULT: Self =
        Self { min_cases: 0, max_cases: MAX_CASES, max_size: MAX_SIZE, message_suffix: "" };
    /// The limits that the contest states.
    pub const CONTEST: Self =
        Self { min_cases: 1, max_cases: 10, max_size: 1000, message_suffix: " in the contest" };
}

/// The N and M that start a case.
#[derive(Clone, Copy)]
pub struct Header {
    /// The 1-based case number.
    pub case: u32,
    pub size: u32,
    pub queen_count: u32,
}

impl Header {
    /// Returns whether N and M satisfy `limits`.
    pub fn is_within(self, limits: &InputLimits) -> bool {
        let Self { case, size, queen_count } = self;
        Field::Size { case }.range(limits).contains(&size)
            && Field::Queens { case, size }.range(limits).contains(&queen_count)
    }
}

/// Identifies one number of the input. `case` and `queen` are 1-based.
#[derive(Clone, Copy)]
pub enum Field {
    Cases,
    Size { case: u32 },
    Queens { case: u32, size: u32 },
    Coordinate { header: Header, queen: u32, axis: char },
}

impl Field {
    /// Returns the valid values of this field under `limits`.
    #[inline(always)]
    pub fn range(self, limits: &InputLimits) -> RangeInclusive<u32> {
        match self {
            Self::Cases => limits.min_cases..=limits.max_cases,
            Self::Size { .. } => 1..=limits.max_size,
            Self::Queens { size, .. } => 0..=size.saturating_mul(size).min(MAX_QUEENS),
            Self::Coordinate { header, .. } => 1..=header.size,
        }
    }

    /// Returns the error message for a value that is outside this field's range.
    pub fn describe_range(self, limits: &InputLimits) -> String {
        let (min, max) = self.range(limits).into_inner();
        // The other fields are bounded by N, independently of `limits`.
        let depends_on_limits = matches!(self, Self::Cases | Self::Size { .. });
        let context = if depends_on_limits { limits.message_suffix } else { "" };
        format!("{self} must be from {min} to {max}{context}")
    }

    /// Returns the error for an input that ends on `line` where this field is expected.
    pub fn to_truncation_error(self, line: u64) -> Error {
        match self {
            Self::Cases => Error::Empty,
            _ => Error::Text { line, problem: format!("the input is truncated before {self}") },
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cases => write!(f, "the number of cases T"),
            Self::Size { case } => write!(f, "the board size N in case {case}"),
            Self::Queens { case, .. } => write!(f, "the number of queens M in case {case}"),
            Self::Coordinate { header: Header { case, queen_count, .. }, queen, axis } => {
                write!(f, "{axis} of queen {queen} of {queen_count} in case {case}")
            }
        }
    }
}
