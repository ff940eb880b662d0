//! Tests which processes `try` kills, and how it handles signals.

use crate::helpers::{TRY_ROOK, create_directory_with_program, create_rook_directory};
use crate::helpers::{list_processes_by_cwd, run_try_rook, wait_until};
use crate::support::{CHECK, CHESSTAB, run_shell, spawn_piped};
use std::{fs, os::unix::process::CommandExt, process::Command, thread, time::Duration};

#[test]
fn kills_all_descendants() {
    let directory = create_rook_directory(&[]);
    for (command, verdict) in [
        ("timeout 600 sh -c 'while :; do :; done'", "time limit"),
        ("sh -c 'setsid sh -c \"setsid sleep 600 & sleep 600\" & sleep 600'", "idle"),
        ("sh -c 'kill -STOP 0'", "idle"),
        ("sh -c 'exec >&- 2>&- <&-; trap \"\" TERM; sleep 600'", "idle"),
        ("sh -c 'mkfifo p; setsid sh -c \"echo > p; sleep 600\" & cat p; rm p'", "wrong output"),
    ] {
        let limit = if verdict == "wrong output" { 60.0 } else { 0.2 };
        run_try_rook(&directory, &format!("--time-limit {limit} -- {command}"))
            .assert_stderr_contains(1, &[verdict]);
        assert_eq!(list_processes_by_cwd(&directory), [""; 0], "{command}");
    }
}

#[test]
fn does_not_kill_preexisting_children() {
    let directory = create_rook_directory(&[]);
    let script = format!("sleep 600 >&- 2>&- & echo $! > pid; exec {TRY_ROOK} -- chesstab rook");
    run_shell(&directory, &script).assert_stderr_line(0, "Passed");
    assert_eq!(list_processes_by_cwd(&directory).len(), 1);
    run_shell(&directory, "kill $(cat pid)").expect_success();
}

#[test]
fn does_not_kill_or_time_orphan_of_preexisting_child() {
    let directory = create_directory_with_program("burn_cpu");
    // The background job exits once the program has started, which orphans its busy child.
    let job =
        "(./burn_cpu 600 & echo $! > pid; until [ -e started ]; do sleep 0.01; done) >&- 2>&- &";
    let command = format!("{TRY_ROOK} --time-limit 0.3 -- sh -c 'touch started; sleep 600'");
    let run = run_shell(&directory, &format!("{job} exec {command}"));
    assert_eq!(run_shell(&directory, "kill $(cat pid)").exit_code, 0, "the orphan was killed");
    run.assert_stderr_contains(1, &["idle: ", "after 0.0"]);
}

#[test]
fn stops_on_sigtstp_at_any_time() {
    let mut command = Command::new(CHECK);
    command.args(["try", "mate", "--", CHESSTAB, "mate"]).process_group(0);
    let mut stop_count = 0;
    while stop_count < 300 {
        let mut child = spawn_piped(&mut command);
        let pid = child.id();
        let send_signal = |name| run_shell(".".as_ref(), &format!("kill -{name} -{pid}"));
        let is_stopped_or_exited = || {
            let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
            stat.contains(") T ") || stat.contains(") Z ")
        };
        while child.try_wait().unwrap().is_none() {
            send_signal("TSTP");
            if !wait_until(is_stopped_or_exited) {
                send_signal("KILL");
                panic!("`try` did not stop on SIGTSTP number {stop_count}");
            }
            send_signal("CONT");
            stop_count += 1;
            thread::sleep(Duration::from_millis(stop_count % 10));
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn kills_all_descendants_on_termination_signal() {
    let script = b"setsid timeout 600 sh -c \"kill -$1 $PPID; while :; do :; done\" & sleep 600";
    let directory = create_rook_directory(&[("script", script)]);
    for (signal, exit_code) in [("INT", 130), ("TERM", 143), ("HUP", 129)] {
        let command =
            format!("env --default-signal {TRY_ROOK} --time-limit 600 -- sh script {signal}");
        assert_eq!(run_shell(&directory, &format!("{command} || exit $?")).exit_code, exit_code);
        assert_eq!(list_processes_by_cwd(&directory), [""; 0], "{signal}");
    }
    // After SIGKILL, the group leader kills the process group.
    run_try_rook(&directory, "-- sh -c 'sleep 600 & kill -9 $PPID; sleep 600' || true");
    assert!(wait_until(|| list_processes_by_cwd(&directory).is_empty()));
}

#[test]
fn excludes_stopped_time_from_timeout() {
    let directory = create_rook_directory(&[]);
    // The first run stops `try`. After SIGTSTP the test is restarted; SIGSTOP cannot be caught.
    let fill_stderr = "seq 100000 >&2; sleep 0.1";
    for (signal, after_signal, expected_run_count) in
        [("TSTP", "sleep 600", "2"), ("STOP", fill_stderr, "1")]
    {
        let program = format!(
            "echo >> runs; [ $(wc -l < runs) = 2 ] || {{ kill -{signal} $PPID; {after_signal}; }}
            exec chesstab rook"
        );
        fs::write(directory.join("program"), program).unwrap();
        // `timeout` creates a process group, which can be stopped.
        let script = format!(
            "rm -f runs
            env --default-signal timeout 600 {TRY_ROOK} --time-limit 0.3 -- sh program & job=$!
            until grep -qs \"(chesstab-check) T $job \" /proc/[0-9]*/stat; do sleep 0.01; done
            sleep 1; kill -CONT -$job; wait $job; wc -l < runs"
        );
        let run = run_shell(&directory, &script);
        assert_eq!(run.stdout.trim(), expected_run_count);
        run.assert_stderr_contains(0, &["Passed"]);
    }
}

#[test]
fn works_with_sigchld_and_sighup_ignored() {
    let program = "sh -c 'echo >> runs; kill -HUP $PPID; sleep 0.1; chesstab rook'";
    let script = format!("env --ignore-signal=CHLD,HUP {TRY_ROOK} -- {program}; wc -l < runs");
    let run = run_shell(&create_rook_directory(&[]), &script);
    run.assert_stderr_line(0, "Passed");
    assert_eq!(run.stdout.trim(), "1");
}
