//! Answers a stream of queries that has few distinct values.

use super::cache::AnswerCache;
use crate::text::{Source, Token, with_output_buffer};
use crate::{Error, diagram::sheet, error::try_push};
use std::io::{self, Write};

/// The number of cache keys, which is also the maximum number of distinct answers.
const KEY_COUNT: usize = 64;

/// Writes the answer to a query. The outer error is an invalid query; the inner one is a failed
/// write.
type RenderFn<'a> = dyn Fn(&mut dyn Write, Token) -> Result<io::Result<()>, Error> + 'a;

/// Writes the answer to each query in `input`, and flushes `output` before every read.
///
/// `get_cache_key` must map equivalent queries to the same key below [`KEY_COUNT`]. `render_answer`
/// is called only for the first query with each key; its output is copied for later queries.
///
/// # Errors
///
/// Returns an error for the first invalid query, or if a read, a write or an allocation fails.
pub fn answer_queries(
    input: Source,
    output: &mut dyn Write,
    get_cache_key: fn(Token) -> Option<usize>,
    render_answer: &RenderFn,
) -> Result<(), Error> {
    let mut answers = [const { None }; KEY_COUNT];
    // The cache is allocated at the second query, to keep the latency of a single query low.
    let mut cache = None;
    with_output_buffer(output, |output| {
        input.for_each_buffer(&mut |reader| {
            let mut previous_query_end = None;
            while let Some(query) = reader.next_buffered_token() {
                let key = get_cache_key(query.check_length()?).filter(|&key| key < KEY_COUNT);
                let Some(key) = key else {
                    // Only an invalid query has no key, and `render_answer` returns its error.
                    render_answer(output, query)?.map_err(Error::Write)?;
                    continue;
                };
                let answer = match &mut answers[key] {
                    Some(answer) => answer,
                    vacant_slot => vacant_slot.insert(render_to_vec(render_answer, query)?),
                };
                output.write_all(answer).map_err(Error::Write)?;
                if let Some(start) = previous_query_end {
                    let cache = cache.get_or_insert_with(AnswerCache::new);
                    cache.insert(reader.buffered_bytes(), start..reader.cursor, key, answer);
                    reader.cursor =
                        cache.write_cached_answers(reader.buffered_bytes(), reader.cursor, output);
                }
                previous_query_end = Some(reader.cursor);
            }
            // Flush now, because the next read may block.
            output.flush().map_err(Error::Write)
        })
    })
}

/// Returns the answers that `look_up_answers` returns for all queries in `input`, in order.
///
/// # Errors
///
/// Returns an error for the first invalid query, if a read or an allocation fails, or if there are
/// more than [`sheet::MAX_DIAGRAMS`] answers.
pub fn collect_answers<Answers: IntoIterator>(
    input: Source,
    look_up_answers: impl Fn(Token) -> Result<Answers, Error>,
) -> Result<Vec<Answers::Item>, Error> {
    let mut answers = Vec::new();
    input.for_each_token(&mut |query| {
        for answer in look_up_answers(query)? {
            try_push(&mut answers, answer)?;
        }
        if answers.len() > sheet::MAX_DIAGRAMS {
            Err(Error::SheetFull(sheet::MAX_DIAGRAMS))
        } else {
            Ok(())
        }
    })?;
    Ok(answers)
}

fn render_to_vec(render_answer: &RenderFn, query: Token) -> Result<Vec<u8>, Error> {
    let mut buffer = FallibleBuffer(Vec::new());
    render_answer(&mut buffer, query)?.map_err(|_| Error::OutOfMemory)?;
    Ok(buffer.0)
}

/// An in-memory writer that returns an error if allocation fails, where `Vec<u8>` would abort.
struct FallibleBuffer(Vec<u8>);

impl Write for FallibleBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
