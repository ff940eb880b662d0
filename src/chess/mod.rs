//! Chess rules: squares, pieces, attacks, positions, FEN, and the validity of mates and routes.
//!
//! The build script compiles this module too, so it imports no other module of the crate.

mod army;
pub(crate) mod attacks;
mod bitboard;
pub(crate) mod fen;
pub(crate) mod notation;
mod piece;
mod point;
pub(crate) mod position;
mod square;
mod symmetry;
mod trail;

pub use army::{Army, ParseArmyError};
pub use bitboard::{Bitboard, Squares};
pub use fen::ParseFenError;
pub use notation::ParsePositionError;
pub use piece::{ParsePieceError, ParseRoleError, Piece, Role};
pub use point::{OffChessboard, Point};
pub use position::{Escape, Illegal, Position, Status};
pub use square::{ParseSquareError, Square};
#[doc(hidden)]
pub use symmetry::Symmetry;
pub use trail::{BadMove, Trail};
