//! The oracle for forks: a brute-force simulation.

/// Returns the sorted forking squares of `queens` on a board of `size`. It traces the eight rays of
/// each queen, then tests the knight's jumps from each square.
pub fn find_forks(size: u32, queens: &[(u32, u32)]) -> Vec<(u32, u32)> {
    let side = i64::from(size);
    let to_index = |x: i64, y: i64| {
        ((1..=side).contains(&x) && (1..=side).contains(&y))
            .then(|| ((x - 1) * side + y - 1) as usize)
    };
    let list_offsets = |radius: i64| {
        (-radius..=radius).flat_map(move |dx| (-radius..=radius).map(move |dy| (dx, dy)))
    };
    let mut has_queen = vec![false; (side * side) as usize];
    for &(x, y) in queens {
        has_queen[to_index(x.into(), y.into()).unwrap()] = true;
    }
    let mut is_attacked = has_queen.clone();
    for &(x, y) in queens {
        for (dx, dy) in list_offsets(1) {
            let ray = (1..)
                .map_while(|step| to_index(i64::from(x) + step * dx, i64::from(y) + step * dy));
            ray.take_while(|&index| !has_queen[index]).for_each(|index| is_attacked[index] = true);
        }
    }
    let is_fork = |x: i64, y: i64| {
        let targets = list_offsets(2).filter(|(dx, dy)| (dx * dy).abs() == 2);
        let targets = targets.filter_map(|(dx, dy)| to_index(x + dx, y + dy));
        !is_attacked[to_index(x, y).unwrap()]
            && targets.filter(|&index| has_queen[index]).count() >= 2
    };
    let squares = (1..=size).flat_map(|x| (1..=size).map(move |y| (x, y)));
    squares.filter(|&(x, y)| is_fork(x.into(), y.into())).collect()
}
