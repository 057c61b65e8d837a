"""Vulkan devices that have everything but what a case takes away."""

from functools import cache

import spvcheck
from spvcheck.environments._apis import catalog
from spvcheck.environments._catalog import more_generous
from spvcheck.environments._extending import names_of, with_names

VULKAN = catalog("vulkan")
NEWEST = spvcheck.environment("vulkan1.4").extend()
EVERYTHING = {*names_of(NEWEST), *VULKAN.extensions, *VULKAN.features} - {
    "VK_KHR_portability_subset"
}
BUILT_IN_PROFILES = spvcheck.environments(profiles=True)[len(spvcheck.environments()) :]


def device(case, lacks="", limit=None):
    limits = frozenset([*case.limits, *([limit] if limit else [])])
    return _device(case.has, f"{lacks} {case.without}", limits)


@cache
def _device(has, lacks, limits):
    names = EVERYTHING.union(has.split()).difference(lacks.split())
    return with_names(NEWEST, names, limits=limits)._replace(spirv_version=(1, 6))


def falls_short(case):
    """The failing module, and its report on the failing device."""
    limit = case.limit and (case.limit[0], case.limit[1] - more_generous(case.limit[0], 1, -1))
    module = case.build(**case.fault or {})
    return module, spvcheck.validate(module, device(case, case.lacks, limit))
