"""Modules with LinkageAttributes, against each other."""

from pathlib import Path

import pytest

import spvcheck

ENV = "opencl2.2"
EXTENSIONS = {
    "LinkOnceODR": 'OpExtension "SPV_KHR_linkonce_odr"',
    "WeakAMD": 'OpCapability WeakLinkageAMD OpExtension "SPV_AMD_weak_linkage"',
}


def unit(linkage, symbol, name="helper", types="", notes="", model="Physical64", entry=""):
    attributes = f'OpDecorate %symbol LinkageAttributes "{name}" {linkage}' if linkage else ""
    text = f"""OpCapability Addresses OpCapability Kernel OpCapability Linkage OpCapability Int64
    OpCapability Int8 {EXTENSIONS.get(linkage, "")} OpMemoryModel {model} OpenCL {entry}
    {attributes} {notes}
    %void = OpTypeVoid %uint = OpTypeInt 32 0 %ulong = OpTypeInt 64 0 %float = OpTypeFloat 32
    %two = OpConstant %uint 2 %three = OpConstant %ulong 3 {types} {symbol}"""
    return spvcheck.assemble(text, ENV)


def function(linkage, parameters="%uint", result="%void", **parts):
    declared = " ".join(
        f"%p{n} = OpFunctionParameter {ty}" for n, ty in enumerate(parameters.split())
    )
    body = "" if linkage == "Import" else "%top = OpLabel OpUnreachable"
    symbol = f"""%fn = OpTypeFunction {result} {parameters}
    %symbol = OpFunction {result} None %fn {declared} {body} OpFunctionEnd"""
    return unit(linkage, symbol, **parts)


def variable(linkage, type_="%uint", storage="CrossWorkgroup", **parts):
    symbol = f"%holder = OpTypePointer {storage} {type_} %symbol = OpVariable %holder {storage}"
    return unit(linkage, symbol, **parts)


def errors(*modules, env=ENV, **settings):
    return spvcheck.validate_link(modules, env, **settings).errors


def rules(*modules, **settings):
    return [error.rule for error in errors(*modules, **settings)]


@pytest.mark.parametrize("symbol", [function, variable])
@pytest.mark.parametrize(
    ("linkages", "expected"),
    [
        ("Import Export", []),
        ("Export Import Import", []),
        ("Import LinkOnceODR LinkOnceODR", []),
        ("LinkOnceODR Export WeakAMD Import", []),
        ("Import", ["link/unresolved"]),
        ("Import Import", ["link/unresolved"] * 2),
        ("Export Export", ["link/duplicate"]),
        ("WeakAMD Export Export", ["link/duplicate"]),
    ],
)
def test_resolution(symbol, linkages, expected):
    assert rules(*map(symbol, linkages.split()), env="spv1.6") == expected


def test_one_buffer_twice_is_two_modules():
    assert rules(*[function("Export")] * 2) == ["link/duplicate"]


def test_a_built_in_needs_no_export():
    built_in = variable("Import", storage="Input", notes="OpDecorate %symbol BuiltIn WorkDim")
    assert rules(built_in) == []
    assert rules(variable("Import")) == ["link/unresolved"]


def node(value):
    return f"""OpTypeForwardPointer %link CrossWorkgroup %node = OpTypeStruct %link {value}
    %link = OpTypePointer CrossWorkgroup %node"""


def array(length):
    return {"type_": "%array", "types": f"%array = OpTypeArray %float {length}"}


@pytest.mark.parametrize(
    ("imported", "defined", "detail"),
    [
        (
            function("Import"),
            function("Export", "%ulong"),
            "in parameter 1, it is uint here and uint64 there",
        ),
        (
            function("Import"),
            function("Export", "%uint %uint"),
            "it has 1 parameter here and 2 there",
        ),
        (
            function("Import", result="%float"),
            function("Export"),
            "in the result, it is float here and void there",
        ),
        (function("Import"), variable("Export"), "one is a function and the other a variable"),
        (
            variable("Import"),
            variable("Export", storage="UniformConstant"),
            "their storage classes differ",
        ),
        (
            variable("Import", **array("%two")),
            variable("Export", **array("%three")),
            "it is float[2] here and float[3] there",
        ),
        (
            function("Import", "%link", types=node("%uint")),
            function("Export", "%link", types=node("%float")),
            "is uint here and float there",
        ),
    ],
)
def test_a_mismatch_says_where_the_types_part(imported, defined, detail):
    [error] = errors(defined, imported)
    assert (error.rule, error.message[-len(detail) :]) == ("link/type-mismatch", detail)
    assert error.related[0].message.startswith("defined here as")


def test_definitions_that_are_merged_have_one_type():
    merged = function("LinkOnceODR"), function("LinkOnceODR", "%float")
    assert rules(*merged, env="spv1.6") == ["link/type-mismatch"]


def test_types_match_by_structure_and_through_cycles():
    shifted = f"%unrelated = OpTypeVector %float 4 {node('%uint')}"
    defined = function("Export", "%link", types=shifted)
    assert rules(function("Import", "%link", types=node("%uint")), defined) == []
    opaque = '%node = OpTypeOpaque "node" %link = OpTypePointer CrossWorkgroup %node'
    assert rules(function("Import", "%link", types=opaque), defined) == []


def pointer_to(pointee):
    return f"%byte = OpTypeInt 8 0 %pointer = OpTypePointer CrossWorkgroup {pointee}"


def from_llvm(module, tool):
    return module[:8] + (tool << 16).to_bytes(4, "little") + module[12:]


@pytest.mark.parametrize("place", [{"parameters": "%pointer"}, {"result": "%pointer"}])
@pytest.mark.parametrize("pointees", [("%byte", "%float"), ("%float", "%byte")])
def test_a_pointer_to_bytes_may_be_a_guess(place, pointees):
    imported, defined = (
        function(linkage, types=pointer_to(pointee), **place)
        for linkage, pointee in zip(("Import", "Export"), pointees, strict=True)
    )
    assert spvcheck.validate_link([imported, defined], ENV).diagnostics == ()
    assert rules(imported, defined, strict=True) == ["link/pointee-mismatch"]


@pytest.mark.parametrize("tool", [6, 43])
def test_any_pointee_from_llvm_may_be_a_guess(tool):
    imported = function("Import", "%pointer", types=pointer_to("%uint"))
    defined = function("Export", "%pointer", types=pointer_to("%float"))
    assert rules(imported, defined) == ["link/type-mismatch"]
    assert rules(imported, from_llvm(defined, tool)) == []
    local = function("Export", "%pointer", types="%pointer = OpTypePointer Workgroup %uint")
    assert rules(imported, from_llvm(local, tool)) == ["link/type-mismatch"]


def test_a_struct_by_value_is_no_guess():
    def passing(linkage, member):
        types = f"%struct = OpTypeStruct {member} %pointer = OpTypePointer Function %struct"
        notes = "OpDecorate %p0 FuncParamAttr ByVal"
        return from_llvm(function(linkage, "%pointer", types=types, notes=notes), 6)

    assert rules(passing("Import", "%uint"), passing("Export", "%uint")) == []
    assert rules(passing("Import", "%uint"), passing("Export", "%float")) == ["link/type-mismatch"]


def test_an_unresolved_name_points_at_its_other_manglings():
    [error] = errors(function("Import"), function("Export", name="_Z6helperj"))
    assert '"_Z6helperj"' in error.related[0].message


def test_models_and_entry_points():
    assert rules(function("Import"), function("Export", model="Physical32")) == [
        "link/model-mismatch"
    ]
    kernels = [function("", entry=f'OpEntryPoint Kernel %symbol "{name}"') for name in "aab"]
    assert (rules(*kernels[:2]), rules(*kernels[1:])) == (["link/duplicate"], [])


def test_each_module_is_validated_first():
    assert rules(function("Import"), b"not a module") == ["binary/magic-number"]
    assert rules(function("Import"), ignore=["link/unresolved"]) == []


def test_the_command(cli):
    Path("parts").mkdir()
    Path("parts/user.spv").write_bytes(function("Import"))
    Path("parts/library.spv").write_bytes(function("Export"))
    Path("other.spv").write_bytes(function("Export", "%float"))
    assert cli("--link", "--target-env", ENV, "parts") == (0, "", "")
    run = cli("--link", "parts/user.spv", "other.spv")
    assert run.status == 1
    assert all(part in run.err for part in ("user.spv", "void(uint)", "other.spv", "void(float)"))
    assert cli("--link", "parts", "absent.spv").status == 2
    assert cli("--link", "--pipeline", "parts").status == 2
