//! Two optimisations for large files: a worker thread, and a deferred check for duplicate queens.
//!
//! Neither changes a result or an error. The main thread parses as it would alone, and uses the
//! worker's results only if it reaches the exact header at which they start. If the deferred check
//! detects a duplicate, the file is parsed again with the immediate check.

use super::parser::{Parser, ParserSettings};
use super::{solved::SolvedInput, worker::SpeculativeWorker};
use crate::Error;
use std::io::{self, Read, Seek, SeekFrom};
use std::{fs::File, ops::Range, thread};

/// The minimum file size in bytes at which a worker thread saves more time than it costs.
const MIN_LARGE_FILE_BYTES: u64 = 4 << 20;

/// Solves every case from the current position of `file`, which may be a pipe or a terminal.
pub fn solve_file(settings: ParserSettings, mut file: &File) -> Result<SolvedInput, Error> {
    if let Some(range) = get_unread_range_if_large(file) {
        let settings = ParserSettings { defers_duplicate_check: true, ..settings };
        let read_input_at = |buffer: &mut [u8], offset| read_at(file, buffer, range.start + offset);
        let worker = SpeculativeWorker::new(settings, &read_input_at, range.end - range.start);
        if let Some(result) = solve_with_worker(settings, &mut { file }, worker.as_ref()) {
            return result;
        }
        // There is a duplicate queen, and only the immediate check can identify it.
        file.seek(SeekFrom::Start(range.start)).map_err(Error::Read)?;
    }
    SolvedInput::read(settings, &mut file)
}

fn get_unread_range_if_large(mut file: &File) -> Option<Range<u64>> {
    let length = file.metadata().ok()?.len();
    if length < MIN_LARGE_FILE_BYTES {
        return None;
    }
    Some(file.stream_position().ok()?.min(length)..length)
}

/// Solves every case of `input`. Returns `None` if the deferred check detects a duplicate queen.
pub(super) fn solve_with_worker(
    settings: ParserSettings,
    input: &mut dyn Read,
    worker: Option<&SpeculativeWorker>,
) -> Option<Result<SolvedInput, Error>> {
    thread::scope(|scope| {
        let mut handle = worker.and_then(|worker| worker.spawn(scope));
        let mut main_cases = SolvedInput::default();
        let mut worker_cases = SolvedInput::default();
        let mut should_stop = |parser: &mut Parser, remaining_cases: u32| {
            if let Some(handle) = &mut handle
                && let Some(solved) = handle.take_result(&mut parser.numbers, remaining_cases)
            {
                worker_cases = solved;
                return true;
            }
            // The board still holds the case that precedes this header.
            parser.board.has_unreported_duplicate()
        };
        let mut parser = Parser::new(settings, input);
        let mut store_case = |board: &_| main_cases.push_case(board, settings.detail);
        let result = parser.solve_cases(&mut store_case, &mut should_stop);
        // This cancels the worker, which may still be running after an error.
        drop(handle);
        if parser.board.has_unreported_duplicate() {
            return None;
        }
        Some(result.and_then(|()| main_cases.append_cases(worker_cases)))
    })
}

/// Reads at `offset` without changing the file position (`pread`). Other systems than Unix have no
/// such call, so there it fails and no worker thread starts.
#[cfg_attr(not(unix), expect(unused_variables))]
fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    cfg_select! {
        unix => std::os::unix::fs::FileExt::read_at(file, buffer, offset),
        _ => Err(io::ErrorKind::Unsupported.into()),
    }
}
