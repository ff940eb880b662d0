//! Tests `chesstab-check grade`.

use crate::helpers::run_on_terminal;
use crate::support::{create_test_directory, run_shell};
use std::path::PathBuf;

const CORRECT_ROOK: &[u8] = b"chesstab rook";

fn create_class_directory() -> PathBuf {
    create_test_directory(&[
        ("a.sh", CORRECT_ROOK),
        ("b.c", b"#error unfinished"),
        ("c.pas", b"begin end."),
        ("d.sh", b"read n; case $n in 5) echo 'a \"b\"' >&2; exit 1;; 6) echo;; *) chesstab rook $n;; esac"),
    ])
}

#[test]
fn prints_line_for_each_source_in_order() {
    let run = run_shell(&create_class_directory(), "chesstab-check grade rook * missing.c");
    let expected =
        "100 ok a.sh\n0 compile-error b.c\n- error c.pas\n96 crash d.sh\n- error missing.c\n";
    assert_eq!(run.stdout, expected);
    run.assert_stderr_contains(3, &[
        "b.c: compile error: ",
        "#error unfinished",
        "c.pas: cannot run \"c.pas\": unknown source file extension",
        "d.sh: First failure, on the test with n = 5: run-time error: exit status: 1\nd.sh: Stderr:\nd.sh:   a \"b\"\n",
    ]);
    let prefixes = ["b.c: ", "c.pas: ", "d.sh: ", "missing.c: "];
    assert!(
        run.stderr.lines().all(|line| prefixes.iter().any(|prefix| line.starts_with(prefix))),
        "{run:?}"
    );
}

#[test]
fn exits_with_0_if_every_source_is_scored() {
    let directory = create_class_directory();
    let run = run_shell(&directory, "chesstab-check grade rook b.c -- d.sh");
    assert_eq!((run.exit_code, &*run.stdout), (0, "0 compile-error b.c\n96 crash d.sh\n"));
    let run = run_shell(&directory, "CC=missing-cc chesstab-check grade rook b.c a.sh");
    assert_eq!((run.exit_code, &*run.stdout), (3, "- error b.c\n100 ok a.sh\n"));
    run_shell(&directory, "chesstab-check grade rook").assert_stderr_line(3, "at least one SOURCE");
    run_shell(&directory, "chesstab-check grade rook a.sh > /dev/full")
        .assert_stderr_line(3, "cannot write");
}

#[test]
fn prints_json_with_nulls() {
    let stdout =
        run_shell(&create_class_directory(), "chesstab-check grade rook --format json *").stdout;
    let [correct, compile_error, unknown, crash] = Vec::from_iter(stdout.lines())[..] else {
        panic!("{stdout}")
    };
    assert_eq!(
        correct,
        r#"{"source":"a.sh","score":100,"status":"ok","test":null,"message":null}"#
    );
    assert!(compile_error.starts_with(
        r#"{"source":"b.c","score":0,"status":"compile-error","test":null,"message":"compile"#
    ));
    assert!(unknown.starts_with(
        r#"{"source":"c.pas","score":null,"status":"error","test":null,"message":"cannot run \""#
    ));
    assert!(crash.starts_with(
        r#"{"source":"d.sh","score":96,"status":"crash","test":"05","message":"First"#
    ));
    assert!(crash.ends_with(r#"\nStderr:\n  a \"b\""}"#), "{crash}");
}

#[test]
fn keeps_any_path_on_one_line() {
    let directory = create_test_directory(&[
        ("-a.sh", CORRECT_ROOK),
        ("b\n100 ok \x1b.txt", b""),
        ("jose\u{301}.txt", b""),
    ]);
    let run = run_shell(&directory, "chesstab-check grade rook *");
    assert_eq!(
        run.stdout,
        "100 ok -a.sh\n- error b\\n100 ok \\u{1b}.txt\n- error jose\u{301}.txt\n"
    );
    assert!(run.stderr.lines().count() == 2 && !run.stderr.contains('\x1b'), "{run:?}");
}

#[test]
fn gives_same_score_as_try_all() {
    let directory = create_test_directory(&[
        ("small_only.sh", b"awk 'NR > 1 && $1 > 8 { exit 1 }' < /dev/stdin && chesstab forks"),
        ("large_only.sh", b"head -c 4 /dev/stdin | tr '\\n' / | grep -q '1/8 ' || chesstab forks"),
    ]);
    for (source, score, status) in [("small_only.sh", 40, "crash"), ("large_only.sh", 60, "wrong")]
    {
        let arguments = format!("forks {source} --seed 5 --time-limit 60");
        let stdout = run_shell(&directory, &format!("chesstab-check try {arguments} --all")).stdout;
        assert!(stdout.ends_with(&format!("\nscore {score}\n")), "{stdout}");
        let stdout = run_shell(&directory, &format!("chesstab-check grade {arguments}")).stdout;
        assert_eq!(stdout, format!("{score} {status} {source}\n"));
    }
}

#[test]
fn skips_rest_of_failed_subtask() {
    let directory =
        create_test_directory(&[("loop.sh", b"echo >> \"$0.runs\"; while :; do :; done")]);
    let run = run_shell(
        &directory,
        "chesstab-check grade forks loop.sh --time-limit 0.2; wc -l < loop.sh.runs",
    );
    assert_eq!(run.stdout, "0 time loop.sh\n2\n");
}

#[test]
fn prints_each_line_before_running_next_source() {
    let second = b"grep -q '100 ok a.sh' \"${0%/*}/scores\" && chesstab rook";
    let directory = create_test_directory(&[("a.sh", CORRECT_ROOK), ("b.sh", second)]);
    let scores = run_shell(&directory, "chesstab-check grade rook a.sh b.sh > scores; cat scores")
        .expect_success();
    assert_eq!(scores, "100 ok a.sh\n100 ok b.sh\n");
}

#[test]
fn shows_progress_on_terminal() {
    let directory = create_test_directory(&[("a.sh", CORRECT_ROOK)]);
    let screen = run_on_terminal(&directory, "chesstab-check grade rook a.sh a.sh");
    assert!(
        screen.contains("\rFile 2 of 2: test 63 ") && screen.ends_with(" \r100 ok a.sh\r\n"),
        "{screen:?}"
    );
}
