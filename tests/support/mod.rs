//! Helpers that run the binaries and create their input files.

pub mod chunked;
pub mod random;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, fs, thread};

/// The path of the `chesstab` binary.
pub const CHESSTAB: &str = env!("CARGO_BIN_EXE_chesstab");
/// The path of the `chesstab-check` binary.
pub const CHECK: &str = env!("CARGO_BIN_EXE_chesstab-check");

/// The result of a process that has exited.
#[derive(Debug)]
pub struct ProcessOutput {
    /// The process's exit code.
    pub exit_code: i32,
    /// Everything that the process wrote to stdout.
    pub stdout: String,
    /// Everything that the process wrote to stderr.
    pub stderr: String,
}

impl ProcessOutput {
    /// Asserts exit code 0 and an empty stderr, and returns stdout.
    #[track_caller]
    pub fn expect_success(self) -> String {
        assert_eq!((self.exit_code, &*self.stderr), (0, ""));
        self.stdout
    }

    /// Asserts `exit_code`, and that stderr is one short printable line that contains `expected`.
    #[track_caller]
    pub fn assert_stderr_line(&self, exit_code: i32, expected: &str) {
        self.assert_stderr_contains(exit_code, &[expected]);
        let line = self.stderr.strip_suffix('\n').unwrap_or("\n");
        assert!(line.len() < 400 && !line.contains(char::is_control), "{self:?}");
    }

    /// Asserts `exit_code`, and that stderr contains each of `substrings`.
    #[track_caller]
    pub fn assert_stderr_contains(&self, exit_code: i32, substrings: &[&str]) {
        let has_all = substrings.iter().all(|substring| self.stderr.contains(substring));
        assert!(
            self.exit_code == exit_code && has_all,
            "expected exit code {exit_code} and {substrings:?}, found {self:?}"
        );
    }
}

/// Panics with a message that names `tool` unless it is on `PATH`.
#[track_caller]
pub fn require_tool(tool: &str) {
    let path = env::var_os("PATH").unwrap_or_default();
    let is_installed = env::split_paths(&path).any(|directory| directory.join(tool).is_file());
    assert!(is_installed, "this test requires `{tool}`, which is not on PATH");
}

/// Spawns `command` with stdin, stdout and stderr piped.
pub fn spawn_piped(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"))
}

/// Runs `command` with `input` on stdin.
pub fn run_command(command: &mut Command, input: impl AsRef<[u8]>) -> ProcessOutput {
    let mut child = spawn_piped(command);
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref();
    let output = thread::scope(|scope| {
        // The write fails if the program exits before it has read all of the input.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    ProcessOutput {
        exit_code: output.status.code().expect("the process was terminated by a signal"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Runs `chesstab` with the whitespace-separated `arguments`.
pub fn run_chesstab(arguments: &str, input: impl AsRef<[u8]>) -> ProcessOutput {
    run_command(Command::new(CHESSTAB).args(arguments.split_whitespace()), input)
}

/// Runs `chesstab-check` in `directory` with the whitespace-separated `arguments`.
pub fn run_check(directory: &Path, arguments: &str, input: impl AsRef<[u8]>) -> ProcessOutput {
    let mut command = Command::new(CHECK);
    run_command(command.args(arguments.split_whitespace()).current_dir(directory), input)
}

/// Runs a shell `script` in `directory`, with both binaries on `PATH` and the default compilers.
pub fn run_shell(directory: &Path, script: &str) -> ProcessOutput {
    let binary_directory = Path::new(CHESSTAB).parent().unwrap().display();
    let path = format!("{binary_directory}:{}", env::var("PATH").unwrap());
    let mut command = Command::new("sh");
    for variable in ["CC", "CXX", "CFLAGS", "CXXFLAGS", "RUSTFLAGS"] {
        command.env_remove(variable);
    }
    run_command(command.args(["-ec", script]).env("PATH", path).current_dir(directory), "")
}

/// Creates a directory that is named after the running test and contains only `files`.
pub fn create_test_directory(files: &[(&str, &[u8])]) -> PathBuf {
    // Windows rejects `:` in a file name.
    let test_name = thread::current().name().unwrap().replace("::", "-");
    let directory_name = format!("{}-{test_name}", env!("CARGO_CRATE_NAME"));
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join(directory_name);
    if directory.exists() {
        fs::remove_dir_all(&directory).unwrap();
    }
    fs::create_dir_all(&directory).unwrap();
    for (name, contents) in files {
        let path = directory.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    directory
}

/// Returns the paths of the entries of `directory`, sorted.
pub fn list_directory(directory: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(directory).unwrap();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    paths.sort();
    paths
}
