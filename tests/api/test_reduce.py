"""`spvcheck.reduce`."""

import signal
import struct
import threading
from array import array

import pytest

import spvcheck
from spvcheck import ReductionError, reduce
from support.paths import ROOT
from support.reducible import ENV, FAULT, RULE, broken, lines, opcodes, shader, source

VALID, FAULTY = shader(), shader(inner=FAULT)
BARRIER = "OpControlBarrier %two %two %barrier"
LINT = "lint/divergent-barrier"


def edited(old, new):
    assert old in source()
    return spvcheck.assemble(source().replace(old, new), ENV)


def with_header_word(index, value):
    return VALID[: index * 4] + struct.pack("<I", value) + VALID[index * 4 + 4 :]


def having(opcode):
    return lambda module: opcode in opcodes(module)


def test_only_the_fault_and_what_it_needs_are_left():
    assert broken(VALID) == []
    assert lines(reduce(FAULTY, ENV)) == [
        "OpCapability Shader",
        "OpMemoryModel Logical GLSL450",
        'OpEntryPoint GLCompute %1 "other"',
        "OpExecutionMode %1 LocalSize 1 1 1",
        "%void = OpTypeVoid",
        "%uint = OpTypeInt 32 0",
        "%float = OpTypeFloat 32",
        "%5 = OpTypeFunction %void",
        "%float_0 = OpConstant %float 0",
        "%1 = OpFunction %void None %5",
        "%7 = OpLabel",
        "%8 = OpFAdd %uint %float_0 %float_0",
        "OpReturn",
        "OpFunctionEnd",
    ]


def test_the_result_is_the_same_each_time_and_final():
    small = reduce(FAULTY, ENV)
    assert reduce(bytearray(FAULTY), ENV) == reduce(small, ENV) == small


def test_a_target_that_takes_libraries_needs_no_entry_point():
    small = reduce(FAULTY, "spv1.3")
    assert lines(small)[0] == "OpCapability Linkage"
    assert "OpEntryPoint" not in opcodes(small)


def test_the_byte_order_stays():
    def swapped(module):
        words = array("I", module)
        words.byteswap()
        return words.tobytes()

    assert reduce(swapped(FAULTY), ENV) == swapped(reduce(FAULTY, ENV))


def test_auto_is_the_inputs_target_throughout():
    assert reduce(FAULTY, "auto") == reduce(FAULTY, ENV)


def test_a_rule_picks_among_faults_even_past_max_errors():
    module = shader(inner=FAULT, case="OpStore %local %one")
    _, later = broken(module)
    assert broken(reduce(module, ENV)) == [RULE]
    assert broken(reduce(module, ENV, rule=later, max_errors=1)) == [later]


def test_the_first_of_a_rules_faults_is_kept():
    module = shader(inner="%bad = OpFMul %uint %x %x", case="%worse = OpFAdd %uint %half %half")
    assert broken(module) == [RULE, RULE]
    assert {"OpFMul", "OpFAdd"} & set(opcodes(reduce(module, ENV))) == {"OpFMul"}


def test_types_that_a_message_names_keep_their_kind():
    types = "%A = OpTypeStruct %float %B = OpTypeStruct %uint %a = OpConstantNull %A"
    small = reduce(shader(globals=types, inner="%copy = OpCopyObject %B %a"), ENV)
    assert opcodes(small).count("OpTypeStruct") == 2


@pytest.mark.parametrize("settings", [{}, {"ignore": LINT}, {"ignore": "lint/*"}])
def test_a_lint_is_turned_on_and_keeps_its_control_flow(settings):
    small = reduce(shader(case=BARRIER), ENV, rule=LINT, **settings)
    assert broken(small, lint=True) == [LINT]
    assert {"OpLoopMerge", "OpPhi", "OpFunctionCall"}.isdisjoint(opcodes(small))
    assert len(lines(small)) <= 25


def test_a_plural_in_the_message_may_become_a_singular():
    few = shader(
        globals="%Four = OpTypeStruct %uint %uint %uint %uint\n%c = OpConstantComposite %Four"
    )
    (before,), (after,) = (spvcheck.validate(it, ENV).errors for it in (few, reduce(few, ENV)))
    assert "4 constituents" in before.message
    assert "1 constituent," in after.message


@pytest.mark.parametrize("rule", ["arithmetic/*", "VUID-StandaloneSpirv-UniformConstant-06677"])
def test_a_rule_is_one_name(rule):
    with pytest.raises(ValueError, match="unknown rule"):
        reduce(FAULTY, ENV, rule=rule)


def test_without_an_error_the_first_warning_is_kept():
    assert broken(reduce(FAULTY, ENV, warn=RULE)) == [RULE]


def test_members_go_and_the_others_are_renumbered():
    small = lines(reduce(VALID, ENV, keep=having("OpAtomicIAdd")))
    assert not any("OpTypeFloat" in line for line in small)
    faulty = reduce(edited("2 Offset 32", "2 Offset 34"), ENV)
    (decoration,) = (line for line in lines(faulty) if "OpMemberDecorate" in line)
    assert decoration.endswith(" 0 Offset 34")


def test_a_fault_in_debug_information_keeps_only_the_operands_that_it_needs():
    names = " ".join(f'%name{index} = OpString "{index}"' for index in range(9))
    values = " ".join(f"%name{index} %one" for index in range(9))
    text = source(
        globals=f"""%source = OpExtInst %void %debug DebugSource %file
        %unit = OpExtInst %void %debug DebugCompilationUnit %one %two %source %two
        %enum = OpExtInst %void %debug DebugTypeEnum %one %unit %source %one %one %unit %one %one
        {values}"""
    )
    text = text.replace("OpSource", f"{names} OpSource").replace(
        "%glsl =",
        'OpExtension "SPV_KHR_non_semantic_info"'
        ' %debug = OpExtInstImport "NonSemantic.Shader.DebugInfo.100" %glsl =',
    )
    small = reduce(spvcheck.assemble(text, ENV), ENV)
    (enum,) = (inst for inst in spvcheck.Module(small) if "DebugTypeEnum" in inst.operands)
    assert (len(enum.operands), opcodes(small).count("OpString")) == (10, 1)


def test_a_race_loses_its_local_variables_and_the_names_in_its_message():
    small = reduce((ROOT / "examples/reverse.spv").read_bytes(), ENV, rule="lint/data-race")
    assert not any(line.endswith(" Function") for line in lines(small))
    assert {"OpName", "OpLine"}.isdisjoint(opcodes(small))


ODD_MODULES = {
    "unknown opcode": shader(inner="OpUnknown(4999, 4) 1 2 3"),
    "extra words": shader(inner="OpUnknown(0, 4) 1 2 3"),
    "unknown enumerant": edited("DescriptorSet 0", "!9999 0"),
    "undefined id": shader(inner="%sum = OpFAdd %float %x %absent"),
    "id defined twice": shader(inner="OpUnknown(1, 3) %float %root"),
    "id zero": shader(inner="OpUnknown(1, 3) %float 0"),
    "huge id": shader(inner="OpUnknown(1, 3) %float 0xffffffff"),
    "low bound": with_header_word(3, 40),
    "high bound": with_header_word(3, 0xFFFFFFFF),
    "version": with_header_word(1, 0x10600),
    "zero word count": VALID + bytes(40),
    "cut short": VALID[: VALID.index(b"shader.comp") + 1],
    "no function end": VALID[:-4],
    "no terminator": edited("OpReturnValue %root", ""),
    "phi without a parent": edited(" %half %second", ""),
    "use before definition": shader(case="%early = OpIAdd %uint %old %old"),
    "fault in a dead block": edited(
        "%end = OpLabel", f"%x1 = OpLabel {FAULT} OpReturn %end = OpLabel"
    ),
    "recursion": shader(inner="%again = OpFunctionCall %float %inner %x %out"),
}


@pytest.mark.parametrize("name", ODD_MODULES)
def test_a_fault_of_any_kind_is_kept(name):
    module = ODD_MODULES[name]
    module = module[: len(module) // 4 * 4]
    small, before = reduce(module, ENV), broken(module)
    assert before[0] in broken(small)
    assert set(broken(small)) <= set(before)
    assert len(small) < min(len(module), 420)


@pytest.mark.parametrize("opcode", sorted(set(opcodes(VALID))))
def test_keep_sees_only_valid_modules_and_each_once(opcode):
    seen = []

    def keep(module):
        seen.append(module)
        return opcode in opcodes(module)

    small = reduce(VALID, ENV, keep=keep)
    assert opcode in opcodes(small)
    assert len(lines(small)) <= 26
    assert seen[0] == VALID
    assert len(set(seen)) == len(seen) <= 100
    assert not any(broken(module, strict=True) for module in seen)


def test_keep_and_a_rule_both_hold():
    small = reduce(FAULTY, ENV, rule=RULE, keep=having("OpSwitch"))
    assert broken(small) == [RULE]
    assert "OpSwitch" in opcodes(small)


def test_keep_alone_lets_a_fault_go():
    assert broken(reduce(FAULTY, ENV, keep=having("OpSwitch"))) == []


def test_a_name_that_a_setting_gives_stays():
    settings = {"specialize": {"COUNT": 2}}
    assert broken(reduce(FAULTY, ENV, **settings), **settings) == [RULE]
    with pytest.raises(ValueError, match="unknown specialization constant"):
        reduce(FAULTY, ENV, specialize={"CUONT": 2})


def test_a_module_that_cannot_shrink_is_given_back_after_few_tries():
    module, seen = shader(inner=f"OpUnknown(4999, 500) {'0 ' * 499}" * 260), []
    small = reduce(module, ENV, keep=lambda it: seen.append(0) or len(it) > len(module) - 8)
    assert len(small) > len(module) - 8
    assert len(seen) < 500


def test_a_long_chain_takes_few_candidates():
    chain = "\n".join(f"%n{index + 1} = OpFAdd %float %n{index} %x" for index in range(2000))
    middle = chain.replace("%n777 = OpFAdd", "%n777 = OpFRem")
    module, seen = shader(inner=f"%n0 = OpFNegate %float %x\n{middle}"), []
    small = reduce(module, ENV, keep=lambda it: seen.append(0) or "OpFRem" in opcodes(it))
    assert len(lines(small)) == 13
    assert len(seen) < 50


@pytest.mark.parametrize(
    ("module", "arguments", "message"),
    [
        (VALID, {}, "no error or warning for vulkan1.1"),
        (FAULTY, {"rule": LINT}, f"does not break {LINT} for vulkan1.1; it breaks {RULE}"),
        (VALID, {"keep": having("OpKill")}, "`keep` is false of the input"),
        (b"", {}, "no module: the input is empty"),
        (VALID[:-1], {"keep": bool}, "no module: .* whole number"),
    ],
    ids=["valid", "other rule", "keep", "empty", "ragged"],
)
def test_nothing_to_keep_is_an_error(module, arguments, message):
    with pytest.raises(ReductionError, match=message):
        reduce(module, ENV, **arguments)


def test_mistaken_arguments_are_named():
    with pytest.raises(ValueError, match=f"did you mean '{RULE}'"):
        reduce(FAULTY, rule=RULE[:-1])
    with pytest.raises(TypeError, match="keep must be a function"):
        reduce(FAULTY, keep="./crashes.sh")
    with pytest.raises(TypeError, match="not str; read a file first"):
        reduce("shader.spv")


def test_what_keep_raises_ends_the_run():
    def keep(module):
        return module == VALID or 1 / 0

    with pytest.raises(ZeroDivisionError):
        reduce(VALID, ENV, keep=keep)


def test_another_thread_runs_and_can_interrupt():
    members = " ".join(["%uint"] * 16_384)
    module, started = shader(globals=f"%Wide = OpTypeStruct {members}"), threading.Event()
    thread = threading.Thread(target=lambda: started.wait() and signal.raise_signal(signal.SIGINT))
    thread.start()
    with pytest.raises(KeyboardInterrupt):
        reduce(module, ENV, rule=broken(module)[0], keep=lambda _: started.set() or True)
    thread.join()
