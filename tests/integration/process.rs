//! Tests both binaries with pipes, I/O errors, non-UTF-8 arguments and memory limits.

use crate::support::random::{Random, format_input};
use crate::support::{
    CHECK, CHESSTAB, ProcessOutput, create_test_directory, run_command, run_shell, spawn_piped,
};
use itertools::Itertools;
use std::io::{BufRead, BufReader, Write};
use std::{
    ffi::OsStr, os::unix::ffi::OsStrExt, process::Command, sync::mpsc, thread, time::Duration,
};

/// Runs `script` in a new test directory with the input files `rook.in` and `forks.in`.
fn run_script(script: &str) -> ProcessOutput {
    run_shell(&create_test_directory(&[("rook.in", b"4"), ("forks.in", b"1 5 2 1 1 3 1")]), script)
}

#[test]
fn flushes_each_answer_before_reading_next_query() {
    for (program, arguments, query, expected_prefix) in [
        (CHESSTAB, "rook", "2\n", "a1 h1 h8"),
        (CHESSTAB, "mate --count", "e8\r", "144"),
        (CHECK, "position", "a1 Qb3\n", "stalemate"),
    ] {
        let mut child = spawn_piped(Command::new(program).args(arguments.split(' ')));
        let (sender, receiver) = mpsc::channel();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line.unwrap())));
        for _ in 0..3 {
            child.stdin.as_ref().unwrap().write_all(query.as_bytes()).unwrap();
            // The timeout only prevents a deadlock from hanging the test suite.
            assert!(
                receiver
                    .recv_timeout(Duration::from_secs(60))
                    .unwrap()
                    .starts_with(expected_prefix)
            );
        }
        child.wait().unwrap();
    }
}

#[test]
fn exits_silently_on_broken_pipe() {
    let output =
        run_script("yes 63 | { chesstab rook; echo $? > status; } | head -c 2; cat status");
    assert_eq!(output.expect_success(), "a10\n");
    assert_eq!(
        run_script("mkfifo fifo; exec 3<> fifo 4> fifo 3<&-; chesstab-check --help >&4")
            .expect_success(),
        ""
    );
    assert_eq!(run_script("yes a1 | chesstab-check position | head -c 4").expect_success(), "free");
}

#[test]
fn reports_write_error_on_full_disk() {
    for command in
        ["mate e8", "mate e8 --all --format svg", "map", "rook 4", "forks forks.in", "--help"]
    {
        run_script(&format!("chesstab {command} > /dev/full"))
            .assert_stderr_line(1, "cannot write");
    }
    run_script("chesstab-check position a1 > /dev/full").assert_stderr_line(2, "cannot write");
    run_script("chesstab-check rook rook.in rook.in /dev/null /dev/full")
        .assert_stderr_line(3, "FAIL cannot write");
    assert_eq!(run_script("chesstab rook 99 2> /dev/full").exit_code, 1);
}

#[test]
fn reports_read_error_when_input_is_directory() {
    run_script("chesstab mate < .").assert_stderr_line(1, "cannot read");
    run_script("chesstab-check rook . rook.in").assert_stderr_line(3, "cannot read");
    run_script("chesstab-check rook rook.in .").assert_stderr_line(3, "cannot read");
}

#[test]
fn handles_non_utf8_arguments() {
    let invalid_utf8 = OsStr::from_bytes(b"e\xff");
    let run_with_invalid_utf8 = |program, arguments: &[&str]| {
        run_command(Command::new(program).args(arguments).arg(invalid_utf8), "")
    };
    run_with_invalid_utf8(CHESSTAB, &[]).assert_stderr_line(2, "\"e\\xff\"");
    run_with_invalid_utf8(CHESSTAB, &["mate"]).assert_stderr_line(1, "not UTF-8");
    run_with_invalid_utf8(CHESSTAB, &["mate", "--with"]).assert_stderr_line(2, "--with");
    assert!(run_with_invalid_utf8(CHECK, &["position"]).stdout.contains("not UTF-8"));
    assert_eq!(
        run_script(r#"path=$(printf 'e\377'); cp forks.in "$path"; chesstab forks "$path""#)
            .expect_success(),
        "1\n"
    );
    for option in ["--checker ", "--checker="] {
        let copy_command = r#"path=$(printf 'e\377'); cp "$(command -v chesstab-check)" "$path""#;
        let output = run_script(&format!(
            r#"{copy_command}; chesstab-check package rook new {option}"$path""#
        ));
        assert!(output.exit_code == 0 && output.stderr.starts_with("Wrote"), "{output:?}");
    }
}

#[test]
fn rejects_infinite_input_without_separator() {
    for producer_command in ["cat /dev/zero", r"tr '\0' 0 < /dev/zero"] {
        for (command, exit_code) in [
            ("chesstab mate", 1),
            ("chesstab rook", 1),
            ("chesstab forks", 1),
            ("chesstab-check validate forks", 1),
            ("chesstab-check rook rook.in /dev/stdin", 2),
            ("chesstab-check --kattis forks forks.in /dev/null .", 43),
        ] {
            run_script(&format!("{producer_command} | (ulimit -v 32000; {command})"))
                .assert_stderr_line(exit_code, "at most 64 bytes");
        }
        run_script(&format!("{producer_command} | (ulimit -v 32000; chesstab-check position)"))
            .assert_stderr_line(2, "at most 1000 bytes");
    }
}

#[test]
fn does_not_preallocate_from_input_header() {
    for header in ["1 1000000000 100000000", "1 100000 100000000 7 7", "10000000 8 0"] {
        run_script(&format!("echo {header} | (ulimit -v 32000; chesstab forks)"))
            .assert_stderr_line(1, "is truncated");
    }
}

#[test]
fn fork_count_allocates_smaller_of_list_and_grid_and_no_fork_list() {
    // The first board needs 4 MB as a list and 32 MB as a grid. The second needs 2 MB as a grid,
    // and a list of its forks would need 32 MB.
    for (size, max_coordinate, limit_megabytes) in [(16_000, 2800, 20), (4000, 4000, 14)] {
        let coordinates = (1..=max_coordinate).step_by(4);
        let queens = coordinates.clone().cartesian_product(coordinates).collect();
        let directory =
            create_test_directory(&[("input", format_input(&[(size, queens)]).as_bytes())]);
        let output =
            run_shell(&directory, &format!("ulimit -v {limit_megabytes}000; chesstab forks input"));
        // Each pair of adjacent queens has a fork on either side, except where that square would
        // have a coordinate below 1.
        let row_count = max_coordinate / 4;
        let pairs_per_row = row_count - 1;
        let fork_count = 2 * pairs_per_row * (2 * row_count - 1);
        assert_eq!(output.expect_success(), format!("{fork_count}\n"));
        let check_script = format!(
            "ulimit -v {limit_megabytes}000; echo 0 | chesstab-check forks input /dev/stdin"
        );
        run_shell(&directory, &check_script).assert_stderr_line(1, &fork_count.to_string());
    }
}

#[test]
fn counts_large_file_with_or_without_memory_for_worker_thread() {
    let full_boards = format_input(&vec![Random(1).generate_dense_board(1000, 0); 4]);
    let directory = create_test_directory(&[("full", full_boards.as_bytes())]);
    for limit_megabytes in [7, 10, 13, 16] {
        let output =
            run_shell(&directory, &format!("ulimit -v {limit_megabytes}000; chesstab forks full"));
        assert_eq!(output.expect_success(), "0\n".repeat(4));
    }
}

#[test]
fn large_output_fits_memory_limit_or_reports_out_of_memory() {
    let svg_script =
        "yes 63 | head -n 10000 | (ulimit -v 8000; chesstab rook --format svg) | tail -n 1";
    assert_eq!(run_script(svg_script).expect_success(), "</svg>\n");
    let kings = "b2 b7 g2 g7 c3 c6 f3 f6 d4 d5 e4 e5 d3 d6 e3 e6 c4 c5 f4 f5";
    let board_script =
        format!("ulimit -v 7000; chesstab mate {kings} --with KBBNN --all --format board");
    run_script(&board_script).assert_stderr_line(1, "out of memory");
}

#[test]
fn reports_out_of_memory_while_reading_queens() {
    let producer_command = "{ echo 1 1000000000 100000000; seq 200000000; }";
    for limit_megabytes in (8..=32).step_by(2) {
        run_script(&format!(
            "{producer_command} | (ulimit -v {limit_megabytes}000; chesstab forks)"
        ))
        .assert_stderr_line(1, "out of memory");
    }
}
