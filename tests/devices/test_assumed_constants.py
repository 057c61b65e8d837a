"""Each limit that follows from a specialization constant's default names that constant."""

import re

import spvcheck
from support.device_cases import CASES

INTEGER = re.compile(r"(?m)^ *(%\w+) = OpConstant (%\w+) (\d+)$")


def needs_with(text, constant, value):
    """The requirements with `constant` as a specialization constant, if it can be one."""
    name, ty, _ = constant.groups()
    text = text.replace(constant[0], f"{name} = OpSpecConstant {ty} {value}")
    text = text.replace("OpConstantComposite", "OpSpecConstantComposite")
    text = re.sub(r"(?m)^ *%\w+ = OpType", rf"OpDecorate {name} SpecId 99\n\g<0>", text, count=1)
    try:
        return spvcheck.requirements(spvcheck.assemble(text))
    except spvcheck.InvalidModuleError:
        return None


def test_a_default_that_moves_a_limit_is_named():
    named, unnamed = set(), set()
    for limit, case in {case.limit[0]: case for case in CASES if case.limit}.items():
        text = spvcheck.disassemble(case.build())
        for constant in INTEGER.finditer(text):
            if not (low := needs_with(text, constant, int(constant[3]))):
                continue
            if any(assumed.id == 99 for assumed in low.assumed_constants):
                named.add(limit)
            elif high := needs_with(text, constant, 2 * int(constant[3]) + 1):
                unnamed |= {name for name, _ in low.limits.items() ^ high.limits.items()}
    assert unnamed == set()
    assert len(named) > 30
