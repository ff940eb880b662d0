//! Parses the contest's input format field by field into a [`Board`].

use super::format::{Field, Header, InputLimits};
use super::number_reader::NumberReader;
use crate::forks::count::{Board, OutputDetail};
use crate::{Error, chess::Point, simd::SimdLevel};
use std::io::Read;

/// The options for parsing and solving an input.
#[derive(Clone, Copy)]
pub struct ParserSettings {
    pub simd_level: SimdLevel,
    pub limits: InputLimits,
    pub detail: OutputDetail,
    /// Whether a dense board checks for duplicates only after its last queen, which is faster.
    /// The caller must then call [`Board::has_unreported_duplicate`] after each case.
    pub defers_duplicate_check: bool,
}

impl ParserSettings {
    /// Returns the default settings with the given `detail`.
    pub fn new(detail: OutputDetail) -> Self {
        Self {
            simd_level: SimdLevel::default(),
            limits: InputLimits::DEFAULT,
            detail,
            defers_duplicate_check: false,
        }
    }
}

pub struct Parser<'a> {
    pub numbers: NumberReader<'a>,
    limits: InputLimits,
    pub board: Board,
    /// The queens of all cases so far in input order, if recording is enabled.
    recorded_queens: Option<Vec<Point>>,
}

impl<'a> Parser<'a> {
    pub fn new(settings: ParserSettings, input: &'a mut dyn Read) -> Self {
        let ParserSettings { simd_level, limits, detail, defers_duplicate_check } = settings;
        Self {
            numbers: NumberReader::new(input, simd_level),
            limits,
            board: Board::new(simd_level, detail, defers_duplicate_check),
            recorded_queens: None,
        }
    }

    /// Parses the whole input, and passes each solved case to `visit`.
    ///
    /// After each header, `should_stop` receives the number of remaining cases, including that one.
    /// Parsing ends if it returns `true`, as it does when a worker thread has solved those cases.
    pub fn solve_cases(
        &mut self,
        visit: &mut dyn FnMut(&Board) -> Result<(), Error>,
        should_stop: &mut dyn FnMut(&mut Self, u32) -> bool,
    ) -> Result<(), Error> {
        let case_count = self.read_field(Field::Cases)?;
        for case in 1..=case_count {
            let size = self.read_field(Field::Size { case })?;
            let queen_count = self.read_field(Field::Queens { case, size })?;
            if should_stop(self, case_count - case + 1) {
                return Ok(());
            }
            visit(self.solve_case(Header { case, size, queen_count })?)?;
        }
        if self.numbers.next()?.is_some() {
            let cause = format!("trailing data after the last case (T is {case_count})");
            return Err(self.numbers.reject_last_token(&cause));
        }
        Ok(())
    }

    /// Parses the queens that follow `header`, and finds the forks.
    #[inline(always)]
    pub fn solve_case(&mut self, header: Header) -> Result<&Board, Error> {
        self.board.reset(header.size, Some(header.case));
        let mut remaining_count = header.queen_count as usize;
        while remaining_count > 0 {
            let pairs = self.numbers.peek_pairs()?;
            let added_count = self.board.add_queens(&pairs[..pairs.len().min(remaining_count)])?;
            if added_count > 0 {
                record_queens(&mut self.recorded_queens, &pairs[..added_count]);
                self.numbers.consume_pairs(added_count);
                remaining_count -= added_count;
            } else {
                // The next queen is out of bounds, truncated, or split between two batches. A
                // duplicate would already have returned an error.
                let queen = header.queen_count - remaining_count as u32 + 1;
                let x = self.read_field(Field::Coordinate { header, queen, axis: 'X' })?;
                let y = self.read_field(Field::Coordinate { header, queen, axis: 'Y' })?;
                record_queens(&mut self.recorded_queens, &[[x, y]]);
                remaining_count -= self.board.add_queens(&[[x, y]])?;
            }
        }
        self.board.find_forks()?;
        Ok(&self.board)
    }

    #[inline(always)]
    fn read_field(&mut self, field: Field) -> Result<u32, Error> {
        match self.numbers.next()? {
            Some(number) if field.range(&self.limits).contains(&number) => Ok(number),
            Some(_) => Err(self.numbers.reject_last_token(&field.describe_range(&self.limits))),
            None => Err(field.to_truncation_error(self.numbers.reader.last_line_number())),
        }
    }
}

#[inline(always)]
fn record_queens(recorded_queens: &mut Option<Vec<Point>>, pairs: &[[u32; 2]]) {
    if let Some(queens) = recorded_queens {
        queens.extend(pairs.iter().map(|&pair| Point::from(pair)));
    }
}

/// Returns the size and the queens of each case in input order, which a [`Board`] does not keep.
pub fn parse_boards(input: &mut dyn Read) -> Result<Vec<(u32, Vec<Point>)>, Error> {
    let mut parser = Parser::new(ParserSettings::new(OutputDetail::Count), input);
    parser.recorded_queens = Some(Vec::new());
    let mut sizes_and_counts = Vec::new();
    let mut visit = |board: &Board| {
        sizes_and_counts.push((board.size(), board.queens().count()));
        Ok(())
    };
    parser.solve_cases(&mut visit, &mut |_, _| false)?;
    let mut queens = parser.recorded_queens.into_iter().flatten();
    let take_board = |(size, queen_count)| (size, queens.by_ref().take(queen_count).collect());
    Ok(sizes_and_counts.into_iter().map(take_board).collect())
}
