//! Formats a program's untrusted output as indented, escaped and truncated lines.

use crate::text::Escaped;

/// The number of lines that are shown from each end of a text.
pub const HEAD_TAIL_LINE_COUNT: usize = 12;
const MAX_LINE_CHARS: usize = 200;
const ELLIPSIS_LINE: &str = "  ...\n";

pub fn split_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}

/// Formats the first `max_line_count` lines of `text`.
pub fn format_head(text: &[u8], max_line_count: usize) -> String {
    let lines = Vec::from_iter(split_lines(text));
    match lines.split_at_checked(max_line_count) {
        Some((head, [_, ..])) => indent_lines(head) + ELLIPSIS_LINE,
        _ => indent_lines(&lines),
    }
}

/// Formats the first and last lines of `text`. Java and the sanitizers name an error at the start
/// of their output, and Python names it at the end.
pub fn format_head_and_tail(text: &[u8]) -> String {
    let lines = Vec::from_iter(split_lines(text));
    if lines.len() <= 2 * HEAD_TAIL_LINE_COUNT {
        return indent_lines(&lines);
    }
    let tail = indent_lines(&lines[lines.len() - HEAD_TAIL_LINE_COUNT..]);
    indent_lines(&lines[..HEAD_TAIL_LINE_COUNT]) + ELLIPSIS_LINE + &tail
}

/// Formats a program's `stderr` under a heading, or returns an empty string if there is none.
pub fn format_stderr(stderr: &[u8]) -> String {
    if stderr.is_empty() {
        String::new()
    } else {
        format!("Stderr:\n{}", format_head_and_tail(stderr))
    }
}

fn indent_lines(lines: &[&[u8]]) -> String {
    let escape = |text| Escaped { text, max_chars: MAX_LINE_CHARS, is_quoted: false };
    lines.iter().map(|line| format!("  {}\n", escape(line))).collect()
}
