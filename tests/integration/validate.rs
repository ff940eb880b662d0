//! Tests `chesstab-check validate`, which enforces the contest's limits and exact format.

use crate::support::{ProcessOutput, create_test_directory, run_check};

/// Runs `chesstab-check` with `arguments`. Each `/` in `input` is replaced with LF.
fn run_validator(arguments: &str, input: &str) -> ProcessOutput {
    run_check(".".as_ref(), arguments, input.replace('/', "\n"))
}

#[test]
fn accepts_valid_input_without_output() {
    let max_cases_input = format!("10/{}", "2 4/1 1/1 2/2 1/2 2/".repeat(10));
    for (puzzle, input) in [
        ("mate", "Ke8/"),
        ("mate --with N", "Ka1/"),
        ("rook", "63/"),
        ("rook --to a2", "1/"),
        ("forks", "2/1 0/1000 2/1000 1000/1 1000/"),
        ("forks -", &max_cases_input),
    ] {
        assert_eq!(run_validator(&format!("validate {puzzle}"), input).expect_success(), "");
    }
    assert_eq!(run_validator("--kattis validate rook --from h1", "1/").exit_code, 42);
}

#[test]
fn reports_first_violation_with_line_number() {
    for (puzzle, input, expected_message) in [
        ("mate", "", "the input is empty"),
        ("forks", "", "the input is empty"),
        ("mate", "e8/", "line 1: \"e8\": expected the exact format Ke8"),
        ("mate", "KE8/", "expected the exact format Ke8"),
        ("mate", "Ki8/", "not a king"),
        ("mate", "Ke8", "line 1: \"Ke8\": expected an LF line ending, found the end of input"),
        ("mate", "Ke8\r/", r#"line 1: "Ke8\r": expected an LF line ending, found CR"#),
        ("mate", "\u{feff}Ke8/", "byte-order mark"),
        ("mate", "Ke8 /", "one token and no space"),
        ("mate", "Ke8/Ke8/", "line 2: \"Ke8\": trailing data"),
        ("rook", "4//", "line 2: \"\": trailing data"),
        ("rook", "/4/", "line 1: \"\": expected one token"),
        ("rook", "04/", "no leading zero"),
        ("rook", "0.4/", "without a decimal point"),
        ("rook", "1/", "2 to 63 moves"),
        ("rook", &"1".repeat(65), "at most 64 bytes"),
        ("forks", "0/", "T must be from 1 to 10 in the contest"),
        ("forks", "11/", "from 1 to 10"),
        (
            "forks",
            "1/1001 0/",
            "line 2: \"1001\": the board size N in case 1 must be from 1 to 1000",
        ),
        ("forks", "1/2 5/", "M in case 1 must be from 0 to 4"),
        ("forks", "1/5  0/", "line 2: \"5  0\": expected two tokens separated by one space"),
        ("forks", "1/5\t0/", "expected two tokens"),
        ("forks", "1/5 1/1 1\r/", r#"line 3: "1 1\r": expected an LF line ending, found CR"#),
        (
            "forks",
            "1/5 1/1 1",
            "line 3: \"1 1\": expected an LF line ending, found the end of input",
        ),
        ("forks", "1/5 00/", "no leading zero"),
        ("forks", "1/5 1/0 1/", "line 3: \"0\": X of queen 1"),
        ("forks", "1/5 1/1 4294967297/", "Y of queen 1"),
        ("forks", "1/5 1/+1 1/", "sign"),
        ("forks", "1/5 1/1 1 1/", "expected two tokens"),
        ("forks", "1/5 2/1 1/", "line 4: the input is truncated before X of queen 2"),
        (
            "forks",
            "2/5 0/5 4/2 3/3 2/2 3/9 9/",
            "line 6: \"2 3\": case 2: duplicate queen at (2, 3)",
        ),
        ("forks", "1/5 0/5 0/", "line 3: \"5 0\": trailing data"),
    ] {
        run_validator(&format!("validate {puzzle}"), input).assert_stderr_line(1, expected_message);
        run_validator(&format!("--kattis validate {puzzle}"), input)
            .assert_stderr_line(43, expected_message);
    }
}

#[test]
fn exits_3_on_unreadable_file_or_invalid_arguments() {
    let directory = create_test_directory(&[("four", b"4\n")]);
    run_check(&directory, "validate rook four", "").expect_success();
    for (arguments, expected_message) in [
        ("validate rook missing", "cannot read \"missing\""),
        ("validate rook .", "cannot read"),
        ("validate rook four four", "unexpected argument"),
        ("--kattis validate rook four", "unexpected argument"),
        ("validate", "expected a PUZZLE"),
    ] {
        run_check(&directory, arguments, "").assert_stderr_line(3, expected_message);
    }
}
