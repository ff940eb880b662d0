//! Writes the tests, either as plain files or as a Kattis problem package in the legacy format.

mod directory;
mod error;
mod solved_test;
mod templates;
mod validator_binary;

use crate::{check::Problem, cli::streams::eprint_line, text::Quoted};
use directory::{OutputFile, write_directory};
use error::PackageError;
use solved_test::{SolvedTest, generate_solved_tests};
use std::path::{self, Path};
use validator_binary::ValidatorBinary;

/// Writes each test to `output_directory` as `NAME.in` and `NAME.out`, and prints a summary to
/// stderr.
///
/// # Errors
///
/// Returns an error if `output_directory` is not empty or cannot be written.
pub fn write_tests(
    problem: Problem,
    seed: u64,
    output_directory: &Path,
) -> Result<(), PackageError> {
    let tests = generate_solved_tests(problem, seed).map_err(PackageError::Solve)?;
    let test_count = tests.len();
    let mut files = Vec::new();
    for SolvedTest { name, input, answer, .. } in tests {
        files.push(OutputFile::new(format!("{name}.in"), input));
        files.push(OutputFile::new(format!("{name}.out"), answer));
    }
    write_directory(output_directory, &files)?;
    eprint_line(format_args!(
        "Wrote {test_count} tests to {}.",
        Quoted::from_argument(output_directory)
    ));
    Ok(())
}

/// Writes a problem package to `output_directory`, and prints a summary to stderr. Its validators
/// are copies of `checker_path`, or of the running executable if that is `None`.
///
/// # Errors
///
/// Returns an error if the army mates on no square, if the validators' binary is not a readable
/// Linux executable, or if `output_directory` is not empty or cannot be written.
pub fn write_package(
    problem: Problem,
    seed: u64,
    output_directory: &Path,
    checker_path: Option<&Path>,
) -> Result<(), PackageError> {
    let tests = generate_solved_tests(problem, seed).map_err(PackageError::Solve)?;
    let test_count = tests.len();
    let impossible_count = tests.iter().filter(|test| test.is_impossible()).count();
    if let Problem::Mate(army) = problem
        && impossible_count == test_count
    {
        return Err(PackageError::NoMate(army));
    }
    let binary = ValidatorBinary::read_executable(checker_path)?;

    let mut files = templates::render_problem_files(problem, seed, &tests);
    files.extend(list_validator_files(problem, binary.as_bytes()));
    for SolvedTest { name, input, answer, is_sample } in tests {
        let group = if is_sample { "sample" } else { "secret" };
        files.push(OutputFile::new(format!("data/{group}/{name}.in"), input));
        files.push(OutputFile::new(format!("data/{group}/{name}.ans"), answer));
    }
    write_directory(output_directory, &files)?;

    eprint_line(format_args!(
        "Wrote a package with {test_count} tests to {}.",
        Quoted::from_argument(output_directory)
    ));
    if impossible_count > 0 {
        eprint_line(format_args!(
            "The answer is \"impossible\" on {impossible_count} of the {test_count} squares."
        ));
    }
    eprint_line(binary.describe_requirements());
    if !has_valid_package_name(output_directory) {
        eprint_line("Rename the directory: problemtools accepts only a-z and 0-9 in its name.");
    }
    Ok(())
}

/// Returns the files of the input and output validators: a copy of `binary` and two scripts each.
fn list_validator_files(problem: Problem, binary: &[u8]) -> Vec<OutputFile> {
    let mut files = Vec::new();
    for (validator_kind, mode_arguments) in [("input", "--kattis validate"), ("output", "--kattis")]
    {
        let to_path = |name| format!("{validator_kind}_validators/chesstab/{name}");
        let run_script = templates::render_run_script(problem, mode_arguments);
        files.push(OutputFile::new_executable(to_path("build"), templates::BUILD_SCRIPT));
        files.push(OutputFile::new_executable(to_path("run"), run_script));
        files.push(OutputFile::new_executable(to_path("chesstab-check"), binary));
    }
    files
}

fn has_valid_package_name(directory: &Path) -> bool {
    let directory = path::absolute(directory).unwrap_or_default();
    let name = directory.file_name().unwrap_or_default().as_encoded_bytes();
    name.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
}
