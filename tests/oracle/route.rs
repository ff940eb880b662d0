//! Validates a rook's route in its text format.

/// Returns whether `route` leads from `from` to `to` in exactly `move_count` rook moves, with no
/// duplicate square.
pub fn is_valid_route(route: &str, from: &str, to: &str, move_count: usize) -> bool {
    let squares: Vec<&[u8]> = route.split(' ').map(str::as_bytes).collect();
    let mut distinct_squares = squares.clone();
    distinct_squares.sort_unstable();
    distinct_squares.dedup();
    squares.iter().all(|square| matches!(square, [b'a'..=b'h', b'1'..=b'8']))
        && (squares.len(), distinct_squares.len()) == (move_count + 1, move_count + 1)
        && (squares[0], squares[move_count]) == (from.as_bytes(), to.as_bytes())
        && squares.windows(2).all(|pair| pair[0][0] == pair[1][0] || pair[0][1] == pair[1][1])
}
