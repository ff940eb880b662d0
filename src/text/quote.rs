//! Quoting and escaping of untrusted text for error messages.

use std::ffi::OsStr;
use std::fmt::{self, Write};

/// Displays untrusted bytes in double quotes, truncated and escaped.
///
/// Appends the code point of the first non-ASCII character, which may be a homoglyph of an ASCII
/// letter.
#[derive(Debug)]
pub struct Quoted<'a>(Escaped<'a>);

impl<'a> Quoted<'a> {
    /// Quotes an input token, truncated to 24 characters.
    #[must_use]
    pub fn from_token(text: &'a [u8]) -> Self {
        Self(Escaped { text, max_chars: 24, is_quoted: true })
    }

    /// Quotes a command-line argument, truncated to 200 characters because it may be a path.
    #[must_use]
    pub fn from_argument(text: &'a (impl AsRef<OsStr> + ?Sized)) -> Self {
        let text = text.as_ref().as_encoded_bytes();
        Self(Escaped { text, max_chars: 200, is_quoted: true })
    }
}

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0)?;
        let mut characters = self.0.text.utf8_chunks().flat_map(|chunk| chunk.valid().chars());
        match characters.find(|character| !character.is_ascii()) {
            Some(non_ascii_character) => {
                write!(f, " (with U+{:04X})", u32::from(non_ascii_character))
            }
            None => Ok(()),
        }
    }
}

/// Displays untrusted bytes truncated to `max_chars` characters, with unprintable characters and
/// invalid UTF-8 escaped.
#[derive(Debug)]
pub struct Escaped<'a> {
    pub text: &'a [u8],
    pub max_chars: usize,
    /// Whether the text is displayed in double quotes. If so, `"`, `\` and tab are escaped too.
    pub is_quoted: bool,
}

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut remaining_chars = self.max_chars;
        for chunk in self.text.utf8_chunks() {
            // Each byte of an invalid UTF-8 sequence is mapped to an `Err` item.
            let characters = chunk.valid().chars().map(Ok);
            for item in characters.chain(chunk.invalid().iter().map(Err)) {
                if remaining_chars == 0 {
                    return f.write_str("...");
                }
                remaining_chars -= 1;
                match item {
                    Ok('\'') => f.write_char('\'')?,
                    Ok(character @ ('"' | '\\' | '\t')) if !self.is_quoted => {
                        f.write_char(character)?
                    }
                    Ok(character) => write!(f, "{}", character.escape_debug())?,
                    Err(byte) => write!(f, "\\x{byte:02x}")?,
                }
            }
        }
        Ok(())
    }
}

/// Escapes only the control characters and line separators in `text`. Unlike [`Escaped`], it
/// preserves all other Unicode characters and does not truncate, so it suits paths.
pub fn escape_control_characters(text: &str) -> String {
    let mut escaped_text = String::new();
    for character in text.chars() {
        if character.is_control() || matches!(character, '\u{2028}' | '\u{2029}') {
            escaped_text.extend(character.escape_default());
        } else {
            escaped_text.push(character);
        }
    }
    escaped_text
}
