//! Formats and parses Forsyth–Edwards Notation (FEN).

use super::position::Setup;
use super::{Bitboard, Illegal, Position, Role, Square};
use core::error::Error;
use core::fmt::{self, Write};

impl Position {
    /// Returns the position as a FEN of six fields, with Black to move.
    #[must_use]
    pub const fn fen(&self) -> impl fmt::Display + use<> {
        Fen(*self)
    }

    /// Parses a FEN of one to six fields. If it has only the board field, Black is to move.
    ///
    /// ```
    /// use chesstab::chess::{Position, Status};
    ///
    /// let position = Position::from_fen("R2k4/R7/8/8/8/8/8/8 b - -")?;
    /// assert_eq!(position.status(), Status::Checkmate);
    /// assert_eq!(position.fen().to_string(), "R2k4/R7/8/8/8/8/8/8 b - - 0 1");
    /// # Ok::<(), chesstab::chess::ParseFenError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns an error if `fen` is malformed, or if its position is illegal or unsupported by the
    /// puzzle.
    pub fn from_fen(fen: &str) -> Result<Self, ParseFenError> {
        let mut fields = fen.split_whitespace();
        let setup = parse_board(fields.next().unwrap_or_default().as_bytes())?;
        for (field_number, field) in (2..).zip(fields) {
            validate_field(field_number, field)?;
        }
        setup.to_position().map_err(ParseFenError::Illegal)
    }
}

/// Displays a position as a FEN.
struct Fen(Position);

impl fmt::Display for Fen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = [None; 64];
        letters[self.0.king().index()] = Some('k');
        for piece in self.0.pieces() {
            letters[piece.square.index()] = Some(piece.role.letter());
        }
        for (rank, squares) in letters.chunks(8).enumerate().rev() {
            // A run is one piece, or a maximal sequence of empty squares.
            for run in squares.chunk_by(|left, right| left.is_none() && right.is_none()) {
                f.write_char(run[0].unwrap_or((b'0' + run.len() as u8).into()))?;
            }
            f.write_str(if rank > 0 { "/" } else { " b - - 0 1" })?;
        }
        Ok(())
    }
}

/// Validates a field after the board. `field_number` is 1-based, so it is at least 2.
fn validate_field(field_number: u8, field: &str) -> Result<(), ParseFenError> {
    let is_valid = match field_number {
        2 if field == "w" => return Err(ParseFenError::WhiteToMove),
        2 => field == "b",
        // Board editors emit stale castling rights, which cannot affect a lone king.
        3 => field == "-" || field.chars().all(|castling_right| "KQkq".contains(castling_right)),
        4 => field == "-",
        5 | 6 => field.bytes().all(|byte| byte.is_ascii_digit()),
        _ => false,
    };
    if is_valid { Ok(()) } else { Err(ParseFenError::Field(field_number)) }
}

/// The alphabet of the board field. White's letters come first, in the order of [`Role::ALL`].
const SYMBOLS: &[u8; 21] = b"KQRBNkqrbnPp12345678/";
/// The symbol index of every byte that is not in [`SYMBOLS`].
const INVALID_INDEX: usize = SYMBOLS.len();
/// A bitmask of the squares that follow a slash, with the squares numbered in text order.
const SLASH_MASK: u64 = 0x0101_0101_0101_0100;

/// The decoded form of one byte of the board field.
#[derive(Clone, Copy)]
struct SymbolInfo {
    /// The byte's index in [`SYMBOLS`].
    index: u8,
    /// The number of squares that the byte represents: 0 for a slash or an invalid byte.
    width: u8,
}

/// Maps each byte value to its decoded form.
static SYMBOL_TABLE: [SymbolInfo; 256] = {
    let mut table = [SymbolInfo { index: INVALID_INDEX as u8, width: 0 }; 256];
    let mut index = 0;
    while index < SYMBOLS.len() {
        let symbol = SYMBOLS[index];
        let width = match symbol {
            b'/' => 0,
            b'1'..=b'8' => symbol - b'0',
            _ => 1,
        };
        table[symbol as usize] = SymbolInfo { index: index as u8, width };
        index += 1;
    }
    table
};

/// Returns the number of squares that `byte` represents, or `None` if it is invalid in a rank.
pub(crate) fn get_symbol_width(byte: u8) -> Option<usize> {
    Some(SYMBOL_TABLE[usize::from(byte)].width.into()).filter(|&width| width > 0)
}

/// Returns whether `rank` has only valid symbols and represents exactly eight squares.
pub(crate) fn has_eight_squares(rank: &[u8]) -> bool {
    rank.iter().map(|&byte| get_symbol_width(byte)).sum::<Option<usize>>() == Some(8)
}

/// Parses `board`, the first field of a FEN, into a setup, which may be illegal.
pub(crate) fn parse_board(board: &[u8]) -> Result<Setup, ParseFenError> {
    Placement::parse(board).ok_or_else(|| diagnose_malformed_board(board))?.to_setup()
}

/// The pieces of a well-formed board field, which may include pawns and black pieces.
pub(crate) struct Placement {
    /// The squares of White's pieces, indexed by role.
    white_pieces: [Bitboard; 5],
    black_kings: Bitboard,
    /// The squares of Black's queens, rooks, bishops and knights.
    black_pieces: Bitboard,
    /// The squares of the pawns of both colours.
    pawns: Bitboard,
}

impl Placement {
    /// Parses `board`. Returns `None` if it is not eight ranks of eight squares.
    #[inline(always)]
    pub fn parse(board: &[u8]) -> Option<Self> {
        let (placement, length) = Self::parse_prefix(board)?;
        (length == board.len()).then_some(placement)
    }

    /// Parses the longest prefix of `text` that consists of board symbols, and returns its length
    /// too. Returns `None` if that prefix is not eight ranks of eight squares.
    #[inline(always)]
    pub fn parse_prefix(text: &[u8]) -> Option<(Self, usize)> {
        // For each symbol, a bitmask of the squares at which it starts, numbered in text order.
        let mut symbol_masks = [0u64; SYMBOLS.len()];
        let mut square_count = 0;
        let mut slash_count = 0;
        let mut length = 0;
        // The loop does not branch on a valid symbol, because their order is unpredictable.
        for &byte in text {
            let SymbolInfo { index, width } = SYMBOL_TABLE[usize::from(byte)];
            let Some(mask) = symbol_masks.get_mut(usize::from(index)) else { break };
            *mask |= 1 << (square_count % 64);
            square_count += usize::from(width);
            slash_count += usize::from(byte == b'/');
            length += 1;
        }
        let get_mask =
            |symbol: u8| symbol_masks[usize::from(SYMBOL_TABLE[usize::from(symbol)].index)];
        if slash_count != 7 || get_mask(b'/') != SLASH_MASK || square_count != 64 {
            return None;
        }
        // FEN starts at rank 8 and a bitboard at rank 1, so the byte order is reversed.
        let get_squares = |symbol: u8| Bitboard(get_mask(symbol).swap_bytes());

        let placement = Self {
            white_pieces: Role::ALL.map(|role| get_squares(SYMBOLS[role as usize])),
            black_kings: get_squares(b'k'),
            black_pieces: get_squares(b'q')
                | get_squares(b'r')
                | get_squares(b'b')
                | get_squares(b'n'),
            pawns: get_squares(b'P') | get_squares(b'p'),
        };
        Some((placement, length))
    }

    /// Returns the setup, which may be illegal, or an error if there is a pawn or Black's pieces
    /// are not exactly one king.
    #[inline(always)]
    pub fn to_setup(&self) -> Result<Setup, ParseFenError> {
        if let Some(pawn) = self.pawns.first() {
            return Err(ParseFenError::Pawn(pawn));
        }
        let mut black_kings = self.black_kings.squares();
        let king = black_kings.next();
        if let Some(square) = black_kings.next().or(self.black_pieces.first()) {
            return Err(ParseFenError::BlackPiece(square));
        }
        Ok(Setup::from_bitboards(king.ok_or(ParseFenError::NoBlackKing)?, self.white_pieces))
    }
}

/// Returns the error for a `board` that is not eight ranks of eight squares.
#[cold]
pub(crate) fn diagnose_malformed_board(board: &[u8]) -> ParseFenError {
    let is_valid =
        |symbol: char| symbol == '/' || symbol.try_into().ok().and_then(get_symbol_width).is_some();
    let mut symbols = board.utf8_chunks().flat_map(|chunk| chunk.valid().chars());
    let ranks = board.split(|&byte| byte == b'/');
    if ranks.clone().count() != 8 {
        ParseFenError::RankCount
    } else if let Some(invalid_symbol) = symbols.find(|&symbol| !is_valid(symbol)) {
        ParseFenError::Letter(invalid_symbol)
    } else {
        let complete_rank_count = ranks.take_while(|rank| has_eight_squares(rank)).count();
        ParseFenError::RankLength(8 - complete_rank_count as u8)
    }
}

/// The error returned when a string is not a FEN with only a black king and white pieces, and Black
/// to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseFenError {
    /// The board does not have eight ranks.
    RankCount,
    /// The rank with this 1-based number does not have eight squares.
    RankLength(u8),
    /// This character is not a piece letter.
    Letter(char),
    /// The field with this 1-based number is malformed, or follows the sixth field.
    Field(u8),
    /// A pawn is on this square.
    Pawn(Square),
    /// A second black piece is on this square.
    BlackPiece(Square),
    /// Black has no king.
    NoBlackKing,
    /// White is to move.
    WhiteToMove,
    /// The position is illegal.
    Illegal(Illegal),
}

impl fmt::Display for ParseFenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RankCount => write!(f, "a FEN has eight ranks, with / between them"),
            Self::RankLength(rank) => write!(f, "rank {rank} does not have eight squares"),
            Self::Letter(letter) => write!(f, "{letter:?} is not a piece"),
            Self::Field(number) => {
                write!(f, "field {number} does not fit the form BOARD b - - 0 1")
            }
            Self::Pawn(square) => write!(f, "a pawn stands on {square}, but the puzzle has none"),
            Self::BlackPiece(square) => {
                write!(f, "a black piece stands on {square}, but Black has only a king")
            }
            Self::NoBlackKing => write!(f, "there is no black king (a lowercase k)"),
            Self::WhiteToMove => {
                write!(f, "White is to move, but the puzzle has Black to move (b)")
            }
            Self::Illegal(illegal) => write!(f, "{illegal}"),
        }
    }
}

impl Error for ParseFenError {}
