"""How these files spell Vulkan's values: pointers, numbers, enumerants, masks and chains."""

from __future__ import annotations

import base64
import json
import re
from collections.abc import Iterator

from spvcheck._native import VULKAN_STAGES
from spvcheck.environments._fields import Field
from spvcheck.environments._vulkan import STAGE_GROUPS, STAGES

NOT_USED = 2**32 - 1
_CONSTANTS = {"NULL": 0, "VK_FALSE": 0, "VK_TRUE": 1, "VK_ATTACHMENT_UNUSED": NOT_USED}


def optional(parent: Field | None, *keys: str) -> Field | None:
    """A member of a member, unless one on the way is absent or a null pointer."""
    for key in keys:
        child = parent and parent.get(key, "NULL")
        parent = None if child is None or child.value in (None, "NULL") else child
    return parent


def listed(parent: Field | None, *keys: str) -> list[Field]:
    found = optional(parent, *keys)
    return found.items() if found else []


def unsigned(field: Field | None) -> int:
    """An unsigned integer, which may be written as a string or by a constant's name."""
    if field is None:
        return 0
    value = field.value
    if isinstance(value, str) and re.fullmatch(r"[0-9]{1,20}", value):
        value = int(value)
    number = _CONSTANTS.get(value) if isinstance(value, str) else value
    if not isinstance(number, int) or not 0 <= number < 2**32:
        field.fail(f"must be an unsigned 32-bit integer, not {json.dumps(value)[:40]}")
    return number


def enumerant(field: Field, prefix: str) -> str:
    """An enumerant without its prefix, its `_BIT` and its vendor."""
    return _bare(field.text(), prefix)


def _bare(name: str, prefix: str) -> str:
    return re.sub(rf"^{prefix}|(_BIT)?(_KHR|_EXT|_NV|_ARM|_HUAWEI)?$", "", name.strip().upper())


def bits(field: Field | None, prefix: str) -> list[str]:
    if field is None or field.value in (0, "", "NULL"):
        return []
    return [_bare(name, prefix) for name in field.text().split("|") if name.strip() != "0"]


_STAGE_MASKS = {
    _bare(name, "VK_SHADER_STAGE_"): mask
    for name, mask in (*zip(STAGES.values(), STAGES, strict=True), *STAGE_GROUPS.items())
} | {"SUBPASS_SHADING": 0, "CLUSTER_CULLING": 0}


def stage_names(field: Field) -> list[str]:
    mask = 0
    for name in bits(field, "VK_SHADER_STAGE_"):
        if name not in _STAGE_MASKS:
            field.fail(f"names an unknown stage, {name!r}")
        mask |= _STAGE_MASKS[name]
    return [stage for stage, _, bit in VULKAN_STAGES if mask >> bit & 1]


def binary(field: Field | None) -> bytes:
    if field is None:
        return b""
    try:
        if isinstance(field.value, str):
            # Khronos's reader does not ask for the padding.
            digits = field.value.rstrip("=")
            return base64.b64decode(digits + "=" * (-len(digits) % 4), validate=True)
        return bytes(map(unsigned, field.items()))
    except ValueError:
        field.fail("must be Base64 or a list of bytes")


def chain(head: Field | None) -> Iterator[Field]:
    while head:
        yield head
        head = optional(head, "pNext")
