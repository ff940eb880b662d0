//! Tests the checker's verdict for each rule, and compares it with the oracles on random answers.

use crate::oracle;
use crate::support;
use crate::support::random::Random;
use chesstab::check::Outcome::{Accepted, WrongAnswer, WrongFormat};
use chesstab::check::Puzzle::{Forks, Mate, Rook};
use chesstab::check::{Puzzle, Task, Verdict};
use chesstab::{Army, Square, mate, rook};
use itertools::Itertools;

/// A `forks` input whose answer is 1.
const FORKS_INPUT: &str = "1 5 2 1 1 3 1";

fn judge_output(puzzle: Puzzle, input: &str, output: impl AsRef<[u8]>) -> Verdict {
    Task::read(puzzle, &mut input.as_bytes()).unwrap().judge(&mut output.as_ref())
}

/// Judges a `position` such as `e8 Qe7 Ng6` as an answer to the mate puzzle.
fn judge_mate(position: &str) -> Verdict {
    let (king, pieces) = position.split_at(2);
    judge_output(Mate, king, format!("{}{pieces}", pieces.len() / 4))
}

#[test]
fn accepts_sample_answers() {
    for (puzzle, input, output) in [
        (Mate, "Ke8", "2\nNg6\nQe7\n"),
        (Mate, "Kc1", "\u{feff}2\r\nRa2\r\nRf1"),
        (Mate, "Kh4", " 2\tQg4\x0bKf4\x0c\n\n"),
        (Mate, "Ke8 Kc1", "2 Ng6 Qe7 2 Ra2 Rf1"),
        (Rook, "4", "a1 f1 c1 c8 h8"),
        (Forks, FORKS_INPUT, "1"),
        (Forks, "1 3 0", "0"),
    ] {
        assert_eq!(judge_output(puzzle, input, output).outcome, Accepted, "{output}");
    }
}

#[test]
fn accepts_every_smallest_mate() {
    for mate in Square::ALL.into_iter().flat_map(|king| mate::all(king, Army::FULL)) {
        assert_eq!(judge_mate(&mate.to_string()).outcome, Accepted, "{mate}");
    }
}

#[test]
fn reports_violated_rule() {
    for (puzzle, input, output, expected_reason) in [
        (Mate, "Ka1", "2 Qb3 Kh8", "stalemate: the king is not in check"),
        (Mate, "Ke4", "0", "the king is not in check"),
        (Mate, "Ke8", "2 Ra7 Ng7", "the king escapes to d8"),
        (Mate, "Ka1", "2 Qb2 Kh8", "the king captures the undefended Qb2"),
        (Mate, "Ke8", "2 Qa7 Qb8", "the set KQRRBBNN has no queen left for Qb8"),
        (Mate, "Ke8", "3 Ke7 Qa7 Qb8", "the kings on e8 and e7 touch"),
        (Mate, "Ka1", "2 Qb2 Rb2", "two pieces share b2"),
        (Mate, "Ka1", "2 Qb2 Ba1", "two pieces share a1"),
        (Mate, "Ka1", "2 Kb2 Qc3", "the kings on a1 and b2 touch"),
        (Mate, "Ke8", "3 Qe7 Ng6 Ra1", "mate, but 2 pieces suffice"),
        (Rook, "2", "h2 h1 h8", "the route starts on h2, not a1"),
        (Rook, "2", "a1 h1 h7", "after 2 moves the route ends on h7, not h8"),
        (Rook, "2", "a1 h2 h8", "move 1 from a1 to h2 is not a rook's move"),
        (Rook, "4", "a1 c1 a1 a8 h8", "move 2 lands on a1 again"),
        (Rook, "3", "a1 h1 h1 h8", "move 2 lands on h1 again"),
        (Rook, "2 2", "a1 h1 h8 a1 a8 g8", "query 2: after 2 moves the route ends on g8, not h8"),
        (Forks, FORKS_INPUT, "0", "expected 1 fork, found 0"),
        (Forks, FORKS_INPUT, "2", "expected 1 fork, found 2"),
        (
            Forks,
            FORKS_INPUT,
            "18446744073709551617",
            "expected 1 fork, found 18446744073709551615 or more",
        ),
        (Forks, "2 1 0 1 0", "0 1", "case 2: expected 0 forks, found 1"),
    ] {
        assert_eq!(judge_output(puzzle, input, output), Verdict::new(WrongAnswer, expected_reason));
    }
}

#[test]
fn rejects_malformed_output() {
    for (puzzle, input, output, expected_reason) in [
        (Mate, "Ke8", "", "the output is empty"),
        (Mate, "Ke8", "02 Qe7 Ng6", "\"02\": expected a count"),
        (Mate, "Ke8", "2\nqe7\nNg6", "line 2: \"qe7\": expected piece"),
        (Mate, "Ke8", "2 Qe7 Pd6", "\"Pd6\": expected piece"),
        (Mate, "Ke8", "2 Qe7 Ng9", "\"Ng9\": expected piece"),
        (Mate, "Ke8", "2 Qe7,Ng6", "\"Qe7,Ng6\": expected piece"),
        (Mate, "Ke8", "2 Qe7\u{a0}Ng6", "expected piece"),
        (Mate, "Ke8", "2 Qe7", "the output is truncated: expected piece 2 of 2"),
        (Mate, "Ke8", "99999999999999999999 Qe7", "piece 2 of 18446744073709551615 or more"),
        (Mate, "Ke8 Ke8", "2 Qe7 Ng6", "query 2: the output is truncated"),
        (Mate, "Ke8", "2 Qe7 Ng6 Ra1", "has trailing data (line 1: \"Ra1\""),
        (Mate, "Ke8", "2 Q\u{435}7 Ng6", "(with U+0435)"),
        (Mate, "Ke8", "2\0\n\0", "as UTF-8, not UTF-16"),
        (Mate, "Ke8", "2 \u{feff}Qe7 Ng6", "(with U+FEFF)"),
        (Rook, "2", "A1 H1 H8", "\"A1\": expected square 1 of 3"),
        (Rook, "3", "a1 h1 h8", "the output is truncated: expected square 4 of 4"),
        (Forks, FORKS_INPUT, "+1", "expected a count"),
        (Forks, FORKS_INPUT, "1 1", "the output has trailing data"),
    ] {
        let verdict = judge_output(puzzle, input, output);
        assert!(
            verdict.outcome == WrongFormat && verdict.message.contains(expected_reason),
            "{verdict}"
        );
    }
}

#[test]
fn reports_extra_token_before_rule_violation() {
    for (puzzle, input, output, extra_token, violation) in [
        (
            Mate,
            "Ke8",
            "1 Qe7 Ke6",
            "Ke6",
            "read as 1 piece, the answer is wrong: the king captures",
        ),
        (Mate, "Ke8 Ke8", "1 Qe7 Ke6 2 Qe7 Ke6", "Ke6", "query 1: read as 1 piece"),
        (Rook, "2", "a1 b1 b8 h8", "h8", "read as 3 squares, the answer is wrong: after 2 moves"),
        (Forks, FORKS_INPUT, "2 3", "3", "read as 1 token"),
    ] {
        let prefix = format!(
            "the output has trailing data (line 1: \"{extra_token}\": extra token); {violation}"
        );
        let verdict = judge_output(puzzle, input, output);
        assert!(
            verdict.outcome == WrongFormat && verdict.message.starts_with(&prefix),
            "{verdict}"
        );
    }
    assert!(judge_output(Mate, "Ke8", "Qe7 Ke6").message.contains("expected a count"));
    assert!(judge_output(Mate, "Ke8 Ke8", "2 Qe7 Ke6 x").message.contains("expected a count"));
    let verdict = judge_output(Mate, "Ke8", "10 Ka1 Qb1 Rc1 Rd1 Be1 Bf1 Ng1 Nh1 Na2 Nb2");
    assert_eq!(verdict, Verdict::new(WrongAnswer, "the set KQRRBBNN has no knight left for Na2"));
}

#[test]
fn rejects_arbitrary_bytes_with_short_printable_message() {
    let mut random = Random(1);
    let mut outputs = ["", "\0", "-1", "9223372036854775808", "\x1b]0;x\x07", "\u{202e}\u{ffff}"]
        .map(Vec::from)
        .to_vec();
    outputs
        .extend((2..300).map(|length| (0..length).map(|_| random.next_below(256) as u8).collect()));
    for (output, (puzzle, input)) in
        outputs.iter().cartesian_product([(Mate, "Ke8"), (Rook, "4"), (Forks, FORKS_INPUT)])
    {
        let Verdict { outcome, message } = judge_output(puzzle, input, output);
        assert!(matches!(outcome, WrongAnswer | WrongFormat), "{output:?}");
        assert!(message.len() < 300, "{message}");
        assert!(!message.contains(char::is_control) && !message.contains('\u{ffff}'), "{message}");
    }
}

#[test]
fn matches_oracle_on_random_positions() {
    let mut random = Random(2);
    let squares = oracle::list_squares();
    // Uniformly random positions are rarely mates, so each is a mate mutated by removing or adding
    // pieces.
    let positions = (0..30_000).map(|_| {
        let king = random.choose(&Square::ALL);
        let mut tokens =
            mate::smallest(king).to_string().split(' ').map(String::from).collect_vec();
        tokens.truncate(1 + random.next_below(4));
        for _ in 0..random.choose(&[0, 1, 1, 2, 3, 6]) {
            tokens.push(format!("{}{}", random.choose(b"KQRBN") as char, random.choose(&squares)));
        }
        tokens.join(" ")
    });
    let positions = positions.collect_vec();
    let result = support::run_check(".".as_ref(), "position", positions.join("\n"));
    let verdicts = result.stdout.lines().map(|line| line.split(':').next().unwrap());
    assert_eq!(verdicts.clone().unique().count(), 5);
    for (position, verdict) in positions.iter().zip_eq(verdicts) {
        assert_eq!(verdict, oracle::mate::classify_position(position), "{position}");
        let is_correct = verdict == "checkmate"
            && position.split(' ').count() == 3
            && oracle::mate::is_within_army(position, "KQRRBBNN");
        assert_eq!(judge_mate(position).outcome, if is_correct { Accepted } else { WrongAnswer });
    }
}

#[test]
fn matches_oracle_on_random_routes() {
    let mut random = Random(3);
    let mut accepted_count = 0;
    for _ in 0..20_000 {
        let move_count = 2 + random.next_below(62);
        let mut squares = rook::route(move_count).unwrap().squares().to_vec();
        let index = random.next_below(move_count + 1);
        match random.next_below(4) {
            0 => squares[index] = random.choose(&Square::ALL),
            1 => squares.swap(index, (index + 1).min(move_count)),
            2 => squares.insert(index, random.choose(&Square::ALL)),
            _ => drop(squares.remove(index)),
        }
        let move_count = (squares.len() - 1).clamp(2, 63);
        let route = squares.iter().join(" ");
        let is_correct = oracle::route::is_valid_route(&route, "a1", "h8", move_count);
        assert_eq!(
            judge_output(Rook, &move_count.to_string(), &route).outcome == Accepted,
            is_correct,
            "{route}"
        );
        accepted_count += usize::from(is_correct);
    }
    assert!((2000..18_000).contains(&accepted_count), "{accepted_count}");
}
