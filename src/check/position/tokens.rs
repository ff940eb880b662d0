//! Normalizes a line that may contain a FEN, and splits it into alphanumeric tokens.

use crate::{chess::Square, text::has_byte};
use std::borrow::Cow;

/// Replaces undecodable bytes in a normalized line. It is a form feed, which is ASCII whitespace.
pub const REPLACEMENT_BYTE: u8 = b'\x0c';

/// Decodes percent-encoding and JSON's `\/` in `line`, and replaces non-ASCII punctuation with
/// ASCII. The result is valid UTF-8, in which every non-ASCII byte is part of a token.
#[inline]
pub fn normalize_line(line: &[u8]) -> Cow<'_, [u8]> {
    // With `||`, the compiler would branch on each byte.
    if !has_byte(line, |byte| (byte == b'%') | (byte == b'\\') | !byte.is_ascii()) {
        return Cow::Borrowed(line);
    }
    let bytes = decode_escapes(line);
    if bytes.is_ascii() {
        return Cow::Owned(bytes);
    }
    Cow::Owned(replace_unicode_punctuation(&String::from_utf8_lossy_owned(bytes)).into_bytes())
}

fn decode_escapes(mut text: &[u8]) -> Vec<u8> {
    let parse_hex_digit = |byte: u8| char::from(byte).to_digit(16);
    let mut decoded_bytes = Vec::with_capacity(text.len());
    while let [byte, tail @ ..] = text {
        if let [b'%', high_digit, low_digit, after_escape @ ..] = text
            && let Some((high_digit, low_digit)) =
                parse_hex_digit(*high_digit).zip(parse_hex_digit(*low_digit))
        {
            decoded_bytes.push((16 * high_digit + low_digit) as u8);
            text = after_escape;
            continue;
        }
        if !text.starts_with(br"\/") {
            decoded_bytes.push(*byte);
        }
        text = tail;
    }
    decoded_bytes
}

/// Replaces each non-ASCII, non-alphanumeric character in `text` with whitespace, except in a move,
/// where a king figurine is replaced with `K` and a dash with `-`.
fn replace_unicode_punctuation(text: &str) -> String {
    let is_square =
        |name: Option<&[u8; 2]>| name.and_then(|name| Square::from_name(name)).is_some();
    let mut normalized_text = String::with_capacity(text.len());
    for (offset, character) in text.char_indices() {
        let prefix = &text.as_bytes()[..offset];
        let suffix = &text.as_bytes()[offset + character.len_utf8()..];
        match character {
            _ if character.is_ascii() || character.is_alphanumeric() => {
                normalized_text.push(character)
            }
            // Combining accents are part of a word in decomposed (NFD) text, which macOS produces.
            '\u{300}'..='\u{36f}' => normalized_text.push(character),
            '♔' | '♚' if is_square(suffix.trim_prefix(b"x").first_chunk()) => {
                normalized_text += " K";
            }
            _ if is_possible_dash(character)
                && is_square(prefix.last_chunk())
                && is_square(suffix.first_chunk()) =>
            {
                normalized_text.push('-');
            }
            char::REPLACEMENT_CHARACTER => normalized_text.push(REPLACEMENT_BYTE.into()),
            _ => normalized_text.push(' '),
        }
    }
    normalized_text
}

/// Returns whether `character` is a Unicode hyphen, dash or minus sign, or replaces an undecodable
/// byte, which may be a dash in a legacy code page.
fn is_possible_dash(character: char) -> bool {
    matches!(character, '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}')
        || character == char::REPLACEMENT_CHARACTER
}

/// Returns whether `byte`, from the result of [`normalize_line`], is part of a token.
pub const fn is_token_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || !byte.is_ascii()
}

/// Splits normalized `text` into tokens. [`REPLACEMENT_BYTE`] is a delimiter.
pub fn split_tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| !is_token_byte(byte)).filter(|token| !token.is_empty())
}
