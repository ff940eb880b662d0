//! Tests of the library's value types: parsing, conversions and formatting.

use crate::oracle;
use crate::support::random::Random;
use chesstab::chess::{
    Bitboard, Illegal, ParseFenError, ParsePositionError, ParseRoleError, Point, Position, Status,
};
use chesstab::{Army, Piece, Role, Square, Square::*, mate, rook};
use itertools::Itertools;
use std::collections::BTreeSet;

/// Returns a random legal position, with a density from empty to almost full.
fn generate_position(random: &mut Random) -> Position {
    let mut position = Position::new(random.choose(&Square::ALL));
    for _ in 0..random.choose(&[0, 1, 3, 10, 60, 400]) {
        let piece = Piece { role: random.choose(&Role::ALL), square: random.choose(&Square::ALL) };
        position = position.with(piece).unwrap_or(position);
    }
    position
}

#[test]
fn random_positions_round_trip_through_fen_and_display() {
    let mut random = Random(1);
    for _ in 0..3000 {
        let position = generate_position(&mut random);
        let fen = position.fen().to_string();
        let truncated_fen = fen.split(' ').take(1 + random.next_below(6)).join(" ");
        assert_eq!(Position::from_fen(&truncated_fen), Ok(position), "{truncated_fen}");
        assert_eq!((fen.parse(), position.to_string().parse()), (Ok(position), Ok(position)));
    }
}

#[test]
fn mate_converts_to_checkmate_position() {
    let position = Position::from(mate::smallest(E8));
    assert_eq!((position.king(), position.status()), (E8, Status::Checkmate));
    assert_eq!(position.to_string(), "e8 Ke6 Qe7");
    assert_eq!(position.fen().to_string(), "4k3/4Q3/4K3/8/8/8/8/8 b - - 0 1");
    for king in Square::ALL {
        assert_eq!(Some(mate::smallest(king)), mate::all(king, Army::FULL).next());
    }
}

#[test]
fn from_fen_rejects_invalid_fen_with_cause() {
    for (fen, expected_message) in [
        ("", "eight ranks"),
        ("k7/8/8/8/8/8/8", "eight ranks"),
        ("k7/8/8/8/8/8/8/8/8", "eight ranks"),
        ("k7/8/8/8/8/8/7/8", "rank 2 does not have eight"),
        ("k8/8/8/8/8/8/8/8", "rank 8 does not have eight"),
        ("k7R/8/8/8/8/8/8/8", "rank 8 does not have eight"),
        ("k7/8/8/8/8/8/8/9", "'9' is not a piece"),
        ("k7/8/8/8/8/8/1P6/8", "a pawn stands on b2"),
        ("k7/p7/8/8/8/8/8/8", "a pawn stands on a7"),
        ("kr6/8/8/8/8/8/8/8", "a black piece stands on b8"),
        ("k1k5/8/8/8/8/8/8/8", "a black piece stands on c8"),
        ("K7/8/8/8/8/8/8/8", "no black king"),
        ("k7/8/8/8/8/8/8/8 w - - 0 1", "White is to move"),
        ("k7/8/8/8/8/8/8/8 x", "field 2"),
        ("k7/8/8/8/8/8/8/8 b x", "field 3"),
        ("k7/8/8/8/8/8/8/8 b - e3", "field 4"),
        ("k7/8/8/8/8/8/8/8 b - - x", "field 5"),
        ("k7/8/8/8/8/8/8/8 b - - 0 -1", "field 6"),
        ("k7/8/8/8/8/8/8/8 b - - 0 1 1", "field 7"),
        ("kK6/8/8/8/8/8/8/8", "the kings on a8 and b8 touch"),
    ] {
        let message = Position::from_fen(fen).unwrap_err().to_string();
        assert!(message.contains(expected_message), "{fen}: {message}");
    }
    assert_eq!(Position::from_fen("k7/8/8/8/8/8/8/8 b KQkq - 12 40"), Ok(Position::new(A8)));
}

#[test]
fn position_parsing_ignores_case_and_rejects_invalid_lists() {
    let parse_position = |line: &str| line.parse::<Position>().map(|position| position.to_string());
    for line in ["e8 Qe7 Ke6", "Ke8 Ke6 Qe7", "ke8 qe7 ke6", " KE8\tQE7 KE6 ", "Ke8 qe7 Ke6"] {
        assert_eq!(parse_position(line).unwrap(), "e8 Ke6 Qe7", "{line}");
    }
    assert_eq!(parse_position("Ke6 qe7 ke8"), Err(ParsePositionError::UnclearKing));
    assert_eq!(parse_position(""), Err(ParsePositionError::King));
    assert_eq!(parse_position("e8 e7"), Err(ParsePositionError::Piece));
    assert_eq!(parse_position("8/8"), Err(ParsePositionError::Fen(ParseFenError::RankCount)));
    assert_eq!(
        parse_position("e8 Qa1 Ra1 Ke7"),
        Err(ParsePositionError::Illegal(Illegal::SharedSquare(A1)))
    );
}

#[test]
fn escapes_include_captures() {
    let position: Position = "e8 Rd7 Ba4 Nf7".parse().unwrap();
    assert_eq!(position.escapes(), Bitboard::from_iter([F8]));
    let position: Position = "a1 Rb2".parse().unwrap();
    assert_eq!(position.escapes(), Bitboard::from_iter([B2]));
}

#[test]
fn bitboard_supports_set_operations_and_u64_conversion() {
    let low_bitboard = Bitboard::from(0b0111);
    let high_bitboard = Bitboard::from_iter([B1, C1, C1, H8]);
    assert_eq!(u64::from(high_bitboard), 1 << 63 | 0b0110);
    assert_eq!(u64::from(low_bitboard | high_bitboard), 1 << 63 | 0b0111);
    assert_eq!(
        [low_bitboard & high_bitboard, low_bitboard - high_bitboard, !low_bitboard].map(u64::from),
        [0b0110, 1, u64::MAX - 7]
    );
    assert_eq!(high_bitboard.into_iter().collect_vec(), [B1, C1, H8]);
    assert_eq!((high_bitboard.len(), high_bitboard.into_iter().len()), (3, 3));
}

#[test]
fn bitboard_operators_match_btree_set() {
    let mut random = Random(3);
    let mut generate_set = || BTreeSet::from_iter((0..30).map(|_| random.choose(&Square::ALL)));
    for _ in 0..100 {
        let left_set = generate_set();
        let right_set = generate_set();
        let left = Bitboard::from_iter(left_set.clone());
        let right = Bitboard::from_iter(right_set.clone());
        let expected = [
            &left_set | &right_set,
            &left_set & &right_set,
            &left_set ^ &right_set,
            &left_set - &right_set,
        ];
        let operator_results = [left | right, left & right, left ^ right, left - right];
        assert_eq!(operator_results.map(BTreeSet::from_iter), expected);

        let mut assignment_results = [left; 4];
        assignment_results[0] |= right;
        assignment_results[1] &= right;
        assignment_results[2] ^= right;
        assignment_results[3] -= right;
        assert_eq!(assignment_results, operator_results);
    }
}

#[test]
fn bitboard_from_square_sets_one_bit() {
    for (index, square) in Square::ALL.into_iter().enumerate() {
        assert_eq!(u64::from(Bitboard::from(square)), 1 << index);
    }
}

/// A second `From` impl for an integer type, or an operator impl for a second right-hand type,
/// would make these expressions ambiguous in dependent crates.
#[test]
fn bitboard_operands_need_no_type_annotations() {
    let bitboard = Bitboard::from(1 << 63) | 0b11.into();
    assert_eq!(bitboard - [A1].into_iter().collect(), Bitboard::from_iter([B1, H8]));
    assert_eq!(bitboard & Default::default(), Bitboard::EMPTY);
}

#[test]
fn role_round_trips_through_its_letter_in_either_case() {
    for (role, letter) in Role::ALL.into_iter().zip_eq(["K", "Q", "R", "B", "N"]) {
        assert_eq!(role.to_string(), letter);
        assert_eq!(letter.parse(), Ok(role));
        assert_eq!(letter.to_lowercase().parse(), Ok(role));
    }
    assert_eq!(format!("{:*^3}", Role::Queen), "*Q*");
}

#[test]
fn role_parsing_requires_exactly_one_role_letter() {
    // U+212A is the Kelvin sign, whose Unicode lowercase is `k`.
    for text in ["", "P", "KK", " K", "Ke8", "knight", "\u{212a}"] {
        assert_eq!(text.parse::<Role>(), Err(ParseRoleError), "{text:?}");
    }
}

#[test]
fn check_checkmate_and_stalemate_predicates_match_oracle() {
    let mut random = Random(4);
    let mut seen_statuses = BTreeSet::new();
    for _ in 0..3000 {
        let position = generate_position(&mut random);
        let status = oracle::mate::classify_position(&position.to_string());
        assert_eq!(position.is_check(), matches!(status, "check" | "checkmate"), "{position}");
        assert_eq!(position.is_checkmate(), status == "checkmate", "{position}");
        assert_eq!(position.is_stalemate(), status == "stalemate", "{position}");
        seen_statuses.insert(status);
    }
    assert_eq!(seen_statuses, ["check", "checkmate", "free", "stalemate"].into());
}

#[test]
fn manhattan_distance_sums_file_and_rank_distances() {
    assert_eq!([A1.manhattan_distance(H8), C2.manhattan_distance(B5)], [14, 4]);
}

#[test]
fn army_parsing_ignores_order_case_and_separators() {
    assert_eq!("n, r;K n".parse::<Army>().unwrap().to_string(), "KRNN");
}

#[test]
fn army_all_yields_108_armies_in_index_order() {
    assert_eq!((Army::FULL.size(), Army::all().count()), (8, 108));
    assert!(Army::all().map(Army::index).eq(0..Army::COUNT));
}

#[test]
fn square_and_piece_display_respects_width_and_alignment() {
    let piece: Piece = "Qe7".parse().unwrap();
    assert_eq!(format!("{E8:4}|{E8:>4}|{piece:*^5}|{piece:1}"), "e8  |  e8|*Qe7*|Qe7");
}

#[test]
fn debug_output_uses_chess_notation() {
    assert_eq!(format!("{:?}", mate::smallest(E8)), "Mate(e8 Ke6 Qe7)");
    assert_eq!(format!("{:?}", Position::from(mate::smallest(E8))), "Position(e8 Ke6 Qe7)");
    assert_eq!(format!("{:?}", rook::route(2).unwrap()), "Route(a1 h1 h8)");
    assert_eq!(format!("{:?}", ["nbk".parse().unwrap(), Army::EMPTY]), "[Army(KBN), Army()]");
}

#[test]
fn piece_at_returns_white_piece_on_each_square() {
    let position: Position = "e8 Ka1 Qe7 Rh8 Bc4 Ng6".parse().unwrap();
    let pieces = Square::ALL.into_iter().filter_map(|square| position.piece_at(square));
    assert_eq!(pieces.map(|piece| piece.to_string()).join(" "), "Ka1 Bc4 Ng6 Qe7 Rh8");
}

#[test]
fn mate_army_consists_of_its_pieces() {
    assert_eq!(mate::smallest(E8).army().to_string(), "KQ");
}

#[test]
fn point_converts_to_square_only_within_8x8_board() {
    for (x, y) in [0, 1, 2, 8, 9, 257, u32::MAX].into_iter().cartesian_product([0, 1, 7, 8, 9, 257])
    {
        let is_on_board = (1..=8).contains(&x) && (1..=8).contains(&y);
        let expected = is_on_board.then(|| format!("{}{y}", char::from(b'a' + x as u8 - 1)));
        assert_eq!(
            Square::try_from(Point::new(x, y)).ok().map(|square| square.to_string()),
            expected
        );
    }
}

#[test]
fn attacks_match_oracle_with_random_blockers() {
    let mut random = Random(2);
    for _ in 0..3000 {
        let role = random.choose(&Role::ALL);
        let from = random.choose(&Square::ALL);
        let blockers = (0..random.choose(&[0, 3, 12, 60])).map(|_| random.choose(&Square::ALL));
        let blockers = blockers.collect_vec();
        let blocker_names = blockers.iter().join(" ");
        let expected =
            oracle::mate::list_attacked_squares(&format!("{role}{from}"), &blocker_names);
        let actual = role.attacks(from, Bitboard::from_iter(blockers));
        assert_eq!(
            actual.squares().join(" "),
            expected,
            "{role:?} {from} with blockers {blocker_names}"
        );
    }
}
