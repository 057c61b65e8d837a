"""The specialization constants whose defaults a verdict on a device's limits rests on."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from spvcheck._base.printable import LONGEST_NAME, printable

#: Introduces them in text.
ASSUMPTION = "limits rest on specialization constants at their defaults, which --spec sets"
_MOST_SHOWN = 8


@dataclass(frozen=True)
class AssumedConstant:
    """A specialization constant that was given no value, and on which a limit's verdict depends."""

    #: Its SpecId.
    id: int
    name: str | None
    #: The value that it was taken to have. A Boolean is 0 or 1.
    default: int | float
    #: What follows from it, such as "workgroup size" and "shared memory".
    decides: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        """The fields, as JSON holds them."""
        return asdict(self) | {"decides": list(self.decides)}

    def __str__(self) -> str:
        """As `--spec` takes it."""
        return f"{printable(self.name, LONGEST_NAME) if self.name else self.id}={self.default}"


def assumed_from(raw: Iterable[tuple[int, str | None, float, list[str]]]) -> list[AssumedConstant]:
    return [AssumedConstant(id_, name, default, (*what,)) for id_, name, default, what in raw]


def listed(constants: Sequence[AssumedConstant]) -> str:
    """Such as "0=1, N=2"."""
    hidden = len(constants) - _MOST_SHOWN
    return ", ".join(map(str, constants[:_MOST_SHOWN])) + f" and {hidden} more" * (hidden > 0)
