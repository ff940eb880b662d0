//! The testlib and Kattis checker protocols: each reads a test's files and writes a report.

mod report;

use crate::Error;
use crate::check::{Outcome, Problem, Task, Verdict};
use crate::cli::streams::{open_file, open_stdin};
use report::ReportError;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// The arguments of a checker invocation in testlib's protocol.
#[derive(Debug)]
pub struct Testlib {
    /// The test's input file.
    pub input: PathBuf,
    /// The contestant's output file.
    pub output: PathBuf,
    /// The jury's answer file.
    pub answer: Option<PathBuf>,
    /// The file that receives the verdict.
    pub report: Option<PathBuf>,
    /// Whether the `-appes` flag selects the XML report format.
    pub is_report_xml: bool,
}

impl Testlib {
    /// Judges the output as an answer to `problem`, and writes the report file if there is one.
    #[must_use]
    pub fn judge_submission(&self, problem: Problem) -> Verdict {
        let files = TestFiles {
            input: &self.input,
            output: Some(&self.output),
            answer: self.answer.as_deref(),
        };
        files.judge_and_report_verdict(problem, |verdict| self.write_report(verdict, files))
    }

    fn write_report(&self, verdict: &Verdict, files: TestFiles) -> Result<(), ReportError> {
        let Some(path) = &self.report else { return Ok(()) };
        report::check_overwrite(path, files.iter_paths())?;
        report::write_file(path, &report::format_report(verdict, self.is_report_xml))
    }
}

/// The arguments of a checker invocation in the Kattis protocol. The contestant's output is stdin.
#[derive(Debug)]
pub struct Kattis {
    /// The test's input file.
    pub input: PathBuf,
    /// The jury's answer file.
    pub answer: PathBuf,
    /// The directory that receives the message files.
    pub feedback_directory: PathBuf,
    /// Whether to write `teammessage.txt` in addition to `judgemessage.txt`.
    pub has_team_message: bool,
}

impl Kattis {
    /// Judges stdin as an answer to `problem`, and writes the message files.
    #[must_use]
    pub fn judge_submission(&self, problem: Problem) -> Verdict {
        let files = TestFiles { input: &self.input, output: None, answer: Some(&self.answer) };
        files.judge_and_report_verdict(problem, |verdict| self.write_messages(verdict))
    }

    /// Overwrites the message files unconditionally, as the protocol reserves them for the checker.
    fn write_messages(&self, verdict: &Verdict) -> Result<(), ReportError> {
        let text = format!("{}\n", verdict.message);
        report::write_file(&self.feedback_directory.join("judgemessage.txt"), &text)?;
        if self.has_team_message {
            report::write_file(&self.feedback_directory.join("teammessage.txt"), &text)?;
        }
        Ok(())
    }
}

/// The files that the checker reads, in either protocol.
#[derive(Clone, Copy)]
struct TestFiles<'a> {
    input: &'a Path,
    /// The contestant's output file, or `None` for stdin.
    output: Option<&'a Path>,
    answer: Option<&'a Path>,
}

impl<'a> TestFiles<'a> {
    fn iter_paths(self) -> impl Iterator<Item = &'a Path> {
        [Some(self.input), self.output, self.answer].into_iter().flatten()
    }

    /// Judges the output and passes the verdict to `write_report`. Returns that verdict, or a
    /// failure if `write_report` fails.
    fn judge_and_report_verdict(
        self,
        problem: Problem,
        write_report: impl FnOnce(&Verdict) -> Result<(), ReportError>,
    ) -> Verdict {
        let verdict = match self.read_task(problem) {
            Ok(task) => self.judge_output(&task),
            Err(failure) => failure,
        };
        write_report(&verdict).map_or_else(Verdict::failure, |()| verdict)
    }

    /// Parses the input and validates the jury's answer. An error in either is a failure verdict.
    fn read_task(self, problem: Problem) -> Result<Task, Verdict> {
        let input = open_file(self.input).map_err(Verdict::failure)?;
        let task = Task::read_file(problem, &input)
            .map_err(|error| Verdict::failure(format_args!("INPUT is invalid: {error}")))?;
        if let Some(answer) = self.answer {
            task.vet_answer(&mut open_file(answer).map_err(Verdict::failure)?)?;
        }
        Ok(task)
    }

    fn judge_output(self, task: &Task) -> Verdict {
        match self.output.map_or_else(open_stdin, open_file) {
            Ok(mut output) => task.judge(&mut output),
            Err(error) if is_not_found(&error) => Verdict::new(Outcome::WrongFormat, error),
            Err(error) => Verdict::failure(error),
        }
    }
}

fn is_not_found(error: &Error) -> bool {
    matches!(error, Error::Open { cause, .. } if cause.kind() == ErrorKind::NotFound)
}
