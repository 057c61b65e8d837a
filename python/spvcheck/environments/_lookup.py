"""Finds the environment that a name or a path stands for."""

import os
from functools import cache

from spvcheck._base.suggest import unknown
from spvcheck.environments._environment import Environment
from spvcheck.environments._targets import TARGETS

_TARGETS = {name: Environment._of(target) for name, target in TARGETS.items()}
_PROFILE_WORDS = ("vp_", "roadmap", "android", "baseline", "profile")


def environment(name: str | Environment) -> Environment:
    """The target or built-in profile of that name, such as "vulkan1.3" or "VP_KHR_roadmap_2024".

    An `Environment` is returned as it is.
    """
    if isinstance(name, Environment):
        return name
    if not isinstance(name, str):
        raise TypeError(f"env must be a name or an Environment, not {type(name).__name__}")
    found = _TARGETS.get(name) or _profile(name)
    if found is not None:
        return found
    if name.lower().endswith(".json"):
        raise ValueError(
            f"{name} is not an environment's name; give a device's or a profile's file with"
            " --device or Environment.from_file()"
        )
    if any(word in name.lower() for word in _PROFILE_WORDS):
        raise ValueError(_no_such_profile(name))
    raise ValueError(unknown("environment", name, _TARGETS))


def environments(*, profiles: bool = False) -> tuple[Environment, ...]:
    """Every named target, and with `profiles` the built-in Vulkan profiles after them."""
    return (*_TARGETS.values(), *(_profiles().values() if profiles else ()))


@cache
def _profiles() -> dict[str, Environment]:
    from spvcheck.environments._profile import built_in_profiles, device_of

    known = built_in_profiles()
    return {name: Environment._of(device_of(known[name], known.__getitem__)) for name in known}


def _profile(name: str) -> Environment | None:
    return next((env for env in _profiles().values() if env.name.lower() == name.lower()), None)


def names_a_profile(name: str | os.PathLike[str]) -> bool:
    """Whether a user's word for a device is to be taken as a name. A file goes first."""
    return isinstance(name, str) and _profile(name) is not None and not os.path.isfile(name)


def device(name: str | os.PathLike[str], select: str | int | None = None) -> Environment:
    """The device that `--device` means: one in a file, or a built-in profile."""
    if not names_a_profile(name):
        _check_exists(name)
        return Environment.from_file(name, select)
    if select is not None:
        raise ValueError(f"{name} is one profile, so there is nothing to select")
    return environment(str(name))


def devices(
    given: str | os.PathLike[str] | Environment, select: str | int | None = None
) -> list[Environment]:
    """A profile, or every device in a file. A named target stands for the least of its devices.

    `select` picks from a file that holds several.
    """
    from spvcheck.environments._files import read_devices
    from spvcheck.environments._profile import least_device

    if isinstance(given, Environment):
        return [Environment._of(least_device(given))]
    if given in _TARGETS or names_a_profile(given):
        return devices(environment(str(given)))
    _check_exists(given)
    return [*map(Environment._of, read_devices(given, select))]


def _check_exists(name: str | os.PathLike[str]) -> None:
    """A word that is no path at all is more likely a misspelt name than a missing file."""
    if not isinstance(name, str) or os.path.exists(name):
        return
    if name in _TARGETS:
        raise ValueError(f"{name} is a target, not a device; give it with --target-env")
    if name and all(each.isalnum() or each in "_-" for each in name):
        raise ValueError(_no_such_profile(name))


def _no_such_profile(name: str) -> str:
    """A year or a release tells the profiles apart better than the rest of a name does."""
    import re

    numbers = re.findall(r"\d+", name)
    alike = [each for each in _profiles() if re.findall(r"\d+", each) == numbers]
    family = [each for each in alike if ("android" in each.lower()) == ("android" in name.lower())]
    if len(family) == 1:
        return f"unknown profile {name!r}; did you mean {family[0]!r}?"
    return (
        f"unknown profile {name!r}; give a profile's file with --device, or name one of"
        f" {', '.join(_profiles())}"
    )
