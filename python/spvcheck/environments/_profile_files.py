"""Reads Vulkan Profiles files, which is also what `vulkaninfo --json` writes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial, reduce
from math import inf
from pathlib import Path

from spvcheck._base.cached import cached_property
from spvcheck._base.errors import DeviceFileError
from spvcheck._base.printable import printable
from spvcheck.environments._description import Description
from spvcheck.environments._fields import Field, brief, read_json
from spvcheck.environments._profile import Profile, Support, built_in_profiles, device_of
from spvcheck.environments._vulkan_structs import read_features, read_properties


def profile_readers(root: Field) -> Iterator[tuple[str, Callable[[], Description]]]:
    """For each profile of a file, its name and what reads its device."""
    finder = _ProfileFinder(root)
    return ((name, partial(finder.device, name)) for name in root.get("profiles").members())


class _ProfileFinder:
    """The profiles that a file can require: its own, its siblings', and the built-in ones."""

    def __init__(self, root: Field) -> None:
        self._root = root
        self._own = root.get("profiles").members().keys()
        self._blocks: dict[tuple[str, str], Support] = {}

    def device(self, name: str) -> Description:
        return device_of(self._find(name), self._find)

    def _find(self, name: str) -> Profile:
        root = self._root if name in self._own else self._siblings.get(name)
        if root is not None:
            return read_profile(root, name, self._blocks)
        if name not in (built_in := built_in_profiles()):
            self._root.get("profiles").fail(
                f"requires {name}, which is not built in, nor in any readable JSON file beside it"
            )
        return built_in[name]

    @cached_property
    def _siblings(self) -> dict[str, Field]:
        """The file of each profile in the folder; the one named after it, if several have it."""
        files: dict[str, Field] = {}
        for name, root in self._sibling_profiles():
            if name not in files or Path(root.file).stem == name:
                files[name] = root
        return files

    def _sibling_profiles(self) -> Iterator[tuple[str, Field]]:
        for path in sorted(Path(self._root.file).parent.glob("*.[jJ][sS][oO][nN]")):
            # The folder can hold any other JSON.
            with suppress(OSError, DeviceFileError):
                root = read_json(path) if path.is_file() else Field({}, "")
                yield from ((name, root) for name in root.get("profiles").members())


def read_profile(root: Field, name: str, blocks: dict[tuple[str, str], Support]) -> Profile:
    """What one profile states. `blocks` keeps the capabilities that were read, by file and name."""
    profile = root.get("profiles").get(name)
    version = profile.get("api-version").version()
    if version[0] != 1:
        profile.get("api-version").fail("must be a version of Vulkan 1")
    requires = [required.text() for required in profile.get("profiles", []).items()]
    titles = [name, profile.get("label", name).text()]
    support, is_device = Support(), False
    for entry in profile.get("capabilities").items():
        # A list holds alternatives.
        options = []
        for part in entry.items() if isinstance(entry.value, list) else [entry]:
            block, key = root.get("capabilities").get(part.text()), (root.file, part.text())
            if key not in blocks:
                blocks[key] = _read_block(block)
            options.append(blocks[key])
            device = block.get("properties", {}).get("VkPhysicalDeviceProperties", {})
            titles.append(device.get("deviceName", name).text())
            is_device |= "deviceName" in device.members()
        support.override_with(reduce(Support.shared_with, options) if options else Support())
    # In a list of requirements these are lower bounds, which leave the sizes open.
    if not is_device:
        support.limits.pop("subgroupSize", None)
        if support.limits.get("maxSubgroupSize", 0) < support.limits.get("minSubgroupSize", inf):
            support.limits.pop("maxSubgroupSize", None)
    title = min(filter(None, map(brief, titles)), key=len, default="the device")
    return Profile(printable(name), title, version, support, requires)


def _read_block(block: Field) -> Support:
    support = Support(set(block.get("extensions", {}).members()))
    for struct in block.get("features", {}).members().values():
        read_features(support, struct.members())
    for name, struct in block.get("properties", {}).members().items():
        read_properties(support, struct.members() | struct.get("limits", {}).members(), name)
    return support
