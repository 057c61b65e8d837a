"""The least that a device must offer to take a module."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from itertools import islice
from typing import Any

from spvcheck._base.printable import printable
from spvcheck._devices.wording import table
from spvcheck._diagnostics.assumed import ASSUMPTION, AssumedConstant
from spvcheck.environments._apis import APIS


@dataclass(frozen=True)
class Requirements:
    """The least that a device must offer to take a module. `print` shows it as a table."""

    #: The oldest named target that can take the module, such as "vulkan1.1".
    env: str
    #: "vulkan" or "opencl".
    api: str
    api_version: tuple[int, int]
    #: The module's own.
    spirv_version: tuple[int, int]
    #: The API's extensions, and any SPIR-V extension that none of them is known to enable.
    extensions: tuple[str, ...]
    #: Features and properties, by the names that `Environment.extend` takes.
    features: tuple[str, ...]
    #: Capabilities that no version, extension or feature of the API enables.
    capabilities: tuple[str, ...]
    #: The value that each limit must allow.
    limits: dict[str, int]
    #: For each name above, what in the module asks for it.
    reasons: dict[str, str]
    #: The specialization constants at whose defaults `limits` hold.
    assumed_constants: tuple[AssumedConstant, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """The fields, as JSON holds them."""
        fields = {k: list(v) if isinstance(v, tuple) else v for k, v in asdict(self).items()}
        return fields | {"assumed_constants": [each.to_dict() for each in self.assumed_constants]}

    def __str__(self) -> str:
        api = APIS[self.api]
        sections = {
            "extensions": {name: name for name in self.extensions},
            "features": {name: name for name in self.features},
            f"capabilities that {api} does not define": {name: name for name in self.capabilities},
            "limits": {name: f"{name} {value}" for name, value in self.limits.items()},
        }
        labels = (label for rows in sections.values() for label in rows.items())
        aligned = iter(table((text, self.reasons[name]) for name, text in labels))
        lines = ["{} {}.{}, SPIR-V {}.{}".format(api, *self.api_version, *self.spirv_version)]
        for heading, rows in sections.items():
            lines += [f"{heading}:"] if rows else []
            lines += islice(aligned, len(rows))
        if self.assumed_constants:
            lines.append(f"{ASSUMPTION}:")
            lines += table((str(it), ", ".join(it.decides)) for it in self.assumed_constants)
        return "\n".join(map(printable, lines))
