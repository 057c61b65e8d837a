"""The Khronos roadmap and Android profiles, from the generated _profiles.json."""

from spvcheck.environments._catalog import generated
from spvcheck.environments._description import Description
from spvcheck.environments._profile import Profile, Support, device_of


def built_in_profiles() -> dict[str, Profile]:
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


def built_in_devices() -> list[Description]:
    profiles = built_in_profiles()
    return [device_of(profile, profiles.__getitem__) for profile in profiles.values()]
