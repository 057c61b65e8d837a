"""The description of a target."""

from __future__ import annotations

from spvcheck._base.record import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping, Sequence
    from os import PathLike

# How much a target tells about devices: what its version guarantees; all that one device has; or
# nothing, as it is there to list what a module asks for.
GUARANTEES, COMPLETE, WANTED = "guarantees", "complete", "wanted"


class Environment(Record):
    """A frozen description of a target."""

    name: str
    title: str
    api: str
    api_version: tuple[int, int]
    spirv_version: tuple[int, int]
    #: Those it takes without an extension; None for all.
    capabilities: frozenset[str] | None = None
    #: Pairs of a capability and another whose declaration makes it acceptable.
    unlocked_capabilities: frozenset[tuple[str, str]] = frozenset()
    #: The switches that always hold here.
    switches: frozenset[str] = frozenset()
    #: The API's extensions and features that it is known to have.
    extensions: frozenset[str] = frozenset()
    features: frozenset[str] = frozenset()
    #: Pairs of a limit's name and its value. A limit that is not here is not checked.
    limits: frozenset[tuple[str, int]] = frozenset()
    _knowledge: str = GUARANTEES

    def extend(
        self,
        *,
        extensions: Iterable[str] = (),
        capabilities: Iterable[str] = (),
        features: Iterable[str] = (),
        limits: Mapping[str, int | Sequence[int]] | None = None,
    ) -> Environment:
        """A device that has what this target guarantees, and these besides.

        Against it, warnings are errors, and so is the use of an optional feature that it lacks.

        Args:
            extensions: Vulkan, OpenCL or SPIR-V extensions.
            capabilities: SPIR-V capabilities.
            features: Members of Vulkan's feature structs, or OpenCL C's feature macros.
            limits: Values by the API's names, such as `{"maxComputeSharedMemorySize": 32768}`.

        Raises:
            ValueError: For an unknown name, or one that this version of the API cannot have.
        """
        from spvcheck.environments._shaping import extended

        return extended(self, extensions, capabilities, features, limits)

    @staticmethod
    def from_file(path: str | PathLike[str], select: str | int | None = None) -> Environment:
        """The device in the output of `vulkaninfo --json` or `clinfo --json`, or a Vulkan profile.

        Args:
            path: The JSON file.
            select: Which of several devices or profiles: its name, a part of that, or its number.

        Raises:
            DeviceFileError: If the file is malformed, or `select` does not pick one device.
            OSError: If the file cannot be read.
        """
        from spvcheck.environments._files import read_device

        return read_device(path, select)

    def _describe(self) -> dict[str, object]:
        """The environment's part of the description that `_native.Checker` compiles."""
        description: dict[str, object] = {
            "title": self.title,
            "api": self.api,
            "api_version": self.api_version,
            "spirv_version": self.spirv_version,
            "capabilities": None if self.capabilities is None else list(self.capabilities),
            "unlocked_capabilities": list(self.unlocked_capabilities),
            "warnings_are_errors": self._knowledge == COMPLETE,
        }
        device: dict[str, object] = {
            "knowledge": self._knowledge,
            "features": [*self.extensions, *self.features],
            "limits": list(self.limits),
            "capabilities": list(self.capabilities or ()),
            "capability_enablers": [],
            "extension_enablers": [],
        }
        if self._knowledge == GUARANTEES:
            return description | {"device": device if self.api == "opencl" else None}
        from spvcheck.environments._shaping import enablers_of

        description |= {"capabilities": None, "device": device | enablers_of(self)}
        if self.api == "opencl" and self._knowledge == COMPLETE and not self._takes_spirv:
            # So that the error says that it takes none, not that the module is too new.
            description["spirv_version"] = (1, 6)
        return description

    @property
    def _takes_spirv(self) -> bool:
        return "SPIR-V_1.0" in self.features
