//! Finds forks by following the knight's jumps from each queen, in O(N + M) expected time.
//!
//! A jump is safe if it lands on the board and on no attacked line. A fork is a square on which
//! two safe jumps land. The algorithm has four steps:
//!
//! 1. Flag the file, rank, diagonal and anti-diagonal of each queen.
//! 2. For each line, compute the mask of the jumps from it that land on a flagged parallel line.
//! 3. For each queen, OR the masks of its four lines. The remaining jumps are safe.
//! 4. Count the destinations of the safe jumps in a hash table.
//!
//! For example, take queens at (2, 3) and (4, 3). Bit `i` of a mask stands for `JUMPS[i]`, so the
//! jumps that move by −2, −1, 1 and 2 files have the masks 03, 0c, 30 and c0. For file 2:
//!
//! ```text
//! file                  0    1    2    3    4
//! flag                 ff   00   ff   00   ff     file 0 is off the board
//! jumps from file 2    03   0c   00   30   c0
//! AND                  03   00   00   00   c0     so the mask of file 2 is c3
//! ```
//!
//! The other three lines of (2, 3) add no bit to c3, so its safe jumps land on (1, 1), (1, 5),
//! (3, 1) and (3, 5). Those of (4, 3) also land on the last two, which are the forks.

use super::{bits::set_bit_indices, collector::ForkCollector};
use crate::chess::Point;
use crate::error::{try_extend, try_push};
use std::{collections::TryReserveError, iter};

/// The maximum N. It is a power of two, so that `%` can eliminate bounds checks.
pub const MAX_SIZE: u32 = 4096;
/// The X and Y offsets of the knight's jumps.
const JUMPS: [[i32; 2]; 8] =
    [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];
/// The maximum difference between the line indices of a queen and of a jump's destination.
const MAX_DISTANCE: usize = 3;
/// Step 2 computes this many masks at a time, which fill one AVX2 vector.
const LINES_PER_GROUP: usize = 32;
/// The number of bits of each coordinate in a hash table entry.
const COORDINATE_BITS: u32 = 13;
const _: () = assert!(MAX_SIZE >> COORDINATE_BITS == 0);
/// The number of low bits of a hash table entry that hold the hit count, which is at most 8.
const HIT_COUNT_BITS: u32 = 4;

/// One byte for each line of one direction, with padding for [`MAX_DISTANCE`] on both sides.
type LineTable = [u8; 2 * MAX_SIZE as usize + LINES_PER_GROUP];
/// Element `MAX_DISTANCE + d` is the mask of the jumps that add `d` to a line index.
type JumpsByDistance = [u8; 2 * MAX_DISTANCE + 1];

/// The jump masks for files, ranks, diagonals and anti-diagonals.
const JUMPS_BY_DIRECTION: [JumpsByDistance; 4] =
    [group_jumps(1, 0), group_jumps(0, 1), group_jumps(1, -1), group_jumps(1, 1)];

/// Returns the jump masks for the lines whose index is `x_factor` × X + `y_factor` × Y.
const fn group_jumps(x_factor: i32, y_factor: i32) -> JumpsByDistance {
    let mut masks = [0; _];
    let mut index = 0;
    while index < JUMPS.len() {
        let [dx, dy] = JUMPS[index];
        let distance = x_factor * dx + y_factor * dy;
        masks[(MAX_DISTANCE as i32 + distance) as usize] |= 1 << index;
        index += 1;
    }
    masks
}

/// Returns the 0-based indices of the file, rank, diagonal and anti-diagonal of `queen`.
#[inline(always)]
fn compute_line_indices(size: u32, queen: Point) -> [usize; 4] {
    let [file, rank, flipped_rank] =
        [queen.x - 1, queen.y - 1, size - queen.y].map(|index| (index % MAX_SIZE) as usize);
    [file, rank, file + flipped_rank, file + rank]
}

/// Returns the number of files without a queen on a board of `size`, at most [`MAX_SIZE`].
#[inline(never)]
pub fn count_free_files(size: u32, queens: &[Point]) -> u32 {
    let mut is_free = [true; MAX_SIZE as usize];
    for &queen in queens {
        is_free[compute_line_indices(size, queen)[0]] = false;
    }
    is_free[..size as usize].iter().map(|&is_free| u16::from(is_free)).sum::<u16>().into()
}

/// The buffers of the algorithm, which are reused across cases.
#[derive(Debug, Default)]
pub struct JumpCounter {
    /// The four tables of step 1, then the four tables of step 2.
    line_tables: Vec<LineTable>,
    /// Each queen that has a safe jump, with the mask of those jumps.
    safe_jumps: Vec<(Point, u8)>,
    /// An open-addressing hash table of X, Y and hit count, in which 0 is an empty slot.
    hit_table: Vec<u32>,
}

impl JumpCounter {
    /// Adds the forks of `queens` to `collector` and returns `true`, unless there are more than
    /// `max_jump_count` safe jumps. `queens` must be distinct and on the board, and `size` must not
    /// exceed [`MAX_SIZE`].
    pub fn try_find_forks(
        &mut self,
        size: u32,
        queens: &[Point],
        max_jump_count: usize,
        collector: &mut ForkCollector,
    ) -> Result<bool, TryReserveError> {
        if self.line_tables.is_empty() {
            try_extend(&mut self.line_tables, iter::repeat_n([0; _], 8))?;
        }
        let [flags, unsafe_masks] = self.line_tables.as_chunks_mut().0 else { unreachable!() };
        flag_lines(size, queens, flags);
        compute_unsafe_masks(size, flags, unsafe_masks);
        self.safe_jumps.clear();
        let mut jump_count = 0;
        for &queen in queens {
            let masks = iter::zip(&*unsafe_masks, compute_line_indices(size, queen));
            let safe_mask = !masks.fold(0, |mask, (table, line)| mask | table[line]);
            if safe_mask != 0 {
                jump_count += safe_mask.count_ones() as usize;
                if jump_count > max_jump_count {
                    return Ok(false);
                }
                try_push(&mut self.safe_jumps, (queen, safe_mask))?;
            }
        }
        self.count_hits(jump_count, collector)?;
        Ok(true)
    }

    /// Runs step 4 for the `jump_count` jumps of `safe_jumps`.
    fn count_hits(
        &mut self,
        jump_count: usize,
        collector: &mut ForkCollector,
    ) -> Result<(), TryReserveError> {
        // A load factor of at most 1/8 makes collisions, and so branch mispredictions, rare.
        let slot_count = (8 * jump_count).next_power_of_two();
        self.hit_table.clear();
        try_extend(&mut self.hit_table, iter::repeat_n(0, slot_count))?;
        for &(queen, safe_mask) in &self.safe_jumps {
            for [dx, dy] in set_bit_indices(safe_mask.into()).map(|index| JUMPS[index]) {
                let square =
                    Point::new(queen.x.wrapping_add_signed(dx), queen.y.wrapping_add_signed(dy));
                let is_new_fork = increment_hit_count(&mut self.hit_table, square) == 2;
                collector
                    .add_forks(is_new_fork.into(), is_new_fork.then_some(square).into_iter())?;
            }
        }
        Ok(())
    }
}

/// Returns the number of lines of each direction, rounded up to whole groups.
fn count_lines(size: u32) -> [usize; 4] {
    [size, size, 2 * size, 2 * size]
        .map(|count| (count as usize).div_ceil(LINES_PER_GROUP) * LINES_PER_GROUP)
}

/// Runs step 1: sets the byte at `MAX_DISTANCE + line` to 0xff if `line` is attacked or off the
/// board, and otherwise to 0.
fn flag_lines(size: u32, queens: &[Point], flags: &mut [LineTable; 4]) {
    for (table, line_count) in iter::zip(&mut *flags, count_lines(size)) {
        table[MAX_DISTANCE..][..line_count].fill(0);
        table[..MAX_DISTANCE].fill(0xff);
    }
    for table in &mut flags[..2] {
        table[MAX_DISTANCE + size as usize..][..MAX_DISTANCE].fill(0xff);
    }
    for &queen in queens {
        for (table, line) in iter::zip(&mut *flags, compute_line_indices(size, queen)) {
            table[MAX_DISTANCE + line] = 0xff;
        }
    }
}

/// Runs step 2: stores in `unsafe_masks`, for each line, the jumps that land on a line in `flags`.
fn compute_unsafe_masks(size: u32, flags: &[LineTable; 4], unsafe_masks: &mut [LineTable; 4]) {
    for (direction, line_count) in count_lines(size).into_iter().enumerate() {
        let masks = &mut unsafe_masks[direction][..line_count];
        for (mask, nearby_flags) in
            iter::zip(masks, flags[direction][..line_count + 2 * MAX_DISTANCE].array_windows::<7>())
        {
            let pairs = iter::zip(nearby_flags, JUMPS_BY_DIRECTION[direction]);
            *mask = pairs.fold(0, |mask, (flag, jumps)| mask | flag & jumps);
        }
    }
}

/// Increments the hit count of `square` in `table`, and returns the new count. The length of
/// `table` must be a power of two, and it must have an empty slot.
#[inline(always)]
fn increment_hit_count(table: &mut [u32], square: Point) -> u32 {
    let key = (square.x << COORDINATE_BITS | square.y) << HIT_COUNT_BITS;
    // Fibonacci hashing with linear probing. The `min` tests for an empty slot or an equal key in
    // one branch, which is predictable.
    let mut slot = (key.wrapping_mul(0x9e37_79b9) >> (32 - table.len().ilog2())) as usize;
    while table[slot].min(table[slot] ^ key) >> HIT_COUNT_BITS != 0 {
        slot = (slot + 1) & (table.len() - 1);
    }
    table[slot] = (table[slot] | key) + 1;
    table[slot] - key
}
