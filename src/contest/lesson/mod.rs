//! `chesstab-check lesson`: selects distinct questions and sorts them by ascending difficulty.
//!
//! A printed worksheet shows the command that generated it, so a seed must select the same
//! questions in every release.

mod canonical_form;
mod forks;
mod mates;
mod round_robin;
mod routes;
mod topic;

pub use topic::Topic;

use super::testgen::fork_case::{ForkCase, format_input};
use super::testgen::random::Random;
use crate::answer::{self, Sheet};
use crate::forks::SolvedCase;
use crate::text::{join, pluralize};
use crate::{Error, rook::Route};
use std::{fmt, iter};

const DEFAULT_QUESTION_COUNT: usize = 12;

/// The arguments of the `lesson` command.
#[derive(Debug)]
pub struct Lesson {
    pub topic: Topic,
    pub seed: u64,
    /// The number of questions. `None` selects 12, or all questions if there are fewer.
    pub count: Option<usize>,
    /// Whether the output is an HTML worksheet, rather than text that the other commands read.
    pub is_worksheet: bool,
}

/// The error type of the `lesson` command.
#[derive(Debug)]
pub enum LessonError {
    /// The topic has no questions, because its army has no ordinary mate.
    NoQuestions,
    /// `--count` exceeds the number of questions.
    TooFewQuestions { requested_count: usize, available_count: usize },
    /// Rendering the worksheet failed.
    Render(Error),
}

impl fmt::Display for LessonError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoQuestions => f.write_str(
                "there are 0 questions: --with must include the white king and enough other \
                pieces to mate",
            ),
            &Self::TooFewQuestions { requested_count, available_count } => write!(
                f,
                "invalid --count {requested_count}: this variant has only {}; \
                 pass --count {available_count}",
                pluralize(available_count, "question")
            ),
            Self::Render(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for LessonError {}

impl Lesson {
    /// Selects the questions and renders them as a worksheet or as text.
    ///
    /// # Errors
    ///
    /// Returns an error if the topic has no questions, or fewer than `count`.
    pub fn render_questions(&self) -> Result<Vec<u8>, LessonError> {
        let random = &mut Random(self.seed);
        let mut output = Vec::new();
        let result = match self.topic {
            Topic::Mate(army) => {
                let mates = mates::select_mates(random, army, self.max_question_count());
                let mut mates = self.take_questions(mates)?;
                mates.sort_by_cached_key(mates::compute_difficulty);
                if !self.is_worksheet {
                    return Ok((join(mates, "\n") + "\n").into());
                }
                let answers =
                    Vec::from_iter(mates.into_iter().map(|mate| (mate.king(), Some(mate))));
                let command_line = self.format_command_line(answers.len());
                answer::write_mate_sheet(
                    &mut output,
                    army,
                    &answers,
                    create_worksheet(&command_line),
                )
            }
            Topic::Rook { from, to } => {
                let mut routes = self.take_questions(routes::generate_routes(random, from, to))?;
                routes.sort_by_key(Route::moves);
                if !self.is_worksheet {
                    return Ok((join(routes, "\n") + "\n").into());
                }
                let command_line = self.format_command_line(routes.len());
                answer::write_route_sheet(&mut output, &routes, create_worksheet(&command_line))
            }
            Topic::Forks => {
                let mut boards = self.take_questions(forks::generate_boards(random))?;
                boards.sort_by_cached_key(|board| (board.queens.len(), board.find_forks().len()));
                if !self.is_worksheet {
                    return Ok(format_input(&boards));
                }
                let forks = Vec::from_iter(boards.iter().map(ForkCase::find_forks));
                let cases = iter::zip(&boards, &forks).map(|(ForkCase { size, queens }, forks)| {
                    SolvedCase { count: forks.len() as u32, forks, size: *size, queens }
                });
                let command_line = self.format_command_line(boards.len());
                let cases = Vec::from_iter(cases);
                answer::write_fork_sheet(&mut output, &cases, create_worksheet(&command_line))
            }
        };
        result.map_err(LessonError::Render)?;
        Ok(output)
    }

    /// Returns the command line that reproduces this lesson.
    fn format_command_line(&self, question_count: usize) -> String {
        format!(
            "chesstab-check lesson {} --seed {} --count {question_count} > lesson.html",
            self.topic.to_arguments(),
            self.seed
        )
    }

    fn max_question_count(&self) -> usize {
        self.count.unwrap_or(DEFAULT_QUESTION_COUNT)
    }

    /// Returns the prefix of `questions` that the lesson uses, or an error if there are too few.
    fn take_questions<T>(
        &self,
        questions: impl IntoIterator<Item = T>,
    ) -> Result<Vec<T>, LessonError> {
        let selected_questions =
            Vec::from_iter(questions.into_iter().take(self.max_question_count()));
        match (self.count, selected_questions.len()) {
            (_, 0) => Err(LessonError::NoQuestions),
            (Some(requested_count), available_count) if requested_count > available_count => {
                Err(LessonError::TooFewQuestions { requested_count, available_count })
            }
            _ => Ok(selected_questions),
        }
    }
}

fn create_worksheet(command_line: &str) -> Sheet<'_> {
    Sheet::Worksheet { command_line: Some(command_line) }
}
