//! Parses a contestant's output or a jury's answer, in the puzzle's exact format.

use crate::Error;
use crate::chess::{Army, Piece, Role, Square};
use crate::text::{Reader, Separators, Token, join_with_conjunction};
use std::fmt::{self, Display};
use std::io::{self, Read};

/// The description of a count in error messages.
const COUNT_FORMAT: &str = "a count (digits, with no sign or leading zero)";

/// An error in reading or parsing an output.
pub enum OutputError {
    /// A read failed. This is a checker failure, not a wrong answer.
    Io(io::Error),
    /// The output is truncated or has a malformed token. The field is the message.
    Malformed(String),
    /// A token follows the expected end of an answer. The field contains the token and its line.
    ExtraToken(Error),
}

impl OutputError {
    fn from_malformed_token(token: Token, expected: &dyn Display) -> Self {
        token.to_error(format_args!("expected {expected}")).into()
    }

    fn from_extra_token(token: Token) -> Self {
        Self::ExtraToken(token.to_error("extra token"))
    }
}

impl From<Error> for OutputError {
    fn from(error: Error) -> Self {
        match error {
            Error::Read(error) => Self::Io(error),
            error => Self::Malformed(error.to_string()),
        }
    }
}

/// Parses the answers in a stream of tokens that ASCII whitespace separates.
pub struct OutputParser<'a> {
    reader: Reader<'a>,
    /// The stream's name in messages, such as `the output`.
    pub stream_name: &'static str,
    /// Whether the stream ended where a token was expected.
    pub is_truncated: bool,
}

impl<'a> OutputParser<'a> {
    pub fn new(output: &'a mut dyn Read, stream_name: &'static str) -> Self {
        let reader = Reader::new(output, Separators::Ascii);
        Self { reader, stream_name, is_truncated: false }
    }

    /// Returns whether the stream ended before its first token.
    pub fn is_empty(&self) -> bool {
        self.is_truncated && !self.reader.has_read_token
    }

    /// Reads one count, which saturates at `u64::MAX`.
    pub fn read_count(&mut self) -> Result<u64, OutputError> {
        self.parse_next_token(&COUNT_FORMAT, parse_count)
    }

    /// Reads a piece count, then that number of pieces. Returns `None` for `impossible`, which is
    /// valid only if `army` is not [`Army::FULL`].
    pub fn read_pieces(&mut self, army: Army) -> Result<Option<Vec<Piece>>, OutputError> {
        let is_first_answer = !self.reader.has_read_token;
        let is_variant = army != Army::FULL;
        let variant_suffix = if is_variant { " or impossible" } else { "" };
        let expected = format_args!("{COUNT_FORMAT}{variant_suffix}");
        let token = self.read_token(&expected)?;
        let piece_count = match parse_count(token) {
            Some(piece_count) => piece_count,
            None if is_variant && token.text == b"impossible" => return Ok(None),
            None if !is_first_answer && Piece::from_name(token.text).is_some() => {
                return Err(OutputError::from_extra_token(token));
            }
            None => return Err(OutputError::from_malformed_token(token, &expected)),
        };
        let piece_count_text = display_count(piece_count);
        let piece_format = describe_piece_format(army);
        let mut pieces = Vec::new();
        for piece_number in 1..=piece_count {
            let expected =
                format_args!("piece {piece_number} of {piece_count_text}, {piece_format}");
            pieces.push(self.parse_next_token(&expected, |token| Piece::from_name(token.text))?);
            // Any 64 pieces violate a rule, so `pieces` is capped at that length.
            pieces.truncate(Square::ALL.len());
        }
        Ok(Some(pieces))
    }

    /// Reads `square_count` squares. Error messages show `example_square` as a valid token.
    pub fn read_squares(
        &mut self,
        square_count: usize,
        example_square: Square,
    ) -> Result<Vec<Square>, OutputError> {
        let mut squares = Vec::with_capacity(square_count);
        for square_number in 1..=square_count {
            let expected =
                format_args!("square {square_number} of {square_count}, such as {example_square}");
            squares.push(self.parse_next_token(&expected, |token| Square::from_name(token.text))?);
        }
        Ok(squares)
    }

    /// Returns [`OutputError::ExtraToken`] unless the stream is at its end.
    pub fn expect_eof(&mut self) -> Result<(), OutputError> {
        self.reader.next()?.map_or(Ok(()), |token| Err(OutputError::from_extra_token(token)))
    }

    /// Reads a token and applies `parse` to it. `expected` describes the token in error messages.
    #[inline(always)]
    fn parse_next_token<T>(
        &mut self,
        expected: &dyn Display,
        parse: fn(Token) -> Option<T>,
    ) -> Result<T, OutputError> {
        let token = self.read_token(expected)?;
        parse(token).ok_or_else(|| OutputError::from_malformed_token(token, expected))
    }

    #[inline(always)]
    fn read_token(&mut self, expected: &dyn Display) -> Result<Token<'_>, OutputError> {
        let is_first_token = !self.reader.has_read_token;
        let Some(token) = self.reader.next()? else {
            self.is_truncated = true;
            let stream_state = if is_first_token { "empty" } else { "truncated" };
            let message = format!("{} is {stream_state}: expected {expected}", self.stream_name);
            return Err(OutputError::Malformed(message));
        };
        Ok(token)
    }
}

/// Returns a piece of `army`, as an example of the piece format.
pub fn choose_example_piece(army: Army) -> Piece {
    let role = army.roles().find(|&role| role != Role::King).unwrap_or(Role::King);
    Piece { role, square: Square::E7 }
}

/// Formats a parsed `count`, and marks a saturated one as a lower bound.
pub fn display_count(count: u64) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{count}{}", if count == u64::MAX { " or more" } else { "" }))
}

fn describe_piece_format(army: Army) -> impl Display {
    fmt::from_fn(move |f| {
        let letters = join_with_conjunction(army.distinct_roles().map(Role::letter), "or");
        write!(f, "such as {} ({letters}, then a square)", choose_example_piece(army))
    })
}

fn parse_count(token: Token) -> Option<u64> {
    token.parse_digits().filter(|_| !token.has_leading_zero())
}
