//! Converts between argument lists and the text of a shell command.

use std::{ffi::OsString, mem};

/// Splits `text` into arguments at whitespace and at the `operators`, except inside quotes or,
/// on Unix, after a backslash. It removes the quotes, and expands nothing.
pub fn split_arguments(text: &str, operators: &str) -> Vec<String> {
    let mut arguments = Vec::new();
    let mut argument = String::new();
    let mut open_quote = None;
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        match (open_quote, character) {
            (None, '\'' | '"') => open_quote = Some(character),
            (Some(quote), _) if character == quote => open_quote = None,
            (None, '\\') if cfg!(unix) => argument.extend(characters.next()),
            (None, _) if character.is_whitespace() || operators.contains(character) => {
                arguments.push(mem::take(&mut argument));
            }
            _ => argument.push(character),
        }
    }
    arguments.push(argument);
    arguments.retain(|argument| !argument.is_empty());
    arguments
}

/// Formats `command` as a user would type it, with quotes where an argument needs them.
pub fn format_command(command: &[OsString]) -> String {
    Vec::from_iter(command.iter().map(|argument| shell_quote(&argument.to_string_lossy())))
        .join(" ")
}

pub fn shell_quote(argument: &str) -> String {
    let is_literal = |character: char| {
        character.is_alphanumeric()
            || "._-+=:,".contains(character)
            || std::path::is_separator(character)
    };
    if !argument.is_empty() && argument.chars().all(is_literal) {
        argument.to_owned()
    } else if cfg!(windows) {
        format!("\"{argument}\"")
    } else {
        format!("'{}'", argument.replace('\'', r"'\''"))
    }
}
