//! The input of one test.

use super::fork_case::{ForkCase, format_input};
use crate::contest::subtasks::{SMALL_BOARD_SIZE, Subtask};
use crate::{Square, text::pluralize};

/// The input of one run of a submission.
#[derive(Clone)]
pub enum TestCase {
    Mate {
        king: Square,
    },
    Rook {
        move_count: usize,
    },
    Forks {
        /// The name is `None` for an input from `--input` or from shrinking.
        name: Option<String>,
        cases: Vec<ForkCase>,
    },
}

impl TestCase {
    /// Returns the name of the test's files, without an extension.
    pub fn name(&self) -> String {
        match self {
            Self::Mate { king } => king.to_string(),
            Self::Rook { move_count } => format!("{move_count:02}"),
            Self::Forks { name, .. } => name.as_deref().unwrap_or("input").to_owned(),
        }
    }

    /// Returns the input in the contest's format.
    pub fn to_input(&self) -> Vec<u8> {
        match self {
            Self::Mate { king } => format!("K{king}\n").into(),
            Self::Rook { move_count } => format!("{move_count}\n").into(),
            Self::Forks { cases, .. } => format_input(cases),
        }
    }

    /// Returns the test's description for use in messages.
    pub fn describe_test(&self) -> String {
        match self {
            Self::Forks { name: Some(name), .. } => format!("test {name}"),
            Self::Forks { name: None, .. } => "the given input".to_owned(),
            _ => format!("the test with {}", self.describe_input()),
        }
    }

    /// Returns the boards of a `forks` test, or an empty slice for another puzzle.
    pub fn fork_cases(&self) -> &[ForkCase] {
        match self {
            Self::Forks { cases, .. } => cases,
            _ => &[],
        }
    }

    pub fn queen_count(&self) -> usize {
        self.fork_cases().iter().map(|case| case.queens.len()).sum()
    }

    /// Returns the subtask of a `forks` test. The other puzzles have no subtasks.
    pub fn subtask(&self) -> Option<Subtask> {
        let Self::Forks { cases, .. } = self else { return None };
        let is_small = cases.iter().all(|case| case.size <= SMALL_BOARD_SIZE);
        Some(if is_small { Subtask::SmallBoards } else { Subtask::LargeBoards })
    }

    /// Describes the query, or for `forks` the size of the input.
    pub fn describe_input(&self) -> String {
        match self {
            Self::Mate { king } => format!("the king on {king}"),
            Self::Rook { move_count } => format!("n = {move_count}"),
            Self::Forks { cases, .. } => {
                let max_size = cases.iter().map(|case| case.size).max().unwrap_or_default();
                let queens = pluralize(self.queen_count(), "queen");
                format!("{} ({queens}, N <= {max_size})", pluralize(cases.len(), "case"))
            }
        }
    }
}
