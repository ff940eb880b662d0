//! Tests the shrinking timeouts. A unit test can backdate the start time instead of waiting.

use super::*;
use crate::contest::{language::TimeLimit, runner::Program};

/// Simulates a failure with `queen_count` queens that has been shrunk for `elapsed_seconds`.
/// Returns, for an empty board of each of `sizes`, whether it is still tested. The program loops
/// forever on N = 2, and crashes on any other board.
fn test_candidates(queen_count: u32, elapsed_seconds: u64, sizes: &[u32]) -> Vec<bool> {
    let command = ["sh", "-c", "grep -q '^2 ' && while :; do :; done"];
    let program = &Program::new(command.map(Into::into).into(), None);
    let time_limit = TimeLimit { explicit: Some(Duration::from_millis(100)), language: None };
    let judge = &Judge { problem: Problem::Forks, program, time_limit };
    let queens = (1..=queen_count).map(|x| [x, 1].into()).collect();
    let test = TestCase::Forks { name: None, cases: vec![ForkCase { size: 2000, queens }] };
    let mut session = ShrinkSession {
        judge,
        smallest: &mut judge.run_test(test).unwrap(),
        on_attempt: &|_| {},
        start_time: Instant::now() - Duration::from_secs(elapsed_seconds),
        has_timed_out: false,
    };
    let is_tested =
        |&size| session.test_candidate(&[ForkCase { size, queens: Vec::new() }]).is_ok();
    sizes.iter().map(is_tested).collect()
}

/// All cases are in one test, because a run kills every other child of this process.
#[test]
fn times_out_after_60_seconds_or_10_if_runs_are_expensive() {
    assert_eq!(test_candidates(1000, 11, &[1, 1]), [true, true]);
    assert_eq!(test_candidates(1000, 60, &[1]), [false]);
    assert_eq!(test_candidates(1001, 0, &[1]), [true]);
    assert_eq!(test_candidates(1001, 10, &[1]), [false]);
    assert_eq!(test_candidates(5, 11, &[2, 1]), [true, false]);
}
