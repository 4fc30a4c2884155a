//! Putting things in order by their lengths, which are not exact.

/// The same for lengths that differ only by noise.
pub(crate) fn rank(length: f64) -> i64 {
    (1e3 * length).round() as i64
}

/// `items` by their keys, least first. Equals keep their order.
pub(crate) fn ranked<T>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> i64) -> Vec<T> {
    let (keys, mut items): (Vec<_>, Vec<_>) =
        items.into_iter().map(|item| (key(&item), Some(item))).unzip();
    order(&keys).into_iter().filter_map(|index| items[index].take()).collect()
}

/// It is not generic, because each type that is sorted adds some 7 kB to the one-file page.
fn order(keys: &[i64]) -> Vec<usize> {
    let mut order = Vec::from_iter(0..keys.len());
    order.sort_by_key(|&index| keys[index]);
    order
}
