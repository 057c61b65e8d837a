"""Write the table of built-in profiles: the extensions, features and limits that each states.

The facts come from profiles/Khronos and profiles/Android of KhronosGroup/Vulkan-Profiles, by The
Khronos Group, LunarG and Google. That repository is under Apache-2.0 and CC-BY-4.0. The table keeps
no text of theirs, no formats, and only the limits that rules read, so run this again after adding
a limit.
"""

import re
from collections.abc import Mapping

from generate.checkout import Checkout
from generate.output import (
    ROOT,
    Files,
    json_file,
)
from spvcheck.environments._fields import read_json
from spvcheck.environments._profile_files import read_profile

OUTPUT = ROOT / "python/spvcheck/environments/_profiles.json"
TITLES = {
    r"VP_KHR_roadmap_(\d+)": r"Vulkan Roadmap \1",
    r"VP_ANDROID_vulkan_profile_(\d+)": r"Android Profile \1",
    r"VP_ANDROID_(\d+)_requirements": r"Android \1",
}
CREDIT = (
    "Facts selected from https://github.com/KhronosGroup/Vulkan-Profiles, by The Khronos"
    " Group, LunarG and Google; Apache-2.0 and CC-BY-4.0."
)


def files(checkout: Checkout) -> Files:
    folder = checkout.folder / "profiles"
    paths = [*folder.glob("Khronos/*.json"), *folder.glob("Android/*.json")]
    roots = {
        name: root for root in map(read_json, paths) for name in root.get("profiles").members()
    }
    tables: dict[str, Mapping[str, object]] = {}
    for pattern, title in TITLES.items():
        for match in filter(None, (re.fullmatch(pattern, name) for name in sorted(roots))):
            profile = read_profile(roots[match[0]], match[0], {})
            tables[profile.name] = {
                "title": match.expand(title),
                "version": profile.version,
                "requires": profile.requires,
                "names": sorted(profile.support.names),
                "denied": sorted(profile.support.denied),
                "limits": dict(sorted(profile.support.limits.items())),
            }
    if missed := roots.keys() - tables.keys():
        raise SystemExit(f"TITLES has no pattern for {', '.join(sorted(missed))}")
    return {OUTPUT: json_file(tables, checkout, credit=CREDIT)}
