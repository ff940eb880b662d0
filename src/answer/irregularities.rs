//! Detects irregularities: properties of a mate that the puzzle allows but standard chess excludes
//! or rarely produces.

use crate::chess::{Piece, Position, Role};
use crate::mate::Mate;

/// The irregularities of one mate.
///
/// The derived ordering is lexicographic, so the fields are declared from most to least severe, and
/// an ordinary mate, which has none, is the minimum.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Irregularities {
    pub has_same_colour_bishops: bool,
    pub lacks_white_king: bool,
    /// Whether no move of a single piece can have given the check, so that the position may be
    /// unreachable in a game.
    pub lacks_last_move: bool,
}

impl Irregularities {
    pub fn from_mate(mate: &Mate) -> Self {
        let filter_by_role = |role| mate.pieces().iter().filter(move |piece| piece.role == role);
        let mut bishop_colours = filter_by_role(Role::Bishop)
            .map(|bishop| (bishop.square.file() + bishop.square.rank()) % 2);
        let first_colour = bishop_colours.next();
        Self {
            has_same_colour_bishops: first_colour.is_some()
                && bishop_colours.next() == first_colour,
            lacks_white_king: filter_by_role(Role::King).next().is_none(),
            lacks_last_move: !has_last_move(&Position::from(*mate)),
        }
    }

    pub fn is_ordinary(self) -> bool {
        self == Self::default()
    }
}

/// Returns whether `position` has exactly one checker, and that piece can have moved from a square
/// where it gave no check.
fn has_last_move(position: &Position) -> bool {
    let mut checkers = position.checkers();
    let Some(Piece { role, square }) = checkers.next() else { return false };
    if checkers.next().is_some() {
        return false;
    }
    let king = position.king();
    let other_squares =
        position.pieces().map(|piece| piece.square).filter(|&other_square| other_square != square);
    let blockers = other_squares.chain([king]).collect();
    let mut origins = (role.attacks(square, blockers) - blockers).into_iter();
    origins.any(|origin| !role.attacks(origin, blockers).contains(king))
}
