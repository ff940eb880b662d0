//! The errors that make an input line unreadable.

use crate::chess::{ParseFenError, ParsePositionError, Position};
use crate::text::{Quoted, describe_invalid_token};
use std::fmt;

/// The maximum length of a line in bytes, excluding separators.
pub const MAX_LINE_LENGTH: usize = 1000;

/// An error in one line. `Display` writes the quoted `text` and the cause.
pub struct LineError {
    text: Vec<u8>,
    /// Boxed, because a small error keeps the `Result` of each line cheap to move.
    kind: Box<LineErrorKind>,
}

#[derive(Clone, Copy)]
pub enum LineErrorKind {
    /// The line exceeds [`MAX_LINE_LENGTH`].
    TooLong,
    /// The line has a NUL, or is a piece list with invalid UTF-8.
    InvalidEncoding,
    /// The line has no board, and is not a valid piece list.
    Syntax(ParsePositionError),
    /// The piece list is checkmate only with its kings swapped. The field is the swapped position.
    SwappedKings(Position),
    /// The line has a board, but its FEN is rejected.
    Fen(EmbeddedFenError),
}

/// The cause for rejecting a line that has a board.
#[derive(Clone, Copy)]
pub enum EmbeddedFenError {
    Invalid(ParseFenError),
    TwoBoards,
    /// A crazyhouse pocket has a black piece, which could be dropped to block a check.
    BlackPocket,
    /// There is no side field, and the line has the token `white` or `w`.
    AmbiguousSide,
    /// A move of the black king follows the board.
    TrailingMoves,
}

impl LineError {
    #[cold]
    pub fn new(text: &[u8], kind: LineErrorKind) -> Self {
        Self { text: text.to_vec(), kind: Box::new(kind) }
    }
}

impl fmt::Display for LineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self.kind {
            // The text around a board may be in any encoding, so these errors omit the UTF-8 hint.
            LineErrorKind::Fen(error) => write!(f, "{}: {error}", Quoted::from_token(&self.text)),
            kind => f.write_str(&describe_invalid_token(&self.text, &kind)),
        }
    }
}

impl fmt::Display for LineErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => write!(f, "a line is at most {MAX_LINE_LENGTH} bytes long"),
            Self::InvalidEncoding => f.write_str("the line cannot be read"),
            Self::Syntax(error) => error.fmt(f),
            Self::SwappedKings(mate) => write!(
                f,
                "this is checkmate only if the black king is on {}; put that king first: {mate}",
                mate.king()
            ),
            Self::Fen(error) => error.fmt(f),
        }
    }
}

impl fmt::Display for EmbeddedFenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Invalid(error) => return error.fmt(f),
            Self::TwoBoards => "the line has two boards",
            Self::BlackPocket => {
                "the crazyhouse pocket has a black piece, but Black has only a king"
            }
            Self::AmbiguousSide => "White may be to move; for Black, write b after the board",
            Self::TrailingMoves => "moves follow the FEN, but only a position can be judged",
        })
    }
}
