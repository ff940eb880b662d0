//! Input sources: a stream or command-line arguments.

use super::reader::Reader;
use super::{lexer::Separators, token::Token};
use crate::{Error, error::try_push};
use std::{ffi::OsString, fmt, io::Read};

/// A source of queries. Any [`Read`] converts into a `Source`, and needs no `BufReader`.
#[non_exhaustive]
pub enum Source<'a> {
    /// A byte stream. Errors report the line number.
    Reader(Box<dyn Read + 'a>),
    /// Command-line arguments. Errors report the argument number.
    Arguments(&'a [OsString]),
}

impl<'a, R: Read + 'a> From<R> for Source<'a> {
    fn from(reader: R) -> Self {
        Self::Reader(Box::new(reader))
    }
}

impl fmt::Debug for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").finish_non_exhaustive()
    }
}

impl Source<'_> {
    /// Calls `consume_buffer` after each read, to consume the buffered tokens. Returns
    /// [`Error::Empty`] if the input has no token.
    pub(crate) fn for_each_buffer(
        self,
        consume_buffer: &mut dyn FnMut(&mut Reader) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut has_token = false;
        let mut read_stream = |source: &mut dyn Read, argument_number| {
            let mut reader = Reader::new(source, Separators::Any);
            reader.argument_number = argument_number;
            while reader.refill_buffer()? {
                consume_buffer(&mut reader)?;
            }
            has_token |= reader.has_read_token;
            Ok::<_, Error>(())
        };
        match self {
            Self::Reader(mut stream) => read_stream(&mut stream, None)?,
            Self::Arguments(arguments) => {
                for (argument_number, argument) in (1..).zip(arguments) {
                    read_stream(&mut argument.as_encoded_bytes(), Some(argument_number))?;
                }
            }
        }
        if has_token { Ok(()) } else { Err(Error::Empty) }
    }

    /// Parses every token with `parse_token` and collects the results. Stops at the first error.
    pub(crate) fn parse_tokens<T>(
        self,
        parse_token: impl Fn(Token) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let mut items = Vec::new();
        self.for_each_token(&mut |token| Ok(try_push(&mut items, parse_token(token)?)?))?;
        Ok(items)
    }

    /// Calls `visit_token` on each token. Returns [`Error::Empty`] if the input has no token.
    pub(crate) fn for_each_token(
        self,
        visit_token: &mut dyn FnMut(Token) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.for_each_buffer(&mut |reader| {
            while let Some(token) = reader.next_buffered_token() {
                visit_token(token.check_length()?)?;
            }
            Ok(())
        })
    }
}
