//! Parses a piece list with an optional question number and punctuation: `3. a8: Kb6, Rh8#`.

use super::line_error::{LineError, LineErrorKind};
use crate::chess::notation::{self, PieceList};
use crate::chess::{Piece, Position, Role};
use crate::text::is_separator;

/// Parses `raw_line`, which must be UTF-8, as a piece list.
pub fn parse_line(raw_line: &[u8]) -> Result<PieceList, LineError> {
    let line = str::from_utf8(raw_line)
        .map_err(|_| LineError::new(raw_line, LineErrorKind::InvalidEncoding))?;
    let line = strip_question_number(line);
    let is_delimiter = |character| is_separator(character) || character == ':';
    let split_tokens =
        || line.split(is_delimiter).filter(|token| !token.is_empty()).map(strip_check_suffix);
    let piece_list = notation::parse_piece_list(split_tokens).map_err(|(token, error)| {
        // If `line` has only delimiters, the error quotes all of it.
        let text = if token.is_empty() { line } else { token };
        LineError::new(text.as_bytes(), LineErrorKind::Syntax(error))
    })?;
    // With two uppercase `K`s, only the order identifies the black king.
    if piece_list.king_prefix == Some('K')
        && let Ok(position) = piece_list.setup.to_position()
        && !position.is_checkmate()
        && let Some(mate) = swap_kings(position).filter(Position::is_checkmate)
    {
        return Err(LineError::new(line.as_bytes(), LineErrorKind::SwappedKings(mate)));
    }
    Ok(piece_list)
}

/// Returns `position` with the two kings swapped, or `None` if it has no white king.
fn swap_kings(position: Position) -> Option<Position> {
    let white_king = position.pieces().find(|piece| piece.role == Role::King)?;
    position
        .pieces()
        .filter(|&piece| piece != white_king)
        .chain([Piece { role: Role::King, square: position.king() }])
        .try_fold(Position::new(white_king.square), Position::with)
        .ok()
}

/// Returns `line` without its leading question number, such as `3.`, `(3)` or `#3`.
fn strip_question_number(line: &str) -> &str {
    let is_digit = |character: char| character.is_ascii_digit();
    let unprefixed_line = line.trim_prefix(['(', '#']);
    if !unprefixed_line.starts_with(is_digit) {
        return line;
    }
    let after_digits = unprefixed_line.trim_start_matches(is_digit);
    let after_punctuation = after_digits.strip_prefix(['.', ')', ':']);
    // `2 Ke6 Qe7` is a contest answer, whose king is White's. A number without punctuation is
    // therefore not stripped before a `K` or `k` prefix, unless a later `k` identifies the black
    // king.
    let is_contest_answer =
        |text: &str| text.starts_with('k') || (text.starts_with('K') && !text.contains('k'));
    let after_separator = after_digits
        .strip_prefix(is_separator)
        .filter(|rest| !is_contest_answer(rest.trim_start()));
    after_punctuation.or(after_separator).filter(|rest| !rest.trim().is_empty()).unwrap_or(line)
}

/// Returns `token` without a trailing `+` or `#`.
fn strip_check_suffix(token: &str) -> &str {
    match token.as_bytes() {
        [_, .., b'+' | b'#'] => token.trim_end_matches(['+', '#']),
        _ => token,
    }
}
