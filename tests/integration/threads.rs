//! Tests that `forks` gives the same results and errors with and without its worker thread.

use crate::support;
use crate::support::create_test_directory;
use crate::support::random::{Case, Random, format_input};
use chesstab::{answer, answer::Format, forks};
use std::fs::File;
use std::io::{Seek, SeekFrom};

/// Returns eight boards with forks, which are about 5 MB as text.
fn generate_boards() -> Vec<Case> {
    let mut random = Random(9);
    Vec::from_iter((0..8).map(|_| random.generate_dense_board(300, 6)))
}

/// Asserts that `text` gives the same result as a stream and as a file, and returns whether the
/// worker's result was used.
fn uses_worker_result(text: &str, format: Format) -> bool {
    let prefix = "consumed by another process\n";
    let directory = create_test_directory(&[("input", format!("{prefix}{text}").as_bytes())]);
    let mut file = File::open(directory.join("input")).unwrap();
    file.seek(SeekFrom::Start(prefix.len() as u64)).unwrap();
    let mut expected_output = Vec::new();
    let mut actual_output = Vec::new();
    let expected = answer::forks(&mut text.as_bytes(), &mut expected_output, true, format);
    let actual = answer::forks_in_file(&file, &mut actual_output, true, format);
    assert_eq!(format!("{actual:?}"), format!("{expected:?}"));
    assert!(actual_output == expected_output, "the outputs of the file and the stream differ");
    // The worker reads with `pread`, so the file position shows how far the main thread read.
    actual.is_ok() && file.stream_position().unwrap() < text.len() as u64 * 6 / 10
}

fn has_multiple_cores() -> bool {
    std::thread::available_parallelism().unwrap().get() > 1
}

#[test]
fn large_file_uses_worker() {
    let text = format_input(&generate_boards());
    for text in [text.replace('\n', "\r\n"), text.replace(' ', "\u{a0}"), text.clone()] {
        assert_eq!(uses_worker_result(&text, Format::Text), has_multiple_cores());
    }
    let directory = create_test_directory(&[("input", text.as_bytes())]);
    let counts = forks::count_file(&File::open(directory.join("input")).unwrap()).unwrap();
    assert_eq!(counts, forks::count_cases(text.as_bytes()).unwrap());
    let mut random = Random(1);
    let small_cases = Vec::from_iter((0..3000).map(|_| random.generate_dense_board(20, 1)));
    assert_eq!(
        uses_worker_result(&format_input(&small_cases), Format::Board),
        has_multiple_cores()
    );
    let two_cases = format_input(&vec![random.generate_dense_board(600, 2); 2]);
    assert_eq!(uses_worker_result(&two_cases, Format::Text), has_multiple_cores());
    assert!(
        !uses_worker_result(&format_input(&generate_boards()[..4]), Format::Text),
        "a file under 4 MiB must not use the worker"
    );
}

#[test]
fn incorrect_header_guess_does_not_change_result() {
    let mut random = Random(2);
    // In these cases, a number above the first N may be a coordinate or an N.
    for later_case in [
        random.generate_dense_board(400, 3),
        random.generate_clustered_board(4000, 90_000),
        random.generate_clustered_board(9000, 90_000),
    ] {
        let mut cases = vec![random.generate_dense_board(300, 6)];
        cases.extend(vec![later_case; 5]);
        uses_worker_result(&format_input(&cases), Format::Text);
    }
    // The middle case ends in the queen (300, 303) and 300 more. With the small case after it, that
    // reads as one case of 303 queens, so the worker finds exactly the remaining number of cases.
    let mut cases = generate_boards();
    cases[3].0 = 400;
    cases[3].1.retain(|&(x, _)| x != 200);
    cases[3].1.extend([(300, 303)].into_iter().chain((1..=300).map(|y| (200, y))));
    cases[4] = (5, vec![(1, 1), (3, 1)]);
    let text = format_input(&cases);
    assert!(text.len() > 4 << 20 && !uses_worker_result(&text, Format::Text));
}

#[test]
fn deferred_check_reports_duplicate_on_dense_board() {
    // The error after the duplicate must not be reported instead. A single case uses no worker.
    for (cases, case_index) in [
        (generate_boards(), 0),
        (generate_boards(), 3),
        (generate_boards(), 7),
        (vec![Random(4).generate_dense_board(800, 0)], 0),
    ] {
        for later_queen in [None, Some((0, 0))] {
            let mut cases = cases.clone();
            let queens = &mut cases[case_index].1;
            let (x, y) = queens[40_000];
            queens[50_000] = (x, y);
            queens[60_000] = later_queen.unwrap_or(queens[60_000]);
            let directory = create_test_directory(&[("input", format_input(&cases).as_bytes())]);
            let message = format!("case {}: duplicate queen at ({x}, {y})", case_index + 1);
            support::run_shell(&directory, "chesstab forks input").assert_stderr_line(1, &message);
        }
    }
}

#[test]
fn error_in_either_half_matches_single_threaded_error() {
    let text = format_input(&generate_boards());
    let lines = Vec::from_iter(text.lines());
    let mut random = Random(3);
    // `None` duplicates the previous line.
    for invalid_line in [Some("301 1"), Some("1 x"), Some(""), None].repeat(3) {
        let mut lines = lines.clone();
        let index = 3 + random.next_below(lines.len() - 3);
        lines[index] = invalid_line.unwrap_or(lines[index - 1]);
        assert!(!uses_worker_result(&lines.join("\n"), Format::Text));
    }
    let replace_case_count = |count: &str| format!("{count}{}", &text[1..]);
    for invalid_input in [
        replace_case_count("7"),
        replace_case_count("9"),
        format!("{text} 1"),
        replace_case_count("9") + "0 0",
        replace_case_count("9") + "1 2 1 1 1 1",
    ] {
        assert!(!uses_worker_result(&invalid_input, Format::Text));
    }
    let mut small_cases = vec![random.generate_dense_board(20, 1); 3000];
    small_cases[2999].0 = 65;
    assert!(!uses_worker_result(&format_input(&small_cases), Format::Board));
}
