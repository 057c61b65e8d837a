"""Mistakes whose hints must point the right way."""

import numpy
import pytest

import spvcheck
from support.samples import VALID


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ("--scalar", "--scalar-block-layout"),
        ("--target", "--target-env"),
        ("--hlsl", "--before-hlsl-legalization"),
        ("--stirct", "--strict"),
        ("--STRICT", "--strict"),
        ("-strict", "--strict"),
        ("--env", "--target-env"),
        ("--scalar_block_layout", "--scalar-block-layout"),
        ("-Werror", "--warnings-as-errors"),
        ("--output", "-o"),
    ],
)
def test_a_flag_is_completed_or_corrected(given, meant, cli):
    assert f"did you mean '{meant}'?" in cli(given).err


@pytest.mark.parametrize("given", ["--zebra", "--verbose", "-x", "absent"])
def test_nothing_far_is_suggested(given, cli):
    assert "did you mean" not in cli(given).err


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("--relax", "'--relax-block-layout' or '--relax-struct-store' or"),
        ("--target-env AUTO", "did you mean 'auto'?"),
        ("--ignore VUID-StandaloneSpirv-None-04633", "`spvcheck explain`"),
        ("explain layout", "`spvcheck rules layout/`"),
        ("explian layout/member-alignment", "`spvcheck explain`"),
        ("reflect a.spv", "`spvcheck --reflect`"),
        ("disassemble a.spv", "`spvcheck dis`"),
        ("--target-env=--", "no value"),
        ("dis -o--", "no value"),
        ("dis --output a", "'-o'"),
    ],
)
def test_other_mistakes_on_the_command_line(line, hint, cli):
    run = cli(*line.split())
    assert (run.status, hint in run.err) == (2, True), run.err


@pytest.mark.parametrize(
    ("narrow", "wide"), [("uint32", "int64"), ("uint8", "int64"), ("uint8", "uint32")]
)
def test_an_array_of_wide_elements_is_recognised(narrow, wide):
    array = numpy.frombuffer(VALID, narrow).astype(wide)
    (error,) = spvcheck.validate(array).errors
    assert f"widened to {8 * array.itemsize} bits" in error.message
    assert f'.astype("{narrow}")' in error.help
    assert spvcheck.validate(array.astype(narrow))


def test_other_functions_recognise_an_array_too():
    words = numpy.frombuffer(VALID, "uint32")
    with pytest.raises(spvcheck.DisassemblyError, match="widened to 64 bits"):
        spvcheck.disassemble(words.astype("int64"))
    with pytest.raises(TypeError, match="not one ndarray"):
        spvcheck.validate_many(words)
    assert [*map(bool, spvcheck.validate_many(numpy.stack([words, words])))] == [True, True]


@pytest.mark.parametrize("keyword", ["target_env", "device"])
def test_a_flag_s_name_as_a_keyword_points_to_env(keyword):
    with pytest.raises(TypeError, match="`env` takes"):
        spvcheck.validate(VALID, **{keyword: "vulkan1.3"})


def test_a_zero_version_alone_is_not_taken_for_that():
    (error,) = spvcheck.validate(VALID[:4] + bytes(4) + VALID[8:]).errors
    assert "widened" not in error.message
