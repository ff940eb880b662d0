//! A seeded pseudorandom number generator whose output is the same on every platform.

use std::ops::RangeInclusive;

/// The SplitMix64 generator. The field is its state, which starts as the seed.
pub struct Random(pub u64);

impl Random {
    /// Returns the next pseudorandom integer in `range`, which must not be empty.
    pub fn next_in_range(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed_bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed_bits = (mixed_bits ^ (mixed_bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        let range_length = u64::from(range.end() - range.start()) + 1;
        range.start() + (((mixed_bits >> 32) * range_length) >> 32) as u32
    }

    /// Returns `items` in pseudorandom order, using the Fisher-Yates shuffle.
    pub fn shuffle<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        for index in 1..items.len() {
            items.swap(index, self.next_in_range(0..=index as u32) as usize);
        }
        items
    }
}
