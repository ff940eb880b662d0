//! The two subtasks of `forks`.

/// The maximum N in a test of [`Subtask::SmallBoards`].
pub const SMALL_BOARD_SIZE: u32 = 8;

/// A group of tests that awards its points only if all of them pass.
#[derive(Clone, Copy, PartialEq)]
pub enum Subtask {
    SmallBoards,
    LargeBoards,
}

impl Subtask {
    pub const fn points(self) -> usize {
        match self {
            Self::SmallBoards => 40,
            Self::LargeBoards => 60,
        }
    }
}
