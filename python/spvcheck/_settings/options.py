"""The settings of the table in rust/engine/src/settings, and the keywords among them."""

from __future__ import annotations

import os

from spvcheck import _native
from spvcheck._base.values import uint32, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from typing import Any, TypeVar

    _Value = TypeVar("_Value")

SETTINGS = {row["name"]: row for row in _native.SETTINGS}


def _in_group(group: str) -> list[str]:
    return [name for name, row in SETTINGS.items() if row["group"] == group]


SWITCHES, LIMITS, TARGET_KEYS, RUN_KEYS = map(_in_group, ("switches", "limits", "target", "run"))
#: The options of a validator.
KEYWORDS = SETTINGS.keys() - {*TARGET_KEYS, *RUN_KEYS}
#: Those that take names or patterns of rules.
SEVERITIES = [name for name, row in SETTINGS.items() if row["kind"] == "rules"]
#: The keywords that take paths.
FILE_SETTINGS = ("baseline", "source_root")

LARGEST_LIMIT = 2**32 - 1


def flag(name: str) -> str:
    return "--" + SETTINGS[name]["key"]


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
        checked.pop(which, None)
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
    return uint32("a SpecId", key)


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


def assumptions(given: Any) -> tuple[str, ...]:
    """As `--assume` takes them."""
    if hasattr(given, "items"):
        given = {name: _assumed(name, values) for name, values in given.items()}
    checked: tuple[str, ...] = _native.merged({"assume": () if given is None else given})["assume"]
    return checked


def _assumed(name: object, values: object) -> object:
    """A range can hold billions, so it goes by its ends, or by enough values to be refused."""
    if isinstance(values, range) and values and abs(values.step) == 1:
        return "{}..{}".format(*sorted((values[0], values[-1])))
    if isinstance(values, bytes | bytearray | memoryview) or hasattr(values, "items"):
        raise TypeError(f"the assumed {name!r} must be a number or several, not {values!r}")
    if isinstance(values, set | frozenset):
        return sorted(values, key=lambda value: (len(str(value)), str(value)))
    return values[: _native.MOST_ASSUMED + 1] if isinstance(values, range) else values


def checked_options(options: Mapping[str, object]) -> dict[str, Any]:
    """In canonical form, and without those that have their default."""
    for name in sorted(options.keys() - KEYWORDS):
        from spvcheck._base.suggest import unknown

        if name in ("target_env", "target", "device"):
            advice = "`env` takes a target's name, or a device from Environment.from_file()"
            raise TypeError(f"unknown option {name!r}; {advice}")
        raise TypeError(unknown("option", name, ["env", *sorted(KEYWORDS)]))
    given = {k: v for k, v in options.items() if v is not None or SETTINGS[k]["kind"] != "layout"}
    given = with_files(given)
    values, baseline = given.pop("specialize", None), given.pop("baseline", None)
    if assumed := assumptions(given.pop("assume", None)):
        given["assume"] = assumed
    checked = _native.merged(given).items()
    settings = {k: v for k, v in checked if v is not False and v != SETTINGS[k]["default"]}
    settings |= {"baseline": baseline} if baseline else {}
    return settings if values is None else settings | {"specialize": specialization(values)}


def with_files(options: dict[str, Any]) -> dict[str, Any]:
    """With the baseline as its file is now, and folders that hold in any working directory."""
    if options.keys().isdisjoint(FILE_SETTINGS):
        return options
    options = dict(options)
    if (baseline := options.pop("baseline", None)) is not None:
        from spvcheck._settings.baseline import read_baseline

        options["baseline"] = read_baseline(baseline)
    roots = options.pop("source_root", None) or ()
    roots = [
        os.fspath(root) for root in ([roots] if isinstance(roots, str | os.PathLike) else roots)
    ]
    for root in _native.merged({"source_root": roots})["source_root"]:
        # One that does not exist is a folder of the machine that compiled the shaders.
        absolute = os.path.abspath(root) if os.path.isdir(root) else root
        options["source_root"] = (*options.get("source_root", ()), absolute)
    return options


def thread_count(jobs: object) -> int:
    return _native.cores() if jobs is None else int(_native.merged({"jobs": jobs})["jobs"])
