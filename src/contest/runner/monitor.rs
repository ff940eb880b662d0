//! Polls a running program for its time, its executables and whether it is idle.

use super::procfs::{ProcessStat, list_threads};
use super::{capture::Capture, limit::Limit, process_tree::ProcessTree};
use crate::contest::sys::{self, ChildExit};
use std::process::{self, Child};
use std::time::{Duration, Instant};
use std::{io, thread};

/// The maximum sleep between two checks for the program's exit.
const MAX_SLEEP: Duration = Duration::from_millis(10);
/// The interval between polls of the process tree. A poll is expensive: it reads all of `/proc`.
const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// The number of consecutive idle polls after which a program counts as idle. A single poll can
/// miss work that moves from one process to another.
const IDLE_POLL_COUNT: u32 = 5;
/// The interval between polls while descendants hold stdout open after the program's exit.
const DRAIN_POLL_INTERVAL: Duration = Duration::from_millis(50);
/// The number of consecutive idle polls that end that wait. Without `/proc` every poll is idle, so
/// the wait has a fixed length.
const DRAIN_IDLE_POLL_COUNT: u32 = if cfg!(target_os = "linux") { 2 } else { 10 };

/// Enforces the time limit of one run.
pub struct Monitor<'a> {
    limit: &'a mut dyn Limit,
    tree: &'a ProcessTree,
    capture: &'a Capture,
    /// The time that counted against the limit at the last poll.
    pub used_time: Duration,
    /// The wall-clock time since the start, excluding any during which this process was stopped.
    wall_time: Duration,
    last_wakeup: Instant,
    /// The value of `wall_time` at which the next poll is due.
    next_poll_time: Duration,
    /// The number of consecutive polls that found no busy thread.
    idle_poll_count: u32,
}

impl<'a> Monitor<'a> {
    pub fn new(limit: &'a mut dyn Limit, tree: &'a ProcessTree, capture: &'a Capture) -> Self {
        Self {
            limit,
            tree,
            capture,
            used_time: Duration::ZERO,
            wall_time: Duration::ZERO,
            last_wakeup: Instant::now(),
            next_poll_time: POLL_INTERVAL,
            idle_poll_count: 0,
        }
    }

    /// Waits until `child` exits. Returns `None` if it exceeds a limit and must be killed.
    pub fn wait_for_exit(&mut self, child: &mut Child) -> io::Result<Option<ChildExit>> {
        while !self.capture.is_output_limit_exceeded() && !self.is_timed_out() {
            if let Err(interrupted) = sys::check_pending_signals() {
                let _ = sys::kill_child(child);
                return Err(interrupted);
            }
            if let Some(exit) = sys::try_wait(child)? {
                return Ok(Some(exit));
            }
            // The first sleeps are short, to keep the latency low for a fast program.
            thread::sleep((self.wall_time / 16).min(MAX_SLEEP));
            self.update_wall_time();
            if self.wall_time >= self.next_poll_time {
                self.next_poll_time = self.wall_time + POLL_INTERVAL;
                let members = self.poll_processes(child.id());
                self.idle_poll_count = if is_busy(&members) { 0 } else { self.idle_poll_count + 1 };
                self.used_time = self.measure_time(child.id(), &members);
            }
        }
        Ok(None)
    }

    /// After the program has exited with `program_time` used, waits while its descendants may still
    /// write to stdout, as a `tee` does. Returns at EOF, when they are idle, or at a limit.
    ///
    /// Their CPU time bounds this wait, but does not count against the program.
    pub fn drain_stdout(&mut self, program_pid: u32, program_time: Duration) -> io::Result<()> {
        let mut idle_poll_count = 0;
        while !self.capture.stdout.wait_for_eof(DRAIN_POLL_INTERVAL) {
            sys::check_pending_signals()?;
            self.update_wall_time();
            let members = self.poll_processes(program_pid);
            // A process that waits for the disk uses no CPU time, so only the timeout bounds it.
            let is_writing = members.iter().any(|stat| stat.is_waiting_for_disk);
            let is_working = is_busy(&members) || is_writing && !self.is_wall_timeout_expired();
            idle_poll_count = if is_working { 0 } else { idle_poll_count + 1 };
            let total_time = program_time + members.iter().map(|stat| stat.cpu_time).sum();
            if idle_poll_count >= DRAIN_IDLE_POLL_COUNT || total_time > self.limit.duration() {
                break;
            }
        }
        Ok(())
    }

    /// Returns whether the program is over its time limit, or idle past the wall-clock timeout.
    fn is_timed_out(&self) -> bool {
        let is_idle = self.is_wall_timeout_expired() && self.idle_poll_count >= IDLE_POLL_COUNT;
        is_idle || self.used_time > self.limit.duration()
    }

    fn is_wall_timeout_expired(&self) -> bool {
        self.wall_time > self.limit.wall_timeout()
    }

    fn update_wall_time(&mut self) {
        // A much longer gap means that this process was stopped, which must not fail the program.
        self.wall_time += self.last_wakeup.elapsed().min(10 * MAX_SLEEP);
        self.last_wakeup = Instant::now();
    }

    /// Lists the program's processes, and reports their executables to the limit.
    fn poll_processes(&mut self, program_pid: u32) -> Vec<ProcessStat> {
        let members = self.tree.list_members(program_pid);
        for name in members.iter().flat_map(ProcessStat::list_executable_names) {
            self.limit.observe_executable(&name);
        }
        members
    }

    /// Returns the time that counts against the limit. It includes the CPU time of running
    /// descendants only after the wall-clock timeout, since the program may never wait for them.
    fn measure_time(&self, program_pid: u32, members: &[ProcessStat]) -> Duration {
        if !self.limit.is_cpu_time() {
            return self.wall_time;
        }
        let is_counted =
            |stat: &&ProcessStat| stat.pid == program_pid || self.is_wall_timeout_expired();
        members.iter().filter(is_counted).map(|stat| stat.cpu_time).sum()
    }
}

/// Returns whether a thread of `members` is runnable, or may be blocked on a full pipe that a
/// runnable reader thread of this process has yet to drain.
fn is_busy(members: &[ProcessStat]) -> bool {
    let program_threads = members.iter().flat_map(|stat| list_threads(stat.pid));
    let own_threads = list_threads(process::id()).into_iter();
    let reader_threads = own_threads.filter(|thread| thread.pid != process::id());
    program_threads.chain(reader_threads).any(|thread| thread.is_runnable)
}
