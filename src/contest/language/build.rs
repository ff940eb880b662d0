//! Compiles a source file in a temporary directory, and provides the program that runs it.

use super::table::{Compiler, Language, MAIN_CLASS, SOURCE, SOURCE_DIRECTORY, SourceLocation};
use super::{java::JavaNames, shell_words::split_arguments};
use super::{source_file::SourceFile, temporary_directory::TemporaryDirectory};
use crate::contest::runner::{Program, RunError, RunResult, STACK_BYTES, WallClockLimit};
use crate::text::BYTE_ORDER_MARK;
use std::ffi::OsString;
use std::path::{self, Path};
use std::{env, fs, io, time::Duration};

/// The wall-clock time that a compiler gets.
pub const COMPILE_TIMEOUT: Duration = Duration::from_secs(60);

/// A runnable source file. Dropping it removes its temporary directory.
pub struct Build {
    pub program: Program,
    _directory: TemporaryDirectory,
}

/// The run of a working compiler that rejected the source. This is the submission's failure.
pub struct CompileError(pub RunResult);

/// The reason why a source file cannot be run. This is not the submission's failure.
#[derive(Debug)]
pub enum BuildError {
    TemporaryDirectory(io::Error),
    /// The compiler or interpreter `tool` cannot be started.
    CannotRunTool {
        tool: OsString,
        cause: RunError,
    },
    /// The compiler or interpreter `tool` fails on a minimal valid program, with this `output`.
    BrokenTool {
        tool: OsString,
        output: Vec<u8>,
    },
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::TemporaryDirectory(error)
    }
}

/// The values of a command's placeholders.
struct Placeholders {
    source: OsString,
    source_directory: OsString,
    main_class: String,
}

impl Placeholders {
    fn expand(&self, template: &[&str]) -> Vec<OsString> {
        let expand_argument = |&argument: &&str| match argument {
            SOURCE => self.source.clone(),
            SOURCE_DIRECTORY => self.source_directory.clone(),
            MAIN_CLASS => self.main_class.clone().into(),
            _ => argument.into(),
        };
        template.iter().map(expand_argument).collect()
    }
}

impl Build {
    /// Compiles `source` if its language has a compiler. `on_program`
    /// receives the compiler and then the submission, before they are run.
    pub fn new(
        source: &SourceFile,
        on_program: &dyn Fn(&Program),
    ) -> Result<Result<Self, CompileError>, BuildError> {
        let directory = TemporaryDirectory::new()?;
        let placeholders = stage_source(source, directory.path())?;
        if let Some(compiler) = &source.language.compiler {
            let program = Program::new(
                create_compile_command(compiler, &placeholders),
                Some(directory.path()),
            );
            on_program(&program);
            let run = run_tool(&program)?;
            if !run.is_success() {
                check_tool(source)?;
                return Ok(Err(CompileError(run)));
            }
        } else {
            check_tool(source)?;
        }
        let command = placeholders.expand(source.run_command);
        let mut program = Program::new(command, Some(directory.path()));
        program.environment = source.language.run_environment;
        on_program(&program);
        Ok(Ok(Self { program, _directory: directory }))
    }
}

/// Copies `source` into `directory` if its language requires that, and returns the placeholders.
fn stage_source(source: &SourceFile, directory: &Path) -> io::Result<Placeholders> {
    let SourceFile { path, contents, language, .. } = source;
    let real_path = path.canonicalize()?;
    let write_copy = |file_name: &str, contents: &[u8]| {
        fs::write(directory.join(file_name), contents).map(|()| OsString::from(file_name))
    };
    let mut main_class = String::new();
    let staged_path = match language.source_location {
        SourceLocation::OriginalIfStandardName
            if !has_standard_name(path, language) || !has_standard_name(&real_path, language) =>
        {
            let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
            write_copy(&format!("main.{}", extension.display()), contents)?
        }
        SourceLocation::Original | SourceLocation::OriginalIfStandardName => path.into(),
        SourceLocation::Copy(file_name) => write_copy(file_name, contents)?,
        SourceLocation::JavaCopy => {
            // `javac` rejects a byte-order mark, and invalid UTF-8 even in a comment.
            let text = String::from_utf8_lossy(contents);
            let text = text.trim_prefix(BYTE_ORDER_MARK);
            let original_stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let names = JavaNames::from_source(text, &original_stem);
            main_class = names.main_class;
            write_copy(&format!("{}.java", names.file_stem), text.as_bytes())?
        }
    };
    let source_directory = real_path.parent().unwrap_or(&real_path).into();
    Ok(Placeholders { source: staged_path, source_directory, main_class })
}

fn has_standard_name(path: &Path, language: &Language) -> bool {
    let extension = path.extension().unwrap_or_default();
    path.to_str().is_some() && language.extensions.iter().any(|&standard| extension == standard)
}

fn create_compile_command(compiler: &Compiler, placeholders: &Placeholders) -> Vec<OsString> {
    let mut command =
        read_arguments(compiler.executable_variable).unwrap_or(vec![compiler.executable.into()]);
    // The compiler runs in another directory, where a relative path would not resolve.
    if Path::new(&command[0]).components().count() > 1
        && let Ok(absolute_path) = path::absolute(&command[0])
    {
        command[0] = absolute_path.into();
    }
    command.extend(
        read_arguments(compiler.flags_variable)
            .unwrap_or(placeholders.expand(compiler.default_flags)),
    );
    let stack_flag = compiler.windows_stack_flag.filter(|_| cfg!(windows));
    command.extend(stack_flag.map(|flag| format!("{flag}{STACK_BYTES}").into()));
    command.extend(placeholders.expand(compiler.arguments));
    command
}

/// Splits the value of the environment `variable` into arguments, unless it names an existing file.
/// Returns `None` if it is unset or blank.
fn read_arguments(variable: Option<&str>) -> Option<Vec<OsString>> {
    let value = env::var_os(variable?)?;
    if Path::new(&value).is_file() {
        return Some(vec![value]);
    }
    let arguments = split_arguments(&value.to_string_lossy(), "");
    (!arguments.is_empty()).then(|| arguments.into_iter().map(OsString::from).collect())
}

fn run_tool(program: &Program) -> Result<RunResult, BuildError> {
    let result = program.run(&[], &mut WallClockLimit(COMPILE_TIMEOUT));
    result.map_err(|cause| BuildError::CannotRunTool { tool: program.command[0].clone(), cause })
}

/// Fails unless the compiler or interpreter of `source` accepts a minimal program. That
/// distinguishes an error in `source` from an invalid flag, a compiler that is too old, and a
/// launcher such as rustup's with no toolchain installed.
fn check_tool(source: &SourceFile) -> Result<(), BuildError> {
    let temporary_directory = TemporaryDirectory::new()?;
    let directory = temporary_directory.path();
    let compiler = source.language.compiler.as_ref();
    let minimal_source = SourceFile {
        path: directory.join("minimal").with_extension(source.path.extension().unwrap_or_default()),
        // An empty file is a valid program in every interpreted language of the table.
        contents: compiler.map_or("", |compiler| compiler.minimal_program).into(),
        ..*source
    };
    fs::write(&minimal_source.path, &minimal_source.contents)?;
    let placeholders = stage_source(&minimal_source, directory)?;
    let command = match compiler {
        Some(compiler) => create_compile_command(compiler, &placeholders),
        None => placeholders.expand(source.run_command),
    };
    let tool = command[0].clone();
    let run = run_tool(&Program::new(command, Some(directory)))?;
    if run.is_success() {
        return Ok(());
    }
    Err(BuildError::BrokenTool { tool, output: [run.stderr, run.stdout].concat() })
}
