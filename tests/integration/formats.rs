//! Tests the output of each `chesstab` command in each format.

use crate::oracle;
use crate::support::random::{Random, format_input};
use crate::support::run_chesstab;
use itertools::Itertools;

const FORK_INPUT: &str = "2  5 2  1 1  3 1  3 0";

/// Runs `chesstab` with [`FORK_INPUT`] on stdin, asserts that it succeeds, and returns its stdout.
fn capture_stdout(arguments: &str) -> String {
    run_chesstab(arguments, FORK_INPUT).expect_success()
}

#[test]
fn reads_queries_from_arguments_or_stdin() {
    assert_eq!(
        capture_stdout("mate Ke8 a1 Ke8"),
        run_chesstab("mate", "e8\nKa1\ne8\n").expect_success()
    );
    assert_eq!(capture_stdout("rook 9 2 9"), run_chesstab("rook -", "9 2\n9").expect_success());
    assert_eq!(capture_stdout("rook 1 --from=C3 --to c7"), "c3 c7\n");
    assert_eq!(capture_stdout("mate --with nbRk -- e8"), capture_stdout("mate e8 --with=KRBN"));
}

#[test]
fn all_option_matches_count_and_starts_with_default_answer() {
    let all_mates = capture_stdout("mate e8 --all");
    assert_eq!(all_mates.lines().count(), 144);
    assert_eq!(capture_stdout("mate e8 b1 --count"), "144\n139\n");
    assert!(all_mates.lines().contains(&"e8 Qe7 Ng6"));
    assert!(
        all_mates
            .starts_with(&format!("e8 {}\n", capture_stdout("mate e8").lines().skip(1).join(" ")))
    );
    assert_eq!(
        capture_stdout("mate e8 --count --format json"),
        "{\"king\":\"e8\",\"count\":144}\n"
    );
}

#[test]
fn impossible_mate_succeeds_in_every_format() {
    for (options, expected) in [
        ("", "impossible\n"),
        ("--format board", "impossible\n"),
        ("--format fen --all", "impossible\n"),
        ("--all", ""),
        ("--count", "0\n"),
        ("--format json", "{\"king\":\"e4\",\"pieces\":null,\"fen\":null}\n"),
    ] {
        assert_eq!(capture_stdout(&format!("mate e4 --with KR {options}")), expected, "{options}");
    }
    assert!(capture_stdout("mate e4 --with KR --format svg").contains("impossible"));
}

#[test]
fn fen_encodes_same_position_as_text_format() {
    let kings = oracle::list_squares().join(" ");
    let mates = capture_stdout(&format!("mate {kings} --all --with KRBN"));
    let fens = capture_stdout(&format!("mate {kings} --all --with KRBN --format fen"));
    for (mate, fen) in mates.lines().zip_eq(fens.lines()) {
        let ranks = fen.strip_suffix(" b - - 0 1").unwrap().rsplit('/');
        let expand_digit = |symbol: char| vec![symbol; symbol.to_digit(10).unwrap_or(1) as usize];
        let symbols = ranks.flat_map(str::chars).flat_map(expand_digit);
        let pieces =
            symbols.zip_eq(oracle::list_squares()).filter(|(symbol, _)| symbol.is_alphabetic());
        let pieces = pieces.map(|(letter, square)| format!("{letter}{square}")).sorted();
        itertools::assert_equal(pieces, format!("k{mate}").split(' ').sorted());
        let has_adjacent_digits =
            fen.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_digit));
        assert!(!has_adjacent_digits, "{fen}");
    }
}

#[test]
fn json_format_prints_one_object_per_line() {
    let expected_line =
        r#"{"king":"e8","pieces":["Qe7","Ng6"],"fen":"4k3/4Q3/6N1/8/8/8/8/8 b - - 0 1"}"#;
    assert!(capture_stdout("mate e8 --all --format json").lines().contains(&expected_line));
    assert_eq!(
        capture_stdout("rook 2 --format json"),
        "{\"moves\":2,\"route\":[\"a1\",\"h1\",\"h8\"]}\n"
    );
    assert_eq!(
        capture_stdout("forks --format json"),
        "{\"case\":1,\"count\":1}\n{\"case\":2,\"count\":0}\n"
    );
    assert_eq!(
        capture_stdout("forks --format json --list"),
        "{\"case\":1,\"count\":1,\"squares\":[[2,3]]}\n{\"case\":2,\"count\":0,\"squares\":[]}\n"
    );
}

#[test]
fn list_option_prints_fork_squares_after_count() {
    let stdout =
        run_chesstab("forks --list", "3  8 2 4 4 6 4  1 1 1 1  5 2 1 1 3 1").expect_success();
    assert_eq!(stdout, "2\n5 2\n5 6\n0\n1\n2 3\n");
    assert_eq!(run_chesstab("forks", "0").expect_success(), "");
}

#[test]
fn board_format_renders_each_mark_on_its_square() {
    let expected_prefix =
        "Mate on e8: Qe7 Ng6\n8 | . . . . k . . .\n7 | . . . . Q . . .\n6 | . . . . . . N .\n";
    let expected_suffix = "    a b c d e f g h\n4k3/4Q3/6N1/8/8/8/8/8 b - - 0 1\n\
        https://lichess.org/editor/4k3/4Q3/6N1/8/8/8/8/8_b_-_-_0_1\n";
    let boards = capture_stdout("mate e8 --all --with QN --format board");
    assert!(boards.contains(expected_prefix) && boards.contains(expected_suffix), "{boards}");
    assert!(capture_stdout("rook 2 --format board").contains("\n1 |  0  .  .  .  .  .  .  1\n"));
    assert!(
        capture_stdout("forks --format board")
            .contains("3 | . * . . .\n2 | . . . . .\n1 | Q . Q . .\n")
    );
    assert!(capture_stdout("map --with KR").contains("8 | 2 2 2 2 2 2 2 2\n7 | 2 . . . . . . 2\n"));
    assert!(capture_stdout("map --with KBBNN").contains("\n2 | 3 5 4 4 4 4 5 3\n"));
}

#[test]
fn svg_format_is_one_document_with_one_diagram_per_answer() {
    for (command, pattern, expected_count) in [
        ("mate e8 --all", r##"fill="#000" stroke="#000""##, 144),
        ("mate b2 --with KBBNN", r##"href="#bishop""##, 2),
        ("rook 63 2", "r=\"10.5\"", 64 + 3),
        ("map --with KR", "font-size=\"22\">2<", 28),
        ("forks", r##"href="#fork""##, 1),
    ] {
        let svg = capture_stdout(&format!("{command} --format svg"));
        assert!(svg.starts_with("<svg ") && svg.ends_with("</svg>\n"), "{command}");
        assert_eq!(svg.matches("<svg").count(), 1);
        assert_eq!(svg.matches("<g ").count(), svg.matches("</g>").count());
        assert_eq!(svg.matches(pattern).count(), expected_count, "{command}");
    }
    // Squares are 40 units wide, so the centre of e7 (column 5, row 2) is (180, 60).
    assert!(
        capture_stdout("mate e8 --format svg").contains(r##""#queen" x="180" y="60" fill="#fff""##)
    );
}

#[test]
fn prints_single_digit_and_multi_digit_fork_counts() {
    let mut random = Random(1);
    let cases =
        Vec::from_iter((0..400).map(|index| random.generate_clustered_board(150, index % 40)));
    let expected_counts =
        cases.iter().map(|(size, queens)| oracle::forks::find_forks(*size, queens).len());
    let expected_counts = expected_counts.collect_vec();
    assert!((0..=11).all(|count| expected_counts.contains(&count)));
    assert_eq!(
        run_chesstab("forks", format_input(&cases)).expect_success(),
        expected_counts.iter().join("\n") + "\n"
    );
}

#[test]
fn cached_answers_match_single_query_answers() {
    let mut random = Random(2);
    let move_counts = (2..64)
        .flat_map(|count| [format!("{count}"), format!("{count:04}"), format!("{count:09}")]);
    let kings = oracle::list_squares()
        .into_iter()
        .flat_map(|square| [format!("K{square}"), square])
        .collect_vec();
    let separators =
        ["\n", "\n", "\r\n", "\r", " ", ", ", ";", "\n\n", "\n\n\n", "\u{a0}", "\u{2028}"];
    let move_counts = move_counts.collect_vec();
    for (command, queries) in
        [("rook", &move_counts), ("rook --format json", &move_counts), ("mate", &kings)]
    {
        let answers =
            queries.iter().map(|query| (query, capture_stdout(&format!("{command} {query}"))));
        let answers = answers.collect_vec();
        let mut input = String::new();
        let mut expected_stdout = String::new();
        for _ in 0..30_000 {
            let (query, answer) = random.choose(&answers);
            input += &format!("{query}{}", random.choose(&separators));
            expected_stdout += &answer;
        }
        let error_line = input.replace("\r\n", "\n").matches(['\r', '\n']).count() + 1;
        let output = run_chesstab(command, input + "99\n2\n2\n2\n2\n");
        output.assert_stderr_line(1, &format!("line {error_line}: \"99\""));
        assert!(
            output.stdout == expected_stdout,
            "{command}: stdout differs from the single-query answers"
        );
    }
}

#[test]
fn answer_cache_distinguishes_queries_with_common_prefix() {
    let get_routes = |queries: &str| capture_stdout(&format!("rook {queries}"));
    // Every query has the same three-newline prefix. `padding` varies its alignment.
    for padding in 0..8 {
        let input = format!("{}2\n\n\n3\n\n\n4\n\n\n5\n\n\n6\n\n\n", " ".repeat(padding));
        assert_eq!(run_chesstab("rook", input).expect_success(), get_routes("2 3 4 5 6"));
    }
    // In UTF-8, the separator U+00A0 and the invalid character U+00A1 both start with 0xC2.
    let output = run_chesstab("rook", "2\n40\u{a0}2\n40\u{a0}2\n40\u{a1}2\n2\n2\n2\n");
    output.assert_stderr_line(1, "line 4: \"40\u{a1}2\"");
    assert_eq!(output.stdout, get_routes("2 40 2 40 2"));
}
