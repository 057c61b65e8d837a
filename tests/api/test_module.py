"""`Module` and its instructions, as they are read."""

import array
import copy
import math
import mmap
import pickle
import shutil
from collections.abc import Sequence

import pytest

import spvcheck
import spvcheck.testing
from spvcheck import Module
from support.paths import ROOT
from support.samples import INVALID, VALID, misaligned_light, pack, shader, with_word, words


def module_of(text):
    return Module(spvcheck.assemble(text, preserve_numeric_ids=True))


def texts(instructions):
    return [str(inst) for inst in instructions]


def test_it_is_a_sequence():
    module = Module(VALID)
    listed = list(module)
    assert isinstance(module, Sequence) and len(module) == len(listed) == 14
    assert [inst.index for inst in listed] == list(range(14))
    assert (module[0].opcode, module[-1].opcode) == ("OpCapability", "OpFunctionEnd")
    assert module[-14] == module[0] and list(reversed(module)) == listed[::-1]
    for part in slice(2, 5), slice(None, None, -3), slice(-2, 99), slice(5, 2):
        assert module[part] == tuple(listed[part])
    assert module[3] in module and Module(INVALID)[3] not in module and 3 not in module
    assert (module.index(module[3]), module.index(module[-1], -1)) == (3, 13)
    assert module.count(module[3]) == 1
    for arguments in (module[3], 4), (module[3], 0, 3), (Module(INVALID)[3],), ("OpReturn",):
        with pytest.raises(ValueError, match="not among"):
            module.index(*arguments)


@pytest.mark.parametrize("index", [14, -15, 2**70])
def test_an_index_out_of_range(index):
    with pytest.raises(IndexError, match=f"no instruction {index}: the module has 14"):
        Module(VALID)[index]


def test_values():
    module, twin, other = Module(VALID), Module(bytearray(VALID)), Module(INVALID)
    assert module == twin != other and module != VALID and len({module, twin, other}) == 2
    assert len({module[1], twin[1], other[1], module[2]}) == 3
    assert pickle.loads(pickle.dumps((module, module[5]))) == (module, module[5])
    assert copy.deepcopy(module[5]) == module[5]
    assert repr(module) == "<Module of SPIR-V 1.0: 14 instructions>"
    assert repr(module[6]) == "<Instruction 6: %4 = OpTypeFloat 32>"
    assert (module.version, module.bound) == ((1, 0), 9)
    for value, name in (module, "bound"), (module, "new"), (module[0], "index"), (module[0], "new"):
        with pytest.raises(AttributeError):
            setattr(value, name, 1)


def test_equal_modules_compare_their_bytes_once():
    compared = []

    class Counted(bytes):
        __hash__ = bytes.__hash__

        def __ne__(self, other):
            compared.append(other)
            return super().__ne__(other)

    modules = [Module(data) for data in (VALID, VALID, VALID, INVALID)]
    for module in modules:
        module._module_bytes = Counted(module._module_bytes)
    first, second, third, other = modules
    for index in range(len(first)):
        assert third[index] == second[index] == first[index] != other[index]
        assert third[index] in first and second[index] in set(third)
    assert len(compared) <= 3


@pytest.mark.parametrize(
    "call",
    [
        spvcheck.validate,
        lambda it: spvcheck.validate(it, "auto", ignore=["layout/*"]),
        lambda it: spvcheck.Validator().validate(it),
        lambda it: [*spvcheck.validate_many([it, it])],
        lambda it: spvcheck.validate_link([it], "spv1.6"),
        lambda it: spvcheck.validate_pipeline([it], "vulkan1.1"),
        lambda it: spvcheck.Stage(it),
        lambda it: spvcheck.reduce(it, "vulkan1.0"),
        lambda it: [found.data for found in spvcheck.scan(it)],
        lambda it: spvcheck.testing.assert_invalid(it, "vulkan1.0"),
        lambda it: spvcheck.compatibility([it], ["vulkan1.0"]),
        spvcheck.disassemble,
        spvcheck.reflect,
        Module,
    ],
)
def test_it_is_taken_wherever_a_buffer_is(call):
    data = (ROOT / "examples/misaligned.spv").read_bytes()
    assert call(Module(data)) == call(data)


def test_it_has_requirements_and_is_no_list_of_modules():
    data = (ROOT / "examples/reverse.spv").read_bytes()
    assert spvcheck.requirements(Module(data)) == spvcheck.requirements(data)
    for call in spvcheck.validate_many, spvcheck.validate_link, spvcheck.validate_pipeline:
        with pytest.raises(TypeError, match="not one Module"):
            call(Module(data), "vulkan1.3")


def test_a_repr_is_short_and_safe_to_print():
    shown = repr(module_of(f'%1 = OpString "\x1b[2J\n{"x" * 999}"')[0])
    assert shown.isprintable() and len(shown) < 140


def test_any_buffer_in_either_byte_order():
    expected, swapped = texts(Module(VALID)), pack(words(VALID), ">")
    for data in swapped, array.array("I", VALID), memoryview(b"\0" + VALID)[1:]:
        assert texts(Module(data)) == expected and bytes(Module(data)) == bytes(data)
    assert Module(swapped).definition(4).opcode == "OpTypeFloat"
    changing = bytearray(VALID)
    module = Module(changing)
    changing.clear()
    assert bytes(module) == VALID
    assert list(Module(VALID[:20])) == []


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (VALID[:12], "inside the 20-byte header"),
        (VALID[:-1], "not a whole number of 4-byte words"),
        (VALID[:24], "byte offset 20 .* OpCapability has a word count of 2"),
        (with_word(VALID, 5, 17), "word count of 0"),
        (VALID + bytes(8), "8 bytes of zero padding"),
        (VALID + VALID, "a second module starts"),
        (shader().encode(), "assembly, not a binary module; pass it through assemble"),
        (array.array("Q", words(VALID)), "widened to 64 bits"),
    ],
    ids=range(9),
)
def test_bytes_that_do_not_frame(data, message):
    with pytest.raises(spvcheck.DisassemblyError, match=message):
        Module(data)


def test_other_mistakes():
    with mmap.mmap(-1, 2**30 + 4) as huge, pytest.raises(spvcheck.Error, match="at most"):
        Module(huge)
    for data in "a.spv", ROOT, None, 5:
        with pytest.raises(TypeError, match="bytes"):
            Module(data)
    module = Module(VALID)
    with pytest.raises(TypeError, match="integer, not str"):
        module["main"]
    for method in module.definition, module.uses, module.name, module.decorations:
        assert not method(None) and not method(2**32 - 1)
        with pytest.raises(TypeError, match="id must be an integer, not Instruction"):
            method(module[0])
        with pytest.raises(ValueError, match="id must be between"):
            method(-1)


DECLARATIONS = """
%1 = OpExtInstImport "GLSL.std.450"
%2 = OpExtInstImport "NonSemantic.Mine"
%3 = OpExtInstImport "NonSemantic.DebugPrintf"
%4 = OpTypeInt 64 1
%5 = OpUndef %4
"""


@pytest.mark.parametrize(
    ("text", "type_id", "result_id", "operands"),
    [
        ("OpReturn", None, None, ()),
        ("%9 = OpTypePointer Uniform %4", None, 9, ("Uniform", 4)),
        ('OpName %5 "é\\"\udcff"', None, None, (5, 'é"\udcff')),
        ("%9 = OpLoad %4 %5 Volatile|Aligned 8", 4, 9, (5, "Volatile|Aligned", 8)),
        ("%9 = OpFunction %4 None %5", 4, 9, ("None", 5)),
        ("%9 = OpConstant %4 -5000000000", 4, 9, (-5_000_000_000,)),
        ("OpSwitch %5 %7 -1 %8", None, None, (5, 7, -1, 8)),
        ("%9 = OpExtInst %4 %1 FMax %5 %5", 4, 9, (1, "FMax", 5, 5)),
        ("%9 = OpExtInst %4 %2 77 %5", 4, 9, (2, 77, 5)),
        ("%9 = OpExtInst %4 %3 1 %5", 4, 9, (3, "DebugPrintf", 5)),
        ("%9 = OpSpecConstantOp %4 IAdd %5 %5", 4, 9, ("IAdd", 5, 5)),
        (
            "OpDecorate %5 FPMaxErrorDecorationINTEL 0.5",
            None,
            None,
            (5, "FPMaxErrorDecorationINTEL", 0.5),
        ),
        # Malformed.
        ("OpUnknown(9999, 3) !5 !6", None, None, (5, 6)),
        ("OpUnknown(61, 2) !4", 4, None, ()),
        ("%9 = OpTypePointer !99 !4", None, 9, (99, 4)),
        ("%9 = OpFAdd %4 !5", 4, 9, (5,)),
        ("%9 = OpFNegate %4 !5 !6", 4, 9, (5, 6)),
        ("OpUnknown(253, 2) !6", None, None, (6,)),
        ("%9 = OpConstant %5 !1", 5, 9, (1,)),
        ("OpName %5 !1633771873", None, None, (5, 0x61616161)),
    ],
)
def test_parts_of_an_instruction(text, type_id, result_id, operands):
    inst = module_of(DECLARATIONS + text)[-1]
    assert (inst.type_id, inst.result_id, inst.operands) == (type_id, result_id, operands)
    assert [*map(type, inst.operands)] == [*map(type, operands)]
    assert str(inst) == text


@pytest.mark.parametrize(
    ("declared", "literal", "value"),
    [
        ("OpTypeInt 32 0", "4294967295", 2**32 - 1),
        ("OpTypeInt 8 1", "-3", -3),
        ("OpTypeFloat 64", "0.1", 0.1),
        ("OpTypeFloat 64", "0x1p-1074", 5e-324),
        ("OpTypeFloat 32", "-0.0", -0.0),
        ("OpTypeFloat 32", "0x1.8p+128", math.nan),
        ("OpTypeFloat 16", "-0x1p+16", -math.inf),
        ("OpTypeFloat 16", "0x1p-24", 2.0**-24),
        ("OpTypeFloat 16 BFloat16KHR", "1.5", 1.5),
        ("OpTypeFloat 8 Float8E4M3EXT", "448", 448.0),
        ("OpTypeFloat 8 Float8E4M3EXT", "!127", math.nan),
        ("OpTypeFloat 4 Float4E2M1EXT", "-6", -6.0),
        ("OpTypeFloat 8 Float8UnsignedE8M0EXT", "0.25", 0.25),
        ("OpTypeFloat 8 MXInt8EXT", "-1.5", -1.5),
    ],
)
def test_literals_are_numbers(declared, literal, value):
    constant = module_of(f"%1 = {declared} %2 = OpConstant %1 {literal}")[1]
    assert repr(constant.operands) == repr((value,))


def test_a_literal_too_wide_for_a_number_is_its_words():
    assert module_of("%1 = OpTypeInt 96 0 %2 = OpConstant %1 !1 !2 !3")[1].operands == (1, 2, 3)


def test_definitions_and_uses_of_an_invalid_module():
    module = module_of("""
        OpName %4000000000 "far"
        %1 = OpTypeInt 32 0
        %2 = OpConstant %1 1
        %2 = OpConstant %1 2
        %4000000000 = OpIAdd %1 %2 %2
        OpStore %7 %4000000000 Aligned 2
        OpUnknown(9999, 2) %2
    """)
    assert (module.definition(2), module.definition(7)) == (module[2], None)
    assert module.definition(4_000_000_000) == module[4] and module[-1].opcode == "OpUnknown"
    assert module.uses(1) == module[2:5] and module.uses(2) == (module[4],)
    assert module.uses(7) == (module[5],) and module.uses(4_000_000_000) == module[0:6:5]


def test_names():
    long = "n" * 5000
    module = module_of(f"""
        OpName %1 "S" OpName %1 "again" OpMemberName %1 1 "b" OpName %2 "" OpName %3 "{long}"
        OpName %4 !1633771873
    """)
    assert [module.name(id) for id in range(1, 6)] == ["S", None, long, None, None]
    assert (module.name(1, 0), module.name(1, member=1)) == (None, "b")


def test_decorations_of_ids_and_members_and_through_groups():
    module = module_of("""
        OpDecorate %9 RelaxedPrecision
        OpDecorate %1 Block
        OpMemberDecorate %1 0 Offset 4
        OpMemberDecorateString %1 0 UserSemantic "a"
        OpDecorateId %2 AlignmentId %1
        %9 = OpDecorationGroup
        OpGroupDecorate %9 %2 %2
        OpGroupMemberDecorate %9 %1 0 %1 1
    """)
    asked = [(1,), (1, 0), (1, 1), (1, 2), (2,), (9,)]
    found = [[it.index for it in module.decorations(*target)] for target in asked]
    assert found == [[1], [0, 2, 3], [0], [], [0, 4], [0]]


def test_functions():
    module = module_of("""
        %1 = OpTypeVoid
        %2 = OpFunction %1 None %9 OpReturn OpFunctionEnd
        OpNop
        %3 = OpFunction %1 None %9 OpReturn
        %4 = OpFunction %1 None %9 OpFunctionEnd
    """)
    found = [inst.function and inst.function.result_id for inst in module]
    assert found == [None, 2, 2, 2, None, 3, 3, 4, 4]


@pytest.mark.parametrize("debug", ["g", "gVS"])
def test_sources_are_those_of_diagnostics(debug):
    data = misaligned_light(debug)
    error, module = spvcheck.validate(data, "vulkan1.0").errors[0], Module(data)
    assert module[error.instruction].source == error.source is not None
    assert module[0].source is None
    assert all(inst.source.line > 8 for inst in module if inst.opcode == "OpStore")


def test_a_diagnostic_says_its_opcode_result_and_function():
    def said(data):
        found = spvcheck.validate(data).errors[0]
        fields = ("opcode", "result_id", "function", "function_id")
        assert all(getattr(found, field) == found.to_dict()[field] for field in fields)
        return tuple(getattr(found, field) for field in fields)

    body = "%sum = OpFAdd %uint %half %half"
    named = spvcheck.assemble(shader(names='OpName %main "first"', body=body))
    assert said(named) == ("OpFAdd", 9, "first", 1)
    assert said(INVALID) == ("OpFAdd", 9, "%1", 1)
    assert said(VALID + pack([1 << 16 | 9999])) == ("OpUnknown", None, None, None)
    assert said(VALID[:24]) == said(with_word(VALID, 1, 0)) == said(b"") == (None,) * 4


def test_the_example_of_a_rule(pytester):
    for name in "test_own_rule.py", "lights.spv":
        shutil.copy(ROOT / "examples" / name, pytester.path)
    module = Module((pytester.path / "lights.spv").read_bytes())
    (pytester.path / "kills.spv").write_bytes(bytes(module.replace({-2: "OpKill"})))
    run = pytester.runpytest_subprocess()
    run.assert_outcomes(passed=1, failed=1)
    run.stdout.fnmatch_lines(["*lights.frag:*: OpKill*"])
