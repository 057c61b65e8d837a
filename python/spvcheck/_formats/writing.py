"""Writes a JSON document."""

from __future__ import annotations

import json
from itertools import islice

from spvcheck._base.printable import without_log_commands

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TextIO

_PIECES_AT_ONCE = 4096


def write_json(document: object, stream: TextIO) -> None:
    """A part at a time: the text is many times the size of the data, which shares its strings."""
    pieces = json.JSONEncoder(indent=2).iterencode(document)
    while part := "".join(islice(pieces, _PIECES_AT_ONCE)):
        stream.write(without_log_commands(part, r"\u005b"))
    stream.write("\n")
