//! Helpers that run `try` and inspect processes.

use crate::support::{
    ProcessOutput, create_test_directory, list_directory, require_tool, run_shell,
};
use std::path::{Path, PathBuf};
use std::{fs, thread, time::Duration};

/// Runs `try` on the single query that [`create_rook_directory`] writes.
pub const TRY_ROOK: &str = "chesstab-check try rook --input n4.in";

/// Creates a test directory with `files`, the query file `n4.in`, and the script `after`, which runs its
/// arguments as a command and then answers the query.
pub fn create_rook_directory(files: &[(&str, &[u8])]) -> PathBuf {
    let common_files: [(&str, &[u8]); 2] =
        [("n4.in", b"4"), ("after", b"\"$@\"; exec chesstab rook")];
    create_test_directory(&[files, &common_files].concat())
}

/// Like [`create_rook_directory`], with `tests/solutions/NAME.c` compiled to `name`.
pub fn create_directory_with_program(name: &str) -> PathBuf {
    require_tool("cc");
    let source = format!("{}/tests/solutions/{name}.c", env!("CARGO_MANIFEST_DIR"));
    let directory = create_rook_directory(&[]);
    run_shell(&directory, &format!("cc -w -O1 '{source}' -o {name}")).expect_success();
    directory
}

/// Runs [`TRY_ROOK`] in `directory`, with more shell-quoted `arguments`.
pub fn run_try_rook(directory: &Path, arguments: &str) -> ProcessOutput {
    run_shell(directory, &format!("{TRY_ROOK} {arguments}"))
}

/// Runs `try` with `options` on a shell `script`, under a memory limit. Asserts that it leaves no
/// file, and that its stderr is short and printable.
pub fn try_script(options: &str, script: &str) -> ProcessOutput {
    let directory = create_test_directory(&[("script", script.as_bytes())]);
    let setup = "export TMPDIR=.; ulimit -v 500000; ulimit -c $(ulimit -Hc)";
    let run = run_shell(&directory, &format!("{setup}; chesstab-check try {options} -- sh script"));
    assert_eq!(list_directory(&directory).len(), 1);
    let is_unprintable = |character: char| character.is_control() && character != '\n';
    assert!(run.stderr.len() < 8000 && !run.stderr.contains(is_unprintable));
    run
}

/// Asserts that `script` fails with each of `substrings` on stderr, and returns the failing input.
#[track_caller]
pub fn assert_script_fails(options: &str, script: &str, substrings: &[&str]) -> String {
    let run = try_script(options, script);
    run.assert_stderr_contains(1, substrings);
    run.stdout
}

/// Runs `command` on a pseudoterminal, and returns what the terminal received.
pub fn run_on_terminal(directory: &Path, command: &str) -> String {
    require_tool("script");
    run_shell(directory, &format!("script -qc '{command}' /dev/null")).stdout
}

/// Polls `condition`, and returns `false` after a timeout of a minute, which only bounds a hang.
pub fn wait_until(condition: impl Fn() -> bool) -> bool {
    (0..60_000).any(|_| {
        thread::sleep(Duration::from_millis(1));
        condition()
    })
}

/// Returns the `stat` line of each process whose working directory is `directory` or is inside it.
pub fn list_processes_by_cwd(directory: &Path) -> Vec<String> {
    let processes = fs::read_dir("/proc").unwrap().map(|entry| entry.unwrap().path());
    let is_inside = |process: &PathBuf| {
        fs::read_link(process.join("cwd")).is_ok_and(|cwd| cwd.starts_with(directory))
    };
    processes
        .filter(is_inside)
        .filter_map(|process| fs::read_to_string(process.join("stat")).ok())
        .collect()
}
