//! The characters of an id's name: ASCII letters, digits and `_`.

/// The byte itself if a name can hold it, or else `_`.
#[inline]
pub fn in_name(byte: u8) -> u8 {
    static TABLE: [u8; 256] = {
        let mut table = [b'_'; 256];
        let mut byte = 0u8;
        while byte.is_ascii() {
            if byte.is_ascii_alphanumeric() {
                table[byte as usize] = byte;
            }
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}
