//! Differential tests of the fork counter against the oracle, at every SIMD level.

use crate::oracle::forks::find_forks;
use crate::support::chunked::find_forks_at_all_simd_levels;
use crate::support::random::{Random, format_input};
use crate::support::run_chesstab;
use chesstab::forks::{self, BadBoard, Board, MAX_SIZE, Point};
use chesstab::{Error, answer};
use itertools::Itertools;
use std::io::{self, Read};

fn to_points(queens: &[(u32, u32)]) -> Vec<Point> {
    queens.iter().map(|&(x, y)| Point { x, y }).collect()
}

#[test]
fn counts_cases_that_contestants_reported_as_pitfalls() {
    for (input, expected) in
        [("1/5 2 /1 1/3 1", "1\n"), ("1/5 3/1 1/3 1/5 4", "1\n"), ("1/5 3/1 1/3 1/4 5", "0\n")]
    {
        assert_eq!(
            run_chesstab("forks", input.replace('/', "\n")).expect_success(),
            expected,
            "{input}"
        );
    }
}

#[test]
fn random_boards_match_oracle() {
    let mut random = Random(1);
    for size in (1..=9).chain(61..=66).chain(125..=130).chain([200, 300]) {
        let mut cases = vec![
            random.generate_dense_board(size, 0),
            random.generate_dense_board(size, 1),
            random.generate_dense_board(size, 9),
        ];
        for queen_count in [0, 2, 3, 4, 8, 12, 20, 40, 90].repeat(4) {
            cases.extend([
                random.generate_clustered_board(size, queen_count),
                random.generate_scattered_board(size, queen_count),
            ]);
        }
        let expected = cases.iter().map(|(size, queens)| find_forks(*size, queens)).collect_vec();
        assert!(size < 4 || expected.iter().any(|forks| !forks.is_empty()), "size {size}");
        for ((size, queens), forks) in cases.iter().zip(&expected) {
            assert_eq!(forks::list(*size, to_points(queens)).unwrap(), to_points(forks));
        }
        let chunk_sizes = [0; 50].map(|_| 1 + random.next_below(400));
        assert_eq!(
            find_forks_at_all_simd_levels(format_input(&cases).as_bytes(), &chunk_sizes),
            Ok(expected),
            "size {size}"
        );
    }
}

#[test]
fn sparse_board_finds_fork_of_queens_four_files_apart_at_edges() {
    for (size, x, y) in [(500, 1, 1), (500, 496, 500), (MAX_SIZE, 1, MAX_SIZE)] {
        assert_eq!(forks::count(size, to_points(&[(x, y), (x + 4, y)])).unwrap(), 1);
    }
}

#[test]
fn sparse_board_finds_fork_beyond_comparison_limit() {
    for extra_queen_count in 0..20 {
        let mut queens = vec![(1, 1), (3, 1)];
        queens.extend((0..extra_queen_count).map(|index| (1, 100 + 40 * index)));
        assert_eq!(
            forks::list(1000, to_points(&queens)).unwrap(),
            to_points(&[(2, 3)]),
            "{extra_queen_count}"
        );
    }
}

#[test]
fn finds_forks_across_word_boundary() {
    // This many queens select the grid, where these ranks are at word boundaries.
    for rank in [64, 65, 128, 129] {
        let queens = (1..=60).step_by(4).map(|x| (x, rank)).collect_vec();
        let forks = find_forks(192, &queens);
        assert!(forks.iter().any(|fork| fork.1 < rank) && forks.iter().any(|fork| fork.1 > rank));
        assert_eq!(forks::list(192, to_points(&queens)).unwrap(), to_points(&forks), "{rank}");
    }
}

#[test]
fn sparse_board_with_several_candidate_batches_matches_oracle() {
    // This board is too large and too sparse for the grid, and has several batches of candidates.
    let lattice = (1..=400).step_by(4).cartesian_product((1..=400).step_by(4)).collect_vec();
    let forks = find_forks(4097, &lattice);
    assert_eq!(forks::list(4097, to_points(&lattice)).unwrap(), to_points(&forks));
    assert_eq!(forks::count(4097, to_points(&lattice)).unwrap(), forks.len());
}

#[test]
fn parses_coordinates_of_every_digit_count() {
    let mut random = Random(2);
    let (size, queens) = random.generate_clustered_board(100, 40);
    // A margin of 2 keeps every jump in bounds, so translating the queens translates the forks.
    let translate = |squares: &[(u32, u32)], offset: u32| {
        squares.iter().map(|(x, y)| (x + offset, y + offset)).collect_vec()
    };
    let queens = translate(&queens, 2);
    let forks = find_forks(size + 4, &queens);
    assert!(!forks.is_empty());
    for offset in (2..=8).map(|digits| 10u32.pow(digits) - 50).chain([MAX_SIZE - size - 4]) {
        let text = format_input(&[(offset + size + 4, translate(&queens, offset))]);
        assert_eq!(
            find_forks_at_all_simd_levels(text.as_bytes(), &[77]),
            Ok(vec![translate(&forks, offset)])
        );
    }
}

#[test]
fn parses_input_split_at_every_offset() {
    let case = Random(3).generate_clustered_board(1000, 60);
    let text = format!("\u{feff}{}", format_input(std::slice::from_ref(&case)));
    let text = text.replace('\n', "\r\n").replace(' ', "\u{2003}");
    let expected = Ok(vec![find_forks(case.0, &case.1)]);
    for split_offset in 1..text.len() {
        assert_eq!(
            find_forks_at_all_simd_levels(text.as_bytes(), &[split_offset, usize::MAX]),
            expected
        );
    }
}

#[test]
fn accepts_mixed_separators_and_leading_zeros() {
    let all_separators = ('\0'..='\u{3000}')
        .filter(|character| character.is_whitespace())
        .chain([',', ';'])
        .collect_vec();
    let mut random = Random(4);
    for _ in 0..300 {
        let case = random.generate_clustered_board(120, 50);
        let separators = [0; 3].map(|_| random.choose(&all_separators));
        let max_width = random.choose(&[1, 5, 9, 17, 65]);
        let mut text = String::new();
        for number in format_input(std::slice::from_ref(&case)).split_whitespace() {
            text += &format!("{number:0>width$}", width = random.next_below(max_width));
            let separator_count = random.choose(&[1, 1, 1, 2, 3, 70]);
            text.extend((0..separator_count).map(|_| random.choose(&separators)));
        }
        assert_eq!(
            find_forks_at_all_simd_levels(text.as_bytes(), &[301]),
            Ok(vec![find_forks(case.0, &case.1)])
        );
    }
}

#[test]
fn reports_line_of_invalid_token_in_long_input() {
    let mut random = Random(5);
    let valid_input = format_input(&[random.generate_dense_board(40, 1)]);
    let long_token = "0".repeat(64) + "1";
    let invalid_tokens = [
        ("41", "\"41\": X of queen"),
        ("000", "\"000\": X of queen"),
        ("10001", "\"10001\": X of queen"),
        ("4294967297", "\"4294967297\": X of queen"),
        ("18446744073709551617", "\"18446744073709551617\": X of queen"),
        ("100000000000000001", "\"100000000000000001\": X of queen"),
        ("-1", "\"-1\": expected an integer without a sign"),
        ("1.0", "\"1.0\": expected an integer without a decimal point"),
        ("1:", "\"1:\": expected an integer"),
        ("/1", "\"/1\": expected an integer"),
        ("1\u{a1}", "\"1\u{a1}\" (with U+00A1): expected an integer"),
        (&long_token, "\"000000000000000000000000...\": expected a token of at most 64 bytes"),
    ];
    for ((token, cause), line_end) in
        invalid_tokens.into_iter().cartesian_product(["\n", "\r\n", "\r"])
    {
        let mut lines = valid_input.lines().map(String::from).collect_vec();
        let index = 2 + random.next_below(lines.len() - 2);
        lines[index] = format!("{token} 1");
        let message =
            find_forks_at_all_simd_levels(lines.join(line_end).as_bytes(), &[257]).unwrap_err();
        assert!(message.starts_with(&format!("line {}: {cause}", index + 1)), "{message}");
    }
}

#[test]
fn corrupted_input_gives_same_result_at_all_simd_levels() {
    let mut random = Random(6);
    let mut rejected_count = 0;
    for _ in 0..2000 {
        let text = format_input(&[
            random.generate_clustered_board(30, 25),
            random.generate_clustered_board(2000, 25),
        ]);
        let mut bytes = text.replace(' ', random.choose(&[" ", "\u{a0}", "\u{3000}"])).into_bytes();
        let index = random.next_below(bytes.len());
        let random_byte = random.next_below(256) as u8;
        bytes[index] = random.choose(&[random_byte, b'0', b'7', b' ', b'\r', 0x80, 0xa0, 0xc2]);
        rejected_count += usize::from(
            find_forks_at_all_simd_levels(&bytes, &[1 + random.next_below(200)]).is_err(),
        );
    }
    assert!((1000..2000).contains(&rejected_count), "{rejected_count} inputs were rejected");
}

#[test]
fn retries_interrupted_read_and_reports_failed_read() {
    struct FailOnceReader(Option<io::ErrorKind>);
    impl Read for FailOnceReader {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            self.0.take().map_or(Ok(0), |kind| Err(kind.into()))
        }
    }
    let count_with_error = |kind| {
        forks::count_cases(b"1 5 2 1".chain(FailOnceReader(Some(kind))).chain(&b" 1 3 1"[..]))
    };
    assert_eq!(count_with_error(io::ErrorKind::Interrupted).unwrap(), [1]);
    let error = count_with_error(io::ErrorKind::TimedOut).unwrap_err();
    assert!(matches!(error, Error::Read(cause) if cause.kind() == io::ErrorKind::TimedOut));
}

#[test]
fn rejects_duplicate_queen_with_case_and_square() {
    let mut random = Random(7);
    for (size, queen_count) in [(8, 9), (1000, 9), (1000, 5000), (MAX_SIZE, 500)] {
        // An early duplicate is still in the list when the queens move to the grid.
        for is_early in [true, false] {
            let mut case = random.generate_scattered_board(size, queen_count);
            let (x, y) = case.1[1];
            case.1.insert(if is_early { 3 } else { case.1.len() }, (x, y));
            let text = format_input(&[(3, vec![]), case]);
            let message = format!("case 2: duplicate queen at ({x}, {y})");
            assert_eq!(find_forks_at_all_simd_levels(text.as_bytes(), &[99]), Err(message));
        }
    }
}

#[test]
fn first_of_two_errors_is_independent_of_chunk_size() {
    let mut case = Random(7).generate_scattered_board(300, 100);
    case.1[1] = case.1[0];
    for index in 2..case.1.len() {
        let mut case = case.clone();
        case.1[index].0 = 301;
        assert!(find_forks_at_all_simd_levels(format_input(&[case]).as_bytes(), &[99]).is_err());
    }
}

#[test]
fn count_rejects_invalid_board() {
    let get_error = |size, queens: &[_]| match forks::count(size, to_points(queens)) {
        Err(Error::Board { case: None, fault }) => fault,
        other => panic!("expected a board error, found {other:?}"),
    };
    assert_eq!(get_error(0, &[]), BadBoard::Size(0));
    assert_eq!(get_error(MAX_SIZE + 1, &[]), BadBoard::Size(MAX_SIZE + 1));
    for size in [5, MAX_SIZE] {
        assert_eq!(get_error(size, &[(0, 1)]), BadBoard::OffBoard(Point { x: 0, y: 1 }));
        assert_eq!(
            get_error(size, &[(1, size + 1)]),
            BadBoard::OffBoard(Point { x: 1, y: size + 1 })
        );
        assert_eq!(
            get_error(size, &[(2, 3), (1, 1), (2, 3)]),
            BadBoard::Repeated(Point { x: 2, y: 3 })
        );
    }
}

#[test]
fn board_returns_queens_sorted() {
    let cases = [
        Random(8).generate_scattered_board(7, 9),
        Random(8).generate_scattered_board(70, 900),
        Random(8).generate_scattered_board(7000, 9),
    ];
    let text = format_input(&cases);
    let mut actual = Vec::new();
    let visit = |board: &Board| {
        actual.push((board.size(), board.queens().collect_vec()));
        Ok(())
    };
    forks::for_each_case(text.as_bytes(), visit).unwrap();
    assert_eq!(
        actual,
        cases.map(|(size, queens)| (size, to_points(&queens).into_iter().sorted().collect()))
    );
}

#[test]
fn all_stream_functions_return_same_counts() {
    let input = &b"3  8 2 4 4 6 4  1 0  5 2 1 1 3 1"[..];
    assert_eq!(forks::count_cases(input).unwrap(), [2, 0, 1]);
    let mut text = Vec::new();
    let mut counts = Vec::new();
    answer::forks(&mut { input }, &mut text, false, answer::Format::Text).unwrap();
    let visit = |board: &Board| {
        counts.push(board.forks().len());
        Ok(())
    };
    forks::for_each_case(input, visit).unwrap();
    assert_eq!((&text[..], counts), (&b"2\n0\n1\n"[..], vec![2, 0, 1]));
}
