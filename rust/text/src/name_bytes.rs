//! The characters of an id's name: ASCII letters, digits and `_`.

/// It has no branch, so that loops over it are vectorized.
#[inline(always)]
pub const fn is_in_names(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() | (byte == b'_')
}

/// The byte itself if a name can hold it, or else `_`.
#[inline]
pub fn sanitize(byte: u8) -> u8 {
    static TABLE: [u8; 256] = {
        let mut table = [b'_'; 256];
        let mut byte = 0u8;
        while byte.is_ascii() {
            if is_in_names(byte) {
                table[byte as usize] = byte;
            }
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}
