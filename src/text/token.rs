//! Input tokens, integer parsing, and errors that quote an invalid token with its location.

use super::quote::Quoted;
use crate::Error;
use std::{fmt::Display, str::Utf8Error};

/// The 1-based line number or command-line argument number of a token.
#[derive(Clone, Copy)]
pub enum Location {
    Line(u64),
    Argument(usize),
}

/// The bytes of one token, and its location in the input.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a [u8],
    pub location: Location,
}

impl Token<'_> {
    /// The maximum length of a token in bytes.
    pub const MAX_LENGTH: usize = 64;

    /// Parses the token as an unsigned decimal integer. Saturates at `u64::MAX`, which exceeds
    /// every input limit.
    #[inline]
    pub fn parse_number(self) -> Result<u64, Error> {
        self.parse_digits().ok_or_else(|| {
            self.to_error(match self.text {
                [b'+' | b'-', b'0'..=b'9', ..] => "expected an integer without a sign",
                [b'0'..=b'9' | b'.', ..] if self.text.contains(&b'.') => {
                    "expected an integer without a decimal point"
                }
                _ => "expected an integer",
            })
        })
    }

    /// Parses the token like [`Token::parse_number`], but returns `None` instead of an error.
    #[inline]
    pub fn parse_digits(self) -> Option<u64> {
        self.text.iter().try_fold(0u64, |number, byte| match byte.wrapping_sub(b'0') {
            digit @ 0..=9 => Some(number.saturating_mul(10).saturating_add(digit.into())),
            _ => None,
        })
    }

    pub fn has_leading_zero(self) -> bool {
        matches!(self.text, [b'0', _, ..])
    }

    /// Returns the token, or an error if it exceeds [`Token::MAX_LENGTH`].
    #[inline]
    pub fn check_length(self) -> Result<Self, Error> {
        if self.text.len() <= Self::MAX_LENGTH {
            return Ok(self);
        }
        Err(self.to_error(format_args!("expected a token of at most {} bytes", Self::MAX_LENGTH)))
    }

    /// Returns an error that contains the quoted token, its location and `cause`.
    #[cold]
    pub fn to_error(self, cause: impl Display) -> Error {
        let problem = describe_invalid_token(self.text, &cause);
        match self.location {
            Location::Line(line) => Error::Text { line, problem },
            Location::Argument(number) => Error::Argument { number, problem },
        }
    }
}

/// Formats the quoted `text` and `cause`. Appends an encoding hint if `text` contains invalid UTF-8
/// or a NUL byte.
pub fn describe_invalid_token(text: &[u8], cause: &dyn Display) -> String {
    // The lexer truncates an overlong token, possibly inside a multibyte character.
    let is_truncation_error =
        |error: Utf8Error| error.error_len().is_none() && text.len() > Token::MAX_LENGTH;
    // UTF-16 encodes each ASCII character with a NUL byte, and no valid input contains one.
    let is_utf8 = !text.contains(&0) && str::from_utf8(text).err().is_none_or(is_truncation_error);
    let encoding_hint =
        if is_utf8 { "" } else { "; this is not UTF-8 text: save the file as UTF-8, not UTF-16" };
    format!("{}: {cause}{encoding_hint}", Quoted::from_token(text))
}
