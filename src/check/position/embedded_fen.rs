//! Parses a FEN anywhere in a line: bare, in a URL, a PGN tag or a table, or as EPD.
//!
//! Only the board and the side to move affect a lone king. All other text is ignored, unless it
//! indicates that the board is not the intended position.

use super::board_search::{BoardMatch, find_board};
use super::king_moves::has_king_move;
use super::line_error::{EmbeddedFenError, LineError, LineErrorKind};
use super::tokens::{REPLACEMENT_BYTE, is_token_byte, normalize_line, split_tokens};
use crate::chess::{ParseFenError, ParsePositionError, fen, position::Setup};

enum Side {
    White,
    Black,
}

/// Returns the setup of the FEN in `raw_line`, or `None` if the line has no FEN.
#[inline]
pub fn parse_line(raw_line: &[u8]) -> Result<Option<Setup>, LineError> {
    let line = &*normalize_line(raw_line);
    let Some(BoardMatch { text: board, placement, suffix }) = find_board(line) else {
        // A line that starts with a URL or a partial board is a malformed FEN, not a piece list.
        if raw_line.iter().take_while(|byte| byte.is_ascii_graphic()).any(|&byte| byte == b'/') {
            let error = ParsePositionError::Fen(diagnose_first_field(raw_line));
            return Err(LineError::new(raw_line, LineErrorKind::Syntax(error)));
        }
        return Ok(None);
    };
    let prefix = &line[..line.len() - suffix.len() - board.len()];
    let reject_line = |error| Err(LineError::new(raw_line, LineErrorKind::Fen(error)));
    if has_different_board(suffix, board) {
        return reject_line(EmbeddedFenError::TwoBoards);
    }
    let reject_board =
        |error| LineError::new(board, LineErrorKind::Fen(EmbeddedFenError::Invalid(error)));
    let Some(placement) = placement else {
        return Err(reject_board(fen::diagnose_malformed_board(board)));
    };
    let setup = placement.to_setup().map_err(reject_board)?;
    let (pocket, suffix) = split_pocket(suffix).unwrap_or((&[], suffix));
    if pocket.iter().any(u8::is_ascii_lowercase) {
        return Err(LineError::new(pocket, LineErrorKind::Fen(EmbeddedFenError::BlackPocket)));
    }
    match parse_side(suffix) {
        Some(Side::Black) => {}
        Some(Side::White) => {
            return reject_line(EmbeddedFenError::Invalid(ParseFenError::WhiteToMove));
        }
        None if has_white_side_token(prefix) || has_white_side_token(suffix) => {
            return reject_line(EmbeddedFenError::AmbiguousSide);
        }
        None => {}
    }
    if has_king_move(suffix, setup.pieces.king()) {
        return reject_line(EmbeddedFenError::TrailingMoves);
    }
    Ok(Some(setup))
}

/// Returns whether `text` has a board other than `board`. A duplicate is allowed, because a table
/// row may contain both a FEN and its URL.
fn has_different_board(mut text: &[u8], board: &[u8]) -> bool {
    while let Some(next_board) = find_board(text) {
        if next_board.text != board {
            return true;
        }
        text = next_board.suffix;
    }
    false
}

/// Returns the error from parsing the first whitespace-separated field of `line` as a board.
fn diagnose_first_field(line: &[u8]) -> ParseFenError {
    let line = String::from_utf8_lossy(line);
    let first_field = line.split_whitespace().next().unwrap_or_default();
    fen::parse_board(first_field.as_bytes()).err().unwrap_or(ParseFenError::RankCount)
}

/// Splits `board_suffix` into the piece letters of a leading crazyhouse pocket and the text after
/// it. Returns `None` if there is no pocket.
///
/// A pocket is in brackets (`BOARD[Qn]`) or follows a slash (`BOARD/Qn`). Unless its brackets
/// directly follow the board, a side field must follow it, because ` [b]` or `/b` may itself be the
/// side field.
#[inline]
fn split_pocket(board_suffix: &[u8]) -> Option<(&[u8], &[u8])> {
    // Crazyhouse marks a promoted piece with `~`, which ends the board if the piece is on h1.
    let text = board_suffix.trim_prefix(b"~");
    let [b'[' | b'/', letters @ ..] = text.trim_ascii_start() else {
        return None;
    };
    let length = letters.iter().take_while(|letter| b"KQRBNPkqrbnp".contains(letter)).count();
    let (pocket, rest) = letters.split_at(length);
    let is_attached = text.starts_with(b"[") && rest.starts_with(b"]");
    let has_side = !rest.first().copied().is_some_and(is_token_byte) && parse_side(rest).is_some();
    (is_attached || has_side).then(|| (pocket, rest.trim_prefix(b"]")))
}

/// Returns the side to move, if the first token of `text` is a side field.
#[inline]
fn parse_side(text: &[u8]) -> Option<Side> {
    match split_tokens(text).next()? {
        b"w" | b"W" => Some(Side::White),
        b"b" | b"B" => Some(Side::Black),
        _ => None,
    }
}

/// Returns whether `text` has the token `white` or `w`, in any letter case.
///
/// An undecodable byte is a delimiter, except that one which joins a `w` to the start or the end of
/// a token is treated as a letter, as in `Wójcik` or `Kraków`.
fn has_white_side_token(text: &[u8]) -> bool {
    let mut tokens = text.split(|&byte| !is_token_byte(byte) && byte != REPLACEMENT_BYTE);
    split_tokens(text).any(|token| token.eq_ignore_ascii_case(b"white"))
        || tokens.any(|token| token.trim_ascii().eq_ignore_ascii_case(b"w"))
        || text
            .array_windows()
            .any(|window| matches!(*window, [REPLACEMENT_BYTE, b'w' | b'W', REPLACEMENT_BYTE]))
}
