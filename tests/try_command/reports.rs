//! Tests the report that `try` prints for each kind of failure.

use crate::helpers::{assert_script_fails, run_on_terminal, try_script};
use crate::support::{create_test_directory, list_directory, run_shell};

#[test]
fn accepts_correct_program() {
    let directory = create_test_directory(&[]);
    run_shell(&directory, "chesstab-check tests forks tests");
    let fork_test_count = list_directory(&directory.join("tests")).len() / 2;
    for (puzzle, test_count) in [
        ("mate", 64),
        ("mate --with KR", 64),
        ("rook", 62),
        ("rook --to a2", 63),
        ("forks", fork_test_count),
    ] {
        let run = try_script(&format!("{puzzle} --time-limit 60"), &format!("chesstab {puzzle}"));
        run.assert_stderr_line(0, &format!("Passed all {test_count} tests; the slowest, "));
        assert_eq!(run.stdout, "");
    }
}

#[test]
fn draws_wrong_mate_or_route_with_its_violation() {
    let report = "Failed the test with the king on a1.\n\nFailing input (on stdout):\n\n\
        wrong answer the king escapes to a2\nActual output:\n  2 Rh1 Nd4\n\
        A correct output:\n  2\n  Kc1\n  Qb1\n\nThe program's answer (x marks the error)\n8 |";
    let ranks = "2 | x x . . . . . .\n1 | k . . . . . . R\n";
    assert_eq!(assert_script_fails("mate", "read king; echo 2 Rh1 Nd4", &[report, ranks]), "Ka1\n");
    let script = "read n; [ $n = 5 ] && echo a1 c1 c3 c1 h1 h8 || chesstab rook $n";
    let expected = [
        "Passed 3 tests, then failed the test with n = 5.",
        "lands on c1 again",
        "\n1 |  0  . x3  .",
    ];
    assert_eq!(assert_script_fails("rook", script, &expected), "5\n");
    assert_script_fails(
        "mate",
        "echo 3 Qb2 Kb3 Nh8",
        &["2 pieces suffice", "\nThe program's answer\n8 |"],
    );
    assert_script_fails(
        "rook",
        "echo what",
        &["wrong output format", "On a board: a1 to h8 in 2 moves"],
    );
}

/// Returns the report on a program that is wrong only on `input`, which therefore cannot be shrunk.
/// In `input`, `/` stands for a newline.
fn get_unshrunk_report(input: &str) -> String {
    let directory = create_test_directory(&[
        ("script", b"cmp -s /dev/stdin input || chesstab forks"),
        ("input", input.replace('/', "\n").as_bytes()),
    ]);
    let report =
        run_shell(&directory, "chesstab-check try forks --input input -- sh script").stderr;
    assert!(!report.contains("Shrunk"), "{report}");
    report
}

#[test]
fn explains_each_fork_candidate() {
    let board = "Case 5: 1 fork (Q a queen, * a fork, x an attacked candidate)\n7 | . . . . . . .\n\
        6 | . . . . . . .\n5 | . . . * . . .\n4 | . . . . . Q .\n3 | . . . . Q . .\n\
        2 | . . Q . . . x\n1 | Q . . . . . .\n  +--------------\n    1 2 3 4 5 6 7\n\
        (3, 2) is a jump from (1, 1) and (5, 3), but a queen stands on it: no fork.\n\
        (4, 5) is a jump from (6, 4) and (5, 3), and no queen attacks it: a fork.\n\
        (7, 2) is a jump from (6, 4) and (5, 3), but (3, 2) attacks it along a row: no fork.\n\nCase 6";
    let report = get_unshrunk_report("6/3 0/4 0/5 0/6 0/7 4/6 4/1 1/5 3/3 2/8 0/");
    assert!(report.contains(board), "{report}");
    assert!(get_unshrunk_report("1/5 2/1 1/3 1/").ends_with(
        "a fork.\n(2, -1) is a jump from (1, 1) and (3, 1), but it is off the board: no fork.\n"
    ));
    let expected =
        ["Shrunk it from 1 case (2 queens, N <= 5) to 1 case (0 queens, N <= 1).", "No square"];
    assert_eq!(assert_script_fails("forks", "echo 7", &expected), "1\n1 0\n");
}

#[test]
fn summarizes_large_board_in_one_line() {
    let queens = String::from_iter((1..=258).map(|x| format!("{x} 1/")));
    let report = get_unshrunk_report(&format!("1/300 258/{queens}"));
    assert!(report.ends_with("\nCase 1: 0 forks, with N = 300 and 258 queens\n"), "{report}");
}

#[test]
fn reports_crash_with_start_and_end_of_stderr() {
    assert_script_fails(
        "rook",
        "seq 100000 >&2; chesstab rook; exit 4",
        &[
            "run-time error: exit status: 4\nThe output is correct, but the program must also exit",
            "Stderr:\n  1\n",
            "\n  12\n  ...\n  99989\n",
            "  100000\n",
        ],
    );
    assert_script_fails(
        "rook",
        "exit 127",
        &["run-time error: exit status: 127\nThe program seems"],
    );
    assert_script_fails("rook", "seq 24 >&2", &["\n  12\n  13\n"]);
    let stack_hint = "overflow of the\nstack of 256 MiB";
    for (script, expected) in [
        ("kill -SEGV $$", "run-time error: signal: 11"),
        ("sh -c 'kill -SEGV $$'; exit $?", "exit status: 139"),
        ("kill -BUS $$", "causes of SIGBUS are an out-of-bounds index"),
        ("sh -c 'kill -BUS $$'; exit $?", "causes of SIGBUS"),
    ] {
        assert_script_fails("rook", script, &[expected, stack_hint]);
    }
}

#[test]
fn ends_crash_report_with_stderr() {
    for puzzle in ["forks", "mate"] {
        let run = try_script(puzzle, "echo IndexError >&2; exit 1");
        assert!(run.stderr.ends_with("\nStderr:\n  IndexError\n"), "{run:?}");
        assert!(!run.stderr.contains(" | "), "{run:?}");
    }
}

#[test]
fn does_not_shrink_or_explain_timeout() {
    let run = try_script("forks --time-limit 0.2", "read t; printf 7; sleep 600");
    run.assert_stderr_contains(
        1,
        &["changes it.\nThe input is 1 case (2 queens, N <= 5), in 14 bytes.\n"],
    );
    assert!(run.stderr.ends_with("Expected output:\n  1\n"), "{run:?}");
    assert_eq!(run.stdout, "1\n5 2\n1 1\n3 1\n");
    // This program hangs on every smaller input, which is a different bug.
    let script = "grep -q '^5 2' || sleep 600";
    assert_eq!(
        assert_script_fails("forks --time-limit 0.2", script, &["wrong output format"]),
        run.stdout
    );
}

#[test]
fn reports_wrong_count_printed_before_timeout() {
    let verdict = "wrong answer expected 0 forks, found 7\nThe program also timed out.";
    assert_eq!(
        assert_script_fails("forks --time-limit 0.2", "echo 7; sleep 600", &[verdict]),
        "1\n1 0\n"
    );
}

#[test]
fn enforces_output_limit() {
    let excerpt = format!("Actual output:\n{0}  ...\n{0}A correct", "  y\n".repeat(12));
    let verdict = "output limit: the program printed over 1048576 bytes";
    assert_script_fails("mate --time-limit 600", "yes", &[verdict, &excerpt]);
    assert_script_fails(
        "mate --time-limit 600",
        "trap '' PIPE; while :; do yes; done 2>&-",
        &[verdict],
    );
    assert_script_fails(
        "mate --time-limit 0.3",
        "tr '\\0' e < /dev/zero >&2",
        &["time limit", "eee...\n"],
    );
    let pad_to_limit = "read n; chesstab rook $n; [ $n != 2 ] || printf %1048567s";
    try_script("rook --time-limit 60", pad_to_limit).assert_stderr_line(0, "Passed all");
}

#[test]
fn escapes_control_characters_in_output() {
    let script = r#"printf '\033[2J\377 "a\\b"\r\n'; printf '\033]0;x\007' >&2"#;
    assert_script_fails(
        "rook",
        script,
        &["\n  \\u{1b}[2J\\xff \"a\\b\"\n", "\n  \\u{1b}]0;x\\u{7}\n"],
    );
}

#[test]
fn does_not_print_large_input_to_terminal() {
    let script = b"[ $(wc -l < /dev/stdin) -lt 60 ] && exec chesstab forks; exec sleep 600";
    let directory = create_test_directory(&[("slow", script), ("wrong", b"echo 7")]);
    let command = "chesstab-check try forks --time-limit 0.3 -- sh";
    let screen = run_on_terminal(&directory, &format!("{command} slow"));
    assert!(
        screen.contains("\rTest 01-sample") && screen.contains("lines. To save it"),
        "{screen}"
    );
    let screen = run_on_terminal(&directory, &format!("{command} wrong"));
    assert!(screen.contains("(on stdout):\r\n1\r\n1 0\r\n"), "{screen}");
}

#[test]
fn suggests_redirect_to_unused_file_name() {
    let input = format!("1 50 50 {}", String::from_iter((1..=50).map(|x| format!("{x} 1 "))));
    let directory =
        create_test_directory(&[("failing.in", input.as_bytes()), ("failing-2.in", b"")]);
    let command = "chesstab-check try forks --input failing.in --time-limit 0.1 -- sleep 600";
    let screen = run_on_terminal(&directory, command);
    assert!(screen.contains("add `> failing-3.in` to the command"), "{screen}");
}

#[test]
fn ignores_stale_input_file_of_another_run() {
    let script = "touch chesstab-input-$$; TMPDIR=. exec chesstab-check try rook -- chesstab rook";
    run_shell(&create_test_directory(&[]), script).assert_stderr_line(0, "Passed all");
}

#[test]
fn exits_with_3_if_program_cannot_be_run() {
    let directory = create_test_directory(&[]);
    for (arguments, expected) in [
        ("-- ./missing", "cannot run \"./missing\""),
        ("-- missing", "executable not found in PATH"),
        ("-- 'sh script'", "unquoted"),
        ("-- ./", "it is a directory"),
        ("--all --input x -- true", "cannot be used together"),
        ("", "expected SOURCE or -- COMMAND after PUZZLE (see chesstab-check try --help)"),
        ("--", "expected SOURCE or -- COMMAND"),
        ("extra -- true", "unexpected argument"),
        ("python3 sol.py", "\"sol.py\": expected one SOURCE, or -- COMMAND"),
        ("--time-limit 0 -- true", "invalid --time-limit \"0\": expected a number of seconds"),
        ("--time-limit nan -- true", "seconds"),
        ("--seed -1 -- true", "invalid --seed \"-1\": expected an integer from 0 to"),
    ] {
        run_shell(&directory, &format!("chesstab-check try rook {arguments}"))
            .assert_stderr_line(3, expected);
    }
    run_shell(&directory, "TMPDIR=missing chesstab-check try rook -- true")
        .assert_stderr_line(3, "temporary directory");
    run_shell(&directory, "chesstab-check try rook -- true > /dev/full")
        .assert_stderr_contains(3, &["cannot write"]);
}
