//! Tests `chesstab-check lesson`: every answer key against the oracles, and the selection rules.

use crate::oracle;
use crate::support::random::parse_cases;
use crate::support::{ProcessOutput, run_check, run_chesstab};
use itertools::Itertools;
use std::{cmp::Reverse, collections::HashMap};

fn run_lesson(arguments: &str) -> ProcessOutput {
    run_check(".".as_ref(), &format!("lesson {arguments}"), "")
}

fn generate_worksheet(arguments: &str) -> String {
    run_lesson(arguments).expect_success()
}

fn generate_text_lesson(arguments: &str) -> String {
    run_lesson(&format!("{arguments} --format text")).expect_success()
}

/// Generates a text lesson for each of 100 seeds, some with the maximum `--count`, and returns each
/// question count and text. Asserts that the lessons are distinct.
fn generate_sample_lessons(puzzle: &str) -> Vec<(usize, String)> {
    let counts = [12, 12, 5, 50, 120].into_iter().cycle();
    let generate_lesson = |(seed, count)| {
        (count, generate_text_lesson(&format!("{puzzle} --seed {seed} --count {count}")))
    };
    let lessons = (0..100).zip(counts).map(generate_lesson).collect_vec();
    assert!(lessons.iter().all_unique());
    lessons
}

fn parse_army(mate: &str) -> String {
    mate.matches(char::is_uppercase).collect()
}

/// Returns the start square, the end square and the move count of `route`.
fn parse_route_question(route: &str) -> (&str, &str, usize) {
    (&route[..2], &route[route.len() - 2..], route.len() / 3)
}

/// Returns the rotation or reflection of the king's square in `mate` that is nearest to a1.
fn canonicalize_king(mate: &str) -> [u8; 2] {
    let coordinates = [mate.as_bytes()[0] - b'a', mate.as_bytes()[1] - b'1'];
    let [file, rank] = coordinates.map(|coordinate| coordinate.min(7 - coordinate));
    [file.min(rank), file.max(rank)]
}

fn is_ordinary(mate: &str) -> bool {
    mate.contains('K')
        && oracle::mate::has_last_move(mate)
        && !oracle::mate::has_same_colour_bishops(mate)
}

#[test]
fn mate_questions_are_ordinary_minimal_distinct_and_sorted_by_difficulty() {
    let mut questions = HashMap::new();
    for (count, text) in generate_sample_lessons("mate") {
        let mates = text.lines().collect_vec();
        assert_eq!(mates.len(), count);
        let compute_difficulty = |mate: &&str| {
            let answers =
                chesstab::mate::all(mate[..2].parse().unwrap(), parse_army(mate).parse().unwrap());
            (mate.len(), Reverse(answers.len()))
        };
        assert!(mates.iter().is_sorted_by_key(compute_difficulty), "{text}");
        assert!(mates.iter().map(|mate| (&mate[..2], parse_army(mate))).all_unique());
        assert_eq!(mates.iter().unique_by(|mate| parse_army(mate)).count(), count.min(11));
        // There are 50 questions up to symmetry, but every mate of the last may duplicate an
        // earlier canonical form.
        let distinct_questions =
            mates.iter().unique_by(|mate| (canonicalize_king(mate), parse_army(mate)));
        assert!(distinct_questions.count() >= count.min(49));
        for mate in mates {
            assert_eq!(oracle::mate::classify_position(mate), "checkmate", "{mate}");
            assert!(is_ordinary(mate), "{mate}");
            questions.insert((canonicalize_king(mate), parse_army(mate)), mate[..2].to_owned());
        }
    }
    let counts_by_army = questions.keys().map(|(_, army)| army).counts().into_iter().sorted();
    assert_eq!(
        counts_by_army.map(|(army, count)| format!("{army} {count}")).join(", "),
        "KBB 4, KBBNN 1, KBN 4, KNN 3, KQ 4, KQB 6, KQN 6, KR 4, KRBN 6, KRNN 6, KRR 6"
    );
    for ((_, army), king) in questions {
        let subsets = army.chars().powerset().map(String::from_iter).unique();
        for subset in subsets.filter(|subset| subset.len() < army.len()) {
            assert_eq!(oracle::mate::count_mates(&king, &subset), 0, "{king} {army} {subset}");
        }
    }
}

#[test]
fn routes_are_valid_distinct_and_sorted_by_length() {
    for (count, text) in generate_sample_lessons("rook") {
        let questions = text.lines().map(parse_route_question).collect_vec();
        for (route, &(from, to, move_count)) in text.lines().zip(&questions) {
            assert!(oracle::route::is_valid_route(route, from, to, move_count), "{route}");
            assert!((2..=12).contains(&move_count), "{route}");
        }
        assert!(questions.len() == count && questions.iter().all_unique());
        let move_counts = questions.iter().map(|&(_, _, move_count)| move_count);
        assert!(move_counts.clone().is_sorted());
        assert_eq!(move_counts.unique().count(), count.min(11));
        assert!(questions.iter().unique_by(|&&(from, to, _)| (from, to)).count() > count / 2);
    }
}

#[test]
fn fork_boards_have_1_to_3_forks_and_an_attacked_candidate() {
    for (count, text) in generate_sample_lessons("forks") {
        let boards = parse_cases(&text);
        let queen_sets = boards.iter().map(|(_, queens)| queens.iter().sorted().collect_vec());
        assert_eq!(queen_sets.unique().count(), count);
        let mut difficulties = Vec::new();
        for (size, queens) in &boards {
            let fork_count = oracle::forks::find_forks(*size, queens).len();
            let is_candidate = |&(x, y): &(u32, u32)| {
                let is_target =
                    |queen: &&(u32, u32)| queen.0.abs_diff(x) * queen.1.abs_diff(y) == 2;
                queens.iter().filter(is_target).count() >= 2 && !queens.contains(&(x, y))
            };
            assert!((1..=8).cartesian_product(1..=8).filter(is_candidate).count() > fork_count);
            assert!(*size == 8 && (3..=6).contains(&queens.len()) && (1..=3).contains(&fork_count));
            difficulties.push((queens.len(), fork_count));
        }
        assert!(difficulties.is_sorted());
    }
}

#[test]
fn worksheet_and_text_formats_contain_same_questions() {
    let footer = "<small>chesstab-check lesson forks --seed 0 --count 12 &gt; lesson.html</small>";
    let expected =
        run_chesstab("forks --format worksheet", generate_text_lesson("forks")).expect_success();
    assert!(generate_worksheet("forks").replace(footer, "") == expected);

    let mate_html = generate_worksheet("mate");
    let mates = generate_text_lesson("mate");
    for (number, mate) in (1..=12).zip_eq(mates.lines()) {
        let pieces = parse_army(mate).chars().join(" ");
        assert!(mate_html.contains(&format!(">{number}. Mate with {pieces}<")));
        assert!(mate_html.contains(&format!(">{number}. {}: {}<", &mate[..2], &mate[3..])));
    }
    assert!(mate_html.contains("no safe move.</p>"), "expected no extra rule for ordinary mates");

    let rook_html = generate_worksheet("rook");
    let routes = generate_text_lesson("rook");
    for (number, (from, to, move_count)) in
        (1..=12).zip_eq(routes.lines().map(parse_route_question))
    {
        let caption = format!(">{number}. {from} to {to} in {move_count} moves<");
        assert_eq!(rook_html.matches(&caption).count(), 2);
    }
}

/// Printed worksheets show these commands, so the expected hash must never change.
#[test]
fn seed_selects_same_questions_in_every_release() {
    let variants =
        ["mate", "mate --with KRBN", "rook", "rook --to c3", "rook --from a1 --to h8", "forks"];
    let update_hash = |hash: u64, byte| hash.wrapping_mul(1_000_003) ^ u64::from(byte);
    let mut hash = 0;
    for (variant, seed) in variants.into_iter().cartesian_product([0, 1, 2027, u64::MAX]) {
        let max_count = if variant.contains("--") { 11 } else { 120 };
        for count in [5, max_count] {
            let text = generate_text_lesson(&format!("{variant} --seed {seed} --count {count}"));
            hash = text.bytes().fold(hash, update_hash);
        }
    }
    assert_eq!(hash, 1_594_027_574_323_883_914);
}

#[test]
fn count_defaults_to_12_or_all_available_questions() {
    for (variant, count) in [("rook --from a1 --to h8", 11), ("rook", 12), ("mate --with KR", 12)] {
        let text = generate_text_lesson(variant);
        assert_eq!(text.lines().count(), count);
        assert_eq!(text, generate_text_lesson(&format!("{variant} --count {count}")));
        assert!(
            generate_worksheet(variant).contains(&format!(" --count {count} &gt; lesson.html<"))
        );
    }
}

/// A piece's role letter and its X and Y coordinates.
type Piece = (u8, i32, i32);

/// Returns whether `first_pieces` equals `second_pieces` up to rotation, reflection and
/// translation.
fn is_congruent(first_pieces: &[Piece], second_pieces: &[Piece]) -> bool {
    let mut image = first_pieces.to_vec();
    let second_pieces = second_pieces.iter().copied().sorted().collect_vec();
    (0..8).any(|index| {
        // Steps 0 and 4 are reflections, and the others are rotations by 90 degrees.
        let sign = if index % 4 == 0 { 1 } else { -1 };
        image = image.iter().map(|&(letter, x, y)| (letter, sign * y, x)).sorted().collect();
        let dx = second_pieces[0].1 - image[0].1;
        let dy = second_pieces[0].2 - image[0].2;
        image
            .iter()
            .map(|&(letter, x, y)| (letter, x + dx, y + dy))
            .eq(second_pieces.iter().copied())
    })
}

/// Returns the pieces of each question's answer in a `mate` or `forks` lesson.
fn generate_positions(puzzle: &str, options: &str) -> Vec<Vec<Piece>> {
    let text = generate_text_lesson(&format!("{puzzle} {options}"));
    if puzzle == "forks" {
        let to_piece = |&(x, y): &(u32, u32)| (b'Q', x as i32, y as i32);
        let cases = parse_cases(&text);
        return cases.iter().map(|(_, queens)| queens.iter().map(to_piece).collect()).collect();
    }
    let parse_piece = |token: &str| {
        let bytes = token.as_bytes();
        (bytes[0], bytes[1].into(), bytes[2].into())
    };
    text.lines().map(|mate| format!("k{mate}").split(' ').map(parse_piece).collect()).collect()
}

#[test]
fn lesson_has_no_congruent_positions() {
    let l_shaped_queens = [(b'Q', 0, 0), (b'Q', 1, 0), (b'Q', 1, 2)];
    assert!(is_congruent(&l_shaped_queens, &[(b'Q', 5, 5), (b'Q', 5, 6), (b'Q', 7, 6)]));
    assert!(is_congruent(&l_shaped_queens, &[(b'Q', 5, 5), (b'Q', 5, 6), (b'Q', 3, 6)]));
    for (puzzle, seed) in ["mate", "forks"].into_iter().cartesian_product(0..500) {
        let count = if seed % 25 == 24 { 120 } else { 12 };
        let positions = generate_positions(puzzle, &format!("--seed {seed} --count {count}"));
        let congruent_pair = positions
            .iter()
            .array_combinations()
            .find(|[first, second]| is_congruent(first, second));
        assert_eq!((positions.len(), congruent_pair), (count, None), "{puzzle} --seed {seed}");
    }
}

#[test]
fn rook_lesson_has_no_duplicate_question() {
    for seed in 0..500 {
        let text = generate_text_lesson(&format!("rook --seed {seed}"));
        assert!(text.lines().map(parse_route_question).all_unique(), "seed {seed}");
    }
}

#[test]
fn every_page_shows_command_that_reproduces_lesson() {
    for arguments in
        ["mate --with nbk --count 13", "rook --to c3 --seed 7 --count 13", "forks --count 13"]
    {
        let html = generate_worksheet(arguments);
        let footers = html.split("<small>chesstab-check lesson ").skip(1);
        let footers = footers.map(|rest| rest.split_once('<').unwrap().0).collect_vec();
        assert!(footers.len() == 4 && footers.iter().all_equal() && footers[0].contains("--seed"));
        let footer_arguments = footers[0].strip_suffix(" &gt; lesson.html").unwrap();
        assert!(generate_worksheet(footer_arguments) == html, "{arguments}");
    }
}

#[test]
fn position_command_accepts_answer_key_captions() {
    let html = generate_worksheet("mate --count 50");
    let answer_key = html.split_once("answer key").unwrap().1;
    let mut captions =
        answer_key.split(r#"y="-8""#).skip(1).map(|rest| rest.split(['>', '<']).nth(1).unwrap());
    let verdicts = run_check(".".as_ref(), "position", captions.join("\n")).expect_success();
    assert_eq!(verdicts, "checkmate: the king is in check and has no move\n".repeat(50));
}

#[test]
fn rook_worksheet_states_rules_and_answer_format() {
    let html = generate_worksheet("rook");
    assert!(html.contains("the start counts as landed on") && html.contains("Write 1, 2, 3"));
}

#[test]
fn variant_options_restrict_questions() {
    assert!(generate_text_lesson("mate --with KRN").lines().all(|mate| parse_army(mate) == "KR"));
    assert!(generate_text_lesson("rook --from h8").lines().all(|route| route.starts_with("h8")));
    let routes = generate_text_lesson("rook --to a1");
    assert!(routes.lines().map(|route| &route[..2]).unique().count() > 5);
    let routes = generate_text_lesson("rook --from c3 --to c7 --count 11");
    assert!(routes.lines().all(|route| route.starts_with("c3") && route.ends_with("c7")));
}

#[test]
fn rejects_invalid_arguments() {
    for (arguments, expected_message) in [
        ("mate --with KR --count 29", "invalid --count 29: this variant has only 28 questions"),
        ("mate --with QR", "0 questions"),
        ("rook --from c3 --to c7 --count 12", "only 11 questions"),
        ("rook --from c3 --to c3", "must differ"),
        ("forks --count 121", "from 1 to 120"),
        ("forks --count 0", "from 1 to 120"),
        ("forks --with KR", "not an option of forks"),
        ("mate --format svg", "expected one of worksheet|text"),
        ("mate e8", "unexpected argument"),
    ] {
        let output = run_lesson(arguments);
        output.assert_stderr_line(3, expected_message);
        assert_eq!(output.stdout, "");
    }
}
