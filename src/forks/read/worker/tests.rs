//! With a real file, the two threads race. A mock input can make the worker's half infinite.

use super::SpeculativeWorker;
use crate::forks::read::large_file::solve_with_worker;
use crate::forks::{OutputDetail, ParserSettings};
use std::io::{self, Read};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc;
use std::time::{Duration, Instant};

/// Turns a deadlock or an infinite loop into a test failure.
const TIMEOUT: Duration = Duration::from_secs(60);

/// An empty reader that blocks until the worker signals its first read.
struct BlockingReader(mpsc::Receiver<()>);

impl Read for BlockingReader {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.recv_timeout(TIMEOUT).expect("the worker did not read within the timeout");
        Ok(0)
    }
}

#[test]
fn parse_error_cancels_worker() {
    const INPUT_PREFIX: &[u8] = b"2 2 3 invalid ";
    let (sender, receiver) = mpsc::sync_channel(1);
    let start_time = Instant::now();
    let has_timed_out = AtomicBool::new(false);
    let read_at = |buffer: &mut [u8], offset| {
        if offset == 0 {
            return { INPUT_PREFIX }.read(buffer);
        }
        let _ = sender.try_send(());
        if start_time.elapsed() > TIMEOUT {
            has_timed_out.store(true, SeqCst);
            return Ok(0);
        }
        io::repeat(b' ').read(buffer)
    };
    let settings = ParserSettings::new(OutputDetail::Count);
    let Some(worker) = SpeculativeWorker::new(settings, &read_at, 1 << 30) else {
        return assert_eq!(std::thread::available_parallelism().unwrap().get(), 1);
    };
    let mut input = BlockingReader(receiver).chain(INPUT_PREFIX);
    assert!(solve_with_worker(settings, &mut input, Some(&worker)).unwrap().is_err());
    assert!(!has_timed_out.load(SeqCst), "the worker was not cancelled");
}
