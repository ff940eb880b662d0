//! The verdict on one input line, and its rendering as text, JSON or a diagram.

use super::line_error::LineError;
use super::{embedded_fen, lines::LineResult, piece_list};
use crate::check::rules::{ExcessPiece, find_excess_piece};
use crate::check::{JsonString, Outcome};
use crate::chess::{Army, Bitboard, Illegal, Position, Status, position::Setup};
use crate::diagram::Diagram;
use std::fmt::Write;
use std::io;

/// The maximum length in bytes of a line of a diagram's overlay text.
const MAX_NOTE_WIDTH: usize = 36;

pub enum LineVerdict {
    Unreadable {
        /// The 1-based line number, if the message includes it.
        line_number: Option<u64>,
        error: LineError,
    },
    Judged {
        /// The pieces as parsed, which may be an illegal position.
        position: Position,
        status: Result<Status, IllegalSetup>,
        /// Whether the black king had the prefix `K` or `k`. That prefix is ambiguous with the
        /// white king, so the verdict then includes the square.
        has_king_prefix: bool,
    },
}

/// The cause of the verdict `illegal`.
pub enum IllegalSetup {
    ChessRule(Illegal),
    OutsideArmy(ExcessPiece),
}

impl LineVerdict {
    /// Parses `line` as a FEN, or else as a piece list, and judges the position.
    #[inline]
    pub fn new(line: LineResult, line_number: Option<u64>, army: Option<Army>) -> Self {
        let line = match line {
            Ok(line) => line,
            Err(error) => return Self::Unreadable { line_number, error },
        };
        match embedded_fen::parse_line(line) {
            Ok(Some(setup)) => Self::from_setup(setup, army, false),
            Ok(None) => match piece_list::parse_line(line) {
                Ok(parsed_list) => {
                    Self::from_setup(parsed_list.setup, army, parsed_list.king_prefix.is_some())
                }
                Err(error) => Self::Unreadable { line_number, error },
            },
            Err(error) => Self::Unreadable { line_number, error },
        }
    }

    #[inline(always)]
    fn from_setup(setup: Setup, army: Option<Army>, has_king_prefix: bool) -> Self {
        let position = setup.pieces;
        let excess_piece = army.and_then(|army| find_excess_piece(army, position.pieces()));
        let status = match (setup.first_violation, excess_piece) {
            (Some(violation), _) => Err(IllegalSetup::ChessRule(violation)),
            (None, Some(excess_piece)) => Err(IllegalSetup::OutsideArmy(excess_piece)),
            (None, None) => Ok(position.status()),
        };
        Self::Judged { position, status, has_king_prefix }
    }

    pub fn outcome(&self) -> Outcome {
        match self {
            Self::Unreadable { .. } => Outcome::WrongFormat,
            Self::Judged { status: Ok(Status::Checkmate), .. } => Outcome::Accepted,
            Self::Judged { .. } => Outcome::WrongAnswer,
        }
    }

    /// Returns the position with the king's escapes highlighted. For an unreadable line, returns an
    /// empty board with the error message as an overlay.
    pub fn to_diagram(&self) -> Diagram {
        let text = self.to_text();
        match self {
            Self::Unreadable { .. } => {
                let (status, reason) = split_status(&text);
                Diagram { note: wrap_text(reason), ..Diagram::from_caption(status.to_owned()) }
            }
            Self::Judged { position, status, .. } => {
                let escapes = if status.is_ok() { position.escapes() } else { Bitboard::EMPTY };
                let pieces = Vec::from_iter(position.pieces());
                Diagram::from_position(text, position.king(), &pieces).with_highlights(escapes)
            }
        }
    }

    /// Appends the verdict to `buffer` as `STATUS: REASON`.
    #[inline]
    pub fn append_text(&self, buffer: &mut String) {
        // Writing to a `String` cannot fail.
        let _ = match self {
            Self::Unreadable { line_number: Some(line_number), error } => {
                write!(buffer, "unreadable: line {line_number}: {error}")
            }
            Self::Unreadable { line_number: None, error } => write!(buffer, "unreadable: {error}"),
            Self::Judged { status, .. } => match status {
                Ok(status) => status.write_description(buffer),
                Err(IllegalSetup::ChessRule(cause)) => write!(buffer, "illegal: {cause}"),
                Err(IllegalSetup::OutsideArmy(cause)) => write!(buffer, "illegal: {cause}"),
            },
        };
        if let Self::Judged { position, has_king_prefix: true, .. } = self {
            let _ = write!(buffer, " (the black king is on {})", position.king());
        }
    }

    pub fn to_text(&self) -> String {
        let mut text = String::new();
        self.append_text(&mut text);
        text
    }

    /// Writes the verdict on the 1-based input line `line_number` as one line of JSON.
    pub fn write_json(&self, output: &mut dyn io::Write, line_number: u64) -> io::Result<()> {
        let text = self.to_text();
        let (status, reason) = split_status(&text);
        let reason = JsonString(reason);
        write!(output, r#"{{"line":{line_number},"status":"{status}","reason":{reason},"fen":"#)?;
        match self {
            Self::Judged { position, .. } if !self.has_shared_square() => {
                writeln!(output, r#""{}"}}"#, position.fen())
            }
            _ => writeln!(output, "null}}"),
        }
    }

    /// Returns whether two pieces share a square, which a FEN cannot represent.
    fn has_shared_square(&self) -> bool {
        let Self::Judged { position, status: Err(IllegalSetup::ChessRule(violation)), .. } = self
        else {
            return false;
        };
        // Only the first violation is recorded, so a later piece may share a square too.
        let squares = position.pieces().map(|piece| piece.square).chain([position.king()]);
        matches!(violation, Illegal::SharedSquare(_))
            || Bitboard::from_iter(squares).len() <= position.pieces().count()
    }
}

/// Splits the `text` of a verdict into its status and its reason.
fn split_status(text: &str) -> (&str, &str) {
    text.split_once(": ").unwrap_or((text, ""))
}

/// Wraps `text` at spaces into lines of at most [`MAX_NOTE_WIDTH`] bytes, unless a word is longer.
fn wrap_text(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < MAX_NOTE_WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
