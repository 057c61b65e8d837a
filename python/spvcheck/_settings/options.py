"""The options of a validator: what they are, and checks on their values."""

from __future__ import annotations

import os

from spvcheck import _native
from spvcheck._base.values import switch, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from typing import Any, TypeVar

    _Value = TypeVar("_Value")

SWITCHES = {
    "relax_block_layout": "align vectors in blocks to their components (on from Vulkan 1.1)",
    "uniform_buffer_standard_layout": "lay uniform blocks out like storage blocks (std430)",
    "scalar_block_layout": "align every member of a block to its scalar components",
    "workgroup_scalar_block_layout": "the same for Workgroup blocks",
    "skip_block_layout": "do not check the layout of blocks",
    "relax_struct_store": "let a struct be stored as another struct type of the same layout",
    "relax_logical_pointer": "let variables hold, and functions return, logical pointers",
    "allow_localsizeid": "accept the LocalSizeId execution mode (on from Vulkan 1.3)",
    "allow_offset_texture_operand": "accept the Offset image operand outside gathers",
    "allow_vulkan_32_bit_bitwise": "accept bit-field and bit-count operations of any width",
    "before_hlsl_legalization": "accept what an HLSL compiler emits before it legalizes",
}

#: Choices of what is reported, besides `strict`.
REPORTING = {
    "warnings_as_errors": "make warnings errors, without turning pedantic rules on",
    "lint": "also warn of what is valid but very likely a mistake",
}

#: The settings that take names or patterns of rules, and what each does to them.
SEVERITIES = {
    "ignore": "report nothing for these rules",
    "warn": "turn these rules on, as warnings",
    "deny": "turn these rules on, as errors",
}

#: What each limit bounds.
LIMITS = {
    "max_struct_members": "members of a struct",
    "max_struct_depth": "nesting of structs",
    "max_local_variables": "variables in a function",
    "max_global_variables": "global variables",
    "max_switch_branches": "cases of a switch",
    "max_function_args": "parameters of a function",
    "max_control_flow_nesting_depth": "nesting of structured control flow",
    "max_access_chain_indexes": "indexes of an access chain",
    "max_id_bound": "id bound",
}

#: The kind of descriptor whose size and alignment in a heap each option gives.
DESCRIPTOR_LAYOUTS = {
    f"{kind}_descriptor_layout": kind for kind in ("buffer", "image", "sampler", "tensor")
}

LARGEST_LIMIT = 2**32 - 1
_MOST_JOBS = 1024


def flag(option: str) -> str:
    return "--" + option.replace("_", "-")


class _Specialization(dict[int | str, int | float]):
    """Values by SpecId or name. It never changes, so settings that hold one can be hashed."""

    def __eq__(self, other: object) -> bool:
        # A name and a SpecId can mean one constant, and then the later wins.
        if isinstance(other, _Specialization) and str in map(type, self):
            return [*self.items()] == [*other.items()]
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))


def specialization(values: Any) -> Mapping[int | str, int | float]:
    if not hasattr(values, "items"):
        kind = type(values).__name__
        raise TypeError(f"specialize must map SpecIds or names to values, not be a {kind}")
    checked = _Specialization()
    for key, value in values.items():
        which = _spec_key(key)
        name = f"the value of {which!r}" if type(which) is str else f"the value of SpecId {which}"
        if hasattr(value, "__index__"):
            checked[which] = whole_number(name, int(value), -(2**63), 2**64 - 1)
        elif hasattr(value, "__float__"):
            # Settings compare 2.0 equal to 2, so the two must mean the same.
            number = float(value)
            checked[which] = int(number) if number.is_integer() and abs(number) < 2**63 else number
        else:
            raise TypeError(f"{name} must be a number, not {value!r}")
    return checked


def _spec_key(key: object) -> int | str:
    """Flags and TOML give a SpecId as digits."""
    if isinstance(key, str):
        if not key.isprintable() or not key.strip():
            raise ValueError(f"{key!r} is not the name of a specialization constant")
        if not key.strip().lstrip("+-").isdecimal():
            return key.strip()
        key = int(key)
    return whole_number("a SpecId", key, 0, LARGEST_LIMIT)


def spec_pair(text: str) -> tuple[int | str, float]:
    """From such text as "0=64", "TILE=0x10", "2=0.5" or "FAST=true"."""
    key, _, value = text.rpartition("=")
    value = {"true": "1", "false": "0"}.get(value.strip().lower(), value.strip().lower())
    digits = value.lstrip("+-")
    if digits.startswith(("0x", "0o", "0b")):
        return _spec_key(key), int(value, 0)
    return _spec_key(key), int(value) if digits.isdecimal() else float(value)


def overlaid(*layers: Iterable[tuple[int | str, _Value]]) -> dict[int | str, _Value]:
    """Specialization values, in an order in which the later wins even over another spelling."""
    values: dict[int | str, _Value] = {}
    for layer in layers:
        for key, value in layer:
            values.pop(key, None)
            values[key] = value
    return values


def descriptor_layout(name: str, value: object) -> tuple[int, int]:
    """From "SIZE:ALIGN" or a pair."""
    parts = value
    if isinstance(value, str):
        parts = [int(part) if part.isdecimal() else part for part in value.split(":")]
    if not isinstance(parts, (list, tuple)) or len(parts) != 2 or str in map(type, parts):
        wrong = ValueError if isinstance(value, str) else TypeError
        raise wrong(f"{name} must be a size and an alignment, such as '32:16', not {value!r}")
    size = whole_number(f"the size in {name}", parts[0], 1, LARGEST_LIMIT)
    alignment = whole_number(f"the alignment in {name}", parts[1], 1, LARGEST_LIMIT)
    if alignment & (alignment - 1):
        raise ValueError(f"the alignment in {name} must be a power of two, not {alignment}")
    return size, alignment


def checked_options(options: Mapping[str, object]) -> dict[str, object]:
    """The switches that are on and the other options that are set, in order of name."""
    checked: dict[str, object] = {}
    for name, value in sorted(options.items()):
        if name in LIMITS:
            checked[name] = whole_number(name, value, 0, LARGEST_LIMIT)
        elif name in DESCRIPTOR_LAYOUTS:
            if value is not None:
                checked[name] = descriptor_layout(name, value)
        elif name == "specialize":
            if value is not None:
                checked[name] = specialization(value)
        elif name not in SWITCHES and name not in REPORTING:
            from spvcheck._base.suggest import unknown

            if name in ("target_env", "target", "device"):
                advice = "`env` takes a target's name, or a device from Environment.from_file()"
                raise TypeError(f"unknown option {name!r}; {advice}")
            known = [*SWITCHES, *LIMITS, *REPORTING, *DESCRIPTOR_LAYOUTS]
            known += ["env", "strict", "max_errors", "specialize", *SEVERITIES]
            raise TypeError(unknown("option", name, known))
        elif switch(name, value):
            checked[name] = True
    return checked


def checked_max_errors(value: object) -> int:
    return whole_number("max_errors", value, 1, _native.MAX_DIAGNOSTICS)


def thread_count(jobs: object) -> int:
    if jobs is not None:
        return whole_number("jobs", jobs, 1, _MOST_JOBS)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_JOBS)


def rule_names(given: Iterable[str]) -> tuple[str, ...]:
    """One name stands for itself, not for its characters."""
    return (given,) if isinstance(given, str) else tuple(given)


def severities(*layers: Mapping[str, Any]) -> dict[str, tuple[str, ...]]:
    """The rules that `ignore`, `warn` and `deny` each come to. A later layer wins."""
    chosen = {rule: key for layer in layers for rule, key in _choices(layer).items()}
    return {key: tuple(sorted(r for r in chosen if chosen[r] == key)) for key in SEVERITIES}


def _choices(layer: Mapping[str, Any]) -> dict[str, str]:
    """The setting for each rule. Where several match it, the one that matches fewest wins."""
    given = [(key, name) for key in SEVERITIES for name in rule_names(layer.get(key, ()))]
    if not given:
        return {}
    from spvcheck._settings.rules import adjustable

    matches = [(key, adjustable(key, name)) for key, name in given]
    chosen: dict[str, tuple[str, int]] = {}
    for key, rules in sorted(matches, key=lambda match: len(match[1])):
        for rule in rules:
            other, breadth = chosen.setdefault(rule, (key, len(rules)))
            if other != key and breadth == len(rules):
                raise ValueError(f"{other} and {key} both name the rule {rule!r}")
    return {rule: key for rule, (key, _) in chosen.items()}
