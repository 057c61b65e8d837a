//! Tells the compiler what is rare, so that it branches out of the way where it would compute both outcomes.

#[cold]
#[inline(always)]
pub fn rarely<T>(value: T) -> T {
    value
}

/// For a part that only a malformed module lacks.
#[inline(always)]
pub(super) fn or_empty<T>(part: Option<&[T]>) -> &[T] {
    match part {
        Some(part) => part,
        None => rarely(&[]),
    }
}
