"""Which modules fit which devices."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from spvcheck._base.printable import LONGEST_NAME, printable
from spvcheck._devices.wording import escaped_label, module_list, table
from spvcheck._diagnostics.assumed import ASSUMPTION, AssumedConstant, listed

_MODULES_SHOWN = 3

Kind = Literal["version", "feature", "limit", "rule"]


@dataclass(frozen=True)
class Shortfall:
    """One thing that keeps modules from a device."""

    #: "version" for an API or a version of SPIR-V; "feature", which includes extensions; "limit";
    #: or "rule" for any other error.
    kind: Kind
    #: What is missing, of which any one would do; or the name of the limit or the rule.
    names: tuple[str, ...]
    #: For a limit, what the most demanding module needs, and what the device has.
    needed: int | None
    available: int | None
    modules: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        """The fields, as JSON holds them."""
        return asdict(self) | {"names": list(self.names), "modules": list(self.modules)}

    def __str__(self) -> str:
        names = " or ".join(printable(name, LONGEST_NAME) for name in self.names)
        if self.kind == "limit":
            return f"{names} {self.needed} (has {self.available})"
        return f"error[{names}]" if self.kind == "rule" else names


@dataclass(frozen=True)
class DeviceFit:
    """How the modules fare on one device. It is true if all of them fit."""

    #: Those of the device's `Environment`.
    name: str
    title: str
    fitting: tuple[str, ...]
    failing: tuple[str, ...]
    #: The one that concerns most modules comes first.
    shortfalls: tuple[Shortfall, ...]
    #: For each module that has any, the constants at whose defaults the limits were checked.
    assumed_constants: dict[str, tuple[AssumedConstant, ...]] = field(
        default_factory=dict, hash=False
    )

    def to_dict(self) -> dict[str, Any]:
        """The fields, as JSON holds them."""
        return {
            "name": self.name,
            "title": self.title,
            "fitting": list(self.fitting),
            "failing": list(self.failing),
            "shortfalls": [shortfall.to_dict() for shortfall in self.shortfalls],
            "assumed_constants": {
                module: [constant.to_dict() for constant in constants]
                for module, constants in self.assumed_constants.items()
            },
        }

    def __bool__(self) -> bool:
        return not self.failing

    def __str__(self) -> str:
        return Compatibility((self,))._text(names_all=False)

    def _lines(self, shown: int | None) -> Iterator[str]:
        count = len(self.fitting) + len(self.failing)
        verb = "module fits" if count == 1 else "modules fit"
        yield f"{escaped_label(self.title)}: {len(self.fitting)} of {count} {verb}"
        # One row serves a feature and its extension, which concern the same modules.
        alike: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for shortfall in self.shortfalls:
            alike[shortfall.modules].append(str(shortfall))
        yield from table(
            ("; ".join(alike[modules]), module_list(modules, shown)) for modules in alike
        )


@dataclass(frozen=True)
class Compatibility:
    """How modules fare on devices. It is true if every module fits every device.

    `print` shows it as the command does.
    """

    devices: tuple[DeviceFit, ...]

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready data."""
        return {"fits": bool(self), "devices": [device.to_dict() for device in self.devices]}

    def __bool__(self) -> bool:
        return all(self.devices)

    def __str__(self) -> str:
        return self._text(names_all=False)

    def _text(self, names_all: bool) -> str:
        shown = None if names_all else _MODULES_SHOWN
        lines = [line for device in self.devices for line in device._lines(shown)]
        return "\n".join([*lines, *self._assumptions(shown)])

    def _assumptions(self, shown: int | None) -> Iterator[str]:
        """They are the modules' own, so they are shown once for all devices."""
        by_module = {k: v for device in self.devices for k, v in device.assumed_constants.items()}
        alike: dict[str, list[str]] = defaultdict(list)
        for module, constants in by_module.items():
            alike[listed(constants)].append(module)
        if alike:
            yield f"{ASSUMPTION}:"
        yield from table((label, module_list(modules, shown)) for label, modules in alike.items())
