"""Each built-in, in every stage and direction, is judged as Vulkan's statements about it say."""

from functools import cache
from pathlib import Path

import pytest

import spvcheck
from support.built_in_cases import BUILT_INS, right_uses, wrong_uses
from support.snapshots import binary_entry, compare

BY_NAME = {built_in.name: built_in for built_in in BUILT_INS}


@cache
def faults(name):
    """For each wrong use: its description, shader and id, and the diagnostics with that id."""

    def with_id(module, vuid):
        diagnostics = spvcheck.validate(module, "vulkan1.4").diagnostics
        return [found for found in diagnostics if (found.vuid or "").endswith(f"-{vuid:05}")]

    return [(*use, with_id(*use[1:])) for use in wrong_uses(BY_NAME[name])]


@pytest.mark.parametrize("name", BY_NAME)
def test_every_right_use_is_clean(name):
    for title, module in right_uses(BY_NAME[name]):
        # A work graph's built-ins name no stage, but their capability does.
        report = spvcheck.validate(module, "vulkan1.4", ignore=["device/capability-stage"])
        assert not report.diagnostics, f"{title}: {report}"


@pytest.mark.parametrize("name", BY_NAME)
def test_every_wrong_use_has_the_id_of_its_statement(name):
    assert [(title, vuid) for title, _, vuid, found in faults(name) if not found] == []


def test_the_first_case_of_each_id_gives_its_snapshot(pytestconfig):
    entries = {}
    for name in BY_NAME:
        for title, module, vuid, found in faults(name):
            if vuid not in entries:
                entries[vuid] = binary_entry(f"{name}, {title}", found, module)
    compare(Path(__file__).with_suffix(".snap"), entries.values(), pytestconfig)
