//! Tests the shrinker's steps with predicates in place of programs.

use super::*;
use crate::contest::testgen::fork_case::{find_shared_line, format_input};

fn create_case(size: u32, queens: &[[u32; 2]]) -> ForkCase {
    ForkCase { size, queens: queens.iter().map(|&queen| queen.into()).collect() }
}

/// Returns the smallest failing input, with `/` for each newline, and the number of runs.
fn run_shrinker(cases: &[ForkCase], is_failing: fn(&[ForkCase]) -> bool) -> (String, usize) {
    let mut smallest = cases.to_vec();
    let mut run_count = 0;
    let result: Result<(), ()> = shrink_input(cases.to_vec(), &mut |cases| {
        run_count += 1;
        if is_failing(cases) {
            smallest = cases.to_vec();
        }
        Ok(is_failing(cases))
    });
    result.unwrap();
    (String::from_utf8(format_input(&smallest)).unwrap().replace('\n', "/"), run_count)
}

#[track_caller]
fn assert_shrinks_to(
    cases: &[ForkCase],
    is_failing: fn(&[ForkCase]) -> bool,
    expected: &str,
    max_run_count: usize,
) {
    let (actual, run_count) = run_shrinker(cases, is_failing);
    assert_eq!(actual, expected);
    assert!(run_count <= max_run_count, "{run_count} runs");
}

#[test]
fn removes_gaps_between_queens_in_few_runs() {
    let is_failing = |cases: &[ForkCase]| match cases[0].queens[..] {
        [a, b, c, ..] => find_shared_line(a, b) == Some("diagonal") && b.y == c.y && a.x < b.x,
        _ => false,
    };
    let sparse = create_case(1000, &[[10, 300], [410, 700], [990, 700], [995, 5], [1000, 1]]);
    // Removing one line at a time would take at least a thousand runs.
    assert_shrinks_to(&[sparse], is_failing, "1/3 3/1 2/2 3/3 3/", 250);
}

#[test]
fn keeps_only_required_cases() {
    let cases = [1, 2, 3, 4, 5].map(|size| create_case(size, &[]));
    let has_adjacent_pair =
        |cases: &[ForkCase]| cases.windows(2).any(|pair| pair[0].size + pair[1].size == 7);
    assert_shrinks_to(&cases, has_adjacent_pair, "2/3 0/4 0/", 80);
    let has_distant_pair =
        |cases: &[ForkCase]| [2, 4].iter().all(|&size| cases.iter().any(|case| case.size == size));
    assert_shrinks_to(&cases, has_distant_pair, "2/2 0/4 0/", 80);
}

#[test]
fn repeats_steps_until_fixed_point() {
    // The second case can be removed only after the first has been shrunk.
    let is_failing = |cases: &[ForkCase]| cases.len() == 2 || cases[0].size == 1;
    assert_eq!(run_shrinker(&[create_case(4, &[]), create_case(4, &[])], is_failing).0, "1/1 0/");
}

#[test]
fn propagates_predicate_error() {
    let mut responses = [Ok(false), Ok(true), Err("stop")].into_iter();
    let cases = vec![create_case(3, &[]), create_case(4, &[])];
    assert_eq!(shrink_input(cases, &mut |_| responses.next().unwrap()), Err("stop"));
}
