//! String formatting: plurals, lists and XML escaping.

use std::fmt::Display;

/// Formats `count` followed by `noun`, with an `s` unless `count` is 1: `1 move`, `2 moves`.
pub fn pluralize(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Formats `items` and joins them with `separator`.
pub fn join(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(separator)
}

/// Joins `items` with commas, and the last two with `conjunction`: `K, Q or R`.
pub fn join_with_conjunction(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let list = join(items, ", ");
    list.rsplit_once(", ")
        .map(|(head, last_item)| format!("{head} {conjunction} {last_item}"))
        .unwrap_or(list)
}

/// Escapes `&`, `<`, `>` and `"` for XML, SVG and HTML. `text` must have no control characters.
pub fn escape_xml(text: &str) -> String {
    let mut escaped_text = String::new();
    for character in text.chars() {
        match character {
            '&' => escaped_text += "&amp;",
            '<' => escaped_text += "&lt;",
            '>' => escaped_text += "&gt;",
            '"' => escaped_text += "&quot;",
            _ => escaped_text.push(character),
        }
    }
    escaped_text
}
