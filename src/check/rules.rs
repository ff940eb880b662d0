//! Checks one parsed answer against its puzzle's rules.

use super::output_parser::display_count;
use crate::chess::{Army, Bitboard, Illegal, Piece, Position, Square, Status, Trail};
use crate::diagram::{Diagram, DiagramKind};
use crate::{mate, text::pluralize};
use std::fmt::{self, Display};

/// A query and the answer that was parsed for it.
pub enum ParsedAnswer {
    /// `pieces` is `None` for the answer `impossible`.
    Mate { king: Square, army: Army, pieces: Option<Vec<Piece>> },
    /// `squares` is not empty.
    Route { from: Square, to: Square, squares: Vec<Square> },
    /// `actual` saturates at `u64::MAX`.
    ForkCount { expected: usize, actual: u64 },
}

/// The first rule that an answer violates.
pub struct Violation {
    pub reason: String,
    /// The squares to highlight in a diagram of the answer.
    highlights: Bitboard,
}

impl Violation {
    fn new(reason: impl Display, highlights: impl IntoIterator<Item = Square>) -> Self {
        Self { reason: reason.to_string(), highlights: highlights.into_iter().collect() }
    }
}

impl ParsedAnswer {
    /// Returns the first violated rule as an error.
    pub fn check_rules(&self) -> Result<(), Violation> {
        match *self {
            Self::Mate { king, army, ref pieces } => check_mate(king, army, pieces.as_deref()),
            Self::Route { from, to, ref squares } => check_route(from, to, squares),
            Self::ForkCount { expected, actual } => check_fork_count(expected, actual),
        }
    }

    /// Returns the answer's length with its unit, such as `2 pieces`.
    pub fn describe_length(&self) -> String {
        match self {
            Self::Mate { pieces: Some(pieces), .. } => pluralize(pieces.len(), "piece"),
            Self::Route { squares, .. } => pluralize(squares.len(), "square"),
            _ => pluralize(1, "token"),
        }
    }

    /// Returns a diagram of the answer with its violation highlighted, or `None` if the answer is
    /// correct or has no squares to draw.
    pub fn draw_violation(&self) -> Option<Diagram> {
        let diagram = match self {
            Self::Mate { king, pieces, .. } => {
                Diagram::from_position(String::new(), *king, pieces.as_deref()?)
            }
            Self::Route { squares, .. } => Diagram::from_route(squares, DiagramKind::Answer),
            Self::ForkCount { .. } => return None,
        };
        Some(diagram.with_highlights(self.check_rules().err()?.highlights))
    }
}

fn check_mate(king: Square, army: Army, pieces: Option<&[Piece]>) -> Result<(), Violation> {
    let min_piece_count = mate::all(king, army).peek().map(|mate| mate.pieces().len());
    let Some(pieces) = pieces else {
        return min_piece_count.map_or(Ok(()), |count| {
            Err(Violation::new(format_args!("there is a mate with {count} pieces of {army}"), []))
        });
    };
    let position = build_position(king, army, pieces)?;
    Err(match position.status() {
        Status::Checkmate => match min_piece_count.filter(|&count| count < pieces.len()) {
            Some(count) => Violation::new(format_args!("mate, but {count} pieces suffice"), []),
            None => return Ok(()),
        },
        Status::Check(escape) => {
            Violation::new(format_args!("the king {escape}"), position.escapes())
        }
        Status::Stalemate => Violation::new("stalemate: the king is not in check", [king]),
        Status::Free(_) => Violation::new("the king is not in check", [king]),
    })
}

/// Adds `pieces` in order, and fails at the first that `army` lacks or that is illegal.
fn build_position(king: Square, army: Army, pieces: &[Piece]) -> Result<Position, Violation> {
    let first_excess_piece = find_excess_piece(army, pieces.iter().copied());
    let mut position = Position::new(king);
    for (index, &piece) in pieces.iter().enumerate() {
        if let Some(excess_piece) =
            first_excess_piece.filter(|excess_piece| excess_piece.index == index)
        {
            return Err(Violation::new(excess_piece, [piece.square]));
        }
        position = position.with(piece).map_err(|cause| match cause {
            Illegal::TouchingKings(..) => Violation::new(cause, [king, piece.square]),
            _ => Violation::new(cause, [piece.square]),
        })?;
    }
    Ok(position)
}

/// A piece that exceeds the army's count for its role.
#[derive(Clone, Copy)]
pub struct ExcessPiece {
    army: Army,
    piece: Piece,
    /// The piece's 0-based index in the answer.
    index: usize,
}

impl Display for ExcessPiece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { army, piece, .. } = self;
        write!(f, "the set {army} has no {} left for {piece}", piece.role.name())
    }
}

/// Returns the first of `pieces` that exceeds the count of its role in `army`.
pub fn find_excess_piece(army: Army, pieces: impl Iterator<Item = Piece>) -> Option<ExcessPiece> {
    let mut remaining_army = army;
    for (index, piece) in pieces.enumerate() {
        match remaining_army.without(piece.role) {
            Some(smaller_army) => remaining_army = smaller_army,
            None => return Some(ExcessPiece { army, piece, index }),
        }
    }
    None
}

fn check_route(from: Square, to: Square, squares: &[Square]) -> Result<(), Violation> {
    let start = squares[0];
    if start != from {
        let reason = format_args!("the route starts on {start}, not {from}");
        return Err(Violation::new(reason, [start]));
    }
    let mut trail = Trail::new(from);
    for (move_number, &square) in squares.iter().enumerate().skip(1) {
        trail = trail.moved(square).map_err(|error| {
            Violation::new(format_args!("move {move_number} {error}"), [square])
        })?;
    }
    let end = trail.rook();
    if end == to {
        return Ok(());
    }
    let move_count_text = pluralize(squares.len() - 1, "move");
    Err(Violation::new(
        format_args!("after {move_count_text} the route ends on {end}, not {to}"),
        [end],
    ))
}

fn check_fork_count(expected: usize, actual: u64) -> Result<(), Violation> {
    if actual == expected as u64 {
        return Ok(());
    }
    let expected = pluralize(expected, "fork");
    Err(Violation::new(format_args!("expected {expected}, found {}", display_count(actual)), []))
}
