//! Runs and times one process on one input.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// Returns the path of `name` in the temporary directory for the benchmark's programs and inputs.
pub fn get_temp_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Writes `text` to the temporary file `name`, and syncs it so that writeback affects no timing.
pub fn write_input(name: &str, text: impl AsRef<[u8]>) -> PathBuf {
    fs::write(get_temp_path(name), text).unwrap();
    File::open(get_temp_path(name)).unwrap().sync_all().unwrap();
    get_temp_path(name)
}

/// The kind of file that stdin or stdout is connected to.
#[derive(Clone, Copy, PartialEq)]
pub enum Stream {
    Null,
    File,
    Pipe,
}

/// A command and its input. By default, stdin is a file and stdout is `/dev/null`.
#[derive(Clone, PartialEq)]
pub struct Job {
    program: PathBuf,
    arguments: Vec<String>,
    input: PathBuf,
    stdin: Stream,
    stdout: Stream,
}

impl Job {
    pub fn new(program: impl AsRef<Path>, arguments: &str, input: &Path) -> Self {
        Self {
            program: program.as_ref().into(),
            arguments: arguments.split_whitespace().map(String::from).collect(),
            input: input.into(),
            stdin: Stream::File,
            stdout: Stream::Null,
        }
    }

    pub fn with_streams(&self, stdin: Stream, stdout: Stream) -> Self {
        Self { stdin, stdout, ..self.clone() }
    }

    /// Returns the same job, pinned to one CPU core.
    pub fn pin_to_one_core(&self) -> Self {
        let mut job = Self::new("taskset", "1", &self.input);
        job.arguments.push(self.program.display().to_string());
        job.arguments.extend(self.arguments.clone());
        job
    }

    /// Runs the job once, untimed, and returns its stdout.
    pub fn capture_output(&self) -> String {
        self.with_streams(self.stdin, Stream::File).measure_time();
        fs::read_to_string(get_temp_path("output")).unwrap()
    }

    /// Runs the job once and returns its wall-clock time.
    pub fn measure_time(&self) -> Duration {
        let mut command = Command::new(&self.program);
        // Cargo's `LD_LIBRARY_PATH` would slow the start-up of every dynamically linked program.
        command.args(&self.arguments).env_clear().stderr(Stdio::null());
        let mut input = File::open(&self.input).unwrap();
        let is_piped = self.stdin == Stream::Pipe;
        command.stdin(if is_piped { Stdio::piped() } else { input.try_clone().unwrap().into() });
        command.stdout(match self.stdout {
            Stream::Null => Stdio::null(),
            Stream::File => {
                fs::remove_file(get_temp_path("output")).ok();
                File::create(get_temp_path("output")).unwrap().into()
            }
            Stream::Pipe => Stdio::piped(),
        });
        let start = Instant::now();
        let mut child = command.spawn().unwrap();
        thread::scope(|scope| {
            child.stdin.take().map(|mut pipe| scope.spawn(move || io::copy(&mut input, &mut pipe)));
            child.stdout.take().into_iter().for_each(discard_input);
        });
        let status = child.wait().unwrap();
        let elapsed = start.elapsed();
        assert!(status.success(), "{command:?}: {status}");
        elapsed
    }
}

/// Reads `input` to its end through a 64 KiB buffer.
pub fn discard_input(mut input: impl Read) {
    let mut buffer = vec![0; 1 << 16];
    while input.read(&mut buffer).unwrap() > 0 {}
}
