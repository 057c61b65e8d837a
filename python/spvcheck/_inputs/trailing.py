"""Recognises what follows a whole module: padding, a line break or a second module."""

from spvcheck import _native
from spvcheck._base.printable import count
from spvcheck._base.reading import MAGIC_NUMBERS


def describe_trailing(data: bytes, offset: int | None) -> tuple[str, str | None] | None:
    """A message and help if what fails to decode at byte `offset` comes after a whole module."""
    if offset is not None and not data.startswith((*MAGIC_NUMBERS, bytes(4)), offset):
        return None
    start, end = _native.find_module(data, 0) or (None, 0)
    if start != 0 or offset not in (None, end):
        return None
    trailing = data[end:].lstrip(b"\0")
    cut = f"keep only the first {end} bytes"
    if not trailing:
        return f"the module is followed by {count(len(data) - end, 'byte')} of zero padding", cut
    if trailing.startswith(MAGIC_NUMBERS):
        advice = "keep each in a file of its own, or check them all with --scan"
        return f"a second module starts at byte {len(data) - len(trailing)}", advice
    if trailing in (b"\n", b"\r\n"):
        return "the module is followed by a line break, as if saved as text", cut
    return None
