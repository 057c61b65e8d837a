"""What a module is validated against.

The modules that shape and read devices are imported on demand, as a named target needs none.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike

from spvcheck.environments._description import COMPLETE, GUARANTEES, Description, Version


class Environment(Description):
    """A frozen description of a target."""

    #: What `spvcheck envs` lists, and what messages say.
    name: str
    title: str
    #: "universal", "vulkan", "opencl" or "opengl", and a pair such as `(1, 3)`.
    api: str
    api_version: Version
    #: The newest SPIR-V that it takes.
    spirv_version: Version

    def extend(
        self,
        *,
        extensions: Iterable[str] = (),
        capabilities: Iterable[str] = (),
        features: Iterable[str] = (),
        limits: Mapping[str, int | Sequence[int]] | None = None,
    ) -> Environment:
        """A device that has what this target guarantees, and these besides.

        Against it, the use of an optional feature that it lacks is an error.

        Args:
            extensions: Vulkan, OpenCL or SPIR-V extensions.
            capabilities: SPIR-V capabilities.
            features: Members of Vulkan's feature structs, or OpenCL C's feature macros.
            limits: Values by the API's names, such as `{"maxComputeSharedMemorySize": 32768}`.

        Raises:
            ValueError: For an unknown name, or one that this version of the API cannot have.
        """
        from spvcheck.environments._extending import extended

        return extended(self, extensions, capabilities, features, limits)

    @staticmethod
    def from_file(path: str | PathLike[str], select: str | int | None = None) -> Environment:
        """The device in a profile, or a report of vulkaninfo, vkjson, VulkanCapsViewer or clinfo.

        Args:
            path: The JSON file.
            select: Which of several devices or profiles: its name, a part of that, or its number.

        Raises:
            DeviceFileError: If the file is malformed, or `select` does not pick one device.
            OSError: If the file cannot be read.
        """
        from spvcheck.environments._files import read_device

        return Environment._of(read_device(path, select))

    @staticmethod
    def _of(description: Description) -> Environment:
        return Environment(**vars(description))

    def _lacks_for(self, switch: str) -> Sequence[str]:
        """The features, of which one would do, whose absence keeps a switch from applying."""
        if not self._is_given or switch in self.switches:
            return ()
        from spvcheck.environments._apis import catalog

        return catalog(self.api).switch_enablers.get(switch, ())

    def _switches_with(self, asked: Iterable[str]) -> set[str]:
        """Its own, and those asked for that would not pass what a given device refuses."""
        applying = {name for name in asked if not self._lacks_for(name)}
        return {*self.switches, *applying} - ({"skip_block_layout"} if self._is_given else set())

    def _granted(self, *switches: str) -> Environment:
        """As if it had the features that these switches stand for."""
        return self._replace(switches=self.switches.union(switches))

    def _describe(self) -> dict[str, object]:
        """The environment's part of the description that `_native.Checker` compiles."""
        description: dict[str, object] = {
            "title": self.title,
            "api": self.api,
            "api_version": self.api_version,
            "spirv_version": self.spirv_version,
            "capabilities": None if self.capabilities is None else list(self.capabilities),
            "unlocked_capabilities": list(self.unlocked_capabilities),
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
        from spvcheck.environments._apis import catalog

        tables = catalog(self.api)
        device["capability_enablers"] = list(tables.capability_enablers.items())
        device["extension_enablers"] = list(tables.extension_enablers.items())
        description |= {"capabilities": None, "device": device}
        if (
            self.api == "opencl"
            and self._knowledge == COMPLETE
            and "SPIR-V_1.0" not in self.features
        ):
            # So that the error says that it takes none, not that the module is too new.
            description["spirv_version"] = (1, 6)
        return description
