//! Finds the board field of a FEN in a normalized line.
//!
//! A *path* is a maximal sequence of alphanumeric segments separated by slashes. A path may be a
//! board, a date or part of a URL, and one path may contain both URL segments and a board.

use super::tokens::is_token_byte;
use crate::chess::fen::{self, Placement};
use crate::text::has_byte;
use std::ops::Range;

/// The minimum number of valid ranks that identifies a path as a board. A date or a URL has fewer
/// valid ranks.
const MIN_VALID_RANKS: usize = 3;

/// A board field found in a line. It may be malformed.
pub struct BoardMatch<'a> {
    pub text: &'a [u8],
    /// `None` if `text` is not eight ranks of eight squares.
    pub placement: Option<Placement>,
    /// The text after the board.
    pub suffix: &'a [u8],
}

/// Returns the board in the first path of `line` that has at least [`MIN_VALID_RANKS`] valid ranks.
#[inline(always)]
pub fn find_board(mut line: &[u8]) -> Option<BoardMatch<'_>> {
    if !has_byte(line, |byte| byte == b'/') {
        return None;
    }
    // Fast path: if `line` starts with the board, one pass parses it.
    if let Some((placement, length)) = Placement::parse_prefix(line)
        && let (text, suffix) = line.split_at(length)
        && !suffix.first().copied().is_some_and(is_path_byte)
    {
        return Some(BoardMatch { text, placement: Some(placement), suffix });
    }
    loop {
        let start = line.iter().copied().position(is_path_byte)?;
        let mut end = start;
        let mut slash_count = 0;
        for &byte in line[start..].iter().take_while(|&&byte| is_path_byte(byte)) {
            end += 1;
            slash_count += usize::from(byte == b'/');
        }
        let path = &line[start..end];
        let board_range =
            if slash_count < 8 { 0..path.len() } else { find_board_range(path, slash_count) };
        let suffix = &line[start + board_range.end..];
        let text = &path[board_range];
        if slash_count >= MIN_VALID_RANKS - 1 {
            let placement = Placement::parse(text);
            if placement.is_some() || count_valid_ranks(path) >= MIN_VALID_RANKS {
                return Some(BoardMatch { text, placement, suffix });
            }
        }
        line = &line[end..];
    }
}

/// Returns the byte range of the board in `path`, which has `slash_count` slashes, excluding the
/// URL segments around it.
///
/// A segment that consists of rank characters is excluded only next to one that does not, because
/// it may otherwise be a ninth rank.
fn find_board_range(mut path: &[u8], mut slash_count: usize) -> Range<usize> {
    while let [prefix @ .., b'/'] = path {
        path = prefix;
        slash_count -= 1;
    }
    let is_rank_byte = |&byte: &u8| byte.is_ascii_digit() || fen::get_symbol_width(byte).is_some();
    let is_url_segment = |segment: &[u8]| segment.is_empty() || !segment.iter().all(is_rank_byte);
    let mut segments = split_segments(path).peekable();
    let mut has_url_prefix = false;
    let mut start = 0;
    let mut segment_count = slash_count + 1;
    while let Some(segment) = segments.next_if(|segment| !is_valid_rank(segment)) {
        has_url_prefix |= is_url_segment(segment);
        start += segment.len() + 1;
        segment_count -= 1;
    }
    if !has_url_prefix || segment_count == 0 {
        return 0..path.len();
    }
    if segment_count <= 8 {
        return start..path.len();
    }
    // The URL may continue after the board, with the side to move or an image size.
    let board_length = segments.by_ref().take(8).map(|rank| rank.len() + 1).sum::<usize>() - 1;
    let has_url_suffix = segments.next().is_some_and(|segment| {
        is_url_segment(segment) || segment == b"b" || has_adjacent_digits(segment)
    });
    start..if has_url_suffix { start + board_length } else { path.len() }
}

fn count_valid_ranks(path: &[u8]) -> usize {
    split_segments(path).filter(|segment| is_valid_rank(segment)).count()
}

/// Returns whether `segment` represents eight squares. A number such as `17` is not a rank.
fn is_valid_rank(segment: &[u8]) -> bool {
    fen::has_eight_squares(segment) && !has_adjacent_digits(segment)
}

fn has_adjacent_digits(segment: &[u8]) -> bool {
    segment.array_windows().any(|[first, second]| first.is_ascii_digit() && second.is_ascii_digit())
}

fn split_segments(path: &[u8]) -> impl Iterator<Item = &[u8]> {
    path.split(|&byte| byte == b'/')
}

/// Returns whether `byte` is a slash or part of a token. The table avoids unpredictable branches.
fn is_path_byte(byte: u8) -> bool {
    static PATH_BYTE_TABLE: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0;
        while byte < table.len() {
            table[byte] = is_token_byte(byte as u8) || byte as u8 == b'/';
            byte += 1;
        }
        table
    };
    PATH_BYTE_TABLE[usize::from(byte)]
}
