//! Positions, and the detection of check, checkmate and stalemate.

use super::{Bitboard, Piece, Role, Square};
use core::{error::Error, fmt, mem, ops::BitOr};

/// A lone black king and any white pieces, with Black to move.
///
/// ```
/// use chesstab::chess::{Position, Square, Status};
///
/// let position: Position = "e8 Qe7 Ng6".parse()?;
/// assert_eq!((position.king(), position.status()), (Square::E8, Status::Checkmate));
/// assert_eq!(position.fen().to_string(), "4k3/4Q3/6N1/8/8/8/8/8 b - - 0 1");
/// # Ok::<(), chesstab::chess::ParsePositionError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    king: Square,
    /// The squares of White's pieces, indexed by role.
    white_pieces: [Bitboard; 5],
    /// The union of `white_pieces`. It excludes the black king.
    occupied: Bitboard,
}

impl Position {
    /// Creates a position with the black king on `king` and no white pieces.
    #[must_use]
    pub const fn new(king: Square) -> Self {
        Self { king, white_pieces: [Bitboard::EMPTY; 5], occupied: Bitboard::EMPTY }
    }

    /// Returns the position with the white `piece` added.
    ///
    /// # Errors
    ///
    /// Returns [`Illegal`] if the square is occupied, or if `piece` is a second white king or a
    /// king adjacent to the black king.
    #[inline]
    pub fn with(self, piece: Piece) -> Result<Self, Illegal> {
        let Piece { role, square } = piece;
        if square == self.king || self.occupied.contains(square) {
            return Err(Illegal::SharedSquare(square));
        }
        if role == Role::King && !self.white_pieces[role as usize].is_empty() {
            return Err(Illegal::TwoWhiteKings);
        }
        if role == Role::King && self.attacks(piece).contains(self.king) {
            return Err(Illegal::TouchingKings(self.king, square));
        }
        Ok(self.with_unchecked(piece))
    }

    pub(crate) const fn with_unchecked(mut self, Piece { role, square }: Piece) -> Self {
        self.white_pieces[role as usize] = self.white_pieces[role as usize].with(square);
        self.occupied = self.occupied.with(square);
        self
    }

    /// Returns the black king's square.
    #[must_use]
    pub const fn king(&self) -> Square {
        self.king
    }

    /// Returns an iterator over White's pieces, ordered by role and then by square.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        Role::ALL.into_iter().flat_map(|role| {
            self.white_pieces[role as usize].squares().map(move |square| Piece { role, square })
        })
    }

    /// Returns the white piece on `square`, if any. For the black king, see [`Position::king`].
    ///
    /// ```
    /// use chesstab::chess::{Position, Role, Square};
    ///
    /// let position: Position = "e8 Qe7 Ng6".parse()?;
    /// assert_eq!(position.piece_at(Square::G6).map(|piece| piece.role), Some(Role::Knight));
    /// assert_eq!(position.piece_at(Square::E8), None);
    /// # Ok::<(), chesstab::chess::ParsePositionError>(())
    /// ```
    #[must_use]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let role = Role::ALL
            .into_iter()
            .find(|&role| self.white_pieces[role as usize].contains(square))?;
        Some(Piece { role, square })
    }

    /// Returns the squares that `piece` attacks. Only white pieces are blockers: a sliding piece
    /// attacks through the black king, which vacates its square when it moves.
    #[must_use]
    pub fn attacks(&self, piece: Piece) -> Bitboard {
        piece.role.attacks(piece.square, self.occupied)
    }

    /// Returns an iterator over the pieces that give check.
    pub fn checkers(&self) -> impl Iterator<Item = Piece> {
        self.pieces().filter(|&piece| self.attacks(piece).contains(self.king))
    }

    /// Returns the unattacked squares among the black king's own square and its neighbours. The
    /// set is empty exactly in checkmate.
    ///
    /// No piece attacks its own square, so the square of an adjacent undefended piece is safe.
    #[must_use]
    pub fn safe_squares(&self) -> Bitboard {
        let mut safe_squares = Role::King.attacks(self.king, Bitboard::EMPTY).with(self.king);
        for role in Role::ALL {
            for square in self.white_pieces[role as usize] {
                safe_squares -= self.attacks(Piece { role, square });
            }
        }
        safe_squares
    }

    /// Returns the destination squares of the black king's legal moves, including captures.
    #[must_use]
    pub fn escapes(&self) -> Bitboard {
        self.safe_squares() - Bitboard::from(self.king)
    }

    /// Returns whether the black king is attacked. Unlike [`Status::Check`], this includes
    /// checkmate.
    ///
    /// ```
    /// use chesstab::chess::Position;
    ///
    /// assert!("e8 Qe7".parse::<Position>()?.is_check());
    /// assert!("e8 Qe7 Ng6".parse::<Position>()?.is_check());
    /// assert!(!"e8 Ng6".parse::<Position>()?.is_check());
    /// # Ok::<(), chesstab::chess::ParsePositionError>(())
    /// ```
    #[must_use]
    pub fn is_check(&self) -> bool {
        !self.safe_squares().contains(self.king)
    }

    /// Returns whether the black king is in check and has no legal move.
    ///
    /// ```
    /// use chesstab::chess::Position;
    ///
    /// assert!("e8 Qe7 Ng6".parse::<Position>()?.is_checkmate());
    /// assert!(!"e8 Qe7".parse::<Position>()?.is_checkmate());
    /// # Ok::<(), chesstab::chess::ParsePositionError>(())
    /// ```
    #[must_use]
    pub fn is_checkmate(&self) -> bool {
        self.safe_squares().is_empty()
    }

    /// Returns whether the black king is not in check and has no legal move.
    ///
    /// ```
    /// use chesstab::chess::Position;
    ///
    /// assert!("a8 Qb6".parse::<Position>()?.is_stalemate());
    /// assert!(!"a8 Kb6 Qb7".parse::<Position>()?.is_stalemate());
    /// # Ok::<(), chesstab::chess::ParsePositionError>(())
    /// ```
    #[must_use]
    pub fn is_stalemate(&self) -> bool {
        self.safe_squares() == Bitboard::from(self.king)
    }

    /// Classifies the position. If the king has legal moves, the status contains the one whose
    /// destination has the lowest index.
    #[must_use]
    pub fn status(&self) -> Status {
        let safe_squares = self.safe_squares();
        let is_in_check = !safe_squares.contains(self.king);
        let destination = safe_squares.squares().find(|&square| square != self.king);
        let escape =
            destination.map(|to| self.piece_at(to).map_or(Escape::Step(to), Escape::Capture));
        match (is_in_check, escape) {
            (true, None) => Status::Checkmate,
            (true, Some(escape)) => Status::Check(escape),
            (false, None) => Status::Stalemate,
            (false, Some(escape)) => Status::Free(escape),
        }
    }
}

/// A parsed piece placement that may be illegal, with the first rule that it violates.
#[derive(Clone, Copy)]
pub(crate) struct Setup {
    pub pieces: Position,
    pub first_violation: Option<Illegal>,
}

impl Setup {
    pub fn new(king: Square) -> Self {
        Self { pieces: Position::new(king), first_violation: None }
    }

    /// Creates a setup from the bitboards in `white_pieces`, indexed by role. They must be disjoint
    /// and must not contain `king`.
    #[inline]
    pub fn from_bitboards(king: Square, mut white_pieces: [Bitboard; 5]) -> Self {
        // With disjoint squares, only a white king can be illegal, so only kings are validated
        // individually.
        let white_kings = mem::take(&mut white_pieces[Role::King as usize]);
        let occupied = white_pieces.into_iter().fold(Bitboard::EMPTY, BitOr::bitor);
        let mut setup =
            Self { pieces: Position { king, white_pieces, occupied }, first_violation: None };
        for square in white_kings {
            setup.add_piece(Piece { role: Role::King, square });
        }
        setup
    }

    /// Adds `piece` even if that is illegal, and records the first violation.
    #[inline]
    pub fn add_piece(&mut self, piece: Piece) {
        self.first_violation = self.first_violation.or(self.pieces.with(piece).err());
        self.pieces = self.pieces.with_unchecked(piece);
    }

    /// Returns the position, or the first violation if it is illegal.
    pub fn to_position(self) -> Result<Position, Illegal> {
        self.first_violation.map_or(Ok(self.pieces), Err)
    }
}

/// The classification of a position. `Display` writes its lowercase name, a colon and the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// The king is in check and has no legal move.
    Checkmate,
    /// The king is not in check and has no legal move.
    Stalemate,
    /// The king is in check and has at least this legal move.
    Check(Escape),
    /// The king is not in check and has at least this legal move.
    Free(Escape),
}

impl Status {
    /// Writes the `Display` text directly to `writer`, which is faster than `write!`.
    pub(crate) fn write_description(self, writer: &mut impl fmt::Write) -> fmt::Result {
        let (prefix, escape) = match self {
            Self::Checkmate => ("checkmate: the king is in check and has no move", None),
            Self::Stalemate => ("stalemate: the king is not in check and has no move", None),
            Self::Check(escape) => ("check: the king ", Some(escape)),
            Self::Free(escape) => ("free: the king is not in check and ", Some(escape)),
        };
        writer.write_str(prefix)?;
        escape.map_or(Ok(()), |escape| escape.write_description(writer))
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_description(f)
    }
}

/// A legal move of the black king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Escape {
    /// A move to this empty square.
    Step(Square),
    /// A capture of this undefended piece.
    Capture(Piece),
}

impl Escape {
    fn write_description(self, writer: &mut impl fmt::Write) -> fmt::Result {
        let (prefix, name): (_, &[u8]) = match self {
            Self::Step(square) => ("escapes to ", &square.name()),
            Self::Capture(piece) => ("captures the undefended ", &piece.name()),
        };
        writer.write_str(prefix)?;
        name.iter().try_for_each(|&byte| writer.write_char(byte.into()))
    }
}

impl fmt::Display for Escape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_description(f)
    }
}

/// The error returned when adding a piece would make a position illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Illegal {
    /// This square is already occupied.
    SharedSquare(Square),
    /// The kings are adjacent. The fields are the black king's square, then the white king's.
    TouchingKings(Square, Square),
    /// The position already has a white king.
    TwoWhiteKings,
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SharedSquare(square) => write!(f, "two pieces share {square}"),
            Self::TouchingKings(black_king, white_king) => {
                write!(f, "the kings on {black_king} and {white_king} touch")
            }
            Self::TwoWhiteKings => write!(f, "there are two white kings"),
        }
    }
}

impl Error for Illegal {}
