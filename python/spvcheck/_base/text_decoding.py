"""Turns the bytes of a text file into text, whatever an editor or a shell saved it as."""

import codecs

# UTF-32 comes first: its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
# Without a mark, an ASCII start shows the encoding by which of the first four bytes are zero.
_ZERO_PATTERNS: dict[tuple[bool, ...], str] = {
    (False, True, True, True): "utf-32-le",
    (True, True, True, False): "utf-32-be",
    (False, True, False, True): "utf-16-le",
    (True, False, True, False): "utf-16-be",
}


def decode_text(data: bytes) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, dropping any byte-order mark. Never raises.

    Stray bytes in UTF-8 become surrogate escapes, so that a Latin-1 string or comment survives
    `encode("utf-8", "surrogateescape")`. Broken units of the wider encodings become U+FFFD.
    """
    encoding = _ZERO_PATTERNS.get(tuple(byte == 0 for byte in data[:4]), "utf-8")
    encoding = next((marked for mark, marked in _MARKS if data.startswith(mark)), encoding)
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    return data.decode(encoding, errors).removeprefix("\ufeff")
