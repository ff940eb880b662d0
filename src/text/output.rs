//! Buffered output.

use crate::Error;
use std::io::{self, Write};
use std::ops::Range;

/// The buffer's maximum size in bytes. Files and pipes are fastest when written in whole blocks.
const MAX_BUFFER_SIZE: usize = 1 << 17;

/// The buffer's initial size in bytes, which doubles on demand. It is small, so that a single
/// answer causes few page faults.
const INITIAL_BUFFER_SIZE: usize = MAX_BUFFER_SIZE >> 7;

/// A buffered writer that also exposes its spare capacity for direct writes.
pub struct Output<'a> {
    sink: &'a mut dyn Write,
    buffer: Vec<u8>,
    /// The range of `buffer` that has been written but not yet flushed.
    pending_range: Range<usize>,
}

/// Calls `write_output` with a buffered writer for `sink`, and flushes it even if `write_output`
/// fails. An error from `write_output` takes precedence over an error from the flush.
pub fn with_output_buffer<T>(
    sink: &mut dyn Write,
    write_output: impl FnOnce(&mut Output) -> Result<T, Error>,
) -> Result<T, Error> {
    let mut output = Output { sink, buffer: vec![0; INITIAL_BUFFER_SIZE], pending_range: 0..0 };
    let write_result = write_output(&mut output);
    let flush_result = output.flush().map_err(Error::Write);
    write_result.and_then(|value| flush_result.map(|()| value))
}

impl Output<'_> {
    /// Returns the unused part of the buffer. Call [`Output::advance`] after writing to it.
    pub fn spare_capacity(&mut self) -> &mut [u8] {
        &mut self.buffer[self.pending_range.end..]
    }

    /// Marks the first `byte_count` bytes of [`Output::spare_capacity`] as written.
    pub fn advance(&mut self, byte_count: usize) {
        self.pending_range.end += byte_count;
    }

    /// Doubles the buffer, or flushes and empties it if it has reached [`MAX_BUFFER_SIZE`].
    #[cold]
    fn grow_or_flush_buffer(&mut self) -> io::Result<()> {
        if self.buffer.len() < MAX_BUFFER_SIZE {
            self.buffer.resize(2 * self.buffer.len(), 0);
            return Ok(());
        }
        self.flush()?;
        self.pending_range = 0..0;
        Ok(())
    }
}

impl Write for Output<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.spare_capacity().is_empty() {
            self.grow_or_flush_buffer()?;
        }
        let byte_count = self.spare_capacity().write(bytes)?;
        self.advance(byte_count);
        Ok(byte_count)
    }

    #[cold]
    fn flush(&mut self) -> io::Result<()> {
        let pending_range = self.pending_range.clone();
        self.pending_range.start = pending_range.end;
        self.sink.write_all(&self.buffer[pending_range])?;
        self.sink.flush()
    }
}
