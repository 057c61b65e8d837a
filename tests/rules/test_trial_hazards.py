"""A stage without workgroups is not run if no run could meet a fault, which loses no finding."""

import random

import pytest

import spvcheck

OVERRUN, UNINITIALIZED = "lint/index-out-of-bounds", "lint/uninitialized-value"
DIVISION, SHIFT = "lint/undefined-division", "lint/undefined-shift"
#: The search for hazards does not know this instruction.
UNLISTED = "OpCopyMemory %out %in"
ADVANCE = "%call = OpFunctionCall %void %advance %counter"
#: A run gives up on this, and says so.
ENDLESS = """OpBranch %ever %ever = OpLabel %more = OpFOrdLessThan %bool %data %large
    OpLoopMerge %never %ever None OpBranchConditional %more %ever %never %never = OpLabel"""


def fragment(body, declarations="", variables=""):
    """`%table` is a uniform array of 8 floats, and `%own` a local one of 2."""
    numbers = " ".join(f"%n{n} = OpConstant %int {n}" for n in [-1, *range(10), 31, 32])
    return spvcheck.assemble(
        f"""OpCapability Shader OpMemoryModel Logical GLSL450
        OpEntryPoint Fragment %main "main" %in %out %uniforms
        OpExecutionMode %main OriginUpperLeft
        OpDecorate %in Location 0 OpDecorate %out Location 0 OpDecorate %row ArrayStride 16
        OpDecorate %block Block OpMemberDecorate %block 0 Offset 0
        OpMemberDecorate %block 1 Offset 128
        OpDecorate %uniforms DescriptorSet 0 OpDecorate %uniforms Binding 0
        %void = OpTypeVoid %action = OpTypeFunction %void %bool = OpTypeBool
        %int = OpTypeInt 32 1 %float = OpTypeFloat 32 %vec2 = OpTypeVector %float 2
        {numbers.replace("%n-1", "%minus")} %large = OpConstant %float 9 %undef = OpUndef %vec2
        %row = OpTypeArray %float %n8 %pair = OpTypeArray %float %n2 %block = OpTypeStruct %row %int
        %to_block = OpTypePointer Uniform %block %to_element = OpTypePointer Uniform %float
        %to_count = OpTypePointer Uniform %int %to_in = OpTypePointer Input %float
        %to_out = OpTypePointer Output %float %to_int = OpTypePointer Function %int
        %to_pair = OpTypePointer Function %pair %to_float = OpTypePointer Function %float
        %change = OpTypeFunction %void %to_int {declarations}
        %uniforms = OpVariable %to_block Uniform %in = OpVariable %to_in Input
        %out = OpVariable %to_out Output
        %advance = OpFunction %void None %change %p = OpFunctionParameter %to_int %first = OpLabel
        %old = OpLoad %int %p %new = OpIAdd %int %old %n1 OpStore %p %new OpReturn OpFunctionEnd
        %main = OpFunction %void None %action %start = OpLabel
        %counter = OpVariable %to_int Function %own = OpVariable %to_pair Function {variables}
        %data = OpLoad %float %in OpStore %out %data
        %at_count = OpAccessChain %to_count %uniforms %n1 %count = OpLoad %int %at_count
        {body} OpReturn OpFunctionEnd""",
        "vulkan1.3",
    )


def loop(body, test="OpSLessThan %bool %tested %n8", start="%n0", before="", in_memory=False):
    """`%i` counts while `test` holds, or for a test of "greater" until it does."""
    targets = "%end %body" if "Greater" in test else "%body %end"
    tested, load, store = f"OpPhi %int {start} %start %next %again", "OpCopyObject %int %tested", ""
    if in_memory:
        tested, load, store = (
            "OpLoad %int %counter",
            "OpLoad %int %counter",
            "OpStore %counter %next",
        )
    return f"""OpStore %counter {start} OpBranch %head %head = OpLabel %tested = {tested}
        %test = {test} OpLoopMerge %end %again None OpBranchConditional %test {targets}
        %body = OpLabel {before} %i = {load} {body} OpBranch %again
        %again = OpLabel %next = OpIAdd %int %i %n1 {store} OpBranch %head %end = OpLabel"""


def read(index="OpCopyObject %int %i", array="%to_element %uniforms %n0"):
    return f"""%index = {index} %at = OpAccessChain {array} %index
        %element = OpLoad %float %at OpStore %out %element"""


def stored(integer):
    return f"%result = {integer} %number = OpConvertSToF %float %result OpStore %out %number"


def own_array(*written):
    stores = (f"%at{n} = OpAccessChain %to_float %own %n{n} OpStore %at{n} %data" for n in written)
    body = read(array="%to_float %own")
    return " ".join([*stores, loop(body, "OpSLessThan %bool %tested %n2")])


def lane(number):
    """One that is taken from a half-filled vector, after a loop."""
    return f"""%half = OpCompositeInsert %vec2 %data %undef 0 {loop("")}
        %lane = OpCompositeExtract %float %half {number} %sum = OpFAdd %float %lane %data
        OpStore %out %sum"""


def findings(data, **settings):
    report = spvcheck.validate(data, "vulkan1.3", lint=True, **settings)
    assert report.valid, report
    return [(found.rule, found.instruction, found.message) for found in report.diagnostics]


def is_run(body):
    report = spvcheck.validate(fragment(f"{body} {ENDLESS}"), "vulkan1.3", lint=True)
    return bool(report.incomplete)


@pytest.mark.parametrize("in_memory", [False, True])
@pytest.mark.parametrize(
    ("test", "last", "past"),
    [
        ("OpSLessThan", 8, 9),
        ("OpULessThan", 8, 9),
        ("OpSLessThanEqual", 7, 8),
        ("OpULessThanEqual", 7, 8),
        ("OpSGreaterThanEqual", 8, 9),
        ("OpUGreaterThanEqual", 8, 9),
        ("OpSGreaterThan", 7, 8),
        ("OpUGreaterThan", 7, 8),
    ],
)
def test_a_loop_s_test_bounds_its_counter(test, last, past, in_memory):
    within, beyond = (
        loop(read(), f"{test} %bool %tested %n{bound}", in_memory=in_memory)
        for bound in (last, past)
    )
    assert not is_run(within)
    assert [rule for rule, *_ in findings(fragment(beyond))] == [OVERRUN]


FOUR = "OpSLessThan %bool %tested %n4"


@pytest.mark.parametrize(
    ("harmless", "faulty", "rule"),
    [
        (loop(read("OpIAdd %int %i %n4"), FOUR), loop(read("OpIAdd %int %i %n5"), FOUR), OVERRUN),
        (loop(read("OpIMul %int %i %n2"), FOUR), loop(read("OpIMul %int %i %n3"), FOUR), OVERRUN),
        (
            loop(read("OpShiftLeftLogical %int %i %n1"), FOUR),
            loop(read("OpShiftLeftLogical %int %i %n2"), FOUR),
            OVERRUN,
        ),
        (
            loop(read("OpBitwiseAnd %int %count %n7")),
            loop(read("OpBitwiseAnd %int %count %n8")),
            OVERRUN,
        ),
        (loop(read(), start="%n1"), loop(read(), start="%minus"), OVERRUN),
        (
            loop(read(), start="%n1", in_memory=True),
            loop(read(), start="%n1", before=ADVANCE, in_memory=True),
            OVERRUN,
        ),
        (
            loop(stored("OpSDiv %int %n8 %n1")),
            loop(stored("OpSDiv %int %n8 %i")),
            DIVISION,
        ),
        (
            loop(stored("OpShiftLeftLogical %int %n1 %i"), "OpSLessThan %bool %tested %n32"),
            loop(stored("OpShiftLeftLogical %int %n1 %i"), "OpSLessThanEqual %bool %tested %n32"),
            SHIFT,
        ),
        (own_array(0, 1), own_array(0), UNINITIALIZED),
        (lane(0), lane(1), UNINITIALIZED),
    ],
    ids=["sum", "product", "shift", "mask", "sign", "call", "divisor", "width", "array", "undef"],
)
def test_only_the_faulty_twin_is_run(harmless, faulty, rule):
    assert not is_run(harmless)
    assert is_run(faulty)
    assert [rule for rule, *_ in findings(fragment(faulty))] == [rule]


def test_an_instruction_without_a_range_has_the_shader_run():
    assert not is_run("")
    assert is_run(UNLISTED)


def test_an_assumed_parameter_is_as_certain_as_a_constant():
    data = fragment(loop(stored("OpSDiv %int %i %count")))
    assert findings(data) == []
    assert [rule for rule, *_ in findings(data, assume={"member1": 0})] == [DIVISION]


def random_loop(draw):
    operations = ["IAdd", "ISub", "IMul", "SDiv", "SMod", "BitwiseAnd", "ShiftLeftLogical"]
    constants = [f"%n{n}" for n in (0, 1, 1, 2, 2, 3, 4, 7, 8, 31)]
    values, body = ["%i", "%i", "%count", "%minus"], ""
    for number in range(draw.randrange(3)):
        operands = f"{draw.choice(values)} {draw.choice(constants * 3 + values)}"
        body += f" %v{number} = Op{draw.choice(operations)} %int {operands}"
        values += [f"%v{number}"] * 4
    last = f"OpCopyObject %int {values[-1] if body else '%i'}"
    kind = draw.choice(["LessThan", "LessThanEqual", "GreaterThan", "GreaterThanEqual"])
    return loop(
        f"{body} {draw.choice([read, read, stored])(last)}",
        f"Op{draw.choice('SU')}{kind} %bool %tested {draw.choice([*constants, '%count'])}",
        draw.choice(["%n0", "%n0", "%n1", "%minus"]),
        draw.choice(["", "", "", ADVANCE]),
        in_memory=draw.random() < 0.5,
    )


def test_random_loops_have_the_findings_that_runs_give():
    draw = random.Random(1)
    bodies = [random_loop(draw) for _ in range(400)]
    found = [findings(fragment(body)) for body in bodies]
    assert found == [findings(fragment(f"{body} {UNLISTED}")) for body in bodies]
    assert 40 < sum(map(bool, found)) < 360


def test_the_search_for_undefined_values_leaves_the_lints_their_steps():
    declarations = """%n33 = OpConstant %int 33 %wide = OpTypeArray %float %n32
        %large_array = OpTypeArray %wide %n33 %to_large = OpTypePointer Function %large_array"""
    variables = "%from = OpVariable %to_large Function %to = OpVariable %to_large Function"
    copies = " ".join(f"%c{n} = OpLoad %large_array %from OpStore %to %c{n}" for n in range(6000))
    body = f"""%part = OpAccessChain %to_float %from %n0 %n0 OpStore %part %data {copies}
        %unset = OpLoad %int %counter OpStore %counter %n0
        %real = OpConvertSToF %float %unset OpStore %out %real"""
    report = spvcheck.validate(fragment(body, declarations, variables), "vulkan1.3", lint=True)
    assert [found.rule for found in report.diagnostics] == [UNINITIALIZED]
