//! Interleaves groups of questions, so that every prefix of the result samples the groups evenly.

/// Returns the items of `groups` in round-robin order: all items at index 0, then at index 1, and
/// so on.
pub fn interleave_groups<T>(groups: impl IntoIterator<Item = Vec<T>>) -> Vec<T> {
    let mut items = Vec::from_iter(groups.into_iter().flat_map(|group| (0..).zip(group)));
    items.sort_by_key(|&(index, _)| index);
    items.into_iter().map(|(_, item)| item).collect()
}
