//! Tests the testlib and Kattis protocols of `chesstab-check` through its command line.

use crate::support::{create_test_directory, list_directory, run_check};
use std::{fs, path::PathBuf};

/// Creates a directory with inputs and outputs for the rook puzzle.
fn create_rook_fixture() -> PathBuf {
    create_test_directory(&[
        ("input", b"2\n"),
        ("invalid-input", b"2 64\n"),
        ("correct", b"a1 a8 h8\n"),
        ("jury", b"a1 h1 h8\n"),
        ("wrong", b"a1 b2 h8\n"),
        ("markup", b"</result>&\x01\xff"),
        ("empty", b"\n"),
        ("truncated", b"a1 h1"),
    ])
}

#[test]
fn testlib_protocol_sets_exit_code_and_stderr_prefix() {
    let directory = create_rook_fixture();
    for (arguments, exit_code, expected_prefix) in [
        ("rook input correct", 0, "ok "),
        ("rook input correct jury", 0, "ok "),
        ("rook input correct empty", 0, "ok "),
        ("rook input wrong jury", 1, "wrong answer move 1"),
        ("rook input empty jury", 2, "wrong output format "),
        ("rook input missing jury", 2, "wrong output format "),
        ("rook invalid-input wrong", 3, "FAIL INPUT"),
        ("rook empty missing", 3, "FAIL INPUT"),
        ("mate input correct", 3, "FAIL INPUT"),
        ("forks input correct", 3, "FAIL INPUT"),
        ("rook missing correct", 3, "FAIL cannot read"),
        ("rook input correct wrong", 3, "FAIL ANSWER"),
        ("rook input correct markup", 3, "FAIL ANSWER"),
        ("rook input correct missing", 3, "FAIL cannot read"),
        ("rook input", 3, "FAIL expected"),
        ("rook input --help", 3, "FAIL unknown option"),
        ("rook input correct truncated", 3, "FAIL ANSWER is wrong: ANSWER is truncated"),
        ("rook input correct jury --testset tests --group 1", 0, "ok "),
        ("--group=1 rook input --testset tests wrong jury", 1, "wrong answer "),
        ("rook input correct jury -appes", 3, "FAIL expected"),
        ("queen input correct", 3, "FAIL expected"),
        ("rook input correct jury report -xml", 3, "FAIL unknown option"),
    ] {
        let result = run_check(&directory, arguments, "");
        result.assert_stderr_line(exit_code, expected_prefix);
        assert!(result.stderr.starts_with(expected_prefix), "{arguments}: {result:?}");
        assert_eq!(result.stdout, "", "{arguments}");
    }
}

#[test]
fn empty_command_line_is_checker_failure() {
    let result = run_check(".".as_ref(), "", "");
    assert_eq!((result.exit_code, &*result.stdout), (3, ""));
    assert!(result.stderr.starts_with("FAIL expected"), "{result:?}");
}

#[test]
fn writes_report_as_text_or_escaped_xml() {
    let directory = create_rook_fixture();
    let generate_report = |arguments: &str| {
        run_check(&directory, arguments, "");
        fs::read_to_string(directory.join("report")).unwrap()
    };
    assert_eq!(
        generate_report("rook input wrong jury report"),
        "chesstab-check: move 1 from a1 to b2 is not a rook's move"
    );
    for (files, expected_outcome, expected_message) in [
        ("input correct", "accepted", "the answer is correct"),
        ("input wrong", "wrong-answer", "move 1 from a1 to b2 is not a rook's move"),
        (
            "input markup",
            "presentation-error",
            "line 1: &quot;&lt;/result&gt;&amp;\\u{1}\\xff&quot;: expected square 1 of 3, such as \
                a1; this is not UTF-8 text: save the file as UTF-8, not UTF-16",
        ),
        ("empty correct", "fail", "INPUT is invalid: the input is empty"),
    ] {
        assert_eq!(
            generate_report(&format!("rook {files} jury report -appes --group 2")),
            format!(
                r#"<?xml version="1.0" encoding="utf-8"?><result outcome = "{expected_outcome}">{expected_message}</result>"#
            )
        );
    }
}

#[test]
fn kattis_protocol_sets_exit_code_and_judge_message() {
    let directory = create_rook_fixture();
    for (arguments, output, exit_code, message) in [
        ("input jury .", "a1 a8 h8", 42, "is correct"),
        ("input empty ./ case_sensitive --help", "a1 a8 h8", 42, "is correct"),
        ("input jury .", "a1 a8 g8", 43, "ends on g8"),
        ("input jury .", "", 43, "is empty"),
        ("input wrong .", "a1 a8 h8", 3, "ANSWER is wrong"),
        ("invalid-input jury .", "a1 a8 h8", 3, "INPUT is invalid"),
    ] {
        run_check(&directory, &format!("--kattis rook {arguments}"), output)
            .assert_stderr_line(exit_code, message);
        assert!(fs::read_to_string(directory.join("judgemessage.txt")).unwrap().contains(message));
    }
    run_check(&directory, "--kattis rook input jury", "").assert_stderr_line(3, "expected");
    run_check(&directory, "--kattis rook input jury missing", "a1 a8 h8")
        .assert_stderr_line(3, "cannot write");
}

#[test]
fn writes_team_message_only_with_teammessage_flag() {
    let directory = create_rook_fixture();
    let read_team_message = || fs::read_to_string(directory.join("teammessage.txt")).ok();
    run_check(&directory, "--kattis rook input jury . case_sensitive", "a1 a8 h8")
        .assert_stderr_line(42, "ok");
    assert_eq!(read_team_message(), None);
    run_check(&directory, "--kattis rook input jury . x teammessage", "a1 a8 h8")
        .assert_stderr_line(42, "ok");
    assert_eq!(read_team_message().unwrap(), "the answer is correct\n");
}

#[test]
fn overwrites_feedback_files_unconditionally() {
    let directory = create_rook_fixture();
    let paths = ["judgemessage.txt", "teammessage.txt"].map(|name| directory.join(name));
    for previous_contents in ["two\nlines\n", "42"] {
        paths.iter().for_each(|path| fs::write(path, previous_contents).unwrap());
        run_check(&directory, "--kattis rook input jury . teammessage", "a1 a8 h8")
            .assert_stderr_line(42, "ok");
        for path in &paths {
            assert_eq!(fs::read_to_string(path).unwrap(), "the answer is correct\n");
        }
    }
}

#[test]
fn applies_variant_options_in_both_protocols() {
    let directory = create_test_directory(&[("kings", b"e4 a1"), ("one", b"1"), ("empty", b"")]);
    for (arguments, output, exit_code, message) in [
        ("mate --with KR kings", "impossible 2 Kb3 Rh1", 0, "all 2 answers are correct"),
        ("mate kings --with KR", "impossible impossible", 1, "2: there is a mate with 2 pieces"),
        ("mate kings --with KR", "2 Qe3 Re5 2 Kb3 Rh1", 1, "1: the set KR has no queen left"),
        ("mate kings --with KR", "0 2 Kb3 Rh1", 1, "query 1: the king is not in check"),
        ("mate kings --with KR", "Impossible", 2, "or impossible"),
        ("mate kings --with KBN", "3 x", 2, "such as Be7 (K, B or N, then a square)"),
        ("rook one --from c3 --to=c7", "x", 2, "square 1 of 2, such as c3"),
        ("mate kings", "impossible", 2, "\"impossible\": expected a count"),
        ("rook one --from c3 --to=c7", "c3 c7", 0, "the answer is correct"),
        ("rook one --from c3 --to=c7", "c7 c3", 1, "starts on c7, not c3"),
    ] {
        fs::write(directory.join("output"), output).unwrap();
        run_check(&directory, &format!("{arguments} output"), "")
            .assert_stderr_line(exit_code, message);
        run_check(&directory, &format!("--kattis {arguments} empty ."), output)
            .assert_stderr_line(if exit_code == 0 { 42 } else { 43 }, message);
    }
    run_check(&directory, "--kattis rook one empty . --to a2", "a1 a2")
        .assert_stderr_line(42, "ok");
}

#[test]
fn invalid_command_line_creates_no_file() {
    let directory = create_rook_fixture();
    let initial_paths = list_directory(&directory);
    for arguments in [
        "rock input correct jury report",
        "tset rook input correct report",
        "rook -v input correct report",
        "rook input correct jury report -v",
        "rook input correct jury report extra",
        "rook input correct jury report -appes extra",
        "rook input correct -appes jury report",
        "rook input correct jury report --with KR",
        "forks input correct jury report --to a1",
        "rook input correct jury report --testset",
        "--kattis rock input jury .",
    ] {
        run_check(&directory, arguments, "").assert_stderr_line(3, "(see chesstab-check --help)");
        assert_eq!(list_directory(&directory), initial_paths, "{arguments}");
    }
}

#[test]
fn report_does_not_overwrite_other_data() {
    let directory = create_rook_fixture();
    let utf16_bytes = Vec::from_iter("\u{feff}Qe7".encode_utf16().flat_map(u16::to_le_bytes));
    let long_line = "x".repeat(20_000);
    for contents in [
        &b"2\nQe7"[..],
        b"\xef\xbb\xbf\r\n a1 h1",
        b"Ke8",
        b"impossible\n",
        b"-1",
        &utf16_bytes,
        b"#include <stdio.h>\nint main() {}\n",
        b"import sys\rprint()",
        long_line.as_bytes(),
        b"Case 1: 1\n",
        b"NO",
        b"4k3/4Q3/6N1/8/8/8/8/8 b - - 0 1\n",
        b"R2k4/R7/8/8/8/8/8/8 b - - 0 1\n",
        b"print(int(input()) + 1)\n",
        b"\n",
        b"<a1/>",
        b"the answer is correct",
        b"chesstab-check forks one.in one.out\n",
        b" chesstab-check: the answer is correct",
        b"chesstab-check: the answer is correct\nnotes",
        b"chesstab-check: the answer is correct\rnotes",
        b"chesstab-check: the answer is correct\n\n",
        format!("chesstab-check: {long_line}").as_bytes(),
        br#"<?xml version="1.0" encoding="utf-8"?><result>1</result>"#,
        br#"<?xml version="1.0" encoding="utf-8"?><result outcome = "fail">x</result> notes"#,
    ] {
        fs::write(directory.join("data"), contents).unwrap();
        for flag in ["", "-appes"] {
            run_check(&directory, &format!("rook input correct jury data {flag}"), "")
                .assert_stderr_line(3, "FAIL cannot overwrite REPORT \"data\"");
            assert_eq!(fs::read(directory.join("data")).unwrap(), contents);
        }
    }
}

#[test]
#[cfg(unix)]
fn glob_of_three_outputs_does_not_overwrite_third() {
    let directory = create_test_directory(&[
        ("one.in", b"1 5 2 1 1 3 1"),
        ("a.out", b"1\n"),
        ("b.out", b"1\n"),
        ("c.out", b"Case 1: 1\n"),
    ]);
    crate::support::run_shell(&directory, "chesstab-check forks one.in *.out")
        .assert_stderr_line(3, "FAIL cannot overwrite REPORT \"c.out\"");
    assert_eq!(fs::read(directory.join("c.out")).unwrap(), b"Case 1: 1\n");
}

#[test]
fn report_overwrites_empty_file_or_earlier_report() {
    let directory = create_rook_fixture();
    let path = directory.join("report");
    let mut previous_contents = vec![String::new()];
    for files in ["input correct", "input wrong", "input markup", "empty correct"] {
        for flag in ["", "-appes"] {
            fs::write(&path, "").unwrap();
            run_check(&directory, &format!("rook {files} jury report {flag}"), "");
            let report = fs::read_to_string(&path).unwrap();
            previous_contents
                .extend(["", "\n", "\r\n"].map(|line_end| format!("{report}{line_end}")));
        }
    }
    for contents in previous_contents {
        fs::write(&path, &contents).unwrap();
        run_check(&directory, "rook input correct jury report", "").assert_stderr_line(0, "ok");
        assert_eq!(fs::read_to_string(&path).unwrap(), "chesstab-check: the answer is correct");
    }
}

#[test]
#[cfg(unix)]
fn writes_report_to_pipe() {
    let result = run_check(&create_rook_fixture(), "rook input correct jury /dev/stdout", "");
    assert_eq!((result.exit_code, &*result.stdout), (0, "chesstab-check: the answer is correct"));
}

#[test]
fn report_does_not_overwrite_input_output_or_answer() {
    let directory = create_rook_fixture();
    let assert_rejected = |files: &str| {
        run_check(&directory, &format!("rook {files}"), "")
            .assert_stderr_line(3, "it is also INPUT, OUTPUT or ANSWER");
    };
    assert_rejected("input correct jury input");
    assert_rejected("input correct empty ./empty");
    assert_rejected("input missing jury missing");
    if cfg!(unix) {
        fs::hard_link(directory.join("markup"), directory.join("hard-link")).unwrap();
        assert_rejected("input markup jury hard-link");
    }
    assert_eq!(fs::read(directory.join("empty")).unwrap(), b"\n");
    assert!(!directory.join("missing").exists());
}

#[test]
#[cfg(unix)]
fn stdin_read_error_is_checker_failure() {
    use std::os::{fd::OwnedFd, unix::net::UnixStream};
    // Reading an empty non-blocking socket fails with `EAGAIN`.
    let (receiver, _sender) = UnixStream::pair().unwrap();
    receiver.set_nonblocking(true).unwrap();
    let mut command = std::process::Command::new(crate::support::CHECK);
    command.args(["--kattis", "rook", "input", "jury", "."]).current_dir(create_rook_fixture());
    assert_eq!(command.stdin(OwnedFd::from(receiver)).output().unwrap().status.code(), Some(3));
}

#[test]
#[cfg(target_os = "linux")]
fn file_read_error_is_checker_failure() {
    let directory = create_rook_fixture();
    // Opening `/proc/self/mem` succeeds, but reading it at offset 0 fails.
    for arguments in ["rook input /proc/self/mem", "rook input correct /proc/self/mem"] {
        run_check(&directory, arguments, "").assert_stderr_line(3, "FAIL cannot read");
    }
}

#[test]
fn accepts_help_and_version_flags_only_outside_checker_protocols() {
    let directory = create_rook_fixture();
    for arguments in ["--help", "mate -h", "try mate --seed 1 --help"] {
        assert!(run_check(&directory, arguments, "").expect_success().contains("Usage:"));
    }
    assert!(run_check(&directory, "-V", "").expect_success().starts_with("chesstab-check 0."));
    run_check(&directory, "rook input --version", "").assert_stderr_line(3, "FAIL unknown option");
}
