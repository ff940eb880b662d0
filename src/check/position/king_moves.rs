//! Detects a move of the black king in the text after a board.

use super::tokens::{REPLACEMENT_BYTE, is_token_byte, split_tokens};
use crate::chess::{Bitboard, Role, Square};

/// The EPD opcodes whose operands are moves.
const MOVE_OPCODES: [&[u8]; 5] = [b"am", b"bm", b"pm", b"pv", b"sm"];

/// Returns whether `board_suffix`, the normalized text after a board, has a move of the black king
/// on `king` outside of EPD operations.
#[inline]
pub fn has_king_move(board_suffix: &[u8], king: Square) -> bool {
    // Fast path: parse the EPD operations only if `board_suffix` contains a move, which is rare.
    contains_move(board_suffix, king) && {
        // URLs encode a space as `_` or `+`.
        let space_encodings = ['_', '+', REPLACEMENT_BYTE.into()];
        let text = String::from_utf8_lossy(board_suffix).replace(space_encodings, " ");
        contains_move(skip_epd_operations(&text, king).as_bytes(), king)
    }
}

#[inline]
fn contains_move(text: &[u8], king: Square) -> bool {
    let is_token_start = |index: usize| index == 0 || !is_token_byte(text[index - 1]);
    // Every move has at least three bytes, starts with a letter and has no space.
    text.array_windows().enumerate().any(|(index, &[first_byte, second_byte, _])| {
        first_byte >= b'A'
            && second_byte != b' '
            && is_token_start(index)
            && starts_with_move(&text[index..], king)
    })
}

/// Returns whether `text` starts with a move from `king`, such as `Kd8`, `Kxd8`, `c8d8` or
/// `Kc8-d8`. The destination is adjacent to `king`, where a white king is illegal, so a move is
/// never a valid piece token.
fn starts_with_move(text: &[u8], king: Square) -> bool {
    let parse_square = |text: &[u8]| Square::from_name(text.get(..2)?);
    let mut rest = text.trim_prefix(b"K");
    if parse_square(rest) == Some(king) {
        rest = &rest[2..];
    }
    let identifies_king = rest.len() < text.len();
    let rest = rest.strip_prefix(b"x").or(rest.strip_prefix(b"-")).unwrap_or(rest);
    let adjacent_squares = Role::King.attacks(king, Bitboard::EMPTY);
    identifies_king
        && parse_square(rest).is_some_and(|destination| adjacent_squares.contains(destination))
        && !rest.get(2).copied().is_some_and(is_token_byte)
}

/// Returns `board_suffix` without its leading FEN fields and EPD operations, or unchanged if it
/// lacks the fields. An operation is an opcode and its operands, terminated by a semicolon.
fn skip_epd_operations(board_suffix: &str, king: Square) -> &str {
    let Some(mut rest) = skip_fen_fields(board_suffix) else { return board_suffix };
    loop {
        rest = rest.trim_start_matches([' ', '\t', ';']);
        let has_opcode = rest.starts_with(|character: char| character.is_ascii_alphabetic())
            && !starts_with_move(rest.as_bytes(), king);
        // In the UCI engine protocol, `moves` after a FEN introduces the moves played from it.
        if !has_opcode || rest.starts_with("moves") {
            return rest;
        }
        let mut is_quoted = false;
        let is_terminator = |character: char| {
            is_quoted ^= character == '"';
            character == ';' && !is_quoted
        };
        match rest.split_once(is_terminator) {
            Some((_, after_operation)) => rest = after_operation,
            None if is_unterminated_operation(rest) => return "",
            None => return rest,
        }
    }
}

/// Returns whether `text` is an operation without its final semicolon, which is often omitted: its
/// opcode is in [`MOVE_OPCODES`], or its only operand is a quoted string.
fn is_unterminated_operation(text: &str) -> bool {
    let has_move_opcode =
        split_tokens(text.as_bytes()).next().is_some_and(|opcode| MOVE_OPCODES.contains(&opcode));
    let (_opcode, operands) = text.split_once(char::is_whitespace).unwrap_or_default();
    let unquoted_operand = operands.trim().strip_circumfix('"', '"');
    has_move_opcode || unquoted_operand.is_some_and(|operand| !operand.contains('"'))
}

/// Returns the text after the side, castling and en passant fields and the optional move counters,
/// or `None` if `board_suffix` does not start with those fields.
fn skip_fen_fields(board_suffix: &str) -> Option<&str> {
    let (_side, rest) = board_suffix.trim_start().split_once(char::is_whitespace)?;
    let (castling, rest) = rest.trim_start().split_once(char::is_whitespace)?;
    let (en_passant, rest) = rest.trim_start().split_once([' ', '\t', ';'])?;
    let is_valid_castling = castling == "-"
        || castling.bytes().all(|letter| b"KQABCDEFGH".contains(&letter.to_ascii_uppercase()));
    let is_valid_en_passant = en_passant == "-" || en_passant.parse::<Square>().is_ok();
    let is_digit_or_space =
        |character: char| character.is_ascii_digit() || character.is_whitespace();
    (is_valid_castling && is_valid_en_passant).then(|| rest.trim_start_matches(is_digit_or_space))
}
