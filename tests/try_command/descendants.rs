//! Tests that `try` reads the output that descendants write after the program has exited.

use crate::helpers::{
    TRY_ROOK, create_directory_with_program, create_rook_directory, run_try_rook,
};
use crate::support::{require_tool, run_shell};
use std::fs;

#[test]
fn reads_output_through_process_substitution() {
    require_tool("bash");
    let script = b"exec > >(tee last.out); exec chesstab rook";
    let directory = create_rook_directory(&[("script", script)]);
    run_shell(&directory, "chesstab-check try rook -- bash script")
        .assert_stderr_line(0, "Passed all");
}

#[test]
fn waits_for_busy_descendant() {
    let directory = create_directory_with_program("burn_cpu");
    let script = "chesstab rook > answer; (./burn_cpu 0.4; cat answer) | cat &";
    fs::write(directory.join("script"), script).unwrap();
    run_try_rook(&directory, "-- sh script").assert_stderr_line(0, "Passed");
    // With a preexisting child, `try` is no subreaper, and finds descendants by process group.
    let script = format!("sleep 1 >&- 2>&- & exec {TRY_ROOK} -- sh script");
    run_shell(&directory, &script).assert_stderr_line(0, "Passed");
}

#[test]
fn stops_waiting_for_busy_descendant_at_time_limit() {
    let directory = create_directory_with_program("burn_cpu");
    run_try_rook(&directory, "--time-limit 0.3 -- sh after sh -c '(./burn_cpu 0.8; echo late) &'")
        .assert_stderr_line(0, "Passed");
}

#[test]
fn does_not_wait_for_idle_descendant() {
    let directory = create_rook_directory(&[]);
    run_try_rook(&directory, "--time-limit 600 -- sh after sh -c '(sleep 30; echo late) &'")
        .assert_stderr_line(0, "Passed");
}

#[test]
fn does_not_wait_for_descendant_that_closed_stdout() {
    let directory = create_directory_with_program("burn_cpu");
    run_try_rook(
        &directory,
        "--time-limit 600 -- sh after sh -c '(./burn_cpu 30; touch late) >&- &'",
    )
    .assert_stderr_line(0, "Passed");
    assert!(!directory.join("late").exists());
}
