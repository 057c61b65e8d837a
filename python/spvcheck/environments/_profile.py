"""What a Vulkan profile states, and the device that this amounts to."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from spvcheck.environments._apis import APIS, catalog
from spvcheck.environments._catalog import generated, merge_limits, more_generous
from spvcheck.environments._description import Description, Version
from spvcheck.environments._extending import extended, names_of, with_names
from spvcheck.environments._vulkan import versions_up_to
from spvcheck.environments._vulkan_limits import guaranteed


@dataclass
class Support:
    """What a part of a profile says."""

    names: set[str] = field(default_factory=set)
    #: Features that it gives as false.
    denied: set[str] = field(default_factory=set)
    limits: dict[str, int] = field(default_factory=dict)

    def override_with(self, later: Support) -> None:
        self.names = (self.names - later.denied) | later.names
        self.denied |= later.denied
        self.limits |= later.limits

    def shared_with(self, other: Support) -> Support:
        """What is sure where a device has either."""
        limits = {}
        for name in self.limits.keys() & other.limits.keys():
            one, another = self.limits[name], other.limits[name]
            limits[name] = one + another - more_generous(name, one, another)
        return Support(self.names & other.names, self.denied | other.denied, limits)


@dataclass
class Profile:
    name: str
    title: str
    version: Version
    support: Support
    #: The profiles that a device with this one also has.
    requires: list[str]


def built_in_profiles() -> dict[str, Profile]:
    """The Khronos roadmap and Android profiles, from the generated _profiles.json."""
    return {
        name: Profile(
            name,
            row["title"],
            tuple(row["version"]),
            Support(set(row["names"]), set(row["denied"]), row["limits"]),
            row["requires"],
        )
        for name, row in generated("profiles").items()
        if name != "about"
    }


def device_of(profile: Profile, find: Callable[[str], Profile]) -> Description:
    """The least device that has a profile. `find` gives the profiles that it requires."""
    family = {profile.name: profile}
    pending = list(profile.requires)
    while pending:
        if (name := pending.pop()) not in family:
            family[name] = find(name)
            pending += family[name].requires
    return device_with(*family.values())


def device_with(profile: Profile, *required: Profile) -> Description:
    """The least device that has all that these state."""
    family = (profile, *required)
    version = max(member.version for member in family)
    listed = versions_up_to(version).union(*(member.support.names for member in family))
    names = catalog("vulkan").with_implied(listed, denied=profile.support.denied)
    limits: dict[str, int] = {}
    for member in family:
        merge_limits(limits, member.support.limits)
    # A real device can fall short of the specification, so what is stated stands.
    least = guaranteed(names, limits)
    merge_limits(limits, {name: least[name] for name in least.keys() - profile.support.limits})
    base = Description(profile.name, profile.title, "vulkan", version, (1, 0), frozenset())
    return with_names(base, names, limits=frozenset(limits.items()), _is_given=True)


def least_device(target: Description) -> Description:
    """The device that has what a target guarantees, and no more."""
    if target.api not in APIS:
        raise ValueError(f"{target.name} has no devices; name a Vulkan or an OpenCL target")
    if target._is_given:
        return target
    device = extended(target, (), (), (), None)
    least = guaranteed(names_of(device), dict(device.limits)) if target.api == "vulkan" else {}
    limits = frozenset((least | dict(device.limits)).items())
    return device._replace(name=target.name, title=target.title, limits=limits, _is_given=True)
