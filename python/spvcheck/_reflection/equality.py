"""Equality and hashes of types by their structure, which can be shared or cyclic."""

from __future__ import annotations

from graphlib import TopologicalSorter
from typing import Any

Table = list[dict[str, Any]]

#: How many pointers a hash looks through. Only they form cycles.
_POINTER_DEPTH = 3


def _split(record: dict[str, Any]) -> tuple[dict[str, Any], list[int]]:
    """What a record says of the type itself, and the indexes of its parts."""
    members, element = record.get("members", ()), record.get("element")
    parts = [member["type"] for member in members] + record.get("parameters", [])
    places = [(member["name"], member["offset"]) for member in members]
    own = record | {"members": places, "parameters": len(parts), "element": element is None}
    return own, parts if element is None else [*parts, element]


def are_alike(first: Table, one_id: int, second: Table, other_id: int) -> bool:
    """Merges the pairs that it takes to be equal, so that it looks at each type about once."""
    leaders: dict[tuple[int, int], tuple[int, int]] = {}

    def leader(node: tuple[int, int]) -> tuple[int, int]:
        while (above := leaders.get(node)) is not None:
            leaders[node] = leaders.get(above, above)
            node = leaders[node]
        return node

    pending = [(one_id, other_id)]
    while pending:
        a, b = pending.pop()
        one, other = leader((id(first), a)), leader((id(second), b))
        if one != other:
            leaders[one] = other
            (own_a, parts_a), (own_b, parts_b) = _split(first[a]), _split(second[b])
            if own_a != own_b:
                return False
            pending += zip(parts_a, parts_b, strict=True)
    return True


def hashes(table: Table) -> list[int]:
    """That of each type. Types that are alike have the same, in whichever table they are."""
    splits = [*map(_split, table)]
    own = [hash(repr(record)) for record, _ in splits]
    is_pointer = [record["kind"] == "pointer" for record in table]
    held = {index: [] if is_pointer[index] else parts for index, (_, parts) in enumerate(splits)}
    order, found = [*TopologicalSorter(held).static_order()], [0] * len(table)
    for _ in range(_POINTER_DEPTH + 1):
        earlier = found.copy()
        for index in order:
            known = earlier if is_pointer[index] else found
            found[index] = hash((own[index], *(known[part] for part in splits[index][1])))
    return found
