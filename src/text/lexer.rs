//! Splits an in-memory buffer into tokens and separators.

use super::token::Token;

pub const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The maximum length of a separator in bytes.
const MAX_SEPARATOR_LENGTH: usize = 3;

/// The set of characters that separate tokens. A leading byte-order mark is always skipped.
#[derive(Clone, Copy, PartialEq)]
pub enum Separators {
    /// Unicode whitespace, commas, semicolons, and the byte-order marks of concatenated files.
    Any,
    /// ASCII whitespace only.
    Ascii,
}

impl Separators {
    /// Returns the length in bytes of the separator at the start of `text`, if there is one.
    #[inline(always)]
    fn match_prefix(self, text: &[u8]) -> Option<usize> {
        match *text.first()? {
            b'\t'..=b'\r' | b' ' => Some(1),
            _ if self == Self::Ascii => None,
            b',' | b';' => Some(1),
            byte if byte.is_ascii() => None,
            _ => match_multibyte_separator(text),
        }
    }
}

/// Returns whether `character` is in [`Separators::Any`].
pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '\u{feff}')
}

/// Returns `text` without its leading separators, as defined by [`Separators::Any`].
#[inline]
pub fn skip_separators(mut text: &[u8]) -> &[u8] {
    while let Some(length) = Separators::Any.match_prefix(text) {
        text = &text[length..];
    }
    text
}

#[inline(never)]
fn match_multibyte_separator(text: &[u8]) -> Option<usize> {
    let prefix = &text[..text.len().min(MAX_SEPARATOR_LENGTH)];
    let character = prefix.utf8_chunks().next()?.valid().chars().next()?;
    is_separator(character).then(|| character.len_utf8())
}

/// The unit of text that [`Cursor::next_lexeme`] consumed.
pub enum Lexeme {
    /// A token that starts at this offset. An overlong token is truncated to
    /// [`Token::MAX_LENGTH`] + 1 bytes.
    Token(usize),
    Separator,
}

/// A byte offset in a buffer, with its line number.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub offset: usize,
    /// The 1-based line number.
    pub line: u64,
}

impl Cursor {
    /// Consumes one token or separator. Returns `None` at the end of `text`. Unless `is_eof`, also
    /// returns `None` for a token that extends to the end of `text`, since it may be incomplete.
    #[inline(always)]
    pub fn next_lexeme(
        &mut self,
        text: &[u8],
        is_eof: bool,
        separators: Separators,
    ) -> Option<Lexeme> {
        let start = self.offset;
        let rest = &text[start..];
        let first_byte = *rest.first()?;
        if first_byte == b'\n' || first_byte == b'\r' {
            let is_crlf_end = first_byte == b'\n' && text[..start].ends_with(b"\r");
            self.offset += 1;
            self.line += u64::from(!is_crlf_end);
            return Some(Lexeme::Separator);
        }
        let has_leading_bom = || start == 0 && rest.starts_with(BYTE_ORDER_MARK.as_bytes());
        let match_leading_bom = || has_leading_bom().then_some(BYTE_ORDER_MARK.len());
        if let Some(length) = separators.match_prefix(rest).or_else(match_leading_bom) {
            self.offset += length;
            return Some(Lexeme::Separator);
        }
        let mut length = 1;
        while separators.match_prefix(&rest[length..]).is_none() {
            if length == rest.len() || length > Token::MAX_LENGTH {
                // A maximum-length token may be followed by a partially read multibyte separator.
                if !is_eof && rest.len() < Token::MAX_LENGTH + MAX_SEPARATOR_LENGTH {
                    return None;
                }
                break;
            }
            length += 1;
        }
        self.offset += length;
        Some(Lexeme::Token(start))
    }
}
