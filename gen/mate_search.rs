//! The exhaustive mate search.

use crate::chess::{Army, Bitboard, Piece, Position, Role, Square};
use itertools::Itertools;

/// The mates of one king square that use the same army and are all single or all double checks.
pub struct Family {
    /// The exact army of each mate. No proper subset of it can mate.
    pub army: Army,
    pub is_double_check: bool,
    pub mates: Vec<Position>,
}

/// Returns every mate of `king` that is smallest for some army, single checks first.
///
/// Armies are searched in ascending size, each exhaustively unless one of its subsets mates. This
/// proves every minimum, and every `impossible` answer.
pub fn search_mates(king: Square) -> Vec<Family> {
    let mut families: Vec<Family> = Vec::new();
    for army in Army::all().sorted_by_key(|army| army.size()) {
        if families.iter().any(|family| army.includes(family.army)) {
            continue;
        }
        let mut mates = Vec::new();
        collect_mates(Position::new(king), army, [Bitboard::EMPTY; 5], &mut mates);
        // Sort by total distance to `king`, because compact mates are the most readable.
        mates.sort_by_cached_key(|mate| sum_king_distances(king, mate));
        let (double_checks, single_checks) =
            mates.into_iter().partition(|mate| mate.checkers().count() > 1);
        families.push(Family { army, is_double_check: false, mates: single_checks });
        families.push(Family { army, is_double_check: true, mates: double_checks });
        families.retain(|family| !family.mates.is_empty());
    }
    families.sort_by_key(|family| family.is_double_check);
    families
}

/// Returns the indices of the `families` that contain the smallest mates for `army`.
pub fn find_smallest_families(army: Army, families: &[Family]) -> Vec<usize> {
    let subset_indices = families.iter().positions(|family| army.includes(family.army));
    subset_indices.min_set_by_key(|&index| families[index].army.size())
}

/// Appends to `mates` each mate that adds pieces of `unplaced_army` to `position`.
/// `excluded_squares` contains, for each role, the squares that earlier branches have already
/// searched.
///
/// Adding a piece never extends another piece's rays, so a safe square of `position` must be
/// attacked by an unplaced piece. Branching only on that piece therefore keeps the search
/// exhaustive.
fn collect_mates(
    position: Position,
    unplaced_army: Army,
    mut excluded_squares: [Bitboard; 5],
    mates: &mut Vec<Position>,
) {
    let Some(target) = position.safe_squares().first() else {
        return mates.push(position);
    };
    for role in Role::ALL {
        let Some(remaining_army) = unplaced_army.without(role) else { continue };
        // Attacks are symmetric: the origins from which a role attacks `target` are its attack set
        // at `target`.
        let candidate_squares =
            position.attacks(Piece { role, square: target }) - excluded_squares[role as usize];
        for square in candidate_squares.squares() {
            // This branch finds every mate with this piece, so later branches exclude it.
            excluded_squares[role as usize] |= square.into();
            if let Ok(next_position) = position.with(Piece { role, square }) {
                collect_mates(next_position, remaining_army, excluded_squares, mates);
            }
        }
    }
}

/// Returns the sum of the Manhattan distances from `king` to the pieces of `mate`.
fn sum_king_distances(king: Square, mate: &Position) -> u8 {
    mate.pieces().map(|piece| king.manhattan_distance(piece.square)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mates_are_unique_and_use_their_entire_army() {
        for family in search_mates(Square::B1) {
            assert!(family.mates.iter().map(|mate| mate.pieces().collect_vec()).all_unique());
            for mate in &family.mates {
                itertools::assert_equal(mate.pieces().map(|piece| piece.role), family.army.roles());
            }
        }
    }

    #[test]
    fn symmetric_squares_have_equal_mate_counts() {
        let count_mates = |king| {
            search_mates(king).iter().map(|family| (family.army, family.mates.len())).collect_vec()
        };
        assert_eq!(count_mates(Square::C2), count_mates(Square::G6));
    }
}
