//! Tests the output directories of `chesstab-check tests` and `package`.

use crate::oracle;
use crate::support::random::parse_cases;
use crate::support::{create_test_directory, list_directory, run_check, run_shell};
use chesstab::{check::Problem, contest};
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};

/// Runs the `tests` command with `arguments`, and returns each test's name, input and answer.
fn generate_tests(arguments: &str) -> Vec<(String, String, String)> {
    let directory = create_test_directory(&[]);
    run_check(&directory, &format!("tests {arguments} new/tests"), "")
        .assert_stderr_line(0, "Wrote");
    let files = list_directory(&directory.join("new/tests"));
    let read_test = |(input, answer): (&Path, &Path)| {
        assert_eq!(input.with_extension("out"), answer);
        let name = input.file_stem().unwrap().display().to_string();
        (name, fs::read_to_string(input).unwrap(), fs::read_to_string(answer).unwrap())
    };
    files.iter().map(AsRef::as_ref).tuples().map(read_test).collect()
}

#[test]
fn mate_and_rook_tests_cover_every_input() {
    let mates = generate_tests("mate --with KR");
    assert_eq!(mates.len(), 64);
    for (king, input, answer) in mates {
        let pieces = answer.lines().skip(1).join(" ");
        assert_eq!(input, format!("K{king}\n"));
        match king.contains(['a', 'h', '1', '8']) {
            true => assert_eq!(
                oracle::mate::classify_position(&format!("{king} {pieces}")),
                "checkmate"
            ),
            false => assert_eq!(answer, "impossible\n"),
        }
    }
    for (move_count, (name, input, route)) in
        (1..=63).zip_eq(generate_tests("rook --from c3 --to c7"))
    {
        assert_eq!((name, input), (format!("{move_count:02}"), format!("{move_count}\n")));
        assert!(oracle::route::is_valid_route(route.trim_end(), "c3", "c7", move_count));
    }
}

/// Returns the number of queens plus the number of unattacked squares.
fn compute_cost((size, queens): &(u32, Vec<(u32, u32)>)) -> usize {
    let to_line_indices =
        |(x, y): (u32, u32)| [x, y, x + y, size + x - y].map(|index| index as usize);
    let mut is_attacked = vec![[false; 4]; 2 * *size as usize + 1];
    for (line_kind, index) in queens.iter().flat_map(|&queen| (0..4).zip(to_line_indices(queen))) {
        is_attacked[index][line_kind] = true;
    }
    let is_unattacked = |&square: &(u32, u32)| {
        (0..4).zip(to_line_indices(square)).all(|(line_kind, index)| !is_attacked[index][line_kind])
    };
    queens.len() + (1..=*size).cartesian_product(1..=*size).filter(is_unattacked).count()
}

#[test]
fn fork_tests_are_valid_deterministic_and_within_budget() {
    let hashes = ["forks", "forks --seed 7"].map(|arguments| {
        let tests = generate_tests(arguments);
        assert!(tests.len() <= 100);
        let byte_count: usize =
            tests.iter().map(|(_, input, answer)| input.len() + answer.len()).sum();
        assert!(byte_count < 30_000_000);
        let mut small_test_count = 0;
        for (index, (name, input, answer)) in tests.iter().enumerate() {
            contest::validate(Problem::Forks, &mut input.as_bytes()).expect(name);
            let cases = parse_cases(input);
            let cost: usize = cases.iter().map(compute_cost).sum();
            assert!(cost <= 1_100_000, "{name} costs {cost}");
            if input.len() < 100_000 && !name.contains("large") {
                let counts = cases
                    .iter()
                    .map(|(size, queens)| oracle::forks::find_forks(*size, queens).len());
                assert!(counts.map(|count| count.to_string()).eq(answer.lines()), "{name}");
            }
            if cases.iter().all(|&(size, _)| size <= 8) {
                assert_eq!(
                    index, small_test_count,
                    "{name}: expected the small tests to precede the large ones"
                );
                small_test_count += 1;
            }
        }
        assert!(small_test_count > 25);
        assert!(
            tests.iter().any(|(_, input, _)| input.starts_with("10\n1000 ")),
            "expected T = 10 at N = 1000"
        );
        let bytes = tests.iter().flat_map(|(name, input, _)| name.bytes().chain(input.bytes()));
        bytes.fold(0u64, |hash, byte| hash.wrapping_mul(1_000_003) ^ u64::from(byte))
    });
    assert_eq!(hashes, [7_612_653_527_937_109_278, 11_688_526_089_981_126_915]);
}

/// DOMjudge flattens a validator's directory, and leaves only `build` and `run` executable.
#[test]
fn validators_work_after_simulated_domjudge_import() {
    let script = r#"
        chesstab-check package $puzzle problem 2> /dev/null
        for kind in input output; do
            mkdir $kind
            find problem/${kind}_validators -type f -exec cp {} $kind \;
            chmod 444 $kind/*; chmod 555 $kind/build $kind/run
            (cd $kind && ./build && [ ! -x chesstab-check ])
        done
        cc -O2 -Wall -Werror problem/submissions/accepted/solution.c
        for test in problem/data/*/*.in; do
            input/run < $test || echo input $?
            ./a.out < $test | output/run $test ${test%in}ans . 2> /dev/null || echo correct $?
        done | sort -u
        test=$(ls problem/data/sample/*.in | tail -n 1)
        echo 0 | output/run $test ${test%in}ans . 2> /dev/null || echo wrong $?
        cat problem/.timelimit; head -n 1 problem/problem.yaml"#;
    for (puzzle, name) in [
        ("mate", "Checkmate"),
        ("mate --with nbk", "Checkmate with KBN"),
        ("rook", "Easy Chess"),
        ("rook --from d4 --to d5", "Easy Chess from d4 to d5"),
        ("forks", "Knight Fork"),
    ] {
        let stdout = run_shell(&create_test_directory(&[]), &script.replace("$puzzle", puzzle))
            .expect_success();
        assert_eq!(stdout, format!("correct 42\ninput 42\nwrong 43\n2\nname: {name}\n"));
    }
}

#[test]
fn statement_describes_variant_and_credits_contest() {
    for (puzzle, expected_substrings) in [
        ("mate", ["1 queen, 2 rooks", "always a mate", "Gym 104755", "input\n\nKe8\n\nSample"]),
        (
            "mate --with KNN",
            [":\n1 king, 2 knights.", "print impossible", "8 x 8", "output\n\n3\n"],
        ),
        ("rook --to a8", ["square a1 of", "to a8 in", "(1 <= n <= 63)", "input\n\n4\n\nSample"]),
        ("forks", ["T <= 10)", "N <= 1000,", "KFORK", "3 1\n\nSample output\n\n1\n"]),
    ] {
        let directory = create_test_directory(&[("stub", b"\x7fELF\x02\x01\x01\x03 stub data")]);
        let output = run_check(&directory, &format!("package {puzzle} p1 --checker stub"), "");
        assert!(
            output.exit_code == 0
                && output.stderr.starts_with("Warning")
                && output.stderr.contains("not appear to be")
        );
        let read_file = |name| fs::read_to_string(directory.join("p1").join(name)).unwrap();
        let text = read_file("problem.txt");
        assert!(expected_substrings.iter().all(|substring| text.contains(substring)), "{text}");
        assert!(!text.contains(['@', '\\', '{', '$']));
        assert_eq!(text.matches("Sample input").count(), 1 + usize::from(puzzle.contains("KNN")));
        assert!(read_file("problem_statement/problem.en.tex").starts_with("\\problemname{"));
        assert!(read_file("output_validators/chesstab/chesstab-check").ends_with("\x03 stub data"));
        let executable_count =
            run_shell(&directory, "cd p1; find . -type f -perm -100 | wc -l").expect_success();
        assert_eq!(executable_count.trim(), "6");
    }
}

#[test]
fn failed_write_leaves_no_partial_output() {
    let directory = create_test_directory(&[("file", b"MZ, a Windows program")]);
    let list_files = || run_shell(&directory, "find . | LC_ALL=C sort").expect_success();
    run_shell(&directory, "mkdir empty nonempty; echo data > nonempty/.hidden").expect_success();
    let initial_files = list_files();
    // A write that exceeds the file size limit fails as it would on a full disk.
    let size_limit_prefix = "trap '' XFSZ; ulimit -f 100;";
    for (prefix, arguments, expected_message) in [
        ("", "tests rook nonempty", "not empty: it contains \".hidden\""),
        ("", "package rook nonempty", "not empty"),
        ("", "tests rook file", "cannot write \"file\": Not a directory"),
        ("", "tests rook", "expected DIR"),
        ("", "tests rook new other", "unexpected argument"),
        ("", "tests rook new --with KR", "--with is not an option of rook"),
        ("", "package rook new --checker file", "not a Linux executable"),
        ("", "package mate new --with KN", "KN mates on no square"),
        ("", "package rook new --checker missing", "cannot read"),
        (size_limit_prefix, "package rook new", "too large"),
        (size_limit_prefix, "package rook empty", "too large"),
    ] {
        run_shell(&directory, &format!("{prefix} chesstab-check {arguments}"))
            .assert_stderr_line(3, expected_message);
        assert_eq!(list_files(), initial_files, "{arguments}");
    }
    let file_count =
        run_shell(&directory, "cd empty; chesstab-check tests rook . 2> /dev/null; ls -A | wc -l");
    assert_eq!(file_count.expect_success().trim(), "124");
    let stderr = run_check(&directory, "package rook Week-1", "").stderr;
    assert!(
        stderr.starts_with("Wrote a package with 62 tests")
            && stderr.contains("Rename the directory")
    );
}

/// A command that SIGXFSZ kills while it writes its staging directory. DIR must be appended.
const KILLED_COMMAND: &str = "ulimit -c 0; ulimit -f 100; chesstab-check tests forks";

#[test]
fn preserves_and_reports_staging_directory_of_killed_run() {
    let directory = create_test_directory(&[]);
    run_shell(&directory, &format!("mkdir out; ({KILLED_COMMAND} out) || true"));
    let [staging_directory] = &list_directory(&directory.join("out"))[..] else {
        panic!("expected exactly one staging directory")
    };
    let initial_files = list_directory(staging_directory);
    let name = staging_directory.file_name().unwrap();
    run_check(&directory, "tests rook out", "")
        .assert_stderr_line(3, &format!("not empty: it contains {name:?}"));
    assert_eq!(list_directory(staging_directory), initial_files);
}

#[test]
fn ignores_sibling_entries_with_staging_prefix() {
    let directory = create_test_directory(&[("user-file", b"data")]);
    let setup_script = "mkdir .chesstab-draft-notes; ln -s ../user-file .chesstab-draft-notes/lock";
    run_shell(&directory, &format!("{setup_script}; ({KILLED_COMMAND} killed) || true"));
    // After `exec`, the command has the process ID that this file name contains.
    let same_pid_script = "touch .chesstab-draft-$$; exec chesstab-check tests rook new";
    run_shell(&directory, same_pid_script).assert_stderr_line(0, "Wrote");
    assert_eq!(list_directory(&directory.join("new")).len(), 124);
    assert_eq!(
        run_shell(&directory, "ls -d .chesstab-draft-* | wc -l").expect_success().trim(),
        "3"
    );
    assert_eq!(fs::read(directory.join(".chesstab-draft-notes/lock")).unwrap(), b"data");
}

#[test]
fn concurrent_runs_write_complete_directories() {
    for _ in 0..25 {
        let directory = create_test_directory(&[]);
        let output = run_shell(
            &directory,
            "for n in $(seq 12); do chesstab-check tests rook t$n & done; wait",
        );
        assert_eq!(output.stderr.matches("Wrote 62 tests").count(), 12, "{output:?}");
        let file_counts = list_directory(&directory)
            .iter()
            .map(|output_directory| list_directory(output_directory).len())
            .collect_vec();
        assert_eq!(file_counts, [124; 12]);
    }
}

#[test]
fn sigint_removes_staging_directory() {
    // The script stops the process with SIGSTOP, and sends SIGINT only if it is still writing its
    // staging directory. Otherwise it retries.
    let script = r#"
        for attempt in $(seq 100); do
            rm -rf out && mkdir out
            env --default-signal chesstab-check tests forks out 2> /dev/null &
            until [ -e out/.chesstab-draft-*/01-sample.in -o -e out/01-sample.in ]; do :; done
            kill -STOP $! || continue
            while grep -qs ') [RSD] ' /proc/$!/stat; do :; done
            if [ -z "$(ls out)" ] && [ ! -e out/.chesstab-draft-*/*-nearly-full-*.in ]; then break; fi
            kill -CONT $! || true
            wait
        done
        kill -INT $!
        kill -CONT $!
        wait $!"#;
    let directory = create_test_directory(&[]);
    assert_eq!(run_shell(&directory, script).exit_code, 130);
    assert_eq!(list_directory(&directory.join("out")), [] as [PathBuf; 0]);
}

#[test]
fn package_describes_only_selected_variant() {
    let render_package = |arguments: &str| {
        let directory = create_test_directory(&[]);
        let stderr = run_check(&directory, &format!("package {arguments} p1"), "").stderr;
        stderr + &run_shell(&directory, "cat p1/problem.txt p1/problem.yaml").expect_success()
    };
    for (arguments, required_substrings, forbidden_substrings) in [
        (
            "mate --with KBN",
            &[
                "on 36 of the 64",
                "as Be7.",
                "a bishop attacks",
                "output\n\nimpossible",
                "neighbours",
            ][..],
            &["queen", "rook", "colour"][..],
        ),
        (
            "mate --with RBB",
            &["share a colour", "a rook or bishop", "R for a rook and B"],
            &["white king"],
        ),
        ("mate --with KNN", &["as Ne7."], &["hide"]),
        ("mate --with RBNN", &["always a mate", "flags: case_sensitive\n"], &["impossible"]),
        ("forks --seed 7", &["(40 points)", "N <= 8.", "(60 points)", "forks DIR --seed 7\n"], &[]),
    ] {
        let text = render_package(arguments);
        assert!(required_substrings.iter().all(|substring| text.contains(substring)), "{text}");
        assert!(!forbidden_substrings.iter().any(|substring| text.contains(substring)), "{text}");
    }
}

#[test]
fn package_reports_validator_architecture_and_libc() {
    // Creates an ELF file with one program header. A `segment_type` of 3 is PT_INTERP.
    let create_elf = |is_64_bit: bool, machine: u8, segment_type: u8| {
        let mut bytes = [&b"\x7fELF"[..], &[1 + u8::from(is_64_bit), 1], &[0; 120]].concat();
        let [e_phoff, e_phentsize, e_phnum] = if is_64_bit { [32, 54, 56] } else { [28, 42, 44] };
        (bytes[18], bytes[e_phoff], bytes[e_phentsize], bytes[e_phnum], bytes[64]) =
            (machine, 64, 56, 1, segment_type);
        bytes
    };
    for (bytes, expected_requirements, expects_musl_hint) in [
        (create_elf(true, 62, 1), "x86-64, and no C library.", false),
        (create_elf(true, 62, 3), "x86-64, and the judge's own C library.", true),
        (create_elf(true, 183, 1), "64-bit ARM (aarch64), and no C library.", true),
        (create_elf(false, 40, 3), "32-bit ARM, and the judge's own C library.", true),
        (create_elf(false, 3, 1), "32-bit x86, and no C library.", true),
    ] {
        let stderr =
            run_check(&create_test_directory(&[("c", &bytes)]), "package rook p1 --checker c", "")
                .stderr;
        assert!(
            stderr.contains(expected_requirements) && stderr.contains("musl") == expects_musl_hint,
            "{stderr}"
        );
    }
}
