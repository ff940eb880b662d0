//! Verdicts, and their exit codes and text in each judge protocol.

use crate::text::escape_xml;
use std::fmt::{self, Display};

/// The text before the outcome in an XML report.
pub const XML_PREFIX: &str = r#"<?xml version="1.0" encoding="utf-8"?><result outcome = ""#;
/// The text after the message in an XML report.
pub const XML_SUFFIX: &str = "</result>";

/// The kinds of verdict, in ascending order of severity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// The answer is correct.
    Accepted,
    /// The answer violates a rule.
    WrongAnswer,
    /// The output is malformed, missing or truncated, or has trailing data.
    WrongFormat,
    /// The output cannot be judged: the input or the command line is invalid, the jury's answer is
    /// wrong, or an I/O error occurred.
    Failure,
}

impl Outcome {
    /// Returns the checker's exit code in the testlib protocol.
    #[must_use]
    pub const fn testlib_code(self) -> u8 {
        match self {
            Self::Accepted => 0,
            Self::WrongAnswer => 1,
            Self::WrongFormat => 2,
            Self::Failure => 3,
        }
    }

    /// Returns the checker's exit code in the Kattis protocol.
    #[must_use]
    pub const fn kattis_code(self) -> u8 {
        match self {
            Self::Accepted => 42,
            Self::WrongAnswer | Self::WrongFormat => 43,
            Self::Failure => 3,
        }
    }
}

/// An outcome and its reason. `Display` uses testlib's format, such as `wrong answer …`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Verdict {
    /// The kind of verdict.
    pub outcome: Outcome,
    /// The reason: one short line, with non-printable characters escaped.
    pub message: String,
}

impl Verdict {
    /// Creates a verdict with `message` as its reason.
    pub fn new(outcome: Outcome, message: impl Display) -> Self {
        Self { outcome, message: message.to_string() }
    }

    /// Creates an [`Outcome::Failure`] verdict with `message` as its reason.
    pub fn failure(message: impl Display) -> Self {
        Self::new(Outcome::Failure, message)
    }

    /// Returns the verdict as the XML report that testlib's `-appes` flag selects.
    #[must_use]
    pub fn to_xml(&self) -> String {
        let outcome = match self.outcome {
            Outcome::Accepted => "accepted",
            Outcome::WrongAnswer => "wrong-answer",
            Outcome::WrongFormat => "presentation-error",
            Outcome::Failure => "fail",
        };
        let message = escape_xml(&self.message);
        format!(r#"{XML_PREFIX}{outcome}">{message}{XML_SUFFIX}"#)
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = match self.outcome {
            Outcome::Accepted => "ok",
            Outcome::WrongAnswer => "wrong answer",
            Outcome::WrongFormat => "wrong output format",
            Outcome::Failure => "FAIL",
        };
        write!(f, "{prefix} {}", self.message)
    }
}
