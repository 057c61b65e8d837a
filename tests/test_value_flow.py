"""The analysis behind the lints finishes on any module, and says less once its steps are spent."""

import random
from array import array

import pytest
from hostile import module
from samples import TESTS

import spvcheck

LOCAL = "%local = OpTypePointer Function %t0"
DIVIDE = "%d = OpLoad %t0 %v %q = OpUDiv %t0 %one %d"
FIXTURES = sorted(
    path for folder in ("lints", "runtime") for path in (TESTS / "rules" / folder).glob("*.spvasm")
)


def lints(binary):
    report = spvcheck.validate(binary, "vulkan1.3", lint=True)
    assert report.valid, str(report)
    return [found.rule for found in report.warnings]


def test_a_constant_is_followed_through_a_long_run_of_branches():
    branches = " ".join(
        f"OpSelectionMerge %m{n} None OpBranchConditional %open %t_{n} %m{n}"
        f" %t_{n} = OpLabel OpStore %v %zero OpBranch %m{n} %m{n} = OpLabel"
        for n in range(5000)
    )
    body = f"%v = OpVariable %local Function %zero {branches} {DIVIDE}"
    types = f"{LOCAL} %open = OpSpecConstantTrue %bool"
    assert lints(module(types=types, body=body)) == ["lint/undefined-division"]


@pytest.mark.parametrize(("depth", "found"), [(4, ["lint/undefined-division"]), (60, [])])
def test_calls_that_double_at_each_level_are_followed_only_so_far(depth, found):
    def function(n):
        calls = (
            f"%a{n} = OpFunctionCall %t0 %f{n - 1} %b{n} = OpFunctionCall %t0 %f{n - 1}"
            f" %s{n} = OpIAdd %t0 %a{n} %b{n} OpReturnValue %s{n}"
        )
        body = calls if n else "OpReturnValue %zero"
        return f"%f{n} = OpFunction %t0 None %gives %l{n} = OpLabel {body} OpFunctionEnd"

    functions = " ".join(map(function, range(depth + 1)))
    body = f"%d = OpFunctionCall %t0 %f{depth} %q = OpUDiv %t0 %one %d"
    binary = module(types="%gives = OpTypeFunction %t0", functions=functions, body=body)
    assert lints(binary) == found


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
def test_a_damaged_module_gets_a_verdict(path):
    words = array("I", spvcheck.assemble(path.read_text("utf-8"), env="vulkan1.3"))
    ignore = ["access-chain/dynamic-descriptor-index"]
    validator = spvcheck.Validator("vulkan1.3", lint=True, strict=True, ignore=ignore)
    verdicts, rng = {validator.validate(words).valid}, random.Random(1)
    for _ in range(100):
        damaged = words[:]
        damaged[rng.randrange(5, len(words))] = rng.choice([*words, 0, 2**32 - 1])
        verdicts.add(validator.validate(damaged).valid)
    assert verdicts == {False, True}
