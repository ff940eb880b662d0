//! Tests the hints of `try` for a COMMAND that cannot be started.

use crate::helpers::{create_rook_directory, run_try_rook};
use crate::support::{CHECK, create_test_directory, run_shell};

#[test]
fn suggests_commands_that_fix_script() {
    let directory = create_rook_directory(&[("it's", b"#!/bin/sh\nchesstab rook")]);
    let hint = run_try_rook(&directory, r"-- it\'s").stderr;
    let [_, chmod, _, arguments, _] = Vec::from_iter(hint.split('`'))[..] else { panic!("{hint}") };
    run_shell(&directory, chmod).expect_success();
    run_try_rook(&directory, arguments).assert_stderr_line(0, "Passed");
}

#[test]
fn prints_hint_for_each_kind_of_file() {
    let directory = create_rook_directory(&[
        ("sol.cpp", b""),
        ("sol.mjs", b""),
        ("no_shebang.py", b""),
        ("crlf", b"#!/usr/bin/python3\r\n"),
        ("env_crlf", b"#!/usr/bin/env python3\r\n"),
        ("crlf.py", b"#!/usr/bin/python3\r\n"),
        ("missing_interpreter", b"#!/no/python\n"),
        ("sol.kt", b""),
        ("sol.pas", b"begin end."),
        ("Sol.class", b"\0"),
        ("\x1b", b"#!/bin/sh\n"),
    ]);
    run_shell(&directory, "chmod +x *.py *crlf missing_interpreter").expect_success();
    let source_hint = ": it is a source file, so drop the `--`";
    let crlf_hint = ": its shebang ends in CR, so save it with LF line endings";
    let command_hint = ": it is not an executable; pass the command that runs it";
    for (name, hint) in [
        ("sol.cpp", source_hint),
        ("sol.mjs", source_hint),
        ("./no_shebang.py", source_hint),
        ("./crlf", crlf_hint),
        ("./env_crlf", crlf_hint),
        ("./crlf.py", "LF line endings; or drop the `--` to run it as a source file"),
        ("./missing_interpreter", ": its shebang names \"/no/python\", which does not exist"),
        ("sol.kt", command_hint),
        ("sol.pas", command_hint),
        ("Sol.class", command_hint),
        ("./\x1b", r"run `chmod +x './\u{1b}'`"),
    ] {
        let run = run_try_rook(&directory, &format!("-- {name}"));
        run.assert_stderr_line(3, hint);
        assert!(run.stderr.trim_end().ends_with(hint), "{run:?}");
    }
}

#[test]
fn does_not_pass_file_without_shebang_to_shell() {
    let directory = create_test_directory(&[("bin/sol.py", b"echo > touched")]);
    run_shell(&directory, "chmod +x bin/sol.py; PATH=bin:$PATH chesstab-check try rook -- sol.py")
        .assert_stderr_line(3, "format");
    assert!(!directory.join("touched").exists());
}

#[test]
fn does_not_search_current_directory_if_path_is_unset() {
    let directory = create_test_directory(&[("sol", b"#!/bin/sh\necho > touched")]);
    run_shell(&directory, &format!("chmod +x sol; env -u PATH '{CHECK}' try rook -- sol"))
        .assert_stderr_line(3, "write `-- ./sol` for a file in the current directory");
    assert!(!directory.join("touched").exists());
}
