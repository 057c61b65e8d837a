"""What llvm-spirv and clang write, where a fixture cannot say it."""

import pytest

import spvcheck


def kernel(declarations="", body="", imports="", strings=""):
    return spvcheck.assemble(
        f"""OpCapability Addresses OpCapability Kernel {imports} OpMemoryModel Physical64 OpenCL
        OpEntryPoint Kernel %main "k" {strings} %void = OpTypeVoid %uint = OpTypeInt 32 0
        %fn = OpTypeFunction %void {declarations}
        %main = OpFunction %void None %fn %top = OpLabel {body} OpReturn OpFunctionEnd""",
        "spv1.2",
    )


def with_debug_info(text, declarations):
    return kernel(
        f"""%none = OpExtInst %void %d DebugInfoNone
        %source = OpExtInst %void %d DebugSource %name %text
        %unit = OpExtInst %void %d DebugCompilationUnit 1 5 %source OpenCL_C {declarations}""",
        imports='%d = OpExtInstImport "OpenCL.DebugInfo.100"',
        strings=f'%name = OpString "a.cl" %text = OpString "{text}"',
    )


def blocks(source, parent="%unit"):
    return " ".join(
        f"%{source}{line} = OpExtInst %void %d DebugLexicalBlock %{source} {line} 1 {parent}"
        for line in range(2, 9)
    )


@pytest.mark.parametrize(("text", "is_checksum"), [("//__CSK_MD5:00ff", True), ("int a;", False)])
def test_a_wrong_source_text_is_one_error(text, is_checksum):
    [error] = spvcheck.validate(with_debug_info(text, blocks("source"))).errors
    assert error.rule == "debug-info/position-outside-source"
    assert ("checksum" in (error.help or "")) == is_checksum


def test_each_wrong_source_text_is_reported():
    other = "%other = OpExtInst %void %d DebugSource %name %text"
    module = with_debug_info("a", f"{other} {blocks('source')} {blocks('other')}")
    assert len(spvcheck.validate(module).errors) == 2


def test_a_repeated_debug_operand_is_one_error():
    module = with_debug_info("a\n" * 9, blocks("source", parent="%none"))
    assert [error.rule for error in spvcheck.validate(module).errors] == ["debug-info/operand"]


@pytest.mark.parametrize(("tool", "valid"), [(43, True), (6, False)])
def test_only_clangs_back_end_may_repeat_the_memory_scope(tool, valid):
    module = kernel(
        "%device = OpConstant %uint 1 %order = OpConstant %uint 0x210",
        "OpControlBarrier %device %device %order",
    )
    module = module[:8] + (tool << 16).to_bytes(4, "little") + module[12:]
    report = spvcheck.validate(module, "auto")
    assert (report.valid, [d.rule for d in report.diagnostics]) == (
        valid,
        ["opencl/execution-scope"],
    )


def test_undeclared_halves_need_a_device_that_has_them():
    module = kernel(
        "%half = OpTypeFloat 16 %one = OpConstant %half 1",
        "%two = OpFAdd %half %one %one",
        imports="OpCapability Float16Buffer",
    )
    [error] = spvcheck.validate(module, "opencl3.0").errors
    assert "cl_khr_fp16" in error.message
    with_halves = spvcheck.environment("opencl3.0").extend(extensions=["cl_khr_fp16"])
    for env in ("auto", with_halves, spvcheck.environment("opencl2.2").extend()):
        assert spvcheck.validate(module, env).diagnostics == ()
