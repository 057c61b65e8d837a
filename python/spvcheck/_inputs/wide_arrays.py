"""Recognises a module in an array whose elements are too wide, as NumPy's default int64 is."""

from __future__ import annotations

from spvcheck._base.reading import MAGIC_NUMBERS

# The width of the values, what they are, and the widths that they can have been given.
_VALUES = ((4, "word", (8,)), (1, "byte", (2, 4, 8)))
_WORDS_TRIED = 4


def describe_wide_array(data: bytes) -> tuple[str, str] | None:
    """A message and help, if the header's values are there with zeros between them."""
    for size, noun, widths in _VALUES:
        for width in widths:
            starts = range(0, 4 * _WORDS_TRIED * width // size, width)
            values = [int.from_bytes(data[at : at + width], "little") for at in starts]
            if len(data) < starts.stop or max(values) >> 8 * size:
                continue
            header = b"".join(value.to_bytes(size, "little") for value in values)
            if header.startswith(MAGIC_NUMBERS) and any(header[4:8]):
                message = f"the input is a module with each {noun} widened to {8 * width} bits"
                return message, f'convert the array first, as with `.astype("uint{8 * size}")`'
    return None
