//! Seeded random numbers and boards.

/// A board's size and its queens.
pub type Case = (u32, Vec<(u32, u32)>);

/// A linear congruential generator, which gives the same sequence for a seed on every platform.
pub struct Random(pub u64);

impl Random {
    /// Returns a number from 0 to `limit - 1`.
    pub fn next_below(&mut self, limit: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * limit as u64) >> 32) as usize
    }

    /// Returns a random element of `items`.
    pub fn choose<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.next_below(items.len())].clone()
    }

    /// Returns `items` in a random order.
    pub fn shuffle<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        for index in (1..items.len()).rev() {
            items.swap(index, self.next_below(index + 1));
        }
        items
    }

    fn next_square(&mut self, size: u32) -> (u32, u32) {
        (self.next_below(size as usize) as u32 + 1, self.next_below(size as usize) as u32 + 1)
    }

    /// Returns a case of `size` with the distinct elements of `queens` in a random order.
    pub fn deduplicate_queens(&mut self, size: u32, mut queens: Vec<(u32, u32)>) -> Case {
        queens.sort_unstable();
        queens.dedup();
        (size, self.shuffle(queens))
    }

    /// Returns a case of `size` with up to `queen_count` uniformly distributed queens.
    pub fn generate_scattered_board(&mut self, size: u32, queen_count: usize) -> Case {
        let queens = (0..queen_count).map(|_| self.next_square(size)).collect();
        self.deduplicate_queens(size, queens)
    }

    /// Returns a case of `size` with up to `queen_count` queens in clusters of four, which makes
    /// forks likely.
    pub fn generate_clustered_board(&mut self, size: u32, queen_count: usize) -> Case {
        let mut queens = Vec::new();
        while queens.len() < queen_count {
            let (x, y) = self.next_square(size);
            for _ in 0..4.min(queen_count - queens.len()) {
                let (dx, dy) = self.next_square(5);
                let add_offset =
                    |center: u32, offset: u32| (center + offset).saturating_sub(3).clamp(1, size);
                queens.push((add_offset(x, dx), add_offset(y, dy)));
            }
        }
        self.deduplicate_queens(size, queens)
    }

    /// Returns a case of `size` with a queen on every square that shares no line with any of
    /// `hole_count` random squares.
    pub fn generate_dense_board(&mut self, size: u32, hole_count: usize) -> Case {
        // Yields the direction and the index of each of the four lines through a square.
        let list_lines = |(x, y): (u32, u32)| {
            [x, y, x + y, size + x - y].map(|line| line as usize).into_iter().enumerate()
        };
        let mut is_free = vec![[false; 4]; 2 * size as usize + 1];
        for _ in 0..hole_count {
            for (direction, line) in list_lines(self.next_square(size)) {
                is_free[line][direction] = true;
            }
        }
        let squares = (1..=size).flat_map(|x| (1..=size).map(move |y| (x, y)));
        let queens = squares.filter(|&square| {
            list_lines(square).all(|(direction, line)| !is_free[line][direction])
        });
        (size, self.shuffle(queens.collect()))
    }
}

/// Formats `cases` in the contest's input format.
pub fn format_input(cases: &[Case]) -> String {
    use std::fmt::Write;
    let mut text = format!("{}\n", cases.len());
    for (size, queens) in cases {
        writeln!(text, "{size} {}", queens.len()).unwrap();
        queens.iter().for_each(|(x, y)| writeln!(text, "{x} {y}").unwrap());
    }
    text
}

/// Parses the cases of `text`, which must be a valid input.
pub fn parse_cases(text: &str) -> Vec<Case> {
    let mut numbers = text.split_whitespace().map(|token| token.parse().unwrap());
    let mut next_number = || numbers.next().unwrap();
    (0..next_number())
        .map(|_| {
            (next_number(), (0..next_number()).map(|_| (next_number(), next_number())).collect())
        })
        .collect()
}
