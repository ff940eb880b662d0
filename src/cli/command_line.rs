//! Splits a command line into options and operands.

use crate::chess::{Army, Square};
use crate::text::Quoted;
use std::ffi::{OsStr, OsString};
use std::fmt::{self, Display};
use std::str::FromStr;

/// An invalid command line.
#[derive(Debug)]
pub struct UsageError(String);

impl UsageError {
    pub fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }

    /// Returns the error for an `option` whose `value` is invalid for `reason`.
    pub fn from_invalid_value(option: &str, value: &OsStr, reason: &dyn Display) -> Self {
        Self(format!("invalid {option} {}: {reason}", Quoted::from_token(value.as_encoded_bytes())))
    }

    #[must_use]
    pub fn from_unknown_option(argument: &OsStr) -> Self {
        Self(format!("unknown option {}", Quoted::from_argument(argument)))
    }
}

impl Display for UsageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for UsageError {}

/// The parsed arguments that follow a command's name.
#[derive(Debug, Default)]
pub struct CommandLine {
    options: Vec<(&'static str, OsString)>,
    pub operands: Vec<OsString>,
}

/// The options that a command accepts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Syntax<'a> {
    /// The options that take a value.
    pub options: &'a [&'static str],
    /// The options that take no value.
    pub flags: &'a [&'static str],
    /// After this many operands, an unknown option is parsed as an operand instead of an error.
    pub strict_operand_count: Option<usize>,
}

impl CommandLine {
    pub fn parse(arguments: &[OsString], syntax: Syntax) -> Result<Self, UsageError> {
        let mut command_line = Self::default();
        let mut arguments = arguments.iter();
        while let Some(argument) = arguments.next() {
            let text = argument.to_string_lossy();
            let has_value = text.contains('=');
            let key = text.split('=').next().unwrap_or_default();
            let find_key = |names: &[&'static str]| names.iter().copied().find(|&name| name == key);
            // A negative number is an invalid query, not an option.
            let is_option = matches!(text.as_bytes(), [b'-', next, ..] if !next.is_ascii_digit());
            let is_lenient = syntax
                .strict_operand_count
                .is_some_and(|count| command_line.operands.len() >= count);
            if let Some(name) = find_key(syntax.flags) {
                if has_value {
                    return Err(UsageError(format!("{name} takes no value")));
                }
                command_line.set_option(name, OsString::new())?;
            } else if let Some(name) = find_key(syntax.options) {
                let value = if has_value {
                    extract_attached_value(argument, name)?
                } else {
                    let value = arguments.next().cloned();
                    value.ok_or_else(|| UsageError(format!("{name} needs a value")))?
                };
                command_line.set_option(name, value)?;
            } else if !is_option || is_lenient {
                command_line.operands.push(argument.clone());
            } else if argument == "--" {
                command_line.operands.extend(arguments.by_ref().cloned());
            } else {
                return Err(UsageError::from_unknown_option(argument));
            }
        }
        Ok(command_line)
    }

    /// Stores an option. Fails if `name` already has a different value.
    fn set_option(&mut self, name: &'static str, value: OsString) -> Result<(), UsageError> {
        if self.get(name).is_some_and(|previous| previous != value) {
            return Err(UsageError(format!("{name} is given twice, with different values")));
        }
        self.options.push((name, value));
        Ok(())
    }

    #[must_use]
    pub fn get(&self, name: &str) -> Option<&OsStr> {
        self.options.iter().find(|option| option.0 == name).map(|option| &*option.1)
    }

    #[must_use]
    pub fn contains(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// Parses the value of the option `name`, or returns `None` if the option is absent.
    pub fn parse_option<T: FromStr<Err: Display>>(
        &self,
        name: &str,
    ) -> Result<Option<T>, UsageError> {
        let Some(value) = self.get(name) else { return Ok(None) };
        let parsed = value.to_string_lossy().parse();
        parsed.map(Some).map_err(|error| UsageError::from_invalid_value(name, value, &error))
    }

    /// Parses `--with`, which defaults to the full army.
    pub fn parse_army(&self) -> Result<Army, UsageError> {
        Ok(self.parse_option("--with")?.unwrap_or(Army::FULL))
    }

    /// Parses `--from` and `--to`, which default to a1 and h8 and must differ.
    pub fn parse_endpoints(&self) -> Result<(Square, Square), UsageError> {
        let from = self.parse_option("--from")?.unwrap_or(Square::A1);
        let to = self.parse_option("--to")?.unwrap_or(Square::H8);
        if from == to {
            return Err(UsageError(format!("--from and --to must differ, but both are {from}")));
        }
        Ok((from, to))
    }

    /// Returns the entry of `formats` that `--format` names. The first entry is the default.
    pub fn parse_format<T: Copy>(&self, formats: &[(&str, T)]) -> Result<T, UsageError> {
        let names = Vec::from_iter(formats.iter().map(|&(name, _)| name));
        Ok(formats[self.find_format_index(&names)?].1)
    }

    /// This is the non-generic part of `parse_format`, so that it is compiled only once.
    fn find_format_index(&self, names: &[&str]) -> Result<usize, UsageError> {
        let value = self.get("--format").unwrap_or(names[0].as_ref());
        names.iter().position(|name| value.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let reason = format!("expected one of {}", names.join("|"));
            UsageError::from_invalid_value("--format", value, &reason)
        })
    }

    /// Fails if there are more than `max_count` operands.
    pub fn check_max_operands(&self, max_count: usize) -> Result<(), UsageError> {
        let Some(extra) = self.operands.get(max_count) else { return Ok(()) };
        Err(UsageError(format!("unexpected argument {}", Quoted::from_argument(extra))))
    }

    /// Returns the operands, or `None` for stdin: if there is no operand, or only `-`.
    #[must_use]
    pub fn input_operands(&self) -> Option<&[OsString]> {
        (!self.operands.is_empty() && self.operands != ["-"]).then_some(&self.operands)
    }
}

/// Returns the text after `name=` in `argument`. It may be a path, which need not be Unicode.
fn extract_attached_value(argument: &OsStr, name: &str) -> Result<OsString, UsageError> {
    let bytes = &argument.as_encoded_bytes()[name.len() + 1..];
    let value = cfg_select! {
        unix => Some(<OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into()),
        _ => str::from_utf8(bytes).ok().map(OsString::from),
    };
    value.ok_or_else(|| {
        UsageError(format!("the value of {name} is not Unicode: pass it as a separate argument"))
    })
}

/// Returns whether `arguments` has the flag `long` or `short` before any `--`.
#[must_use]
pub fn has_flag(arguments: &[OsString], long: &str, short: &str) -> bool {
    let mut options = arguments.iter().take_while(|&argument| argument != "--");
    options.any(|argument| argument == long || argument == short)
}
