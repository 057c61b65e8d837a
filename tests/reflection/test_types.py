"""Layouts of reflected types, their NumPy dtypes, and types that would unfold without end."""

import json
import runpy
import struct
import sys

import numpy
import pytest

import spvcheck
from support.hostile import SHAPES, chain
from support.paths import ROOT
from support.reflected import block, members, module, variable


def test_strides_and_majorness_belong_to_each_member():
    ty = block(
        "%pair = OpTypeArray %mat2x3 %two %block = OpTypeStruct %mat2x3 %pair",
        "0, ColMajor, MatrixStride 16",
        "32, RowMajor, MatrixStride 8",
        notes="@%pair ArrayStride 24",
    )
    columns, pair = (member.type for member in ty.members)
    assert (columns.size, columns.matrix_stride, columns.row_major) == (32, 16, False)
    assert (str(pair), pair.size, pair.array_stride, ty.size) == ("mat2x3[2]", 48, 24, 80)
    assert (pair.element.size, pair.element.matrix_stride, pair.element.row_major) == (24, 8, True)
    assert columns != pair.element
    value = numpy.zeros((), ty.to_dtype())
    value["_0"]["value"][1, 2] = 5  # column 1, row 2
    value["_1"][1, 2, 1] = 7  # element 1, row 2, column 1
    floats = struct.unpack("<20f", value.tobytes())
    assert {4 * at: number for at, number in enumerate(floats) if number} == {24: 5, 76: 7}


def test_padded_arrays_and_a_runtime_array():
    ty = block(
        """%row = OpTypeArray %uint %three %grid = OpTypeArray %row %two %item = OpTypeStruct %int
        %items = OpTypeRuntimeArray %item %block = OpTypeStruct %grid %items""",
        0,
        96,
        notes=f"""OpMemberName %block 0 "same" OpMemberName %block 1 "same" OpMemberName %item 0 "n"
        @%row ArrayStride 16 @%grid ArrayStride 48 @%items ArrayStride 8 {members("item", 0)}""",
    )
    assert [(str(m.type), m.size) for m in ty.members] == [("uint[2][3]", 96), ("struct[]", None)]
    assert (ty.size, ty.to_dtype().itemsize, ty.to_dtype(3).itemsize) == (96, 96, 120)
    value = numpy.zeros((), ty.to_dtype(length=3))
    value["same"]["value"][1, 1] = 9
    value["same_1"]["n"] = [-1, -2, -3]
    numbers = struct.unpack("<30i", value.tobytes())
    assert {4 * at: n for at, n in enumerate(numbers) if n} == {64: 9, 96: -1, 104: -2, 112: -3}


def linked_list(weight_offset):
    return block(
        """OpTypeForwardPointer %link PhysicalStorageBuffer %node = OpTypeStruct %link %float
        %link = OpTypePointer PhysicalStorageBuffer %node %block = OpTypeStruct %link""",
        0,
        notes=f'OpName %node "Node" @%node Block {members("node", 0, weight_offset)}',
        head="OpCapability PhysicalStorageBufferAddresses",
    )


def test_pointers_lead_round_their_cycle():
    link = linked_list(8).members[0].type
    node = link.element
    assert (str(link), link.size, link.storage_class) == ("Node*", 8, "PhysicalStorageBuffer")
    assert node.members[0].type.element == node
    assert node.to_dtype() == numpy.dtype([("_0", "<u8"), ("_1", "<f4")])
    assert linked_list(8) == linked_list(8) != linked_list(12)


def test_types_without_a_dtype(monkeypatch):
    data = module(types="%s = OpTypeSampler " + variable("v", "UniformConstant", "s"))
    with pytest.raises(ValueError, match="sampler has no dtype"):
        spvcheck.reflect(data).descriptors[0].type.to_dtype()
    huge = """%many = OpConstant %uint 4000000000 %a = OpTypeArray %float %many
        %block = OpTypeStruct %a"""
    with pytest.raises(ValueError, match="16000000000 bytes"):
        block(huge, 0, notes="@%a ArrayStride 4").to_dtype()
    monkeypatch.setitem(sys.modules, "numpy", None)
    with pytest.raises(ImportError, match="needs NumPy"):
        linked_list(8).to_dtype()


def test_the_example_packs_its_buffers(capsys):
    names = runpy.run_path(str(ROOT / "examples" / "pack_particles.py"))
    assert capsys.readouterr().out == "80 and 32016 bytes; dispatch 16 workgroups\n"
    assert struct.unpack_from("<12f", names["settings_bytes"], 32)[::5] == (1, 1, 1)
    assert struct.unpack_from("<I", names["particle_bytes"]) == (1000,)
    assert struct.unpack_from("<f", names["particle_bytes"], 16 + 999 * 32 + 28) == (1,)


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("doubling_structs", 200),
        ("doubling_output_structs", 200),
        ("nested_arrays", 3000),
        ("entry_points_sharing_a_wide_block", 2000),
        ("entry_points_over_one_call_chain", 2000),
    ],
)
def test_shared_structure_does_not_unfold(name, size):
    data = SHAPES[name].build(size)
    found, again = spvcheck.reflect(data), spvcheck.reflect(data)
    assert found.descriptors == again.descriptors
    assert found.entry_points[0] == again.entry_points[0]
    for shown in json.dumps(found.to_dict()), str(found), found._repr_html_():
        assert len(shown) < 50 * len(data)


def test_a_result_out_of_proportion_is_refused():
    data = module(
        "@%b Block " + chain("OpMemberDecorate %b {n} Location {n}", 1000),
        f"%b = OpTypeStruct {'%float ' * 1000} %p = OpTypePointer Output %b "
        + chain("%v{n} = OpVariable %p Output", 1000),
        entries=chain('OpEntryPoint Vertex %main "e{n}" %v{n}', 1000),
    )
    with pytest.raises(spvcheck.Error, match="too often to be reflected"):
        spvcheck.reflect(data)


def kernel_arguments(types, *names):
    pointers = (f"%p{n} = OpTypePointer CrossWorkgroup {name}" for n, name in enumerate(names))
    ids = [f"%p{n}" for n in range(len(names))]
    text = f"""OpCapability Addresses OpCapability Kernel OpMemoryModel Physical64 OpenCL
        OpEntryPoint Kernel %k "k" %void = OpTypeVoid %float = OpTypeFloat 32
        %uint = OpTypeInt 32 0 {types} {" ".join(pointers)}
        %fn = OpTypeFunction %void {" ".join(ids)} %k = OpFunction %void None %fn
        {" ".join(f"{id_}a = OpFunctionParameter {id_}" for id_ in ids)}
        %l = OpLabel OpReturn OpFunctionEnd"""
    [kernel] = spvcheck.reflect(spvcheck.assemble(text)).entry_points
    return [argument.type for argument in kernel.arguments]


def test_a_kernels_vector_of_three_has_the_size_of_four():
    types = "%float3 = OpTypeVector %float 3 %s = OpTypeStruct %float3 %float"
    alone, held = (it.element.to_dtype() for it in kernel_arguments(types, "%float3", "%s"))
    assert (alone.itemsize, alone["value"].shape) == (16, (3,))
    assert (held.itemsize, held["_0"].shape, held.fields["_1"][1]) == (32, (3,), 16)


def test_unnamed_types_hash_by_their_structure():
    leaves = {"a": "%float", "b": "%uint", "c": "%float"}
    types = " ".join(
        f"%{name}0 = OpTypeStruct {leaf} %{name} = OpTypeStruct %{name}0"
        for name, leaf in leaves.items()
    )
    a, b, c = kernel_arguments(types, "%a", "%b", "%c")
    assert hash(a) == hash(c) != hash(b)
    assert hash(a) == hash(kernel_arguments(types, "%c")[0])
