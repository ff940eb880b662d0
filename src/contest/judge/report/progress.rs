//! Shows a progress line on stderr, if that is a terminal.

use crate::{contest::testgen::TestCase, text::pluralize};
use std::io::{self, IsTerminal, Write};

/// The line is padded and truncated to this many characters, so that it never wraps.
const LINE_WIDTH: usize = 60;

pub fn show_test_progress(test: &TestCase) {
    overwrite_line(&format!("Test {}", test.name()));
}

pub fn show_shrink_progress(smallest: &TestCase) {
    overwrite_line(&format!("Shrinking: {}", pluralize(smallest.queen_count(), "queen")));
}

/// Shows the current `step` for the source at the 0-based `index`.
pub fn show_grade_progress(index: usize, source_count: usize, step: &str) {
    overwrite_line(&format!("File {} of {source_count}: {step}", index + 1));
}

pub fn clear_progress() {
    overwrite_line("");
}

fn overwrite_line(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{text:LINE_WIDTH$.LINE_WIDTH$}\r");
    }
}
