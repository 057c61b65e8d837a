"""A device that has more never rejects more."""

import random
from itertools import permutations

import pytest

import spvcheck
from spvcheck.environments._apis import catalog
from spvcheck.environments._catalog import more_generous
from spvcheck.environments._extending import names_of, with_names
from support.device_cases import CASES
from support.device_cases.exceptions import PAIRS
from support.device_files import float_add, kernel
from support.devices import BUILT_IN_PROFILES

# Unlike any other extension, it takes away.
SUBSET = "VK_KHR_portability_subset"
MODULES = [
    *(case.build() for case in (*CASES, *PAIRS.values())),
    *map(float_add, ("Workgroup", "CrossWorkgroup")),
    *map(kernel, ("Float16", "Pipes", "ImageBasic", "GroupNonUniformBallot")),
]


def least_device(module):
    needs = spvcheck.requirements(module)
    return spvcheck.environment(needs.env).extend(
        extensions=needs.extensions, features=needs.features, limits=needs.limits
    )


def improved(device, rng):
    """With a random share of all the names that there are, and with some limits eased."""
    tables, share = catalog(device.api), rng.random()
    names = {
        name for name in sorted({*tables.extensions, *tables.features}) if rng.random() < share
    }
    limits = {
        name: more_generous(name, value, rng.choice([value // 2 or value, value * 2]))
        for name, value in sorted(device.limits)
    }
    limits |= {name: value for name, value in device.limits if name == "CL_DEVICE_ADDRESS_BITS"}
    return with_names(device, names_of(device) | names - {SUBSET}, limits=frozenset(limits.items()))


@pytest.mark.parametrize("seed", range(4))
def test_more_than_a_module_requires_still_suffices(seed):
    rng = random.Random(seed)
    for module in MODULES[seed::4]:
        report = spvcheck.validate(module, improved(least_device(module), rng))
        assert report.valid, str(report)


def has_all_of(better, worse):
    limits = dict(better.limits)
    are_eased = (more_generous(name, limits[name], v) == limits[name] for name, v in worse.limits)
    return names_of(worse) <= names_of(better) and all(are_eased)


def test_a_better_profile_takes_what_a_worse_one_takes():
    pairs = [pair for pair in permutations(BUILT_IN_PROFILES, 2) if has_all_of(*pair)]
    modules = random.Random(0).sample(MODULES, 80)
    taken = {
        profile: {module for module in modules if spvcheck.validate(module, profile)}
        for profile in BUILT_IN_PROFILES
    }
    assert any(taken[better] > taken[worse] for better, worse in pairs)
    assert [(a.name, b.name) for a, b in pairs if not taken[a] >= taken[b]] == []
