//! Appends short text without a call of `memcpy`.

/// Appends the first `length` bytes of `block`. A copy of a fixed size needs no branch on the length.
#[inline(always)]
pub fn append_prefix<const N: usize>(out: &mut Vec<u8>, block: &[u8; N], length: usize) {
    let end = out.len() + length;
    out.extend_from_slice(block);
    out.truncate(end);
}
