//! Runs the fork counter at every SIMD level, on input that is split into chunks.

use chesstab::forks::{self, Board, SimdLevel};
use std::io::{self, Read};
use std::{iter::Cycle, slice};

/// A reader whose reads are limited to the given chunk sizes, in a cycle.
pub struct ChunkedReader<'a> {
    bytes: &'a [u8],
    chunk_sizes: Cycle<slice::Iter<'a, usize>>,
}

impl<'a> ChunkedReader<'a> {
    /// Returns a reader of `bytes`. Every element of `chunk_sizes` must be nonzero.
    pub fn new(bytes: &'a [u8], chunk_sizes: &'a [usize]) -> Self {
        Self { bytes, chunk_sizes: chunk_sizes.iter().cycle() }
    }
}

impl Read for ChunkedReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(*self.chunk_sizes.next().unwrap());
        self.bytes.read(&mut buffer[..length])
    }
}

/// The forking squares of each case, or the error message, which tests compare as text.
pub type ForkResult = Result<Vec<Vec<(u32, u32)>>, String>;

fn find_forks(input: ChunkedReader, simd_level: SimdLevel) -> ForkResult {
    let mut forks_by_case = Vec::new();
    let visit = |board: &Board| {
        forks_by_case.push(board.forks().iter().map(|fork| (fork.x, fork.y)).collect());
        Ok(())
    };
    forks::for_each_case_with(simd_level, input, visit).map_err(|error| error.to_string())?;
    Ok(forks_by_case)
}

/// Returns the result of reading `input` one byte at a time, which bypasses the SIMD scan.
///
/// Panics unless every SIMD level gives that result, both unchunked and with `chunk_sizes`.
pub fn find_forks_at_all_simd_levels(input: &[u8], chunk_sizes: &[usize]) -> ForkResult {
    let portable_level = SimdLevel::available().last().unwrap();
    let expected = find_forks(ChunkedReader::new(input, &[1]), portable_level);
    for simd_level in SimdLevel::available() {
        for chunk_sizes in [chunk_sizes, &[usize::MAX]] {
            let actual = find_forks(ChunkedReader::new(input, chunk_sizes), simd_level);
            assert_eq!(actual, expected, "{simd_level}, chunk sizes {chunk_sizes:?}");
        }
    }
    expected
}
