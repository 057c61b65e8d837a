import pickle
import re
import struct
from array import array

import pytest

import spvcheck

MODULE = spvcheck.assemble("""
    OpCapability Shader
    OpName %x "a \\"b\\""
    %t = OpTypeInt 32 1
    %x = OpConstant %t -4
    OpStore %x %x Aligned|Volatile 4
""")


def lines(text, **options):
    module = spvcheck.assemble(text)
    return spvcheck.disassemble(module, header=False, indent=False, **options).splitlines()


def test_default_text():
    assert spvcheck.disassemble(MODULE).splitlines() == [
        "; SPIR-V",
        "; Version: 1.6",
        "; Generator: Khronos; 0",
        "; Bound: 3",
        "; Schema: 0",
        "               OpCapability Shader",
        '               OpName %a__b_ "a \\"b\\""',
        "        %int = OpTypeInt 32 1",
        "      %a__b_ = OpConstant %int -4",
        "               OpStore %a__b_ %a__b_ Volatile|Aligned 4",
    ]


def test_raw_ids():
    assert lines("%t = OpTypeVoid", raw_ids=True) == ["%1 = OpTypeVoid"]


def test_offsets_keep_their_column_up_to_a_limit():
    text = f'OpNop OpExtension "{"x" * 50}" OpNop OpExtension "{"x" * 500}" OpNop'
    listing = lines(text, offsets=True)
    assert [line.index(";") for line in listing] == [52, 68, 68, 516, 256]
    assert listing[1].endswith("; 0x00000018")


def test_color_adds_only_escape_codes():
    colored = spvcheck.disassemble(MODULE, color=True, offsets=True)
    assert "\x1b[33m%int\x1b[0m" in colored
    assert re.sub("\x1b.*?m", "", colored) == spvcheck.disassemble(MODULE, offsets=True)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("OpUnknown(9999, 2) 7", "OpUnknown(9999, 2) 7"),
        ("OpCapability !9999", "OpUnknown(17, 2) 9999"),
        (
            '%s = OpExtInstImport "OpenCL.std" %r = OpExtInst %t %s !999',
            "OpUnknown(12, 5) 2 3 1 999",
        ),
    ],
)
def test_unknown_opcodes(text, shown):
    assert lines(text, unknown_opcodes=True)[-1].startswith(f"{shown}  ;")
    with pytest.raises(spvcheck.DisassemblyError):
        lines(text)


def test_any_buffer_of_either_byte_order():
    swapped = array("I", MODULE)
    swapped.byteswap()
    for data in (bytearray(MODULE), memoryview(b"." + MODULE)[1:], array("I", MODULE), swapped):
        assert spvcheck.disassemble(data) == spvcheck.disassemble(MODULE)


@pytest.mark.parametrize(
    ("data", "offset"),
    [
        (b"", 0),
        (b"OpCapability Shader\n", 0),
        (MODULE[:12], 12),
        (MODULE[:24], 20),
        (MODULE + b"\0", len(MODULE)),
        (MODULE + bytes(4), len(MODULE)),
        (MODULE[:20] + struct.pack("<2I", 0x20011, 9999), 24),
    ],
)
def test_an_undecodable_binary_names_the_offset(data, offset):
    with pytest.raises(spvcheck.DisassemblyError, match=f"offset {offset} ") as caught:
        spvcheck.disassemble(data)
    assert pickle.loads(pickle.dumps(caught.value)).byte_offset == offset


@pytest.mark.parametrize(
    "text",
    [
        "%2 = OpPhi %1 %3",
        "%1 = OpLabel\n%1 = OpLabel",
        '%1 = OpExtInstImport "DebugInfo"\n'
        "%3 = OpExtInst %2 %1 DebugTypeEnum %2 %2 %2 1 1 %2 %2 None %2",
    ],
)
def test_invalid_but_decodable_modules(text):
    assert lines(text) == text.splitlines()


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            "%f = OpTypeFloat 32 %v = OpTypeVector %f 4 %m = OpTypeMatrix %v 3",
            "float v4float mat3v4float",
        ),
        (
            "%i = OpTypeInt 8 0 %n = OpConstant %i 2 %a = OpTypeArray %i %n",
            "uchar uchar_2 _arr_uchar_uchar_2",
        ),
        ("%f = OpTypeFloat 64 %c = OpConstant %f -1.5", "double double_n1_5"),
        ("%p = OpTypePointer Input %s %s = OpTypeStruct", "_ptr_Input_2 _struct_2"),
        ("OpDecorate %a BuiltIn WorkgroupId %a = OpLabel", "gl_WorkGroupID"),
        ("OpDecorate %a BuiltIn SubgroupEqMask %a = OpLabel", "SubgroupEqMaskKHR"),
        ('OpName %a "" OpName %a "later" %a = OpLabel', "_"),
        ('OpName %a "x_0" OpName %b "x" OpName %c "x" %c = OpLabel', "x_1"),
        ('OpName %a "2" %b = OpLabel', "2_0"),
        ('%a = OpLabel OpName %b "1" %b = OpLabel', "1 1_0"),
        (f'OpName %a "{"x" * 257}" %a = OpLabel', "1"),
    ],
)
def test_friendly_names(text, names):
    assert re.findall(r"^%(\w+) =", "\n".join(lines(text)), re.MULTILINE) == names.split()


def test_many_ids_with_one_name():
    listing = lines("".join(f'OpName %{n} "x"\n' for n in range(20_000)))
    assert listing[-1] == 'OpName %x_19998 "x"'


def test_names_of_nested_types_stay_short():
    listing = lines("".join(f"%{n + 1} = OpTypeArray %{n} %{n}\n" for n in range(20_000)))
    assert max(map(len, listing)) < 800


def test_names_take_a_bounded_share_of_memory():
    types = "".join(f"%{n} = OpTypeRuntimeArray %t\n" for n in range(80_000))
    listing = lines(f'OpName %t "{"x" * 230}" %t = OpTypeVoid {types}')
    assert listing[2].startswith("%_runtimearr_x")
    assert listing[-1].startswith("%80001 = ")
