"""Mistakes whose hints must point the right way."""

import numpy
import pytest
from samples import VALID

import spvcheck


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ("--scalar", "--scalar-block-layout"),
        ("--target", "--target-env"),
        ("--hlsl", "--before-hlsl-legalization"),
        ("--stirct", "--strict"),
        ("--STRICT", "--strict"),
    ],
)
def test_a_flag_is_completed_or_corrected(given, meant, cli):
    assert f"did you mean '{meant}'?" in cli(given).err


def test_nothing_far_is_suggested(cli):
    assert "did you mean" not in cli("--zebra").err


@pytest.mark.parametrize(
    ("narrow", "wide"), [("uint32", "int64"), ("uint8", "int64"), ("uint8", "uint32")]
)
def test_an_array_of_wide_elements_is_recognised(narrow, wide):
    array = numpy.frombuffer(VALID, narrow).astype(wide)
    (error,) = spvcheck.validate(array).errors
    assert f"widened to {8 * array.itemsize} bits" in error.message
    assert f'.astype("{narrow}")' in error.help
    assert spvcheck.validate(array.astype(narrow))


def test_a_zero_version_alone_is_not_taken_for_that():
    (error,) = spvcheck.validate(VALID[:4] + bytes(4) + VALID[8:]).errors
    assert "widened" not in error.message
