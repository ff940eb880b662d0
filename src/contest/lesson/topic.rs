//! A puzzle with its variant options, and their command-line form.

use crate::check::Problem;
use crate::chess::{Army, Square};

/// A puzzle and its variant options. Unlike a [`Problem`], it may leave a route's endpoints unset.
#[derive(Clone, Copy, Debug)]
pub enum Topic {
    /// Mates by subsets of this army.
    Mate(Army),
    /// Routes. An endpoint that is `None` varies between questions.
    Rook {
        from: Option<Square>,
        to: Option<Square>,
    },
    Forks,
}

impl Topic {
    /// Returns PUZZLE and the variant options as command-line arguments, such as `mate --with KR`.
    pub(in crate::contest) fn to_arguments(self) -> String {
        let format_option = |name, square: Option<Square>| {
            square.map(|square| format!(" {name} {square}")).unwrap_or_default()
        };
        match self {
            Self::Mate(Army::FULL) => "mate".to_owned(),
            Self::Mate(army) => format!("mate --with {army}"),
            Self::Rook { from, to } => {
                format!("rook{}{}", format_option("--from", from), format_option("--to", to))
            }
            Self::Forks => "forks".to_owned(),
        }
    }
}

impl From<Problem> for Topic {
    fn from(problem: Problem) -> Self {
        match problem {
            Problem::Mate(army) => Self::Mate(army),
            Problem::Rook { from, to } => Self::Rook { from: Some(from), to: Some(to) },
            Problem::Forks => Self::Forks,
        }
    }
}
