//! Formats and parses a position as a piece list, such as `e8 Qe7 Ng6`.

use super::position::Setup;
use super::{Illegal, ParseFenError, ParsePieceError, Piece, Position, Square};
use core::{error::Error, fmt, iter, str::FromStr};

/// Writes the black king's square, then White's pieces: `e8 Qe7 Ng6`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_piece_list(f, self.king(), self.pieces())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

/// Parses a FEN, or the `Display` format in any letter case, with the king as `e8` or `Ke8`.
///
/// The black king comes first, unless it alone has a lowercase letter, as in a FEN.
///
/// ```
/// use chesstab::chess::Position;
///
/// assert_eq!("Ke6 Qe7 ke8".parse::<Position>()?, "e8 Ke6 Qe7".parse()?);
/// # Ok::<(), chesstab::chess::ParsePositionError>(())
/// ```
impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        if line.split_whitespace().next().is_some_and(|first_token| first_token.contains('/')) {
            return Self::from_fen(line).map_err(|error| match error {
                ParseFenError::Illegal(cause) => ParsePositionError::Illegal(cause),
                _ => ParsePositionError::Fen(error),
            });
        }
        let piece_list =
            parse_piece_list(|| line.split_whitespace()).map_err(|(_, error)| error)?;
        piece_list.setup.to_position().map_err(ParsePositionError::Illegal)
    }
}

/// Writes `king` and then `pieces`, separated by spaces.
pub(crate) fn write_piece_list(
    f: &mut fmt::Formatter<'_>,
    king: Square,
    mut pieces: impl Iterator<Item = Piece>,
) -> fmt::Result {
    write!(f, "{king}")?;
    pieces.try_for_each(|piece| write!(f, " {piece}"))
}

/// Parses `token` as the black king: `Ke8` or `e8`, in any letter case.
#[inline]
pub(crate) fn parse_king(token: &[u8]) -> Result<Square, ParsePositionError> {
    let name = match token {
        [b'K' | b'k', name @ ..] => name,
        _ => token,
    };
    Square::from_name_ignore_case(name).ok_or(ParsePositionError::King)
}

/// A parsed piece list.
pub(crate) struct PieceList {
    /// The pieces, which may be an illegal position.
    pub setup: Setup,
    /// The `K` or `k` before the black king's square, if there is one.
    #[allow(
        dead_code,
        reason = "the build script and no_std builds omit the checker, which reads it"
    )]
    pub king_prefix: Option<char>,
}

/// Parses the tokens that each call of `split_tokens` yields as a piece list. The error is the
/// first invalid token and the cause.
///
/// The first token is the black king, unless the list has FEN's letter case: one token starts with
/// `k`, and every other token is a piece with an uppercase letter.
#[inline(always)]
pub(crate) fn parse_piece_list<'a, Tokens: Iterator<Item = &'a str>>(
    split_tokens: impl Fn() -> Tokens,
) -> Result<PieceList, (&'a str, ParsePositionError)> {
    // `parse_king_first` always fails if that `k` token is not first, so the fallback then runs.
    parse_king_first(split_tokens()).or_else(|error| {
        let mut non_white_tokens = split_tokens().filter(|token| !is_white_piece(token));
        match (non_white_tokens.next(), non_white_tokens.next()) {
            (Some(king), None) if king.starts_with('k') => {
                let white_tokens = split_tokens().filter(|token| is_white_piece(token));
                parse_king_first(iter::once(king).chain(white_tokens))
            }
            _ => Err(error),
        }
    })
}

/// Returns whether `token` is a piece with an uppercase letter.
fn is_white_piece(token: &str) -> bool {
    token.starts_with(|letter: char| letter.is_ascii_uppercase()) && token.parse::<Piece>().is_ok()
}

/// Parses `tokens` as the black king followed by White's pieces.
#[inline(always)]
fn parse_king_first<'a>(
    mut tokens: impl Iterator<Item = &'a str>,
) -> Result<PieceList, (&'a str, ParsePositionError)> {
    let king = tokens.next().unwrap_or_default();
    let mut setup = Setup::new(parse_king(king.as_bytes()).map_err(|error| (king, error))?);
    let king_prefix = king.chars().next().filter(|letter| matches!(letter, 'K' | 'k'));
    for token in tokens {
        let piece = token.parse().map_err(|_| (token, ParsePositionError::Piece))?;
        if king_prefix == Some('K') && token.starts_with('k') {
            return Err((token, ParsePositionError::UnclearKing));
        }
        setup.add_piece(piece);
    }
    Ok(PieceList { setup, king_prefix })
}

/// The error returned when a string is not a legal position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// The first token is not a king.
    King,
    /// A later token is not a piece.
    Piece,
    /// The first token has an uppercase `K` and a later one a lowercase `k`, but not all other
    /// pieces have uppercase letters, so either may be the black king.
    UnclearKing,
    /// The text is an invalid FEN.
    Fen(ParseFenError),
    /// The position is illegal.
    Illegal(Illegal),
}

impl fmt::Display for ParsePositionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::King => f.write_str("not a king on the board, from Ka1 to Kh8"),
            Self::Piece => ParsePieceError.fmt(f),
            Self::UnclearKing => {
                f.write_str("it is unclear which king is Black's; put that one first")
            }
            Self::Fen(error) => error.fmt(f),
            Self::Illegal(error) => error.fmt(f),
        }
    }
}

impl Error for ParsePositionError {}
