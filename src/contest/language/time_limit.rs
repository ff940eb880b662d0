//! The time limit of a submission, which depends on its language.

use super::detect::find_by_interpreter;
use super::table::{LANGUAGES, Language};
use crate::contest::runner::Limit;
use std::{fmt, time::Duration};

/// The default time limit of a compiled program. Slower languages get a multiple of it.
pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);

/// A time limit and its origin. It displays as, for example, `10 s, the default for Python`.
#[derive(Clone, Copy)]
pub struct TimeLimit {
    /// The value of `--time-limit`, which overrides the language's default.
    pub explicit: Option<Duration>,
    /// The slowest language that the submission is known to use.
    pub language: Option<&'static Language>,
}

impl TimeLimit {
    fn time_factor(&self) -> u32 {
        self.language.map_or(1, |language| language.time_factor)
    }
}

impl Limit for TimeLimit {
    fn duration(&self) -> Duration {
        self.explicit.unwrap_or(DEFAULT_TIME_LIMIT * self.time_factor())
    }

    fn max_duration(&self) -> Duration {
        let max_factor = LANGUAGES.iter().map(|language| language.time_factor).fold(1, u32::max);
        self.explicit.unwrap_or(DEFAULT_TIME_LIMIT * max_factor)
    }

    /// Switches to the language that `name` interprets, if that is slower. The limit never
    /// decreases, so a poll that misses the language, as in an exiting process, is harmless.
    fn observe_executable(&mut self, name: &str) {
        if let Some(language) = find_by_interpreter(name)
            && language.time_factor > self.time_factor()
        {
            self.language = Some(language);
        }
    }
}

impl fmt::Display for TimeLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} s, ", self.duration().as_secs_f64())?;
        match self.language {
            _ if self.explicit.is_some() => write!(f, "as given"),
            Some(language) if language.time_factor > 1 => {
                write!(f, "the default for {}", language.name)
            }
            _ => write!(f, "the default"),
        }
    }
}
