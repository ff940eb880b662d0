//! Counts the forks of one board. [`Board`] selects the algorithm by N and M.
//!
//! | Module | Input |
//! |---|---|
//! | `small` | N ≤ 8 |
//! | `medium` | N ≤ 32 |
//! | `sparse` | Very few queens, mostly isolated, or a board that is too large for the others |
//! | `jumps` | Up to a few queens per file |
//! | `dense` | The rest |

mod attacked_lines;
mod bits;
mod board;
mod collector;
mod dense;
mod grid;
mod jumps;
mod medium;
mod small;
mod sparse;
#[cfg(test)]
mod tests;
mod thresholds;

pub use board::Board;
pub use collector::OutputDetail;
