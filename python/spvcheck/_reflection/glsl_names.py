"""The GLSL spelling of a type in a table."""

from __future__ import annotations

from typing import Any

#: Deeper arrays and pointers end in "...", which also ends a cycle of pointers.
_MOST_LEVELS = 16


def glsl_name(table: list[dict[str, Any]], index: int) -> str:
    """Such as `vec4[2][3]`. GLSL has no pointers: they and functions are spelt as in C."""
    record = table[index]
    if record["kind"] != "function":
        return _of_data(table, index)
    parameters = [_of_data(table, parameter) for parameter in record["parameters"][:_MOST_LEVELS]]
    parameters += ["..."] * (len(record["parameters"]) > _MOST_LEVELS)
    return f"{_of_data(table, record['element'])}({', '.join(parameters)})"


def _of_data(table: list[dict[str, Any]], index: int) -> str:
    dimensions = outer = ""
    for _ in range(_MOST_LEVELS):
        record = table[index]
        kind = record["kind"]
        if kind == "pointer":
            dimensions, outer = "", f"*{dimensions}{outer}"
        elif kind in ("array", "runtime_array"):
            dimensions += f"[{record['length'] or ''}]"
        else:
            return f"{record['name'] or kind}{dimensions}{outer}"
        index = record["element"]
        if index is None:
            return f"void{outer}"
    return f"...{dimensions}{outer}"
