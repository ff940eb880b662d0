//! Tests of the mate tables against the oracle and against independently computed counts.

use crate::oracle;
use crate::oracle::mate::{classify_position, count_checkers, count_mates, is_within_army};
use crate::support;
use chesstab::{Army, Square, mate};
use itertools::Itertools;
use std::collections::HashMap;

fn count_table_mates(king: &str, army: &str) -> usize {
    mate::all(king.parse().unwrap(), army.parse().unwrap()).len()
}

#[test]
fn contest_answer_is_two_piece_mate_on_every_square() {
    let kings = oracle::list_squares();
    let output =
        support::run_chesstab("mate", kings.iter().map(|king| format!("K{king}\n")).join(""))
            .expect_success();
    assert_eq!(output.lines().count(), 3 * 64);
    for (king, (piece_count, first_piece, second_piece)) in
        kings.iter().zip(output.lines().tuples())
    {
        let position = format!("{king} {first_piece} {second_piece}");
        assert_eq!((piece_count, classify_position(&position)), ("2", "checkmate"), "{position}");
        assert!(is_within_army(&position, "KQRRBBNN"), "{position}");
    }
}

#[test]
fn no_mate_has_only_one_piece() {
    for (king, piece) in oracle::list_squares().iter().cartesian_product(["K", "Q", "R", "B", "N"])
    {
        assert_eq!(count_mates(king, piece), 0, "{king} {piece}");
    }
}

#[test]
fn all_yields_unique_mates_within_army_with_single_checks_first() {
    let mut is_double_check_by_mate = HashMap::new();
    for (king, army) in Square::ALL.into_iter().cartesian_product(Army::all()) {
        let mates = mate::all(king, army).collect_vec();
        assert_eq!(mates.len(), mate::all(king, army).len());
        assert!(mates.iter().map(|mate| mate.pieces().iter().sorted().collect_vec()).all_unique());
        assert!(mates.iter().map(|mate| mate.pieces().len()).all_equal());
        let king = king.to_string();
        let army = army.to_string();
        let double_check_flags = mates.iter().map(|&mate| {
            let position = mate.to_string();
            assert!(position.starts_with(&king) && is_within_army(&position, &army), "{position}");
            *is_double_check_by_mate.entry(mate).or_insert_with(|| {
                assert_eq!(classify_position(&position), "checkmate", "{position}");
                count_checkers(&position) > 1
            })
        });
        assert!(double_check_flags.is_sorted(), "{king} {army}");
    }
    assert!(is_double_check_by_mate.len() > 100_000);
}

#[test]
fn matches_brute_force_for_two_and_three_piece_armies() {
    let list_subsets = |army: &str, size| {
        army.chars().combinations(size).map(String::from_iter).unique().collect_vec()
    };
    for king in ["h8", "a6", "g2", "e4"] {
        for army in [list_subsets("KQRRBBNN", 2), list_subsets("KQRRBBNN", 3)].concat() {
            let counts_by_size = (1..=army.len()).map(|size| {
                (
                    size,
                    list_subsets(&army, size)
                        .iter()
                        .map(|subset| count_mates(king, subset))
                        .sum::<usize>(),
                )
            });
            let expected = counts_by_size.into_iter().find(|&(_, count)| count > 0);
            let mates = mate::all(king.parse().unwrap(), army.parse().unwrap());
            let actual = mates.peek().map(|first_mate| (first_mate.pieces().len(), mates.len()));
            assert_eq!(actual, expected, "{king} {army}");
        }
    }
}

#[test]
fn mate_counts_match_reference_values() {
    let count_mates_on_all_squares = |army| {
        oracle::list_squares().iter().map(|king| count_table_mates(king, army)).sum::<usize>()
    };
    assert_eq!(["a1", "b1", "e8"].map(|king| count_table_mates(king, "KQRRBBNN")), [409, 139, 144]);
    assert_eq!(count_mates_on_all_squares("KQRRBBNN"), 5196);
    assert_eq!(
        ["KR", "KQ", "KBN", "KBB", "KNN"].map(count_mates_on_all_squares),
        [216, 364, 464, 1552, 120]
    );
    assert_eq!(count_table_mates("b2", "KBBNN"), 1716);
    let queries = Square::ALL.into_iter().cartesian_product(Army::all());
    let piece_counts =
        queries.filter_map(|(king, army)| Some(mate::all(king, army).next()?.pieces().len()));
    assert_eq!(piece_counts.max(), Some(5));
}

#[test]
fn two_piece_mates_on_interior_squares_use_queen_and_rook() {
    for king in oracle::list_squares().iter().filter(|king| !king.contains(['a', 'h', '1', '8'])) {
        let mates =
            mate::all(king.parse().unwrap(), Army::FULL).map(|mate| mate.to_string()).collect_vec();
        assert_eq!(mates.len(), 4);
        assert!(mates.iter().all(|mate| is_within_army(mate, "QR")));
    }
    assert!(mate::all(Square::E4, Army::FULL).any(|mate| mate.to_string() == "e4 Qe5 Re3"));
}

#[test]
fn len_decreases_as_iterator_advances() {
    let mut mates = mate::all(Square::A1, Army::FULL);
    for remaining_count in (0..409).rev() {
        assert!(mates.next().is_some());
        assert_eq!(mates.len(), remaining_count);
    }
    assert_eq!(mates.next(), None);
}
