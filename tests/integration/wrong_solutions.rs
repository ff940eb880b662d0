//! Checks that the fork tests reject the wrong solutions in `tests/solutions/`, and that `try`
//! shrinks the failing inputs.

use crate::oracle;
use crate::support::random::parse_cases;
use crate::support::{
    ProcessOutput, create_test_directory, list_directory, require_tool, run_check, run_chesstab,
    run_command, run_shell,
};
use itertools::Itertools;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

/// Compiles `wrong/{name}.c` if it exists, or else `mistakes.c` with the bug `name`, into
/// `output_directory`. Returns the executable's path.
fn compile_solution(output_directory: &Path, name: &str) -> PathBuf {
    require_tool("cc");
    let mut source = get_solutions_directory().join(format!("wrong/{name}.c"));
    if !source.exists() {
        source = get_solutions_directory().join("mistakes.c");
    }
    let executable = output_directory.join(name);
    let mut compiler = Command::new("cc");
    compiler.args(["-w", "-O1", &format!("-DMISTAKE={name}"), "-o"]).args([&executable, &source]);
    run_command(&mut compiler, "").expect_success();
    executable
}

fn compile_and_judge_solution(directory: &Path, name: &str) -> ProcessOutput {
    compile_solution(directory, name);
    run_check(directory, &format!("try forks --time-limit 60 -- ./{name}"), "")
}

fn get_solutions_directory() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions")
}

/// Returns the names of the bugs in `mistakes.c`.
fn list_bug_names() -> Vec<&'static str> {
    // The first `IS(` is the macro's definition.
    let invocations = include_str!("../solutions/mistakes.c").split("IS(").skip(2);
    invocations.map(|rest| rest.split_once(')').unwrap().0).unique().collect()
}

/// Returns three seeds, or the first N if the environment has `SEEDS=N`.
fn list_seeds() -> Vec<u64> {
    match std::env::var("SEEDS") {
        Ok(seed_count) => (0..seed_count.parse().unwrap()).collect(),
        Err(_) => vec![0, 1, 2027],
    }
}

#[test]
fn every_wrong_solution_fails_on_every_seed() {
    let directory = create_test_directory(&[]);
    let sources = list_directory(&get_solutions_directory().join("wrong"));
    let names = sources.iter().map(|source| source.file_stem().unwrap().to_str().unwrap());
    let wrong_solutions =
        names.chain(list_bug_names()).map(|name| compile_solution(&directory, name)).collect_vec();
    let correct_solution = compile_solution(&directory, "none");
    assert_eq!(wrong_solutions.len(), 78);
    // For speed, each solution starts at the test that it failed on the previous seed.
    let mut start_indices = vec![0; wrong_solutions.len()];
    for seed in list_seeds() {
        run_check(&directory, &format!("tests forks {seed} --seed {seed}"), "")
            .assert_stderr_line(0, "Wrote 83 tests");
        let test_directory = directory.join(seed.to_string());
        let tests: Vec<(_, _)> = list_directory(&test_directory).into_iter().tuples().collect();
        let find_failing_test = |executable: &Path, start_index| {
            (start_index..tests.len()).chain(0..start_index).find(|&index| {
                let (input, answer) = &tests[index];
                let output = Command::new(executable).stdin(File::open(input).unwrap()).output();
                output.unwrap().stdout != fs::read(answer).unwrap()
            })
        };
        assert_eq!(find_failing_test(&correct_solution, 0), None, "seed {seed}");
        for (solution, start_index) in wrong_solutions.iter().zip(&mut start_indices) {
            *start_index = find_failing_test(solution, *start_index)
                .unwrap_or_else(|| panic!("{solution:?} passes every test of seed {seed}"));
        }
        fs::remove_dir_all(test_directory).unwrap();
    }
}

#[test]
fn large_board_bugs_affect_only_their_edge_cases() {
    let directory = create_test_directory(&[]);
    for (name, input, correct_output, wrong_output) in [
        ("bitset_tail_mask_shifts_by_64", "2  62 2  1 1  3 1  63 2  1 1  3 1", "1\n1\n", "1\n0\n"),
        ("target_count_key_stride_999", "2  5 2  1 1  3 1  1000 2  8 999  9 2", "1\n0\n", "1\n2\n"),
        ("row_offsets_in_16_bits", "1  5 2  1 1  3 1", "1\n", "1\n"),
    ] {
        assert_eq!(run_chesstab("forks", input).expect_success(), correct_output, "{name}");
        let mut solution = Command::new(compile_solution(&directory, name));
        assert_eq!(run_command(&mut solution, input).expect_success(), wrong_output, "{name}");
    }
}

/// These two programs calibrate the cost budget. Their timing is not tested.
#[test]
fn calibration_solutions_are_correct_on_small_tests() {
    let directory = create_test_directory(&[]);
    require_tool("python3");
    let script = format!(
        r#"
        cp '{0}/editorial.py' '{0}/cubic_marking.c' .
        cc -O2 cubic_marking.c
        chesstab-check tests forks tests 2> /dev/null
        for input in tests/*-boundary.in tests/*-partial-lattice.in; do
            case $input in *-large-* | *-word-*) continue ;; esac
            python3 editorial.py < $input | cmp - ${{input%in}}out
            ./a.out < $input | cmp - ${{input%in}}out
            echo $input
        done"#,
        get_solutions_directory().display()
    );
    assert_eq!(run_shell(&directory, &script).expect_success().lines().count(), 8);
}

#[test]
fn shrinks_small_board_bugs_to_small_failing_input() {
    let directory = create_test_directory(&[]);
    // These bugs need many queens, many cases or a large board.
    let needs_large_input = |name: &&str| {
        let substrings = "000 999 64 byte 16_bits cubic nine dense limited keys";
        substrings.split(' ').any(|substring| name.contains(substring))
    };
    for bug_name in list_bug_names().into_iter().filter(|name| !needs_large_input(name)) {
        let output = compile_and_judge_solution(&directory, bug_name);
        assert_eq!(output.exit_code, 1, "{bug_name}");
        let shrunk_input = output.stdout;
        run_check(&directory, "validate forks", &shrunk_input).expect_success();
        let cases = parse_cases(&shrunk_input);
        let queen_count: usize = cases.iter().map(|(_, queens)| queens.len()).sum();
        let max_queen_count = if bug_name == "at_most_seven_queens" { 8 } else { 4 };
        assert!(cases.len() <= 2 && queen_count <= max_queen_count, "{bug_name}: {cases:?}");
        assert!(cases.iter().all(|&(size, _)| size <= 8), "{bug_name}: {cases:?}");
        let expected = cases
            .iter()
            .map(|(size, queens)| oracle::forks::find_forks(*size, queens).len())
            .join("\n");
        let actual = run_command(&mut Command::new(directory.join(bug_name)), &shrunk_input).stdout;
        assert_ne!(actual.trim_end(), expected, "{bug_name}");
    }
}

#[test]
fn shrinks_large_input_bugs_to_local_minimum() {
    let directory = create_test_directory(&[]);
    // Shrinking finds a local minimum, which depends on the first failing board.
    for (bug_name, expected_summary) in [
        ("ray_length_limited_to_7", "to 1 case (3 queens, N <= 10)."),
        ("keys_concatenate_digits", "to 1 case (2 queens, N <= "),
        ("coordinates_in_a_byte", "to 1 case (3 queens, N <= 257)."),
        ("at_most_nine_cases", "to 10 cases (0 queens, N <= 1)."),
        ("full_boards_are_not_read", "to 2 cases (3 queens, N <= 3)."),
    ] {
        let output = compile_and_judge_solution(&directory, bug_name);
        assert!(output.stderr.contains(expected_summary), "{bug_name}: {}", output.stderr);
    }
}
