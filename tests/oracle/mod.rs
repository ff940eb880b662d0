//! Brute-force reference implementations of the three puzzles. They share no code with `src/`.

pub mod forks;
pub mod mate;
pub mod route;

/// Returns the names of all squares in rank-major order: a1, b1, …, h8.
pub fn list_squares() -> Vec<String> {
    ('1'..='8').flat_map(|rank| ('a'..='h').map(move |file| format!("{file}{rank}"))).collect()
}
