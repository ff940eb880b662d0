//! Judges all answers in an output against the queries in an input.

use super::output_parser::{OutputError, OutputParser};
use super::problem::Problem;
use super::rules::{ParsedAnswer, Violation};
use super::verdict::{Outcome, Verdict};
use crate::chess::{Army, Square};
use crate::text::{Source, Token};
use crate::{Error, diagram::Diagram, forks, query};
use std::{fs::File, io::Read};

/// The parsed input of one test, against which any number of outputs can be judged.
#[derive(Clone, Debug)]
pub struct Task(Queries);

#[derive(Clone, Debug)]
enum Queries {
    Mate { army: Army, kings: Vec<Square> },
    Rook { from: Square, to: Square, move_counts: Vec<u8> },
    Forks { expected_counts: Vec<usize> },
}

/// The errors found in one output. Both fields are `None` if the output is correct.
struct OutputErrors {
    first_wrong_answer: Option<WrongAnswer>,
    /// The error that stopped the parser.
    parse_error: Option<OutputError>,
}

/// A well-formed answer that violates a rule.
struct WrongAnswer {
    query_index: usize,
    answer: ParsedAnswer,
    violation: Violation,
}

impl Task {
    /// Parses the `input` of a [`Puzzle`](super::Puzzle) or a [`Problem`], as `chesstab` does.
    ///
    /// # Errors
    ///
    /// Returns the first parse error or I/O error.
    pub fn read(problem: impl Into<Problem>, input: &mut dyn Read) -> Result<Self, Error> {
        Ok(Self(match problem.into() {
            Problem::Mate(army) => {
                Queries::Mate { army, kings: Source::from(input).parse_tokens(query::parse_king)? }
            }
            Problem::Rook { from, to } => {
                let parse_move_count =
                    |token: Token| Ok(query::parse_route(token, from, to)?.moves() as u8);
                let move_counts = Source::from(input).parse_tokens(parse_move_count)?;
                Queries::Rook { from, to, move_counts }
            }
            Problem::Forks => Queries::Forks { expected_counts: forks::count_cases(input)? },
        }))
    }

    /// Parses `input` like [`Task::read`], but on two threads if it is a large file of fork cases.
    ///
    /// # Errors
    ///
    /// Returns the same errors as [`Task::read`].
    pub fn read_file(problem: impl Into<Problem>, mut input: &File) -> Result<Self, Error> {
        match problem.into() {
            Problem::Forks => {
                Ok(Self(Queries::Forks { expected_counts: forks::count_file(input)? }))
            }
            problem => Self::read(problem, &mut input),
        }
    }

    /// Judges a contestant's `output`. The outcome is [`Outcome::Failure`] only on an I/O error.
    pub fn judge(&self, output: &mut dyn Read) -> Verdict {
        self.judge_stream(&mut OutputParser::new(output, "the output"))
    }

    /// Validates the jury's `answer`, which may be empty.
    ///
    /// # Errors
    ///
    /// Returns an [`Outcome::Failure`] verdict if `answer` is wrong or malformed, or on an I/O
    /// error.
    pub fn vet_answer(&self, answer: &mut dyn Read) -> Result<(), Verdict> {
        let mut parser = OutputParser::new(answer, "ANSWER");
        let verdict = self.judge_stream(&mut parser);
        match verdict.outcome {
            Outcome::Accepted => Ok(()),
            Outcome::Failure => Err(verdict),
            _ if parser.is_empty() => Ok(()),
            _ => Err(Verdict::failure(format_args!("ANSWER is wrong: {}", verdict.message))),
        }
    }

    /// Returns a diagram of the first answer in `output` with its violation highlighted, or `None`
    /// if that answer is correct, malformed or has no squares to draw.
    pub(crate) fn draw_violation(&self, output: &mut dyn Read) -> Option<Diagram> {
        self.parse_answer(0, &mut OutputParser::new(output, "")).ok()?.draw_violation()
    }

    /// Returns the index of the first answer in `output` that is present but wrong or malformed.
    pub(crate) fn find_first_wrong_answer(&self, output: &mut dyn Read) -> Option<usize> {
        let parser = &mut OutputParser::new(output, "");
        for query_index in 0..self.query_count() {
            match self.parse_answer(query_index, parser) {
                Ok(answer) if answer.check_rules().is_ok() => {}
                _ if parser.is_truncated => return None,
                _ => return Some(query_index),
            }
        }
        None
    }

    fn query_count(&self) -> usize {
        match &self.0 {
            Queries::Mate { kings, .. } => kings.len(),
            Queries::Rook { move_counts, .. } => move_counts.len(),
            Queries::Forks { expected_counts } => expected_counts.len(),
        }
    }

    /// Returns the prefix of a message about a query, such as `case 2: `. It is empty if the input
    /// has only one query.
    fn format_query_prefix(&self, query_index: usize) -> String {
        match self.0 {
            _ if self.query_count() == 1 => String::new(),
            Queries::Forks { .. } => format!("case {}: ", query_index + 1),
            _ => format!("query {}: ", query_index + 1),
        }
    }

    fn judge_stream(&self, parser: &mut OutputParser) -> Verdict {
        let stream_name = parser.stream_name;
        let OutputErrors { first_wrong_answer, parse_error } = self.find_errors(parser);
        match (parse_error, first_wrong_answer) {
            (Some(OutputError::Io(error)), _) => {
                Verdict::failure(format_args!("cannot read {stream_name}: {error}"))
            }
            (Some(OutputError::ExtraToken(error)), wrong_answer) => {
                let mut message = format!("{stream_name} has trailing data ({error})");
                if let Some(WrongAnswer { query_index, answer, violation }) = wrong_answer {
                    message += &format!(
                        "; {}read as {}, the answer is wrong: {}",
                        self.format_query_prefix(query_index),
                        answer.describe_length(),
                        violation.reason
                    );
                }
                Verdict::new(Outcome::WrongFormat, message)
            }
            (_, Some(WrongAnswer { query_index, violation, .. })) => {
                let message = self.format_query_prefix(query_index) + &violation.reason;
                Verdict::new(Outcome::WrongAnswer, message)
            }
            (Some(OutputError::Malformed(message)), None) => {
                Verdict::new(Outcome::WrongFormat, message)
            }
            (None, None) => match self.query_count() {
                1 => Verdict::new(Outcome::Accepted, "the answer is correct"),
                count => {
                    Verdict::new(Outcome::Accepted, format_args!("all {count} answers are correct"))
                }
            },
        }
    }

    /// Parses and checks the answers. Parsing continues after a wrong answer: if extra tokens
    /// follow, the answer has the wrong length, and the violation alone would be misleading.
    fn find_errors(&self, parser: &mut OutputParser) -> OutputErrors {
        let mut first_wrong_answer = None;
        for query_index in 0..self.query_count() {
            let answer = match self.parse_answer(query_index, parser) {
                Ok(answer) => answer,
                Err(mut error) => {
                    if let OutputError::Malformed(message) = &mut error {
                        message.insert_str(0, &self.format_query_prefix(query_index));
                    }
                    return OutputErrors { first_wrong_answer, parse_error: Some(error) };
                }
            };
            if first_wrong_answer.is_none()
                && let Err(violation) = answer.check_rules()
            {
                first_wrong_answer = Some(WrongAnswer { query_index, answer, violation });
            }
        }
        OutputErrors { first_wrong_answer, parse_error: parser.expect_eof().err() }
    }

    /// Parses the next answer from `parser` as the answer to the query at `query_index`.
    fn parse_answer(
        &self,
        query_index: usize,
        parser: &mut OutputParser,
    ) -> Result<ParsedAnswer, OutputError> {
        Ok(match self.0 {
            Queries::Mate { army, ref kings } => {
                let pieces = parser.read_pieces(army)?;
                ParsedAnswer::Mate { king: kings[query_index], army, pieces }
            }
            Queries::Rook { from, to, ref move_counts } => {
                let squares =
                    parser.read_squares(usize::from(move_counts[query_index]) + 1, from)?;
                ParsedAnswer::Route { from, to, squares }
            }
            Queries::Forks { ref expected_counts } => {
                let actual = parser.read_count()?;
                ParsedAnswer::ForkCount { expected: expected_counts[query_index], actual }
            }
        })
    }
}
