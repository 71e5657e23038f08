//! Looks at eight bytes at a time, since indentation and text are most of a file. Each function may
//! stop short of the true answer, and the parser goes on from there byte by byte.

const fn eight(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

/// How many of the first eight bytes are leading spaces.
#[inline]
pub(super) fn leading_spaces(bytes: &[u8]) -> usize {
    bytes.first_chunk().map_or(0, |&chunk| {
        (u64::from_le_bytes(chunk) ^ eight(b' ')).trailing_zeros() as usize / 8
    })
}

/// How many bytes come before the first `quote`, backslash or line end.
#[inline]
pub(super) fn plain_prefix(bytes: &[u8], quote: u8) -> usize {
    let mut length = 0;
    for &chunk in bytes.as_chunks().0 {
        let word = u64::from_le_bytes(chunk);
        let found = matches(word, quote) | matches(word, b'\\') | matches(word, b'\n');
        length += found.trailing_zeros() as usize / 8;
        if found != 0 {
            break;
        }
    }
    length
}

/// Its lowest bit lies in the first byte of `word` that equals `byte`; 0 if none does.
#[inline]
fn matches(word: u64, byte: u8) -> u64 {
    let differences = word ^ eight(byte);
    differences.wrapping_sub(eight(1)) & !differences & eight(0x80)
}
