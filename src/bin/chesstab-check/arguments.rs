//! Parses the command line of `chesstab-check`. It writes no file, even for invalid arguments.

use crate::help;
use chesstab::Army;
use chesstab::check::{Problem, Puzzle, View};
use chesstab::cli::{CommandLine, Quoted, Syntax, UsageError, has_flag};
use chesstab::contest::{
    GradeCommand, GradeFormat, Kattis, Lesson, Submission, Testlib, Topic, TryCommand, TryMode,
};
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::{ops::RangeInclusive, str::FromStr, time::Duration};

pub enum Command {
    Print(&'static str),
    Testlib(Problem, Testlib),
    Kattis(Problem, Kattis),
    Position(Option<Army>, View, CommandLine),
    Lesson(Lesson),
    Try(TryCommand),
    Grade(GradeCommand),
    Tests { problem: Problem, seed: u64, directory: PathBuf },
    Package { problem: Problem, seed: u64, directory: PathBuf, checker: Option<PathBuf> },
    Validate { problem: Problem, file: Option<PathBuf>, is_kattis: bool },
}

type CommandParser = fn(&[OsString]) -> Result<Command, UsageError>;

/// The name, the help and the parser of each named command. Any other command line is a checker
/// invocation.
const COMMANDS: [(&str, &str, CommandParser); 7] = [
    ("try", help::TRY_HELP, parse_try),
    ("grade", help::GRADE_HELP, parse_grade),
    ("tests", help::TESTS_HELP, parse_tests),
    ("package", help::PACKAGE_HELP, parse_package),
    ("validate", help::VALIDATE_HELP, parse_validate),
    ("position", help::POSITION_HELP, parse_position),
    ("lesson", help::LESSON_HELP, parse_lesson),
];
/// The options that select a variant, each with the puzzle that accepts it.
const VARIANT_OPTIONS: [(&str, Puzzle); 3] =
    [("--with", Puzzle::Mate), ("--from", Puzzle::Rook), ("--to", Puzzle::Rook)];

pub fn is_checker_invocation(arguments: &[OsString]) -> bool {
    find_command(arguments).is_none()
}

/// Returns the help and the parser of the command that `arguments` names.
fn find_command(arguments: &[OsString]) -> Option<(&'static str, CommandParser)> {
    let first = arguments.first()?;
    COMMANDS.iter().find(|(name, ..)| first == name).map(|&(_, help, parse)| (help, parse))
}

pub fn parse_arguments(arguments: &[OsString]) -> Result<Command, UsageError> {
    // A judge reads exit code 0 as "accepted", so a checker invocation must never print the help.
    let allows_help = arguments.len() <= 2 || !is_checker_invocation(arguments);
    if allows_help && has_flag(arguments, "--help", "-h") {
        Ok(Command::Print(match find_command(arguments) {
            Some((help, _)) => help,
            None if arguments[0] == "--kattis" || to_puzzle(&arguments[0]).is_some() => {
                help::CHECKER_HELP
            }
            None => help::OVERVIEW_HELP,
        }))
    } else if allows_help && has_flag(arguments, "--version", "-V") {
        Ok(Command::Print(help::VERSION))
    } else if let Some((_, parse)) = find_command(arguments) {
        parse(&arguments[1..])
    } else if let Some(rest) = strip_first_argument(arguments, "--kattis") {
        parse_kattis(rest)
    } else {
        parse_testlib(arguments)
    }
}

/// Returns the remaining arguments if the first one is `expected`.
fn strip_first_argument<'a>(arguments: &'a [OsString], expected: &str) -> Option<&'a [OsString]> {
    let (first, rest) = arguments.split_first()?;
    (first == expected).then_some(rest)
}

fn create_syntax<'a>(options: &'a [&'static str]) -> Syntax<'a> {
    Syntax { options, ..Syntax::default() }
}

fn parse_testlib(arguments: &[OsString]) -> Result<Command, UsageError> {
    // As in testlib, these two options are accepted and ignored.
    let syntax = create_syntax(&["--testset", "--group"]);
    let appes_index = arguments.iter().position(|argument| argument.eq_ignore_ascii_case("-appes"));
    let mut other_arguments = arguments.to_vec();
    if let Some(index) = appes_index {
        other_arguments.remove(index);
        let (_, before_flag) = parse_problem(&arguments[..index], syntax)?;
        if before_flag.operands.len() != 4 {
            return Err(UsageError::new("expected -appes after REPORT"));
        }
    }
    let (problem, command_line) = parse_problem(&other_arguments, syntax)?;
    command_line.check_max_operands(4)?;
    let mut paths = command_line.operands.into_iter().map(PathBuf::from);
    let (Some(input), Some(output)) = (paths.next(), paths.next()) else {
        return Err(UsageError::new("expected INPUT and OUTPUT after PUZZLE"));
    };
    let invocation = Testlib {
        input,
        output,
        answer: paths.next(),
        report: paths.next(),
        is_report_xml: appes_index.is_some(),
    };
    Ok(Command::Testlib(problem, invocation))
}

fn parse_kattis(arguments: &[OsString]) -> Result<Command, UsageError> {
    if let Some(rest) = strip_first_argument(arguments, "validate") {
        let (problem, command_line) = parse_problem(rest, Syntax::default())?;
        command_line.check_max_operands(0)?;
        return Ok(Command::Validate { problem, file: None, is_kattis: true });
    }
    // After PUZZLE and the three paths, a judge may add its own flags, which are ignored.
    let syntax = Syntax { strict_operand_count: Some(4), ..Syntax::default() };
    let (problem, command_line) = parse_problem(arguments, syntax)?;
    let [input, answer, feedback_directory, flags @ ..] = &command_line.operands[..] else {
        return Err(UsageError::new("expected INPUT, ANSWER and FEEDBACK_DIR after PUZZLE"));
    };
    let [input, answer, feedback_directory] =
        [input, answer, feedback_directory].map(PathBuf::from);
    let has_team_message = flags.iter().any(|flag| flag == "teammessage");
    Ok(Command::Kattis(problem, Kattis { input, answer, feedback_directory, has_team_message }))
}

fn parse_position(arguments: &[OsString]) -> Result<Command, UsageError> {
    let command_line = CommandLine::parse(arguments, create_syntax(&["--format", "--with"]))?;
    let formats =
        [("text", View::Text), ("board", View::Board), ("svg", View::Svg), ("json", View::Json)];
    let view = command_line.parse_format(&formats)?;
    Ok(Command::Position(command_line.parse_option("--with")?, view, command_line))
}

fn parse_try(arguments: &[OsString]) -> Result<Command, UsageError> {
    let syntax =
        Syntax { flags: &["--all"], ..create_syntax(&["--seed", "--time-limit", "--input"]) };
    let (problem, command_line, command) = parse_problem_and_sources(arguments, syntax)?;
    command_line
        .check_max_operands(usize::from(command.is_empty()))
        .map_err(|error| UsageError::new(format!("{error}: expected one SOURCE, or -- COMMAND")))?;
    let submission = match command_line.operands.first() {
        Some(path) => Submission::Source(path.into()),
        None if !command.is_empty() => Submission::Command(command.to_vec()),
        None => return Err(UsageError::new("expected SOURCE or -- COMMAND after PUZZLE")),
    };
    let time_limit = parse_time_limit(&command_line)?;
    let mode = match (command_line.contains("--all"), command_line.get("--input")) {
        (false, None) => TryMode::UntilFailure,
        (true, None) => TryMode::AllTests,
        (false, Some(path)) => TryMode::InputFile(path.into()),
        (true, Some(_)) => {
            return Err(UsageError::new("--all and --input cannot be used together"));
        }
    };
    let seed = parse_seed(&command_line)?;
    Ok(Command::Try(TryCommand { problem, submission, seed, mode, time_limit }))
}

fn parse_grade(arguments: &[OsString]) -> Result<Command, UsageError> {
    let syntax = create_syntax(&["--seed", "--time-limit", "--format"]);
    let (problem, command_line, trailing_sources) = parse_problem_and_sources(arguments, syntax)?;
    let sources =
        Vec::from_iter(command_line.operands.iter().chain(trailing_sources).map(PathBuf::from));
    if sources.is_empty() {
        return Err(UsageError::new("expected at least one SOURCE after PUZZLE"));
    }
    Ok(Command::Grade(GradeCommand {
        problem,
        sources,
        seed: parse_seed(&command_line)?,
        time_limit: parse_time_limit(&command_line)?,
        format: command_line
            .parse_format(&[("text", GradeFormat::Text), ("json", GradeFormat::Json)])?,
    }))
}

/// Like [`parse_problem`], and also returns the arguments after `--`. An unknown option that names
/// an existing file is an operand, since `*` may expand to such a name.
fn parse_problem_and_sources<'a>(
    arguments: &'a [OsString],
    syntax: Syntax,
) -> Result<(Problem, CommandLine, &'a [OsString]), UsageError> {
    let (options, trailing) = match arguments.iter().position(|argument| argument == "--") {
        Some(index) => (&arguments[..index], &arguments[index + 1..]),
        None => (arguments, &[][..]),
    };
    let (problem, command_line) =
        parse_problem(options, Syntax { strict_operand_count: Some(1), ..syntax })?;
    let is_option = |operand: &&OsString| {
        operand.as_encoded_bytes().starts_with(b"-") && !Path::new(operand).exists()
    };
    match command_line.operands.iter().find(is_option) {
        Some(option) => Err(UsageError::from_unknown_option(option)),
        None => Ok((problem, command_line, trailing)),
    }
}

fn parse_tests(arguments: &[OsString]) -> Result<Command, UsageError> {
    let (problem, command_line) = parse_problem(arguments, create_syntax(&["--seed"]))?;
    let seed = parse_seed(&command_line)?;
    Ok(Command::Tests { problem, seed, directory: parse_directory(&command_line)? })
}

fn parse_package(arguments: &[OsString]) -> Result<Command, UsageError> {
    let (problem, command_line) =
        parse_problem(arguments, create_syntax(&["--seed", "--checker"]))?;
    let seed = parse_seed(&command_line)?;
    let checker = command_line.get("--checker").map(PathBuf::from);
    Ok(Command::Package { problem, seed, directory: parse_directory(&command_line)?, checker })
}

fn parse_validate(arguments: &[OsString]) -> Result<Command, UsageError> {
    let (problem, command_line) = parse_problem(arguments, Syntax::default())?;
    command_line.check_max_operands(1)?;
    let file = command_line.input_operands().map(|paths| PathBuf::from(&paths[0]));
    Ok(Command::Validate { problem, file, is_kattis: false })
}

fn parse_lesson(arguments: &[OsString]) -> Result<Command, UsageError> {
    let (puzzle, command_line) =
        parse_puzzle(arguments, create_syntax(&["--seed", "--count", "--format"]))?;
    command_line.check_max_operands(0)?;
    let topic = match puzzle {
        Puzzle::Mate => Topic::Mate(command_line.parse_army()?),
        Puzzle::Rook if command_line.contains("--from") && command_line.contains("--to") => {
            let (from, to) = command_line.parse_endpoints()?;
            Topic::Rook { from: Some(from), to: Some(to) }
        }
        Puzzle::Rook => Topic::Rook {
            from: command_line.parse_option("--from")?,
            to: command_line.parse_option("--to")?,
        },
        Puzzle::Forks => Topic::Forks,
    };
    let count = parse_number(&command_line, "--count", "an integer", 1..=120)?;
    let is_worksheet = command_line.parse_format(&[("worksheet", true), ("text", false)])?;
    Ok(Command::Lesson(Lesson { topic, seed: parse_seed(&command_line)?, count, is_worksheet }))
}

/// Parses PUZZLE and its variant, and returns them with the remaining command line.
fn parse_problem(
    arguments: &[OsString],
    syntax: Syntax,
) -> Result<(Problem, CommandLine), UsageError> {
    let (puzzle, command_line) = parse_puzzle(arguments, syntax)?;
    let problem = match puzzle {
        Puzzle::Mate => Problem::Mate(command_line.parse_army()?),
        Puzzle::Rook => {
            command_line.parse_endpoints().map(|(from, to)| Problem::Rook { from, to })?
        }
        Puzzle::Forks => Problem::Forks,
    };
    Ok((problem, command_line))
}

/// Removes PUZZLE from the operands, and rejects the variant options of the other puzzles.
fn parse_puzzle(
    arguments: &[OsString],
    syntax: Syntax,
) -> Result<(Puzzle, CommandLine), UsageError> {
    let options = [syntax.options, &VARIANT_OPTIONS.map(|(option, _)| option)].concat();
    let mut command_line = CommandLine::parse(arguments, Syntax { options: &options, ..syntax })?;
    if command_line.operands.is_empty() {
        return Err(UsageError::new("expected a PUZZLE (mate, rook or forks)"));
    }
    let name = command_line.operands.remove(0);
    let Some(puzzle) = to_puzzle(&name) else {
        let name = Quoted::from_argument(&name);
        let message = format!("expected a command or a PUZZLE (mate, rook or forks), not {name}");
        return Err(UsageError::new(message));
    };
    for (option, option_puzzle) in VARIANT_OPTIONS {
        if command_line.contains(option) && option_puzzle != puzzle {
            return Err(UsageError::new(format!("{option} is not an option of {puzzle}")));
        }
    }
    Ok((puzzle, command_line))
}

fn to_puzzle(argument: &OsStr) -> Option<Puzzle> {
    argument.to_str()?.parse().ok()
}

/// Parses `option` as a number in `range`. `description` names the kind of number in the error.
fn parse_number<T: FromStr + PartialOrd + Display>(
    command_line: &CommandLine,
    option: &str,
    description: &str,
    range: RangeInclusive<T>,
) -> Result<Option<T>, UsageError> {
    let Some(value) = command_line.get(option) else { return Ok(None) };
    let number = value.to_string_lossy().parse().ok().filter(|number| range.contains(number));
    number.map(Some).ok_or_else(|| {
        let reason = format!("expected {description} from {} to {}", range.start(), range.end());
        UsageError::from_invalid_value(option, value, &reason)
    })
}

fn parse_seed(command_line: &CommandLine) -> Result<u64, UsageError> {
    Ok(parse_number(command_line, "--seed", "an integer", 0..=u64::MAX)?.unwrap_or_default())
}

fn parse_time_limit(command_line: &CommandLine) -> Result<Option<Duration>, UsageError> {
    let seconds =
        parse_number(command_line, "--time-limit", "a number of seconds", 0.001..=3600.0)?;
    Ok(seconds.map(Duration::from_secs_f64))
}

fn parse_directory(command_line: &CommandLine) -> Result<PathBuf, UsageError> {
    command_line.check_max_operands(1)?;
    let directory = command_line.operands.first().map(PathBuf::from);
    directory.ok_or_else(|| UsageError::new("expected DIR after PUZZLE"))
}
