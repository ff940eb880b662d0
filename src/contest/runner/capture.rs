//! Captures a program's stdout and stderr in bounded memory.

use std::io::{self, ErrorKind, Read};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{mem, process::Child, thread, time::Duration};

/// The output limit, in bytes of stdout. Every correct answer is far smaller.
pub const MAX_STDOUT_BYTES: usize = 1 << 20;
/// The number of bytes that are kept from each end of stderr.
const STDERR_END_BYTES: usize = 1 << 14;

/// The readers of a child's stdout and stderr.
pub struct Capture {
    pub stdout: PipeReader,
    pub stderr: PipeReader,
}

impl Capture {
    pub fn start(child: &mut Child) -> io::Result<Self> {
        Ok(Self {
            stdout: PipeReader::start(child.stdout.take(), |_| {})?,
            stderr: PipeReader::start(child.stderr.take(), drop_middle_bytes)?,
        })
    }

    pub fn is_output_limit_exceeded(&self) -> bool {
        lock_buffer(&self.stdout.buffer).len() > MAX_STDOUT_BYTES
    }
}

fn drop_middle_bytes(buffer: &mut Vec<u8>) {
    if buffer.len() > 2 * STDERR_END_BYTES {
        buffer.splice(STDERR_END_BYTES..buffer.len() - STDERR_END_BYTES, *b"\n");
    }
}

/// A thread that reads a pipe into a buffer.
pub struct PipeReader {
    buffer: Arc<Mutex<Vec<u8>>>,
    /// Never receives a message. It disconnects when the thread exits.
    eof_receiver: mpsc::Receiver<()>,
}

impl PipeReader {
    /// Spawns the thread. After each read, `truncate` may drop bytes from the buffer. If more than
    /// [`MAX_STDOUT_BYTES`] remain, the thread closes `pipe`.
    fn start(
        pipe: Option<impl Read + Send + 'static>,
        truncate: fn(&mut Vec<u8>),
    ) -> io::Result<Self> {
        let mut pipe = pipe.ok_or(ErrorKind::BrokenPipe)?;
        let (eof_sender, eof_receiver) = mpsc::channel();
        let buffer = Arc::default();
        let shared_buffer = Arc::clone(&buffer);
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let mut buffer = lock_buffer(&shared_buffer);
                buffer.extend_from_slice(&chunk[..length]);
                truncate(&mut buffer);
                if buffer.len() > MAX_STDOUT_BYTES {
                    break;
                }
            }
            drop(eof_sender);
        })?;
        Ok(Self { buffer, eof_receiver })
    }

    /// Waits for at most `timeout`, and returns whether the thread has finished reading.
    pub fn wait_for_eof(&self, timeout: Duration) -> bool {
        self.eof_receiver.recv_timeout(timeout) != Err(RecvTimeoutError::Timeout)
    }

    /// Returns the bytes that have been read so far.
    pub fn into_bytes(self) -> Vec<u8> {
        mem::take(&mut lock_buffer(&self.buffer))
    }
}

fn lock_buffer(buffer: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    buffer.lock().unwrap_or_else(PoisonError::into_inner)
}
