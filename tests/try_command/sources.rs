//! Tests `try` on source files. `tests/languages.sh` covers the languages that may be missing.

use crate::helpers::{TRY_ROOK, create_rook_directory, list_processes_by_cwd, run_try_rook};
use crate::support::{ProcessOutput, list_directory, require_tool, run_shell};
use std::path::Path;

const C_SOLUTION: &[u8] = include_bytes!("../solutions/languages/sol.c");
const PASSED: &str = "\nPassed the test with n = 4";

/// Runs `script` with `TMPDIR` in `directory`, and asserts that it leaves no file and no process.
#[track_caller]
fn run_and_assert_cleanup(directory: &Path, script: &str) -> ProcessOutput {
    std::fs::create_dir_all(directory.join("tmp")).unwrap();
    let entries = list_directory(directory);
    let run = run_shell(directory, &format!("export TMPDIR=$PWD/tmp; {script}"));
    assert_eq!(list_directory(directory), entries, "{run:?}");
    assert_eq!(list_directory(&directory.join("tmp")), [] as [&Path; 0], "{run:?}");
    assert_eq!(list_processes_by_cwd(directory), [""; 0], "{run:?}");
    run
}

#[test]
fn runs_source_with_any_file_name() {
    require_tool("cc");
    require_tool("bash");
    let directory = create_rook_directory(&[
        ("sol.c", C_SOLUTION),
        ("-o.c", C_SOLUTION),
        ("@it's $HOME.c", C_SOLUTION),
        ("Python club/sol.c", b"#include \"local.h\"\n"),
        ("Python club/local.h", C_SOLUTION),
        ("my sol.v2.rs", include_bytes!("../solutions/languages/sol.rs")),
        ("-x.SH", include_bytes!("../solutions/languages/sol.sh")),
    ]);
    for name in
        ["sol.c", "-o.c", r"@it\'s\ \$HOME.c", "'Python club/sol.c'", "'my sol.v2.rs'", "-x.SH"]
    {
        run_and_assert_cleanup(&directory, &format!("{TRY_ROOK} {name}"))
            .assert_stderr_contains(0, &[PASSED, "The limit is 2 s, the default."]);
    }
}

#[test]
fn prints_commands_and_compiles_once() {
    let compiler = b"#!/bin/sh\necho \"$@\" >> \"$0.log\"; exec cc \"$@\"";
    let directory = create_rook_directory(&[("my sol.c", C_SOLUTION), ("my cc", compiler)]);
    let run = run_shell(
        &directory,
        "chmod +x 'my cc'; CC='./my cc' chesstab-check try rook --all 'my sol.c'",
    );
    let root = directory.display();
    let flags = "-std=gnu17 -O2 -DONLINE_JUDGE -o solution -x c";
    let expected = format!(
        "+ '{root}/my cc' {flags} '{root}/my sol.c' -lm\n+ ./solution\nPassed 1 of 62 tests"
    );
    assert!(run.stderr.starts_with(&expected), "{run:?}");
    let log = std::fs::read_to_string(directory.join("my cc.log")).unwrap();
    assert_eq!(log, format!("{flags} {root}/my sol.c -lm\n"));
}

#[test]
fn replaces_compiler_and_flags_from_environment() {
    let source = b"#include <stdio.h>\nint main(void) { puts(ROUTE); }";
    let directory = create_rook_directory(&[("sol.c", source), ("default.c", C_SOLUTION)]);
    let flags = r#"'-DROUTE="a1 b1 c1 h1 h8"'"#;
    std::fs::write(directory.join("flags"), flags).unwrap();
    run_shell(&directory, &format!("CC='cc -w' CFLAGS=\"-O1 $(cat flags)\" {TRY_ROOK} sol.c"))
        .assert_stderr_contains(0, &[&format!("+ cc -w -O1 {flags} -DONLINE_JUDGE "), PASSED]);
    run_shell(&directory, &format!("CC= CFLAGS=' ' {TRY_ROOK} default.c"))
        .assert_stderr_contains(0, &["+ cc -std=gnu17 -O2 ", PASSED]);
}

#[test]
fn runs_source_in_private_directory() {
    let script =
        b"test ! -e input.txt && [ $(stat -c %a .) = 700 ] && touch output.txt && chesstab rook";
    let directory = create_rook_directory(&[("sol.sh", script), ("input.txt", b"5")]);
    run_and_assert_cleanup(&directory, &format!("{TRY_ROOK} sol.sh"))
        .assert_stderr_contains(0, &[PASSED]);
}

#[test]
fn isolates_python_source_from_its_directory_except_for_sibling_imports() {
    require_tool("python3");
    let source = "import os, queue, random, sibling
assert not os.path.exists(os.path.join(os.path.dirname(__file__), 'input.txt'))
assert __name__ == '__main__' and 'sys' not in globals()
print(random.choice([sibling.ROUTE]) if queue.Queue().empty() else '')";
    let directory = create_rook_directory(&[
        ("queue.py", source.as_bytes()),
        ("random.py", b"print('another submission')"),
        ("sibling.py", b"ROUTE = 'a1 b1 c1 h1 h8'"),
        ("input.txt", b"5"),
    ]);
    run_and_assert_cleanup(&directory, &format!("{TRY_ROOK} queue.py"))
        .assert_stderr_contains(0, &[PASSED, "the default for Python"]);
}

#[test]
fn copies_source_whose_name_is_not_unicode() {
    let directory =
        create_rook_directory(&[("sol.rs", include_bytes!("../solutions/languages/sol.rs"))]);
    run_shell(
        &directory,
        &format!(r#"mv sol.rs "$(printf 'caf\351.rs')"; TMPDIR= {TRY_ROOK} *.rs"#),
    )
    .assert_stderr_contains(0, &[" main.rs\n", PASSED]);
}

#[test]
fn reports_compile_error_as_failure() {
    let source = String::from_iter((1..=100).map(|line| format!("#error number {line}.\n")));
    let directory = create_rook_directory(&[("sol.c", source.as_bytes())]);
    let run = run_and_assert_cleanup(&directory, &format!("{TRY_ROOK} sol.c"));
    run.assert_stderr_contains(
        1,
        &["\ncompile error: the compiler failed with exit status: 1\n", "number 1."],
    );
    assert!(run.stderr.ends_with("\n  ...\n") && !run.stderr.contains("number 99."), "{run:?}");
    assert_eq!(run.stdout, "");
    let run = run_shell(&directory, "chesstab-check try rook --all sol.c");
    assert_eq!((run.exit_code, &*run.stdout), (1, "score 0\n"));
}

#[test]
fn limits_compiler_output() {
    let compiler = b"case $* in *minimal*) exit;; esac; yes";
    let directory = create_rook_directory(&[("sol.c", b""), ("compiler", compiler)]);
    run_and_assert_cleanup(&directory, &format!("CC=\"sh '$PWD/compiler'\" {TRY_ROOK} sol.c"))
        .assert_stderr_contains(
            1,
            &["compile error: the compiler printed over 1048576 bytes\n  y\n"],
        );
}

#[test]
fn does_not_score_source_if_tool_is_missing_or_broken() {
    let launcher = b"#!/bin/sh\necho no version is installed >&2; exit 127";
    let directory =
        create_rook_directory(&[("sol.c", C_SOLUTION), ("sol.rb", b""), ("bin/ruby", launcher)]);
    run_shell(&directory, "chmod +x bin/ruby").expect_success();
    for (variable, source, expected) in [
        ("CC=missing-cc", "sol.c", "cannot run \"missing-cc\": executable not found in PATH\n"),
        ("CFLAGS=-std=c3000", "sol.c", "cannot run \"cc\": it fails even on a minimal program: "),
        ("PATH=/missing", "sol.rb", "cannot run \"ruby\": executable not found in PATH\n"),
        ("PATH=$PWD/bin", "sol.rb", "minimal program: no version is installed\n"),
        ("TMPDIR=missing", "sol.c", "cannot write to the temporary directory"),
    ] {
        let script = format!(
            "check=$(command -v chesstab-check); {variable} $check try rook --all {source}"
        );
        let run = run_and_assert_cleanup(&directory, &script);
        run.assert_stderr_contains(3, &[expected]);
        assert_eq!(run.stdout, "");
    }
}

#[test]
fn rejects_path_that_is_not_a_supported_source() {
    let directory = create_rook_directory(&[
        ("sol.kt", b""),
        ("sol.cs", b""),
        ("a.out", b""),
        ("class.c/a", b""),
    ]);
    run_shell(&directory, "mkfifo fifo.c; truncate -s 16777217 large.c").expect_success();
    for (name, expected) in [
        (
            "sol.kt",
            "Kotlin has no default command; pass the command that runs it, as in `try PUZZLE -- COMMAND`",
        ),
        ("sol.cs", "C# has no default command"),
        ("a.out", "unknown source file extension; pass the command"),
        ("missing.c", "cannot run \"missing.c\": No such file"),
        ("class.c", "is a directory"),
        ("fifo.c", "not a regular file"),
        ("large.c", "at most 16 MiB"),
        ("-missing.c", "unknown option \"-missing.c\""),
        ("sol.kt sol.cs", "unexpected argument \"sol.cs\""),
    ] {
        run_try_rook(&directory, name).assert_stderr_line(3, expected);
    }
}

#[test]
fn removes_temporary_directory_on_termination_signal() {
    // Like a real compiler, this one creates a temporary file.
    let script = b"touch \"$TMPDIR/object\"; setsid sleep 600 & kill -$SIGNAL $PPID; sleep 600";
    let directory = create_rook_directory(&[("sol.sh", script), ("sol.c", b"")]);
    for (signal, exit_code) in [("INT", 130), ("TERM", 143), ("HUP", 129)] {
        for arguments in [
            "try rook sol.sh",
            "try rook sol.c",
            "grade rook sol.sh sol.c",
            "grade rook sol.c sol.sh",
        ] {
            let environment =
                format!("env --default-signal SIGNAL={signal} CC=\"sh '$PWD/sol.sh'\"");
            let run = run_and_assert_cleanup(
                &directory,
                &format!("{environment} chesstab-check {arguments} || exit $?"),
            );
            assert_eq!((run.exit_code, &*run.stdout), (exit_code, ""), "{arguments}: {run:?}");
        }
    }
}

#[test]
fn restarts_source_after_sigtstp() {
    let program = b"mkdir ran 2>&- && { kill -TSTP $PPID; sleep 600; }; chesstab rook";
    let script = format!(
        "env --default-signal timeout 600 {TRY_ROOK} sol.sh & job=$!
        until grep -qs \"(chesstab-check) T $job \" /proc/[0-9]*/stat; do sleep 0.01; done
        kill -CONT -$job; wait $job"
    );
    run_and_assert_cleanup(&create_rook_directory(&[("sol.sh", program)]), &script)
        .assert_stderr_contains(0, &[PASSED]);
}
