//! Tests the time and stack limits of `try`, and its score.

use crate::helpers::{
    TRY_ROOK, create_directory_with_program, create_rook_directory, run_try_rook,
};
use crate::support::{create_test_directory, require_tool, run_shell};
use std::fs;

#[test]
fn raises_stack_limit() {
    let directory = create_directory_with_program("local_arrays");
    let command = "chesstab-check try forks --time-limit 60 -- ./local_arrays";
    run_shell(&directory, &format!("ulimit -Ss 8192; {command}"))
        .assert_stderr_line(0, "Passed all");
    run_shell(
        &directory,
        &format!("ulimit -s 8192; ulimit -Ss 4096; {TRY_ROOK} -- ./local_arrays"),
    )
    .assert_stderr_contains(1, &["SIGSEGV are an out-of-bounds index", "stack of 8 MiB"]);
    run_try_rook(&directory, "-- sh -c 'ulimit -s'")
        .assert_stderr_contains(1, &["output:\n  262144\n"]);
}

#[test]
fn derives_default_limit_from_command() {
    let directory = create_rook_directory(&[]);
    let names = "python3.11 pypy3 java sol.py sol.RB sol.js sol.python java.sh py2cpp";
    let write_script = r"printf '#!/bin/sh\nexec chesstab rook\n' > $name; chmod +x $name";
    let setup = format!(
        "for name in {names}; do {write_script}; done
        mkdir perl; cp java perl/sol
        ln -s /bin/sh php8; echo '#!./php8\nchesstab rook' > bare; chmod +x bare"
    );
    run_shell(&directory, &setup).expect_success();
    for (arguments, limit) in [
        ("-- chesstab rook", "2 s, the default."),
        ("-- ./sol.python", "2 s, the default."),
        ("-- ./java.sh", "2 s, the default."),
        ("-- ./py2cpp", "2 s, the default."),
        ("-- perl/sol", "2 s, the default."),
        ("-- ./python3.11 x", "10 s, the default for Python"),
        ("-- ./sol.py", "10 s, the default for Python"),
        ("-- ./sol.RB", "10 s, the default for Ruby"),
        ("-- ./bare", "10 s, the default for PHP"),
        ("-- env A=1 ./bare", "10 s, the default for PHP"),
        ("-- ./pypy3 sol.py", "4 s, the default for PyPy"),
        ("-- env ./java Main", "4 s, the default for Java"),
        ("-- sh -c 'cd .;./sol.js'", "4 s, the default for Node"),
        ("--time-limit 1.5 -- ./sol.py", "1.5 s, as given"),
    ] {
        run_try_rook(&directory, arguments).assert_stderr_line(0, &format!("The limit is {limit}"));
    }
}

#[test]
fn treats_existing_file_as_one_path() {
    let script = b"#!/bin/sh\nexec chesstab rook";
    let names = [
        "Python club/sol",
        "java(2)/sol",
        "old sol.py/sol",
        "perl sol",
        "my club/python3",
        "my sol.js",
    ];
    let directory = create_rook_directory(&names.map(|name| (name, &script[..])));
    run_shell(&directory, "chmod -R +x .").expect_success();
    for (command, limit) in [
        ("'./Python club/sol'", "2 s"),
        ("'java(2)/sol'", "2 s"),
        ("'old sol.py/sol'", "2 s"),
        ("env './perl sol'", "2 s"),
        (r#"sh -c "cd .; './Python club/sol'""#, "2 s"),
        (r"sh -c 'Python\ club/sol'", "2 s"),
        ("'my club/python3'", "10 s"),
        (r#"sh -c "sh -c 'cd .; \"./my sol.js\"'""#, "4 s"),
    ] {
        run_try_rook(&directory, &format!("-- {command}"))
            .assert_stderr_line(0, &format!("The limit is {limit}"));
    }
}

#[test]
fn raises_default_limit_to_slowest_running_language() {
    let directory = create_directory_with_program("burn_cpu");
    let setup = "for name in python3.11 python3.14t py2cpp mono-sgen; do cp burn_cpu $name; done
        ln -s python3.11 alias; ln -s mono-sgen mono";
    run_shell(&directory, setup).expect_success();
    let try_wrapper = |commands: &str, extra_argument: &str| {
        fs::write(directory.join("run"), format!("{commands}; exec chesstab rook")).unwrap();
        run_try_rook(&directory, &format!("-- sh run {extra_argument}"))
    };
    try_wrapper("./python3.11 0.5; ./burn_cpu 1.6", "")
        .assert_stderr_line(0, "with n = 4, which took 2.");
    for (commands, extra_argument, limit) in [
        ("./alias 0.5", "", "10 s, the default for Python"),
        ("./mono 0.5", "", "4 s, the default for C#"),
        ("./mono 0.5", "Main.java", "4 s, the default for Java"),
        ("./python3.11 0.5", "Main.java", "10 s, the default for Python"),
        ("./python3.11 0.5; ./mono 0.3", "", "10 s, the default for Python"),
        ("./python3.14t 0.3", "sol.py", "10 s, the default for Python"),
        ("./py2cpp 0.3", "", "2 s, the default."),
    ] {
        try_wrapper(commands, extra_argument)
            .assert_stderr_line(0, &format!("The limit is {limit}"));
    }
    run_try_rook(&directory, "--time-limit 0.2 -- sh after ./python3.11 0.4")
        .assert_stderr_contains(1, &["time limit", "The limit is 0.2 s, as given"]);
}

#[test]
fn sets_rlimit_cpu_to_three_times_max_limit() {
    let directory = create_rook_directory(&[]);
    for (option, seconds) in [("", 30), ("--time-limit 2.5", 8), ("--time-limit 20", 60)] {
        run_try_rook(&directory, &format!("{option} -- sh -c 'ulimit -St; ulimit -Ht'"))
            .assert_stderr_contains(1, &[&format!("output:\n  {seconds}\n  {seconds}\n")]);
    }
}

#[test]
fn reports_rlimit_cpu_kill_as_timeout() {
    // While `try` is stopped, only the kernel can kill the program.
    let script = "kill -STOP $PPID; ./burn_cpu 600; status=$?; kill -CONT $PPID; exit $status";
    run_try_rook(
        &create_directory_with_program("burn_cpu"),
        &format!("--time-limit 0.2 -- sh -c '{script}'"),
    )
    .assert_stderr_contains(1, &["\ntime limit: exceeded"]);
}

#[test]
fn limits_cpu_time_not_wall_clock_time() {
    let directory = create_directory_with_program("burn_cpu");
    run_try_rook(&directory, "--time-limit 1 -- sh after sleep 1.1")
        .assert_stderr_line(0, "Passed");
    // Each child is within the limit, but their sum is not.
    run_try_rook(&directory, "--time-limit 0.3 -- sh after sh -c './burn_cpu 0.2; ./burn_cpu 0.2'")
        .assert_stderr_contains(
            1,
            &["time limit: exceeded, with 0.", "is 0.3 s, as given; --time-limit changes it"],
        );
    run_try_rook(&directory, "--time-limit 0.2 -- sleep 600")
        .assert_stderr_contains(1, &["idle: wall-clock timeout of 0.6 s (3 x the time limit)"]);
}

#[test]
fn kills_program_when_limit_is_exceeded() {
    let directory = create_directory_with_program("burn_cpu");
    let script = "for _ in 1 2 3 4; do ./burn_cpu 0.6; done; touch finished";
    run_try_rook(&directory, &format!("--time-limit 1 -- sh -c '{script}'"))
        .assert_stderr_contains(1, &["\ntime limit: "]);
    assert!(!directory.join("finished").exists());
}

#[test]
fn does_not_treat_runnable_process_as_idle() {
    require_tool("taskset");
    // The program gets a sixth of its CPU, so its wall-clock time exceeds three times the limit.
    let script = format!(
        "cpu=$(taskset -cp $$ | grep -o '[0-9]*$')
        for _ in 1 2 3 4 5; do taskset -c $cpu ./burn_cpu 9 & pids=\"$pids $!\"; done
        trap 'kill $pids' EXIT
        {TRY_ROOK} --time-limit 0.3 -- taskset -c $cpu sh after ./burn_cpu 0.25"
    );
    run_shell(&create_directory_with_program("burn_cpu"), &script).assert_stderr_line(0, "Passed");
}

#[test]
fn prints_status_of_each_test_and_score() {
    let directory = create_test_directory(&[
        ("mixed", b"read n; case $n in 2) echo a1 a2 a3;; 3) kill -9 $$;; 4) sleep 600;; *) chesstab rook $n;; esac"),
        ("small_only", b"awk 'NR > 1 && $1 > 8 { exit 1 }' < /dev/stdin && chesstab forks"),
        ("large_only", b"! head -c 4 /dev/stdin | tr '\\n' / | grep -q '1/8 ' && chesstab forks"),
    ]);
    let run = run_shell(&directory, "chesstab-check try rook --all --time-limit 0.3 -- sh mixed");
    let lines = Vec::from_iter(run.stdout.lines());
    let statuses = Vec::from_iter(lines[..4].iter().map(|line| line.rsplit_once(" 0.").unwrap().0));
    assert_eq!(statuses, ["02 wrong", "03 crash", "04 time", "05 ok"]);
    assert_eq!(lines[62..], ["score 95"]);
    run.assert_stderr_contains(
        1,
        &["Passed 59 of 62 tests; the slowest, the test with n = ", "without --all"],
    );
    for (command, exit_code, score) in [
        ("chesstab forks", 0, 100),
        ("sh small_only", 1, 40),
        ("sh large_only", 1, 60),
        ("true", 1, 0),
    ] {
        let run = run_shell(
            &directory,
            &format!("chesstab-check try forks --all --time-limit 60 -- {command}"),
        );
        assert_eq!(run.exit_code, exit_code, "{run:?}");
        assert!(run.stdout.ends_with(&format!("\nscore {score}\n")), "{run:?}");
    }
}
