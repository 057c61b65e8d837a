"""On one device, a shader that a rule makes an exception for passes, and its neighbour fails.

test_rules.py changes the device and keeps the shader. This keeps the device.
"""

import pytest

import spvcheck
from support.device_cases.exceptions import PAIRS
from support.devices import device


@pytest.mark.parametrize("case", PAIRS.values(), ids=PAIRS)
def test_an_exception_passes_and_its_neighbour_fails(case):
    target = device(case, case.lacks, case.limit)
    report = spvcheck.validate(case.build(), target)
    assert not report.diagnostics, str(report)
    report = spvcheck.validate(case.build(**case.fault), target)
    assert {error.rule for error in report.errors} - {"device/capability"} == {case.rule}, str(
        report
    )
