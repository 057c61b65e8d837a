"""A module at each of SPIR-V's universal limits (section 2.17) is valid, and one past it is not.

Fixtures try these rules with small limits. Only modules too large to write out show the defaults.
"""

import pytest

import spvcheck
from support.samples import VALID, pack, shader, with_word, words


def assembled(**sections):
    return spvcheck.assemble(shader(**sections), "spv1.0")


def lines(template, count):
    return "\n".join(template.format(n=n, next=n + 1) for n in range(count))


def nested_arrays(depth):
    """`%nest` is a float inside that many arrays."""
    arrays = lines("%level{next} = OpTypeArray %level{n} %one", depth)
    return arrays.replace("%level0 ", "%float ").replace(f"%level{depth} ", "%nest ")


def members(count):
    return assembled(types="%wide = OpTypeStruct" + " %float" * count)


def struct_depth(count):
    structs = lines("%level{next} = OpTypeStruct %level{n}", count - 1)
    return assembled(types=f"%level0 = OpTypeStruct %float\n{structs}")


def parameters(count):
    return assembled(types="%long = OpTypeFunction %void" + " %float" * count)


def switch_cases(count):
    cases = " ".join(f"{n} %done" for n in range(count))
    return assembled(
        body=f"OpSelectionMerge %done None OpSwitch %one %done {cases} %done = OpLabel"
    )


def chain_indexes(count):
    return assembled(
        types=f"""{nested_arrays(count)}
            %zero = OpConstant %uint 0
            %to_float = OpTypePointer Private %float
            %to_nest = OpTypePointer Private %nest
            %variable = OpVariable %to_nest Private""",
        body="%part = OpAccessChain %to_float %variable" + " %zero" * count,
    )


def extract_indexes(count):
    return assembled(
        types=f"{nested_arrays(count)} %whole = OpUndef %nest",
        body="%part = OpCompositeExtract %float %whole" + " 0" * count,
    )


def selection_depth(count):
    opening = (
        "OpSelectionMerge %end{n} None OpBranchConditional %yes %in{n} %end{n} %in{n} = OpLabel"
    )
    closing = lines("OpBranch %end{n} %end{n} = OpLabel", count).splitlines()
    return assembled(
        types="%bool = OpTypeBool %yes = OpConstantTrue %bool",
        body="\n".join([lines(opening, count), *reversed(closing)]),
    )


def variables(section, storage, count):
    """Copies one variable as words, since assembling half a million would take seconds."""
    sections = {"types": f"%pointer = OpTypePointer {storage} %float\n", "body": ""}
    sections[section] += f"%variable = OpVariable %pointer {storage}"
    module = words(assembled(**sections))
    at, bound = module.index(4 << 16 | 59), module[3]
    head, pointer, _, storage_class = module[at : at + 4]
    module[3] += count - 1
    module[at:at] = (
        w for new in range(bound, module[3]) for w in (head, pointer, new, storage_class)
    )
    return pack(module)


LIMITS = {
    "type/too-many-members": (16_383, members),
    "type/struct-too-deep": (255, struct_depth),
    "type/too-many-parameters": (255, parameters),
    "limit/switch-branches": (16_383, switch_cases),
    "limit/access-chain-indexes": (255, chain_indexes),
    "composite/index-count": (255, extract_indexes),
    "limit/control-flow-depth": (1_023, selection_depth),
    "limit/global-variables": (65_535, lambda count: variables("types", "Private", count)),
    "limit/local-variables": (524_287, lambda count: variables("body", "Function", count)),
    "limit/id-bound": (4_194_303, lambda bound: with_word(VALID, 3, bound)),
}


@pytest.mark.parametrize("rule", LIMITS)
def test_the_limit_is_the_last_size_that_passes(rule):
    limit, build = LIMITS[rule]
    assert spvcheck.validate(build(limit), "spv1.0").diagnostics == ()
    assert [found.rule for found in spvcheck.validate(build(limit + 1), "spv1.0").errors] == [rule]
