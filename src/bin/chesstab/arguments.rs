//! Parses the command line of `chesstab`.

use crate::help;
use chesstab::answer::{Format, MateView, Picture, Selection};
use chesstab::cli::{CommandLine, Quoted, Syntax, UsageError, has_flag};
use chesstab::{Army, Square};
use std::ffi::OsString;

pub enum Command {
    Print(&'static str),
    Mate(Army, MateView),
    Map(Army, Picture),
    Rook { from: Square, to: Square, format: Format },
    Forks { lists_squares: bool, format: Format },
}

/// The syntax of one command.
struct CommandSpec {
    name: &'static str,
    help: &'static str,
    options: &'static [&'static str],
    flags: &'static [&'static str],
    parse: fn(&CommandLine) -> Result<Command, UsageError>,
}

const COMMANDS: [CommandSpec; 4] = [
    CommandSpec {
        name: "mate",
        help: help::MATE_HELP,
        options: &["--with", "--format"],
        flags: &["--all", "--count"],
        parse: parse_mate,
    },
    CommandSpec {
        name: "map",
        help: help::MAP_HELP,
        options: &["--with", "--format"],
        flags: &[],
        parse: parse_map,
    },
    CommandSpec {
        name: "rook",
        help: help::ROOK_HELP,
        options: &["--from", "--to", "--format"],
        flags: &[],
        parse: parse_rook,
    },
    CommandSpec {
        name: "forks",
        help: help::FORKS_HELP,
        options: &["--format"],
        flags: &["--list"],
        parse: parse_forks,
    },
];
/// The commands of `chesstab-check`, which users also try on this binary.
const CHECK_COMMANDS: [&str; 7] =
    ["try", "grade", "tests", "package", "validate", "position", "lesson"];
const FORMATS: [(&str, Format); 5] = [
    ("text", Format::Text),
    ("board", Format::Board),
    ("svg", Format::Svg),
    ("worksheet", Format::Worksheet),
    ("json", Format::Json),
];

pub fn parse_arguments(arguments: &[OsString]) -> Result<(Command, CommandLine), UsageError> {
    let name = arguments.first();
    let spec = COMMANDS.iter().find(|spec| name.is_some_and(|name| name == spec.name));
    if let Some(name) =
        name.and_then(|name| name.to_str()).filter(|name| CHECK_COMMANDS.contains(name))
    {
        return Err(UsageError::new(format!(
            "{name} belongs to another binary: run chesstab-check {name}"
        )));
    }
    if has_flag(arguments, "--help", "-h") {
        let help = spec.map_or(help::OVERVIEW_HELP, |spec| spec.help);
        return Ok((Command::Print(help), CommandLine::default()));
    }
    if has_flag(arguments, "--version", "-V") {
        return Ok((Command::Print(help::VERSION), CommandLine::default()));
    }
    let Some(&CommandSpec { name, options, flags, parse, .. }) = spec else {
        let actual = name.map(|name| format!(", not {}", Quoted::from_argument(name)));
        let actual = actual.unwrap_or_default();
        let message = format!("expected mate, map, rook or forks{actual} (see chesstab --help)");
        return Err(UsageError::new(message));
    };
    CommandLine::parse(&arguments[1..], Syntax { options, flags, strict_operand_count: None })
        .and_then(|command_line| Ok((parse(&command_line)?, command_line)))
        .map_err(|error| UsageError::new(format!("{error} (see chesstab {name} --help)")))
}

fn parse_mate(command_line: &CommandLine) -> Result<Command, UsageError> {
    let has_all = command_line.contains("--all");
    let selection = if has_all { Selection::All } else { Selection::First };
    let [text, board, svg, worksheet, json] =
        FORMATS.map(|(name, format)| (name, MateView::Mates(selection, format)));
    let fen = ("fen", MateView::Fens(selection));
    let view = match (has_all, command_line.contains("--count")) {
        (false, false) => command_line.parse_format(&[text, board, svg, worksheet, fen, json])?,
        (true, false) => command_line
            .parse_format(&[text, board, svg, fen, json])
            .map_err(|error| UsageError::new(format!("with --all, {error}")))?,
        (false, true) => command_line
            .parse_format(&[("text", MateView::Count), ("json", MateView::JsonCount)])
            .map_err(|error| UsageError::new(format!("with --count, {error}")))?,
        (true, true) => return Err(UsageError::new("--all and --count cannot be used together")),
    };
    Ok(Command::Mate(command_line.parse_army()?, view))
}

fn parse_map(command_line: &CommandLine) -> Result<Command, UsageError> {
    command_line.check_max_operands(0)?;
    let format = command_line.parse_format(&[("board", Picture::Board), ("svg", Picture::Svg)])?;
    Ok(Command::Map(command_line.parse_army()?, format))
}

fn parse_rook(command_line: &CommandLine) -> Result<Command, UsageError> {
    let (from, to) = command_line.parse_endpoints()?;
    Ok(Command::Rook { from, to, format: command_line.parse_format(&FORMATS)? })
}

fn parse_forks(command_line: &CommandLine) -> Result<Command, UsageError> {
    command_line.check_max_operands(1)?;
    let format = command_line.parse_format(&FORMATS)?;
    Ok(Command::Forks { lists_squares: command_line.contains("--list"), format })
}
