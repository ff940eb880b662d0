//! Validates an input against the contest's limits and exact format.

use crate::forks::{BadBoard, Field, Header, InputLimits, Point};
use crate::text::{BYTE_ORDER_MARK, Line, LineEnd, Lines, Token};
use crate::{Error, check::Problem, query};
use std::io::Read;

const LIMITS: &InputLimits = &InputLimits::CONTEST;

/// Reads `input` up to its end or its first violation.
///
/// # Errors
///
/// Returns [`Error::Empty`] or [`Error::Text`] for a violation, and another variant if reading
/// fails.
pub fn validate(problem: Problem, input: &mut dyn Read) -> Result<(), Error> {
    let lines = &mut Lines::new(input);
    match problem {
        Problem::Mate(_) => {
            let token = require_single_token(read_line(lines)?.ok_or(Error::Empty)?)?;
            let expected = format!("K{}", query::parse_king(token)?);
            if token.text != expected.as_bytes() {
                return Err(token.to_error(format_args!("expected the exact format {expected}")));
            }
        }
        Problem::Rook { from, to } => {
            let token = require_single_token(read_line(lines)?.ok_or(Error::Empty)?)?;
            query::parse_route(reject_leading_zero(token)?, from, to)?;
        }
        Problem::Forks => validate_forks(lines)?,
    }
    match read_line(lines)? {
        Some(line) => Err(line.token.to_error("trailing data: expected the end of input")),
        None => Ok(()),
    }
}

fn validate_forks(lines: &mut Lines) -> Result<(), Error> {
    let token = require_single_token(read_required_line(lines, Field::Cases)?)?;
    for case in 1..=parse_number(token, Field::Cases)? {
        let line = read_required_line(lines, Field::Size { case })?;
        let [size, queen_count] =
            parse_number_pair(line, Field::Size { case }, |size| Field::Queens { case, size })?;
        validate_queens(lines, Header { case, size, queen_count })?;
    }
    Ok(())
}

#[inline(never)]
fn validate_queens(lines: &mut Lines, header: Header) -> Result<(), Error> {
    // As a bitset, the occupancy of a maximum-size board fits in the CPU cache.
    let mut occupancy_bitset = vec![0u64; header.size.pow(2).div_ceil(64) as usize];
    for queen in 1..header.queen_count + 1 {
        let to_field = |axis| Field::Coordinate { header, queen, axis };
        let line = read_required_line(lines, to_field('X'))?;
        let [x, y] = parse_number_pair(line, to_field('X'), |_| to_field('Y'))?;
        let square_index = (x - 1) * header.size + (y - 1);
        let word = &mut occupancy_bitset[square_index as usize / 64];
        let mask = 1 << (square_index % 64);
        if *word & mask != 0 {
            let duplicate_error = BadBoard::Repeated(Point { x, y });
            let cause = Error::Board { case: Some(header.case), fault: duplicate_error };
            return Err(line.token.to_error(cause));
        }
        *word |= mask;
    }
    Ok(())
}

#[inline(always)]
fn read_line<'a>(lines: &'a mut Lines) -> Result<Option<Line<'a>>, Error> {
    lines.next(|| Ok(()))
}

/// Reads the next line. At the end of input, returns an error that names the missing `field`.
#[inline(always)]
fn read_required_line<'a>(lines: &'a mut Lines, field: Field) -> Result<Line<'a>, Error> {
    let line_number = lines.next_line_number();
    read_line(lines)?.ok_or_else(|| field.to_truncation_error(line_number))
}

fn require_single_token(line: Line<'_>) -> Result<Token<'_>, Error> {
    check_line_format(line, 1)?;
    Ok(line.token)
}

/// Parses a line of two numbers. `to_second_field` maps the first number to the second's field,
/// whose range may depend on it.
#[inline(always)]
fn parse_number_pair(
    line: Line,
    first_field: Field,
    to_second_field: impl Fn(u32) -> Field,
) -> Result<[u32; 2], Error> {
    // An error in the line's format takes precedence over the invalid number that it causes.
    let create_error = |token_index, field| match check_line_format(line, 2) {
        Err(error) => error,
        Ok(()) => {
            let text = line.token.text.split(|&byte| byte == b' ').nth(token_index);
            create_number_error(Token { text: text.unwrap_or_default(), ..line.token }, field)
        }
    };
    let Some((first, [b' ', rest @ ..])) = parse_number_prefix(line.token.text, first_field) else {
        return Err(create_error(0, first_field));
    };
    match parse_number_prefix(rest, to_second_field(first)) {
        Some((second, [])) if line.end == LineEnd::Lf => Ok([first, second]),
        _ => Err(create_error(1, to_second_field(first))),
    }
}

fn parse_number(token: Token, field: Field) -> Result<u32, Error> {
    match parse_number_prefix(token.text, field) {
        Some((number, [])) => Ok(number),
        _ => Err(create_number_error(token, field)),
    }
}

/// Returns the number at the start of `text` and the remaining bytes, or `None` if there is no
/// number in the range of `field`.
#[inline(always)]
fn parse_number_prefix(text: &[u8], field: Field) -> Option<(u32, &[u8])> {
    let (mut number, mut rest) = match text {
        [b'0', rest @ ..] => return field.range(LIMITS).contains(&0).then_some((0, rest)),
        [digit @ b'1'..=b'9', rest @ ..] => (u32::from(digit - b'0'), rest),
        _ => return None,
    };
    while let [digit @ b'0'..=b'9', tail @ ..] = rest {
        number = number.checked_mul(10)?.checked_add(u32::from(digit - b'0'))?;
        rest = tail;
    }
    field.range(LIMITS).contains(&number).then_some((number, rest))
}

/// Returns the error for a `token` that is not a valid value of `field`.
#[cold]
fn create_number_error(token: Token, field: Field) -> Error {
    match reject_leading_zero(token).and_then(Token::parse_number) {
        Err(error) => error,
        Ok(_) => token.to_error(field.describe_range(LIMITS)),
    }
}

fn reject_leading_zero(token: Token) -> Result<Token, Error> {
    if token.has_leading_zero() && token.parse_digits().is_some() {
        return Err(token.to_error("expected a number with no leading zero"));
    }
    Ok(token)
}

/// Checks that `line` ends with LF, has no byte-order mark, and has `expected_token_count` tokens
/// (1 or 2) separated by single spaces.
#[cold]
fn check_line_format(line: Line, expected_token_count: usize) -> Result<(), Error> {
    if line.end == LineEnd::Cr {
        // The message quotes the CR, without which the line would appear valid.
        let text = &[line.token.text, b"\r"].concat();
        return Err(Token { text, ..line.token }.to_error("expected an LF line ending, found CR"));
    }
    let tokens = line.token.text.split(|&byte| byte == b' ');
    let cause = if line.token.text.starts_with(BYTE_ORDER_MARK.as_bytes()) {
        "unexpected byte-order mark"
    } else if tokens.clone().count() != expected_token_count || tokens.clone().any(<[u8]>::is_empty)
    {
        match expected_token_count {
            1 => "expected one token and no space",
            _ => "expected two tokens separated by one space",
        }
    } else {
        line.token.check_length()?;
        if line.end == LineEnd::Lf {
            return Ok(());
        }
        "expected an LF line ending, found the end of input"
    };
    Err(line.token.to_error(cause))
}
