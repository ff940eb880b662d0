//! Tests `chesstab-check position`: piece lists, FENs, URLs and output formats.

use crate::oracle;
use crate::support::{ProcessOutput, chunked::ChunkedReader, run_check, run_chesstab};
use chesstab::check::{self, View};
use itertools::{Itertools, iproduct};

const CHECKMATE_LINE: &str = "checkmate: the king is in check and has no move\n";

fn run_position(arguments: &str, input: impl AsRef<[u8]>) -> ProcessOutput {
    run_check(".".as_ref(), &format!("position {arguments}"), input)
}

#[test]
fn classifies_edge_case_positions() {
    for (line, exit_code, verdict) in [
        ("d1 Rh1 Kd3", 0, CHECKMATE_LINE.trim_end()),
        ("ka1 qb2 kc3", 0, &format!("{} (the black king is on a1)", CHECKMATE_LINE.trim_end())),
        ("Ke6 Qe7", 1, "check: the king escapes to d5 (the black king is on e6)"),
        ("d1 Rh1 Kd3 --with KQR", 0, CHECKMATE_LINE.trim_end()),
        ("d1 Qh1 Qh2 Qh3", 0, CHECKMATE_LINE.trim_end()),
        ("d1 Qh1 Kd3 --with KR", 1, "illegal: the set KR has no queen left for Qh1"),
        ("R2k4/R7/8/8/8/8/8/8 --with KR", 1, "illegal: the set KR has no rook left for Ra8"),
        ("a1 Qb2 Kh8", 1, "check: the king captures the undefended Qb2"),
        ("a1 Qb3", 1, "stalemate: the king is not in check and has no move"),
        ("a1 Kb2 Rb8", 1, "illegal: the kings on a1 and b2 touch"),
        ("KA1 Kc3 KC5", 1, "illegal: there are two white kings (the black king is on a1)"),
        ("a1", 1, "free: the king is not in check and escapes to b1"),
    ] {
        let result = run_position(line, "");
        assert_eq!((result.exit_code, result.stdout.trim_end()), (exit_code, verdict));
    }
}

#[test]
fn accepts_fen_of_every_smallest_mate() {
    let fens =
        run_chesstab("mate --all --format fen", oracle::list_squares().join(" ")).expect_success();
    assert!(run_position("", fens).expect_success() == CHECKMATE_LINE.repeat(5196));
}

#[test]
fn finds_fen_in_urls_tags_and_tables() {
    let diagram = run_chesstab("mate b2 --with KBBNN --format board", "").expect_success();
    for line in [
        "R2k4/R7/8/8/8/8/8/8",
        "R2k4/R7/8/8/8/8/8/8 b - -",
        "\"R2k4/R7/8/8/8/8/8/8\u{a0}b - - 12 40\"",
        "lichess.org/editor/R2k4/R7/8/8/8/8/8/8_b_-_-_0_1?color=black",
        "<https://lichess.org/editor?fen=R2k4%2FR7%2F8%2F8%2F8%2F8%2F8%2F8+b%20-#top>",
        "https://lichess.org/analysis/standard/R2k4/R7/8/8/8/8/8/8_b_-_-_0_1/",
        "lichess.org/analysis/R2k4%2fR7/8/8/8/8/8/8",
        "[FEN \"R2k4/R7/8/8/8/8/8/8 b - - 0 1\"]",
        "FEN: R2k4/R7/8/8/8/8/8/8_b",
        "R2k4/R7/8/8/8/8/8/7K b - - hmvc 5; id \"a\";",
        "R2k4/R7/8/8/8/8/8/7K b - - c1 \"1/2 in 3 moves\"; bm Kd7;",
        "R2k4/R7/8/8/8/8/8/7K b - - 0 1 ;D1 0",
        "https://lichess.org/analysis/fromPosition/R2k4/R7/8/8/8/8/8/8_b_-_-_0_1",
        "https://chess.example/b/36/R2k4/R7/8/8/8/8/8/8/black",
        "https://chess.example/?R2k4/R7/8/8/8/8/8/8.png",
        "position fen R2k4/R7/8/8/8/8/8/8 b - - 0 1",
        "Week 3, 2027/01/04 (Ke8): R2k4/R7/8/8/8/8/8/8 b.",
        "| 7 | `R2k4/R7/8/8/8/8/8/8 b` | mate |",
        "“R2k4/R7/8/8/8/8/8/8 b - - 0 1” (White mates)",
        "Anna,R2k4/R7/8/8/8/8/8/8 b - - 0 1,12,a.example/R2k4/R7/8/8/8/8/8/8",
        "a.example/puzzle/17/R2k4/R7/8/8/8/8/8/8_b_-_-_0_1. Is it mate?",
        "R2k4/R7/8/8/8/8/8/8 b - - c0 \"White moves Ke6 first\";",
        diagram.trim_end().lines().last().unwrap(),
    ] {
        assert_eq!(run_position("", line).expect_success(), CHECKMATE_LINE, "{line}");
        assert_eq!(run_position(line, "").expect_success(), CHECKMATE_LINE, "{line}");
    }
}

#[test]
fn reports_unreadable_line_and_continues() {
    let long_line = "a1 ".repeat(501);
    for (line, expected_cause) in [
        (&b"a1 Pb2"[..], "\"Pb2\": not a piece"),
        (b"Ke6 qe7 ke8", "unclear which king"),
        ("K\u{435}8".as_bytes(), "U+0435"),
        (b"\xff\xfee\08\0", "not UTF-16"),
        (b"e\08\0", "cannot be read; this is not UTF-8"),
        (b"k7/P7/8/8/8/8/8/8", "pawn"),
        (b"kq6/8/8/8/8/8/8/8", "black"),
        (b"k7/8/8/8/8/8/8/8 w", "White"),
        (b"k7/8/8/8/8/8/8", "rank"),
        (b"k7/8/8/8/8/8/8/8/8 b", "eight ranks"),
        (b"9/k7/8/8/8/8/8/8/8 b", "eight ranks"),
        (b"7/k7/8/8/8/8/8/8/8 b", "eight ranks"),
        (b"a.example/k7/8/8/8/8/8/8/8/8", "eight ranks"),
        (b"a.example/k7/8/8/8/8/8/8/8/w", "White is to move"),
        (b"FEN: kx6/8/8/8/8/8/8/8", "'x' is not a piece"),
        (b"a.example/?fen=k7%2F8/8/8/8/8/8/8%20w%20-", "White"),
        (b"k7/8/8/8/8/8/8/8 w - - id \"a\";", "White"),
        (b"position fen k7/8/8/8/8/8/8/8 b - - 0 1 moves a8b8", "moves follow"),
        (b"| k7/8/8/8/8/8/8/8 | w |", "White"),
        (b"k7/8/8/8/8/8/8/8 (White to move)", "White"),
        (b"white to play: k7/8/8/8/8/8/8/8", "White"),
        (b"a.example/?fen=k7/8/8/8/8/8/8/8&turn=white", "White"),
        (b"k7/8/8/8/8/8/8/7 (should be k7/8/8/8/8/8/8/8)", "two boards"),
        (b"[FEN \"k7/8/8/8/8/8/8/8 b - - 0 1\"] 1... Kb8", "moves follow"),
        (b"a.example/?fen=k7/8/8/8/8/8/8/8&moves=a8b8", "moves follow"),
        (b"k7/8/8/8/8/8/8/8 b - - 0 1 a8b8", "moves follow"),
        (b"k7/8/8/8/8/8/8/8 b - - Kb8", "moves follow"),
        (b"k7/8/8/8/8/8/8/8 b - - 1... Kb8", "moves follow"),
        (b"a1 Qb2/Kc3", "\"Qb2/Kc3\": not a piece"),
        (b"https://lichess.org/editor/", "\"https://lichess.org/edit...\": a FEN has"),
        (long_line.as_bytes(), "at most 1000 bytes"),
    ] {
        let result = run_position("", [b"a1\n", line, b"\nd1 Rh1 Kd3"].concat());
        let lines = Vec::from_iter(result.stdout.split_inclusive('\n'));
        assert!(
            lines[1].starts_with("unreadable: line 2: ") && lines[1].contains(expected_cause),
            "{result:?}"
        );
        assert_eq!(
            (result.exit_code, lines.len(), lines[2], &*result.stderr),
            (2, 3, CHECKMATE_LINE, "")
        );
    }
    // A line of the maximum length is parsed up to its last token.
    let max_length_line = format!("a1{} xx", " Qb3".repeat(332));
    assert!(run_position("", max_length_line).stdout.contains("\"xx\": not a piece"));
    assert!(run_position("a1 Pb2", "").stdout.starts_with("unreadable: \"Pb2\""));
}

/// Returns the status of `line`, or the whole verdict if it is unreadable. The placeholder `MATED`
/// expands to a checkmate board, and `FREE` to one whose king on c8 can move to b7, b8 and d8.
fn classify_line(line: &str) -> String {
    let line =
        line.replace("MATED", "3k3R/8/3K4/8/8/8/8/8").replace("FREE", "2k5/8/3K4/8/8/8/8/7R");
    let verdict = run_position("", line).stdout;
    let status = verdict.split(':').next().unwrap();
    if status == "unreadable" { verdict } else { status.to_owned() }
}

#[test]
fn ignores_text_other_than_board_and_side() {
    for line in [
        "game1,Rh8#,MATED,1,1",
        "[fen]MATED b - - 0 1[/fen]",
        "MATED b HQ - 0 1",
        "MATED b - e3 x y z",
        "MATED thanks",
        r#"{"fen":"3k3R\/8\/3K4\/8\/8\/8\/8\/8 b - - 0 1"}"#,
        "a.example/MATED/b/white",
        "a.example/MATED/400.png",
        "MATED, b, White has won",
        "whitehall www.example/MATED",
        "Krako\u{301}w,MATED",
        "MATED b - - 0 1 after Kd6 Rh8# or h1h8, say",
        "MATED b - - 0 1 hash=d8e8a",
    ] {
        assert_eq!(classify_line(line), "checkmate", "{line}");
    }
    for line in ["FREE (White moves)", "W: FREE", "a.example/FREE?color=white", "FREE thanks, w"] {
        assert!(classify_line(line).contains("White may be to move"), "{line}");
    }
}

#[test]
fn rejects_crazyhouse_pocket_with_black_piece() {
    for line in [
        "R2k4/R7/8/8/8/8/8/7K[n] b - - 0 31",
        "R2k4/R7/8/8/8/8/8/K6Q~[n] b - - 0 31",
        "MATED[p]",
        "MATED[b]",
        "MATED[QRq] b",
        "MATED [r] b - -",
        r#"[FEN "MATED[Pn] b - - 0 31"]"#,
        "a.example/?fen=MATED%5Bn%5D+b",
        "a.example/crazyhouse/MATED/b_b_-_-_0_31",
        "a.example/crazyhouse/MATED/b_w_-_-_0_31",
    ] {
        assert!(classify_line(line).contains("pocket has a black piece"), "{line}");
    }
    for line in ["MATED/n b - - 0 31", "a.example/crazyhouse/MATED/Qn_b_-_-_0_31"] {
        assert!(classify_line(line).contains("eight ranks"), "{line}");
    }
}

#[test]
fn reads_fields_after_pocket_without_black_piece() {
    for line in ["MATED[] b", "MATED[QP] b, White won", "MATED[N]", "MATED [b]", "MATED[note]"] {
        assert_eq!(classify_line(line), "checkmate", "{line}");
    }
    for line in ["MATED[B] w - -", "MATED [B] w - -", "MATED[] w", "MATED[w]"] {
        assert!(classify_line(line).contains("White is to move"), "{line}");
    }
    assert_eq!(classify_line("FREE[Q] b - - bm Kb8;"), "free");
}

#[test]
fn decodes_percent_encoding_at_any_offset() {
    let lines = (0..20).flat_map(|left_padding| {
        (0..20).map(move |right_padding| {
            format!("k7/8/8/8/8/8/8/8 {:left_padding$}%77{:right_padding$}\n", "", "")
        })
    });
    assert_eq!(
        run_position("", String::from_iter(lines)).stdout.matches("White is to").count(),
        400
    );
}

#[test]
fn rejects_king_move_outside_epd_operations() {
    for line in [
        r#"[FEN "FREE b - - 0 1"] [SetUp "1"] 1... Kd8 2. Rh8#"#,
        r#"{"fen":"FREE b - - 0 1","solution":["c8d8","h1h8"]}"#,
        "FREE b - - 0 1 and then Kxb7",
        "FREE b - - 0 1;c8b8;",
        "FREE b - - id 7; 1...Kc8-d8",
        "FREE b - - Kd8; Rh8#;",
        "FREE b - so then Kd8;",
        "FREE b so - then Kd8;",
        "a.example/FREE/c8d8",
        "a.example/FREE_b_-_-_0_1_Kd8",
        r#"FREE b - - id "seven" 1... Kd8"#,
        "position fen FREE b - - 0 1 moves c8d8 h1h8;",
    ] {
        assert!(classify_line(line).contains("moves follow"), "{line}");
    }
    for line in [
        "Kd8 is what I played in FREE",
        "FREE b - - bm Kb8",
        "FREE b - - bm: Kb8",
        "a.example/FREE_b_-_-_bm_Kb8;",
        "a.example/?fen=FREE+b+-+-+bm+Kb8",
        r#"FREE b - - c0 "only Kb8""#,
        "FREE b - - 0 1 id 7; pv Kd8 Rh8#;",
        r#"FREE b - - c0 "not; Kd8"; ce -900;"#,
        r#"FREE b - - c0 "no; Kd8";"#,
        "FREE b - - 0 1 Kc8 Kd6 d8 b8c8",
    ] {
        assert_eq!(classify_line(line), "free", "{line}");
    }
}

#[test]
fn detects_king_move_with_figurine_or_unicode_dash() {
    for line in [
        "FREE b - - 0 1 1... ♚d8 2. ♖h8#",
        "FREE b - - 0 1 1...♔xb7",
        "FREE b - - 0 1 c8–d8",
        "FREE b - - 0 1 ♚c8—b8",
        "FREE b - - 0 1 c8\u{2212}d8",
        "a.example/?fen=FREE&move=%E2%99%9Ad8",
    ] {
        assert!(classify_line(line).contains("moves follow"), "{line}");
    }
    // 0x96 is an en dash in Windows-1252.
    assert!(run_position("", b"k7/8/8/8/8/8/8/8 b a8\x96b8").stdout.contains("moves follow"));
    for line in [
        "FREE b - - bm ♚d8;",
        "♚FREE♔",
        "FREE b ♚c8 ♔d6 ♖h1 ♖d8",
        "FREE b c8\u{a0}d8",
        "FREE b K–d8 Kc8–",
    ] {
        assert_eq!(classify_line(line), "free", "{line}");
    }
}

#[test]
fn ignores_invalid_utf8_around_fen() {
    for line in [
        &b"3k3R/8/3K4/8/8/8/8/8 b - - id \"R\xe9ti\";"[..],
        b"Mu\xf1oz;\x933k3R/8/3K4/8/8/8/8/8\xa0b\x94;\x80 5",
        b"\xef\xbb\xbf\xd0\xe5\xf2\xe8,3k3R/8/3K4/8/8/8/8/8",
        b"Krak\xf3w;3k3R/8/3K4/8/8/8/8/8",
        b"W\xe4chter;3k3R/8/3K4/8/8/8/8/8",
        b"3k3R/8/3K4/8/8/8/8/8 b W\xe4chter",
        b"R2k4/R7/8/8/8/8/8/7K\xa0b\xa0-\xa0-\xa0bm\xa0Kd7;",
    ] {
        assert_eq!(
            run_position("", line).expect_success(),
            CHECKMATE_LINE,
            "{}",
            line.escape_ascii()
        );
    }
    for (line, expected_cause) in [
        (&b"R\xe9ti R2k4/R7/8/8/8/8/8/7K\xa0w\xa0-"[..], "White is to move"),
        (b"w\xa03k3R/8/3K4/8/8/8/8/8", "White may be to move"),
        (b"Anna\xa0W\xa03k3R/8/3K4/8/8/8/8/8", "White may be to move"),
        (b"3k3R/8/3K4/8/8/8/8/8\xa0Anna\xa0w\xa0Ben", "White may be to move"),
        (b"White\x92s turn: 3k3R/8/3K4/8/8/8/8/8", "White may be to move"),
    ] {
        let verdict = run_position("", line).stdout;
        assert!(verdict.contains(expected_cause) && !verdict.contains("UTF"), "{verdict}");
    }
    let utf16_bytes = "3k3R/8/3K4/8/8/8/8/8 b".encode_utf16().flat_map(u16::to_le_bytes);
    for line in [&Vec::from_iter(utf16_bytes)[..], b"d1 Rh1 Kd3 \xe9", b"d1\xa0Rh1 Kd3"] {
        let result = run_position("", line);
        assert!(
            result.exit_code == 2 && result.stdout.ends_with("as UTF-8, not UTF-16\n"),
            "{result:?}"
        );
    }
}

#[test]
fn any_undecodable_byte_delimits_side_field() {
    // The word `White` makes the line unreadable unless the `b` is recognized.
    for (side, expected) in [(b"w", "White is to move"), (b"W", "White is to"), (b"b", "checkmate")]
    {
        let mut input = Vec::new();
        for byte in 0x80..=0xff {
            for delimiter in [b' ', byte] {
                let board = b"7k/6Q1/6K1/8/8/8/8/8";
                input.extend([board, &[delimiter][..], side, &[byte], b"Anna, White\n"].concat());
            }
        }
        let verdicts = run_position("", input).stdout;
        assert_eq!(verdicts.lines().filter(|line| line.contains(expected)).count(), 256);
    }
}

#[test]
fn ignores_question_number_and_punctuation_in_piece_list() {
    for line in [
        "a8 Kb6, Rh8#",
        "3. a8: Kb6, Rh8#",
        "12) a8:Kb6;Rh8+",
        "3 a8 Kb6 Rh8",
        "(3) a8 Kb6 Rh8",
        "#3 a8 Kb6 Rh8",
        "3.ka8 Kb6 Rh8",
    ] {
        assert_eq!(classify_line(line), "checkmate", "{line}");
    }
    for (line, token) in
        [("2 Kb6 Rh8", "2"), ("12.", "12."), ("1a8 Kb6", "1a8"), ("a8 Kb6 #", "#"), (":", ":")]
    {
        assert!(classify_line(line).contains(&format!("\"{token}\": not a")), "{line}");
    }
}

#[test]
fn only_lowercase_k_among_uppercase_pieces_is_black_king() {
    let expected = format!("{} (the black king is on e8)\n", CHECKMATE_LINE.trim_end());
    let permutations = ["Ke6", "Qe7#", "ke8"].into_iter().permutations(3);
    for pieces in permutations.map(|tokens| tokens.join(" ")).chain(["NG6, QE7, kE8".into()]) {
        for number in ["", "3. ", "(3) "] {
            assert_eq!(run_position("", format!("{number}{pieces}")).expect_success(), expected);
        }
    }
    for (line, expected) in [
        ("3 Ke6 Qe7 ke8", "checkmate"),
        // The lowercase `k` takes precedence, although the swapped position is checkmate.
        ("Kh8 Qg7 kf7", "check"),
        ("Ke6 Ka1 Qe7 ke8", "illegal"),
        // A first token that is a bare square or has `k` is the black king, so a later `k` is
        // White's.
        ("e8 Qe7 ke6", "checkmate"),
        ("B8 Qb7 kb6", "checkmate"),
        ("ke8 Qe7 ke6", "checkmate"),
    ] {
        assert_eq!(classify_line(line), expected, "{line}");
    }
    for (line, expected_cause) in [
        ("Ke6 qe7 ke8", "unclear which king"),
        ("Ke6 ke8 qe7", "unclear which king"),
        ("Ke6 ke8 ka1", "unclear which king"),
        ("Ke6 Qe7 ke8 ke8", "unclear which king"),
        ("Ke6 Qe7 ke9", "\"ke9\": not a"),
        ("Qe7 ng6 ke8", "\"Qe7\": not a king"),
        ("Qe7 Ng6 e8", "\"Qe7\": not a king"),
    ] {
        assert!(classify_line(line).contains(expected_cause), "{line}");
    }
}

#[test]
fn rejects_list_that_is_checkmate_only_with_kings_swapped() {
    let result = run_position("Kf7 Qg7 Kh8", "");
    let expected = "unreadable: \"Kf7 Qg7 Kh8\": this is checkmate only if the black king is on h8; \
        put that king first: h8 Kf7 Qg7\n";
    assert_eq!((result.exit_code, &*result.stdout), (2, expected));
    assert!(classify_line("3. KF7: qg7#, Kh8").ends_with("h8 Kf7 Qg7\n"));
    for (line, expected) in [
        ("Kh4 Qg4 Kf4", "checkmate"),
        ("h8 Kf7 Qg7", "checkmate"),
        ("f7 Qg7 Kh8", "check"),
        ("kf7 Qg7 Kh8", "check"),
        ("Kf7 Qg7 Qg7 Kh8", "illegal"),
        ("Kf7 Qg7 Kh8 Ka1", "illegal"),
    ] {
        assert_eq!(classify_line(line), expected, "{line}");
    }
}

#[test]
fn swapped_king_detection_matches_oracle() {
    let squares = oracle::list_squares();
    let cases = Vec::from_iter(iproduct!(&squares, ["a1", "e8", "h5"], &squares, ["", " Rb5"]));
    let input = String::from_iter(cases.iter().map(|(first_king, second_king, queen, rook)| {
        format!("K{first_king} Q{queen} K{second_king}{rook}\n")
    }));
    let verdicts = run_position("", input).stdout;
    let mut rejected_count = 0;
    for ((first_king, second_king, queen, rook), verdict) in
        cases.into_iter().zip_eq(verdicts.lines())
    {
        let classify_position = |black_king: &str, white_king: &str| {
            oracle::mate::classify_position(&format!("{black_king} Q{queen} K{white_king}{rook}"))
        };
        let mut expected = classify_position(first_king, second_king);
        if expected != "checkmate" && classify_position(second_king, first_king) == "checkmate" {
            expected = "unreadable";
            rejected_count += 1;
        }
        assert_eq!(
            verdict.split(':').next(),
            Some(expected),
            "K{first_king} Q{queen} K{second_king}{rook}"
        );
    }
    assert!(rejected_count > 100, "{rejected_count}");
}

#[test]
fn verdicts_are_independent_of_read_size() {
    let long_line = "x".repeat(20_000);
    let input = format!("\u{feff}a1\r\n\r\n?\r{long_line}\r\n \u{a0},\nd1 Rh1 Kd3\n\n!");
    for read_size in [1, 2, 3, 7, 8, 9, 5000, usize::MAX] {
        let mut output = Vec::new();
        let read_sizes = [read_size];
        check::positions(
            ChunkedReader::new(input.as_bytes(), &read_sizes),
            &mut output,
            None,
            View::Text,
        )
        .unwrap();
        let output = String::from_utf8(output).unwrap();
        let prefixes = Vec::from_iter(output.lines().map(|line| &line[..18]));
        let expected = [
            "free: the king is ",
            "unreadable: line 3",
            "unreadable: line 4",
            &CHECKMATE_LINE[..18],
            "unreadable: line 8",
        ];
        assert_eq!(prefixes, expected, "{read_size}");
    }
}

#[test]
fn splits_input_at_newlines_and_byte_order_marks() {
    let concatenated_files =
        "\u{feff}e8, Qa7, Qb8\r\n\r\n\u{feff}\r\nd1 Rh1 Kd3\u{feff}d1  Rh1 Kd3";
    assert_eq!(run_position("", concatenated_files).expect_success(), CHECKMATE_LINE.repeat(3));
    assert_eq!(run_position("", "мат\u{feff}пат").stdout.lines().count(), 2);
    assert_eq!(run_position("-", "a1\nd1 Rh1 Kd3\n").exit_code, 1);
    run_position("", "").assert_stderr_line(2, "empty");
    run_position("a1 --format fen", "").assert_stderr_line(2, "text|board|svg");
}

#[test]
fn diagrams_highlight_escape_squares() {
    let input = "b1 Rh1 Nc2\na1 Kb2\n<b>&nothing of the kind that can be read";
    let ascii_output = run_position("--format board", input).stdout;
    assert!(ascii_output.starts_with("check: the king escapes to a2\n8 |"), "{ascii_output}");
    assert!(ascii_output.contains("2 | x xxN . . . . .\n1 | . k . . . . . R\n"), "{ascii_output}");
    assert!(ascii_output.contains("2 | . K . . . . . .\n1 | k . . . . . . .\n"), "{ascii_output}");
    assert!(
        ascii_output.contains("h\n\nunreadable: line 3") && ascii_output.ends_with("Kh8\n\n"),
        "{ascii_output}"
    );
    let svg = run_position("--format svg", input).stdout;
    assert_eq!(svg.matches(r##"href="#flag""##).count(), 3);
    assert!(svg.contains(r##""#flag" x="20" y="260""##));
    assert!(
        svg.contains(">line 3: &quot;&lt;b&gt;&amp;nothing&quot;: not a king on</text>"),
        "{svg}"
    );
    assert!(svg.contains(r#"y="120" font-size="14">the board, from Ka1 to Kh8<"#));
    assert!(run_position("xxxxxxxxxxxxxxxx --format svg", "").stdout.contains("not a king on<"));
    assert!(run_position("--format svg", "a1\n".repeat(10_000)).stdout.ends_with("</svg>\n"));
    run_position("--format svg", "a1\n".repeat(10_001)).assert_stderr_line(2, "at most 10000");
}

#[test]
fn json_has_line_number_status_reason_and_fen() {
    let input = "d1 Rh1 Kd3\n\r\nKa1 Rb2\na1 Qb3\n\"\\\x1b\n\
        a1 Rh1\na1 Kb2\na1 Nh8\na1 Qb2 Qb2\na1 Kb2 Rb2\na1 Kb2 Ra1";
    let mut output = Vec::new();
    let outcome = check::positions(input.as_bytes(), &mut output, "KQR".parse().ok(), View::Json);
    assert_eq!(outcome.unwrap(), check::Outcome::WrongFormat);
    let expected = [
        r#"{"line":1,"status":"checkmate","reason":"the king is in check and has no move","fen":"8/8/8/8/8/3K4/8/3k3R b - - 0 1"}"#,
        r#"{"line":3,"status":"free","reason":"the king is not in check and captures the undefended Rb2 (the black king is on a1)","fen":"8/8/8/8/8/8/1R6/k7 b - - 0 1"}"#,
        r#"{"line":4,"status":"stalemate","reason":"the king is not in check and has no move","fen":"8/8/8/8/8/1Q6/8/k7 b - - 0 1"}"#,
        r#"{"line":5,"status":"unreadable","reason":"\"\\\"\\\\\\u{1b}\": not a king on the board, from Ka1 to Kh8","fen":null}"#,
        r#"{"line":6,"status":"check","reason":"the king escapes to a2","fen":"8/8/8/8/8/8/8/k6R b - - 0 1"}"#,
        r#"{"line":7,"status":"illegal","reason":"the kings on a1 and b2 touch","fen":"8/8/8/8/8/8/1K6/k7 b - - 0 1"}"#,
        r#"{"line":8,"status":"illegal","reason":"the set KQR has no knight left for Nh8","fen":"7N/8/8/8/8/8/8/k7 b - - 0 1"}"#,
        r#"{"line":9,"status":"illegal","reason":"two pieces share b2","fen":null}"#,
        r#"{"line":10,"status":"illegal","reason":"the kings on a1 and b2 touch","fen":null}"#,
        r#"{"line":11,"status":"illegal","reason":"the kings on a1 and b2 touch","fen":null}"#,
    ];
    assert_eq!(String::from_utf8(output).unwrap(), expected.join("\n") + "\n");
}

#[test]
fn format_option_selects_json() {
    let expected = r#"{"line":1,"status":"check","reason":"the king escapes to a2","fen":"8/8/8/8/8/8/8/k6R b - - 0 1"}"#;
    for result in
        [run_position("a1 Rh1 --format json", ""), run_position("--format=json", "a1 Rh1")]
    {
        assert_eq!((result.exit_code, result.stdout.trim_end()), (1, expected));
    }
}
