//! Generates unique names for temporary files and directories.

use std::hash::{BuildHasher, RandomState};

/// Returns `prefix` followed by 64 random bits in hexadecimal. A process ID would not be unique,
/// because containers reuse them.
pub fn generate_unique_name(prefix: &str) -> String {
    format!("{prefix}{:016x}", RandomState::new().hash_one(()))
}
