"""Each check of a Vulkan device passes on one device and fails on its nearest neighbour."""

import random
from array import array
from contextlib import suppress

import pytest

import spvcheck
from generate.limit_docs import sorted_rows
from spvcheck._settings.rules import all_rules
from support.device_cases import CASES
from support.devices import NEWEST, VULKAN, device, falls_short

TIGHT = spvcheck.Validator(NEWEST.extend(limits={"maxComputeSharedMemorySize": 1}))

every_case = pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.rule}-{case.vuid}")


@every_case
def test_a_device_that_just_suffices(case):
    report = spvcheck.validate(case.build(), device(case, limit=case.limit))
    assert not report.diagnostics, str(report)


@every_case
def test_a_device_that_falls_short(case):
    _, report = falls_short(case)
    found = {(error.rule, error.vuid and int(error.vuid[-5:])) for error in report.errors}
    assert (case.rule, case.vuid) in found, str(report)
    assert len(report.errors) <= 2, str(report)


@every_case
def test_requirements_name_the_cause_and_suffice(case):
    module = case.build()
    needs = spvcheck.requirements(module)
    if case.limit and not case.limits and not case.has:
        assert needs.limits[case.limit[0]] == case.limit[1]
    # With `has`, it depends on what else the device has.
    if case.lacks and not case.has:
        assert {*case.lacks.split()} & {*needs.features, *needs.extensions, "VK_VERSION_1_3"}
    target = spvcheck.environment(needs.env).extend(
        extensions=needs.extensions, features=needs.features, limits=needs.limits
    )
    assert spvcheck.validate(module, target).errors == ()


def test_every_vuid_of_a_device_rule_has_a_case():
    rules = [rule for rule in all_rules().values() if rule.name.startswith("device/")]
    named = {(rule.name, int(vuid[-5:])) for rule in rules for vuid in rule.vuids}
    assert named - {(case.rule, case.vuid) for case in CASES} == set()


#: They forbid nothing, and choose the subgroup sizes that are tried.
OF_TRIAL_RUNS = {"subgroupSize", "maxSubgroupSize"}


def test_every_limit_has_a_case():
    limits = [limit for case in CASES for limit in (case.limit, *case.limits) if limit]
    tested = {name.partition("[")[0] for name, _ in limits}
    # Only a pipeline's layout makes a buffer dynamic or inline.
    of_modules = {name for name in VULKAN.limits if "Dynamic" not in name and "Inline" not in name}
    assert of_modules - tested == {"meshOutputPerPrimitiveGranularity", *OF_TRIAL_RUNS}


def test_the_table_of_limits_names_the_rule_of_each():
    rules = {name: rule for rule, row in sorted_rows()["checked"].items() for name in row}
    # The specification's table has no row for these.
    assert set(VULKAN.limits) - set(rules) - OF_TRIAL_RUNS == {
        "minSubgroupSize",
        "tensorDescriptorAlignment",
    }
    tried = {(case.limit[0].partition("[")[0], case.rule) for case in CASES if case.limit}
    assert {name for name, _ in tried - rules.items()} == {
        "maxPerStageDescriptorInputAttachments",
        "minSubgroupSize",
        "tensorDescriptorAlignment",
    }


@every_case
def test_a_named_target_reports_only_what_no_device_takes(case):
    report = spvcheck.validate(case.build(**case.fault or {}), "vulkan1.4", strict=True)
    found = {found.rule for found in report.diagnostics if found.rule.startswith("device/")}
    for_devices = ("capability", "extension", "graph-tensor-shape", "mesh-output-count")
    holds_everywhere = case.fault and case.rule.removeprefix("device/") not in for_devices
    assert found == ({case.rule} if holds_everywhere else set())


@every_case
def test_a_damaged_module_gets_a_verdict(case):
    words, rng = array("I", case.build()), random.Random(case.vuid or 0)
    verdicts = set()
    for _ in range(12):
        damaged = words[:]
        damaged[rng.randrange(5, len(words))] = rng.choice([*words, 0, 2**31, 2**32 - 1])
        verdicts.add(TIGHT.validate(damaged).valid)
        with suppress(spvcheck.InvalidModuleError):
            spvcheck.requirements(damaged)
    assert False in verdicts
