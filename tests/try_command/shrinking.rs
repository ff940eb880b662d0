//! Tests how `try` shrinks and reruns a failing `forks` input.

use crate::helpers::assert_script_fails;
use crate::support::{create_test_directory, run_shell};

#[test]
fn keeps_input_valid_for_nondeterministic_program() {
    // The program fails on eight or more cases, and on every input from its 24th run.
    let script = b"echo >> runs; read t; [ $t -lt 8 -a $(wc -l < runs) -lt 24 ] && (echo $t; cat) | chesstab forks";
    let directory = create_test_directory(&[("script", script)]);
    assert_eq!(run_shell(&directory, "chesstab-check try forks -- sh script").stdout, "1\n1 0\n");
}

#[test]
fn reports_nondeterministic_program() {
    let directory = create_test_directory(&[("fail_once", b"mkdir ran 2>&- || chesstab forks")]);
    let get_report =
        |command| run_shell(&directory, &format!("chesstab-check try forks -- {command}")).stderr;
    assert!(get_report("sh fail_once").contains("not deterministic"));
    assert!(!get_report("true").contains("not deterministic"));
}

#[test]
fn normalizes_judges_and_shrinks_input_file() {
    let directory = create_test_directory(&[
        ("boards", "\u{feff}2\r\n8,0\r\n\r\n09 3; 9 9 03 1 1\u{a0}1".as_bytes()),
        ("kings", b"e4, KH8"),
        ("large", b"1 1001 0"),
        ("invalid", b"1 5 1 6 6"),
    ]);
    let run_try =
        |arguments: &str| run_shell(&directory, &format!("chesstab-check try {arguments}"));
    run_try("forks --input boards -- sh -c 'tee log | chesstab forks'")
        .assert_stderr_line(0, "Passed the given input");
    assert_eq!(run_shell(&directory, "cat log").expect_success(), "2\n8 0\n9 3\n9 9\n3 1\n1 1\n");
    let run = run_try("forks --input - -- sh -c 'chesstab forks | tr 1 0' < boards");
    run.assert_stderr_contains(1, &["\nCase 1: 1 fork (Q a queen"]);
    assert_eq!(run.stdout, "1\n3 2\n1 1\n3 1\n");
    // Every case that cannot be removed is explained.
    let report =
        run_try("forks --input boards -- sh -c 'chesstab forks | sed \"$ ! s/0/5/\"'").stderr;
    assert!(report.contains("\nCase 1: ") && report.contains("\nCase 2: "), "{report}");
    assert_eq!(run_try("mate --input kings -- chesstab mate e4").stdout, "Kh8\n");
    run_try("forks --input large -- chesstab forks").assert_stderr_line(0, "Passed");
    run_try("forks --input large -- false").assert_stderr_line(3, "from 1 to 1000 in the contest");
    run_try("forks --input invalid -- true")
        .assert_stderr_line(3, "\"invalid\": line 1: \"6\": X of queen 1");
    run_try("forks --input missing -- true").assert_stderr_line(3, "cannot read \"missing\"");
    run_try("forks --input /dev/zero -- true").assert_stderr_line(3, "over 256 MiB");
}

#[test]
fn exits_with_3_if_program_is_deleted_during_shrinking() {
    let directory = create_test_directory(&[
        ("program", b"#!/bin/sh\nrm program; echo 7 7"),
        ("input", b"2 3 0 3 0"),
    ]);
    let run = run_shell(
        &directory,
        "chmod +x program; chesstab-check try forks --input input -- ./program",
    );
    run.assert_stderr_contains(3, &["cannot run \"./program\""]);
    assert!(!run.stderr.contains("No case fails alone"), "{run:?}");
    assert_eq!(run.stdout, "2\n3 0\n3 0\n");
}

#[test]
fn shrinks_medium_board_to_two_queens_in_few_runs() {
    // The program misses the forks beyond file 100, and logs the line count of each input.
    let script =
        b"wc -l < /dev/stdin >> line_counts; chesstab forks --list | awk 'NF == 1 { n[++c] = 0 }
        NF == 2 && $1 <= 100 { n[c]++ } END { for (i = 1; i <= c; i++) print n[i] }'";
    // Queens that are four squares apart on both axes leave forks all over the board.
    let queens = String::from_iter(
        (0..32 * 32).map(|index| format!("{} {} ", index / 32 * 4 + 1, index % 32 * 4 + 1)),
    );
    let input = format!("1 128 1024 {queens}");
    let directory = create_test_directory(&[("script", script), ("input", input.as_bytes())]);
    run_shell(&directory, "chesstab-check try forks --input input -- sh script")
        .assert_stderr_contains(1, &["to 1 case (2 queens, N <= 101)"]);
    let line_counts = std::fs::read_to_string(directory.join("line_counts")).unwrap();
    assert!(line_counts.lines().take(30).any(|count| count == "4"), "{line_counts}");
}

#[test]
fn tests_first_wrong_case_alone_first() {
    // A byte-order mark must not make the first count look wrong.
    for prefix in ["", r"\357\273\277"] {
        let script = format!("printf '{prefix}'; tee -a log | chesstab forks | tr 1 7");
        let directory = create_test_directory(&[
            ("script", script.as_bytes()),
            ("input", b"3  4 0  5 0  3 2 1 1 3 1"),
        ]);
        let run = run_shell(&directory, "chesstab-check try forks --input input -- sh script");
        assert!(run.exit_code == 1 && !run.stderr.contains("No case fails alone"), "{run:?}");
        let log = run_shell(&directory, "cat log").expect_success().replace('\n', "/");
        assert!(log.starts_with("3/4 0/5 0/3 2/1 1/3 1/1/3 2/1 1/3 1/"), "{log}");
    }
}

#[test]
fn reports_failure_that_depends_on_previous_case() {
    assert_script_fails(
        "forks",
        "chesstab forks | sed '2s/^/1/'",
        &["No case fails alone", "\nCase 1: ", "\nCase 2: "],
    );
}
