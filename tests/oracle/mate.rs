//! Classifies a position by simulating each of Black's moves.

/// The 0-based file and rank of a square.
type Coordinates = (i32, i32);
/// A white piece's role letter and coordinates.
type WhitePiece = (u8, Coordinates);

fn parse_square(name: &[u8]) -> Coordinates {
    assert!(matches!(name, [b'a'..=b'h', b'1'..=b'8']), "invalid square {name:?}");
    (i32::from(name[0] - b'a'), i32::from(name[1] - b'1'))
}

fn is_attacking((letter, from): WhitePiece, target: Coordinates, pieces: &[WhitePiece]) -> bool {
    let dx = target.0 - from.0;
    let dy = target.1 - from.1;
    let distance = dx.abs().max(dy.abs());
    let is_orthogonal = dx == 0 || dy == 0;
    let is_diagonal = dx.abs() == dy.abs();
    let is_path_clear = || {
        let get_path_square = |step| (from.0 + step * dx.signum(), from.1 + step * dy.signum());
        (1..distance).all(|step| pieces.iter().all(|piece| piece.1 != get_path_square(step)))
    };
    match letter {
        b'K' => distance == 1,
        b'N' => dx * dx + dy * dy == 5,
        b'R' => is_orthogonal && is_path_clear(),
        b'B' => is_diagonal && is_path_clear(),
        b'Q' => (is_orthogonal || is_diagonal) && is_path_clear(),
        _ => panic!("invalid role letter {letter}"),
    }
}

/// Returns the number of `pieces` that attack a king on `king`, after it captures any piece there.
fn count_attackers(king: Coordinates, pieces: &[WhitePiece]) -> usize {
    pieces.iter().filter(|&&piece| piece.1 != king && is_attacking(piece, king, pieces)).count()
}

fn classify_pieces(king: Coordinates, pieces: &[WhitePiece]) -> &'static str {
    let has_shared_square = (0..pieces.len()).any(|index| {
        pieces[index].1 == king || pieces[..index].iter().any(|other| other.1 == pieces[index].1)
    });
    let white_kings = || pieces.iter().filter(|piece| piece.0 == b'K');
    if has_shared_square
        || white_kings().count() > 1
        || white_kings().any(|&piece| is_attacking(piece, king, pieces))
    {
        return "illegal";
    }
    let mut destinations =
        (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (king.0 + dx, king.1 + dy)));
    let is_on_board = |to: Coordinates| (0..8).contains(&to.0) && (0..8).contains(&to.1);
    let can_move =
        destinations.any(|to| to != king && is_on_board(to) && count_attackers(to, pieces) == 0);
    match (count_attackers(king, pieces) > 0, can_move) {
        (true, false) => "checkmate",
        (false, false) => "stalemate",
        (true, true) => "check",
        (false, true) => "free",
    }
}

fn parse_position(position: &str) -> (Coordinates, Vec<WhitePiece>) {
    let mut tokens = position.split_whitespace().map(str::as_bytes);
    let king = parse_square(tokens.next().unwrap());
    (king, tokens.map(|token| (token[0], parse_square(&token[1..]))).collect())
}

/// Classifies a `position` such as `e8 Qe7 Ng6` as `checkmate`, `stalemate`, `check`, `free` or
/// `illegal`.
pub fn classify_position(position: &str) -> &'static str {
    let (king, pieces) = parse_position(position);
    classify_pieces(king, &pieces)
}

/// Returns the squares that a `piece` such as `Qe7` attacks. Both `blockers` and the result are
/// space-separated square names.
pub fn list_attacked_squares(piece: &str, blockers: &str) -> String {
    let attacker = (piece.as_bytes()[0], parse_square(&piece.as_bytes()[1..]));
    let pieces = Vec::from_iter(
        blockers.split_whitespace().map(|name| (b'N', parse_square(name.as_bytes()))),
    );
    let mut squares = super::list_squares();
    squares.retain(|name| {
        *name != piece[1..] && is_attacking(attacker, parse_square(name.as_bytes()), &pieces)
    });
    squares.join(" ")
}

/// Returns the number of pieces that give check in `position`.
pub fn count_checkers(position: &str) -> usize {
    let (king, pieces) = parse_position(position);
    count_attackers(king, &pieces)
}

/// Returns whether `position` has exactly one checker, and that piece can retract a move to a
/// square from which it gives no check.
pub fn has_last_move(position: &str) -> bool {
    let (king, pieces) = parse_position(position);
    let Some(checker_index) = pieces.iter().position(|&piece| is_attacking(piece, king, &pieces))
    else {
        return false;
    };
    let is_valid_origin = |origin: Coordinates| {
        let mut previous_pieces = pieces.clone();
        previous_pieces[checker_index].1 = origin;
        let blockers = [&previous_pieces[..], &[(b'K', king)]].concat();
        origin != king
            && pieces.iter().all(|piece| piece.1 != origin)
            && is_attacking(previous_pieces[checker_index], pieces[checker_index].1, &blockers)
            && !is_attacking(previous_pieces[checker_index], king, &previous_pieces)
    };
    count_attackers(king, &pieces) == 1
        && (0..64).map(|index| (index / 8, index % 8)).any(is_valid_origin)
}

/// Returns whether `position` has two bishops on squares of the same colour.
pub fn has_same_colour_bishops(position: &str) -> bool {
    let bishops = parse_position(position).1.into_iter().filter(|piece| piece.0 == b'B');
    let colours = Vec::from_iter(bishops.map(|(_, square)| (square.0 + square.1) % 2));
    colours.len() == 2 && colours[0] == colours[1]
}

/// Returns whether the pieces of `position` are a subset of `army`.
pub fn is_within_army(position: &str, army: &str) -> bool {
    "KQRBN".chars().all(|letter| position.matches(letter).count() <= army.matches(letter).count())
}

/// Counts the mates of `king` that use exactly `army`, by enumerating every placement.
pub fn count_mates(king: &str, army: &str) -> usize {
    fn count_completions(
        king: Coordinates,
        unplaced_letters: &[u8],
        pieces: &mut Vec<WhitePiece>,
    ) -> usize {
        let Some((&letter, unplaced_letters)) = unplaced_letters.split_first() else {
            return usize::from(classify_pieces(king, pieces) == "checkmate");
        };
        let mut mate_count = 0;
        for square in (0..64).map(|index| (index / 8, index % 8)) {
            // Identical pieces are placed in ascending order, so that each permutation of them is
            // counted once.
            if pieces.iter().all(|piece| piece.0 != letter || piece.1 < square) {
                pieces.push((letter, square));
                mate_count += count_completions(king, unplaced_letters, pieces);
                pieces.pop();
            }
        }
        mate_count
    }
    count_completions(parse_square(king.as_bytes()), army.as_bytes(), &mut Vec::new())
}
