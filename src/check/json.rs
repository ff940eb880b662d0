//! Escapes text for JSON output.

use std::fmt::{self, Display, Write};

/// Displays the wrapped string as a JSON string literal, with its enclosing quotes. Quotes,
/// backslashes and control characters are escaped, so the literal is one line and is safe to print
/// to a terminal.
#[derive(Clone, Copy)]
pub(crate) struct JsonString<'a>(pub &'a str);

impl Display for JsonString<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for character in self.0.chars() {
            match character {
                '"' | '\\' => write!(f, "\\{character}")?,
                '\n' => f.write_str("\\n")?,
                // Some line splitters also break at the Unicode line and paragraph separators.
                _ if character.is_control() || matches!(character, '\u{2028}' | '\u{2029}') => {
                    write!(f, "\\u{:04x}", u32::from(character))?;
                }
                _ => f.write_char(character)?,
            }
        }
        f.write_char('"')
    }
}

#[cfg(test)]
mod tests {
    use super::JsonString;

    #[test]
    fn escapes_quotes_backslashes_and_control_characters() {
        for (text, expected) in [
            ("", r#""""#),
            (r#"a "b" \c/"#, r#""a \"b\" \\c/""#),
            ("\0\t\n\r\x1b\x1f \x7f", r#""\u0000\u0009\n\u000d\u001b\u001f \u007f""#),
            ("\u{85}\u{9b}\u{2028}\u{2029}", r#""\u0085\u009b\u2028\u2029""#),
            ("Réti ♚ 🩀", r#""Réti ♚ 🩀""#),
        ] {
            assert_eq!(JsonString(text).to_string(), expected);
        }
    }
}
