//! Tests of the input variants that `chesstab` accepts, and of its errors for invalid input.

use crate::support::run_chesstab;

#[test]
fn accepts_bom_line_ending_separator_and_case_variants() {
    let transforms: [fn(&str) -> String; 10] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\n\u{feff}")),
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| format!("\u{feff}{text}"),
        |text| format!("\n\n{}", text.replace('\n', " \n\n")),
        |text| text.trim_end().to_owned(),
        |text| text.replace(' ', "\t"),
        |text| text.replace(' ', "\u{a0}").replace('\n', "\u{2028}"),
        |text| text.replace(' ', ", "),
        |text| text.replace(' ', ";").replace('\n', ";;\n"),
    ];
    for (command, canonical_input) in
        [("mate", "Ke8 Kc1\nKh4\n"), ("rook", "4 63\n2\n"), ("forks", "1\n5 2\n1 1\n3 1\n")]
    {
        let expected = run_chesstab(command, canonical_input).expect_success();
        for transform in transforms {
            assert_eq!(
                run_chesstab(command, transform(canonical_input)).expect_success(),
                expected,
                "{:?}",
                transform(canonical_input)
            );
        }
    }
    assert_eq!(
        run_chesstab("mate", "ke8 KE8 e8 E8").expect_success(),
        run_chesstab("mate Ke8", "").expect_success().repeat(4)
    );
    assert_eq!(run_chesstab("rook", format!("{:064}\u{3000}", 2)).expect_success(), "a1 h1 h8\n");
}

#[test]
fn rejects_invalid_input_with_cause_token_and_line() {
    let cases: &[(&str, &[u8], &str)] = &[
        ("mate", b"", "the input is empty"),
        ("mate --format svg", b" \n", "the input is empty"),
        ("rook", b"\xef\xbb\xbf,\n", "the input is empty"),
        ("forks", b"\n", "the input is empty"),
        ("mate", b"\r\n\rKi9", "line 3: \"Ki9\": not a king on the board"),
        ("mate", b"Qe8", "line 1: \"Qe8\": not a king"),
        ("mate", b"\x1b[2J\0", "\"\\u{1b}[2J\\0\""),
        ("mate", b"\xff\xfeK\0e\08\0", "save the file as UTF-8, not UTF-16"),
        ("forks", b"1\0\n\0", "save the file as UTF-8, not UTF-16"),
        ("mate", "K\u{435}8".as_bytes(), "\"K\u{435}8\" (with U+0435): not a king"),
        ("mate", b"'e8\"", r#": "'e8\"": not"#),
        ("rook", b"4\xa0", "\"4\\xa0\": expected an integer; this is not UTF-8"),
        ("rook", b"1", "line 1: \"1\": a route from a1 to h8 has 2 to 63 moves"),
        ("rook", b"64", "2 to 63 moves"),
        ("rook", b"18446744073709551620", "2 to 63 moves"),
        ("rook", b"+4", "without a sign"),
        ("rook", b"4.0", "without a decimal point"),
        ("rook", b"four", "\"four\": expected an integer"),
        ("rook -4", b"", "argument 1: \"-4\": expected an integer without a sign"),
        ("rook", &[b'0'; 65], "at most 64 bytes"),
        ("mate e8 z9 --format svg", b"", "argument 2: \"z9\""),
        (
            "forks",
            b"2\r\n5 0\r\n",
            "line 2: the input is truncated before the board size N in case 2",
        ),
        (
            "forks",
            b"1\n5 2\n1 1\n3",
            "line 4: the input is truncated before Y of queen 2 of 2 in case 1",
        ),
        ("forks", b"1\n5 0\n5 0", "line 3: \"5\": trailing data after the last case"),
        (
            "forks",
            b"2\n5 0\n5 1\n1 6",
            "line 4: \"6\": Y of queen 1 of 1 in case 2 must be from 1 to 5",
        ),
        ("forks", b"1 5 2 1 1 1 1", "case 1: duplicate queen at (1, 1)"),
        ("forks", b"1 0 0", "N in case 1 must be from 1 to 1000000000"),
        ("forks", b"1 1000000001 0", "from 1 to 1000000000"),
        ("forks", b"1 3 10", "M in case 1 must be from 0 to 9"),
        ("forks", b"1 99999 100000001", "from 0 to 100000000"),
        ("forks", b"10000001", "T must be from 0 to 10000000"),
        (
            "forks --format board",
            b"2 5 0 65 0",
            "the board size N in case 2 must be from 1 to 64 for a diagram",
        ),
        ("forks --format worksheet", b"1 65", "from 1 to 64"),
        ("forks --format svg", b"10001", "from 0 to 10000"),
        ("forks no-such-file", b"", "cannot read \"no-such-file\""),
        ("forks .", b"", "cannot read \".\""),
    ];
    for (command, input, expected_message) in cases {
        let output = run_chesstab(command, input);
        output.assert_stderr_line(1, expected_message);
        assert_eq!(output.stdout, "", "{command}");
    }
}

#[test]
fn overlong_token_gets_encoding_hint_only_for_invalid_utf8() {
    let output = run_chesstab("mate", "\u{435}".repeat(40));
    output.assert_stderr_line(1, "...\" (with U+0435): expected a token of at most 64 bytes");
    assert!(!output.stderr.contains("UTF"));
    run_chesstab("mate", [0xff; 80]).assert_stderr_line(1, "UTF-8");
    run_chesstab("mate", [&[b'a'; 63][..], b"\xd0"].concat()).assert_stderr_line(1, "UTF-8");
}

#[test]
fn error_quotes_long_path_without_truncation() {
    run_chesstab(&format!("forks {}", "long/".repeat(30)), "").assert_stderr_line(1, "long/\": ");
}

#[test]
fn flushes_answers_that_precede_invalid_query() {
    let output = run_chesstab("rook", "2\n99\n2");
    output.assert_stderr_line(1, "line 2");
    assert_eq!(output.stdout, "a1 h1 h8\n");
}

#[test]
fn limits_sheet_to_10000_diagrams() {
    assert!(
        run_chesstab("rook --format svg", "2 ".repeat(10_000))
            .expect_success()
            .ends_with("</svg>\n")
    );
    run_chesstab("rook --format svg", "2 ".repeat(10_001))
        .assert_stderr_line(1, "at most 10000 diagrams");
}

#[test]
fn invalid_command_line_exits_with_code_2() {
    for (arguments, expected_message) in [
        ("", "expected mate, map, rook or forks"),
        ("castle", "not \"castle\""),
        ("mate --list", "unknown option \"--list\""),
        ("mate --with", "--with needs a value"),
        ("mate --with=", "no piece"),
        ("mate --with KQP", "'P' is not a piece"),
        ("mate --with RRR", "too many rooks"),
        ("mate --with K --with Q", "--with is given twice"),
        ("mate --all=yes", "--all takes no value"),
        ("mate --all --count", "cannot be used together"),
        ("mate --count --format svg", "text|json"),
        ("mate --all --format worksheet", "with --all"),
        ("map --format json", "board|svg"),
        ("map e8", "unexpected argument \"e8\""),
        ("rook --format fen", "text|board|svg|worksheet|json"),
        ("rook --from i1", "expected a square"),
        ("rook --from h8", "must differ"),
        ("forks a b", "unexpected argument \"b\""),
    ] {
        run_chesstab(arguments, "").assert_stderr_line(2, expected_message);
    }
}

#[test]
fn prints_help_for_every_command_and_version() {
    for command in ["mate", "map", "rook", "forks"] {
        assert!(run_chesstab("--help", "").expect_success().contains(&format!("\n  {command} ")));
        assert!(
            run_chesstab(&format!("{command} -h"), "")
                .expect_success()
                .contains(&format!("Usage: chesstab {command}"))
        );
    }
    assert_eq!(
        run_chesstab("--version", "").expect_success(),
        format!("chesstab {}\n", env!("CARGO_PKG_VERSION"))
    );
}
