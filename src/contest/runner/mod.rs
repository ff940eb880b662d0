//! Runs one process under a time limit and an output limit, and returns the result.

mod capture;
mod input_file;
mod limit;
mod monitor;
mod process_tree;
mod procfs;

pub use capture::MAX_STDOUT_BYTES;
pub use limit::{Limit, WALL_TIMEOUT_FACTOR, WallClockLimit};

use super::sys;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{ffi::OsString, io, path::Path, path::PathBuf};
use {capture::Capture, input_file::InputFile, monitor::Monitor, process_tree::ProcessTree};

/// The stack size of a program. Judges raise the stack limit, and solutions rely on that.
pub const STACK_BYTES: u64 = 256 << 20;

/// A command that is run without a shell.
pub struct Program {
    /// The executable, followed by its arguments.
    pub command: Vec<OsString>,
    /// The absolute path of a private working directory, or `None` for the current directory.
    pub directory: Option<PathBuf>,
    /// The environment variables that are added to those of this process.
    pub environment: &'static [(&'static str, &'static str)],
    is_subreaper: bool,
}

/// How a run ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Termination {
    /// The program exited or crashed within the limits.
    Exited(ExitStatus),
    /// The program used more time than the limit, whether or not it exited.
    TimeLimitExceeded,
    /// The program was killed because it was idle after the wall-clock timeout.
    Idle,
    OutputLimitExceeded,
}

/// The result of running a program on one input.
pub struct RunResult {
    pub termination: Termination,
    pub stdout: Vec<u8>,
    /// The start and the end of stderr.
    pub stderr: Vec<u8>,
    /// The CPU time, or the wall-clock time if the limit is on that.
    pub used_time: Duration,
    pub is_input_unread: bool,
}

impl RunResult {
    /// Returns whether the program exited with code 0 within the limits.
    pub fn is_success(&self) -> bool {
        matches!(self.termination, Termination::Exited(status) if status.success())
    }
}

/// The reason why a program could not be run.
#[derive(Debug)]
pub enum RunError {
    /// Writing the input to the temporary directory failed.
    InputFile(io::Error),
    /// Spawning or waiting for the process failed.
    Process(io::Error),
}

impl Program {
    pub fn new(command: Vec<OsString>, directory: Option<&Path>) -> Self {
        sys::reset_sigchld();
        Self {
            command,
            directory: directory.map(Path::to_owned),
            environment: &[],
            is_subreaper: sys::become_subreaper(),
        }
    }

    /// Runs the program with `input` on stdin, and then kills every process that it started.
    pub fn run(&self, input: &[u8], limit: &mut dyn Limit) -> Result<RunResult, RunError> {
        let input = InputFile::new(input).map_err(RunError::InputFile)?;
        sys::with_deferred_signals(|| self.run_once(&input, limit)).map_err(RunError::Process)
    }

    fn run_once(&self, input: &InputFile, limit: &mut dyn Limit) -> io::Result<RunResult> {
        let mut command = self.build_command(input, limit)?;
        let tree = ProcessTree::new(&mut command, self.is_subreaper)?;
        let mut child = command.spawn()?;
        // Spawning may block on a virus scanner, which must not count against the program.
        let start_time = Instant::now();
        let capture = Capture::start(&mut child)?;
        let is_cpu_time = limit.is_cpu_time();
        let mut monitor = Monitor::new(limit, &tree, &capture);
        let natural_exit = monitor.wait_for_exit(&mut child)?;
        let exceeded_limit = natural_exit.is_none();
        let exit = natural_exit.map_or_else(|| sys::kill_child(&mut child), Ok)?;
        let mut used_time =
            exit.cpu_time.filter(|_| is_cpu_time).unwrap_or_else(|| start_time.elapsed());
        // A successful status means that the program exited just before the kill.
        let was_killed = exceeded_limit && !exit.status.success();
        if was_killed {
            used_time = used_time.max(monitor.used_time);
        } else {
            monitor.drain_stdout(child.id(), used_time)?;
        }

        // A pipe reaches EOF only when every process that holds it has exited.
        drop(tree);
        self.wait_for_pipes(&capture);
        let termination = if capture.is_output_limit_exceeded() {
            Termination::OutputLimitExceeded
        } else if used_time > limit.duration() {
            Termination::TimeLimitExceeded
        } else if was_killed {
            Termination::Idle
        } else {
            Termination::Exited(exit.status)
        };
        Ok(RunResult {
            termination,
            stdout: capture.stdout.into_bytes(),
            stderr: capture.stderr.into_bytes(),
            used_time,
            is_input_unread: input.is_unread(),
        })
    }

    /// Waits for EOF on stdout and stderr, with a timeout.
    ///
    /// A subreaper has killed all orphans, so it waits only for its own reader threads, which can
    /// be slow under load. Otherwise a surviving orphan may hold the pipes open, and each test then
    /// costs the whole timeout.
    fn wait_for_pipes(&self, capture: &Capture) {
        let timeout = Duration::from_secs(if self.is_subreaper { 30 } else { 1 });
        if capture.stdout.wait_for_eof(timeout) {
            capture.stderr.wait_for_eof(timeout);
        }
    }

    fn build_command(&self, input: &InputFile, limit: &dyn Limit) -> io::Result<Command> {
        let executable = Path::new(&self.command[0]);
        let mut command = Command::new(match &self.directory {
            // Windows would resolve a relative path against the directory of this process.
            Some(directory) if executable.components().count() > 1 => directory.join(executable),
            _ => executable.into(),
        });
        if let Some(directory) = &self.directory {
            // A compiler that is killed leaves its temporary files, so they must be in here too.
            command
                .current_dir(directory)
                .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, directory)));
        }
        command.args(&self.command[1..]).envs(self.environment.iter().copied());
        command.stdin(input.open_handle()?).stdout(Stdio::piped()).stderr(Stdio::piped());
        sys::set_resource_limits(&mut command, STACK_BYTES, limit.rlimit_cpu_seconds())?;
        Ok(command)
    }
}
