//! A worker thread that speculatively solves the second half of a large input.
//!
//! It must guess where a case starts. No coordinate exceeds N, so a larger number near the midpoint
//! is probably an M. The worker solves from there to the end, and aborts on any error. The result
//! of an incorrect guess is discarded, so it costs only time.

use super::parser::{Parser, ParserSettings};
use super::{format::Header, number_reader::NumberReader, solved::SolvedInput};
use std::io::{self, Read};
use std::sync::Barrier;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{self, Scope, ScopedJoinHandle};

/// The maximum N that the worker solves, which bounds its memory use.
const MAX_SIZE: u32 = 4096;
const STACK_BYTES: usize = 256 << 10;

/// Reads into a buffer from a byte offset of the input, and returns the number of bytes read.
pub type ReadAt<'a> = dyn Fn(&mut [u8], u64) -> io::Result<usize> + Sync + 'a;

/// The parameters of the worker thread, and the state that it shares with the main thread.
pub struct SpeculativeWorker<'a> {
    settings: ParserSettings,
    read_at: &'a ReadAt<'a>,
    /// The byte offset from which the worker searches for a header.
    start_offset: u64,
    /// The N of the first case. A larger number is assumed to be an M.
    first_size: u32,
    start_barrier: Barrier,
    is_cancelled: AtomicBool,
}

struct WorkerResult {
    /// The byte offset of the end of the guessed header.
    header_end_offset: u64,
    /// The case of that header, and all later cases.
    solved: SolvedInput,
}

impl<'a> SpeculativeWorker<'a> {
    /// Returns `None` if a worker would not speed up this input of `length` bytes.
    pub fn new(settings: ParserSettings, read_at: &'a ReadAt<'a>, length: u64) -> Option<Self> {
        if thread::available_parallelism().ok()?.get() < 2 {
            return None;
        }
        let is_cancelled = AtomicBool::new(false);
        let mut input = CancellableReader { read_at, offset: 0, is_cancelled: &is_cancelled };
        let mut numbers = NumberReader::new(&mut input, settings.simd_level);
        let case_count = read_number(&mut numbers)?;
        let first_size = read_number(&mut numbers)?;
        let first_queen_count = read_number(&mut numbers)?;
        let is_header_detectable = first_queen_count > first_size;
        if case_count < 2 || first_size > MAX_SIZE || !is_header_detectable {
            return None;
        }
        // Starting an eighth of a case early finds a header that is exactly at the midpoint.
        let start_offset = length / 2 - length / 8 / u64::from(case_count);
        let start_barrier = Barrier::new(2);
        Some(Self { settings, read_at, start_offset, first_size, start_barrier, is_cancelled })
    }

    /// Spawns the thread in `scope`. Returns `None` if the OS cannot create a thread.
    pub fn spawn<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
    ) -> Option<WorkerHandle<'scope>> {
        let run_worker = || {
            self.start_barrier.wait();
            self.solve_second_half()
        };
        let thread =
            thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, run_worker).ok()?;
        // The scheduler may leave a new thread on its parent's core for many milliseconds. When one
        // thread wakes the other at this barrier, the woken thread migrates to an idle core.
        self.start_barrier.wait();
        Some(WorkerHandle { worker: self, thread: Some(thread), result: None })
    }

    fn solve_second_half(&self) -> Option<WorkerResult> {
        let mut settings = self.settings;
        settings.limits.max_size = settings.limits.max_size.min(MAX_SIZE);
        let mut input = CancellableReader {
            read_at: self.read_at,
            offset: self.start_offset,
            is_cancelled: &self.is_cancelled,
        };
        let mut parser = Parser::new(settings, &mut input);
        let mut header = self.guess_header(&mut parser.numbers)?;
        let header_end_offset = self.start_offset + parser.numbers.compute_position();
        let mut solved = SolvedInput::default();
        while header.is_within(&settings.limits) {
            let board = parser.solve_case(header).ok()?;
            if board.has_unreported_duplicate() {
                return None;
            }
            solved.push_case(board, settings.detail).ok()?;
            let Some(size) = parser.numbers.next().ok()? else {
                return Some(WorkerResult { header_end_offset, solved });
            };
            header = Header { size, queen_count: read_number(&mut parser.numbers)?, ..header };
        }
        None
    }

    /// Reads up to the first number above `first_size`, and returns the header that has it as M.
    fn guess_header(&self, numbers: &mut NumberReader) -> Option<Header> {
        // `start_offset` may be inside a number, so the first token is skipped.
        read_number(numbers)?;
        let mut previous = read_number(numbers)?;
        loop {
            let number = read_number(numbers)?;
            if number > self.first_size {
                // The worker's errors are never reported, so the case number is unused.
                return Some(Header { case: 0, size: previous, queen_count: number });
            }
            previous = number;
        }
    }
}

/// Returns the next number, or `None` at the end of the input or on an I/O error.
fn read_number(numbers: &mut NumberReader) -> Option<u32> {
    numbers.next().ok()?
}

/// The main thread's handle to the worker. Dropping it cancels the worker.
pub struct WorkerHandle<'scope> {
    worker: &'scope SpeculativeWorker<'scope>,
    /// `None` after the thread has been joined.
    thread: Option<ScopedJoinHandle<'scope, Option<WorkerResult>>>,
    result: Option<WorkerResult>,
}

impl WorkerHandle<'_> {
    /// Returns the results of all `remaining_cases`, if the worker started at the header that
    /// `numbers` has just returned. Joins the worker once `numbers` is past its start offset.
    #[inline]
    pub fn take_result(
        &mut self,
        numbers: &mut NumberReader,
        remaining_cases: u32,
    ) -> Option<SolvedInput> {
        let is_past_start = |_: &mut _| numbers.reader.stream_offset() > self.worker.start_offset;
        if let Some(thread) = self.thread.take_if(is_past_start) {
            self.result = thread.join().ok().flatten();
        }
        let starts_at_header = |result: &mut WorkerResult| {
            result.solved.counts.len() == remaining_cases as usize
                && result.header_end_offset == numbers.compute_position()
        };
        self.result.take_if(starts_at_header).map(|result| result.solved)
    }
}

impl Drop for WorkerHandle<'_> {
    fn drop(&mut self) {
        self.worker.is_cancelled.store(true, Relaxed);
    }
}

/// Reads the input from `offset` on. Reads fail once `is_cancelled` is set.
struct CancellableReader<'a> {
    read_at: &'a ReadAt<'a>,
    offset: u64,
    is_cancelled: &'a AtomicBool,
}

impl Read for CancellableReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.is_cancelled.load(Relaxed) {
            return Err(io::ErrorKind::Other.into());
        }
        let byte_count = (self.read_at)(buffer, self.offset)?;
        self.offset += byte_count as u64;
        Ok(byte_count)
    }
}

#[cfg(test)]
mod tests;
