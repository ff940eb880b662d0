//! Tests that `try` names the usual cause of a failure, and no cause that does not apply.

use crate::helpers::{assert_script_fails, create_rook_directory, run_try_rook, try_script};
use crate::support::run_shell;

const UNREAD_INPUT_HINT: &str = "seems not to have read its input";
const TEMPLATE: &[u8] = include_bytes!("../solutions/template.c");

#[test]
fn suggests_online_judge_for_template_that_reads_input_file() {
    let directory = create_rook_directory(&[("sol.c", TEMPLATE), ("input.txt", b"4")]);
    run_shell(&directory, "cc -w sol.c").expect_success();
    run_try_rook(&directory, "-- ./a.out")
        .assert_stderr_contains(1, &[UNREAD_INPUT_HINT, "-DONLINE_JUDGE"]);

    run_shell(&directory, "cc -w -DONLINE_JUDGE sol.c").expect_success();
    run_try_rook(&directory, "-- ./a.out").assert_stderr_line(0, "Passed");
}

#[test]
fn omits_online_judge_hint_if_program_prints_error() {
    // A JVM that cannot start prints its error to stdout.
    for script in ["echo syntax error >&2; exit 1", "echo Could not reserve enough space; exit 1"] {
        let stderr = try_script("rook", script).stderr;
        assert!(stderr.contains(UNREAD_INPUT_HINT) && !stderr.contains("ONLINE_JUDGE"), "{stderr}");
    }
    for script in ["kill -SEGV $$", "echo; exit 1", "echo 0"] {
        assert_script_fails("rook", script, &["ONLINE_JUDGE"]);
    }
}

#[test]
fn omits_online_judge_hint_for_language_without_it_and_for_source() {
    let directory =
        create_rook_directory(&[("sol.py", b""), ("sol.sh", b""), ("sol.c", b"int main() {}")]);
    for (arguments, expects_hint) in [
        ("-- true Main.class", true),
        ("-- true sol.py", false),
        ("--time-limit 1 -- true python3", false),
        ("-- sh sol.sh", false),
        ("sol.sh", false),
        ("sol.c", false),
    ] {
        let run = run_try_rook(&directory, arguments);
        run.assert_stderr_contains(1, &[UNREAD_INPUT_HINT]);
        assert_eq!(run.stderr.contains("Many templates"), expects_hint, "{run:?}");
    }
}

#[test]
fn detects_read_through_dev_stdin_or_mmap() {
    let directory = create_rook_directory(&[("sol.c", TEMPLATE)]);
    for read_method in ['o', 'm', 's'] {
        let compile = format!("cc -w -DONLINE_JUDGE \"-DREAD_METHOD='{read_method}'\" sol.c");
        run_shell(&directory, &compile).expect_success();
        let stderr = run_shell(&directory, "chesstab-check try rook -- ./a.out").stderr;
        assert!(
            stderr.contains("the output is empty") && !stderr.contains(UNREAD_INPUT_HINT),
            "{stderr}"
        );
    }
}

#[test]
fn suggests_infinite_loop_only_for_timeout_on_small_boards() {
    let infinite_loop = "cat > /dev/null; while :; do :; done";
    let hang_on_large_board = "grep -q '^9 ' /dev/stdin || exec chesstab forks; sleep 600";
    for (puzzle, script, expects_hint) in [
        ("forks", infinite_loop, true),
        ("forks", hang_on_large_board, false),
        ("rook", infinite_loop, false),
    ] {
        let stderr = try_script(&format!("{puzzle} --time-limit 0.3"), script).stderr;
        assert!(stderr.contains("--time-limit changes it"), "{stderr}");
        assert_eq!(stderr.contains("check for an infinite loop"), expects_hint, "{stderr}");
    }
}

#[test]
fn shows_start_of_stderr_once_after_pass() {
    let script =
        r"read n; [ $n -lt 5 ] || { printf 'overrun \033\n'; seq 99; } >&2; chesstab rook $n";
    for options in ["rook", "rook --all"] {
        let run = try_script(options, script);
        run.assert_stderr_contains(
            0,
            &["with n = 5, but wrote to stderr:\n  overrun \\u{1b}\n  1\n"],
        );
        assert!(run.stderr.ends_with("\n  11\n  ...\n"), "{run:?}");
        assert_eq!(run.stderr.matches("overrun").count(), 1);
    }
}

#[test]
fn prints_debug_output_hint_after_checker_reason() {
    for (options, script, reason, actual_count, expected_count) in [
        ("forks", "echo n=5; chesstab forks", r#""n=5": expected a count"#, 2, 1),
        ("forks", "echo 5 2; chesstab forks", r#""2": extra token"#, 3, 1),
        ("rook", "chesstab rook; echo done", r#""done": extra token"#, 4, 3),
        ("rook", "read n; echo 'a1 -> h1 -> h8'", r#""->": expected square 2 of 3"#, 5, 3),
    ] {
        let stderr = try_script(options, script).stderr;
        let hint = format!(
            "The output has {actual_count} tokens, and a correct answer has {expected_count}.\n\
            Write debug output to stderr.\n"
        );
        let verdict = stderr.split_once("\nwrong output format ").unwrap().1;
        let (first_line, rest) = verdict.split_once('\n').unwrap();
        assert!(first_line.contains(reason) && rest.starts_with(&hint), "{stderr}");
    }
    for script in ["read king; echo 2 qb1 Kc1", "read king; echo 3 Qb2 Kb3 Nh8"] {
        assert!(!try_script("mate", script).stderr.contains("debug"));
    }
}

#[test]
fn mentions_unflushed_output_only_after_abnormal_exit() {
    assert_script_fails("rook", "kill -SEGV $$", &["Actual output: empty, or never flushed\n"]);
    assert_script_fails("rook", "true", &["Actual output: empty\n"]);
}

#[test]
fn reports_first_failure_with_score() {
    let run = try_script("rook --all", "read n; [ $n -lt 9 ] || { echo oops >&2; exit 4; }");
    assert!(run.stdout.ends_with("score 0\n"), "{run:?}");
    run.assert_stderr_contains(
        1,
        &["First failure, on the test with n = 2: wrong output format the output is"],
    );
    let run = try_script("rook --all", "echo oops >&2; exit 4");
    run.assert_stderr_contains(1, &[UNREAD_INPUT_HINT]);
    assert_eq!(run.stderr.matches("  oops\n").count(), 1, "{run:?}");
}
