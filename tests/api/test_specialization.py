import pickle
import subprocess
import sys

import pytest

import spvcheck
from support.samples import shader, with_word

# Valid only while %length is at most 4: the array must end before the member at offset 16.
TEMPLATE = """OpCapability Shader
OpCapability Int8
OpMemoryModel Logical GLSL450
OpEntryPoint Vertex %main "main"
OpDecorate %a SpecId 0
OpDecorate %b SpecId 1
OpDecorate %flag SpecId 2
OpDecorate %row ArrayStride 4
OpDecorate %block Block
OpMemberDecorate %block 0 Offset 0
OpMemberDecorate %block 1 Offset {end}
OpDecorate %buffer DescriptorSet 0
OpDecorate %buffer Binding 0
%void = OpTypeVoid
%fn = OpTypeFunction %void
%bool = OpTypeBool
%int = OpTypeInt 32 1
%byte = OpTypeInt 8 1
%ivec2 = OpTypeVector %int 2
%a = OpSpecConstant %int 1
%b = OpSpecConstant %int 1
%flag = OpSpecConstantFalse %bool
%pair = OpSpecConstantComposite %ivec2 %a %b
%none = OpConstantNull %ivec2
{steps}
%row = OpTypeArray %int %length
%block = OpTypeStruct %row %int
%pointer = OpTypePointer StorageBuffer %block
%buffer = OpVariable %pointer StorageBuffer
%main = OpFunction %void None %fn
%entry = OpLabel
OpReturn
OpFunctionEnd
"""


def source(*steps, length=4):
    names = [*["%x", "%y"][: len(steps) - 1], "%length"]
    lines = (f"{name} = OpSpecConstantOp {step}" for name, step in zip(names, steps, strict=True))
    return TEMPLATE.format(steps="\n".join(lines), end=4 * length)


def check(text, values):
    return spvcheck.validate(spvcheck.assemble(text), "vulkan1.3", specialize=values)


@pytest.mark.parametrize(
    ("steps", "a", "b", "length"),
    [
        (["%int IAdd %a %b"], 7, -2, 5),
        (["%int IMul %a %b"], -3, -2, 6),
        (["%int SDiv %a %b"], -17, -3, 5),
        (["%int SMod %a %b"], -7, 10, 3),
        (["%int SRem %a %b"], 13, -10, 3),
        (["%int UMod %a %b"], -1, 10, 5),
        (["%int ShiftRightLogical %a %b"], -1, 29, 7),
        (["%int ShiftRightArithmetic %a %b", "%int SNegate %x"], -64, 4, 4),
        (["%byte SConvert %a", "%int SConvert %x", "%int IAdd %y %b"], 0x1FF, 9, 8),
        (["%bool SLessThan %b %a", "%int Select %x %a %b"], 6, -1, 6),
        (["%bool LogicalNot %flag", "%int Select %x %a %b"], 2, 9, 9),
        (["%ivec2 IMul %pair %pair", "%int CompositeExtract %x 1"], 2, 3, 9),
        (["%ivec2 VectorShuffle %none %pair 3 0", "%int CompositeExtract %x 0"], 2, 3, 3),
        (["%ivec2 CompositeInsert %b %none 1", "%int CompositeExtract %x 1"], 2, 7, 7),
    ],
)
def test_an_array_gets_the_computed_length(steps, a, b, length):
    values = {0: a, 1: b, 2: True}
    assert check(source(*steps, length=length), values).valid
    assert not check(source(*steps, length=length - 1), values).valid


def test_findings_point_into_the_original_module():
    text = source("%ivec2 IAdd %pair %pair", "%int CompositeExtract %x 0")
    assert check(text, None).valid
    assert check(text, {}).valid
    (error,) = check(text, {0: 0}).errors
    assert text.splitlines()[error.instruction].startswith("%row = OpTypeArray")


def test_an_undefined_operation_stays_unevaluated():
    assert check(source("%int SDiv %a %b"), {0: 100, 1: 0}).valid


@pytest.mark.parametrize("values", [[1], {0.5: 1}, {0: "1"}, {0: None}])
def test_values_of_the_wrong_type_are_refused(values):
    with pytest.raises(TypeError):
        spvcheck.Validator(specialize=values)


def test_a_validator_keeps_its_values():
    values = {0: 100}
    validator = spvcheck.Validator("vulkan1.3", specialize=values)
    values[0] = 1
    copy = pickle.loads(pickle.dumps(validator))
    assert not copy.validate(spvcheck.assemble(source("%int IAdd %a %b"))).valid


@pytest.mark.parametrize(("flag", "status"), [("0=3", 0), ("0=0x4", 1), ("2=true", 0), ("0", 2)])
def test_the_command_line_flag(flag, status):
    command = [sys.executable, "-m", "spvcheck", "--target-env=vulkan1.3", "--spec", flag]
    text = source("%int IAdd %a %b").encode()
    assert subprocess.run(command, input=text, capture_output=True).returncode == status


@pytest.mark.parametrize(("excess", "rules"), [(0, []), (1, ["limit/id-bound"])])
@pytest.mark.parametrize("limit", [100, 0x3FFFFF, 2**32 - 2])
def test_ids_that_folding_makes_do_not_count_towards_the_bound(limit, excess, rules):
    vectors = """%pair = OpTypeVector %uint 2 %k = OpSpecConstant %uint 1
        %v = OpSpecConstantComposite %pair %k %k %sum = OpSpecConstantOp %pair IAdd %v %v"""
    module = with_word(spvcheck.assemble(shader(types=vectors)), 3, limit + excess)
    report = spvcheck.validate(module, specialize={0: 1}, max_id_bound=limit)
    assert [error.rule for error in report.errors] == rules
    assert report == spvcheck.validate(module, max_id_bound=limit)


def test_a_value_of_the_wrong_type_is_still_reported_when_its_rule_is_lowered():
    text = TEMPLATE.format(end=16, steps="%length = OpSpecConstantOp %int IAdd %a %b")
    data, rule = spvcheck.assemble(text, "vulkan1.3"), "specialization/value-type"
    report = spvcheck.validate(data, "vulkan1.3", specialize={0: 0.5}, warn=rule)
    assert (report.valid, [found.rule for found in report.warnings]) == (True, [rule])
