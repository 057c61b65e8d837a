"""`Module.replace`."""

import random

import pytest

import spvcheck
from spvcheck import Module
from support.samples import INVALID, VALID, misaligned_light, pack, with_word, words

# VALID's ids: %1 main, %2 void, %3 its type, %4 float, %5 uint, %6 0.5, %7 1, %8 the label.
FLOAT, HALF, RETURN = 6, 8, 12


def test_mending_and_deleting():
    module = Module(INVALID)
    index = spvcheck.validate(INVALID).errors[0].instruction
    assert spvcheck.validate(bytes(module.replace({index: "%9 = OpFAdd %4 %6 %6"})))
    for nothing in None, "", " ; a comment":
        assert bytes(module.replace({index: nothing})) == with_word(VALID, 3, 10)
    assert bytes(module) == INVALID and module.replace({}) == module


def test_a_name_is_one_new_id_in_every_text():
    module = Module(VALID).replace(
        {
            -2: "%sum = OpFAdd %4 %two %9\nOpReturn",
            HALF: "%9 = OpConstant %4 1\n%two = OpConstant %4 2",
        }
    )
    assert str(module.uses(10)[0]) == "%11 = OpFAdd %4 %10 %9"
    assert module.bound == 12 and spvcheck.validate(bytes(module))


@pytest.mark.parametrize(
    ("bound", "new_id", "new_bound"),
    [(100, 100, 101), (3, 9, 10), (0, 9, 10), (4_194_303, 9, 4_194_303), (2**32 - 1, 9, 2**32 - 1)],
)
def test_a_new_id_is_unused_whatever_the_bound(bound, new_id, new_bound):
    module = Module(with_word(VALID, 3, bound)).replace({RETURN: "%new = OpUndef %4"})
    assert (module[RETURN].result_id, module.bound) == (new_id, new_bound)


def test_the_bound_covers_numbers():
    assert Module(VALID).replace({RETURN: "OpBranch %500"}).bound == 501


def test_literals_follow_the_modules_types_and_imports():
    module = Module(VALID).replace(
        {1: '%20 = OpExtInstImport "GLSL.std.450" %21 = OpTypeInt 64 1 %22 = OpUndef %21'}
    )
    text = (
        "%a = OpExtInst %4 %20 Sqrt %6 OpSwitch %22 %8 -1 %8 %b = OpUndef %21 OpSwitch %b %8 -2 %8"
    )
    found = [inst.operands for inst in module.replace({0: text})[:4]]
    assert found == [(20, "Sqrt", 6), (22, 8, -1, 8), (), (24, 8, -2, 8)]


def test_a_replaced_type_counts_for_later_texts():
    module = Module(VALID).replace({HALF: "%6 = OpConstant %4 0.1", FLOAT: "%4 = OpTypeFloat 64"})
    assert module[HALF].operands == (0.1,)


def test_validation_is_left_to_the_validator():
    text = "%4 = OpTypeFloat 32 %4 = OpTypeFloat 32 %a = OpCopyLogical %4 %6"
    assert len(Module(VALID).replace({FLOAT: text})) == len(Module(VALID)) + 2


def test_the_byte_order_stays():
    change = {RETURN: 'OpName %new "text"'}
    swapped = Module(pack(words(VALID), ">")).replace(change)
    assert bytes(swapped) == pack(words(bytes(Module(VALID).replace(change))), ">")


def test_line_endings_are_data_only_in_strings():
    module = Module(VALID).replace({0: '\ufeff; note\r\nOpNop\r\nOpName %1 "a\r\nb"\r\n'})
    assert module[1].operands == (1, "a\r\nb")
    assert str(module[1]) == 'OpName %1 "a\r\nb"'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("OpNop\n  OpRetrun", r"(?s)line 2, column 3: .* instruction 12\).* `OpReturn`"),
        ("OpStore %1", "ends before its Object operand"),
        ("%6 OpNop", "expected `=`"),
        ("%a = OpConstant %5 1.5", "unsigned 32-bit integer"),
        ('OpName %1 "a', "no closing quote"),
        ("!0x00030000 !1", "do not make whole instructions"),
        ("OpNop\0", "zero byte"),
        ("OpName %1 \ud800", "surrogate"),
    ],
)
def test_text_that_does_not_assemble(text, message):
    with pytest.raises(spvcheck.AssemblyError, match=message):
        Module(VALID).replace({RETURN - 1: "%a = OpLabel", RETURN: text, -1: '%1 "'})


@pytest.mark.parametrize(
    ("replacements", "error", "message"),
    [
        ({14: None}, IndexError, "no instruction 14"),
        ({13: None, -1: "OpNop"}, ValueError, "instruction 13 is replaced twice"),
        ({"3": None}, TypeError, "integer, not str"),
        ({3: 5}, TypeError, "instruction 3 must be a str, an Instruction or None, not int"),
        ([(3, None)], TypeError, "takes a dict"),
    ],
)
def test_mistaken_arguments(replacements, error, message):
    with pytest.raises(error, match=message):
        Module(VALID).replace(replacements)


def test_an_instruction_stands_for_its_text():
    module = Module(VALID)
    swapped = module.replace({FLOAT: module[HALF], HALF: module[FLOAT]})
    assert (str(swapped[FLOAT]), str(swapped[HALF])) == (str(module[HALF]), str(module[FLOAT]))


@pytest.mark.parametrize("number", ["4294967295", "4294967296", "0x100000000", "9" * 30])
@pytest.mark.parametrize("text", ["%{} = OpUndef %4", "OpNop\nOpStore %{} %6"])
def test_a_number_that_no_bound_covers_is_a_mistake(number, text):
    with pytest.raises(spvcheck.AssemblyError, match=f"%{number}` is no id.* instruction 12"):
        Module(VALID).replace({RETURN: text.format(number)})


def test_the_highest_id_is_covered_and_a_higher_one_can_be_restated():
    assert Module(VALID).replace({RETURN: "%4294967294 = OpUndef %4"}).bound == 2**32 - 1
    module = Module(VALID).replace({RETURN: "OpReturnValue !4294967295"})
    assert str(module[RETURN]) == "OpReturnValue %4294967295"
    assert module.replace({RETURN: module[RETURN]}) == module


def mutant(data, seed):
    """With opcodes and operands changed, but no word count."""
    chance, values = random.Random(seed), words(data)
    starts, at = set(), 5
    while at < len(values):
        starts.add(at)
        at += values[at] >> 16
    for at in chance.sample(range(1, len(values)), len(values) // 10):
        new = chance.choice([chance.randrange(90), chance.getrandbits(32), 2**32 - 1, 0])
        values[at] = values[at] & 0xFFFF0000 | new & 0xFFFF if at in starts else new
    return pack(values)


@pytest.mark.parametrize("data", [INVALID, misaligned_light("gVS")], ids=["plain", "debug"])
def test_the_text_of_any_instruction_gives_its_words_back(data):
    for seed in range(40):
        module = Module(mutant(data, seed) if seed else data)
        assert module.replace({inst.index: str(inst) for inst in module}) == module
        for inst in module[seed % 5 :: 5]:
            assert module.replace({inst.index: str(inst)}) == module
            assert inst.type_id is None or inst in module.uses(inst.type_id)
            assert inst.result_id is None or module.definition(inst.result_id).index <= inst.index
