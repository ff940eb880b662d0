//! Parses mate and rook queries, for both the commands and the checker.

use crate::chess::{Square, notation};
use crate::{Error, rook, rook::Route, text::Token};

/// Parses the black king's square from `Ke8` or `e8`, case-insensitively.
pub fn parse_king(token: Token) -> Result<Square, Error> {
    notation::parse_king(token.text).map_err(|cause| token.to_error(cause))
}

/// Parses `token` as a move count, and returns the route of that length from `from` to `to`.
pub fn parse_route(token: Token, from: Square, to: Square) -> Result<Route, Error> {
    let move_count = token.parse_number()?.try_into().unwrap_or(usize::MAX);
    rook::route_between(from, to, move_count).map_err(|cause| token.to_error(cause))
}
