//! Look-ups in sorted tables.

/// The items whose key is `wanted`, of those that are sorted by `key`.
#[inline]
pub fn equal_range<T, K: Ord>(items: &[T], wanted: K, key: impl Fn(&T) -> K) -> &[T] {
    let rest = &items[items.partition_point(|item| key(item) < wanted)..];
    &rest[..rest.partition_point(|item| key(item) == wanted)]
}
